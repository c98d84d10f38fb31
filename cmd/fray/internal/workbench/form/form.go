// Package form lays a scenario out as controls, and turns what is done with them into changes by PATH.
//
// Every control comes from the rulebook's stats, options and labels. A scenario that
// does not compile still has its form, without the numbers that are derived, and the
// fault stands beside the control that it is about.
package form

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fray/cmd/fray/internal/workbench/work"
	"fray/scenarios"
	"fray/sim"
	"fray/sim/rules"
)

// Form is a scenario's controls.
type Form struct {
	About      string
	Rules      string
	Sides      []Side // the party alone, in a day
	Encounters []Encounter
	Setup      Fold
	HouseRules Fold
	// Unfolded has the IDs of the folds that were opened to show a fault.
	Unfolded []string
}

// Side is a list of combatants.
type Side struct {
	ID, Name, Path string
	IsFirst        bool
	CanPaste       bool // the rulebook says how its stat blocks are read
	Cards          []*Card
}

// Encounter is one fight of a day.
type Encounter struct {
	Number     int
	Name, Path string
	CanRemove  bool
	Sides      []Side
	Setup      Fold
}

// Fold is some fields that are laid out only while they are shown.
type Fold struct {
	ID, Title, Summary string
	IsOpen             bool
	Fields             []*Field
}

// Shown says what a page has unfolded, and what was last done there.
type Shown struct {
	Open   []string `json:"open"`   // the IDs of folds
	Edited string   `json:"edited"` // the ID of a field
	// Refused is the fault of that edit, if it could not be made, and Typed is what the field still holds.
	Refused *work.Fault `json:"refused"`
	Typed   string      `json:"typed"`
}

// Scenario is what a form is made from.
type Scenario struct {
	*rules.Scenario
	Source  *scenarios.Source
	Program *sim.Program // nil if there is a Fault
	Fault   error

	sheets []sim.Sheet
	words  scenarios.Words
	known  []string // the names of creatures, once they are asked for
}

// Load fails only if a scenario cannot be read. One that cannot be played has a Fault.
func Load(source *scenarios.Source) (*Scenario, error) {
	loaded, err := source.SharedScenario()
	if err != nil {
		return nil, err
	}
	s := &Scenario{Scenario: loaded, Source: source, words: scenarios.WordsOf(sim.Outline{Scenario: loaded})}
	if s.Program, s.Fault = source.Compiler().Compile(loaded); s.Fault == nil {
		s.sheets = s.Program.Outline().Sheets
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
	sheet *sim.Sheet // nil if the scenario has a fault
}

func (s *Scenario) member(of side, index int) member {
	c := &of.members[index]
	m := member{Combatant: c, path: scenarios.JoinPath(c.Name.Value)}
	if !c.Name.Given() || s.namesakes(c.Name.Value) > 1 {
		m.path = fmt.Sprint(of.path, ".", index+1)
	}
	if i := slices.IndexFunc(s.sheets, func(sheet sim.Sheet) bool { return sheet.Encounter == of.encounter && sheet.Name == c.Name.Value }); i >= 0 {
		m.sheet = &s.sheets[i]
	}
	return m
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

// builder makes one form.
type builder struct {
	*Scenario
	shown Shown
	// places has all that a fault could stand beside.
	places []place
}

// New lays out a scenario's form.
func New(s *Scenario, shown Shown) Form {
	b := &builder{Scenario: s, shown: shown}
	if (s.Fault == nil || s.EmptySide() != "") && shown.Refused == nil {
		return b.form()
	}
	b.shown.Open = append(slices.Clip(shown.Open), everything)
	b.form()
	at := b.placeOfFault()
	b.shown.Open = slices.Concat(shown.Open, at.folds)
	b.places = nil
	f := b.form()
	f.Unfolded = at.folds
	b.showFault(at.id)
	return f
}

// everything, among the IDs that are open, opens all.
const everything = "*"

func (b *builder) isOpen(id string) bool {
	return slices.Contains(b.shown.Open, id) || slices.Contains(b.shown.Open, everything)
}

// fold has the fields that lay makes, if it is open. within lists the folds around it.
func (b *builder) fold(id, title string, lay func() []*Field, within ...string) Fold {
	fold := Fold{ID: id, Title: title, IsOpen: b.isOpen(id)}
	if fold.IsOpen {
		fold.Fields = lay()
		b.place(id, append(within, id), fold.Fields...)
	}
	return fold
}

func (b *builder) form() Form {
	f := Form{About: b.About.Value, Rules: b.Rules.Name.Value}
	for i, e := range b.Encounters {
		path := fmt.Sprint("encounters.", i+1)
		f.Encounters = append(f.Encounters, Encounter{
			Number: i + 1, Name: e.Name.Value, Path: path, CanRemove: len(b.Encounters) > 1,
			Setup: b.fold(fmt.Sprint("encounter-", i+1), "Field and rest", func() []*Field { return b.encounterFields(path, e) }),
		})
		f.Encounters[i].Setup.Summary = b.setupInBrief(e.Setup, e.Rest)
	}
	for i, of := range b.sides() {
		laid := Side{ID: fmt.Sprint("side-", i+1), Name: of.name, Path: of.path, IsFirst: i == 0, CanPaste: len(b.Rules.Import.Fields)+len(b.Rules.Import.Features) > 0}
		for j := range of.members {
			laid.Cards = append(laid.Cards, b.card(fmt.Sprint(laid.ID, "-", j+1), b.member(of, j)))
		}
		if of.encounter == 0 {
			f.Sides = append(f.Sides, laid)
		} else {
			f.Encounters[of.encounter-1].Sides = append(f.Encounters[of.encounter-1].Sides, laid)
		}
	}
	f.Setup = b.fold("setup", "Title and field", b.scenarioFields)
	f.Setup.Summary = b.setupInBrief(b.Scenario.Setup, rules.Text{})
	f.HouseRules = b.fold("house-rules", "House rules", b.houseRuleFields)
	f.HouseRules.Summary = cmp.Or(b.houseRulesInBrief(), "as written")
	return f
}
