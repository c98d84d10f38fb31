package tree

import (
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"
)

// Layout says where in a text each list and mapping is written, for one who would change only a part of it.
type Layout struct {
	// Text is the file's, made [Plain]. Every place is an index into it.
	Text []rune
	// Root is where the document is written.
	Root Part

	offsets     []int // for each rune of Text and for its end, the byte of the file that it came from
	lineStarts  []int
	collections map[*Node]*Collection
	ends        map[*yaml.Node]int // where the last part of a collection ends
}

// Collection is a list or a mapping with at least one part.
type Collection struct {
	// IsFlow says that it stands in brackets, and IsBare that it is a lone pair within those of a list.
	IsFlow, IsBare bool
	// Parts are its items or pairs as they are written, so without those that it takes by <<.
	Parts []Part
}

// Part is an item of a list or a pair of a mapping.
type Part struct {
	Key   string
	Value *Node
	// Start is that of the key, and for an item that of the value. KeyEnd is just past the key.
	Start, KeyEnd int
	// The value lies from ValueStart, which is past any anchor or tag, to End.
	ValueStart, End int
	IsAlias         bool
}

// ParseLayout reads a file that holds one document, with its layout.
func ParseLayout(file, text string) (*Layout, error) {
	l := &Layout{lineStarts: []int{0}, collections: map[*Node]*Collection{}, ends: map[*yaml.Node]int{}}
	for offset, typed := range text {
		for _, r := range Plain(string(typed)) {
			l.Text = append(l.Text, r)
			l.offsets = append(l.offsets, offset)
			if r == '\n' {
				l.lineStarts = append(l.lineStarts, len(l.Text))
			}
		}
	}
	l.offsets = append(l.offsets, len(text))
	docs, err := parse(text, placesIn(file), l)
	if err != nil {
		return nil, err
	}
	if len(docs) != 1 || l.collections[docs[0]] == nil {
		return nil, Fault(placesIn(file)(1, 0), "edit its text", "the file is not one document with entries")
	}
	parts := l.collections[docs[0]].Parts
	l.Root = Part{Value: docs[0], Start: parts[0].Start, ValueStart: parts[0].Start, End: parts[len(parts)-1].End}
	return l, nil
}

// Of is how a node is written. It is nil unless that is a list or mapping of this text, with something in it.
func (l *Layout) Of(n *Node) *Collection { return l.collections[n] }

// Offset is the byte of the file at which a place lies.
func (l *Layout) Offset(place int) int { return l.offsets[place] }

// add notes a part of a collection. The key is nil for an item. A nil Layout notes nothing.
func (l *Layout) add(whole *Node, written *yaml.Node, part Part, key, value *yaml.Node) {
	if l == nil {
		return
	}
	if l.collections[whole] == nil {
		l.collections[whole] = &Collection{IsFlow: isFlow(written), IsBare: l.isBare(written)}
	}
	part.Start, part.ValueStart, part.End = l.start(value), l.pastProperties(value), l.end(value)
	part.IsAlias = value.Kind == yaml.AliasNode
	if key != nil {
		part.Start, part.KeyEnd = l.start(key), l.end(key)
	}
	l.collections[whole].Parts = append(l.collections[whole].Parts, part)
	l.ends[written] = part.End
}

func isFlow(y *yaml.Node) bool { return y.Style&yaml.FlowStyle != 0 }

func (l *Layout) isBare(y *yaml.Node) bool {
	return isFlow(y) && y.Kind == yaml.MappingNode && l.at(l.pastProperties(y)) != '{'
}

// at is the rune at a place, or 0 past the end.
func (l *Layout) at(place int) rune {
	if place >= len(l.Text) {
		return 0
	}
	return l.Text[place]
}

// skip moves on from a place for as long as its rune fits.
func (l *Layout) skip(place int, fits func(rune) bool) int {
	for place < len(l.Text) && fits(l.Text[place]) {
		place++
	}
	return place
}

// LineEnd is the place of the next line break, or the end of the text.
func (l *Layout) LineEnd(place int) int { return l.skip(place, func(r rune) bool { return r != '\n' }) }

// LineStart is the first place of the line that a place is on.
func (l *Layout) LineStart(place int) int {
	for place > 0 && l.Text[place-1] != '\n' {
		place--
	}
	return place
}

func (l *Layout) start(y *yaml.Node) int {
	if y.Line > len(l.lineStarts) {
		return len(l.Text)
	}
	return min(l.lineStarts[y.Line-1]+y.Column-1, len(l.Text))
}

// pastProperties is where a node starts, without its anchor and its tag. The ! of a formula is no tag.
func (l *Layout) pastProperties(y *yaml.Node) int {
	place := l.start(y)
	for l.at(place) == '&' || l.at(place) == '!' && l.at(place+1) == '!' {
		place = l.pastComments(l.skip(place, func(r rune) bool { return !unicode.IsSpace(r) }))
	}
	return place
}

// pastComments skips space, comments and commas.
func (l *Layout) pastComments(place int) int {
	for {
		place = l.skip(place, func(r rune) bool { return unicode.IsSpace(r) || r == ',' })
		if l.at(place) != '#' {
			return place
		}
		place = l.LineEnd(place)
	}
}

// end is the place just past a node, which the YAML library does not give.
func (l *Layout) end(y *yaml.Node) int {
	start := l.pastProperties(y)
	lastPart, hasParts := l.ends[y]
	switch {
	case y.Kind == yaml.AliasNode:
		return l.pastWords(start+1, y.Value)
	case y.Kind == yaml.ScalarNode:
		return l.scalarEnd(y, start)
	case !isFlow(y) || l.isBare(y):
		return lastPart
	case hasParts:
		return min(l.pastComments(lastPart)+1, len(l.Text))
	}
	return min(l.pastComments(start+1)+1, len(l.Text))
}

func (l *Layout) scalarEnd(y *yaml.Node, start int) int {
	switch {
	case y.Style&quotedStyles != 0:
		return l.pastQuote(start)
	case y.Style&blockStyles != 0:
		return l.pastWords(l.LineEnd(start), y.Value)
	case l.at(start) == '!':
		return l.pastWords(start, y.Tag+y.Value)
	}
	return l.pastWords(start, y.Value)
}

// pastWords moves past a text that may be written with other spaces and line breaks.
func (l *Layout) pastWords(place int, text string) int {
	for range []rune(strings.Join(strings.Fields(text), "")) {
		place = min(l.skip(place, unicode.IsSpace)+1, len(l.Text))
	}
	return place
}

func (l *Layout) pastQuote(start int) int {
	quote := l.at(start)
	for place := start + 1; place < len(l.Text); place++ {
		switch r := l.Text[place]; {
		case quote == '"' && r == '\\', quote == '\'' && r == quote && l.at(place+1) == quote:
			place++
		case r == quote:
			return place + 1
		}
	}
	return len(l.Text)
}
