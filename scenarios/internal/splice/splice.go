// Package splice changes a YAML text as little as will make it say something else.
//
// It finds the first place where the text's document differs from the one that is
// wanted, replaces that stretch of text, and reads the text again, until the two are
// the same. So comments, order, quotes and spacing stay wherever the values do. And
// since every step is read back, a layout that it misjudges gives an error and never
// another meaning. A change to an anchored value shows up in its aliases, which are then written out.
package splice

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"fray/scenarios/internal/tree"
	"fray/sim/rules"
)

// mostSteps is enough to replace every value of the longest list of tactics.
const mostSteps = 500

// ErrLayout says that the text is written in a way that a change cannot keep.
var ErrLayout = errors.New("the layout cannot be kept")

// Text returns text, whose layout is given, changed to say what is wanted. A part of
// wanted that is one of the layout's own nodes keeps its wording if it has moved.
func Text(text string, layout *tree.Layout, wanted *tree.Node) (string, error) {
	s := splicer{printer: newPrinter(layout), Layout: layout}
	for range mostSteps {
		if equal(s.Root.Value, wanted) {
			return text, nil
		}
		step, ok := s.inside(s.Root.Value, wanted)
		if !ok {
			break
		}
		text = text[:s.Offset(step.from)] + step.text + text[s.Offset(step.to):]
		var err error
		if s.Layout, err = tree.ParseLayout("", text); err != nil {
			break
		}
	}
	return "", ErrLayout
}

// equal reports whether two nodes say the same, in whatever order their keys come.
func equal(a, b *tree.Node) bool {
	differs := func(p tree.Pair) bool {
		other := b.Get(rules.Key(p.Key.Value))
		return other == nil || !equal(p.Value, other)
	}
	return a.Kind == b.Kind && a.Value == b.Value && slices.EqualFunc(a.Items, b.Items, equal) &&
		len(a.Pairs) == len(b.Pairs) && !slices.ContainsFunc(a.Pairs, differs)
}

// step puts text in the place of a stretch of a layout's.
type step struct {
	from, to int
	text     string
}

type splicer struct {
	*tree.Layout // of the text so far
	printer      printer
}

// inside is the first step within a collection, towards one of its kind that is not empty.
func (s splicer) inside(have, want *tree.Node) (step, bool) {
	if have.Kind == tree.List {
		return s.inList(s.Of(have), have.Items, want.Items)
	}
	return s.inMapping(s.Of(have), have, want)
}

func (s splicer) inMapping(c *tree.Collection, have, want *tree.Node) (step, bool) {
	next := len(c.Parts) // where a new pair goes: after the one that it follows
	for _, p := range want.Pairs {
		key := rules.Key(p.Key.Value)
		written := slices.IndexFunc(c.Parts, func(part tree.Part) bool { return rules.Key(part.Key) == key })
		switch had := have.Get(key); {
		case had != nil && equal(had, p.Value):
		case written >= 0:
			return s.change(c, c.Parts[written], p.Value)
		case c.IsFlow:
			return s.insertInFlow(c, next, s.printer.flowPair(p)), true
		default:
			return s.insertLines(c, next, s.printer.pair(p)), true
		}
		if written >= 0 {
			next = written + 1
		}
	}
	surplus := slices.IndexFunc(c.Parts, func(part tree.Part) bool {
		key := rules.Key(part.Key)
		return have.Get(key) != nil && want.Get(key) == nil
	})
	if surplus < 0 {
		return step{}, false
	}
	return s.remove(c, surplus), true
}

func (s splicer) inList(c *tree.Collection, have, want []*tree.Node) (step, bool) {
	first := 0
	for first < min(len(have), len(want)) && equal(have[first], want[first]) {
		first++
	}
	switch {
	case len(have) > len(want):
		return s.remove(c, first), true
	case len(have) < len(want) && c.IsFlow:
		return s.insertInFlow(c, first, s.printer.flow(want[first])), true
	case len(have) < len(want):
		return s.insertLines(c, first, s.printer.item(want[first])), true
	case s.printer.isWritten(want[first]) && !c.IsFlow: // it has moved, and brings its comment
		start := s.head(c.Parts[first])
		return step{start, s.LineEnd(c.Parts[first].End), s.indented(s.printer.item(want[first]), start)}, true
	}
	return s.change(c, c.Parts[first], want[first])
}

