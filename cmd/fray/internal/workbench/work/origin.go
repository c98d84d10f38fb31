package work

import (
	"cmp"
	"slices"
	"strings"

	"fray/reports"
	"fray/scenarios"
	"fray/sim/rules"
)

// Origin leads a command to source, which is the scenario: the saved file or the built-in
// example, with the changes since. If those give another scenario, it names the file and says that that must be saved first.
func (w Work) Origin(source *scenarios.Source) (origin reports.Origin, needsSaving bool) {
	name := cmp.Or(w.Example, w.File)
	if saved, err := (Work{Folder: w.Folder}).Files().Open(name); err == nil {
		if changes, ok := Between(saved, source, w.Changes); ok {
			return reports.Origin{Scenario: name, Changes: changes}, false
		}
	}
	name = w.File
	if w.Folder == nil { // it is downloaded as a pack
		name = strings.TrimPrefix(name, commonFolder(name, Read(source.Files())))
	}
	return reports.Origin{Scenario: name}, true
}

// Between returns changes, from among those that were typed, that make one scenario another. ok is false if they do not.
func Between(from, to *scenarios.Source, typed []string) (changes []scenarios.Change, ok bool) {
	var all []scenarios.Change
	for _, text := range typed {
		change, err := scenarios.ParseSet(text)
		if err != nil {
			return nil, false
		}
		all = append(all, change)
	}
	latest := withoutReplaced(all)
	takenBack := slices.DeleteFunc(slices.Clone(latest), func(c scenarios.Change) bool { return c.Value == "null" })
	for _, tried := range slices.CompactFunc([][]scenarios.Change{nil, takenBack, latest, all}, slices.Equal) {
		if areSame(from.With(tried...), to) {
			return tried, true
		}
	}
	return nil, false
}

// withoutReplaced keeps only the last change that sets each PATH.
func withoutReplaced(all []scenarios.Change) (latest []scenarios.Change) {
	for _, change := range all {
		latest = slices.DeleteFunc(latest, func(c scenarios.Change) bool { return !c.Adds() && rules.Key(c.Path) == rules.Key(change.Path) })
		latest = append(latest, change)
	}
	return latest
}
