package form

import (
	"slices"
	"strings"

	"fray/cmd/fray/internal/workbench/work"
	"fray/scenarios"
	"fray/sim/rules"
)

// lineChange gives a combatant the whole list that an edit of one line leaves. That keeps the
// lines for other levels, unless they are the rulebook's, which no build may type if it lacks their action.
func (s *Scenario) lineChange(e Edit) (scenarios.Change, error) {
	m, found := s.memberAt(e.Path)
	if !found {
		return scenarios.Change{}, work.ErrOutOfDate
	}
	lines, shown := slices.Clone(s.allLines(m)), s.shownLines(m)
	if m.Tactics == nil {
		all := lines
		lines = nil
		for i, index := range shown {
			lines, shown[i] = append(lines, all[index]), i
		}
	}
	at := lineMeant(e, lines, shown)
	switch {
	case e.Key == "add": // ahead of the last line, which is the one to fall back on
		first := rules.Tactic{Do: rules.Text{Value: s.actionsOf(m)[0]}}
		lines = slices.Insert(lines, slices.Max(append(shown, 0)), first)
	case at < 0, e.Key == "up" && at == 0, e.Key == "down" && at == len(shown)-1:
		return scenarios.Change{}, work.ErrOutOfDate
	case e.Key == "remove":
		lines = slices.Delete(lines, shown[at], shown[at]+1)
	case e.Key == "up":
		lines = moved(lines, shown[at], shown[at-1])
	case e.Key == "down":
		lines = moved(lines, shown[at], shown[at+1])
	default:
		var err error
		if lines[shown[at]], err = s.changedLine(m, lines[shown[at]], e); err != nil {
			return scenarios.Change{}, err
		}
	}
	change := scenarios.SetTactics(m.Name.Value, lines)
	change.Path = under(m.path, "tactics")
	return change, nil
}

// lineMeant is an edit's place among the shown lines, or -1. If the line there has another action, the file has
// changed since it was shown, and the edit is for the only line with that action.
func lineMeant(e Edit, lines []rules.Tactic, shown []int) int {
	var fitting []int
	for i, index := range shown {
		if e.Action == "" && i+1 == e.Line || rules.Key(lines[index].Do.Value) == rules.Key(e.Action) {
			fitting = append(fitting, i)
		}
	}
	switch {
	case slices.Contains(fitting, e.Line-1):
		return e.Line - 1
	case len(fitting) == 1:
		return fitting[0]
	}
	return -1
}

func moved(lines []rules.Tactic, from, to int) []rules.Tactic {
	line := lines[from]
	return slices.Insert(slices.Delete(lines, from, from+1), to, line)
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
