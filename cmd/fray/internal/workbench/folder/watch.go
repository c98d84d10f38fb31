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

	mu      sync.Mutex
	changed chan struct{} // closed and replaced at each change
}

func newWatch(f *Folder) (*watch, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &watch{folder: f, events: events, changed: make(chan struct{})}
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
			name := filepath.Base(event.Name)
			isChange = event.Op != fsnotify.Chmod && (filepath.Ext(name) == "" || work.CheckPath(name) == nil)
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
