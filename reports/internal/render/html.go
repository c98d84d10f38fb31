package render

import (
	"embed"
	"html/template"
	"reflect"
	"regexp"
	"strings"
	"sync"

	"fray/reports/internal/chart"
	"fray/reports/internal/doc"
	"fray/reports/internal/plain"
)

//go:embed page.html page.css
var pageFiles embed.FS

// pageTemplate is parsed when first used, since most commands write no page.
var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page.html").Funcs(template.FuncMap{
		"kind":       func(b doc.Block) string { return reflect.TypeOf(b).Name() },
		"indent":     func(e doc.Entry) int { return len(logIndent(e)) },
		"titled":     titled,
		"pieces":     func(title string) []string { return titlePiece.FindAllString(title, -1) },
		"fitsNarrow": chart.FitsNarrow,
		// Package chart escapes the text in what it draws.
		"wide":   func(c chart.Chart) template.HTML { return template.HTML(chart.SVG(c, chart.Wide)) },
		"narrow": func(c chart.Chart) template.HTML { return template.HTML(chart.SVG(c, chart.Narrow)) },
	}).ParseFS(pageFiles, "*"))
})

// titlePiece finds where a column's title may wrap inside a long name such as Ariana.damage_per_round.
var titlePiece = regexp.MustCompile(`[^._]*[._]|[^._]+`)

// page is what the template is given.
type page struct {
	Title  string
	Blocks []doc.Block
	// Chapters numbers from 1 the headings right under the title, by their index in Blocks.
	Chapters map[int]int
	// Plots has the name of each plot's files, by its index in Blocks.
	Plots map[int]string
}

// HTML renders a document as one page with no scripts, that loads nothing else.
func HTML(d doc.Section) ([]byte, error) {
	p := page{d.Title, d.Flat(), map[int]int{}, map[int]string{}}
	taken := names{}
	for i, b := range p.Blocks {
		if plot, ok := b.(doc.Plot); ok {
			p.Plots[i] = taken.claim(plot.Name)
		}
		if h, ok := b.(doc.Heading); ok && h.Level == 2 {
			p.Chapters[i] = len(p.Chapters) + 1
		}
	}
	var out strings.Builder
	err := pageTemplate().Execute(&out, p)
	// The template escapes markup, but lets control characters through.
	return []byte(strings.Join(plain.Lines(out.String()), "\n") + "\n"), err
}
