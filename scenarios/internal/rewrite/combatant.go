package rewrite

import (
	"slices"
	"strconv"

	"fray/scenarios/internal/bind"
	"fray/scenarios/internal/edit"
	"fray/scenarios/internal/files"
	"fray/scenarios/internal/tree"
	"fray/sim/rules"
)

// waysForCombatants lists the ways to write a change to some combatants. The rest of its path starts inside them.
func (r rewriter) waysForCombatants(subjects []*rules.Combatant, rest bind.Path, after *edit.Variant) (ways []func(draft) error) {
	add := func(change func(entry *tree.Node, subject int) *tree.Node) {
		ways = append(ways, func(d draft) error { return r.changeEntries(d, subjects, change) })
	}
	value := r.change.Value
	if len(rest) == 0 {
		add(func(*tree.Node, int) *tree.Node { return orRemoved(value) })
		return ways
	}
	if r.change.Op == bind.Replace && !rest.Is(0, "tactics") {
		add(func(entry *tree.Node, _ int) *tree.Node { return withSetting(entry, rest, orRemoved(value)) })
		add(func(entry *tree.Node, _ int) *tree.Node { return withSetting(entry, rest, value) }) // null undoes what it is like
	}
	changed, _, _ := after.Subjects(r.change.Path) // the change has been made, so its path holds
	if len(changed) != len(subjects) {
		return ways
	}
	key := rest[:1]
	add(func(entry *tree.Node, i int) *tree.Node {
		was, now := at(bind.Encode(subjects[i]), key), at(bind.Encode(changed[i]), key)
		return withSetting(entry, key, inOldWords(now, was, at(entry, key)))
	})
	add(func(entry *tree.Node, i int) *tree.Node {
		if extra := changed[i].Extra.Find(key[0].Value); extra != nil {
			return withSetting(entry, bind.Path{{Value: key[0].Value + bind.Add.Sign()}}, tree.NewScalar(extra.Value))
		}
		return withSetting(entry, key, &tree.Node{Kind: tree.Null})
	})
	return ways
}

// inOldWords returns a list in which each item that has not changed is as it was written.
func inOldWords(now, was, written *tree.Node) *tree.Node {
	if now == nil || was == nil || written == nil || now.Kind != tree.List || len(was.Items) != len(written.AsList()) {
		return now
	}
	items := slices.Clone(now.Items)
	for i, item := range items {
		says := func(old *tree.Node) bool { return old.String() == item.String() }
		if i < len(was.Items) && says(was.Items[i]) {
			items[i] = written.AsList()[i]
		} else if old := slices.IndexFunc(was.Items, says); old >= 0 {
			items[i] = written.AsList()[old]
		}
	}
	return listOf(items...)
}

// rename gives some combatants a new name, in their entries and where the scenario's tactics aim at them.
func (r rewriter) rename(d draft, subjects []*rules.Combatant) error {
	name := r.change.Value
	if name.Kind != tree.Scalar {
		return tree.Fault(name.Pos, "give it a name", "a name cannot be %s", name.Describe())
	}
	err := r.changeEntries(d, subjects, func(entry *tree.Node, _ int) *tree.Node { return withSetting(entry, bind.Path{{Value: "name"}}, name) })
	if err != nil {
		return err
	}
	for _, side := range r.before.Sides() {
		for _, c := range side.Value {
			for _, line := range c.Tactics {
				if pos := line.Target.Pos; rules.Key(line.Target.Value) == rules.Key(subjects[0].Name.Value) && d[pos.File] != nil {
					doc := d[pos.File]
					doc.wanted, _ = replaced(doc.wanted, pos, tree.Scalar, func(*tree.Node) *tree.Node { return name })
				}
			}
		}
	}
	return nil
}

// changeEntries replaces the entry of each subject, or removes it if change gives nil.
func (r rewriter) changeEntries(d draft, subjects []*rules.Combatant, change func(entry *tree.Node, subject int) *tree.Node) error {
	for path, side := range sidesOf(r.before.Scenario) {
		for i := range side {
			subject := slices.Index(subjects, &side[i])
			if subject < 0 {
				continue
			}
			if err := r.changeEntry(d, path, side, i, func(entry *tree.Node) *tree.Node { return change(entry, subject) }); err != nil {
				return err
			}
		}
	}
	return nil
}

// changeEntry changes one member of the side at a path. One who comes from another file of the user's is
// changed there. If that is a built-in file or a table, or the member is to leave, the side is first written out.
func (r rewriter) changeEntry(d draft, path bind.Path, side []rules.Combatant, member int, change func(*tree.Node) *tree.Node) error {
	scenario, err := r.open(d, r.path)
	if err != nil {
		return err
	}
	c := &side[member]
	entries := at(scenario.wanted, path)
	if i := slices.IndexFunc(entries.AsList(), func(n *tree.Node) bool { return n.Pos == c.Pos }); i >= 0 {
		scenario.wanted = with(scenario.wanted, path, withItem(entries, i, change(entries.AsList()[i])))
		return nil
	}
	stays := change(r.before.Reader.Written(c)) != nil
	if file := c.Pos.File; stays && !files.IsBuiltIn(file) && !files.IsCSV(file) {
		other, err := r.open(d, file)
		if err != nil {
			return err
		}
		var isFound bool
		if other.wanted, isFound = replaced(other.wanted, c.Pos, tree.Mapping, change); isFound {
			return nil
		}
	}
	whole := r.writtenOut(entries, side)
	scenario.wanted = with(scenario.wanted, path, withItem(whole, member, change(whole.Items[member])))
	return nil
}

// writtenOut has an entry for each combatant of a side, in the place of those that name a file.
func (r rewriter) writtenOut(entries *tree.Node, side []rules.Combatant) *tree.Node {
	whole := listOf()
	for i := range side {
		entry := r.before.Reader.Written(&side[i])
		if own := slices.IndexFunc(entries.AsList(), func(n *tree.Node) bool { return n.Pos == entry.Pos }); own >= 0 {
			entry = entries.AsList()[own]
		}
		whole.Items = append(whole.Items, entry)
	}
	return whole
}

// sidesOf yields each side with its path.
func sidesOf(s *rules.Scenario) func(func(bind.Path, []rules.Combatant) bool) {
	return func(yield func(bind.Path, []rules.Combatant) bool) {
		for _, side := range s.Sides {
			if !yield(bind.Path{{Value: "sides"}, side.Name}, side.Value) {
				return
			}
		}
		for i, e := range s.Encounters {
			for _, side := range e.Against {
				if !yield(bind.Path{{Value: "encounters"}, {Value: strconv.Itoa(i + 1)}, {Value: "against"}, side.Name}, side.Value) {
					return
				}
			}
		}
	}
}
