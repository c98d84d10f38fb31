package form

import (
	"fmt"
	"slices"
	"strings"

	"fray/sim/rules"
)

// This file sets a combatant's own tactics against its usual ones: those of the creature that it is like, or else the rulebook's.
// A list that was right for one level can leave out what a higher one brings.

// creatureTactics is nil for one who is like no creature with tactics.
func (s *Scenario) creatureTactics(c *rules.Combatant) []rules.Tactic {
	like := s.Source.Like(c)
	if !like.Given() {
		return nil
	}
	creature, _ := s.Source.Creature(like) // it has been read once
	return creature.Tactics
}

func (s *Scenario) hasOwnTactics(c *rules.Combatant) bool {
	usual := s.creatureTactics(c)
	isCreatures := len(usual) > 0 && len(c.Tactics) > 0 && usual[0].Do.Pos == c.Tactics[0].Do.Pos
	return c.Tactics != nil && !isCreatures
}

// asUsual is a member with its usual tactics. It has no sheet if it cannot follow them.
func (s *Scenario) asUsual(m member) member {
	if s.usual == nil {
		s.usual = &Scenario{Source: s.Source, Scenario: s.copyWith(func(side []rules.Combatant) []rules.Combatant {
			members := slices.Clone(side)
			for i := range side {
				if s.hasOwnTactics(&side[i]) {
					members[i].Tactics = s.creatureTactics(&side[i])
				}
			}
			return members
		})}
		s.usual.sheets, _ = s.usual.sheetsWithout(nil)
	}
	usual, _ := s.usual.memberAt(m.path)
	return usual
}

// allLines is the whole list that a member follows.
func (s *Scenario) allLines(m member) []rules.Tactic {
	switch {
	case m.Tactics != nil:
		return m.Tactics
	case s.Rules.Tactics != nil:
		return s.Rules.Tactics
	}
	return []rules.Tactic{{Do: rules.Text{Value: "attack"}}} // as the manual gives it
}

func (m member) passesOver(index int) bool {
	return m.sheet != nil && index < len(m.sheet.PassedOver) && m.sheet.PassedOver[index]
}

// shownLines has the indexes of a member's lines, but for the usual ones that its build can never take.
func (s *Scenario) shownLines(m member) (indexes []int) {
	var passedOver []rules.Tactic
	if s.hasOwnTactics(m.Combatant) {
		usual := s.asUsual(m)
		for i, line := range usual.Tactics {
			if usual.passesOver(i) {
				passedOver = append(passedOver, line)
			}
		}
	}
	for i, line := range s.allLines(m) {
		isCopy := slices.ContainsFunc(passedOver, func(usual rules.Tactic) bool { return wordsOf(usual) == wordsOf(line) })
		if !m.passesOver(i) && !isCopy {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func wordsOf(t rules.Tactic) [6]string {
	return [...]string{t.Do.Value, t.If.Value, t.Target.Value, t.Lowest.Value, t.Highest.Value, pairsText(t.With)}
}

// UnusedActions has a sentence for each build with levels whose own tactics lack an action that its usual ones could take.
func (s *Scenario) UnusedActions() (sentences []string) {
	for _, m := range s.members {
		if !s.hasLevels(m.Combatant) || !s.hasOwnTactics(m.Combatant) {
			continue
		}
		if unused := s.unusedBy(m); unused != nil {
			sentences = append(sentences, fmt.Sprintf("The tactics of %s leave out some of the usual actions: %s.", m.Name.Value, strings.Join(unused, ", ")))
		}
	}
	return sentences
}

func (s *Scenario) unusedBy(m member) (actions []string) {
	usual := s.asUsual(m)
	for i, line := range s.allLines(usual) {
		isListed := slices.ContainsFunc(m.Tactics, func(own rules.Tactic) bool { return rules.Key(own.Do.Value) == rules.Key(line.Do.Value) })
		action := s.words.Term(line.Do.Value)
		if usual.sheet != nil && !usual.passesOver(i) && !isListed && !slices.Contains(actions, action) {
			actions = append(actions, action)
		}
	}
	return actions
}
