// Package starter makes the files of a designer's first folder.
//
// The usual folder is embedded as it is to be written, and that for any other game is
// filled in from templates (game.go). The schemas come from package scenarios and the
// baseline is measured, so neither can fall behind the program.
// All of it happens in memory, and an interruption leaves the designer's folder untouched.
package starter

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"testing/fstest"

	"fray/analysis"
	"fray/scenarios"
)

// The files that a designer is told about.
const (
	Checks   = "balance.yaml"
	Baseline = "balance.baseline.yaml"
	Rulebook = "rules.yaml"
	Study    = "study.yaml"
)

// The built-in rulebook that the embedded files start from, and their scenario.
const (
	usualGame     = "blood-sport"
	usualScenario = "ambush.yaml"
)

//go:embed all:files templates
var embedded embed.FS

// Folder is each file but the Baseline, by its path.
type Folder struct {
	Files    map[string][]byte
	Scenario string // the path of one of them
}

// Usual is the folder for a designer who names no game. With whole, the
// Rulebook is a copy of the built-in one, and does not extend it.
func Usual(whole bool) (Folder, error) {
	f, err := embeddedFolder()
	if err == nil && whole {
		f.Files[Rulebook], err = CopyOf(usualGame)
	}
	if err != nil {
		return f, err
	}
	return f, f.addSchemas()
}

func embeddedFolder() (Folder, error) {
	f := Folder{map[string][]byte{}, usualScenario}
	return f, fs.WalkDir(embedded, "files", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			f.Files[strings.TrimPrefix(path, "files/")], err = embedded.ReadFile(path)
		}
		return err
	})
}

// addSchemas also links each file to its own.
func (f Folder) addSchemas() (err error) {
	for path, kind := range map[string]scenarios.Kind{
		Checks: scenarios.ChecksFile, Rulebook: scenarios.RulebookFile, f.Scenario: scenarios.ScenarioFile, Study: scenarios.StudyFile,
	} {
		schema := fmt.Sprintf(".schemas/%s.json", kind)
		if f.Files[schema], err = scenarios.Schema(kind); err != nil {
			return err
		}
		f.Files[path] = fmt.Appendf(nil, "# yaml-language-server: $schema=%s\n%s", schema, f.Files[path])
	}
	return nil
}

func (f Folder) open() *scenarios.Files {
	inMemory := fstest.MapFS{}
	for path, data := range f.Files {
		inMemory[path] = &fstest.MapFile{Data: data}
	}
	return scenarios.NewFiles(inMemory)
}

// Measure returns the folder's Baseline.
func (f Folder) Measure(ctx context.Context, options analysis.CheckOptions) ([]byte, error) {
	checks, err := f.open().OpenChecks(Checks)
	if err != nil {
		return nil, err
	}
	return analysis.Baseline(ctx, checks, options)
}
