package work

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"fray/cmd/fray/internal/starter"
	"fray/scenarios"
	"fray/sim/rules"
)

// FromExample is a new draft of a built-in scenario.
func (w Work) FromExample(name string) (Work, error) {
	text, err := scenarios.BuiltinText(scenarios.ScenarioFile, name)
	file := w.FreeName(name, ".yaml")
	return Work{File: file, Drafts: map[string]Draft{file: {Text: text}}, Example: name}, err
}

// FromNothing is a new draft of a fight with nobody in it, under a built-in rulebook or one of the user's.
func (w Work) FromNothing(rulebook string) Work {
	file := w.FreeName("new-fight", ".yaml")
	if strings.ContainsAny(rulebook, ` :#'"[]{},&*!|>%@`) {
		rulebook = strconv.Quote(rulebook)
	}
	text := fmt.Sprintf("format: 1\nname: A new fight\nrules: %s\nsides:\n  Party: []\n  Enemies: []\n", rulebook)
	return Work{File: file, Drafts: map[string]Draft{file: {Text: text}}}
}

// Rulebook is the built-in name or the path of the rulebook that the scenario plays by.
func (w Work) Rulebook() string {
	return cmp.Or(w.BuiltinRules(), path.Join(path.Dir(w.File), strings.ReplaceAll(w.namedRules(), `\`, "/")))
}

func (w Work) namedRules() string {
	current, _ := w.Current(w.File) // a file that cannot be read names no rules
	return entryOf(w.File, scenarios.ScenarioFile, current.Text).Rules
}

// BuiltinRules names the built-in rulebook that the scenario plays by. It is empty if that is one of the user's.
func (w Work) BuiltinRules() string {
	named := rules.Key(w.namedRules())
	games := scenarios.Builtins(scenarios.RulebookFile)
	if i := slices.IndexFunc(games, func(name string) bool { return rules.Key(name) == named }); i >= 0 {
		return games[i]
	}
	return ""
}

// CopyOfRules is a copy of the scenario's built-in rulebook, with a path for it beside the scenario.
func (w Work) CopyOfRules() (name, text string, err error) {
	game := w.BuiltinRules()
	whole, err := starter.CopyOf(game)
	return w.FreeName(path.Join(path.Dir(w.File), "my-"+game), ".yaml"), string(whole), err
}
