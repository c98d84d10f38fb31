package report

import (
	"slices"

	"fray/reports/internal/chart"
	"fray/reports/internal/doc"
	"fray/scenarios"
	"fray/sim"
	"fray/sim/rules"
)

// WithInWords is [Origin.With] for readers who have not seen the scenario's file: ", with 7 goblins".
// It leaves out a given condition, which [Counted] tells.
func (o Origin) WithInWords(outline sim.Outline) string {
	changes := slices.DeleteFunc(slices.Clone(o.Changes), func(c scenarios.Change) bool { return rules.Key(c.Path) == "given" })
	if len(changes) == 0 {
		return ""
	}
	return ", with " + scenarios.WordsOf(outline).Account(changes...)
}

// Titled puts the designer's own title, if a scenario has one, on its report and on the first plot there.
func (r Report) Titled(outline sim.Outline) Report {
	if title := scenarios.WordsOf(outline).Title(); title != "" {
		r.Document, _ = withFirstPlotTitled(r.Document, title)
		r.Document.Title = title
	}
	return r
}

func withFirstPlotTitled(s doc.Section, title string) (_ doc.Section, found bool) {
	s.Blocks = slices.Clone(s.Blocks)
	for i := 0; i < len(s.Blocks) && !found; i++ {
		switch block := s.Blocks[i].(type) {
		case doc.Plot:
			block.Chart = chart.Retitled(block.Chart, title)
			s.Blocks[i], found = block, true
		case doc.Section:
			s.Blocks[i], found = withFirstPlotTitled(block, title)
		}
	}
	return s, found
}
