package scenarios

import (
	"cmp"
	"embed"
	"encoding/json"
	"io/fs"
	"sync"

	"fray/scenarios/internal/files"
	"fray/scenarios/internal/load"
	"fray/scenarios/internal/tree"
	"fray/sim/rules"
)

//go:embed builtin
var embedded embed.FS

var builtins = files.Builtins{FS: embedded}

// Files reads a user's files, each once, and remembers them. Its JSON form holds
// their text, and Files decoded from that form open nothing else but the
// built-ins, so a run can be set up again on another machine.
//
// The zero Files reads from disk. Files are safe for concurrent use.
type Files struct {
	once   sync.Once
	shared *load.Loader
}

// NewFiles returns Files that read the built-ins and fsys, and nothing else. A
// path that is given to its methods starts at the top of fsys, and one that leads
// out of fsys is a fault.
func NewFiles(fsys fs.FS) *Files { return &Files{shared: newLoader(fsys, map[string]string{})} }

func newLoader(fsys fs.FS, texts map[string]string) *load.Loader {
	return &load.Loader{Files: files.NewReader(builtins, fsys, texts)}
}

func (f *Files) loader() *load.Loader {
	f.once.Do(func() { f.shared = cmp.Or(f.shared, newLoader(files.Disk{}, map[string]string{})) })
	return f.shared
}

func (f *Files) reader() *files.Reader { return f.loader().Files }

// MarshalJSON gives the text of every file read so far, by path.
func (f *Files) MarshalJSON() ([]byte, error) { return json.Marshal(f.reader().Texts()) }

// UnmarshalJSON makes new Files read from the given texts alone.
func (f *Files) UnmarshalJSON(data []byte) error {
	var texts map[string]string
	err := json.Unmarshal(data, &texts)
	f.shared = newLoader(embed.FS{}, texts) // which is empty
	return err
}

// Kind is a kind of file.
type Kind string

// The kinds of file that a designer writes.
const (
	ScenarioFile Kind = "scenario"
	RulebookFile Kind = "rulebook"
	BestiaryFile Kind = "bestiary"
	ExampleFile  Kind = "example"
	ChecksFile   Kind = "checks"
	StudyFile    Kind = "study"
)

// Builtins lists the names of the built-in files of a kind, in alphabetical order.
func Builtins(kind Kind) []string { return builtins.Names(files.Kind(kind)) }

// IsBuiltIn reports whether a place is in one of the files that fray carries.
func IsBuiltIn(pos rules.Pos) bool { return files.IsBuiltIn(pos.File) }

// BuiltinText returns a built-in file as it is written, with its comments.
func BuiltinText(kind Kind, name string) (string, error) {
	path, ok := builtins.Path(files.Kind(kind), name)
	if !ok {
		return "", rules.Unknown(string(kind), rules.Text{Value: name}, Builtins(kind))
	}
	return new(Files).reader().Text(path, rules.Pos{}, 0)
}

// Heading gives the single values at the top level of a YAML text, such as its name and its rules, by [rules.Key].
// It is far quicker than to open the file, and gives none for a text that cannot be parsed.
func Heading(text string) map[string]string {
	heading := map[string]string{}
	if len(text) > files.MaxYAMLSize {
		return heading
	}
	if docs, _ := tree.Parse("", text); len(docs) > 0 {
		for _, p := range docs[0].Pairs {
			heading[rules.Key(p.Key.Value)] = p.Value.Value
		}
	}
	return heading
}

// KindOf says what a built-in name or a file is, going by its keys. Whatever it
// cannot tell, or cannot read, it takes for a scenario.
func KindOf(nameOrPath string) Kind { return new(Files).KindOf(nameOrPath) }

// KindOf is the package's [KindOf], reading through f.
func (f *Files) KindOf(nameOrPath string) Kind {
	for _, kind := range []Kind{ScenarioFile, RulebookFile, ExampleFile, StudyFile} {
		if _, ok := builtins.Path(files.Kind(kind), nameOrPath); ok {
			return kind
		}
	}
	if files.IsCSV(nameOrPath) {
		return BestiaryFile
	}
	docs, err := f.reader().Documents(files.Scenario, rules.Text{Value: nameOrPath})
	if err != nil {
		return ScenarioFile
	}
	return Kind(files.KindOf(docs[0], files.Scenario))
}
