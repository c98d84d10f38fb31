package rewrite

import (
	"slices"

	"fray/scenarios/internal/bind"
	"fray/scenarios/internal/tree"
	"fray/sim/rules"
)

func listOf(items ...*tree.Node) *tree.Node { return &tree.Node{Kind: tree.List, Items: items} }

// orRemoved is nil for null.
func orRemoved(value *tree.Node) *tree.Node {
	if value.Kind == tree.Null {
		return nil
	}
	return value
}

// itemIndex is the index in a node's AsList that a name stands for, or else -1.
func itemIndex(n *tree.Node, name rules.Text) int {
	position, isNumber := tree.Int(name.Value)
	if n == nil || !isNumber || position < 1 || position > len(n.AsList()) || n.Get(rules.Key(name.Value)) != nil {
		return -1
	}
	return position - 1
}

// at is the node that a path leads to, or nil.
func at(n *tree.Node, path bind.Path) *tree.Node {
	for _, name := range path {
		if i := itemIndex(n, name); i >= 0 {
			n = n.AsList()[i]
		} else if n != nil {
			n = n.Get(rules.Key(name.Value))
		}
	}
	return n
}

// with returns a copy of n, which may be nil, that has value at a path, or nothing there if value is nil.
func with(n *tree.Node, path bind.Path, value *tree.Node) *tree.Node {
	if len(path) == 0 {
		return value
	}
	inner := with(at(n, path[:1]), path[1:], value)
	if i := itemIndex(n, path[0]); i >= 0 {
		return withItem(n, i, inner)
	}
	changed := &tree.Node{Kind: tree.Mapping}
	if n != nil {
		changed.Pos, changed.Pairs = n.Pos, slices.Clone(n.Pairs)
	}
	switch i := pairIndex(changed, path[0].Value); {
	case i >= 0 && inner == nil:
		changed.Pairs = slices.Delete(changed.Pairs, i, i+1)
	case i >= 0:
		changed.Pairs[i].Value = inner
	case inner != nil:
		changed.Pairs = append(changed.Pairs, tree.Pair{Key: path[0], Value: inner})
	}
	return changed
}

func pairIndex(n *tree.Node, key string) int {
	return slices.IndexFunc(n.Pairs, func(p tree.Pair) bool { return rules.Key(p.Key.Value) == rules.Key(key) })
}

// withItem replaces an item of a node's AsList, or removes it if item is nil.
func withItem(n *tree.Node, index int, item *tree.Node) *tree.Node {
	items := slices.Clone(n.AsList())
	switch {
	case item == nil:
		return listOf(slices.Delete(items, index, index+1)...)
	case n.Kind != tree.List:
		return item
	}
	items[index] = item
	return listOf(items...)
}

// withSetting is with, but puts a key that is new ahead of the long entries of its mapping, where a reader will see it.
func withSetting(n *tree.Node, path bind.Path, value *tree.Node) *tree.Node {
	if value == nil || at(n, path) != nil {
		return with(n, path, value)
	}
	whole := path[:len(path)-1]
	changed := with(at(n, whole), path[len(whole):], value)
	long := slices.IndexFunc(changed.Pairs, func(p tree.Pair) bool {
		return slices.Contains([]string{"sides", "against", "tactics", "has"}, rules.Key(p.Key.Value))
	})
	if last := len(changed.Pairs) - 1; 0 < long && long < last && !path.Is(len(whole), "encounters") {
		changed.Pairs = slices.Insert(changed.Pairs[:last], long, changed.Pairs[last])
	}
	return with(n, whole, changed)
}

// replaced returns a copy of n in which the first node that is written at pos, and of a kind, has been through change.
func replaced(n *tree.Node, pos rules.Pos, kind tree.Kind, change func(*tree.Node) *tree.Node) (result *tree.Node, isFound bool) {
	if n.Pos == pos && n.Kind == kind {
		return change(n), true
	}
	changed := *n
	changed.Items, changed.Pairs = slices.Clone(n.Items), slices.Clone(n.Pairs)
	visit := func(part **tree.Node) {
		if !isFound {
			*part, isFound = replaced(*part, pos, kind, change)
		}
	}
	for i := range changed.Items {
		visit(&changed.Items[i])
	}
	for i := range changed.Pairs {
		visit(&changed.Pairs[i].Value)
	}
	if !isFound {
		return n, false
	}
	return &changed, true
}