// change is the first step towards a new value for a part.
func (s splicer) change(c *tree.Collection, part tree.Part, want *tree.Node) (step, bool) {
	inner := s.Of(part.Value)
	if part.IsAlias {
		inner = nil
	}
	if inner != nil && !inner.IsBare && part.Value.Kind == want.Kind && len(want.Items)+len(want.Pairs) > 0 {
		return s.inside(part.Value, want)
	}
	if c.IsFlow {
		return step{part.ValueStart, part.End, s.printer.flow(want)}, true
	}
	line, fits := s.printer.line(want)
	isOnLinesBelow := part.Key != "" && s.LineStart(part.ValueStart) > part.Start
	start := s.head(part)
	switch {
	case fits && !isOnLinesBelow && part.Value.Kind != tree.Empty:
		return step{part.ValueStart, part.End, line}, true
	case part.Key == "":
		return step{start, part.End, s.indented(s.printer.item(want), start)}, true
	}
	return step{part.KeyEnd, max(part.End, part.KeyEnd+1), s.indented(s.printer.afterKey(want), start)}, true
}

// head is where a part that is in no brackets begins: at its key, or at its dash.
func (s splicer) head(part tree.Part) int {
	if part.Key != "" {
		return part.Start
	}
	dash := part.Start - 1
	for dash > 0 && unicode.IsSpace(s.Text[dash]) {
		dash--
	}
	return max(dash, 0)
}

func (s splicer) indent(place int) string { return strings.Repeat(" ", place-s.LineStart(place)) }

// indented joins lines, of which the first will stand at a place.
func (s splicer) indented(lines []string, place int) string {
	return strings.Join(lines, "\n"+s.indent(place))
}

func (s splicer) insertInFlow(c *tree.Collection, index int, text string) step {
	if index == 0 {
		return step{c.Parts[0].Start, c.Parts[0].Start, text + ", "}
	}
	end := c.Parts[index-1].End
	return step{end, end, ", " + text}
}

func (s splicer) insertLines(c *tree.Collection, index int, lines []string) step {
	first := s.head(c.Parts[0])
	if index == 0 {
		return step{first, first, s.indented(append(lines, ""), first)}
	}
	end := s.LineEnd(c.Parts[index-1].End)
	return step{end, end, s.indented(append([]string{""}, lines...), first)}
}

// remove takes out a part, with the comment on its last line but not those above it.
func (s splicer) remove(c *tree.Collection, index int) step {
	part := c.Parts[index]
	hasNext := index+1 < len(c.Parts)
	if c.IsFlow {
		return s.removeFromFlow(c, index)
	}
	start := s.head(part)
	line := s.LineStart(start)
	if hasNext && strings.TrimSpace(string(s.Text[line:start])) != "" { // it shares its line with a dash
		next := s.LineEnd(part.End)
		for unicode.IsSpace(s.Text[next]) {
			next++
		}
		return step{start, next, ""}
	}
	return step{line, min(s.LineEnd(part.End)+1, len(s.Text)), ""}
}

func (s splicer) removeFromFlow(c *tree.Collection, index int) step {
	part := c.Parts[index]
	if index > 0 && s.LineStart(part.Start) < c.Parts[index-1].End {
		return step{c.Parts[index-1].End, part.End, ""}
	}
	after := string(s.Text[part.End:s.LineEnd(part.End)])
	rest := strings.TrimLeft(strings.TrimPrefix(strings.TrimLeft(after, " "), ","), " ")
	return step{part.Start, part.End + len(after) - len(rest), ""}
}
