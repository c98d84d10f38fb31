package form

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fray/sim/rules"
)

// Tactics is a combatant's priority list.
type Tactics struct {
	Fold
	Path  string // of the combatant
	Lines []Line
	// Reset is the change that gives back the rulebook's or the creature's list. It is empty if that is the one in use.
	Reset string
	// PassedOver counts the usual lines that the build can never take, which are not shown.
	PassedOver int
}

// Line is one line of tactics. Target and With are nil where the action takes none.
type Line struct {
	Number               int
	IsLast               bool
	Do, Target, If, With *Field
}

var selectors = []Choice{{"nearest", "Nearest"}, {"farthest", "Farthest"}, {"weakest", "Weakest"}, {"strongest", "Strongest"}, {"most-hurt", "Most hurt"}, {"random", "Anybody"}, {"self", "Self"}}

func (b *builder) tactics(card string, m member) Tactics {
	all, shown := b.allLines(m), b.shownLines(m)
	t := Tactics{Path: m.path, PassedOver: len(all) - len(shown)}
	t.Fold = b.fold(card+"-tactics", "Tactics", func() (fields []*Field) {
		for i, index := range shown {
			laid := b.line(m, all[index], i+1, fmt.Sprint(under(m.path, "tactics"), ".", index+1))
			laid.IsLast = i+1 == len(shown)
			t.Lines = append(t.Lines, laid)
			fields = append(fields, laid.Do, laid.Target, laid.If, laid.With)
		}
		return fields
	}, card)
	var actions []string
	for _, index := range shown {
		actions = append(actions, b.words.Term(all[index].Do.Value))
	}
	t.Summary = cmp.Or(strings.Join(slices.Compact(actions), ", "), "does nothing")
	if b.hasOwnTactics(m.Combatant) {
		t.Reset = under(m.path, "tactics") + "=null"
	}
	return t
}

// line lays out the one that is shown with a number, and lies at a PATH.
func (b *builder) line(m member, line rules.Tactic, number int, path string) Line {
	field := func(key, label string, value rules.Text) *Field {
		f := newField(label, under(path, key), value)
		f.ID, f.Edit = fmt.Sprint(number, ".", key), Edit{Kind: SetLine, Path: m.path, Line: number, Key: key}
		return f
	}
	laid := Line{Number: number, Do: field("do", "Do", line.Do), If: field("if", "If", line.If)}
	laid.Do.choose(b.choicesOf(laid.Do.Path, b.actionsOf(m))...)
	laid.If.Derived, laid.If.Path = "always", ""
	action := b.action(m, line.Do.Value)
	if target := rules.Key(action.Target.Value); target != "" && target != "none" && target != "source" || line.Target.Given() {
		laid.Target = field("target", "On", line.Target)
		laid.Target.Value = cmp.Or(line.Target.Value, rankingOf(line), "nearest")
		laid.Target.choose(append(slices.Clone(selectors), b.names()...)...)
		if rankingOf(line) != "" {
			laid.Target.Path = ""
		}
	}
	if carried := b.carriesSeveral(m); len(line.With) > 0 || len(action.With) > 0 || carried && laid.Target != nil {
		laid.With = field("with", "With", rules.Text{Value: pairsText(line.With)})
		laid.With.Derived, laid.With.Path = cmp.Or(pairsText(action.With), "name: value"), ""
	}
	return laid
}

func rankingOf(line rules.Tactic) string {
	switch {
	case line.Lowest.Given():
		return "Lowest " + line.Lowest.Value
	case line.Highest.Given():
		return "Highest " + line.Highest.Value
	}
	return ""
}

func pairsText(pairs rules.Map[rules.Text]) string {
	var texts []string
	for _, e := range pairs {
		texts = append(texts, e.Name.Value+": "+e.Value.Value)
	}
	return strings.Join(texts, ", ")
}

// carriesSeveral reports whether a line can say which of a build's choices it uses.
func (s *Scenario) carriesSeveral(m member) bool {
	return slices.ContainsFunc(m.Sheet, func(e rules.Entry[rules.Typed]) bool {
		option := s.Rules.Options.Find(e.Name.Value)
		return option != nil && !option.Value.Many && len(e.Value.List)+len(e.Value.Named) > 1
	})
}

func (s *Scenario) actionsOf(m member) []string {
	if m.sheet != nil {
		return m.sheet.Actions
	}
	return slices.Concat(s.Rules.Actions.Names(), m.Has.Actions.Names(), []string{"wait"})
}

// action has the target and the values of one, which it may take from those that it is like.
func (s *Scenario) action(m member, name string) (whole rules.Action) {
	const longestChain = 16
	for range longestChain {
		var like rules.Text
		for _, found := range []*rules.Entry[rules.Action]{m.Has.Actions.Find(name), s.Rules.Actions.Find(name)} {
			if found == nil {
				continue
			}
			whole.Target, like = cmp.Or(whole.Target, found.Value.Target), cmp.Or(like, found.Value.Like)
			if whole.With == nil {
				whole.With = found.Value.With
			}
		}
		name = like.Value
	}
	return whole
}

func (s *Scenario) names() (names []Choice) {
	for _, side := range s.sides() {
		for _, c := range side.members {
			if choice := (Choice{scalar(c.Name.Value), c.Name.Value}); !slices.Contains(names, choice) {
				names = append(names, choice)
			}
		}
	}
	return names
}
