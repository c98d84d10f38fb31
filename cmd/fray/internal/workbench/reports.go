package workbench

import (
	"context"
	"crypto/rand"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"fray/reports"
	"fray/sim/rules"
)

// So many reports are kept, so that a page can save the one that it shows without playing it again. An answer can be large.
const (
	mostRuns    = 12
	mostAnswers = 4
)

// recentReports keeps those of the odds apart, since they come far more often than answers to questions.
type recentReports struct {
	runs, answers *lru.Cache[string, *reports.Report]
}

func newRecentReports() *recentReports {
	runs, _ := lru.New[string, *reports.Report](mostRuns) // it fails only for a size below 1
	answers, _ := lru.New[string, *reports.Report](mostAnswers)
	return &recentReports{runs, answers}
}

func keep(cache *lru.Cache[string, *reports.Report], report *reports.Report) (key string) {
	key = rand.Text()
	cache.Add(key, report)
	return key
}

func (r *recentReports) keepRun(report *reports.Report) string    { return keep(r.runs, report) }
func (r *recentReports) keepAnswer(report *reports.Report) string { return keep(r.answers, report) }

// reportFile sends one of the files that --out would save.
func (b *workbench) reportFile(_ context.Context, r request, out *stream) error {
	report, isKept := b.reports.runs.Get(r.Report)
	if !isKept {
		report, isKept = b.reports.answers.Get(r.Report)
	}
	if !isKept {
		return &rules.Error{Problem: "fray no longer has this report", Fix: "ask again, or for the odds reload the page"}
	}
	files := report.Files()
	i := slices.IndexFunc(files, func(f reports.File) bool { return f.Name == r.Name })
	if i < 0 {
		return &rules.Error{Problem: "the report has no such file"}
	}
	content, err := files[i].Content()
	if err == nil {
		out.send(reply{Data: content})
	}
	return err
}
