// Package rewrite writes a change by PATH into the files of a scenario.
//
// A path follows the scenario as it is loaded, with every like and from filled in,
// and the file may say far less, or say it in another form. So there can be several
// ways to write a change, from the one that touches least. Each is spliced into the
// text and loaded, and the first that gives the fight which the change gives is taken.
package rewrite

import (
	"maps"
	"slices"

	"fray/scenarios/internal/bind"
	"fray/scenarios/internal/edit"
	"fray/scenarios/internal/files"
	"fray/scenarios/internal/load"
	"fray/scenarios/internal/splice"
	"fray/scenarios/internal/tree"
	"fray/sim/rules"
)

// Texts maps the path of each file that has changed to its new text.
type Texts map[string]string

// rewriter writes one change into one scenario.
type rewriter struct {
	loader *load.Loader
	path   string // of the scenario
	change bind.Edit
	before *edit.Variant
}

// draft is some files with the documents that are wanted of them, by path.
type draft map[string]*document

type document struct {
	text   string
	layout *tree.Layout
	wanted *tree.Node
}

// Write returns the texts that have a change made. The scenario at path is doc, which the loader has read.
func Write(loader *load.Loader, path string, doc *tree.Node, change bind.Edit) (Texts, error) {
	r := rewriter{loader: loader, path: path, change: change}
	var err error
	if r.before, err = loader.Load(doc, nil); err != nil {
		return nil, err
	}
	if isHouseRule(change.Path) {
		return r.first(nil, r.houseRule)
	}
	subjects, rest, err := r.before.Subjects(change.Path)
	if err != nil {
		return nil, err
	}
	if len(subjects) > 0 && len(rest) == 1 && rest.Is(0, "name") {
		return r.first(nil, func(d draft) error { return r.rename(d, subjects) })
	}
	if len(subjects) > 0 && len(rest) == 1 && change.Value.Kind == tree.Null && at(r.before.Reader.Written(subjects[0]), rest) != nil {
		return r.first(nil, func(d draft) error {
			return r.changeEntries(d, subjects, func(entry *tree.Node, _ int) *tree.Node { return with(entry, rest, nil) })
		})
	}
	after, err := loader.Load(doc, []bind.Edit{change})
	if err != nil {
		return nil, err
	}
	if len(subjects) == 0 {
		return r.first(after, r.fightKey)
	}
	return r.first(after, r.waysForCombatants(subjects, rest, after)...)
}

// first returns the texts of the first way that loads, and gives the fight that is wanted if that is not nil.
func (r rewriter) first(wanted *edit.Variant, ways ...func(draft) error) (Texts, error) {
	for _, way := range ways {
		d := draft{}
		if err := way(d); err != nil {
			return nil, err
		}
		texts, err := d.texts()
		if err != nil {
			continue
		}
		written, err := r.load(texts)
		if wanted == nil {
			return texts, err
		}
		if err == nil && maps.Equal(valuesOf(written), valuesOf(wanted)) {
			return texts, nil
		}
	}
	return nil, tree.Fault(rules.Pos{File: r.path}, "make the change in the file's text", "fray cannot write this change without upsetting the rest of the file")
}

func (r rewriter) load(texts Texts) (*edit.Variant, error) {
	loader := &load.Loader{Files: r.loader.Files.With(texts)}
	doc, err := loader.Files.Document(files.Scenario, rules.Text{Value: r.path})
	if err != nil {
		return nil, err
	}
	return loader.Load(doc, nil)
}

// valuesOf has all that bears on a fight but its rules, by path.
func valuesOf(v *edit.Variant) map[string]string {
	fight := *v.Scenario
	fight.Rules = new(rules.Rulebook)
	values := map[string]string{}
	for _, value := range edit.Flatten(&fight) {
		values[rules.Key(value.Path)] = value.Text
	}
	return values
}

// open returns a file of the draft, which it reads if need be.
func (r rewriter) open(d draft, path string) (*document, error) {
	if d[path] != nil {
		return d[path], nil
	}
	text, err := r.loader.Files.Text(path, rules.Pos{}, files.MaxYAMLSize)
	if err != nil {
		return nil, err
	}
	layout, err := tree.ParseLayout(path, text)
	if err != nil {
		return nil, err
	}
	d[path] = &document{text, layout, layout.Root.Value}
	return d[path], nil
}

func (d draft) texts() (Texts, error) {
	texts := Texts{}
	for path, doc := range d {
		text, err := splice.Text(doc.text, doc.layout, doc.wanted)
		if err != nil {
			return nil, err
		}
		if text != doc.text {
			texts[path] = text
		}
	}
	return texts, nil
}

// fightKey writes a change whose path leads through no combatant.
func (r rewriter) fightKey(d draft) error {
	doc, err := r.open(d, r.path)
	if err != nil {
		return err
	}
	path := r.change.Path
	if r.before.BeginsDay(r.change) {
		enemies := doc.wanted.Get("sides").Pairs[1]
		doc.wanted = with(doc.wanted, bind.Path{{Value: "sides"}, enemies.Key}, nil)
		doc.wanted = with(doc.wanted, path[:1], listOf(with(nil, bind.Path{{Value: "against"}, enemies.Key}, enemies.Value)))
	}
	found, _ := bind.Find(r.before.Scenario, path[:len(path)-1]) // the change has been made once, so its path holds
	switch found.(type) {
	case *[]rules.Combatant, *[]rules.Encounter:
		doc.wanted = r.inList(doc.wanted)
	default:
		doc.wanted = withSetting(doc.wanted, path, orRemoved(r.change.Value))
	}
	return nil
}

// inList adds to the list that the change's path ends in, or changes an item of it. A side
// may be written with fewer entries than it has combatants, and one item without a list.
func (r rewriter) inList(doc *tree.Node) *tree.Node {
	path := r.change.Path
	whole := path[:len(path)-1]
	var items []*tree.Node
	if written := at(doc, whole); written != nil {
		items = slices.Clone(written.AsList())
	}
	position, _ := tree.Int(path.Last().Value)
	if position > len(items) {
		return with(doc, whole, listOf(append(items, r.change.Value)...))
	}
	return with(with(doc, whole, listOf(items...)), path, orRemoved(r.change.Value))
}
