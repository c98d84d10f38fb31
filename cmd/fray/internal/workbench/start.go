package workbench

import (
	"context"
	"path"

	"fray/cmd/fray/internal/workbench/work"
	"fray/scenarios"
)

// This file has the routes by which work begins.

// ofKind keeps the entries of one kind.
func ofKind(entries []work.Entry, kind scenarios.Kind) (kept []work.Entry) {
	for _, e := range entries {
		if e.Kind == kind {
			kept = append(kept, e)
		}
	}
	return kept
}

// start lists the designer's own files.
func (b *workbench) start(_ context.Context, r request, out *stream) error {
	var data struct{ Scenarios, Rulebooks, Others []work.Entry }
	for _, e := range r.Catalog() {
		switch e.Kind {
		case scenarios.ScenarioFile:
			data.Scenarios = append(data.Scenarios, e)
		case scenarios.RulebookFile:
			data.Rulebooks = append(data.Rulebooks, e)
		default:
			data.Others = append(data.Others, e)
		}
	}
	return out.show(fill(newHTML(), "own-files", "own-files", data), reply{Statuses: r.Statuses()})
}

func opened(w work.Work) reply { return reply{File: w.File, Example: w.Example, Drafts: w.Drafts} }

func (b *workbench) example(_ context.Context, r request, out *stream) error {
	begun, err := r.FromExample(r.Name)
	if err == nil {
		out.send(opened(begun))
	}
	return err
}

func (b *workbench) fromNothing(_ context.Context, r request, out *stream) error {
	out.send(opened(r.FromNothing(r.Name)))
	return nil
}

func (b *workbench) unlink(_ context.Context, r request, out *stream) error {
	shared, err := r.Unlink(r.Text)
	if err == nil {
		out.send(opened(shared))
	}
	return err
}

// upload makes a draft of a file from the designer's computer, and names it as the one to open if it is a scenario.
func (b *workbench) upload(_ context.Context, r request, out *stream) error {
	name := path.Clean(r.Name)
	if err := work.CheckPath(name); err != nil {
		return err
	}
	text, err := work.Decode(name, r.Data)
	if err != nil {
		return err
	}
	alone := work.Work{Drafts: map[string]work.Draft{name: {Text: text}}}
	if len(ofKind(alone.Catalog(), scenarios.ScenarioFile)) > 0 {
		alone.File = name
	}
	out.send(opened(alone))
	return nil
}
