// Package files finds the file that a reference names, and parses it.
//
// A reference is a name as the user wrote it, with the place where it stands. It
// names a built-in file of the kind that is wanted, if there is one, and otherwise
// a path. A path in a file is relative to that file, and one on the command line
// (whose place has no line) to the top of the file system.
//
// Every read goes through one fs.FS, down to the listing from which a misspelt
// name gets its suggestion, and no other package under scenarios reads at all. A
// [Reader] keeps each text as it first saw it, so all the variants of a run see the
// same files, and a shard can carry them to another machine.
package files

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"fray/scenarios/internal/memo"
	"fray/scenarios/internal/table"
	"fray/scenarios/internal/tree"
	"fray/sim/rules"
)

const (
	// MaxYAMLSize is many times the largest shipped file.
	MaxYAMLSize = 1 << 20
	// MaxCSVSize leaves room for columns of descriptions.
	MaxCSVSize = 8 << 20
	// maxTotalSize bounds what one file can make fray read through others.
	maxTotalSize = 32 << 20
)

// Disk is the machine's own files. Unlike other file systems it takes any path
// that the user can type, be it absolute or one that begins with "..".
type Disk struct{}

// Open opens a file or a folder.
func (Disk) Open(name string) (fs.File, error) { return os.Open(name) }

// Stat describes a file without opening it, which for a pipe would wait.
func (Disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

// Reader reads files, each once. It is safe for concurrent use.
type Reader struct {
	Builtins Builtins
	fsys     fs.FS

	mu    sync.Mutex
	texts map[string]string // by path, with forward slashes
	size  int

	parsed memo.Cache[string, []*tree.Node]
	tables memo.Cache[tableKey, *table.Table]
}

// NewReader makes a Reader that looks in texts, which it keeps, before it looks in fsys.
func NewReader(builtins Builtins, fsys fs.FS, texts map[string]string) *Reader {
	return &Reader{Builtins: builtins, fsys: fsys, texts: texts}
}

// With returns a Reader that has other texts for some files.
func (r *Reader) With(texts map[string]string) *Reader {
	all := r.Texts()
	maps.Copy(all, texts)
	return NewReader(r.Builtins, r.fsys, all)
}

// Texts returns the text of every file read so far, by path, apart from the built-in ones.
func (r *Reader) Texts() map[string]string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return maps.Clone(r.texts)
}

