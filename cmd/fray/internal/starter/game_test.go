package starter

import (
	"testing"

	"fray/analysis"
	"fray/scenarios"
	"fray/sim"
	"fray/sim/rules"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestEveryGameGetsAFolderThatWorks(t *testing.T) {
	for _, game := range scenarios.Builtins(scenarios.RulebookFile) {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			f := must(ForGame(t.Context(), rules.Text{Value: game}, false, nil))
			f.Files[Baseline] = must(f.Measure(t.Context(), analysis.CheckOptions{Seed: 1}))
			files := f.open()
			checked := must(analysis.Check(t.Context(), must(files.OpenChecks(Checks)), analysis.CheckOptions{Seed: 1}))
			if checked.Status != analysis.Pass {
				t.Errorf("its checks end in %s", checked.Status)
			}
			options := analysis.StudyOptions{Sampling: analysis.Sampling{Trials: 50, Seed: 1}}
			if study := must(analysis.Study(t.Context(), must(files.OpenStudy(Study)), options)); len(study.Findings) < len(study.Answers) {
				t.Errorf("its study has %d findings for %d questions", len(study.Findings), len(study.Answers))
			}
			if notes := must(must(files.Open(f.Scenario)).Notes()); len(notes) > 0 {
				t.Errorf("its fight warns %q", notes)
			}

			fingerprint := func() string {
				return must(sim.Compile(must(must(f.open().Open(f.Scenario)).Scenario()))).Fingerprint()
			}
			extending := fingerprint()
			f.Files[Rulebook] = must(CopyOf(game))
			if fingerprint() != extending {
				t.Error("a copy of the rulebook plays otherwise than one that extends it")
			}
		})
	}
}

func TestAGameWithNoScenarioHasTwoOfItsCreaturesFight(t *testing.T) {
	book := must(scenarios.OpenRulebook(usualGame))
	f := Folder{Files: map[string][]byte{Rulebook: must(CopyOf(usualGame)), fight: must(fightFor("a game with none", book))}}
	if sheets := must(sim.Compile(must(must(f.open().Open(fight)).Scenario()))).Outline().Sheets; len(sheets) != 2 || sheets[0].Name != "Hero" {
		t.Errorf("the fight is of %v", sheets)
	}
}
