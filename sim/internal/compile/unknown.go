package compile

import (
	"fmt"
	"slices"
	"strings"

	"fray/sim/internal/formula"
	"fray/sim/rules"
)

// placesOfNames says where the names that the engine gives can be read.
var placesOfNames = map[string]string{
	"amount":   "only triggers on attacks and damage, on rolled and on an enemy's move or action have it, and reactions to those",
	"excess":   "only triggers on took_damage, dealt_damage, downed and downed_enemy have it",
	"overflow": "only triggers on took_damage, dealt_damage, downed and downed_enemy have it",
	"natural":  "read it after a roll step in the same list of steps, or in a trigger on attacked",
	"margin":   "read it after a roll step that has against, in the same list of steps",
	"critical": "read it after a roll step that has critical, in the same list of steps",
	"roll":     "read it after a roll step that has no as, in the same list of steps",
}

// unknownName is the fault for a name that means nothing in this scope.
func (s *scope) unknownName(name rules.Text) *rules.Error {
	if fix := s.whereKnown(name.Value); fix != "" {
		return &rules.Error{Pos: name.Pos, Problem: fmt.Sprintf("unknown name %q here", name.Value), Fix: fix}
	}
	known := slices.Concat(s.names, builtins, laterBuiltins)
	if s.self.bound {
		known = append(known, s.self.Has.Resources.Names()...)
	}
	for l := s.locals; l != nil; l = l.next {
		known = append(known, l.key)
	}
	fault := rules.Unknown("name", name, known)
	if strings.HasSuffix(fault.Fix, " more") { // the first few of a long list would not help
		fault.Fix = "write a number, dice such as 2d6, or a formula of the rulebook's stats and settings"
	}
	if slices.Contains([]string{"enemy", "foe", "opponent", "defender", "victim"}, name.Value) {
		fault.Fix = "the one that an action is aimed at is called target, as in target.hp"
	}
	return fault
}

// whereKnown says how to reach a name that has a meaning somewhere else, if it has one.
func (s *scope) whereKnown(key string) string {
	for _, o := range s.options {
		if o.option.Choices.Find(key) != nil {
			return fmt.Sprintf("to ask about that choice, write %s is %s", o.key, key)
		}
		if o.option.Fields.Find(key) != nil {
			return fmt.Sprintf("it is a field of an option: write %s.%s", o.key, key)
		}
	}
	if fix := placesOfNames[key]; fix != "" {
		return fix
	}
	if s.Counters.Find(key) != nil {
		return fmt.Sprintf("it is a side counter: write side.%s or enemy_side.%s", key, key)
	}
	for _, c := range s.conditions {
		if c.hasValue(key) {
			return fmt.Sprintf("it is a value of a condition: write %s.%s", c.key, key)
		}
	}
	for _, a := range s.Actions {
		if a.Value.With.Find(key) != nil {
			return fmt.Sprintf("it is a with value of the action %s, and only that action and its lines of tactics read it", a.Name.Value)
		}
	}
	for _, steps := range s.stepLists() {
		if at := namedIn(steps, key); at != nil {
			return fmt.Sprintf("the one named at %s lasts only from there to the end of its list of steps; name it earlier in this list, or in one around it", at.Pos)
		}
	}
	return ""
}

// stepLists gives the outermost lists of steps.
func (b *rulebook) stepLists() (lists [][]rules.Step) {
	triggers := slices.Clone(b.Triggers)
	for _, c := range b.Conditions {
		triggers = append(triggers, c.Value.Triggers...)
	}
	for _, o := range b.options {
		for i := range o.option.Choices {
			for _, g := range o.choices[&o.option.Choices[i].Value].allGrants {
				triggers = append(triggers, g.Triggers...)
			}
		}
	}
	for _, e := range b.Actions {
		lists = append(lists, e.Value.Steps)
	}
	for _, e := range b.Procedures {
		lists = append(lists, e.Value)
	}
	for _, e := range triggers {
		lists = append(lists, e.Value.Steps)
	}
	for _, e := range b.Rests {
		lists = append(lists, e.Value.Steps)
	}
	for _, table := range b.Tables {
		for _, row := range table.Value.Rows {
			lists = append(lists, row.Value)
		}
	}
	return lists
}

// namedIn finds the first let or roll that gives a name.
func namedIn(steps []rules.Step, key string) *rules.Text {
	for _, d := range steps {
		if e := d.Let.Find(key); e != nil {
			return &e.Name
		}
		if rules.Key(d.As.Value) == key {
			return &d.As
		}
		if at := namedIn(slices.Concat(d.Then, d.Else, d.OnHit, d.OnMiss, d.Steps), key); at != nil {
			return at
		}
	}
	return nil
}

// refuseNotation fails on a name that means nothing here, but is another roller's notation.
func refuseNotation(text rules.Text, n *formula.Node) {
	if hint := formula.NameHint(text, n); hint != "" {
		fail(formula.Place(text, n.At), fmt.Sprintf("unknown name %q", n.Word), hint)
	}
}
