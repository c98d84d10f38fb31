package analysis_test

import (
	"encoding/json"
	"fmt"
	"math"
	"testing"

	"fray/analysis"
	"fray/scenarios"
	"fray/sim"
)

func run(t *testing.T, source *scenarios.Source, s analysis.Sampling) *analysis.RunResult {
	return sure(analysis.Run(t.Context(), source, analysis.RunOptions{Sampling: s}))
}

const repeats = 400

// wantCoverage allows three standard errors of luck around 95%, in so many repeats.
func wantCoverage(t *testing.T, what string, covered int, most float64) {
	t.Helper()
	share := float64(covered) / float64(repeats)
	if t.Logf("%s: covered %.1f%% of the time", what, 100*share); share < 0.917 || share > most {
		t.Errorf("%s: covered in %d of %d runs", what, covered, repeats)
	}
}

func TestRunIntervalsCoverExactValues(t *testing.T) {
	for _, c := range []struct {
		hero, foe, most float64
	}{{0.3, 0.4, 0.985}, {0.99, 0.2, 1}, {0.01, 1, 1}} {
		source := standoff(t, fmt.Sprintf("Hero.skill=%.0f", 100*c.hero), fmt.Sprintf("Foe.skill=%.0f", 100*c.foe))
		roundEnds := c.hero + c.foe - c.hero*c.foe
		exact := map[string]float64{
			"Heroes.win": firstWins(c.hero, c.foe), "rounds": 1 / roundEnds, "Hero.hit_rate": c.hero,
			"Hero.damage_per_attack": c.hero, "Foe.time_to_kill": 1 / roundEnds,
		}
		covered := map[string]int{}
		for seed := range uint64(repeats) {
			result := run(t, source, analysis.Sampling{Trials: 500, Seed: seed})
			for name, truth := range exact {
				if e := result.Metrics.Get(name); covers(e, truth) || !e.Defined() {
					covered[name]++
				}
			}
		}
		for name := range exact {
			wantCoverage(t, fmt.Sprintf("%v against %v, %s", c.hero, c.foe, name), covered[name], c.most)
		}
	}
}

func TestDistributions(t *testing.T) {
	result := run(t, standoff(t), analysis.Sampling{Trials: 100_000})
	found := map[string]analysis.Distribution{}
	for _, d := range result.Distributions {
		found[d.Name] = d
	}
	// A round ends the fight three times in four, so its length is geometric.
	if s := found["rounds"].Spread; s.Min != 1 || s.Median != 1 || s.P95 != 3 || math.Abs(s.SD-2.0/3) > 0.02 {
		t.Errorf("rounds: %+v", s)
	}
	if d := found["Hero.time_to_kill"]; math.Abs(d.Never-2.0/3) > 0.01 || d.Bars[0].Value != 1 || math.Abs(d.Bars[0].Share-0.25) > 0.01 {
		t.Errorf("Hero.time_to_kill: never %v, first bar %+v", d.Never, d.Bars[0])
	}
}

func TestPrecision(t *testing.T) {
	// A rate of 2/3 needs 1.96² × 2/9 / 0.005² = 34,147 fights; the next look is at 40,000.
	result := run(t, standoff(t), analysis.Sampling{Precision: 0.005})
	if result.Trials != 40_000 || len(result.Warnings) > 0 {
		t.Errorf("played %d, with warnings %q", result.Trials, result.Warnings)
	}
	fixed := run(t, standoff(t), analysis.Sampling{Trials: result.Trials})
	if a, b := sure(json.Marshal(result)), sure(json.Marshal(fixed)); string(a) != string(b) {
		t.Error("the same trials, asked for by number, give another result")
	}
	capped := run(t, standoff(t), analysis.Sampling{Precision: 0.005, Trials: 2100})
	if wantSentence(t, capped.Warnings, "Stopped after 2,100 fights"); capped.Trials != 2100 {
		t.Errorf("played %d", capped.Trials)
	}
	wantSentence(t, run(t, standoff(t), analysis.Sampling{Precision: 1e-9}).Warnings, "Stopped after 1,000,000 fights")
}

func TestRunWarnings(t *testing.T) {
	for want, sets := range map[string][]string{
		"Neither side can hurt the other: for Heroes, attacks hit but deal no damage; for Foes, every attack misses.": {"Hero.power=0", "Foe.skill=0"},
		"a higher max_rounds may settle it":    {"Hero.hp=50", "Foe.hp=50", "max_rounds=5"},
		"Hero and Foe are left, and nobody is": {"Foe.hp=9", "Foe.skill=0", "Hero.skill=100", `Hero.tactics=[{do: attack, if: round < 3}]`},
		"Line 2 of the tactics of Hero":        {"Hero.tactics=[{do: attack}, {do: attack, target: weakest}]"},
	} {
		wantSentence(t, run(t, standoff(t, sets...), analysis.Sampling{Trials: 200}).Warnings, want)
	}
}

func TestUndefinedIsNull(t *testing.T) {
	result := run(t, standoff(t, "Hero.skill=100"), analysis.Sampling{Trials: 1})
	for name, want := range map[string]string{
		"Hero.time_to_kill": `{"value":null,"se":null,"low":null,"high":null}`,
		"rounds":            `{"value":1,"se":null,"low":0,"high":null}`,
		"Heroes.win":        `{"value":1,"se":0,"low":0.025,"high":1}`,
	} {
		if got := string(sure(json.Marshal(result.Metrics.Get(name)))); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestFind(t *testing.T) {
	source := standoff(t)
	found := sure(analysis.Find(t.Context(), source, analysis.FindOptions{Where: typed("rounds >= 4 and not Heroes.win"), Seed: 7}))
	program := sure(sim.Compile(sure(source.Scenario())))
	for trial := int64(1); trial <= found; trial++ {
		if story := sure(program.Replay(7, trial)); (story.Rounds >= 4 && story.Winner != "Heroes") != (trial == found) {
			t.Fatalf("found trial %d, but trial %d is won by %s in round %d", found, trial, story.Winner, story.Rounds)
		}
	}
	_, err := analysis.Find(t.Context(), source, analysis.FindOptions{Where: typed("Hero.downed and Foe.downed"), Trials: 2000})
	wantRefusal(t, err, "holds in no fight from trial 1 to 2,000")
}

func TestRunAgainstGivesTheDifferencesOfCompare(t *testing.T) {
	source := sure(scenarios.Open("dungeon-day"))
	sampling := analysis.Sampling{Trials: 2000, Seed: 3}
	vary := sure(scenarios.ParseVary("Goblin.count=5,7"))
	compared := sure(analysis.Compare(t.Context(), source, analysis.CompareOptions{Sampling: sampling, Vary: []scenarios.Axis{vary}}))
	for _, variant := range compared.Variants[1:] {
		got := sure(analysis.RunAgainst(t.Context(), source.With(variant.Set...), source, analysis.RunOptions{Sampling: sampling}))
		for _, name := range []string{"Party.win", "Party.win@2", "rounds", "Cizix.downed", "Goblin.damage_dealt"} {
			if a, b := got.Differences.Get(name), variant.Differences.Get(name); a != b || got.Metrics.Get(name) != variant.Metrics.Get(name) {
				t.Errorf("%s, %s: the difference is %v, and %v by Compare", variant.Label(), name, a, b)
			}
		}
	}
}