// Text returns a file's text, of at most limit bytes. from is where the file was asked for.
func (r *Reader) Text(path string, from rules.Pos, limit int) (string, error) {
	if name, ok := strings.CutPrefix(path, builtinPrefix); ok {
		data, err := fs.ReadFile(r.Builtins, "builtin/"+name)
		return string(data), err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if text, ok := r.texts[path]; ok {
		return text, nil
	}
	data, err := r.read(path, from, limit)
	if err != nil {
		return "", err
	}
	r.size += len(data)
	if r.size > maxTotalSize {
		return "", tree.Fault(from, "use fewer or smaller files", "the files together hold more than %d MB", maxTotalSize>>20)
	}
	text, err := tree.Decode(path, data)
	if err == nil {
		r.texts[path] = text
	}
	return text, err
}

func (r *Reader) read(path string, from rules.Pos, limit int) ([]byte, error) {
	if _, anywhere := r.fsys.(Disk); !anywhere && !fs.ValidPath(path) {
		return nil, tree.Fault(from, "move it into that folder, and give a relative path", "%s is outside the folder that fray is reading", tree.Quote(path))
	}
	info, err := fs.Stat(r.fsys, path)
	if err != nil {
		return nil, err
	}
	// A user may give a pipe on the command line, but a file may not make fray wait on one.
	if info.IsDir() || from.Line > 0 && !info.Mode().IsRegular() {
		return nil, errors.New("it is a folder or a device, not a file")
	}
	file, err := r.fsys.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if len(data) > limit {
		return nil, tree.Fault(rules.Pos{File: path}, "split it into smaller files", "the file is larger than %d MB", limit>>20)
	}
	return data, err
}

// find returns the path and text of what a reference names.
func (r *Reader) find(kind Kind, ref rules.Text, limit int) (path, text string, err error) {
	path = r.Path(kind, ref)
	text, err = r.Text(path, ref.Pos, limit)
	var fault *rules.Error
	var pathErr *fs.PathError
	switch {
	case err == nil, errors.As(err, &fault):
		return path, text, err
	case errors.Is(err, fs.ErrNotExist):
		return "", "", r.notFound(kind, ref, path)
	case errors.As(err, &pathErr):
		err = pathErr.Err
	}
	return "", "", tree.Fault(ref.Pos, "name a file that you can read", "cannot read %s: %v", tree.Quote(path), err)
}

// Resolve returns the path of the file that a reference names.
func Resolve(ref rules.Text) string {
	path := ref.Value
	if ref.Pos.Line > 0 {
		path = strings.ReplaceAll(path, `\`, "/") // the file may have been written on Windows
		if !filepath.IsAbs(path) {
			path = filepath.Join(filepath.Dir(ref.Pos.File), path)
		}
	}
	return filepath.ToSlash(filepath.Clean(path))
}

// notFound suggests among the built-ins and the files beside the missing one.
func (r *Reader) notFound(kind Kind, ref rules.Text, path string) error {
	known := r.Builtins.Names(kind)
	entries, _ := fs.ReadDir(r.fsys, filepath.ToSlash(filepath.Dir(path))) // with no folder there is only less to suggest
	folder, _ := filepath.Split(ref.Value)
	for _, e := range entries {
		if name := e.Name(); IsCSV(name) && kind == Bestiary || strings.Contains(name, ".yaml") || strings.HasSuffix(name, ".yml") {
			known = append(known, folder+name)
		}
	}
	err := rules.Unknown(string(kind), ref, known)
	if len(known) == 0 {
		err.Fix = "check the path; inside a file, it is relative to that file"
	}
	if filepath.Ext(path) != "" {
		err.Problem = "there is no file " + tree.Quote(path)
	}
	for _, name := range known {
		if strings.HasPrefix(name, ref.Value+".") { // the editor has added an extension
			err.Fix = "did you mean " + tree.Quote(name) + "?"
		}
	}
	return err
}

// Path returns the path of what a reference names, as messages give it.
func (r *Reader) Path(kind Kind, ref rules.Text) string {
	if path, ok := r.Builtins.Path(kind, ref.Value); ok {
		return path
	}
	return Resolve(ref)
}

// Title names after its file what has no name, since every report is headed by one.
func Title(name rules.Text, path string) rules.Text {
	name.Value = cmp.Or(name.Value, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	return name
}

// Exists reports whether a reference names a YAML file that can be read.
func (r *Reader) Exists(kind Kind, ref rules.Text) bool {
	_, _, err := r.find(kind, ref, MaxYAMLSize)
	return err == nil
}

// Name returns what opens a reference again from the command line: a built-in name, or a path.
func (r *Reader) Name(kind Kind, ref rules.Text) string {
	if _, ok := r.Builtins.Path(kind, ref.Value); ok {
		return ref.Value
	}
	return Resolve(ref)
}

// MaxChain bounds a chain of extends, of from or of like. Real ones have two or three links.
const MaxChain = 16

// CheckChain refuses to follow a link that is already being followed, or one too many.
func CheckChain(key string, link rules.Text, followed []rules.Pos) error {
	switch {
	case slices.Contains(followed, link.Pos):
		return tree.Fault(link.Pos, "remove one link of the circle", "%s: %s leads back to itself", key, tree.Quote(link.Value))
	case len(followed) >= MaxChain:
		return tree.Fault(link.Pos, "join some of them into one", "more than %d links of %s follow each other", MaxChain, key)
	}
	return nil
}
