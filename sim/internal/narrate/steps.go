package narrate

import (
	"fmt"
	"slices"
	"strings"

	"fray/sim/internal/dice"
	"fray/sim/internal/fight"
	"fray/sim/internal/ir"
	"fray/sim/rules"
)

// ActionBegins implements fight.Observer.
func (n *Narrator) ActionBegins(actor, target *fight.Combatant, a *ir.Action, isReaction bool) {
	e := Event{Kind: KindAction, Actor: actor.Name(), Name: a.Name}
	text, depth := e.Actor+": "+a.Name, 1
	if isReaction {
		e.Kind, text, depth = KindReaction, e.Actor+" reacts: "+a.Name, n.indent
	}
	if a.With != "" {
		text += " with " + a.With
	}
	if a.Target != ir.Nobody {
		e.Target = target.Name()
		text += " → " + e.Target
	}
	n.headline(depth, e, text)
}

// TargetChanged implements fight.Observer.
func (n *Narrator) TargetChanged(actor, target *fight.Combatant, a *ir.Action, isReaction bool) {
	n.tellUnclaimedDice()
	n.indent--
	n.ActionBegins(actor, target, a, isReaction)
}

// StepBegins heads what somebody else does, a part of a routine, or steps with another choice in use.
func (n *Narrator) StepBegins(actor, target *fight.Combatant, d *ir.Step) {
	e := Event{Kind: KindNote, Actor: actor.Name(), Target: target.Name(), Name: d.Name}
	switch {
	case d.Verb == ir.Aim:
		n.beginSection(e, d.Name+" → "+e.Target)
	case d.Verb == ir.Using:
		e.Target = ""
		n.beginSection(e, "with "+d.Name+":")
	case d.Name == "" && beginsWithRoll(d):
		n.tellUnclaimedDice()
		n.indent++
		n.namesRoller = true
	case d.Name != "":
		n.beginSection(e, fmt.Sprintf("%s: %s → %s", e.Actor, d.Name, e.Target))
	default:
		n.beginSection(e, "by "+e.Actor+":")
	}
}

// beginsWithRoll reports whether a step by another begins with a roll that is no attack, whose own line can say who makes it.
func beginsWithRoll(d *ir.Step) bool {
	return !slices.ContainsFunc(d.Rows, func(row ir.Row) bool { return row.Steps[0].Verb != ir.Roll || row.Steps[0].Test.Attack })
}

// TriggerBegins implements fight.Observer.
func (n *Narrator) TriggerBegins(holder *fight.Combatant, t *ir.Trigger) {
	n.beginSection(Event{Kind: KindTrigger, Actor: holder.Name(), Name: t.Name}, holder.Name()+": "+spaced(t.Name))
}

// MemberBegins names a target whom the rolls of an each step would not.
func (n *Narrator) MemberBegins(actor, member *fight.Combatant) {
	n.beginSection(Event{Kind: KindNote, Actor: actor.Name(), Target: member.Name()}, "for "+member.Name()+":")
}

// Named tells of a let, an amount or a roll on a table.
func (n *Narrator) Named(actor *fight.Combatant, d *ir.Step) {
	r := n.claim()
	e := Event{Kind: KindRoll, Actor: actor.Name(), Name: d.Name, Amount: int(r.value), Dice: r.dice()}
	if d.Verb == ir.SetAmount {
		e.Kind, e.Name = KindNote, ""
		n.tell(e, "the "+d.Name+" becomes "+r.equation())
	} else if d.Verb == ir.Lookup || len(e.Dice) > 0 {
		n.tell(e, spaced(d.Name)+": "+r.equation())
	}
}

// Remarked implements fight.Observer.
func (n *Narrator) Remarked(actor *fight.Combatant, d *ir.Step) {
	text := map[ir.Verb]string{ir.Say: d.Name, ir.Cancel: "it comes to nothing", ir.EndTurn: "the turn ends"}[d.Verb]
	if d.Verb == ir.Cancel && d.Name == ir.Reroll {
		text = "it is rolled again"
	}
	n.tell(Event{Kind: KindNote, Actor: actor.Name()}, text)
}

