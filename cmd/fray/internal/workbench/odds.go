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
	Unused []string // as from [form.Scenario.UnusedActions]
	Since  string   // the changes since the pin, in words
}

type plotView struct {
	Name string
	SVG  template.HTML
}

// odds sends the summary of ever larger runs. What is slower to make than the first follows it.
func (b *workbench) odds(ctx context.Context, r request, out *stream) error {
	scenario, err := load(r.Work)
	switch {
	case err != nil:
	case scenario.Mistake != nil:
		err = scenario.Mistake
	case scenario.Fault != nil:
		return out.show(fill(noOdds("Add somebody to "+scenario.EmptySide()), "summary", "empty-side", scenario.EmptySide()), reply{})
	default:
		err = b.sharpen(ctx, r, scenario, out)
	}
	if err == nil || ctx.Err() != nil {
		return err
	}
	return out.show(fill(noOdds("This fight cannot be played"), "summary", "no-odds", work.FaultOf(err)), reply{})
}

func noOdds(why string) *html {
	h := fill(newHTML(), "headline", "no-headline", why)
	h.parts["plots"], h.parts["notes"] = "", ""
	return h
}

func (b *workbench) sharpen(ctx context.Context, r request, scenario *form.Scenario, out *stream) error {
	pinned := r.Pin.open()
	origin := sync.OnceValues(func() (reports.Origin, bool) { return b.origin(r.Work, scenario.Source) })
	since := sync.OnceValue(func() string { return r.Pin.inWords(pinned, scenario) })
	unused := scenario.UnusedActions()
	notes := sync.OnceValues(scenario.Source.Notes)
	return odds.Sharpen(ctx, scenario.Source, pinned, scenario.Program.Outline(), out.player(), func(result *analysis.RunResult, isLast bool) error {
		view := oddsView{Summary: odds.Summarize(result, reports.Run(result, reports.Origin{})), IsLast: isLast, Since: since(), Unused: unused}
		h := fill(newHTML(), "summary", "summary", view)
		fill(h, "headline", "headline", view)
		err := cmp.Or(out.show(h, reply{}), ctx.Err())
		if err != nil || result.Trials < leastPlotted && !isLast {
			return err
		}
		from, needsSaving := origin()
		report := reports.Run(result, from)
		doubts, _ := notes() // the scenario has been played, so it can be read
		h = fill(newHTML(), "notes", "notes", doubts)
		fill(h, "plots", "plots", plotsOf(report, r.IsNarrow, out))
		command := from.Command("run", "--trials", strconv.FormatInt(result.Trials, 10))
		return out.show(h, reply{Report: b.reports.keepRun(report), Command: command, NeedsSaving: needsSaving})
	})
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

func (b *workbench) origin(w work.Work, source *scenarios.Source) (origin reports.Origin, needsSaving bool) {
	origin, needsSaving = w.Origin(source)
	origin.Version = b.version
	return origin, needsSaving
}

// open is nil if there is no pin, or one that cannot be played.
func (p *pin) open() *scenarios.Source {
	if p == nil {
		return nil
	}
	source, err := p.Pack.Open()
	if err == nil {
		_, err = work.Compile(source)
	}
	if err != nil {
		return nil
	}
	return source
}

// inWords says what has changed since the pin.
func (p *pin) inWords(pinned *scenarios.Source, now *form.Scenario) string {
	if pinned == nil {
		return ""
	}
	const mostNamed = 4
	changes, isKnown := work.Between(pinned, now.Source, p.Since)
	switch {
	case !isKnown:
		return "The fight has been edited since."
	case len(changes) == 0:
		return "Nothing has changed since."
	}
	words := scenarios.WordsOf(now.Program.Outline())
	var phrases []string
	for _, change := range changes[:min(len(changes), mostNamed)] {
		phrases = append(phrases, words.Account(change))
	}
	if len(changes) > mostNamed {
		phrases = append(phrases, fmt.Sprint("and ", len(changes)-mostNamed, " more"))
	}
	return "Since then: " + strings.Join(phrases, "; ") + "."
}
