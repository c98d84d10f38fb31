package scenarios

import (
	"strings"

	"fray/scenarios/internal/words"
	"fray/sim"
	"fray/sim/rules"
)

// Words names the parts of a scenario for people, from the designer's labels, or else the rulebook's labels
// and the combatants' names, or else the key with its signs tidied. What it gives is plain text, to be escaped.
// The zero Words knows no scenario, and so only tidies.
type Words struct {
	scenario *rules.Scenario
	formulas map[string][]sim.Term
}

// WordsOf returns the words for the scenario of a result.
func WordsOf(outline sim.Outline) Words { return Words{outline.Scenario, outline.Formulas} }

func (w Words) namer() words.Namer {
	n := words.New(w.scenario)
	n.Formulas = w.formulas
	return n
}

// Given says which fights the scenario counts, to follow "in which": "Cizix fell". It is empty if it counts all.
func (w Words) Given() string { return w.namer().Given() }

// Title is the designer's own title for the report and its first plot. It is empty if there is none.
func (w Words) Title() string { return w.namer().Title() }

// Who names a combatant or a side in a sentence: "Ariana", "the orc", "the party".
func (w Words) Who(name string) string { return w.namer().Who(name) }

// Creature names a creature of the rulebook or of a bestiary in a sentence: "the young green dragon".
func (w Words) Creature(name string) string { return w.namer().Creature(name) }

// Whose is the possessive of a name that [Words.Who] or [Words.Creature] gave: "the orc's", "the orcs'".
func (Words) Whose(who string) string { return words.Possessive(who) }

// Term names anything of the rulebook's, such as a stat, an action or a creature: "AC", "open the vein".
func (w Words) Term(name string) string { return w.namer().Term(name) }

// Metric names a metric in a sentence: "the party's win rate".
func (w Words) Metric(m sim.Metric) string { return w.namer().Metric(m) }

// MetricTitle names a metric at the start of a title or an axis: "Win rate", "Baxter's hit rate".
func (w Words) MetricTitle(m sim.Metric) string { return w.namer().MetricTitle(m) }

// MetricNoun is [Words.MetricTitle] for the middle of a title: "win rate".
func (w Words) MetricNoun(m sim.Metric) string { return w.namer().MetricNoun(m) }

// Axis names what a PATH leads to: "level", "Baxter's armor", "number of goblins".
func (w Words) Axis(path string) string { return w.namer().Axis(path) }

// Value names a value where its axis is named beside it: "2", "heavy", "Magic-User".
func (w Words) Value(c Change) string { return w.namer().Value(typed(c)[0]) }

// Label names some changes in a legend or a row: "heavy armor", "Magic-User, level 2".
func (w Words) Label(set ...Change) string { return w.namer().Label(typed(set...)) }

// Phrase names some changes in a sentence: "the Magic-User at level 2", "heavy armor for Baxter".
func (w Words) Phrase(set ...Change) string { return w.namer().Phrase(typed(set...)) }

// Account is [Words.Phrase] for changes that need not be told from others of their kind. It does not
// spell out a whole list of tactics, combatant or encounter: "7 goblins and other tactics for Cizix".
func (w Words) Account(set ...Change) string {
	var plain []Change
	var phrases []string
	for _, change := range set {
		if phrase := w.whole(change); phrase != "" {
			phrases = append(phrases, phrase)
		} else {
			plain = append(plain, change)
		}
	}
	if len(plain) > 0 {
		phrases = append([]string{w.Phrase(plain...)}, phrases...)
	}
	return strings.Join(phrases, " and ")
}

// whole names a change that gives a whole part of a scenario. It is empty for any other.
func (w Words) whole(change Change) string {
	e, err := change.edit()
	if err != nil {
		return ""
	}
	name := e.Value.Get("name")
	switch {
	case len(e.Path) == 2 && e.Path.Is(1, "tactics") && len(e.Value.Items) > 1:
		return "other tactics for " + w.Who(change.Subject())
	case len(e.Path) == 2 && e.Path.Is(0, "encounters") && e.Value.Get("against") != nil:
		return "a new encounter " + e.Path[1].Value
	case name != nil && (len(e.Path) == 3 && e.Path.Is(0, "sides") || len(e.Path) == 5 && e.Path.Is(2, "against")):
		return name.Value + " added"
	}
	return ""
}

// Values names several values of one axis in a sentence: "levels 1 to 4", "the thief and the fighter".
func (w Words) Values(values ...Change) string { return w.namer().Values(typed(values...)) }

func typed(changes ...Change) []words.Change {
	all := make([]words.Change, len(changes))
	for i, c := range changes {
		all[i] = words.Change{Path: c.Path, Value: c.Value}
	}
	return all
}
