package form

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"go.yaml.in/yaml/v4"

	"fray/cmd/fray/internal/workbench/work"
	"fray/scenarios"
	"fray/sim/rules"
)

// mostPasted is more kinds of creature than one side has. A whole bestiary belongs in a file.
const mostPasted = 12

// Pasted is what some stat blocks come to.
type Pasted struct {
	Creatures []PastedCreature
	Notes     []string
}

// PastedCreature is one of them. Unless it has a Fault, Edit makes it join.
type PastedCreature struct {
	scenarios.ImportedCreature
	Fault *work.Fault
	Entry string // as fray read it
	Edit  Edit
}

// Paste reads stat blocks as the rulebook says, for the side at a PATH.
func Paste(w work.Work, side, text string) (Pasted, error) {
	file := path.Join(path.Dir(w.File), "the pasted text")
	w = w.With(map[string]work.Draft{file: {Text: text}})
	imported, err := w.Files().Import(file, w.Rulebook())
	if err != nil {
		return Pasted{}, err
	}
	if len(imported.Creatures) > mostPasted {
		return Pasted{}, &rules.Error{Problem: fmt.Sprintf("that is more than %d creatures", mostPasted), Fix: "paste a few at a time, or make a bestiary with fray import"}
	}
	var bestiary struct{ Creatures map[string]yaml.Node }
	if err := yaml.Load(imported.YAML, &bestiary); err != nil {
		return Pasted{}, err
	}
	var pasted Pasted
	for _, note := range imported.Notes {
		pasted.Notes = append(pasted.Notes, work.Capitalized(note))
	}
	for _, c := range imported.Creatures {
		creature := PastedCreature{ImportedCreature: c, Fault: work.FaultOf(c.Fault)}
		if entry, isRead := bestiary.Creatures[c.Name.Value]; isRead && c.Fault == nil {
			whole, err := yaml.Dump(&entry, yaml.WithLineWidth(-1))
			oneLine, lineErr := yaml.Dump(inBraces(&entry), yaml.WithLineWidth(-1))
			if err := cmp.Or(err, lineErr); err != nil {
				return Pasted{}, err
			}
			entries := strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(string(oneLine)), "{"), "}")
			creature.Entry, creature.Edit = string(whole), Edit{Kind: JoinPasted, Path: side, Key: c.Name.Value, Value: entries}
		}
		pasted.Creatures = append(pasted.Creatures, creature)
	}
	return pasted, nil
}

// inBraces makes a node fit to be written on one line.
func inBraces(n *yaml.Node) *yaml.Node {
	n.HeadComment, n.LineComment, n.FootComment = "", "", ""
	if n.Kind != yaml.ScalarNode {
		n.Style = yaml.FlowStyle
	}
	for _, part := range n.Content {
		inBraces(part)
	}
	return n
}
