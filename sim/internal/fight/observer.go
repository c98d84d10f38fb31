package fight

import (
	"fray/sim/internal/ir"
	"fray/sim/internal/record"
)

// Observer is told of all that happens in a fight, as it happens.
type Observer interface {
	EncounterBegins()
	FightBegins()                                       // everybody is on the field
	CountRolled(first *Combatant)                       // of its build
	SurpriseSettled(first *Combatant, isSurprised bool) // of its side
	RoundBegins()
	InitiativeRolled(c *Combatant, forItsSide bool)
	OrderRolled()
	TiedTurnsBegin()
	Shuffled(deck *ir.Deck)
	TurnBegins(c *Combatant)
	BetweenTurns() // what follows is part of nobody's turn
	FightEnds()
	RestBegins()

	// A reaction, a trigger, an each step's work on one member, and a By, Aim or Using step last until SectionEnds.
	ActionBegins(actor, target *Combatant, a *ir.Action, isReaction bool)
	TargetChanged(actor, target *Combatant, a *ir.Action, isReaction bool)
	StepBegins(actor, target *Combatant, d *ir.Step)
	TriggerBegins(holder *Combatant, t *ir.Trigger)
	MemberBegins(actor, member *Combatant)
	SectionEnds()

	// Formulas nest: each operand begins and ends within the formula that reads it.
	FormulaBegins(e *ir.Expr)
	DieRolled(face int64)
	CardDrawn(card *ir.Card)
	FormulaEnds(reader *Combatant, value int64)

	// A step is told of just after the formula that it reads.
	Rolled(actor, target *Combatant, d *ir.Step)
	Opposed(d *ir.Step)
	RolledAgain(d *ir.Step)
	MarginChanged(by int64, to int32)
	Judged(d *ir.Step, hit, critical bool) // of the latest roll with a Hit that has not been judged
	Named(actor *Combatant, d *ir.Step)
	Remarked(actor *Combatant, d *ir.Step)
	DamageRolled(source, target *Combatant, d *ir.Step, amount int32)
	DamageCombined(source, target *Combatant, amount int32)
	DamageLanded(source, target *Combatant, amount, excess int32)
	Healed(c, by *Combatant, d *ir.Step, gained int64)
	Altered(c *Combatant, d *ir.Step, before int32)
	CounterSet(side int, d *ir.Step, value int32)
	Applied(cond *ir.Condition, holder, by *Combatant)
	Removed(cond *ir.Condition, holder *Combatant)
	Moved(c *Combatant, feet int64)
	Downed(c, by *Combatant)
	Recovered(c *Combatant) // it is no longer downed
	Left(c *Combatant, how string)
}

// Observe returns a fight that takes no short cut, and tells an observer of all that happens.
func Observe(p *ir.Program, o Observer) *Fight {
	f := Lower(p, Observed).New(nil)
	f.observer, f.dice.observer = o, o
	return f
}

// The rest of this file is what an Observer or a Script can ask of a fight.

// Encounter numbers the one in play, from 0.
func (f *Fight) Encounter() int { return f.encounter }

// Round numbers the one in play, from 1; it is 0 before the first.
func (f *Fight) Round() int32 { return f.round }

// Combatant returns one by its index among all, as in ir.Cue.
func (f *Fight) Combatant(index int) *Combatant { return &f.combatants[index] }

// Field lists the combatants of the encounter, the first side's first.
func (f *Fight) Field() []*Combatant { return f.field }

// Phases lists the turn order, phase by phase.
func (f *Fight) Phases() (phases [][]*Combatant) {
	for i, c := range f.order.list {
		if i == 0 || !samePhase(f.order.list[i-1], c) {
			phases = append(phases, nil)
		}
		phases[len(phases)-1] = append(phases[len(phases)-1], c)
	}
	return phases
}

// Outcome says how the fight stands by who is standing.
func (f *Fight) Outcome() ir.Outcome {
	switch {
	case !f.decided:
		return ir.Undecided
	case f.sides[0].headcount > 0:
		return ir.FirstSideWon
	case f.sides[1].headcount > 0:
		return ir.SecondSideWon
	}
	return ir.Drawn
}

// Counts gives a combatant's standard numbers for the latest encounter that it fought in.
func (f *Fight) Counts(c *Combatant) (numbers [record.Custom]int32) {
	encounter := f.encounter
	if c.build.Side == 1 {
		encounter = c.build.Encounter
	}
	start := f.rules.Layout.Blocks[encounter].Combatants[c.index]
	for i := range numbers {
		numbers[i] = f.recorder.columns[start+i][f.recorder.lane]
	}
	numbers[record.HPLeft] = int32(f.LifeLeft(c))
	return numbers
}

// Reader returns a function that works out a formula of a combatant's. The formula
// must roll no dice, and reading it changes nothing.
func (f *Fight) Reader(c *Combatant, e *ir.Expr) func() int64 {
	value := f.rules.lowerer(&c.build.Pos, false).number(e)
	return func() int64 {
		defer func(effort int64) { f.effort = effort }(f.effort)
		return value.of(f.about(c))
	}
}

// Name is the combatant's own, such as "Goblin 2".
func (c *Combatant) Name() string { return c.build.Members[c.member] }

// Build is what the combatant is a member of.
func (c *Combatant) Build() *ir.Build { return c.build.Build }

// Cell reads one of the combatant's cells.
func (c *Combatant) Cell(cell ir.Cell) int32 { return c.cells[cell] }

// Is reports whether the combatant's status has a fact.
func (c *Combatant) Is(fact ir.Status) bool { return c.status&fact != 0 }

// Holds reports whether the combatant has a condition.
func (c *Combatant) Holds(condition *ir.Condition) bool { return c.held&condition.Bit != 0 }

// IsSurprised reports whether the combatant still is.
func (c *Combatant) IsSurprised() bool { return c.surprised }

// IsTied reports whether the combatant has a turn to come among those that are played as if at once.
func (c *Combatant) IsTied() bool { return c.tied }

// Present reports whether the combatant has taken its place in the encounter in play.
func (c *Combatant) Present() bool { return c.present }
