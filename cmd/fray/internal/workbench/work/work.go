// Package work is what a page of the workbench is working on: drafts of files, over a folder.
//
// The browser keeps the drafts, and sends them with each request. So the handler
// remembers nothing that a designer would miss, and can be stopped at any moment.
package work

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"fray/scenarios"
	"fray/sim"
	"fray/sim/rules"
)

// Work is one scenario, among drafts.
type Work struct {
	File   string           `json:"file"`
	Drafts map[string]Draft `json:"drafts"` // by path
	// Example is the built-in scenario that File was copied from, if it has not been saved since.
	Example string `json:"example"`
	// Changes are those that the forms have made since then, or since it was saved, each as for --set.
	Changes []string `json:"changes"`

	// Folder holds the saved files. It is nil on the static site.
	Folder fs.FS `json:"-"`
}

// Draft is the text of a file that may not have been saved.
type Draft struct {
	Text string `json:"text"`
	// Base is the [Version] of the saved file that it began from, or empty if there was none.
	Base string `json:"base"`
}

// Version tells one content of a file from another.
func Version(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:12])
}

// With is the work with further drafts, which replace any at their paths.
func (w Work) With(drafts map[string]Draft) Work {
	w.Drafts = maps.Collect(maps.All(w.Drafts))
	maps.Copy(w.Drafts, drafts)
	return w
}

// Files reads the drafts, and then the folder.
func (w Work) Files() *scenarios.Files { return scenarios.NewFiles(w.view()) }

func (w Work) view() fs.FS {
	drafts := fstest.MapFS{}
	for name, draft := range w.Drafts {
		drafts[name] = &fstest.MapFile{Data: []byte(draft.Text)}
	}
	if w.Folder == nil {
		return drafts
	}
	return overlay{drafts, w.Folder}
}

// overlay is a folder in which some files are hidden by drafts.
type overlay struct {
	drafts fstest.MapFS
	folder fs.FS
}

func (o overlay) holder(name string) fs.FS {
	if o.drafts[name] != nil {
		return o.drafts
	}
	return o.folder
}

func (o overlay) Open(name string) (fs.File, error)     { return o.holder(name).Open(name) }
func (o overlay) Stat(name string) (fs.FileInfo, error) { return fs.Stat(o.holder(name), name) }

// Open reads the scenario.
func (w Work) Open() (*scenarios.Source, error) {
	if err := CheckPath(w.File); err != nil {
		return nil, err
	}
	return w.Files().Open(w.File)
}

// Compile gives a scenario's program.
func Compile(source *scenarios.Source) (*sim.Program, error) {
	scenario, err := source.SharedScenario()
	if err != nil {
		return nil, err
	}
	return source.Compiler().Compile(scenario)
}

// Read lists the files that have been read through files, with their texts.
func Read(files *scenarios.Files) (texts map[string]string) {
	encoded, _ := files.MarshalJSON() // texts always encode, and decode again
	_ = json.Unmarshal(encoded, &texts)
	return texts
}

// Stamp is the same for two sets of texts only if they are.
func Stamp(texts map[string]string) string {
	var all []byte
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		all = fmt.Appendf(all, "%q%d:%s", name, len(texts[name]), texts[name])
	}
	return Version(all)
}

// StampOf is the [Stamp] of some files as they now are.
func (w Work) StampOf(names []string) string {
	texts := map[string]string{}
	for _, name := range names {
		if data, err := ReadFile(w.view(), name); err == nil {
			texts[name], _ = Decode(name, data) // one that is no longer text has changed
		}
	}
	return Stamp(texts)
}

// CheckPath refuses what is not the path of a visible YAML file or table within the folder.
func CheckPath(name string) error {
	isHidden := strings.HasPrefix(name, ".") || strings.Contains(name, "/.")
	if !fs.ValidPath(name) || isHidden || strings.ContainsAny(name, `\:`) || !isYAML(name) && !isTable(name) {
		return &rules.Error{Problem: fmt.Sprintf("the workbench cannot use a file named %q", name), Fix: "give a name that ends in .yaml, .csv or .tsv, within the folder, and that starts with no dot"}
	}
	return nil
}

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

func isYAML(name string) bool  { return hasExtension(name, ".yaml", ".yml") }
func isTable(name string) bool { return hasExtension(name, ".csv", ".tsv") }

// Saved returns a file of the folder as a draft. Its error is fs.ErrNotExist if there is none.
func (w Work) Saved(name string) (Draft, error) {
	if err := CheckPath(name); err != nil {
		return Draft{}, err
	}
	if w.Folder == nil {
		return Draft{}, fs.ErrNotExist
	}
	data, err := ReadFile(w.Folder, name)
	if err != nil {
		return Draft{}, err
	}
	text, err := Decode(name, data)
	return Draft{text, Version(data)}, err
}

// HasDraft reports whether a file has a draft.
func (w Work) HasDraft(name string) bool {
	_, isDraft := w.Drafts[name]
	return isDraft
}

// Current returns the draft of a file, or else the saved file.
func (w Work) Current(name string) (Draft, error) {
	if draft, ok := w.Drafts[name]; ok {
		return draft, nil
	}
	return w.Saved(name)
}

// FreeName is stem and then ending, with a number between them if a draft, a file or a folder has that path.
func (w Work) FreeName(stem, ending string) string {
	isTaken := func(name string) bool {
		_, err := fs.Stat(w.view(), name)
		return err == nil || slices.ContainsFunc(slices.Collect(maps.Keys(w.Drafts)), func(draft string) bool { return strings.HasPrefix(draft, name+"/") })
	}
	name := stem + ending
	for number := 2; isTaken(name); number++ {
		name = fmt.Sprint(stem, "-", number, ending)
	}
	return name
}
