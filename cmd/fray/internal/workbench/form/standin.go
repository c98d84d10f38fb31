package form

import (
	"fmt"
	"slices"

	"fray/sim"
	"fray/sim/rules"
)

// This file finds the sheets of a scenario that cannot be played, so that one empty side or one illegal build
// does not take the numbers from every card. It compiles a copy in which somebody else stands in. That is never played.

// mostReplaced is how many builds are tried as the one at fault. Each costs a compilation.
const mostReplaced = 6

func (s *Scenario) hasAnybody() bool {
	return slices.ContainsFunc(s.sides(), func(of side) bool { return len(of.members) > 0 })
}

// findOtherSheets looks for one combatant without whom the scenario compiles, starting with the one on a card.
func (s *Scenario) findOtherSheets(isLikeliest func(card string) bool) {
	var candidates []*rules.Combatant
	for card, m := range s.members {
		if isLikeliest(card) {
			candidates = slices.Insert(candidates, 0, m.Combatant)
		} else {
			candidates = append(candidates, m.Combatant)
		}
	}
	for _, replaced := range candidates[:min(len(candidates), mostReplaced)] {
		if sheets, err := s.sheetsWithout(replaced); err == nil {
			s.sheets = slices.DeleteFunc(sheets, func(sheet sim.Sheet) bool { return sheet.Name == replaced.Name.Value })
			return
		}
	}
}

// sheetsWithout has a stand-in for a combatant, who may be nil, and one on each empty side.
func (s *Scenario) sheetsWithout(replaced *rules.Combatant) ([]sim.Sheet, error) {
	var standIn rules.Combatant
	for _, m := range s.members {
		if m.Combatant != replaced {
			standIn = rules.Combatant{Sheet: m.Sheet, Has: m.Has, Pos: m.Pos, Tactics: []rules.Tactic{}}
		}
	}
	added := 0
	filled := s.copyWith(func(side []rules.Combatant) []rules.Combatant {
		members := slices.Clone(side)
		for i := range side {
			if &side[i] == replaced {
				members[i] = standIn
				members[i].Name = replaced.Name
			}
		}
		if len(members) == 0 {
			added++
			members = []rules.Combatant{standIn}
			members[0].Name.Value = fmt.Sprintf("Stand-in (%d)", added)
		}
		return members
	})
	program, err := s.Source.Compiler().Compile(filled)
	if err != nil {
		return nil, err
	}
	return slices.Clone(program.Outline().Sheets), nil
}

// copyWith is the scenario with other members on each side.
func (s *Scenario) copyWith(membersFor func(side []rules.Combatant) []rules.Combatant) *rules.Scenario {
	changed := func(sides rules.Map[[]rules.Combatant]) rules.Map[[]rules.Combatant] {
		sides = slices.Clone(sides)
		for i, e := range sides {
			sides[i].Value = membersFor(e.Value)
		}
		return sides
	}
	copied := *s.Scenario
	copied.Sides, copied.Encounters = changed(s.Sides), slices.Clone(s.Encounters)
	for i, e := range s.Encounters {
		copied.Encounters[i].Against = changed(e.Against)
	}
	return &copied
}
