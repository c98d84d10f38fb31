package reports

import (
	"slices"

	"fray/analysis"
	"fray/reports/internal/chart"
	"fray/reports/internal/doc"
	"fray/reports/internal/plain"
	"fray/reports/internal/render"
	"fray/reports/internal/report"
	"fray/scenarios"
	"fray/sim"
	"fray/sim/rules"
)

// This file gives out parts of a report, for a page that sets them in a layout of its own.

// Answer lists the sentences that open the report: its answer, and then what qualifies that.
func (r *Report) Answer() (sentences []string) {
	for _, block := range r.parts.Document.Blocks {
		switch b := block.(type) {
		case doc.Lead:
			sentences = append(sentences, plain.Line(string(b)))
		case doc.Paragraph:
			sentences = append(sentences, plain.Line(string(b)))
		case doc.Note:
		default:
			return sentences
		}
	}
	return sentences
}

// Plot is one of a report's plots.
type Plot struct {
	Name string // of its files, without .png or .svg
	// SVG draws it as an svg element, for a desk or else for a phone.
	SVG func(isNarrow bool) []byte
}

// Plots lists the report's plots in order.
func (r *Report) Plots() []Plot {
	return report.Map(render.Plots(r.parts.Document), func(p doc.Plot) Plot {
		return Plot{p.Name, func(isNarrow bool) []byte {
			if isNarrow && chart.FitsNarrow(p.Chart) {
				return chart.SVG(p.Chart, chart.Narrow)
			}
			return chart.SVG(p.Chart, chart.Wide)
		}}
	})
}

// Value writes an estimate of a metric as a report's tables do: "97.3%" and "±0.1".
func Value(m sim.Metric, e analysis.Estimate) (value, margin string) {
	f := report.Value(m, e).Brief()
	return f.String(), f.Margin()
}

// Difference is [Value] for a difference in the metric, which for a rate is in points: "+1.2" and "±0.3".
func Difference(m sim.Metric, e analysis.Estimate) (value, margin string) {
	f := report.Change(m, e).Brief()
	return f.String(), f.Margin()
}

// Varying returns the origin of a question that varies some axes, each of which replaces a value that is set.
func (o Origin) Varying(axes ...scenarios.Axis) Origin {
	o.Changes = slices.DeleteFunc(slices.Clone(o.Changes), func(c scenarios.Change) bool {
		return !c.Adds() && slices.ContainsFunc(axes, func(a scenarios.Axis) bool { return rules.Key(a.Path) == rules.Key(c.Path) })
	})
	return o
}

// Command writes a command on the scenario with its changes, ready to paste into a shell.
func (o Origin) Command(verb string, flags ...string) string {
	return report.Origin(o).Repeat(verb, 1, flags...)
}
