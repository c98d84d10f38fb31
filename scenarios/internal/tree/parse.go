package tree

import (
	"errors"
	"io"
	"strings"

	"go.yaml.in/yaml/v4"

	"fray/sim/rules"
)

const (
	// maxDepth is several times the nesting of the most involved shipped rule.
	maxDepth = 100
	// maxNodes counts values with every alias written out, so that a small file
	// cannot stand for a huge one. A whole game has a few thousand.
	maxNodes = 100_000
	// maxKeys bounds one mapping, whose names are searched one by one.
	maxKeys = 2_000
	// maxMarks bounds the punctuation that can begin a value. It is counted before
	// parsing, since the YAML library takes over a kilobyte for each.
	maxMarks = 100_000
)

// Parse reads the documents of a YAML file, leaving out empty ones.
func Parse(file, text string) ([]*Node, error) {
	return parse(text, placesIn(file), nil)
}

func placesIn(file string) func(line, column int) rules.Pos {
	return func(line, column int) rules.Pos { return rules.Pos{File: file, Line: line, Column: column} }
}

// ParseValue reads a value from the command line. It is YAML if it opens with a
// bracket or a quote, and otherwise stands as typed, so a formula needs no quotes.
func ParseValue(pos rules.Pos, text string) (*Node, error) {
	text = strings.TrimSpace(Plain(text))
	if text == "" || !strings.ContainsAny(text[:1], `[{"'`) {
		return plainScalar(text, pos), nil
	}
	docs, err := parse(text, func(int, int) rules.Pos { return pos }, nil)
	if err != nil {
		return nil, err
	}
	if len(docs) != 1 {
		return nil, Fault(pos, "give one value", "cannot read %s", Quote(text))
	}
	return docs[0], nil
}

