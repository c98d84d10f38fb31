package scenarios

import (
	"slices"

	"fray/scenarios/internal/bind"
	"fray/scenarios/internal/combatant"
	"fray/scenarios/internal/rulebook"
	"fray/scenarios/internal/tree"
	"fray/sim/rules"
)

// OpenRulebook reads a rulebook: a built-in one by its name, or a file.
func OpenRulebook(nameOrPath string) (*rules.Rulebook, error) {
	return new(Files).OpenRulebook(nameOrPath)
}

// OpenRulebook is the package's [OpenRulebook], reading through f.
func (f *Files) OpenRulebook(nameOrPath string) (*rules.Rulebook, error) {
	return rulebook.Read(f.reader(), rules.Text{Value: nameOrPath})
}

// RulebookYAML writes a rulebook as one file that extends nothing.
func RulebookYAML(book *rules.Rulebook) ([]byte, error) {
	doc := bind.Encode(book)
	format := tree.Pair{Key: rules.Text{Value: "format"}, Value: tree.NewScalar(rules.Text{Value: "1"})}
	doc.Pairs = slices.Insert(doc.Pairs, 0, format)
	return doc.YAML()
}

// IsReaction reports whether a combatant takes an action, its own or the rulebook's, as a reaction.
func IsReaction(book *rules.Rulebook, c *rules.Combatant, action string) bool {
	return rulebook.IsReaction(book, c, action)
}

// CreatureOf returns a rulebook's creature, with all that it takes from those that it is like.
func CreatureOf(book *rules.Rulebook, name rules.Text) (rules.Combatant, error) {
	return combatant.NewReader(new(Files).reader(), book, name.Pos).Creature(name)
}

// Creature returns the one that like: name would copy, from the scenario's bestiaries or its rulebook.
func (s *Source) Creature(name rules.Text) (rules.Combatant, error) {
	v, err := s.load()
	if err != nil {
		return rules.Combatant{}, err
	}
	return v.Reader.Clone().Creature(name)
}

// Like names the creature that one of the scenario's combatants is written to be like. It is not given if there is none.
func (s *Source) Like(c *rules.Combatant) rules.Text {
	v, err := s.load()
	if err != nil || v.Reader.Written(c) == nil {
		return rules.Text{}
	}
	if like := v.Reader.Written(c).Get("like"); like != nil {
		return like.Text()
	}
	return rules.Text{}
}

// CreatureYAML writes a creature's entry, fit to be the only one of a bestiary.
func CreatureYAML(creature rules.Combatant) ([]byte, error) {
	entry := tree.Pair{Key: creature.Name, Value: bind.Encode(&creature).Without("name")}
	creatures := tree.Pair{Key: rules.Text{Value: "creatures"}, Value: &tree.Node{Kind: tree.Mapping, Pairs: []tree.Pair{entry}}}
	return (&tree.Node{Kind: tree.Mapping, Pairs: []tree.Pair{scalarPair("format", "1"), creatures}}).YAML()
}
