package rulebook

import (
	"slices"
	"sync"

	"fray/scenarios/internal/bind"
	"fray/scenarios/internal/files"
	"fray/scenarios/internal/memo"
	"fray/scenarios/internal/tree"
	"fray/sim/rules"
)

// Library gives out rulebooks with house rules. They are shared, and must not be
// changed. The zero Library is ready, and serves one [files.Reader].
type Library struct {
	written memo.Cache[string, *edition] // by path
}

// edition is a rulebook as some texts give it.
type edition struct {
	file    string
	texts   []fileText // of the user's files that it was read from, each after the one that names it
	book    *rules.Rulebook
	patched memo.Interner[patchedKey, rules.Rulebook]
}

type fileText struct{ path, text string }

type patchedKey struct{ title, edits string }

// mostRecent is enough for a few games, each as it is and as it was a moment ago.
const mostRecent = 6

// recent has the latest editions of all Readers, the latest last. The workbench reads
// its files anew after each edit, and so need not decode and check the rules anew too.
var recent struct {
	sync.Mutex
	editions []*edition
}

// Patched returns a rulebook with house rules, if there are any, and then edits.
// It also lists the entries that these added, for [CheckAdditions].
func (l *Library) Patched(r *files.Reader, ref rules.Text, houseRules *tree.Node, edits []bind.Edit) (*rules.Rulebook, []bind.Addition, error) {
	file := r.Path(files.Rulebook, ref)
	written, err := l.written.Get(file, func() (*edition, error) { return editionOf(r, file, ref) })
	if err != nil {
		return nil, nil, err
	}
	book := *written.book
	d := new(bind.Decoder)
	if err := patch(d, &book, houseRules, edits); err != nil {
		return nil, nil, err
	}
	book.Name = files.Title(book.Name, ref.Value)
	if houseRules != nil {
		edits = append([]bind.Edit{{Value: houseRules}}, edits...)
	}
	return written.patched.Intern(patchedKey{book.Name.Value, bind.Identify(edits)}, &book), d.Added, nil
}

// editionOf returns a recent edition whose texts are those that r has, or else reads one.
func editionOf(r *files.Reader, file string, ref rules.Text) (found *edition, err error) {
	recent.Lock()
	known := slices.Clone(recent.editions)
	recent.Unlock()
	if i := slices.IndexFunc(known, func(e *edition) bool { return e.file == file && e.isIn(r, ref.Pos) }); i >= 0 {
		found = known[i]
	} else if found, err = readEdition(r, file, ref); err != nil {
		return nil, err
	}
	recent.Lock()
	defer recent.Unlock()
	others := slices.DeleteFunc(recent.editions, func(e *edition) bool { return e == found })
	recent.editions = append(slices.Delete(others, 0, max(0, len(others)+1-mostRecent)), found)
	return found, nil
}

func readEdition(r *files.Reader, file string, ref rules.Text) (*edition, error) {
	layers := reading{files: r}
	book, err := layers.read(ref, nil)
	if err != nil {
		return nil, err
	}
	e := &edition{file: file, book: book}
	texts := r.Texts()
	for _, path := range layers.paths {
		if !files.IsBuiltIn(path) {
			e.texts = append(e.texts, fileText{path, texts[path]})
		}
	}
	return e, nil
}

// isIn reports whether a Reader has the same texts. It reads no file that the rulebook there does not name.
func (e *edition) isIn(r *files.Reader, from rules.Pos) bool {
	for _, t := range e.texts {
		if text, err := r.Text(t.path, from, files.MaxYAMLSize); err != nil || text != t.text {
			return false
		}
		from = rules.Pos{File: t.path, Line: 1}
	}
	return true
}
