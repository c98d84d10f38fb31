package workbench

import (
	"context"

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
	return out.show(fill(newHTML(), "own-files", "own-files", data), reply{})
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

func (b *workbench) fromLink(_ context.Context, r request, out *stream) error {
	shared, err := r.FromLink(r.Text)
	if err == nil {
		out.send(opened(shared))
	}
	return err
}

// upload makes drafts of a file or an archive from the designer's computer.
func (b *workbench) upload(_ context.Context, r request, out *stream) error {
	drafts, err := work.Uploaded(r.Name, r.Data)
	if err != nil {
		return err
	}
	answer := reply{Drafts: drafts}
	for _, e := range ofKind(work.Work{Drafts: drafts}.Catalog(), scenarios.ScenarioFile) {
		answer.Scenarios = append(answer.Scenarios, e.Path)
	}
	out.send(answer)
	return nil
}
