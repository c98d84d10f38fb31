package form

import (
	"fmt"
	"slices"
	"strconv"

	"fray/cmd/fray/internal/workbench/work"
	"fray/scenarios"
	"fray/sim"
	"fray/sim/rules"
)

// Scenario is what a form is made from.
type Scenario struct {
	*rules.Scenario
	Source  *scenarios.Source
	Program *sim.Program // nil if there is a Fault
	Fault   error
	// Mistake is the Fault that would be left if no side were empty.
	Mistake error

	sheets []sim.Sheet
	words  scenarios.Words
	usual  *Scenario // with everybody's usual tactics, once that is asked for
	known  []string  // the names of creatures, once they are asked for
}

// Load fails only if a scenario cannot be read. One that cannot be played has a Fault.
func Load(source *scenarios.Source) (*Scenario, error) {
	loaded, err := source.SharedScenario()
	if err != nil {
		return nil, err
	}
	s := &Scenario{Scenario: loaded, Source: source, words: scenarios.WordsOf(sim.Outline{Scenario: loaded})}
	s.Program, s.Fault = source.Compiler().Compile(loaded)
	switch {
	case s.Fault == nil:
		s.sheets = s.Program.Outline().Sheets
	case s.EmptySide() == "":
		s.Mistake = s.Fault
	case s.hasAnybody():
		s.sheets, s.Mistake = s.sheetsWithout(nil)
	}
	return s, nil
}

// EmptySide names the first side that has nobody on it, if any has.
func (s *Scenario) EmptySide() string {
	for _, side := range s.sides() {
		if len(side.members) == 0 {
			return side.name
		}
	}
	return ""
}

// side is one list of the scenario's combatants.
type side struct {
	name, path string
	encounter  int // from 1, or 0 for one under sides
	members    []rules.Combatant
}

func (s *Scenario) sides() (all []side) {
	for _, e := range s.Sides {
		all = append(all, side{e.Name.Value, scenarios.JoinPath("sides", e.Name.Value), 0, e.Value})
	}
	for i, encounter := range s.Encounters {
		for _, e := range encounter.Against {
			all = append(all, side{e.Name.Value, scenarios.JoinPath("encounters", strconv.Itoa(i+1), "against", e.Name.Value), i + 1, e.Value})
		}
	}
	return all
}

// member is a combatant, with the PATH that leads to it alone.
type member struct {
	*rules.Combatant
	path  string
	sheet *sim.Sheet // nil if a fault keeps it from being worked out
}

func (s *Scenario) member(of side, index int) member {
	c := &of.members[index]
	m := member{Combatant: c, path: scenarios.JoinPath(c.Name.Value)}
	if !c.Name.Given() || s.namesakes(c.Name.Value) > 1 || scenarios.IsKey(c.Name.Value) {
		m.path = fmt.Sprint(of.path, ".", index+1)
	}
	if i := slices.IndexFunc(s.sheets, func(sheet sim.Sheet) bool { return sheet.Encounter == of.encounter && sheet.Name == c.Name.Value }); i >= 0 {
		m.sheet = &s.sheets[i]
	}
	return m
}

// members yields everybody, each under the ID of its card.
func (s *Scenario) members(yield func(card string, m member) bool) {
	for i, of := range s.sides() {
		for j := range of.members {
			if !yield(cardID(i, j), s.member(of, j)) {
				return
			}
		}
	}
}

func (s *Scenario) namesakes(name string) (count int) {
	for _, side := range s.sides() {
		for _, c := range side.members {
			if rules.Key(c.Name.Value) == rules.Key(name) {
				count++
			}
		}
	}
	return count
}

// label names something of the rulebook's, beside a control.
func (s *Scenario) label(name string) string { return work.Capitalized(s.words.Term(name)) }

func (s *Scenario) sideAt(path string) (of side, isFound bool) {
	for _, of := range s.sides() {
		if of.path == path {
			return of, true
		}
	}
	return of, false
}

func (s *Scenario) memberAt(path string) (m member, isFound bool) {
	for _, m := range s.members {
		if m.path == path {
			return m, true
		}
	}
	return m, false
}

// FromOtherFiles names those whom the scenario takes from another file, as from does.
func (s *Scenario) FromOtherFiles() (names []string) {
	for _, m := range s.members {
		if m.Pos.File != s.Source.Name() {
			names = append(names, m.Name.Value)
		}
	}
	return names
}

// Has reports whether anybody has a name.
func (s *Scenario) Has(name string) bool { return s.namesakes(name) > 0 }
