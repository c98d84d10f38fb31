package work

import (
	"cmp"
	"slices"

	"fray/reports"
	"fray/scenarios"
	"fray/sim"
	"fray/sim/rules"
)

// Origin leads a command to the fights of program, which is the scenario's: the saved file or the built-in
// example, with the changes since. If those give other fights, it names the file and says that that must be saved first.
func (w Work) Origin(program *sim.Program) (origin reports.Origin, needsSaving bool) {
	name := cmp.Or(w.Example, w.File)
	if saved, err := (Work{Folder: w.Folder}).Files().Open(name); err == nil {
		if changes, ok := Between(saved, program, w.Changes); ok {
			return reports.Origin{Scenario: name, Changes: changes}, false
		}
	}
	return reports.Origin{Scenario: w.File}, true
}

// Between returns changes, from among those that were typed, that make a scenario play as a program does. ok is false if they do not.
func Between(from *scenarios.Source, to *sim.Program, typed []string) (changes []scenarios.Change, ok bool) {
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
		if program, err := Compile(from.With(tried...)); err == nil && program.Fingerprint() == to.Fingerprint() {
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
