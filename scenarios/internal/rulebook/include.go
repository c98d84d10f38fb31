package rulebook

import (
	"slices"

	"fray/scenarios/internal/bind"
	"fray/scenarios/internal/files"
	"fray/scenarios/internal/tree"
	"fray/sim/rules"
)

// mostIncluded is far more files than a game has chapters.
const mostIncluded = 64

// withIncluded joins a rulebook's document with those that it includes, as if they were one file.
func (r *reading) withIncluded(doc *tree.Node) (*tree.Node, error) {
	include := doc.Get("include")
	if include == nil || doc.Get("extends") != nil && !files.IsYAML(firstText(include)) { // in a patch it may be a setting's name
		return doc, nil
	}
	var refs []rules.Text
	if err := bind.Decode(new(bind.Decoder), &refs, "include", include); err != nil {
		return nil, err
	}
	if len(refs) > mostIncluded {
		return nil, tree.Fault(include.Pos, "join some of them into one", "a rulebook can include at most %d files", mostIncluded)
	}
	whole := doc.Without("include")
	var paths []string
	for _, ref := range refs {
		path := r.files.Path(files.Rulebook, ref)
		if slices.Contains(paths, path) {
			return nil, tree.Fault(ref.Pos, "list it once", "%s is included twice", tree.Quote(ref.Value))
		}
		paths = append(paths, path)
		part, err := readPart(r.files, ref)
		if err != nil {
			return nil, err
		}
		if whole, err = joined(whole, part); err != nil {
			return nil, err
		}
	}
	r.paths = append(r.paths, paths...)
	return whole, nil
}

func firstText(n *tree.Node) string {
	if items := n.AsList(); len(items) > 0 {
		return items[0].Value
	}
	return ""
}

func readPart(r *files.Reader, ref rules.Text) (*tree.Node, error) {
	part, err := r.AnyDocument(files.Rulebook, ref)
	if err != nil {
		return nil, err
	}
	if part.Kind != tree.Mapping {
		return nil, tree.Fault(part.Pos, "write it as a rulebook is written", "an included file must have keys and values, not %s", part.Describe())
	}
	for _, key := range []string{"include", "extends"} {
		if node := part.Get(key); node != nil {
			return nil, tree.Fault(node.Pos, "move that to the file that includes this one", "an included file cannot have %s", key)
		}
	}
	return part, nil
}

// joined has the keys of two mappings. Under a key of both, mappings are joined in turn, and a few lists end to end.
func joined(first, second *tree.Node) (*tree.Node, error) {
	both := *first
	both.Pairs = slices.Clone(first.Pairs)
	places := map[string]int{}
	for i, p := range first.Pairs {
		places[rules.Key(p.Key.Value)] = i
	}
	for _, p := range second.Pairs {
		i, isShared := places[rules.Key(p.Key.Value)]
		if !isShared {
			both.Pairs = append(both.Pairs, p)
			continue
		}
		switch earlier := both.Pairs[i]; {
		case earlier.Value.Kind == tree.Mapping && p.Value.Kind == tree.Mapping:
			value, err := joined(earlier.Value, p.Value)
			if err != nil {
				return nil, err
			}
			both.Pairs[i].Value = value
		case earlier.Value.Kind == tree.List && p.Value.Kind == tree.List && slices.Contains(joinedLists, rules.Key(p.Key.Value)):
			list := *earlier.Value
			list.Items = slices.Concat(list.Items, p.Value.Items)
			both.Pairs[i].Value = &list
		default:
			return nil, tree.Fault(p.Key.Pos, "keep one of the two, or use extends to change it", "%s is given already, at %s", tree.Quote(p.Key.Value), earlier.Key.Pos)
		}
	}
	return &both, nil
}

// joinedLists are those that several files can add to. Two lists of steps under one name are a mistake.
var joinedLists = []string{"features", "requires", "tags"}
