package narrate

import (
	"slices"

	"fray/sim/internal/fight"
	"fray/sim/internal/ir"
)

// State is how a combatant stands from an event on.
type State struct {
	Event            int
	Name, Side       string
	Position         int
	HP, MaxHP        int
	Standing, Downed bool
	Left             string
	Conditions       []string
}

// States plays one trial, and gives each change of a combatant's state within the story's first so many events.
func States(p *ir.Program, seed uint64, trial int64, events int) ([]State, error) {
	n := New(p)
	n.field = field{events: events, latest: map[*fight.Combatant]int{}, mostLife: map[*fight.Combatant]int{}}
	_, _, err := n.Fight.Play(seed, trial, 1)
	return n.field.states, err
}

// field follows the combatants' states.
type field struct {
	events   int // for how many
	states   []State
	latest   map[*fight.Combatant]int // index in states, for each who has begun the encounter
	mostLife map[*fight.Combatant]int
}

// noteStart notes a combatant's state as an encounter begins.
func (n *Narrator) noteStart(c *fight.Combatant) {
	if len(n.story.Events) > n.field.events {
		return
	}
	n.field.mostLife[c] = n.mostLife(c)
	n.field.latest[c] = len(n.field.states)
	n.field.states = append(n.field.states, n.stateOf(c))
}

// noteStates notes what has changed by the latest event.
func (n *Narrator) noteStates() {
	if len(n.story.Events) > n.field.events {
		return
	}
	for _, c := range n.Fight.Field() {
		latest, hasBegun := n.field.latest[c]
		if !hasBegun {
			continue
		}
		if now := n.stateOf(c); !now.isLike(n.field.states[latest]) {
			n.field.latest[c] = len(n.field.states)
			n.field.states = append(n.field.states, now)
		}
	}
}

func (s State) isLike(other State) bool {
	return s.Position == other.Position && s.HP == other.HP && s.Standing == other.Standing && s.Downed == other.Downed &&
		s.Left == other.Left && slices.Equal(s.Conditions, other.Conditions)
}

func (n *Narrator) stateOf(c *fight.Combatant) State {
	s := State{
		Event: len(n.story.Events) - 1, Name: c.Name(), Side: n.sideName(c.Build().Side), Position: int(c.Cell(ir.Position)),
		HP: int(n.Fight.LifeLeft(c)), MaxHP: n.field.mostLife[c], Standing: c.Is(ir.Standing), Downed: c.Is(ir.Downed), Left: n.endings[c],
	}
	for _, condition := range n.program.Conditions {
		if c.Holds(condition) {
			s.Conditions = append(s.Conditions, condition.Name)
		}
	}
	for _, w := range n.watched[c] {
		if w.holds {
			s.Conditions = append(s.Conditions, w.name)
		}
	}
	return s
}

func (n *Narrator) mostLife(c *fight.Combatant) (most int) {
	for _, part := range c.Build().MaxLife {
		most += int(n.Fight.Reader(c, part)())
	}
	return most
}
