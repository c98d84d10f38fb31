// Package folder is the one folder that fray serve reads, saves in and watches.
// All of that goes through an os.Root, so no path or link leads out of it.
package folder

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"sync"

	"fray/cmd/fray/internal/workbench/work"
	"fray/sim/rules"
)

// Folder is an open folder.
type Folder struct {
	root     *os.Root
	path     string
	unlinked string // path, with no symbolic link in it
	saving   sync.Mutex
	watch    *watch
}

// Open begins to watch a folder.
func Open(dir string) (*Folder, error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	unlinked, _ := filepath.EvalSymlinks(absolute) // if it fails, so does what follows
	root, err := os.OpenRoot(absolute)
	if err != nil {
		return nil, &rules.Error{Problem: fmt.Sprintf("cannot open the folder %q: %v", dir, errors.Unwrap(err)), Fix: "name the folder that holds your files, or make one with fray init"}
	}
	f := &Folder{root: root, path: absolute, unlinked: unlinked}
	if f.watch, err = newWatch(f); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot watch the folder %q: %w", dir, err), root.Close())
	}
	return f, nil
}

// Close ends the watching.
func (f *Folder) Close() error { return cmp.Or(f.watch.events.Close(), f.root.Close()) }

// Path is where the folder is.
func (f *Folder) Path() string { return f.path }

// FS reads the folder.
func (f *Folder) FS() fs.FS { return f.root.FS() }

// Save replaces a file by a draft in one step, and returns its new version. It refuses if the file is no longer the draft's base.
func (f *Folder) Save(name string, draft work.Draft) (version string, err error) {
	if err := work.CheckPath(name); err != nil {
		return "", err
	}
	f.saving.Lock()
	defer f.saving.Unlock()
	before, err := work.ReadFile(f.FS(), name)
	if err == nil {
		version = work.Version(before)
	} else if !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	switch {
	case draft.Base == "" && version != "":
		return "", &rules.Error{Problem: "there is already a file named " + name + ", so nothing was saved", Fix: "choose another name"}
	case draft.Base != version:
		return "", &rules.Error{Problem: "the file " + name + " has changed on disk, so nothing was saved", Fix: "choose which version to keep"}
	}
	data, err := work.EncodeLike(before, draft.Text)
	if err == nil {
		err = f.replace(f.linkedTo(name), data)
	}
	if err != nil {
		return "", &rules.Error{Problem: fmt.Sprintf("cannot save %s: %v", name, cmp.Or(errors.Unwrap(err), err)), Fix: "see that you may write there, and that the disk has room; your edits are kept"}
	}
	return work.Version(data), nil
}

// linkedTo follows symbolic links, so that saving keeps them. The root refuses a result that lies outside it.
func (f *Folder) linkedTo(name string) string {
	target, err := filepath.EvalSymlinks(filepath.Join(f.path, name))
	if err == nil {
		target, err = filepath.Rel(f.unlinked, target)
	}
	if err != nil { // there is no such file yet
		return name
	}
	return filepath.ToSlash(target)
}

func (f *Folder) replace(name string, data []byte) error {
	mode := fs.FileMode(0o666)
	info, err := f.root.Stat(name)
	exists := err == nil
	if exists {
		mode = info.Mode().Perm()
	}
	if mode&0o200 == 0 {
		return fs.ErrPermission
	}
	if err := f.root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return err
	}
	temporary := path.Join(path.Dir(name), ".fray-"+rand.Text()+".tmp")
	file, err := f.root.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if exists {
		err = cmp.Or(err, file.Chmod(mode))
	}
	if err = cmp.Or(err, file.Sync(), file.Close()); err == nil {
		err = f.root.Rename(temporary, name)
	}
	if err != nil {
		_ = f.root.Remove(temporary) // the first error is the one to tell
	}
	return err
}
