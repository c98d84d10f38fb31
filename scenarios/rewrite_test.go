package scenarios_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"fray/scenarios"
	"fray/sim"
	"fray/sim/rules"
)

const bridgeAsTyped = `# The bridge
name: The bridge   # its title
rules: blood-sport

house_rules:
  armor:
    heavy: {arm: 3}  # was 4

sides:
  Party:
    # our fighter
    - {name: Ariana,  class: fighter, base_hp: 5, armor: "medium", weapon: sword}
    - name: Baxter
      class: thief   # not a cleric
      base_hp: 6
      weapon: bow
      tactics:
        - {do: flee, if: hp <= min(2, 3)}  # first
        - {do: attack}                     # second
  Goblins:
    - {name: Goblin, like: goblin, count: 3}  # a few
`

func folderOf(texts map[string]string) *scenarios.Files {
	folder := fstest.MapFS{}
	for path, text := range texts {
		folder[path] = &fstest.MapFile{Data: []byte(text)}
	}
	return scenarios.NewFiles(folder)
}

// rewritten makes changes in fight.yaml, one after another.
func rewritten(texts map[string]string, changes ...string) (map[string]string, error) {
	texts = maps.Clone(texts)
	for _, typed := range changes {
		source, err := folderOf(texts).Open("fight.yaml")
		if err != nil {
			return nil, err
		}
		change, err := scenarios.ParseSet(typed)
		if err != nil {
			return nil, err
		}
		changed, err := source.Rewrite(change)
		if err != nil {
			return nil, err
		}
		maps.Copy(texts, changed)
	}
	return texts, nil
}

func TestRewriteChangesOnlyWhatIsEdited(t *testing.T) {
	const last = "    - {name: Goblin, like: goblin, count: 3}  # a few\n"
	const first, second = "        - {do: flee, if: hp <= min(2, 3)}  # first\n", "        - {do: attack}                     # second\n"
	for _, c := range []struct {
		change string
		edits  []string // pairs of old and new text
	}{
		{"Goblin.count=12", []string{"count: 3", "count: 12"}},
		{"Goblin.count=null", []string{", count: 3", ""}},
		{"Goblin.count+=1", []string{"count: 3", "count: 4"}},
		{"Goblin.hp=2d6", []string{"count: 3", "count: 3, hp: 2d6"}},
		{"Goblin.like=orc", []string{"like: goblin", "like: orc"}},
		{"Goblin.attacks_per_turn=null", []string{"count: 3", "count: 3, attacks_per_turn: null"}},
		{"Ariana.ARMOUR=heavy", []string{`"medium"`, "heavy"}},
		{"Ariana.str+=1", []string{"weapon: sword", "weapon: sword, str+: 1"}},
		{"Ariana.weapon.damage=d10", []string{"weapon: sword", "weapon: {like: sword, damage: d10}"}},
		{"Ariana.name=St. George, the #1", []string{"Ariana", "'St. George, the #1'"}},
		{"Ariana=null", []string{`    - {name: Ariana,  class: fighter, base_hp: 5, armor: "medium", weapon: sword}` + "\n", ""}},
		{"Baxter.class=fighter", []string{"class: thief ", "class: fighter "}},
		{"Baxter.dex=2", []string{"weapon: bow\n", "weapon: bow\n      dex: 2\n"}},
		{"Baxter.weapon=null", []string{"      weapon: bow\n", ""}},
		{"Baxter.tactics.1.if=hp < 2", []string{"hp <= min(2, 3)", "hp < 2"}},
		{"Baxter.tactics=[attack, {do: flee, if: 'hp <= min(2, 3)'}]", []string{first + second, second + first}},
		{"Baxter.tactics.1=null", []string{first, ""}},
		{"Baxter.tactics.3=wait", []string{second, second + "        - wait\n"}},
		{"distance=10", []string{"# was 4\n", "# was 4\ndistance: 10\n"}},
		{"name=Another: bridge", []string{"name: The bridge ", "name: 'Another: bridge' "}},
		{"rules.armor.heavy.arm=5", []string{"arm: 3", "arm: 5"}},
		{"rules.hit_on_tie=no", []string{"# was 4\n", "# was 4\n  hit_on_tie: no\n"}},
		{"rules.armor.heavy.arm=null", []string{"house_rules:\n  armor:\n    heavy: {arm: 3}  # was 4\n", ""}},
		{"sides.Goblins.2={name: Ogre, like: ogre}", []string{last, last + "    - {name: Ogre, like: ogre}\n"}},
		{"encounters.2={against: {Den: [{like: ogre}]}}", []string{"  Goblins:\n" + last,
			"encounters:\n  - against:\n      Goblins:\n    " + last + "  - against:\n      Den:\n        - {like: ogre}\n"}},
	} {
		got, err := rewritten(map[string]string{"fight.yaml": bridgeAsTyped}, c.change)
		if want := strings.NewReplacer(c.edits...).Replace(bridgeAsTyped); err != nil || got["fight.yaml"] != want {
			t.Errorf("%s: %v\n%s\nwant\n%s", c.change, err, got["fight.yaml"], want)
		}
	}
}

