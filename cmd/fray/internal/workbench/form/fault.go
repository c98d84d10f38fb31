package form

import (
	"errors"
	"net/url"
	"slices"

	"fray/cmd/fray/internal/workbench/work"
	"fray/scenarios"
	"fray/sim/rules"
)

// place is a field or a card, beside which a fault can stand.
type place struct {
	id    string
	folds []string // that must be open for it to show; the first is its card, if it has one
	pos   rules.Pos
	fault **work.Fault
	field *Field // nil for a card
}

// place gives fields their IDs, which begin with that of what holds them.
func (b *builder) place(holder string, folds []string, fields ...*Field) {
	for _, f := range fields {
		if f != nil {
			f.ID = holder + "." + url.PathEscape(f.ID)
			b.places = append(b.places, place{f.ID, folds, f.pos, &f.Fault, f})
		}
	}
}

func (b *builder) edited() place {
	if i := slices.IndexFunc(b.places, func(p place) bool { return p.id == b.shown.Edited }); i >= 0 {
		return b.places[i]
	}
	return place{}
}

// placeOfFault is the field whose value the fault points into. Failing that, it is the field
// that was last edited, unless the fault points at another combatant.
func (b *builder) placeOfFault() (found place) {
	edited := b.edited()
	fault, isPlaced := errors.AsType[*rules.Error](b.Mistake)
	if b.shown.Refused != nil || !isPlaced {
		return edited
	}
	for _, p := range b.places {
		length := 0
		if p.field != nil {
			length = len(p.field.Value)
		}
		holdsFault := p.pos.Line > 0 && p.pos.File == fault.Pos.File && p.pos.Line == fault.Pos.Line && p.pos.Column <= fault.Pos.Column && fault.Pos.Column <= p.pos.Column+length
		isNearer := found.id == "" || p.id == edited.id || p.isBeside(edited) && !found.isBeside(edited) || found.field == nil && p.isBeside(found)
		if holdsFault && isNearer {
			found = p
		}
	}
	isOfNoTypedValue := found.field == nil || scenarios.IsBuiltIn(fault.Pos)
	if found.id == "" || isOfNoTypedValue && found.isBeside(edited) {
		return edited
	}
	return found
}

// isBeside reports whether two places are on one card.
func (p place) isBeside(other place) bool {
	return len(p.folds) > 0 && len(other.folds) > 0 && p.folds[0] == other.folds[0]
}

func (b *builder) showFault(id string) {
	for _, p := range b.places {
		switch {
		case p.id != id:
		case b.shown.Refused == nil:
			*p.fault = b.mistakeAt(p)
		default:
			*p.fault = b.shown.Refused
			b.shown.Refused.Fix += " The odds are still those from before this change."
			if p.field != nil && p.field.Choices == nil {
				p.field.Value = b.shown.Typed
			}
		}
	}
}

// mistakeAt has a fix that a form can make, where the fault lies in a built-in file.
func (b *builder) mistakeAt(p place) *work.Fault {
	fault := work.FaultOf(b.Mistake)
	placed, isPlaced := errors.AsType[*rules.Error](b.Mistake)
	if !isPlaced || fault.File != "" {
		return fault
	}
	isAtFault := func(t rules.Tactic) bool { return t.Do.Pos.File == placed.Pos.File && t.Do.Pos.Line == placed.Pos.Line }
	for card, m := range b.members {
		if !slices.Contains(p.folds, card) || !slices.ContainsFunc(m.Tactics, isAtFault) {
			continue
		}
		if like := b.Source.Like(m.Combatant); like.Given() {
			fault.Fix = "Its tactics are those of " + b.label(like.Value) + ". For another ready build, undo this and change “Based on”. Or else change its tactics."
		}
	}
	return fault
}
