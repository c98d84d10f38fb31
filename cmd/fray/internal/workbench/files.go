package workbench

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"path"
	"slices"

	"fray/cmd/fray/internal/workbench/work"
	"fray/scenarios"
	"fray/sim"
	"fray/sim/rules"
)

// This file has the routes that show, save and share whole files.

// read gives files as they now are, leaving out any that cannot be read, and their stamp.
func (b *workbench) read(_ context.Context, r request, out *stream) error {
	current, texts := map[string]work.Draft{}, map[string]string{}
	for _, name := range r.Names {
		if draft, err := r.Current(name); err == nil {
			current[name], texts[name] = draft, draft.Text
		}
	}
	out.send(reply{Drafts: current, Stamp: work.Stamp(texts)})
	return nil
}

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
	case scenario.Fault != nil && scenario.EmptySide() == "":
		return scenario.Fault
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
		if scenario, err = load(w); err == nil {
			err = scenario.Fault
		}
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
	r.Drafts = maps.Collect(maps.All(r.Drafts))
	r.Drafts[name] = work.Draft{Text: text}
	source, err := r.Open()
	if err != nil {
		return err
	}
	answer, err := rewrite(r.Work, source, scenarios.Change{Path: "rules", Value: path.Base(name)})
	if err == nil {
		answer.File, answer.Drafts[name] = name, r.Drafts[name]
		out.send(answer)
	}
	return err
}

// save writes one draft into the folder.
func (b *workbench) save(_ context.Context, r request, out *stream) error {
	draft, isDraft := r.Drafts[r.Name]
	if b.folder == nil || !isDraft {
		return errors.New("there is no such draft, or no folder to save it in")
	}
	version, err := b.folder.Save(r.Name, draft)
	if err == nil {
		out.send(reply{Version: version})
	}
	return err
}

// watch replies at once, and then whenever a file may have changed.
func (b *workbench) watch(ctx context.Context, _ request, out *stream) error {
	for b.folder != nil {
		changed := b.folder.Changed()
		out.send(reply{})
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

func (b *workbench) pack(_ context.Context, r request, out *stream) error {
	pack, err := r.Pack()
	if err == nil {
		out.send(reply{Pack: &pack})
	}
	return err
}

func (b *workbench) link(_ context.Context, r request, out *stream) error {
	pack, err := r.Pack()
	if err != nil {
		return err
	}
	link, err := pack.Link()
	if err == nil {
		out.send(reply{Text: link})
	}
	return err
}

func (b *workbench) zip(_ context.Context, r request, out *stream) error {
	pack, err := r.Pack()
	if err != nil {
		return err
	}
	archive, err := pack.Zip()
	if err == nil {
		out.send(reply{Data: archive})
	}
	return err
}