// DamageRolled implements fight.Observer.
func (n *Narrator) DamageRolled(source, target *fight.Combatant, d *ir.Step, amount int32) {
	r := n.claim()
	if d.Part == ir.WholeAttack {
		n.tell(Event{Kind: KindHit, Actor: source.Name(), Target: target.Name()}, "it hits "+target.Name())
	}
	e := Event{Kind: KindRoll, Actor: source.Name(), Target: target.Name(), Name: "damage", Amount: int(amount), Dice: r.dice()}
	n.lastDamage = n.tell(e, "damage "+r.equation())
	if d.Combine != ir.AtOnce {
		n.lastDamage.Text += ", waiting for the end of the phase"
		n.lastDamage = nil
	}
}

// DamageCombined implements fight.Observer.
func (n *Narrator) DamageCombined(source, target *fight.Combatant, amount int32) {
	n.headline(1, Event{Kind: KindNote, Actor: source.Name(), Target: target.Name(), Amount: int(amount)},
		fmt.Sprintf("The blows on %s come to %d, the largest from %s", target.Name(), amount, source.Name()))
}

// DamageLanded joins the damage to its roll, unless a trigger came between them.
func (n *Narrator) DamageLanded(source, target *fight.Combatant, amount, excess int32) {
	e := n.latest()
	if e == n.lastDamage {
		e.Text += ": "
	} else {
		e = n.tell(Event{Actor: source.Name(), Target: target.Name()}, "")
	}
	n.lastDamage = nil
	n.noteStates()
	e.Kind, e.Name, e.Amount = KindDamage, "", int(amount)
	if n.program.Dummies && target.Build().Side == 1 {
		e.Text += fmt.Sprintf("%s is dealt %d", target.Name(), amount)
		return
	}
	e.Text += fmt.Sprintf("%s loses %d and has %s", target.Name(), amount, n.lifeText(target))
	if excess > 0 {
		e.Text += fmt.Sprintf(" (%d overkill)", excess)
	}
	if n.Fight.LifeLeft(target) > 0 {
		n.tellChangedConditions(target)
	}
}

// Healed implements fight.Observer.
func (n *Narrator) Healed(c, by *fight.Combatant, d *ir.Step, gained int64) {
	r := n.claim()
	if d.Values != nil && !n.isLife(d.Cell) {
		n.tell(Event{Kind: KindChange, Actor: by.Name(), Target: c.Name(), Name: d.Name, Amount: int(gained), Dice: r.dice()},
			fmt.Sprintf("restoring %s: %s gains %d and has %d %s", r.equation(), c.Name(), gained, c.Cell(d.Cell), spaced(d.Name)))
		n.tellChangedConditions(c)
		return
	}
	n.tell(Event{Kind: KindHeal, Actor: by.Name(), Target: c.Name(), Amount: int(gained), Dice: r.dice()},
		fmt.Sprintf("healing %s: %s gains %d and has %s", r.equation(), c.Name(), gained, n.lifeText(c)))
	n.tellChangedConditions(c)
}

func (n *Narrator) isLife(cell ir.Cell) bool {
	return slices.ContainsFunc(n.program.Life, func(life ir.Resource) bool { return life.Cell == cell })
}

