package combatant

import (
	"fray/scenarios/internal/bestiary"
	"fray/scenarios/internal/bind"
	"fray/scenarios/internal/files"
	"fray/scenarios/internal/tree"
	"fray/sim/rules"
)

// maxEntries bounds the entries of all sides, with those from other files. A
// fight holds 500 combatants, and a day has several fights.
const maxEntries = 5_000

// Include is an entry of a side that stands for the combatants of another file.
type Include struct {
	From rules.Text `yaml:"from" help:"A scenario, or a bestiary all of whose creatures join this side."`
	Side rules.Text `yaml:"side" help:"Which side of that scenario. Default: the first."`
}

// readSide reads a list of combatants, with from and like followed.
func (r *Reader) readSide(n *tree.Node) ([]rules.Combatant, error) {
	side := []rules.Combatant{}
	for _, item := range n.AsList() {
		r.entries++
		if r.entries > maxEntries {
			return nil, tree.Fault(item.Pos, "use count for copies of one combatant", "the sides have more than %d entries", maxEntries)
		}
		if item.Get("from") != nil {
			members, err := r.include(item)
			if err != nil {
				return nil, err
			}
			side = append(side, members...)
			continue
		}
		c, err := r.build(item, nil)
		if err != nil {
			return nil, err
		}
		r.written[c.Pos] = item
		side = append(side, c)
	}
	return side, nil
}

func (r *Reader) include(item *tree.Node) ([]rules.Combatant, error) {
	var inc Include
	if err := bind.Decode(r.Decoder, &inc, "from", item); err != nil {
		return nil, err
	}
	if err := files.CheckChain("from", inc.From, r.including); err != nil {
		return nil, err
	}
	r.including = append(r.including, inc.From.Pos)
	defer func() { r.including = r.including[:len(r.including)-1] }()

	if !files.IsCSV(inc.From.Value) {
		doc, err := r.files.AnyDocument(files.Scenario, inc.From)
		if err != nil {
			return nil, err
		}
		if files.KindOf(doc, files.Bestiary) == files.Scenario {
			return r.includeSide(doc, inc.Side)
		}
	}
	if inc.Side.Given() {
		return nil, tree.Fault(inc.Side.Pos, "remove side", "%s is not a scenario, so it has no sides", tree.Quote(inc.From.Value))
	}
	known := len(r.creatures)
	creatures, err := r.AddBestiary(bestiary.Ref{File: inc.From})
	if err != nil {
		return nil, err
	}
	for _, c := range r.creatures[known:] {
		r.included[c.Name.Pos] = true
	}
	members := &tree.Node{Kind: tree.List}
	for _, c := range creatures {
		if c.Fault != nil {
			return nil, c.Fault
		}
		if !c.Summary {
			members.Items = append(members.Items, c.Entries())
		}
	}
	return r.readSide(members)
}

// includeSide reads a side of another scenario, by this scenario's rulebook.
func (r *Reader) includeSide(doc *tree.Node, name rules.Text) ([]rules.Combatant, error) {
	var other struct {
		Sides      rules.Map[*tree.Node]
		Bestiaries []bestiary.Ref
	}
	if err := bind.Decode(r.Decoder, &other.Sides, "sides", doc.Get("sides")); err != nil {
		return nil, err
	}
	if n := doc.Get("bestiary"); n != nil {
		if err := bind.Decode(r.Decoder, &other.Bestiaries, "bestiary", n); err != nil {
			return nil, err
		}
	}
	for _, ref := range other.Bestiaries {
		if _, err := r.AddBestiary(ref); err != nil {
			return nil, err
		}
	}
	if !name.Given() && len(other.Sides) > 0 {
		name = other.Sides[0].Name
	}
	side := other.Sides.Find(name.Value)
	if side == nil {
		return nil, rules.Unknown("side", name, other.Sides.Names())
	}
	return r.readSide(side.Value)
}

// Written is the entry that a combatant of a side was read from.
func (r *Reader) Written(c *rules.Combatant) *tree.Node { return r.written[c.Pos] }
