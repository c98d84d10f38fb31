package folder

import (
	"path/filepath"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"

	"fray/cmd/fray/internal/workbench/work"
)

// settling is how long an editor is given to finish saving, which it may do in several steps.
const settling = 50 * time.Millisecond

// watch tells of changes in a folder.
type watch struct {
	folder *Folder
	events *fsnotify.Watcher

	mu       sync.Mutex
	changed  chan struct{}   // closed and replaced at each change
	followed map[string]bool // by absolute path
}

func newWatch(f *Folder) (*watch, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &watch{folder: f, events: events, changed: make(chan struct{}), followed: map[string]bool{}}
	w.addFolders()
	go w.run()
	return w, nil
}

// Changed returns a channel that is closed when next a file that the workbench can open may have changed.
func (f *Folder) Changed() <-chan struct{} {
	f.watch.mu.Lock()
	defer f.watch.mu.Unlock()
	return f.watch.changed
}

// mostFollowed is far more files than one designer's scenarios read.
const mostFollowed = 2_000

// Follow watches files that the folder's listing would miss: hidden or deep ones, other kinds, and the targets of links.
func (f *Folder) Follow(names []string) {
	isNew := false
	for _, name := range names {
		target := f.linkedTo(name)
		if _, err := f.root.Stat(target); err == nil && f.watch.follow(filepath.Join(f.path, target)) {
			isNew = true
		}
	}
	if isNew { // it may have changed since it was read
		f.watch.announce()
	}
}

// follow reports whether it had not been given the path before.
func (w *watch) follow(path string) (isNew bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	_ = w.events.Add(filepath.Dir(path)) // as in addFolders
	if w.followed[path] || len(w.followed) == mostFollowed {
		return false
	}
	w.followed[path] = true
	return true
}

// isListed reports whether a path has the name of a folder, or of a file that the workbench lists.
func isListed(path string) bool {
	return filepath.Ext(path) == "" || work.CheckPath(filepath.Base(path)) == nil
}

func (w *watch) isFollowed(path string) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.followed[path]
}

func (w *watch) addFolders() {
	for _, name := range work.Folders(w.folder.FS()) {
		_ = w.events.Add(filepath.Join(w.folder.path, name)) // one that cannot be watched is still read anew at each edit
	}
}

func (w *watch) run() {
	var settled <-chan time.Time
	for {
		isChange := false
		select {
		case event, isOpen := <-w.events.Events:
			if !isOpen {
				return
			}
			isChange = event.Op != fsnotify.Chmod && (isListed(event.Name) || w.isFollowed(event.Name))
		case _, isChange = <-w.events.Errors: // events were lost
		case <-settled:
			settled = nil
			w.addFolders()
			w.announce()
		}
		if isChange && settled == nil {
			settled = time.After(settling)
		}
	}
}

func (w *watch) announce() {
	w.mu.Lock()
	defer w.mu.Unlock()
	close(w.changed)
	w.changed = make(chan struct{})
}
