package form

import (
	"slices"

	"fray/scenarios"
	"fray/sim/rules"
)

// level is the stat by which a choice's levels are given, in any rulebook.
const level = "level"

// hasLevels reports whether a build takes a choice, such as a class, that gives more at higher levels.
func (s *Scenario) hasLevels(c *rules.Combatant) bool {
	return slices.ContainsFunc(c.Sheet, func(e rules.Entry[rules.Typed]) bool {
		option := s.Rules.Options.Find(e.Name.Value)
		if option == nil {
			return false
		}
		choice := option.Value.Choices.Find(e.Value.Text.Value)
		return choice != nil && len(choice.Value.Levels) > 0
	})
}

// withLevels lists those members of the side at a PATH.
func (s *Scenario) withLevels(path string) (members []member) {
	of, _ := s.sideAt(path)
	for i := range of.members {
		if m := s.member(of, i); s.hasLevels(m.Combatant) {
			members = append(members, m)
		}
	}
	return members
}

// sharedLevel is what is typed as the level of all these. isShared is false if they differ.
func sharedLevel(members []member) (typed string, isShared bool) {
	var all []string
	for _, m := range members {
		typed = ""
		if e := m.Sheet.Find(level); e != nil {
			typed = e.Value.Text.Value
		}
		all = append(all, typed)
	}
	if len(slices.Compact(all)) != 1 {
		return "", false
	}
	return typed, true
}

// levelField sets the level of a whole side. If that comes from a setting, it is the setting's field. It is nil for fewer than two.
func (s *Scenario) levelField(side string) *Field {
	members := s.withLevels(side)
	if len(members) < 2 {
		return nil
	}
	typed, isShared := sharedLevel(members)
	f := &Field{Label: s.label(level) + " of all", Edit: Edit{Kind: SetLevels, Path: side}, Value: typed}
	if setting := s.Rules.Settings.Find(typed); setting != nil {
		f = newField(f.Label, under("rules", "settings", setting.Name.Value), setting.Value.Value)
	}
	f.ID = level
	if !isShared {
		f.Derived = "mixed"
	} else if stat := s.Rules.Stats.Find(level); typed == "" && stat != nil {
		f.Derived = stat.Value.Default.Value
	}
	return f
}

func (s *Scenario) levelChanges(side, value string) (changes []scenarios.Change) {
	for _, m := range s.withLevels(side) {
		changes = append(changes, scenarios.Change{Path: under(m.path, level), Value: value})
	}
	return changes
}

// levelOnJoining is the level that a side shares, if a creature has levels too.
func (s *Scenario) levelOnJoining(side, creature string) string {
	hasLevels := slices.ContainsFunc(s.creatures(), func(c rules.Combatant) bool { return c.Name.Value == creature && s.hasLevels(&c) })
	if !hasLevels {
		return ""
	}
	typed, _ := sharedLevel(s.withLevels(side))
	return typed
}
