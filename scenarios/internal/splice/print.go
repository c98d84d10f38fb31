package splice

import (
	"slices"
	"strings"

	"fray/scenarios/internal/tree"
)

// widestLine is the most that a new list or mapping takes on one line, before it is written on several.
const widestLine = 80

// printer writes new values, and moved ones as the text had them.
type printer struct{ written map[*tree.Node]wording }

// wording is how a value was written.
type wording struct {
	lines   []string // without the indent of the first
	comment string   // what followed on its last line
	above   []string // the comments between a key and its block; the first, which may be empty, is on the key's line
	isBlock bool     // it is a list or mapping in no brackets
}

func newPrinter(l *tree.Layout) printer {
	p := printer{map[*tree.Node]wording{}}
	p.noteParts(l, l.Root.Value)
	return p
}

func (p printer) noteParts(l *tree.Layout, whole *tree.Node) {
	c := l.Of(whole)
	if c == nil {
		return
	}
	for _, part := range c.Parts {
		if part.IsAlias {
			continue
		}
		p.noteParts(l, part.Value)
		inner := l.Of(part.Value)
		indent := strings.Repeat(" ", part.ValueStart-l.LineStart(part.ValueStart))
		w := wording{isBlock: inner != nil && !inner.IsFlow}
		for line := range strings.SplitSeq(string(l.Text[part.ValueStart:max(part.ValueStart, part.End)]), "\n") {
			w.lines = append(w.lines, strings.TrimPrefix(line, indent))
		}
		if w.isBlock && part.Key != "" {
			w.above = commentsAbove(string(l.Text[part.KeyEnd:part.ValueStart]))
		}
		if !c.IsFlow {
			w.comment = string(l.Text[part.End:l.LineEnd(part.End)])
		}
		if w.isBlock || len(w.lines) == 1 && (inner == nil || !inner.IsBare) {
			p.written[part.Value] = w
		}
	}
}

// commentsAbove reads what lies between a key and its block.
func commentsAbove(between string) []string {
	lines := strings.Split(between, "\n")
	comments := []string{""}
	if before, comment, isCommented := strings.Cut(lines[0], "#"); isCommented {
		comments[0] = before[len(strings.TrimRight(before, " \t")):] + "#" + comment
	}
	for _, line := range lines[1:] {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "#") {
			comments = append(comments, line)
		}
	}
	return comments
}

func (p printer) isWritten(n *tree.Node) bool { return p.written[n].lines != nil }

// flow writes a value to stand within brackets.
func (printer) flow(n *tree.Node) string {
	list := (&tree.Node{Kind: tree.List, Items: []*tree.Node{n}}).String()
	return list[1 : len(list)-1]
}

func (printer) flowPair(pair tree.Pair) string {
	mapping := (&tree.Node{Kind: tree.Mapping, Pairs: []tree.Pair{pair}}).String()
	return mapping[1 : len(mapping)-1]
}

// line writes a value to follow a key or a dash, and reports whether it reads well there.
func (p printer) line(n *tree.Node) (text string, fits bool) {
	if w := p.written[n]; w.lines != nil {
		return w.lines[0], !w.isBlock
	}
	if len(n.Items)+len(n.Pairs) > 0 {
		text = p.flow(n)
		return text, len(text) <= widestLine && !p.needsLines(n)
	}
	alone, err := n.YAML()
	text = strings.TrimSpace(string(alone))
	if err != nil || strings.Contains(text, "\n") {
		return p.flow(n), true
	}
	return text, true
}

// needsLines reports whether a value has a list of mappings in it, or something that was written on lines of its own.
func (p printer) needsLines(n *tree.Node) bool {
	return p.written[n].isBlock || p.written[n].comment != "" ||
		slices.ContainsFunc(n.Items, func(item *tree.Node) bool { return item.Kind == tree.Mapping || p.needsLines(item) }) ||
		slices.ContainsFunc(n.Pairs, func(pair tree.Pair) bool { return p.needsLines(pair.Value) })
}

// lines writes a value on as many lines as it needs, and reports whether that is a block.
func (p printer) lines(n *tree.Node) (lines []string, isBlock bool) {
	if w := p.written[n]; w.lines != nil {
		lines = slices.Clone(w.lines)
		lines[len(lines)-1] += w.comment
		return lines, w.isBlock
	}
	if line, fits := p.line(n); fits {
		return []string{line}, false
	}
	for _, item := range n.Items {
		lines = append(lines, p.item(item)...)
	}
	for _, pair := range n.Pairs {
		lines = append(lines, p.pair(pair)...)
	}
	return lines, true
}

// item writes a value with its dash.
func (p printer) item(n *tree.Node) []string {
	lines, _ := p.lines(n)
	return append([]string{"- " + lines[0]}, nested(lines[1:])...)
}

func (p printer) pair(pair tree.Pair) []string {
	key, _ := p.line(tree.NewScalar(pair.Key))
	lines := p.afterKey(pair.Value)
	lines[0] = key + lines[0]
	return lines
}

// afterKey writes a value with the colon before it.
func (p printer) afterKey(n *tree.Node) []string {
	lines, isBlock := p.lines(n)
	if !isBlock {
		return []string{": " + lines[0]}
	}
	if above := p.written[n].above; above != nil {
		return append([]string{":" + above[0]}, nested(slices.Concat(above[1:], lines))...)
	}
	return append([]string{":"}, nested(lines)...)
}

func nested(lines []string) (indented []string) {
	for _, line := range lines {
		indented = append(indented, "  "+line)
	}
	return indented
}
