package starter

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"fray/analysis"
	"fray/scenarios"
	"fray/sim/rules"
)

// fight is the Scenario of a folder that [ForGame] makes.
const fight = "fight.yaml"

// rulesLine and includeLine are top-level entries, as the built-in files write them.
var (
	rulesLine   = regexp.MustCompile(`(?m)^rules: (\S+)$`)
	includeLine = regexp.MustCompile(`(?m)^include:`)
)

// ForGame is the folder for a built-in rulebook. Its fight is a built-in scenario of that game, or else one between two
// of its creatures, and its checks are set around what that fight gives. With whole, the rulebook is a copy.
func ForGame(ctx context.Context, name rules.Text, whole bool, player analysis.Player) (Folder, error) {
	games := scenarios.Builtins(scenarios.RulebookFile)
	i := slices.IndexFunc(games, func(game string) bool { return rules.Key(game) == rules.Key(name.Value) })
	if i < 0 {
		return Folder{}, rules.Unknown("built-in rulebook", name, games)
	}
	book, err := scenarios.OpenRulebook(games[i])
	if err != nil {
		return Folder{}, err
	}
	f, err := embeddedFolder()
	if err != nil {
		return f, err
	}
	delete(f.Files, f.Scenario)
	f.Scenario = fight
	if f.Files[Rulebook], err = rulebookFor(games[i], book, whole); err != nil {
		return f, err
	}
	if f.Files[fight], err = fightFor(games[i], book); err != nil {
		return f, err
	}
	if err := f.addQuestions(ctx, player); err != nil {
		return f, err
	}
	return f, f.addSchemas()
}

func filledIn[T any](file string, values T) ([]byte, error) {
	t, err := template.New(file).Funcs(template.FuncMap{"quoted": strconv.Quote}).ParseFS(embedded, "templates/"+file)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = t.Execute(&text, values)
	return text.Bytes(), err
}

// rulebookFor extends a game, and repeats a few of its settings as something to change.
func rulebookFor(game string, book *rules.Rulebook, whole bool) ([]byte, error) {
	if whole {
		return CopyOf(game)
	}
	const mostSettings = 4
	var settings []scenarios.Change
	for _, c := range scenarios.Flatten(&rules.Scenario{Rules: &rules.Rulebook{Settings: book.Settings[:min(mostSettings, len(book.Settings))]}}) {
		settings = append(settings, scenarios.Change{Path: strings.TrimSuffix(strings.TrimPrefix(c.Path, "rules.settings."), ".value"), Value: c.Value})
	}
	return filledIn(Rulebook, struct {
		Name, Title string
		Settings    []scenarios.Change
	}{game, book.Name.Value, settings})
}

// CopyOf is a built-in rulebook with its comments, unless it is in several files, which are joined without them.
func CopyOf(game string) ([]byte, error) {
	text, err := scenarios.BuiltinText(scenarios.RulebookFile, game)
	if err != nil || !includeLine.MatchString(text) {
		return []byte(text), err
	}
	book, err := scenarios.OpenRulebook(game)
	if err != nil {
		return nil, err
	}
	return scenarios.RulebookYAML(book)
}

// fightFor takes the game's first built-in scenario that is one fight.
func fightFor(game string, book *rules.Rulebook) ([]byte, error) {
	const heading = "# A fight under your rules. Try `fray run " + fight + "`, then `fray replay " + fight + "`.\n"
	for _, name := range scenarios.Builtins(scenarios.ScenarioFile) {
		text, err := scenarios.BuiltinText(scenarios.ScenarioFile, name)
		if err != nil {
			return nil, err
		}
		if line := rulesLine.FindStringSubmatch(text); line == nil || line[1] != game {
			continue
		}
		source, err := scenarios.Open(name)
		if err != nil {
			return nil, err
		}
		if s, err := source.SharedScenario(); err == nil && len(s.Sides) == 2 && !s.Dummies {
			return []byte(heading + rulesLine.ReplaceAllLiteralString(text, "rules: "+Rulebook)), nil
		}
	}
	creatures := book.Creatures.Names()
	if len(creatures) == 0 {
		return nil, &rules.Error{Problem: game + " has no scenario and no creatures to start from", Fix: "name another game; `fray show` lists them"}
	}
	text, err := filledIn(fight, struct{ First, Last string }{creatures[0], creatures[len(creatures)-1]})
	return append([]byte(heading), text...), err
}

// addQuestions plays the folder's fight, and writes a study and checks about it.
func (f Folder) addQuestions(ctx context.Context, player analysis.Player) error {
	const trials = 4000
	source, err := f.open().Open(f.Scenario)
	if err != nil {
		return err
	}
	played, err := analysis.Run(ctx, source, analysis.RunOptions{Sampling: analysis.Sampling{Trials: trials, Seed: 1, Player: player}})
	if err != nil {
		return err
	}
	sheets := played.Outline.Sheets
	values := struct{ Hero, Enemies, Win, Bounds string }{
		sheets[0].Name, scenarios.JoinPath(sheets[len(sheets)-1].Name, "count"), played.Metric.Name, boundsAround(played.Metrics.Get(played.Metric.Name).Value),
	}
	for _, file := range []string{Study, Checks} {
		if f.Files[file], err = filledIn(file, values); err != nil {
			return err
		}
	}
	return nil
}

// boundsAround is a check's entry for round percentages that stand clear of a rate.
func boundsAround(rate float64) string {
	const step, room = 5, 10
	middle := step * int(math.Round(100*rate/step))
	switch low, high := middle-room, middle+room; {
	case low <= 0:
		return fmt.Sprintf("at_most: %d%%", high)
	case high >= 100:
		return fmt.Sprintf("at_least: %d%%", low)
	default:
		return fmt.Sprintf("between: [%d%%, %d%%]", low, high)
	}
}
