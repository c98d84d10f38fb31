package workbench

import (
	"cmp"
	"context"
	"errors"
	"path"
	"slices"

	"fray/cmd/fray/internal/workbench/work"
	"fray/scenarios"
	"fray/sim"
	"fray/sim/rules"
)

// This file has the routes of the text editor.

// text gives a file to edit, with the first fault and the other files to choose from.
func (b *workbench) text(_ context.Context, r request, out *stream) error {
	name := cmp.Or(r.Name, r.File)
	current, err := r.Current(name)
	if err != nil {
		return err
	}
	data := struct {
		Name, BuiltinRules string
		Files              []string
		Fault              *work.Fault
	}{Name: name, BuiltinRules: r.BuiltinRules(), Files: []string{r.File, name}, Fault: work.FaultOf(firstFault(r.Work, name))}
	for _, e := range r.Catalog() {
		data.Files = append(data.Files, e.Path)
	}
	slices.Sort(data.Files)
	data.Files = slices.Compact(data.Files)
	h := fill(fill(newHTML(), "text-files", "text-files", data), "text-fault", "text-fault", data.Fault)
	return out.show(h, reply{File: name, Drafts: map[string]work.Draft{name: current}})
}

// firstFault is the scenario's or, if that has none and does not read a file, that file's own.
func firstFault(w work.Work, name string) (err error) {
	scenario, err := load(w)
	switch {
	case err != nil:
		return err
	case scenario.Mistake != nil:
		return scenario.Mistake
	case work.Read(scenario.Source.Files())[name] != "":
		return nil
	}
	switch files := w.Files(); files.KindOf(name) {
	case scenarios.StudyFile:
		_, err = files.OpenStudy(name)
	case scenarios.ChecksFile:
		_, err = files.OpenChecks(name)
	case scenarios.ExampleFile:
		_, err = files.OpenExamples(name)
	case scenarios.RulebookFile:
		err = rulebookFault(files, name)
	case scenarios.ScenarioFile:
		w.File = name
		_, err = loadPlayable(w)
	case scenarios.BestiaryFile: // which is read only under a scenario's rules
	}
	return err
}

func rulebookFault(files *scenarios.Files, name string) error {
	book, err := files.OpenRulebook(name)
	if err != nil {
		return err
	}
	// Compiling checks the rulebook first. The fault that follows, of having nobody to fight, has no place.
	_, err = sim.Compile(&rules.Scenario{Rules: book})
	if fault, ok := errors.AsType[*rules.Error](err); ok && fault.Pos.Line > 0 {
		return err
	}
	return nil
}

// copyRules makes the scenario play by a copy of its built-in rulebook, which can be edited.
func (b *workbench) copyRules(_ context.Context, r request, out *stream) error {
	name, text, err := r.CopyOfRules()
	if err != nil {
		return err
	}
	r.Work = r.With(map[string]work.Draft{name: {Text: text}})
	source, err := r.Open()
	if err != nil {
		return err
	}
	before, after, err := r.Rewrite(source, scenarios.Change{Path: "rules", Value: path.Base(name)})
	if err == nil {
		after[name] = r.Drafts[name]
		out.send(reply{File: name, Before: before, Drafts: after})
	}
	return err
}
