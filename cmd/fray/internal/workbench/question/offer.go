package question

import (
	"slices"

	"fray/cmd/fray/internal/workbench/odds"
	"fray/cmd/fray/internal/workbench/work"
	"fray/scenarios"
	"fray/sim"
)

// Offer is what the forms of questions can choose from.
type Offer struct {
	Sides, Combatants []string
	Metrics           []Choice
	Builds            []Build
	HasCreatures      bool
	// Happenings are conditions on one fight, to find a replay by.
	Happenings []Choice
}

// Choice is a value, and its words.
type Choice struct{ Value, Label string }

// Build is a combatant, with the options by which its builds can be ranked. Each Value is an axis.
type Build struct {
	Name    string
	Against Choice // the enemies as the scenario has them
	Options []Choice
}

// OfferFor lists what can be asked of a scenario.
func OfferFor(program *sim.Program) Offer {
	outline := program.Outline()
	words := scenarios.WordsOf(outline)
	book := outline.Scenario.Rules
	offer := Offer{Sides: outline.Sides, HasCreatures: len(book.Creatures) > 0}
	for _, sheet := range outline.Sheets {
		if slices.Contains(offer.Combatants, sheet.Name) {
			continue
		}
		offer.Combatants = append(offer.Combatants, sheet.Name)
		build := Build{Name: sheet.Name, Against: enemiesOf(sheet, outline)}
		for _, option := range book.Options {
			if count := len(option.Value.Choices); !option.Value.Many && count > 1 {
				build.Options = append(build.Options, Choice{scenarios.JoinPath(sheet.Name, option.Name.Value) + "=all", work.Capitalized(words.Term(option.Name.Value))})
			}
		}
		if sheet.Side == outline.Sides[0] || len(outline.Encounters) == 0 {
			offer.Builds = append(offer.Builds, build)
		}
	}
	headline := "win"
	if outline.Dummies {
		headline = odds.DamageMeasure
	}
	for _, m := range program.Metrics() {
		if m.Encounter == 0 && m.Scope != sim.OfMember && !m.Idle {
			offer.add(m, words, m.Subject == outline.Sides[0] && m.Measure == headline)
		}
	}
	return offer
}

func enemiesOf(sheet sim.Sheet, outline sim.Outline) Choice {
	if len(outline.Encounters) > 0 {
		return Choice{"all", "Each encounter, met fresh"}
	}
	other := outline.Sides[1-slices.Index(outline.Sides, sheet.Side)]
	return Choice{other, other + ", as in this fight"}
}

func (o *Offer) add(m sim.Metric, words scenarios.Words, isHeadline bool) {
	choice := Choice{m.Name, work.Capitalized(words.Metric(m))}
	switch {
	case isHeadline:
		o.Metrics = slices.Insert(o.Metrics, 0, choice)
	case m.Formula != "", slices.Contains([]string{"win", "rounds", "any_downed", "any_died", "downed", "died", "damage_dealt"}, m.Measure):
		o.Metrics = append(o.Metrics, choice)
	}
	if happened, isOne := map[string]string{"win": " won", "downed": " fell", "died": " died"}[m.Measure]; isOne {
		o.Happenings = append(o.Happenings, Choice{m.Name, "One in which " + words.Who(m.Subject) + happened})
	} else if m.Measure == "draw" {
		o.Happenings = append(o.Happenings, Choice{m.Name, "A draw"})
	}
}
