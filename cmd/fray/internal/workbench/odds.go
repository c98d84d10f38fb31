package workbench

import (
	"cmp"
	"context"
	"fmt"
	"html/template"
	"strconv"
	"strings"
	"sync"

	"fray/analysis"
	"fray/cmd/fray/internal/workbench/form"
	"fray/cmd/fray/internal/workbench/odds"
	"fray/cmd/fray/internal/workbench/work"
	"fray/reports"
	"fray/scenarios"
	"fray/sim"
)

// pin is a scenario as it was when its result was pinned, with the changes that the forms have made since.
type pin struct {
	Pack  work.Pack `json:"pack"`
	Since []string  `json:"since"`
}

// leastPlotted is the fewest fights whose plots are drawn, unless no more will come. Drawing takes as long as playing them.
const leastPlotted = 10_000

// oddsView is what the templates of the odds are given.
type oddsView struct {
	odds.Summary
	IsLast bool
	Since  string // the changes since the pin, in words
}

type plotView struct {
	Name string
	SVG  template.HTML
}

// odds sends the summary of ever larger runs. What is slower to make than the first follows it.
func (b *workbench) odds(ctx context.Context, r request, out *stream) error {
	scenario, err := load(r.Work)
	if err == nil && scenario.EmptySide() != "" {
		return out.show(fill(noOdds("Add somebody to "+scenario.EmptySide()), "summary", "empty-side", scenario.EmptySide()), reply{})
	}
	if err == nil {
		err = b.sharpen(ctx, r, scenario, out)
	}
	if err == nil || ctx.Err() != nil {
		return err
	}
	return out.show(fill(noOdds("This fight cannot be played"), "summary", "no-odds", work.FaultOf(err)), reply{})
}

func noOdds(why string) *html {
	h := fill(newHTML(), "glance", "no-glance", why)
	h.parts["plots"], h.parts["notes"] = "", ""
	return h
}

func (b *workbench) sharpen(ctx context.Context, r request, scenario *form.Scenario, out *stream) (err error) {
	if scenario.Fault != nil {
		return scenario.Fault
	}
	var pinned *scenarios.Source
	if r.Pin != nil {
		if pinned, err = r.Pin.Pack.Open(); err != nil {
			return err
		}
	}
	origin := sync.OnceValues(func() (reports.Origin, bool) { return b.origin(r.Work, scenario.Program) })
	since := sync.OnceValue(func() string { return r.Pin.inWords(pinned, scenario.Program) })
	notes := sync.OnceValues(scenario.Source.Notes)
	var showErr error
	err = odds.Sharpen(ctx, scenario.Source, pinned, scenario.Program.Outline(), out.player(), func(result *analysis.RunResult, isLast bool) {
		view := oddsView{Summary: odds.Summarize(result, reports.Run(result, reports.Origin{})), IsLast: isLast, Since: since()}
		showErr = cmp.Or(showErr, out.show(fill(fill(newHTML(), "summary", "summary", view), "glance", "glance", view), reply{}))
		if result.Trials < leastPlotted && !isLast || ctx.Err() != nil {
			return
		}
		from, needsSaving := origin()
		report := reports.Run(result, from)
		doubts, _ := notes() // the scenario has been played, so it can be read
		h := fill(fill(newHTML(), "plots", "plots", plotsOf(report, r.IsNarrow, out)), "notes", "notes", doubts)
		command := from.Command("run", "--trials", strconv.FormatInt(result.Trials, 10))
		showErr = cmp.Or(showErr, out.show(h, reply{Report: b.reports.keepRun(report), Command: command, NeedsSaving: needsSaving}))
	})
	return cmp.Or(err, showErr)
}

// plotsOf draws all but that of the win rates, which the summary stands for. Between two, it lets the page be heard.
func plotsOf(report *reports.Report, isNarrow bool, out *stream) (plots []plotView) {
	for _, plot := range report.Plots() {
		if plot.Name != "win-rate" {
			out.send(reply{})
			plots = append(plots, plotView{plot.Name, template.HTML(plot.SVG(isNarrow))}) // package chart escapes the text in what it draws
		}
	}
	return plots
}

func (b *workbench) origin(w work.Work, program *sim.Program) (origin reports.Origin, needsSaving bool) {
	origin, needsSaving = w.Origin(program)
	origin.Version = b.version
	return origin, needsSaving
}

// inWords says what has changed since the pin, which may be nil.
func (p *pin) inWords(pinned *scenarios.Source, now *sim.Program) string {
	if p == nil {
		return ""
	}
	const mostNamed = 4
	changes, isKnown := work.Between(pinned, now, p.Since)
	switch {
	case !isKnown:
		return "The fight has been edited since."
	case len(changes) == 0:
		return "Nothing that bears on the fight has changed since."
	}
	words := scenarios.WordsOf(now.Outline())
	var phrases []string
	for _, change := range changes[:min(len(changes), mostNamed)] {
		phrases = append(phrases, form.InWords(words, change))
	}
	if len(changes) > mostNamed {
		phrases = append(phrases, fmt.Sprint("and ", len(changes)-mostNamed, " more"))
	}
	return "Since then: " + strings.Join(phrases, "; ") + "."
}