func TestRewriteOtherLayouts(t *testing.T) {
	const head = "rules: blood-sport\nsides:\n"
	for _, c := range []struct{ name, text, change, want string }{
		{"an alias keeps its value", "  A: [{name: X, hp: &hp 4}]\n  B: [{name: Y, hp: *hp}]\n", "X.hp=5", "  A: [{name: X, hp: &hp 5}]\n  B: [{name: Y, hp: 4}]\n"},
		{"a merged key", "  A: [&x {name: X, hp: 4}]\n  B: [{<<: *x, name: Y}]\n", "Y.hp=5", "  A: [&x {name: X, hp: 4}]\n  B: [{<<: *x, name: Y, hp: 5}]\n"},
		{"text from a PDF", "  A: [{name: Ruﬃan,\u00a0hp: 4}]\n  B:\n    – name: “Y”\n      hp: 3", "Ruffian.hp=5", "  A: [{name: Ruﬃan,\u00a0hp: 5}]\n  B:\n    – name: “Y”\n      hp: 3"},
		{"one item without a list", "  A: {name: X, hp: 4}\n", "sides.A.2={name: Y, hp: 1}", "  A:\n    - {name: X, hp: 4}\n    - {name: Y, hp: 1}\n"},
		{"an empty side", "  A: []\n  B: []\n", "sides.A.1={like: orc}", "  A:\n    - {like: orc}\n  B: []\n"},
		{"the last of a side", "  A:\n  - like: orc\n  B: []\n", "orc=null", "  A: []\n  B: []\n"},
		{"the key beside a dash", "  A:\n  - hp: 3 # low\n    like: orc\n", "orc.hp=null", "  A:\n  - like: orc\n"},
		{"after folded text", "  A:\n  - like: orc\n    about: >\n      Big and\n      # green\n  B: []\n", "orc.hp=3", "  A:\n  - like: orc\n    about: >\n      Big and\n      # green\n    hp: 3\n  B: []\n"},
		{"a new name in tactics", "  A: [{name: X, hp: 4}]\n  B: [{name: Y, hp: 4, tactics: [{do: attack, target: X}]}]\n", "X.name=Z", "  A: [{name: Z, hp: 4}]\n  B: [{name: Y, hp: 4, tactics: [{do: attack, target: Z}]}]\n"},
	} {
		got, err := rewritten(map[string]string{"fight.yaml": head + c.text}, c.change)
		if err != nil || got["fight.yaml"] != head+c.want {
			t.Errorf("%s: %v\n%s", c.name, err, got["fight.yaml"])
		}
	}
}

func TestASideThatMovesIntoAnEncounterKeepsItsComments(t *testing.T) {
	const text = "rules: blood-sport\nsides:\n  A: {like: orc}\n  B:  # the foes\n    # their chief\n    - {like: ogre}  # slow\n"
	const want = "      B:  # the foes\n        # their chief\n        - {like: ogre}  # slow\n"
	got, err := rewritten(map[string]string{"fight.yaml": text}, "encounters.2={against: {C: [{like: goblin}]}}")
	if err != nil || !strings.Contains(got["fight.yaml"], want) || strings.Count(got["fight.yaml"], "#") != 3 {
		t.Errorf("%v\n%s", err, got["fight.yaml"])
	}
}

func TestRewriteFollowsFrom(t *testing.T) {
	const fight = "rules: blood-sport\nsides:\n  Party: {from: bridge.yaml}\n  Foes: {from: goblin-fight, side: Goblins}\n"
	texts := map[string]string{"fight.yaml": fight, "bridge.yaml": bridgeAsTyped}
	got, err := rewritten(texts, "Baxter.base_hp=7")
	if err != nil || got["fight.yaml"] != fight || got["bridge.yaml"] != strings.Replace(bridgeAsTyped, "base_hp: 6", "base_hp: 7", 1) {
		t.Errorf("a member of a shared party: %v\n%v", err, got)
	}
	got, err = rewritten(texts, "Baxter=null", "Goblin.count=9")
	if text := got["fight.yaml"]; err != nil || got["bridge.yaml"] != bridgeAsTyped || strings.Contains(text, "Baxter") || !strings.Contains(text, "count: 9") {
		t.Errorf("a side that is written out: %v\n%v", err, got)
	}
}

func TestRewriteRefusesWhatSetRefuses(t *testing.T) {
	for change, want := range map[string]string{"Goblin.hp=1-6": "range", "Nobody.hp=1": "unknown", "rules.no_such_rule=1": "no_such_rule"} {
		if _, err := rewritten(map[string]string{"fight.yaml": bridgeAsTyped}, change); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", change, err)
		}
	}
}

