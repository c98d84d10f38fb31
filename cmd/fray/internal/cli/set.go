package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"fray/reports"
	"fray/scenarios"
	"fray/sim"
	"fray/sim/rules"
)

// setChanges are the changes given by --set.
type setChanges struct {
	changes []scenarios.Change
	wording scenarios.Wording // by --title and --label
	app     *app
	warned  []string
	opener  func(files *scenarios.Files, nameOrPath string) (*scenarios.Source, error)
}

func (a *app) setFlag(cmd *cobra.Command) *setChanges {
	s := &setChanges{app: a, opener: (*scenarios.Files).Open}
	cmd.Flags().Var(parsed{"PATH=VALUE", func(text string) error {
		change, err := scenarios.ParseSet(text)
		s.changes = append(s.changes, change)
		return err
	}}, "set", "change a value, such as Goblin.count=5 or Ariana.str+=1; may be repeated")
	return s
}

// givenFlag declares --given, which is a change like any other.
func (s *setChanges) givenFlag(cmd *cobra.Command) {
	cmd.Flags().Var(parsed{"CONDITION", func(text string) error {
		if strings.TrimSpace(text) == "" {
			return &rules.Error{Problem: "the condition is empty", Fix: "give one, such as Cizix.downed, or leave the flag out"}
		}
		s.changes = append(s.changes, scenarios.SetGiven(rules.Text{Value: text, Pos: rules.Pos{File: "--given"}}))
		return nil
	}}, "given", "count only the fights in which this holds, such as Cizix.downed")
}

// wordingFlags declares --title and --label.
func (s *setChanges) wordingFlags(cmd *cobra.Command) {
	textFlag(cmd, &s.wording.Title, "title", "TEXT", "a title of your own for the report")
	cmd.Flags().Var(parsed{"KEY=WORDS", s.wording.AddLabel}, "label", "your own words for a PATH, a PATH=VALUE, a metric or a name, such as Party.win=survival; may be repeated")
}

// open opens a scenario with the changes made, and warns of anything in it that was passed over or seems a mistake.
func (s *setChanges) open(nameOrPath string) (*scenarios.Source, error) {
	source, err := s.opener(s.app.files, nameOrPath)
	if err != nil {
		kind := s.app.files.KindOf(nameOrPath)
		if verb := map[scenarios.Kind]string{scenarios.ExampleFile: "replay", scenarios.StudyFile: "report", scenarios.ChecksFile: "check"}[kind]; verb != "" {
			return nil, &rules.Error{Problem: fmt.Sprintf("%q is not a scenario", nameOrPath), Fix: "give it to fray " + verb}
		}
		return nil, err
	}
	source = source.With(s.changes...).Worded(s.wording)
	s.warnOfNotes(source)
	return source, nil
}

// compile is open for a command that needs the one program.
func (s *setChanges) compile(nameOrPath string) (*scenarios.Source, *sim.Program, error) {
	source, err := s.open(nameOrPath)
	if err != nil {
		return nil, nil, err
	}
	scenario, err := source.SharedScenario()
	if err != nil {
		return nil, nil, err
	}
	program, err := source.Compiler().Compile(scenario)
	return source, program, err
}

// origin is what a report needs to give commands that lead back to a scenario.
func (s *setChanges) origin(nameOrPath string, varied ...scenarios.Axis) reports.Origin {
	return reports.Origin{Scenario: nameOrPath, Changes: s.changes, Version: version(), Wording: s.wording}.Varying(varied...)
}