// parse fills in the layout, unless that is nil.
func parse(text string, at func(line, column int) rules.Pos, layout *Layout) ([]*Node, error) {
	text = withoutVersion(withoutFence(plainBullets(Plain(text))))
	marks := 0
	for _, mark := range []string{",", ":", "[", "{", "?", "- ", "-\n", "-\t"} {
		marks += strings.Count(text, mark)
	}
	if marks > maxMarks {
		return nil, Fault(at(0, 0), "split it into smaller files", "more than %d commas, colons, dashes and brackets", maxMarks)
	}
	b := builder{at: at, layout: layout, lines: strings.Split(text, "\n"), anchors: map[*yaml.Node]anchored{}}
	loader, err := yaml.NewLoader(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	var docs []*Node
	for {
		var doc yaml.Node
		if err := loader.Load(&doc); errors.Is(err, io.EOF) {
			return docs, nil
		} else if err != nil {
			return nil, b.syntaxFault(err)
		}
		for _, root := range doc.Content {
			n, err := b.node(root, 0)
			if err != nil {
				return nil, err
			}
			if n.Kind != Empty {
				docs = append(docs, n)
			}
		}
	}
}

// builder turns the library's nodes into ours.
type builder struct {
	at      func(line, column int) rules.Pos
	layout  *Layout
	lines   []string
	anchors map[*yaml.Node]anchored
	nodes   int
	deepest int
}

// anchored is a finished node that aliases can repeat.
type anchored struct {
	node         *Node
	size, height int
}

func (b *builder) pos(y *yaml.Node) rules.Pos { return b.at(y.Line, y.Column) }

// count admits size more values that reach down to depth.
func (b *builder) count(y *yaml.Node, size, depth int) error {
	b.nodes += size
	b.deepest = max(b.deepest, depth)
	if depth > maxDepth {
		return Fault(b.pos(y), "move the inner steps into a procedure", "nested more than %d levels deep", maxDepth)
	}
	if b.nodes > maxNodes {
		return Fault(b.pos(y), "split the file, or use fewer aliases", "more than %d values, with aliases written out", maxNodes)
	}
	return nil
}

func (b *builder) node(y *yaml.Node, depth int) (n *Node, err error) {
	if y.Kind == yaml.AliasNode {
		a, finished := b.anchors[y.Alias]
		if !finished {
			return nil, Fault(b.pos(y), "move the alias out of the value that it names", "the alias *%s contains itself", y.Value)
		}
		return a.node, b.count(y, a.size, depth+a.height)
	}
	nodesBefore, deepestBefore := b.nodes, b.deepest
	b.deepest = 0
	if err := b.count(y, 1, depth); err != nil {
		return nil, err
	}
	switch {
	case y.Kind == yaml.ScalarNode:
		n, err = b.scalar(y)
	case y.Style&yaml.TaggedStyle != 0 && y.Tag != "!!map" && y.Tag != "!!seq":
		err = b.tagFault(y)
	case y.Kind == yaml.SequenceNode:
		n, err = b.list(y, depth)
	default:
		n, err = b.mapping(y, depth)
	}
	if y.Anchor != "" {
		b.anchors[y] = anchored{n, b.nodes - nodesBefore, b.deepest - depth}
	}
	b.deepest = max(b.deepest, deepestBefore)
	return n, err
}

func (b *builder) list(y *yaml.Node, depth int) (*Node, error) {
	n := &Node{Kind: List, Pos: b.pos(y)}
	for rest := y.Content; len(rest) > 0; {
		first := rest[0]
		rest = rest[1:]
		if y.Style&yaml.FlowStyle != 0 {
			rest = rejoin(first, rest, 1)
		}
		item, err := b.node(first, depth+1)
		if err != nil {
			return nil, err
		}
		n.Items = append(n.Items, item)
		b.layout.add(n, y, Part{Value: item}, nil, first)
	}
	return n, nil
}

func (b *builder) mapping(y *yaml.Node, depth int) (*Node, error) {
	if len(y.Content) > 2*maxKeys {
		return nil, Fault(b.pos(y), "split them over several files", "more than %d keys in one place", maxKeys)
	}
	n := &Node{Kind: Mapping, Pos: b.pos(y), Pairs: make([]Pair, 0, len(y.Content)/2)}
	flow := y.Style&yaml.FlowStyle != 0
	seen := map[string]rules.Text{}
	var merged []*Node
	for rest := y.Content; len(rest) > 0; {
		k, v := rest[0], rest[1]
		rest = rest[2:]
		if flow {
			rest = rejoin(v, rest, 2)
		}
		key, err := b.node(k, depth+1)
		if err != nil {
			return nil, err
		}
		value, err := b.node(v, depth+1)
		if err != nil {
			return nil, err
		}
		if key.Kind != Scalar {
			return nil, Fault(key.Pos, "write a name before the colon, in quotes if need be", "a key is %s", key.Describe())
		}
		if flow && value.Kind == Empty {
			return nil, strayKeyFault(key, n.Pairs)
		}
		id := identity(key.Value)
		if first, twice := seen[id]; twice {
			return nil, duplicateFault(key.Text(), first)
		}
		seen[id] = key.Text()
		b.layout.add(n, y, Part{Key: key.Value, Value: value}, k, v)
		if key.Value == "<<" && !key.Quoted {
			merged = value.AsList()
		} else {
			n.Pairs = append(n.Pairs, Pair{key.Text(), value})
		}
	}
	for _, m := range merged {
		if m.Kind != Mapping {
			return nil, Fault(m.Pos, "write <<: *NAME, where &NAME marks keys and values", "cannot merge %s", m.Describe())
		}
		for _, p := range m.Pairs {
			if _, overridden := seen[identity(p.Key.Value)]; !overridden {
				seen[identity(p.Key.Value)] = p.Key
				n.Pairs = append(n.Pairs, p)
			}
		}
	}
	return n, nil
}

// identity is equal for duplicate keys. A table's rows -1 and 1 are not duplicates.
func identity(key string) string {
	if strings.HasPrefix(key, "-") {
		return "-" + rules.Key(key)
	}
	return rules.Key(key)
}