// Any value of any built-in scenario can be changed or taken out, and the new text plays as the change does.
func TestRewritePlaysAsTheChange(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, name := range scenarios.Builtins(scenarios.ScenarioFile) {
		text, _ := scenarios.BuiltinText(scenarios.ScenarioFile, name)
		texts := map[string]string{"fight.yaml": text}
		source, _ := folderOf(texts).Open("fight.yaml")
		scenario, err := source.SharedScenario()
		if err != nil {
			t.Fatal(err)
		}
		values := slices.DeleteFunc(scenarios.Flatten(scenario), func(c scenarios.Change) bool {
			_, isNumber := c.Number()
			return !isNumber || strings.Contains(c.Path, "tactics") || strings.HasPrefix(c.Path, "rules.") && random.IntN(100) > 0
		})
		compared := 0
		for range 8 {
			change := values[random.IntN(len(values))]
			change.Value = []string{"1", "2", "5"}[random.IntN(3)]
			want := fingerprintOf(source.With(change))
			if want == "" {
				continue
			}
			compared++
			got, err := rewritten(texts, change.String())
			if err != nil {
				t.Errorf("%s, %s: %v", name, change, err)
				continue
			}
			if written, _ := folderOf(got).Open("fight.yaml"); fingerprintOf(written) != want {
				t.Errorf("%s, %s plays otherwise:\n%s", name, change, got["fight.yaml"])
			}
		}
		if compared == 0 {
			t.Errorf("%s: no change was legal", name)
		}
	}
}

// fingerprintOf is empty for a scenario with a fault.
func fingerprintOf(source *scenarios.Source) string {
	scenario, err := source.SharedScenario()
	if err != nil {
		return ""
	}
	program, err := source.Compiler().Compile(scenario)
	if err != nil {
		return ""
	}
	return program.Fingerprint()
}

func TestAChangeAddsACombatantOrAnEncounter(t *testing.T) {
	source, _ := scenarios.Open("goblin-fight")
	scenario, err := source.With(scenarios.Change{Path: "sides.Goblins.2", Value: "{name: Boss, like: ogre}"},
		scenarios.Change{Path: "encounters.2", Value: "{against: {Den: {like: orc}}}"}).Scenario()
	if err != nil {
		t.Fatal(err)
	}
	program, err := sim.Compile(scenario)
	if err != nil {
		t.Fatal(err)
	}
	ogre, _ := source.Creature(rules.Text{Value: "ogre"})
	boss := scenario.Encounters[0].Against[0].Value[1]
	if got := program.Outline().Encounters; !slices.Equal(got, []string{"Goblins", "Den"}) || len(boss.Sheet) == 0 || len(boss.Sheet) != len(ogre.Sheet) {
		t.Errorf("encounters %v, with the boss %v", got, boss.Sheet)
	}
}

func TestRulebooksAreSharedOnlyWhileTheirFilesAreTheSame(t *testing.T) {
	texts := map[string]string{
		"fight.yaml": "rules: rules.yaml\nhouse_rules: {hit_on_tie: no}\nsides: {A: [], B: []}\n",
		"rules.yaml": "extends: blood-sport\ninclude: part.yaml\n", "part.yaml": "field: {distance: 10}\n",
	}
	load := func() *scenarios.Source {
		source, _ := folderOf(texts).Open("fight.yaml")
		return source
	}
	first, _ := load().SharedScenario()
	texts["fight.yaml"] += "distance: 5\n"
	again := load()
	if second, _ := again.SharedScenario(); second.Rules != first.Rules {
		t.Error("an edit of the fight read the rules anew")
	}
	if read, _ := again.Files().MarshalJSON(); !strings.Contains(string(read), "distance: 10") {
		t.Errorf("the files that were read lack the rulebook's: %s", read)
	}
	texts["part.yaml"] = "field: {distance: 20}\n"
	if third, _ := load().SharedScenario(); *third.Rules.Field.Distance != 20 {
		t.Error("an edit of an included file went unseen")
	}
}

func FuzzRewrite(f *testing.F) {
	for _, change := range []string{"Goblin.count=4", "Baxter=null", "Baxter.tactics=[wait]", "rules.armor.heavy.arm=null", "encounters.2={against: {D: {like: orc}}}", "Ariana.name=B"} {
		f.Add(bridgeAsTyped, change)
	}
	f.Fuzz(func(t *testing.T, text, change string) {
		got, err := rewritten(map[string]string{"fight.yaml": text}, change)
		if err != nil {
			return
		}
		if _, err := folderOf(got).Open("fight.yaml"); err != nil {
			t.Errorf("the new text does not open: %v\n%s", err, got["fight.yaml"])
		}
	})
}

func TestAnAccountDoesNotSpellOutWholeParts(t *testing.T) {
	source, _ := scenarios.Open("goblin-fight")
	scenario, _ := source.Scenario()
	words := scenarios.WordsOf(sim.Outline{Scenario: scenario})
	for typed, want := range map[string]string{
		"Cizix.tactics=[fireball, attack]":             "7 goblins and other tactics for Cizix",
		"sides.Goblins.2={name: Boss, like: ogre}":     "7 goblins and Boss added",
		"encounters.2={against: {Den: [{like: orc}]}}": "7 goblins and a new encounter 2",
	} {
		change, _ := scenarios.ParseSet(typed)
		if got := words.Account(change, scenarios.Change{Path: "Goblin.count", Value: "7"}); got != want {
			t.Errorf("%s is %q, want %q", typed, got, want)
		}
	}
}
