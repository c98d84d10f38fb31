package odds

import (
	"fmt"
	"slices"

	"fray/analysis"
	"fray/reports"
	"fray/scenarios"
	"fray/sim"
)

// Summary is who wins and who falls.
type Summary struct {
	// Answer is the report's own sentence, and Notes are those that qualify it.
	Answer   string
	Notes    []string
	Warnings []string
	Trials   int64
	Unit     string // what a trial is: "fight" or "day"
	IsPinned bool

	// Headline is the figure that stays in sight in every view.
	Headline Row
	// Outcomes share out the fights. The first is the first side's win. There are none against dummies.
	Outcomes   []Row
	Rounds     Row
	Encounters []Row // the chance to win each of a day's, having reached it
	Fallen     []Row
	// Others are the deaths, where a game tells those from falls, and the scenario's own metrics.
	Others []Row
}

// Row is one figure.
type Row struct {
	Label, Metric string
	Group         string // "first" or "second" for a side's, and otherwise "neither"
	IsRate        bool
	Percent       float64 // of a rate, for a bar
	Value, Margin string
	Change        *Change // since the pin, if that has the metric too
}

// Change is a paired difference.
type Change struct {
	Value, Margin string
	IsSure        bool // its interval leaves out 0
}

// DamageMeasure takes the place of a side's win against dummies.
const DamageMeasure = "total_damage_per_round"

type summarizer struct {
	*analysis.RunResult
	words scenarios.Words
}

// Summarize words a result as its report does.
func Summarize(result *analysis.RunResult, report *reports.Report) Summary {
	r := summarizer{result, scenarios.WordsOf(result.Outline)}
	sentences := report.Answer()
	s := Summary{Answer: sentences[0], Notes: sentences[1:], Warnings: report.Warnings(), Trials: r.Trials, Unit: "fight", IsPinned: r.Differences != nil}
	first := r.Outline.Sides[0]
	s.Headline = r.row(first+" to win", first, "win", 0)
	if r.Outline.Dummies { // nobody wins or falls
		s.Headline = r.row("Damage per round", first, DamageMeasure, 0)
		s.Answer = "Nobody wins against dummies, so this is the damage that " + r.words.Who(first) + " can deal."
		return s
	}
	for _, side := range r.Outline.Sides {
		label := side
		if side != first && len(r.Outline.Encounters) > 0 {
			label = "Stopped by " + side
		}
		s.Outcomes = append(s.Outcomes, r.row(label, side, "win", 0))
	}
	if draw := r.row("Draw", "", "draw", 0); draw.Percent > 0 || draw.Change != nil && draw.Change.IsSure {
		s.Outcomes = append(s.Outcomes, draw)
	}
	s.Rounds = r.row("Rounds, on average", "", "rounds", 0)
	for i, title := range r.Outline.Encounters {
		s.Unit = "day"
		s.Encounters = append(s.Encounters, r.row(fmt.Sprint(i+1, ". ", title), first, "win_if_reached", i+1))
	}
	for _, m := range r.Metrics {
		switch {
		case m.Encounter != 0:
		case m.Scope == sim.OfCombatant && m.Measure == "downed":
			s.Fallen = append(s.Fallen, r.rowOf(r.groupLabel(m.Subject), m))
		case m.Formula != "", m.Subject == first && m.Measure == "any_died" && !m.Idle:
			s.Others = append(s.Others, r.rowOf(r.words.MetricTitle(m.Metric), m))
		}
	}
	return s
}

func (r summarizer) row(label, subject, measure string, encounter int) Row {
	i := slices.IndexFunc(r.Metrics, func(m analysis.Measurement) bool {
		return m.Subject == subject && m.Measure == measure && m.Encounter == encounter
	})
	if i < 0 {
		return r.rowOf(label, analysis.Measurement{Estimate: r.Metrics.Get("")})
	}
	return r.rowOf(label, r.Metrics[i])
}

func (r summarizer) rowOf(label string, m analysis.Measurement) Row {
	row := Row{Label: label, Metric: m.Name, Group: r.groupOf(m.Metric), IsRate: m.Rate}
	row.Value, row.Margin = reports.Value(m.Metric, m.Estimate)
	if m.Rate && m.Estimate.Defined() {
		row.Percent = 100 * m.Estimate.Value
	}
	if difference := r.Differences.Get(m.Name); difference.Defined() {
		row.Change = &Change{IsSure: difference.Low > 0 || difference.High < 0}
		row.Change.Value, row.Change.Margin = reports.Difference(m.Metric, difference)
	}
	return row
}

func (r summarizer) groupOf(m sim.Metric) string {
	side := m.Subject
	if m.Scope == sim.OfCombatant {
		side = r.Outline.Sheets[slices.IndexFunc(r.Outline.Sheets, func(s sim.Sheet) bool { return s.Name == m.Subject })].Side
	}
	switch side {
	case "":
		return "neither"
	case r.Outline.Sides[0]:
		return "first"
	}
	return "second"
}

// groupLabel says of a combatant with copies that its figure is for each.
func (r summarizer) groupLabel(name string) string {
	isGroup := func(s sim.Sheet) bool { return s.Name == name && (len(s.Members) > 1 || s.Count != "") }
	if slices.ContainsFunc(r.Outline.Sheets, isGroup) {
		return name + ", each"
	}
	return name
}
