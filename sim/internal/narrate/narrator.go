package narrate

import (
	"fmt"
	"strings"

	"fray/sim/internal/fight"
	"fray/sim/internal/ir"
	"fray/sim/rules"
)

// maxEvents bounds a story, which no one could read at that length anyway.
const maxEvents = 500_000

// Narrator tells the story of its Fight.
type Narrator struct {
	Fight *fight.Fight
	// Outcome is how the latest encounter ended; it is ir.Undecided until it has.
	Outcome ir.Outcome

	program *ir.Program
	story   Story
	arithmetic
	indent      int
	headings    []*Event // told only once something happens below them
	unjudged    []*Event // rolls that wait to hit or miss, the latest last
	namesRoller bool     // the next roll is by another, and has no heading
	lastDamage  *Event   // a roll of damage that has not landed
	endings     map[*fight.Combatant]string
	watched     map[*fight.Combatant][]watchedCondition
	field       field
}

// tell adds an event, after any roll that nothing has told yet.
func (n *Narrator) tell(e Event, text string) *Event {
	n.tellUnclaimedDice()
	if len(n.story.Events)+len(n.headings) >= maxEvents {
		panic(&rules.Error{Problem: fmt.Sprintf("this fight has more than %d events", maxEvents), Fix: "replay a shorter one, or lower max_rounds"})
	}
	told := n.stamped(e, text)
	n.story.Events = append(append(n.story.Events, n.headings...), told)
	n.headings = nil
	n.noteStates()
	return told
}

func (n *Narrator) stamped(e Event, text string) *Event {
	e.Encounter, e.Round, e.Depth, e.Text = n.encounterNumber(), int(n.Fight.Round()), n.indent, text
	return &e
}

// encounterNumber counts from 1 in a day, and is otherwise 0.
func (n *Narrator) encounterNumber() int {
	if !n.program.Day {
		return 0
	}
	return n.Fight.Encounter() + 1
}

// headline tells an event at a depth, and indents what follows below it.
func (n *Narrator) headline(depth int, e Event, text string) {
	n.tellUnclaimedDice()
	n.indent = depth
	n.tell(e, text)
	n.indent++
}

func (n *Narrator) latest() *Event { return n.story.Events[len(n.story.Events)-1] }

// beginSection indents what follows below a heading, which is left out if nothing does.
func (n *Narrator) beginSection(heading Event, text string) {
	n.tellUnclaimedDice()
	n.headings = append(n.headings, n.stamped(heading, text))
	n.indent++
}

// SectionEnds implements fight.Observer.
func (n *Narrator) SectionEnds() {
	n.tellUnclaimedDice()
	n.indent--
	n.headings = n.headings[:max(0, len(n.headings)-1)]
}

// BetweenTurns implements fight.Observer.
func (n *Narrator) BetweenTurns() {
	n.tellUnclaimedDice()
	n.indent = 1
}

func (n *Narrator) sideName(side int) string { return n.program.SideName(side, n.Fight.Encounter()) }

func (n *Narrator) lifeText(c *fight.Combatant) string {
	var parts []string
	for i, r := range n.program.Life {
		isUnusedExtra := c.Cell(r.Cell) == 0 && c.Build().MaxLife[i].IsConst(0) && i < len(n.program.Life)-1
		if !isUnusedExtra {
			parts = append(parts, fmt.Sprint(c.Cell(r.Cell), " ", spaced(r.Label)))
		}
	}
	return strings.Join(parts, ", ")
}

func spaced(name string) string { return strings.ReplaceAll(name, "_", " ") }

// watchedCondition is a condition that holds while a formula does. Nothing in a
// fight marks its beginning or end, so the narrator looks after each change.
type watchedCondition struct {
	name  string
	read  func() int64
	holds bool
}

func (n *Narrator) watchConditions(c *fight.Combatant) {
	n.watched[c] = nil
	for _, while := range c.Build().WhileConditions {
		n.watched[c] = append(n.watched[c], watchedCondition{name: while.Name, read: n.Fight.Reader(c, while.Holds)})
	}
	n.tellChangedConditions(c)
}

// tellConditionsOfOthers follows a move or a fall, which conditions of those who still stand may read.
func (n *Narrator) tellConditionsOfOthers(fallen *fight.Combatant) {
	for _, c := range n.Fight.Field() {
		if c != fallen && c.Is(ir.Standing) {
			n.tellChangedConditions(c)
		}
	}
}

func (n *Narrator) tellChangedConditions(c *fight.Combatant) {
	if !c.Present() {
		return
	}
	for i := range n.watched[c] {
		w := &n.watched[c][i]
		before := w.holds
		w.holds = w.read() != 0
		if w.holds && !before {
			n.tell(Event{Kind: KindApply, Target: c.Name(), Name: w.name}, c.Name()+" gains "+spaced(w.name))
		} else if before && !w.holds {
			n.tell(Event{Kind: KindRemove, Target: c.Name(), Name: w.name}, c.Name()+" loses "+spaced(w.name))
		}
	}
}
