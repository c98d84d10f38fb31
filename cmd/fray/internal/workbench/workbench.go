// Package workbench is the page on which a designer changes a fight and watches the odds, as one http.Handler.
//
// It has two homes. In fray serve, package server puts it on a loopback port, over a folder. On the static
// site, package wasm runs it in Web Workers with no folder, and package site saves its page and scripts.
//
// The browser holds the work (see package work) and posts it, as JSON, with every request. The reply is a
// line of JSON for each thing that there is to show, most of it HTML from the templates. The scripts in web
// only keep the drafts, send edits, and patch that HTML into the page. All that the handler keeps is its latest reports.
package workbench

import (
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"

	"fray/cmd/fray/internal/workbench/form"
	"fray/cmd/fray/internal/workbench/question"
	"fray/cmd/fray/internal/workbench/replay"
	"fray/cmd/fray/internal/workbench/work"
)

// Assets are the page's scripts and styles, in the folder web.
//
//go:embed web
var Assets embed.FS

const (
	// largestRequest holds all the files that one scenario can read.
	largestRequest = 40 << 20
	// mostAtOnce requests of each kind are worked on, and the rest wait. That is two tabs with two jobs each.
	mostAtOnce = 4
)

// Folder holds a designer's saved files.
type Folder interface {
	Path() string
	FS() fs.FS
	// Save writes a draft unless the file is no longer its base, and returns the new version.
	Save(name string, draft work.Draft) (version string, err error)
	// Follow adds files to those that are watched.
	Follow(names []string)
	// Changed is closed when next a file may have changed.
	Changed() <-chan struct{}
}

type workbench struct {
	folder  Folder // nil on the static site
	version string
	reports *recentReports
}

// request is what a page posts. Each route reads the parts that it needs.
type request struct {
	work.Work
	// Home is that of the page, which may have been left open while another folder took its port.
	Home string `json:"home"`

	Shown    form.Shown        `json:"shown"`
	Edit     form.Edit         `json:"edit"`
	Pin      *pin              `json:"pin"`
	IsNarrow bool              `json:"isNarrow"`
	Question question.Question `json:"question"`
	Search   replay.Search     `json:"search"`
	Name     string            `json:"name"`  // of a file, an example, a rulebook or a side
	Names    []string          `json:"names"` // of files
	Text     string            `json:"text"`
	Data     []byte            `json:"data"`
	Report   string            `json:"report"`
}

// route answers a request with any number of replies. Its error is the last of them.
type route func(ctx context.Context, r request, out *stream) error

// New returns the handler. The folder is nil where there is none, and version is fray's.
func New(folder Folder, version string) http.Handler {
	b := &workbench{folder, version, newRecentReports()}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", b.page)
	mux.Handle("GET /web/", http.FileServerFS(Assets))
	for _, group := range []map[string]route{
		{
			"start": b.start, "example": b.example, "new": b.fromNothing, "from-link": b.fromLink, "upload": b.upload,
			"form": b.form, "edit": b.edit, "creatures": b.creatures, "rules": b.otherRules, "paste": b.paste, "questions": b.questions,
			"read": b.read, "stamp": b.stamp, "text": b.text, "copy-rules": b.copyRules, "save": b.save, "pack": b.pack, "link": b.link, "zip": b.zip, "report": b.reportFile,
		},
		{"odds": b.odds, "ask": b.ask, "replay": b.replay},
	} {
		turns := make(chan struct{}, mostAtOnce)
		for name, answer := range group {
			mux.Handle("POST /api/"+name, b.handler(limited(answer, turns)))
		}
	}
	mux.Handle("POST /api/watch", b.handler(b.watch))
	return mux
}

// limited makes a route wait until there is room in turns.
func limited(answer route, turns chan struct{}) route {
	return func(ctx context.Context, r request, out *stream) error {
		select {
		case turns <- struct{}{}:
			defer func() { <-turns }()
			return answer(ctx, r, out)
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (b *workbench) handler(answer route) http.HandlerFunc {
	return func(w http.ResponseWriter, posted *http.Request) {
		var r request
		if err := json.NewDecoder(http.MaxBytesReader(w, posted.Body, largestRequest)).Decode(&r); err != nil {
			http.Error(w, "The request cannot be read: "+err.Error(), http.StatusBadRequest)
			return
		}
		if r.Home != b.home() {
			http.Error(w, "This address now serves another folder. Reload the page to open that one.", http.StatusConflict)
			return
		}
		if b.folder != nil {
			r.Folder = b.folder.FS()
		}
		out := newStream(w)
		defer func() { // or a page would take a bug for a stopped server, and send the same edit for ever
			if cause := recover(); cause != nil {
				out.send(reply{Fault: &work.Fault{Problem: fmt.Sprint("This is a bug in fray: ", cause, "."), Fix: "Your work is kept. Please report it, with the scenario."}})
			}
		}()
		if err := answer(posted.Context(), r, out); err != nil && posted.Context().Err() == nil {
			out.send(reply{Fault: work.FaultOf(err)})
		}
	}
}

// home tells the folder from others. The browser keeps drafts under it. It is empty on the static site.
func (b *workbench) home() string {
	if b.folder == nil {
		return ""
	}
	return work.Version([]byte(b.folder.Path()))
}
