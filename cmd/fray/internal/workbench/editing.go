package workbench

import (
	"context"
	"path"
	"slices"
	"strings"

	"fray/cmd/fray/internal/workbench/form"
	"fray/cmd/fray/internal/workbench/work"
	"fray/scenarios"
	"fray/sim"
)

// This file has the routes of the forms.

func load(w work.Work) (*form.Scenario, error) {
	source, err := w.Open()
	if err != nil {
		return nil, err
	}
	return form.Load(source)
}

// loadPlayable also fails for a scenario that cannot be played.
func loadPlayable(w work.Work) (*form.Scenario, error) {
	scenario, err := load(w)
	if err != nil {
		return nil, err
	}
	return scenario, scenario.Fault
}

// form lays out the scenario, and says how the drafts stand to the saved files.
func (b *workbench) form(_ context.Context, r request, out *stream) error {
	if err := work.CheckPath(r.File); err != nil {
		return err
	}
	files := r.Files()
	source, err := files.Open(r.File)
	var scenario *form.Scenario
	if err == nil {
		scenario, err = form.Load(source)
	}
	read := work.Read(files)
	answer := reply{Title: path.Base(r.File), Statuses: r.Statuses(), Reads: b.follow(read), Stamp: work.Stamp(read)}
	h := fill(newHTML(), "conflicts", "conflicts", answer.Statuses)
	if err != nil {
		return out.show(fill(h, "form", "unreadable", work.FaultOf(err)), answer)
	}
	laid := form.New(scenario, r.Shown)
	answer.Title, answer.Unfolded = scenario.Name.Value, laid.Unfolded
	return out.show(fill(h, "form", "form", laid), answer)
}

// edit writes what was done with a control into the drafts.
func (b *workbench) edit(_ context.Context, r request, out *stream) error {
	scenario, err := load(r.Work)
	if err != nil {
		return err
	}
	changes, err := scenario.Changes(r.Edit)
	if err != nil {
		return err
	}
	before, after, err := r.Rewrite(scenario.Source, changes...)
	if err == nil {
		words := scenarios.WordsOf(sim.Outline{Scenario: scenario.Scenario})
		out.send(reply{Before: before, Drafts: after, Changes: asTyped(changes), Text: words.Account(changes...), Notice: noLongerShared(scenario, r.With(after))})
	}
	return err
}

// noLongerShared tells of those whom an edit has copied from another file into the scenario.
func noLongerShared(before *form.Scenario, edited work.Work) string {
	shared := before.FromOtherFiles()
	if len(shared) == 0 {
		return ""
	}
	after, err := load(edited)
	if err != nil {
		return ""
	}
	stillShared := after.FromOtherFiles()
	copied := slices.DeleteFunc(shared, func(name string) bool { return !after.Has(name) || slices.Contains(stillShared, name) })
	if len(copied) == 0 {
		return ""
	}
	return "This fight now has its own copy of " + strings.Join(copied, ", ") + ". Changes to the file that they came from no longer reach it."
}

func asTyped(changes []scenarios.Change) (typed []string) {
	for _, change := range changes {
		typed = append(typed, change.String())
	}
	return typed
}

// creatures lists who can join the side at a PATH.
func (b *workbench) creatures(_ context.Context, r request, out *stream) error {
	scenario, err := load(r.Work)
	if err != nil {
		return err
	}
	return out.show(fill(newHTML(), "items", "items", scenario.Creatures(r.Name)), reply{})
}

func (b *workbench) otherRules(_ context.Context, r request, out *stream) error {
	scenario, err := load(r.Work)
	if err != nil {
		return err
	}
	return out.show(fill(newHTML(), "items", "items", scenario.OtherRules()), reply{})
}

// paste shows what some stat blocks come to, before any joins a side.
func (b *workbench) paste(_ context.Context, r request, out *stream) error {
	pasted, err := form.Paste(r.Work, r.Name, r.Text)
	if err != nil {
		return out.show(fill(newHTML(), "pasted", "fault", work.FaultOf(err)), reply{})
	}
	return out.show(fill(newHTML(), "pasted", "pasted", pasted), reply{})
}