// Altered implements fight.Observer.
func (n *Narrator) Altered(c *fight.Combatant, d *ir.Step, before int32) {
	r, now := n.claim(), c.Cell(d.Cell)
	e := Event{Kind: KindChange, Target: c.Name(), Name: d.Name, Amount: int(now - before), Dice: r.dice()}
	text := fmt.Sprintf("%s's %s: %d → %d", c.Name(), spaced(d.Name), before, now)
	if !c.Present() {
		text = fmt.Sprintf("%s's %s: %d", c.Name(), spaced(d.Name), now)
	}
	if d.Verb == ir.Adjust {
		e.Name = d.Condition.Name + "." + d.Name
		text = fmt.Sprintf("%s's %s: %s %d → %d", c.Name(), spaced(d.Condition.Name), spaced(d.Name), before, now)
	}
	switch {
	case d.Verb == ir.Store && !c.Present():
		n.tell(e, fmt.Sprintf("%s's %s: %s", c.Name(), spaced(d.Name), r.equation()))
	case len(e.Dice) > 0:
		n.tell(e, text+" ("+r.equation()+")")
	case now != before && (!d.Quiet || c.Present() && n.isLife(d.Cell)):
		n.tell(e, text)
	}
	n.tellChangedConditions(c)
}

// CounterSet implements fight.Observer.
func (n *Narrator) CounterSet(side int, d *ir.Step, value int32) {
	r, name := n.claim(), n.sideName(side)
	n.tell(Event{Kind: KindChange, Target: name, Name: d.Name, Amount: int(r.value), Dice: r.dice()},
		fmt.Sprintf("%s of %s: now %d", spaced(d.Name), name, value))
}

// Applied implements fight.Observer.
func (n *Narrator) Applied(cond *ir.Condition, holder, by *fight.Combatant) {
	var details []string
	for i, name := range cond.Names {
		details = append(details, fmt.Sprint(spaced(name), " ", holder.Cell(cond.Values[i])))
	}
	for _, held := range cond.Dice {
		value := ir.Pool(new(dice.Spec), ir.Number(int64(holder.Cell(held.Count))), ir.Number(int64(holder.Cell(held.Sides))), new(rules.Error))
		details = append(details, fmt.Sprint(spaced(held.Name), " ", ir.Add(value, ir.Number(int64(holder.Cell(held.Bonus))))))
	}
	if cond.Timed {
		details = append(details, fmt.Sprint("lasting ", ir.Number(int64(holder.Cell(cond.Left)))))
	}
	text := holder.Name() + " gains " + spaced(cond.Name)
	if len(details) > 0 {
		text += " (" + strings.Join(details, ", ") + ")"
	}
	n.tell(Event{Kind: KindApply, Actor: by.Name(), Target: holder.Name(), Name: cond.Name}, text)
	n.tellChangedConditions(holder)
}

// Removed implements fight.Observer.
func (n *Narrator) Removed(cond *ir.Condition, holder *fight.Combatant) {
	n.tell(Event{Kind: KindRemove, Target: holder.Name(), Name: cond.Name}, holder.Name()+" loses "+spaced(cond.Name))
	n.tellChangedConditions(holder)
}

// Moved implements fight.Observer.
func (n *Narrator) Moved(c *fight.Combatant, feet int64) {
	n.tell(Event{Kind: KindMove, Actor: c.Name(), Amount: int(feet)}, fmt.Sprintf("%s moves %d ft, to %d", c.Name(), max(feet, -feet), c.Cell(ir.Position)))
	n.tellConditionsOfOthers(nil)
}

// Downed implements fight.Observer.
func (n *Narrator) Downed(c, by *fight.Combatant) {
	n.tell(Event{Kind: KindDowned, Actor: by.Name(), Target: c.Name()}, c.Name()+" is down")
	n.tellConditionsOfOthers(c)
}

// Recovered implements fight.Observer.
func (n *Narrator) Recovered(c *fight.Combatant) {
	n.tell(Event{Kind: KindNote, Target: c.Name(), Name: "recovered"}, c.Name()+" is no longer down")
}

// Left implements fight.Observer.
func (n *Narrator) Left(c *fight.Combatant, how string) {
	n.endings[c] = how
	n.tell(Event{Kind: KindLeave, Actor: c.Name(), Name: how}, c.Name()+" leaves the fight: "+how)
	n.tellConditionsOfOthers(c)
}
