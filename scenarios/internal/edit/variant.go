// Package edit changes a fight by PATH, and says what a PATH can be set to.
//
// A path starts with a key of the scenario, as in encounters.2.rest, or with a
// combatant's name, which stands for each combatant of that name. From there
// [bind.Patch] follows it through the structs. This package adds what the structs
// cannot know: that a key which was left out has a default, which must be filled in
// before it can be added to; that += on a stat adds after all that derives it; and
// that a new like reads the combatant again. Paths into the rules are the work of
// package rulebook.
//
// The way back is [Flatten], which lists a scenario as the paths that would set it.
package edit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fray/scenarios/internal/bind"
	"fray/scenarios/internal/combatant"
	"fray/scenarios/internal/tree"
	"fray/sim/rules"
)

// Variant is a scenario that is being changed.
type Variant struct {
	Scenario *rules.Scenario
	// Reader is the one that read the scenario's combatants.
	Reader *combatant.Reader
	// Keys are those of a scenario's file. A path that starts with another name starts at a combatant.
	Keys []string
}

// Clone returns a Variant whose changes never reach v. The two share the rulebook,
// and the inside of each combatant until it is changed.
func (v *Variant) Clone() *Variant {
	s := *v.Scenario
	s.Sides = slices.Clone(s.Sides)
	s.Encounters = slices.Clone(s.Encounters)
	for i, e := range s.Encounters {
		s.Encounters[i].Against = slices.Clone(e.Against)
	}
	next := &Variant{&s, v.Reader.Clone(), v.Keys}
	for _, side := range next.Sides() {
		side.Value = slices.Clone(side.Value)
	}
	return next
}

// Apply makes a change to the fight, as opposed to its rulebook.
func (v *Variant) Apply(e bind.Edit) error {
	combatants, rest, err := v.Subjects(e.Path)
	switch {
	case err != nil:
		return err
	case combatants == nil:
		return v.editFight(e)
	case len(rest) == 0 && e.Value.Kind == tree.Null:
		v.remove(combatants)
		return nil
	}
	for _, c := range combatants {
		*c = bind.Clone(*c)
		if err := v.edit(c, bind.Edit{Path: rest, Op: e.Op, Value: e.Value}); err != nil {
			return err
		}
		if err := v.Reader.Check(c); err != nil {
			return err
		}
	}
	return nil
}

// editFight is [Variant.Apply] for a path that leads through no combatant.
func (v *Variant) editFight(e bind.Edit) error {
	if side := v.sideJoined(e); side != nil {
		var joining []rules.Combatant // only a side is read with its like and from followed
		err := bind.Decode(v.Reader.Decoder, &joining, "a side", &tree.Node{Kind: tree.List, Pos: e.Value.Pos, Items: []*tree.Node{e.Value}})
		*side = append(*side, joining...)
		return err
	}
	if s := v.Scenario; v.BeginsDay(e) {
		s.Encounters = []rules.Encounter{{Against: s.Sides[1:], Pos: s.Sides[1].Name.Pos}}
		s.Sides = s.Sides[:1:1]
	}
	if e.Op != bind.Replace {
		v.fillInSetup(e.Path)
	}
	return bind.Patch(v.Reader.Decoder, v.Scenario, "a scenario", e)
}

// sideJoined is the side to which an edit adds a combatant, one past its last, or else nil.
func (v *Variant) sideJoined(e bind.Edit) *[]rules.Combatant {
	found, _ := bind.Find(v.Scenario, e.Path[:len(e.Path)-1]) // the edit itself will report a bad path
	side, isSide := found.(*[]rules.Combatant)
	position, _ := tree.Int(e.Path.Last().Value)
	if !isSide || position != len(*side)+1 || e.Op != bind.Replace || e.Value.Kind != tree.Mapping {
		return nil
	}
	return side
}

// BeginsDay reports whether an edit adds a second encounter to a single fight, which then becomes the first.
func (v *Variant) BeginsDay(e bind.Edit) bool {
	s := v.Scenario
	return len(s.Encounters) == 0 && len(s.Sides) == 2 && len(e.Path) == 2 && e.Path.Is(0, "encounters") && e.Path.Is(1, "2")
}

