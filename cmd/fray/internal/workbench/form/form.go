// Package form lays a scenario out as controls, and turns what is done with them into changes by PATH.
//
// Every control comes from the rulebook's stats, options and labels. A scenario that
// does not compile still has its form, with the derived numbers that can be had, and the
// fault stands beside the control that it is about.
package form

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fray/cmd/fray/internal/workbench/work"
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
	CanPaste       bool   // the rulebook says how its stat blocks are read
	Level          *Field // of all its members, or nil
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
	if s.Mistake == nil && shown.Refused == nil {
		return b.form()
	}
	if s.Mistake != nil {
		s.findOtherSheets(func(card string) bool {
			return strings.HasPrefix(shown.Edited, card+".") || strings.HasPrefix(shown.Edited, card+"-")
		})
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

func cardID(side, member int) string { return fmt.Sprintf("side-%d-%d", side+1, member+1) }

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
		laid.Level = b.levelField(of.path)
		b.place(laid.ID, nil, laid.Level)
		for j := range of.members {
			laid.Cards = append(laid.Cards, b.card(cardID(i, j), b.member(of, j)))
		}
		if of.encounter == 0 {
			f.Sides = append(f.Sides, laid)
		} else {
			f.Encounters[of.encounter-1].Sides = append(f.Encounters[of.encounter-1].Sides, laid)
		}
	}
	f.Setup = b.fold("setup", "Title and field", b.scenarioFields)
	f.Setup.Summary = b.setupInBrief(b.Setup, rules.Text{})
	f.HouseRules = b.fold("house-rules", "House rules", b.houseRuleFields)
	f.HouseRules.Summary = cmp.Or(b.houseRulesInBrief(), "as written")
	return f
}
