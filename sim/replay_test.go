package sim_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fray/scenarios"
	"fray/sim"
)

// A run takes short cuts for common shapes of rule, and a replay takes none.
func TestReplayTellsTheFightThatWasTallied(t *testing.T) {
	cases := [][]string{
		{"goblin-fight", "Goblin.count=70", "Ariana.count=30", "Baxter.count=9"},
		{"feint-and-flee", "Bandit.count=70", "Duelist.count=20", "Bandit.tactics.2.target=strongest"},
		{"archers", "Orc.count=12", "Longbow.count=10", "rules.initiative_each_round=no"},
		{"goblin-fight", "rules.hit_on_tie=no", "rules.least_damage=1", "rules.enhance_until_caster=yes", "Ariana.shield=yes"},
		{"goblin-fight", "first=Goblins", "Goblin.hp=2d6", "Ariana.level=4", "Goblin.speed=7"},
	}
	for _, name := range scenarios.Builtins(scenarios.KindOf("goblin-fight")) {
		cases = append(cases, []string{name})
	}
	for _, c := range cases {
		p := compile(t, c[0], c[1:]...)
		column := map[string]int{}
		for i, m := range p.Metrics() {
			column[m.Name] = i
		}
		err := sim.Scan(t.Context(), sim.Batch{Program: p, Seed: 5, First: 70, Trials: 25}, func(trial int64, values []float64) bool {
			story, err := p.Replay(5, trial)
			if err != nil {
				t.Fatal(err)
			}
			told := map[string]int{"rounds": story.Rounds}
			for _, f := range story.Fates {
				for measure, want := range map[string]int{
					"hp_left": f.HP, "damage_dealt": f.DamageDealt, "damage_taken": f.DamageTaken, "overkill": f.Overkill,
					"attacks": f.Attacks, "kills": f.Kills, "assists": f.Assists, "downed": min(f.FellIn, 1),
				} {
					told[f.Name+"."+measure+encounterSuffix(f.Encounter)] = want
				}
			}
			for name, want := range told {
				if i, ok := column[name]; !ok || values[i] != float64(want) {
					t.Errorf("%v, trial %d: %s is %v in the run and %d in the replay", c, trial, name, values[i], want)
				}
			}
			return !t.Failed()
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func encounterSuffix(n int) string {
	if n == 0 {
		return ""
	}
	return "@" + strconv.Itoa(n)
}

func TestStatesFollowTheStory(t *testing.T) {
	conditions := 0
	for _, name := range scenarios.Builtins(scenarios.ScenarioFile) {
		p := compile(t, name)
		for trial := range int64(5) {
			story, _ := p.Replay(1, trial+1)
			states, err := p.States(1, trial+1, len(story.Events))
			if err != nil {
				t.Fatal(err)
			}
			now, fates := map[string]sim.State{}, story.Fates
			for i, e := range story.Events {
				before := now[e.Target]
				for ; len(states) > 0 && states[0].Event == i; states = states[1:] {
					now[states[0].Name] = states[0]
				}
				actor, target := now[e.Actor], now[e.Target]
				isAsTold := true
				switch e.Kind {
				case "damage":
					isAsTold = target.HP == before.HP-e.Amount
				case "move":
					isAsTold = strings.HasSuffix(e.Text, fmt.Sprint(" ", actor.Position))
				case "downed":
					isAsTold = target.Downed
				case "apply":
					isAsTold = target.Name == "" || slices.Contains(target.Conditions, e.Name)
					conditions++
				case "end":
					for ; len(fates) > 0 && fates[0].Encounter == e.Encounter; fates = fates[1:] {
						f, s := fates[0], now[fates[0].Name]
						isAsTold = isAsTold && s.HP == f.HP && s.MaxHP == f.MaxHP && s.Standing == f.Standing && s.Left == f.Left
					}
				}
				if !isAsTold {
					t.Errorf("%s, trial %d: after %q the states are %+v", name, trial+1, e.Text, now)
				}
			}
		}
	}
	if conditions == 0 {
		t.Error("nobody gained a condition")
	}
}
