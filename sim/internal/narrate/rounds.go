package narrate

import (
	"fmt"
	"slices"
	"strings"

	"fray/sim/internal/fight"
	"fray/sim/internal/ir"
)

// EncounterBegins implements fight.Observer.
func (n *Narrator) EncounterBegins() {
	n.Outcome = ir.Undecided
	clear(n.endings)
	clear(n.field.latest)
	n.BetweenTurns()
	if n.program.Day {
		name := n.program.Encounters[n.Fight.Encounter()].Name
		n.headline(0, Event{Kind: KindEncounter, Name: name}, fmt.Sprintf("Encounter %d: %s", n.encounterNumber(), name))
	}
}

// FightBegins implements fight.Observer.
func (n *Narrator) FightBegins() {
	n.BetweenTurns()
	for _, c := range n.Fight.Field() {
		n.tell(Event{Kind: KindStart, Actor: c.Name(), Amount: int(n.Fight.LifeLeft(c))},
			fmt.Sprintf("%s starts at %d ft with %s", c.Name(), c.Cell(ir.Position), n.lifeText(c)))
		n.watchConditions(c)
		n.noteStart(c)
	}
}

// CountRolled implements fight.Observer.
func (n *Narrator) CountRolled(first *fight.Combatant) {
	r, name := n.claim(), first.Build().Name
	n.tell(Event{Kind: KindRoll, Actor: name, Name: "count", Amount: int(r.value), Dice: r.dice()}, name+"'s count: "+r.equation())
}

// SurpriseSettled implements fight.Observer.
func (n *Narrator) SurpriseSettled(first *fight.Combatant, isSurprised bool) {
	e := Event{Kind: KindNote, Actor: n.sideName(first.Build().Side), Name: "surprise"}
	text := "Not surprised: " + e.Actor
	if isSurprised {
		text, e.Amount = "Surprised: "+e.Actor, 1
	}
	if r := n.claim(); r != nil && len(r.dice()) > 0 {
		e.Dice = r.dice()
		text += " (" + strings.Join(r.pools(), ", ") + ")"
	}
	if isSurprised && first.Build().Side == 1 && n.Fight.Field()[0].IsSurprised() {
		text += ", so neither side loses a round"
	}
	if isSurprised || e.Dice != nil {
		n.tell(e, text)
	}
}

// TiedTurnsBegin implements fight.Observer.
func (n *Narrator) TiedTurnsBegin() {
	var names []string
	for _, c := range n.Fight.Field() {
		if c.IsTied() {
			names = append(names, c.Name())
		}
	}
	n.BetweenTurns()
	n.tell(Event{Kind: KindNote, Name: "simultaneous"}, "At the same time: "+strings.Join(names, ", "))
}

// Shuffled implements fight.Observer.
func (n *Narrator) Shuffled(deck *ir.Deck) {
	n.BetweenTurns()
	n.tell(Event{Kind: KindNote, Name: deck.Name}, "Shuffled: "+spaced(deck.Name))
}

// RoundBegins implements fight.Observer.
func (n *Narrator) RoundBegins() {
	n.headline(0, Event{Kind: KindRound}, fmt.Sprint("Round ", n.Fight.Round()))
}

// InitiativeRolled implements fight.Observer.
func (n *Narrator) InitiativeRolled(c *fight.Combatant, forItsSide bool) {
	r, who := n.claim(), c.Name()
	if forItsSide {
		who = n.sideName(c.Build().Side)
	} else if b := c.Build(); b.Together {
		who = b.Name
	}
	text := who + " rolls initiative: " + r.equation()
	if forItsSide {
		text = "Initiative for " + who + ": " + r.equation()
	}
	if kept, others := r.cards(); kept != "" {
		text = who + " draws for initiative: " + kept
		if others != nil {
			text += ", rather than " + strings.Join(others, " or ")
		}
	}
	n.BetweenTurns()
	n.tell(Event{Kind: KindInitiative, Actor: c.Name(), Amount: int(r.value), Dice: r.dice()}, text)
}

// OrderRolled implements fight.Observer.
func (n *Narrator) OrderRolled() {
	phases := n.Fight.Phases()
	if n.program.Ties == ir.TiesRandom {
		phases = [][]*fight.Combatant{slices.Concat(phases...)}
	}
	lists := make([]string, len(phases))
	for i, phase := range phases {
		names := make([]string, len(phase))
		for j, c := range phase {
			names[j] = c.Name()
		}
		lists[i] = strings.Join(names, ", ")
	}
	text := "Order: " + strings.Join(lists, "; then ")
	if n.program.Alternate {
		text += "; the sides alternate"
	}
	n.BetweenTurns()
	n.tell(Event{Kind: KindOrder}, text)
}

// TurnBegins implements fight.Observer.
func (n *Narrator) TurnBegins(c *fight.Combatant) {
	n.BetweenTurns()
	n.tell(Event{Kind: KindTurn, Actor: c.Name()}, "")
}

// RestBegins implements fight.Observer.
func (n *Narrator) RestBegins() {
	if name := n.program.Encounters[n.Fight.Encounter()].Rest; name != "" {
		n.headline(0, Event{Kind: KindRest, Name: name}, "Rest: "+name)
	}
}

// FightEnds implements fight.Observer.
func (n *Narrator) FightEnds() {
	winner, round := "", n.Fight.Round()
	var text string
	switch outcome := n.Fight.Outcome(); outcome {
	case ir.FirstSideWon, ir.SecondSideWon:
		winner = n.sideName(int(outcome))
		text = fmt.Sprintf("The fight goes to %s in round %d", winner, round)
	case ir.Drawn:
		text = fmt.Sprintf("A draw in round %d: nobody is left standing", round)
	case ir.Undecided:
		text = fmt.Sprintf("A draw: both sides still stand after %d rounds", round)
		if n.program.Dummies {
			text = fmt.Sprintf("The attack on the dummies ends after %d rounds", round)
		}
		if round == 1 {
			text = strings.TrimSuffix(text, "s")
		}
	}
	n.headline(0, Event{Kind: KindEnd, Actor: winner}, text)
	n.Outcome = min(n.Fight.Outcome(), ir.Drawn)
	n.Conclude(winner)
}

// Conclude notes how an encounter leaves everybody. A script that stops in mid-fight calls it with no winner.
func (n *Narrator) Conclude(winner string) {
	n.story.Winner = winner
	n.story.Rounds += int(n.Fight.Round())
	for _, c := range n.Fight.Field() {
		fate := Fate{
			Name: c.Name(), Side: n.sideName(c.Build().Side), Encounter: n.encounterNumber(),
			Counts: n.Fight.Counts(c), Standing: c.Is(ir.Standing), Left: n.endings[c], MaxHP: n.mostLife(c),
		}
		n.story.Fates = append(n.story.Fates, fate)
	}
}
