package work

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"fray/scenarios"
)

// These bound the listing of a folder that is not one game's, such as a home folder.
const (
	mostListed  = 300
	mostFolders = 300
	deepest     = 4
)

// Entry is a file or a built-in name, with what it says of itself.
type Entry struct {
	Path                       string
	Kind                       scenarios.Kind
	IsDraft                    bool
	Name, About, Rules, Credit string
}

// entryOf reads only a file's own heading, which is far quicker than to load it.
func entryOf(name string, kind scenarios.Kind, text string) Entry {
	stem := strings.TrimSuffix(path.Base(name), path.Ext(name))
	heading := scenarios.Heading(text)
	return Entry{Path: name, Kind: kind, Name: cmp.Or(heading["name"], stem), About: heading["about"], Rules: heading["rules"], Credit: heading["credit"]}
}

// These list the built-in files. Each kind is read when it is first asked for, since the rulebooks are long.
var (
	BuiltinRulebooks = builtins(scenarios.RulebookFile)
	BuiltinScenarios = builtins(scenarios.ScenarioFile)
	BuiltinStudies   = builtins(scenarios.StudyFile)
)

func builtins(kind scenarios.Kind) func() []Entry {
	return sync.OnceValue(func() (entries []Entry) {
		for _, name := range scenarios.Builtins(kind) {
			text, _ := scenarios.BuiltinText(kind, name) // it has just been listed
			entries = append(entries, entryOf(name, kind, text))
		}
		return entries
	})
}

// scenarioKey tells a scenario, even one with a fault, from YAML that is not fray's.
var scenarioKey = regexp.MustCompile(`(?i)\bsides\W? *:`)

// Catalog lists the drafts and the files of the folder that are fray's, by path.
func (w Work) Catalog() (entries []Entry) {
	files := w.Files()
	names := slices.Concat(slices.Collect(maps.Keys(w.Drafts)), w.savedNames())
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		isDraft := w.HasDraft(name)
		entry := Entry{Path: name, Kind: files.KindOf(name), Name: path.Base(name)}
		if isYAML(name) {
			current, err := w.Current(name)
			isForeign := entry.Kind == scenarios.ScenarioFile && err == nil && !scenarioKey.MatchString(current.Text)
			if isForeign && !isDraft || strings.HasSuffix(name, ".baseline.yaml") {
				continue
			}
			entry = entryOf(name, entry.Kind, current.Text)
		}
		entry.IsDraft = isDraft
		entries = append(entries, entry)
	}
	return entries
}

func (w Work) savedNames() (names []string) {
	for _, folder := range Folders(w.Folder) {
		entries, _ := fs.ReadDir(w.Folder, folder) // one that cannot be read has nothing to list
		for _, e := range entries {
			if name := path.Join(folder, e.Name()); !e.IsDir() && CheckPath(name) == nil && len(names) < mostListed {
				names = append(names, name)
			}
		}
	}
	return names
}

// Folders lists the top of a file system, which may be nil, and the visible folders near it, the nearest first.
func Folders(top fs.FS) []string {
	if top == nil {
		return nil
	}
	folders := []string{"."}
	for i := 0; i < len(folders) && strings.Count(folders[i], "/") < deepest-1; i++ {
		entries, _ := fs.ReadDir(top, folders[i]) // one that cannot be read has nothing to list
		for _, e := range entries {
			if e.IsDir() && !strings.HasPrefix(e.Name(), ".") && e.Name() != "node_modules" && len(folders) < mostFolders {
				folders = append(folders, path.Join(folders[i], e.Name()))
			}
		}
	}
	return folders
}