// Subjects returns the combatants that a path leads through, with the rest of
// the path; or none, for a path to another part of the scenario.
func (v *Variant) Subjects(path bind.Path) ([]*rules.Combatant, bind.Path, error) {
	givesWay := bind.IsLater[rules.Scenario](path[0].Value) && v.named(path[0].Value) != nil
	if slices.Contains(v.Keys, rules.Key(path[0].Value)) && !givesWay {
		for i := range path {
			found, _ := bind.Find(v.Scenario, path[:i+1]) // the edit itself will report a bad path
			if c, ok := found.(*rules.Combatant); ok {
				return []*rules.Combatant{c}, path[i+1:], nil
			}
		}
		return nil, nil, nil
	}
	if found := v.named(path[0].Value); found != nil {
		return found, path[1:], nil
	}
	return nil, nil, v.unknownSubject(path)
}

func (v *Variant) unknownSubject(path bind.Path) error {
	head := path[0]
	key := rules.Key(head.Value)
	var names []string
	for _, side := range v.Sides() {
		for _, c := range side.Value {
			names = append(names, c.Name.Value)
			number, isMember := strings.CutPrefix(key, rules.Key(c.Name.Value)+"_")
			if _, ok := tree.Int(number); ok && isMember {
				return tree.Fault(head.Pos,
					fmt.Sprintf("write %s to change them all, or list this one in the scenario under a name of its own", bind.JoinPath(c.Name.Value)),
					"%s is one member of a group, and a group's members are all alike", tree.Quote(head.Value))
			}
		}
	}
	for _, side := range v.Sides() {
		if rules.Key(side.Name.Value) == key && len(side.Value) > 0 {
			return tree.Fault(head.Pos, "start the path with one of its combatants, such as "+bind.JoinPath(side.Value[0].Name.Value),
				"%s is a side, not a combatant", tree.Quote(head.Value))
		}
	}
	err := rules.Unknown("combatant or scenario key", head, append(names, v.Keys...))
	if _, notThere := bind.Find(v.Scenario.Rules, path[:1]); notThere == nil {
		err.Fix = "a path into the rulebook starts with rules., as in rules." + head.Value
	}
	if v.Reader.Sheet.Check(head) == nil && len(names) > 0 {
		err.Fix = "start the path with a combatant's name, as in " + bind.JoinPath(names[0], head.Value)
	}
	return err
}

// fillInSetup writes in the default that a path leads to, so that there is a
// value to add to.
func (v *Variant) fillInSetup(path bind.Path) {
	const distance, maxRounds = 30, 100     // as rules.Setup documents them
	found, _ := bind.Find(v.Scenario, path) // the edit itself will report a bad path
	unset, ok := found.(**int)
	if !ok || *unset != nil {
		return
	}
	s, field := v.Scenario, v.Scenario.Rules.Field
	fallback := map[string]*int{
		"distance":   cmp.Or(s.Distance, field.Distance, new(distance)),
		"max_rounds": cmp.Or(s.MaxRounds, new(maxRounds)),
		"abreast":    cmp.Or(s.Abreast, field.Abreast),
		"retreat":    cmp.Or(s.Retreat, field.Retreat),
	}[rules.Key(path.Last().Value)]
	if fallback != nil {
		*unset = new(*fallback)
	}
}

func (v *Variant) remove(combatants []*rules.Combatant) {
	for _, side := range v.Sides() {
		var kept []rules.Combatant
		for i := range side.Value {
			if !slices.Contains(combatants, &side.Value[i]) {
				kept = append(kept, side.Value[i])
			}
		}
		side.Value = kept
	}
}

// Sides lists every side of the scenario, with those of its encounters.
func (v *Variant) Sides() (all []*rules.Entry[[]rules.Combatant]) {
	add := func(sides rules.Map[[]rules.Combatant]) {
		for i := range sides {
			all = append(all, &sides[i])
		}
	}
	add(v.Scenario.Sides)
	for _, e := range v.Scenario.Encounters {
		add(e.Against)
	}
	return all
}

// named returns the combatants of a name. A day may have one in each encounter.
func (v *Variant) named(name string) (found []*rules.Combatant) {
	key := rules.Key(name)
	for _, side := range v.Sides() {
		for i := range side.Value {
			if c := &side.Value[i]; rules.Key(c.Name.Value) == key {
				found = append(found, c)
			}
		}
	}
	return found
}
