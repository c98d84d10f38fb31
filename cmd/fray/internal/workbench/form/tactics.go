package form

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fray/cmd/fray/internal/workbench/work"
	"fray/scenarios"
	"fray/sim/rules"
)

// Tactics is a combatant's priority list.
type Tactics struct {
	Fold
	Path  string // of the combatant
	Lines []Line
	// Reset is the change that gives back the rulebook's or the creature's list. It is empty if that is the one in use.
	Reset string
	// PassedOver counts the rulebook's lines that the build can never take, which a list of its own goes without.
	PassedOver int
}

// Line is one line of tactics. Target and With are nil where the action takes none.
type Line struct {
	Number               int
	IsLast               bool
	Do, Target, If, With *Field
}

var selectors = []Choice{{"nearest", "Nearest"}, {"farthest", "Farthest"}, {"weakest", "Weakest"}, {"strongest", "Strongest"}, {"most-hurt", "Most hurt"}, {"random", "Anybody"}, {"self", "Self"}}

// lines lists those that a build can take, each with its number among all that it has.
func (s *Scenario) lines(m member) (lines []rules.Tactic, numbers []int, passedOver int) {
	all := m.Tactics
	if all == nil {
		all = s.Rules.Tactics
	}
	if all == nil {
		all = []rules.Tactic{{Do: rules.Text{Value: "attack"}}} // as the manual gives it
	}
	for i, line := range all {
		if m.sheet == nil || i >= len(m.sheet.PassedOver) || !m.sheet.PassedOver[i] {
			lines, numbers = append(lines, line), append(numbers, i+1)
		}
	}
	return lines, numbers, len(all) - len(lines)
}

func (b *builder) tactics(card string, m member) Tactics {
	lines, numbers, passedOver := b.lines(m)
	t := Tactics{Path: m.path, PassedOver: passedOver}
	t.Fold = b.fold(card+"-tactics", "Tactics", func() (fields []*Field) {
		for i, line := range lines {
			laid := b.line(m, line, i+1, fmt.Sprint(under(m.path, "tactics"), ".", numbers[i]))
			laid.IsLast = i+1 == len(lines)
			t.Lines = append(t.Lines, laid)
			fields = append(fields, laid.Do, laid.Target, laid.If, laid.With)
		}
		return fields
	}, card)
	var actions []string
	for _, line := range lines {
		actions = append(actions, b.words.Term(line.Do.Value))
	}
	t.Summary = cmp.Or(strings.Join(slices.Compact(actions), ", "), "does nothing")
	if m.Tactics != nil && (len(m.Tactics) == 0 || m.Tactics[0].Do.Pos.File == m.Pos.File) {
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

// lineChange gives a combatant the whole list that an edit of one line leaves.
func (s *Scenario) lineChange(e Edit) (scenarios.Change, error) {
	m, found := s.memberAt(e.Path)
	if !found {
		return scenarios.Change{}, work.ErrOutOfDate
	}
	lines, _, _ := s.lines(m)
	at := e.Line - 1
	switch {
	case e.Key == "add": // ahead of the last line, which is the one to fall back on
		first := rules.Tactic{Do: rules.Text{Value: s.actionsOf(m)[0]}}
		lines = slices.Insert(lines, max(0, len(lines)-1), first)
	case at < 0 || at >= len(lines), e.Key == "up" && at == 0, e.Key == "down" && at == len(lines)-1:
		return scenarios.Change{}, work.ErrOutOfDate
	case e.Key == "remove":
		lines = slices.Delete(lines, at, at+1)
	case e.Key == "up":
		lines[at-1], lines[at] = lines[at], lines[at-1]
	case e.Key == "down":
		lines[at+1], lines[at] = lines[at], lines[at+1]
	default:
		var err error
		if lines[at], err = s.changedLine(m, lines[at], e); err != nil {
			return scenarios.Change{}, err
		}
	}
	change := scenarios.SetTactics(m.Name.Value, lines)
	change.Path = under(m.path, "tactics")
	return change, nil
}

func (s *Scenario) changedLine(m member, line rules.Tactic, e Edit) (rules.Tactic, error) {
	value := rules.Text{Value: strings.TrimSpace(e.Value)}
	switch e.Key {
	case "do":
		if rules.Key(value.Value) == rules.Key(line.Do.Value) {
			break
		}
		if before, now := s.action(m, line.Do.Value), s.action(m, value.Value); before.Target.Value != now.Target.Value {
			line = rules.Tactic{If: line.If}
		}
		line.Do, line.With = value, nil
	case "target":
		line.Target, line.Lowest, line.Highest = value, rules.Text{}, rules.Text{}
	case "if":
		line.If = value
	default:
		// A path reads the values as a file would.
		path := under(m.path, "tactics")
		changed, err := s.Source.With(scenarios.Change{Path: path, Value: "[{do: wait, with: {" + value.Value + "}}]"}).SharedScenario()
		if err != nil {
			return line, &rules.Error{Problem: work.FaultOf(err).Problem, Fix: "write a name, a colon and its value, with commas between several"}
		}
		read, _ := (&Scenario{Scenario: changed}).memberAt(m.path)
		line.With = read.Tactics[0].With
		if len(line.With) == 0 {
			line.With = nil
		}
	}
	return line, nil
}
