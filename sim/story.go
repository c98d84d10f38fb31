package sim

import (
	"errors"

	"fray/sim/internal/compile"
	"fray/sim/internal/narrate"
	"fray/sim/internal/record"
	"fray/sim/internal/script"
	"fray/sim/rules"
)

// Story is one trial, told.
type Story struct {
	Events []Event
	Winner string // "" for a draw, or for a script that ends before the fight does
	Rounds int
	Fates  []Fate
}

// Fate is how a combatant ended an encounter.
type Fate struct {
	Name, Side                                                                   string
	Encounter                                                                    int // from 1 in a day, else 0
	HP, MaxHP, DamageDealt, DamageTaken, Overkill, Attacks, Hits, Kills, Assists int
	FellIn                                                                       int // round, or 0
	Standing                                                                     bool
	Left                                                                         string // "fled", "surrendered", or ""
}

// Event is one line of a story. Its Kind is one of: encounter, start (one per combatant; Amount is its HP),
// round, initiative, order, turn, action, reaction, trigger, roll, hit, miss, damage, heal, apply, remove,
// change, move, downed, leave, note, end, rest.
type Event struct {
	Kind      string `json:"kind"`
	Encounter int    `json:"encounter,omitempty"`
	Round     int    `json:"round"`
	Actor     string `json:"actor,omitempty"`
	Target    string `json:"target,omitempty"`
	Name      string `json:"name,omitempty"` // of the action, trigger, condition or resource
	Amount    int    `json:"amount"`
	Dice      []int  `json:"dice,omitempty"`
	Depth     int    `json:"depth"` // for indenting: 0 round, 1 action or trigger, 2+ its steps
	Text      string `json:"text"`  // a whole line: "d20 14 +3 +2 Enhance = 19 against DDG 12: hit"; "" for kind turn
}

// Replay tells one trial, played by the same resolver that tallies it.
func (p *Program) Replay(seed uint64, trial int64) (*Story, error) {
	story, err := narrate.Replay(p.rules.Program, seed, trial)
	if err != nil {
		return nil, inTrial(err, trial)
	}
	return publicStory(story), nil
}

// State is how a combatant stands, from one event of a story until its next State.
type State struct {
	Event            int // an index into [Story.Events]
	Name, Side       string
	Position         int // feet from where the first side starts
	HP, MaxHP        int
	Standing, Downed bool
	Left             string // as in a [Fate]
	Conditions       []string
}

// States follows the trial that [Program.Replay] tells, for its first so many events. It gives a
// State for each combatant as an encounter begins, and another whenever anything in it changes.
func (p *Program) States(seed uint64, trial int64, events int) (states []State, err error) {
	followed, err := narrate.States(p.rules.Program, seed, trial, events)
	if err != nil {
		return nil, inTrial(err, trial)
	}
	for _, s := range followed {
		states = append(states, State(s))
	}
	return states, nil
}

// ErrScript is wrapped, together with a *rules.Error that has the cue's line, by the error of a script
// that is well formed but does not come out as written: illegal choice, missing, unused or impossible
// die, unmet expectation. Any other error of PlayScript is bad input.
var ErrScript = errors.New("the example does not come out as written")

// PlayScript plays a worked example. With ErrScript it also returns the story so far.
func PlayScript(s *rules.Scenario, cues []rules.Cue) (*Story, error) {
	if len(cues) == 0 {
		return nil, &rules.Error{Pos: s.Pos, Problem: "the example has no script", Fix: "add script: and a list of cues"}
	}
	folded, err := compile.Compile(s, cues)
	if err != nil {
		return nil, err
	}
	story, mismatch, err := script.Play(folded.Program)
	switch {
	case mismatch:
		return publicStory(story), scriptError{err}
	case err != nil:
		return nil, err
	}
	return publicStory(story), nil
}

// scriptError reads as the fault that it holds, and is also ErrScript.
type scriptError struct{ error }

func (e scriptError) Unwrap() []error { return []error{e.error, ErrScript} }

func publicStory(from *narrate.Story) *Story {
	story := &Story{Winner: from.Winner, Rounds: from.Rounds}
	for _, e := range from.Events {
		story.Events = append(story.Events, Event{string(e.Kind), e.Encounter, e.Round, e.Actor, e.Target, e.Name, e.Amount, e.Dice, e.Depth, e.Text})
	}
	for _, f := range from.Fates {
		count := func(which int) int { return int(f.Counts[which]) }
		story.Fates = append(story.Fates, Fate{
			Name: f.Name, Side: f.Side, Encounter: f.Encounter, HP: count(record.HPLeft), MaxHP: f.MaxHP,
			DamageDealt: count(record.Dealt), DamageTaken: count(record.Taken), Overkill: count(record.Overkill),
			Attacks: count(record.Attacks), Hits: count(record.Hits), Kills: count(record.Kills), Assists: count(record.Assists),
			FellIn: count(record.FellRound), Standing: f.Standing, Left: f.Left,
		})
	}
	return story
}
