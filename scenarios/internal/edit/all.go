package edit

import (
	"slices"

	"fray/scenarios/internal/bind"
	"fray/scenarios/internal/rulebook"
	"fray/scenarios/internal/tree"
	"fray/sim/rules"
)

var noAndYes = []string{"no", "yes"}

// All returns what the word all means at a path: an option's choices, no and yes,
// the two readings of a switch, the creatures for like, and so on. It may be none.
func (v *Variant) All(path bind.Path) ([]string, error) {
	if path.Is(0, "rules") || path.Is(0, "house_rules") {
		return v.allInRulebook(path[1:])
	}
	combatants, rest, err := v.Subjects(path)
	if err != nil {
		return nil, err
	}
	switch last := len(path) - 1; {
	case len(combatants) > 0 && len(rest) > 0:
		return v.allOnCombatant(combatants[0], rest)
	case len(combatants) > 0:
		return nil, nil
	case path.Is(last, "rest"):
		return v.Scenario.Rules.Rests.Names(), nil
	case path.Is(last, "first"):
		return v.sidesAt(path[:last])
	case path.Is(last, "surprised"):
		sides, err := v.sidesAt(path[:last])
		if sides == nil || slices.ContainsFunc(sides, func(side string) bool { return rules.Key(side) == "neither" }) {
			return sides, err
		}
		return append([]string{"neither"}, sides...), nil
	}
	return nil, nil
}

// sidesAt names the sides of the encounter that a path leads to or, with no path, of the scenario.
func (v *Variant) sidesAt(path bind.Path) ([]string, error) {
	if len(path) == 0 {
		return v.Scenario.Sides.Names(), nil
	}
	found, err := bind.Find(v.Scenario, path)
	if encounter, ok := found.(*rules.Encounter); ok {
		return append(v.Scenario.Sides.Names(), encounter.Against.Names()...), nil
	}
	return nil, err
}

func (v *Variant) allOnCombatant(c *rules.Combatant, path bind.Path) ([]string, error) {
	if err := v.Reader.Sheet.Check(path[0]); err != nil {
		return nil, err
	}
	name := path[0].Value
	option := v.Scenario.Rules.Options.Find(name)
	stat := v.Scenario.Rules.Stats.Find(name)
	switch {
	case option != nil:
		return allInOption(c.Sheet.Find(name), option.Value, path[1:])
	case path.Is(0, "tactics") && path.Is(2, "target"):
		return []string{"nearest", "farthest", "weakest", "strongest", "most-hurt", "random"}, nil
	case path.Is(0, "tactics") && path.Is(2, "do"):
		return v.actionsForLine(c, path[1]), nil
	case path.Is(0, "tactics") && path.Is(2, "with") && len(path) == 4:
		if carried := c.Sheet.Find(path[3].Value); carried != nil && bind.IsSeveral(&carried.Value) {
			return bind.Choices(&carried.Value), nil
		}
	case path.Is(0, "like"):
		return v.Reader.Listed(), nil
	case stat != nil:
		return ifYesNo(stat.Value.Default), nil
	case v.Scenario.Rules.Conditions.Find(name) != nil:
		return noAndYes, nil
	}
	return nil, nil
}

// allInOption is [Variant.All] for what follows an option in a path. The combatant's entry for it may be nil.
func allInOption(entry *rules.Entry[rules.Typed], option rules.Option, path bind.Path) ([]string, error) {
	if len(path) > 0 && option.Many && option.Choices.Find(path[0].Value) != nil {
		return noAndYes, nil
	}
	if len(path) > 0 && entry != nil && bind.IsSeveral(&entry.Value) {
		if index, rest := bind.Choice(&entry.Value, path); index >= 0 {
			path = rest
		}
	}
	if len(path) == 0 || path.Is(0, "like") {
		return option.Choices.Names(), nil
	}
	if option.Many {
		return nil, rules.Unknown("choice", path[0], option.Choices.Names())
	}
	if field := option.Fields.Find(path[0].Value); field != nil {
		return ifYesNo(field.Value), nil
	}
	return nil, rules.Unknown("field", path[0], option.Fields.Names())
}

// actionsForLine lists the rulebook's actions and then the combatant's own: the reactions
// if the line of its tactics at a position takes one, and otherwise the others.
func (v *Variant) actionsForLine(c *rules.Combatant, position rules.Text) []string {
	book := v.Scenario.Rules
	lines := c.Tactics
	if lines == nil {
		lines = book.Tactics
	}
	number, _ := tree.Int(position.Value)
	reacts := 1 <= number && number <= len(lines) && rulebook.IsReaction(book, c, lines[number-1].Do.Value)
	own := slices.DeleteFunc(c.Has.Actions.Names(), func(name string) bool { return book.Actions.Find(name) != nil })
	return slices.DeleteFunc(append(book.Actions.Names(), own...), func(name string) bool { return rulebook.IsReaction(book, c, name) != reacts })
}

func (v *Variant) allInRulebook(path bind.Path) ([]string, error) {
	if len(path) == 0 {
		return nil, nil
	}
	book := *v.Scenario.Rules
	rulebook.FillInDefault(&book, path)
	found, err := bind.Find(&book, path)
	if err != nil {
		return nil, err
	}
	switch parent, _ := bind.Find(&book, path[:len(path)-1]); parent := parent.(type) {
	case *rules.Setting:
		if found == &parent.Value {
			found = parent
		}
	case *rules.Option:
		if found == &parent.Default {
			return parent.Choices.Names(), nil
		}
	}
	switch v := found.(type) {
	case *rules.Setting:
		if v.Other.Given() {
			return []string{v.Value.Value, v.Other.Value}, nil
		}
		return ifYesNo(v.Value), nil
	case *rules.Stat:
		return ifYesNo(v.Default), nil
	case *rules.Text:
		return ifYesNo(*v), nil
	case *bool:
		return noAndYes, nil
	}
	return nil, nil
}

func ifYesNo(value rules.Text) []string {
	if _, ok := tree.YesNo(value.Value); ok {
		return noAndYes
	}
	return nil
}

// Has reports whether a path leads to something that can be set.
func (v *Variant) Has(path bind.Path) bool {
	if _, err := v.All(path); err != nil {
		return false
	}
	if path.Is(0, "rules") || path.Is(0, "house_rules") || path.Is(0, "bestiary") {
		return true
	}
	combatants, rest, _ := v.Subjects(path) // All has reported any fault
	if combatants == nil {
		_, err := bind.Find(v.Scenario, path)
		return err == nil
	}
	return len(rest) < 2 || rest.Is(0, "tactics") || rest.Is(0, "has") || v.Scenario.Rules.Options.Find(rest[0].Value) != nil
}
