// Package replay finds a fight worth reading, and lays it out to be stepped through beside a picture of the field.
package replay

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fray/analysis"
	"fray/scenarios"
	"fray/sim"
	"fray/sim/rules"
)

const (
	// surveyed fights are plenty to tell the usual outcome and length.
	surveyed = 2_000
	// searched is how far a condition is looked for at one time.
	searched = 100_000
	// mostEvents is far more than anybody steps through.
	mostEvents = 5_000
)

// Search says which fight to tell. With no Where, it is a typical one.
type Search struct {
	Where string `json:"where"` // a condition, as for --where
	After int64  `json:"after"` // the trial to look on from
}

// Replay is a fight in steps.
type Replay struct {
	Trial     int64
	Ending    string
	IsCut     bool
	Steps     []Step
	Fighters  []Fighter
	Near, Far int    // the ends of the ground that is used, in feet
	Life      string // what a State's HP adds up
}

// Step is an action, or the start of a round, with all that comes of it.
type Step struct {
	Lines         []sim.Event
	Encounter     int
	Actor, Target string
	States        []State // those that change
}

// Fighter is one who takes part. A member of the first side is one Fighter in each encounter of a day.
type Fighter struct {
	Name      string
	IsFirst   bool // of the first side
	Encounter int
}

// State is how a Fighter, by its index, stands after a step.
type State struct {
	Fighter    int      `json:"fighter"`
	Position   int      `json:"position"`
	HP         int      `json:"hp"`
	MaxHP      int      `json:"maxHP"`
	IsOut      bool     `json:"isOut"`
	Conditions []string `json:"conditions"`
}

// Tell finds the fight that is searched for, among those that a run with seed 1 counts. program is the source's.
func Tell(ctx context.Context, source *scenarios.Source, program *sim.Program, search Search, player analysis.Player) (Replay, error) {
	trial, err := find(ctx, source, search, player)
	if err != nil {
		return Replay{}, err
	}
	story, err := program.Replay(1, trial)
	if err != nil {
		return Replay{}, err
	}
	states, err := program.States(1, trial, mostEvents)
	if err != nil {
		return Replay{}, err
	}
	r := Replay{Trial: trial, IsCut: len(story.Events) > mostEvents}
	for _, e := range story.Events {
		if e.Kind == "end" {
			r.Ending = e.Text
		}
		if e.Kind == "end" && e.Encounter > 0 {
			r.Ending = fmt.Sprintf("The day ends in encounter %d. %s", e.Encounter, e.Text)
		}
	}
	r.addSteps(story.Events[:min(len(story.Events), mostEvents)], states, program.Outline())
	return r, nil
}

func find(ctx context.Context, source *scenarios.Source, search Search, player analysis.Player) (int64, error) {
	if strings.TrimSpace(search.Where) != "" {
		trial, err := analysis.Find(ctx, source, analysis.FindOptions{Where: rules.Text{Value: search.Where}, Seed: 1, First: max(search.After, 0) + 1, Trials: searched})
		if fault, isFault := errors.AsType[*rules.Error](err); isFault {
			fault.Fix = strings.TrimSuffix(fault.Fix, ", or look further with --trials") // a page has no flags
		}
		return trial, err
	}
	if search.After > 0 {
		return search.After + 1, nil
	}
	result, err := analysis.Run(ctx, source, analysis.RunOptions{Sampling: analysis.Sampling{Trials: surveyed, Seed: 1, Player: player}})
	if err != nil {
		return 0, err
	}
	return max(result.Notable.Typical, 1), nil
}

func (r *Replay) addSteps(events []sim.Event, states []sim.State, outline sim.Outline) {
	words := scenarios.WordsOf(outline)
	var lives []string
	for _, name := range outline.Scenario.Rules.Life.Names() {
		lives = append(lives, words.Term(name))
	}
	r.Life = strings.Join(lives, " + ")
	for i, e := range events {
		beginsStep := e.Depth == 0 || e.Depth == 1 && slices.Contains([]string{"action", "trigger"}, e.Kind) && e.Round > 0
		if len(r.Steps) == 0 || beginsStep {
			r.Steps = append(r.Steps, Step{Encounter: e.Encounter, Actor: e.Actor, Target: e.Target})
		}
		step := &r.Steps[len(r.Steps)-1]
		if e.Text != "" {
			step.Lines = append(step.Lines, e)
		}
		for ; len(states) > 0 && states[0].Event == i; states = states[1:] {
			step.States = append(step.States, r.stateOf(states[0], Fighter{states[0].Name, states[0].Side == outline.Sides[0], e.Encounter}, words))
		}
	}
}

func (r *Replay) stateOf(s sim.State, who Fighter, words scenarios.Words) State {
	if !slices.Contains(r.Fighters, who) {
		r.Fighters = append(r.Fighters, who)
	}
	r.Near, r.Far = min(r.Near, s.Position), max(r.Far, s.Position)
	state := State{Fighter: slices.Index(r.Fighters, who), Position: s.Position, HP: s.HP, MaxHP: s.MaxHP, IsOut: !s.Standing, Conditions: []string{}}
	if s.Left != "" {
		state.Conditions = append(state.Conditions, s.Left)
	} else if s.Downed {
		state.Conditions = append(state.Conditions, "down")
	}
	for _, name := range s.Conditions {
		state.Conditions = append(state.Conditions, words.Term(name))
	}
	return state
}
