package rewrite

import (
	"slices"

	"fray/scenarios/internal/bind"
	"fray/scenarios/internal/tree"
	"fray/sim/rules"
)

var houseRules = bind.Path{{Value: "house_rules"}}

func isHouseRule(path bind.Path) bool {
	return len(path) > 1 && (path.Is(0, "rules") || path.Is(0, "house_rules"))
}

// houseRule changes the house rule that gives the value at the change's path or, if there is none, adds one
// after the others. Null takes that house rule out.
func (r rewriter) houseRule(d draft) error {
	doc, err := r.open(d, r.path)
	if err != nil {
		return err
	}
	written := at(doc.wanted, houseRules)
	value := orRemoved(r.change.Value)
	path := r.writtenPath(written)
	if path == nil || r.change.Op != bind.Replace {
		var names []string
		for _, name := range r.change.Path[1:] {
			names = append(names, name.Value)
		}
		path = bind.Path{{Value: bind.JoinPath(names...) + r.change.Op.Sign()}}
	}
	written = with(written, path, value)
	for end := len(path) - 1; value == nil && end >= 0 && written != nil && len(at(written, path[:end]).Pairs) == 0; end-- {
		written = with(written, path[:end], nil)
	}
	doc.wanted = withSetting(doc.wanted, houseRules, written)
	return nil
}

// writtenPath leads through the house rules, as they are written, to the value that the change replaces. It is nil if that is not one of them.
func (r rewriter) writtenPath(written *tree.Node) bind.Path {
	found, _ := bind.Find(r.before.Scenario.Rules, r.change.Path[1:]) // loading the new text will report a bad path
	var text rules.Text
	switch v := found.(type) {
	case *rules.Text:
		text = *v
	case *rules.Setting:
		text = v.Value
	case *rules.Stat:
		text = v.Default
	case *rules.Resource:
		text = v.Start
	}
	if written == nil || !text.Given() {
		return nil
	}
	return pathTo(written, text)
}

// pathTo leads through mappings to the scalar that is a text, or is nil.
func pathTo(n *tree.Node, text rules.Text) bind.Path {
	for _, p := range n.Pairs {
		if _, op := bind.CutOp(p.Key.Value); p.Value.Text() == text && op == bind.Replace {
			return bind.Path{p.Key}
		}
		if rest := pathTo(p.Value, text); rest != nil {
			return slices.Insert(rest, 0, p.Key)
		}
	}
	return nil
}
