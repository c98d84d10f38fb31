package form

import (
	"cmp"
	"slices"
	"strings"

	"fray/scenarios"
	"fray/sim/rules"
)

// Item is one entry of a list that is searched.
type Item struct {
	Label, About string
	Edit         Edit // made when it is picked
}

// creatures lists those of the bestiaries, and then those of the rulebook that they do not hide.
func (s *Scenario) creatures() (all []rules.Combatant) {
	rows, _ := s.Source.BestiaryRows() // the scenario has been read, so its files can be
	listed := map[string]bool{}
	for _, row := range rows {
		if row.Fault == nil {
			all = append(all, row.Creature)
			listed[rules.Key(row.Creature.Name.Value)] = true
		}
	}
	for _, e := range s.Rules.Creatures {
		e.Value.Name = e.Name
		if !listed[rules.Key(e.Name.Value)] {
			all = append(all, e.Value)
		}
	}
	return all
}

func (s *Scenario) creatureNames() []string {
	if s.known == nil {
		for _, c := range s.creatures() {
			s.known = append(s.known, c.Name.Value)
		}
	}
	return s.known
}

// Creatures lists the builds and monsters that can join the side at a PATH.
func (s *Scenario) Creatures(side string) (items []Item) {
	for _, c := range s.creatures() {
		about := []string{s.inBrief(member{Combatant: &c, path: scenarios.JoinPath(c.Name.Value)})}
		for _, e := range c.Sheet {
			if s.isLife(e.Name.Value) {
				about = append(about, e.Value.Text.Value+" "+s.words.Term(e.Name.Value))
			}
		}
		if len(c.LeavesOut) > 0 {
			about = append(about, "played in part")
		}
		about = slices.DeleteFunc(about, func(part string) bool { return part == "" })
		items = append(items, Item{s.label(c.Name.Value), cmp.Or(strings.Join(about, " · "), c.About.Value), Edit{Kind: Join, Path: side, Value: c.Name.Value}})
	}
	return items
}

// OtherRules lists the rules that can be made house rules. Each starts with the value that it has.
func (s *Scenario) OtherRules() (items []Item) {
	for _, f := range s.ruleFields() {
		if !f.IsHouseRule {
			items = append(items, Item{f.Label, strings.TrimSuffix(f.Value+" · "+f.About, " · "), Edit{Kind: SetValue, Path: f.Path, Value: scalar(f.Value)}})
		}
	}
	return items
}
