package jobs

import (
	"encoding/json"
	"html"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"fray/cmd/fray/internal/workbench/work"
	"fray/scenarios"
)

func (c *client) matchesCommand(r reply) {
	c.t.Helper()
	if r.Report == "" || r.NeedsSaving {
		c.t.Fatalf("there is no command for %+v", r)
	}
	var ours, theirs any
	if err := json.Unmarshal(c.post("report", object{"report": r.Report, "name": "report.json"}).Data, &ours); err != nil {
		c.t.Fatal(err)
	}
	if err := json.Unmarshal([]byte(fray(c.t, r.Command, "--format", "json")), &theirs); err != nil {
		c.t.Fatal(err)
	}
	if !reflect.DeepEqual(ours, theirs) {
		c.t.Errorf("%s gives other JSON than the workbench:\n%.600v\n%.600v", r.Command, theirs, ours)
	}
}

func TestTheOddsOfEveryExampleAreThoseOfTheCommand(t *testing.T) {
	t.Chdir(t.TempDir())
	c := newClient(t, ".", "")
	for _, name := range scenarios.Builtins(scenarios.ScenarioFile) {
		c.open("example", name)
		c.set("max_rounds=4")
		c.matchesCommand(c.odds())
	}
}

func TestEveryAnswerIsThatOfItsCommand(t *testing.T) {
	t.Chdir(duelFolder(t))
	c := newClient(t, ".", "duel.yaml")
	for _, question := range []object{{"command": "report", "file": "study.yaml"}, {"command": "check", "file": "balance.yaml"}} {
		question["isQuick"] = true
		c.matchesCommand(c.post("ask", object{"question": question}))
	}
	c.set("Goblin.count=3", "name=Sir $HOME `id` O'Neil", "rules.options.armor.choices.heavy.arm=0", "Goblin.count=2")
	for _, question := range []object{
		{"command": "compare", "vary": []string{"Knight.armor=medium,heavy"}}, // which alone the house rule bears on
		{"command": "compare", "vary": []string{"Goblin.count=1..3"}, "metric": "rounds"},
		{"command": "tune", "vary": []string{"Goblin.hp=1..9"}, "metric": "Party.win", "goal": "50%"},
		{"command": "rank", "vary": []string{"Goblin.armor=all"}, "against": "Party"},
		{"command": "bestiary", "metric": "Creature.damage_dealt"},
		{"command": "weights", "for": "Goblin"},
		{"command": "optimize", "for": "Goblins"},
	} {
		question["isQuick"] = true
		c.matchesCommand(c.post("ask", object{"question": question}))
	}
}

func TestACommandThatNeedsTheDraftSaysSo(t *testing.T) {
	t.Chdir(duelFolder(t))
	c := newClient(t, ".", "duel.yaml")
	c.set("Goblin.count=3")
	c.Changes = nil // as when the text is typed
	if r := c.odds(); !r.NeedsSaving || r.Command != "fray run duel.yaml --trials 10000" {
		t.Errorf("the command is %q, and needs saving: %t", r.Command, r.NeedsSaving)
	}
	c.Drafts = map[string]work.Draft{"rules.yaml": {Text: read("rules.yaml") + "options: {armor: {choices: {heavy: {arm: 0}}}}\n"}}
	if r := c.post("ask", object{"question": object{"command": "compare", "vary": []string{"Knight.armor=all"}, "isQuick": true}}); !r.NeedsSaving {
		t.Error("a rule that only other builds meet is in a draft, and the command does not need it")
	}
	if r := c.post("ask", object{"question": object{"command": "check", "file": "balance.yaml"}}); !r.NeedsSaving {
		t.Error("the checks read a draft, and their command does not need it")
	}
}

func TestAPinnedDifferenceIsThatOfCompare(t *testing.T) {
	t.Chdir(duelFolder(t))
	c := newClient(t, ".", "duel.yaml")
	pack := c.post("pack", nil).Pack
	c.set("Goblin.count=3")
	summary := c.until("odds", object{"pin": object{"pack": pack, "since": c.Changes}}, func(r reply) bool { return r.HTML["summary"] != "" }).HTML["summary"]
	change := regexp.MustCompile(`"change sure"[^>]*><b>(.*?)</b> <small>(.*?)<`).FindStringSubmatch(html.UnescapeString(summary))
	table := fray(t, "fray compare duel.yaml --vary Goblin.count=2,3 --trials 1000")
	if change == nil || !regexp.MustCompile(regexp.QuoteMeta(change[1])+` +`+change[2]+` `).MatchString(table) || !strings.Contains(summary, "Since then: 3 goblins.") {
		t.Errorf("the summary has %q, and compare gives\n%s", change, table)
	}
}

func TestAgainstDummiesTheFigureIsDamage(t *testing.T) {
	c := newClient(t, duelFolder(t), "duel.yaml")
	c.set("dummies=yes", "max_rounds=3")
	shown := c.until("odds", nil, func(r reply) bool { return r.HTML != nil }).HTML
	if !regexp.MustCompile(`^Damage per round: <b>\d\.\d`).MatchString(shown["headline"]) || strings.Contains(shown["summary"], "Draw") {
		t.Errorf("the page has %v", shown)
	}
	if metrics := c.post("questions", nil).HTML["explore-metric"]; !strings.HasPrefix(metrics, `<option value="Party.total_damage_per_round"`) {
		t.Errorf("it offers %s", metrics)
	}
}

func TestAReplayIsTheFightOfItsCommand(t *testing.T) {
	t.Chdir(t.TempDir())
	c := newClient(t, ".", "")
	for name, where := range map[string]string{"goblin-fight": "Ariana.downed", "troll-road": "", "green-dragon": "Lair.win"} {
		c.open("example", name)
		r := c.post("replay", object{"search": object{"where": where}})
		told := strings.Join(strings.Fields(fray(t, r.Command)), " ")
		lines := regexp.MustCompile(`ch">(.*?)</div>`).FindAllStringSubmatch(r.HTML["fight"], -1)
		if len(lines) < 20 {
			t.Fatalf("%s has %d lines", name, len(lines))
		}
		for _, line := range lines {
			var isFound bool
			if _, told, isFound = strings.Cut(told, html.UnescapeString(line[1])); !isFound {
				t.Fatalf("%s does not tell %q in its place", r.Command, line[1])
			}
		}
	}
}
