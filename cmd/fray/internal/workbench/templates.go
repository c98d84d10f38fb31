package workbench

import (
	"embed"
	"encoding/json"
	"html/template"
	"net/http"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"fray/cmd/fray/internal/workbench/form"
	"fray/cmd/fray/internal/workbench/replay"
	"fray/cmd/fray/internal/workbench/work"
)

//go:embed templates
var templateFiles embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"count": func(n int64) string { return message.NewPrinter(language.English).Sprint(n) },
		"set":   func(change string) form.Edit { return form.Edit{Kind: form.Set, Value: change} },
		"join":  func(side string) form.Edit { return form.Edit{Kind: form.Join, Path: side} },
		"line": func(path string, number int, key string) form.Edit {
			return form.Edit{Kind: form.SetLine, Path: path, Line: number, Key: key}
		},
		"addEncounter": func() form.Edit { return form.Edit{Kind: form.AddEncounter} },
		"states": func(states []replay.State) (string, error) {
			encoded, err := json.Marshal(append([]replay.State{}, states...))
			return string(encoded), err
		},
	}).ParseFS(templateFiles, "templates/*.html"))
})

// html fills in templates, each for the element of its name. It keeps the first error.
type html struct {
	parts map[string]template.HTML
	err   error
}

func newHTML() *html { return &html{parts: map[string]template.HTML{}} }

// fill gives an element the content that a template makes of some data.
func fill[T any](h *html, element, name string, data T) *html {
	var content strings.Builder
	if h.err == nil {
		h.err = templates().ExecuteTemplate(&content, name, data)
	}
	h.parts[element] = template.HTML(content.String())
	return h
}

// show sends a reply with some HTML.
func (s *stream) show(h *html, r reply) error {
	if h.err == nil {
		r.HTML = h.parts
		s.send(r)
	}
	return h.err
}

// game is a built-in rulebook, with its examples.
type game struct {
	work.Entry
	Examples []work.Entry
}

// page is the one page. It lists the examples, so that a newcomer can choose while the static site's program is still on its way.
func (b *workbench) page(w http.ResponseWriter, _ *http.Request) {
	data := struct {
		Home, Folder, Version string
		Games                 []game
	}{Home: b.home(), Version: b.version}
	if b.folder != nil {
		data.Folder = filepath.Base(b.folder.Path())
	}
	for _, book := range work.BuiltinRulebooks() {
		g := game{Entry: book}
		g.About, _, _ = strings.Cut(book.About, ". ")
		g.About = strings.TrimSuffix(g.About, ".") + "."
		for _, example := range work.BuiltinScenarios() {
			if example.Rules == book.Path {
				g.Examples = append(g.Examples, example)
			}
		}
		data.Games = append(data.Games, g)
	}
	h := fill(newHTML(), "page", "page", data)
	if h.err != nil {
		http.Error(w, h.err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = w.Write([]byte(h.parts["page"])) // a page that has gone needs no answer
}
