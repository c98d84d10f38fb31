// Package odds gives the workbench's live answer: a run that is repeated with ever more fights, and its summary.
package odds

import (
	"context"
	"errors"
	"time"

	"fray/analysis"
	"fray/scenarios"
	"fray/sim"
)

const (
	// Each run has this many times the fights of the last, so all before it add a ninth to its time.
	growth = 10
	// firstTrials give a rate to within about 3 points. A crowd starts with a tenth of them.
	firstTrials = 1_000
	crowd       = 30
	// mostTrials is what fray run plays unless it is told otherwise.
	mostTrials = 1_000_000
	// After longestFirstRun, a fight is so slow that it is better to start from one.
	longestFirstRun = 3 * time.Second
	// longestRun keeps a slow game, or a page left open, from holding the processor.
	longestRun = 30 * time.Second
)

// Sharpen runs a scenario, against a pinned one unless that is nil, and shows each result. Each
// is the one that fray run gives for so many trials. It ends when a further one would take too long.
func Sharpen(ctx context.Context, source, pinned *scenarios.Source, outline sim.Outline, player analysis.Player, show func(result *analysis.RunResult, isLast bool) error) error {
	trials := int64(firstTrials)
	members := 0
	for _, sheet := range outline.Sheets {
		members += len(sheet.Members)
	}
	if members > crowd {
		trials /= growth
	}
	run := func(ctx context.Context) (*analysis.RunResult, error) {
		return analysis.RunAgainst(ctx, source, pinned, analysis.RunOptions{Sampling: analysis.Sampling{Trials: trials, Seed: 1, Player: player}})
	}
	start := time.Now()
	soon, cancel := context.WithTimeout(ctx, longestFirstRun)
	defer cancel()
	result, err := run(soon)
	if errors.Is(err, context.DeadlineExceeded) {
		trials, start = 1, time.Now()
		result, err = run(ctx)
	}
	for err == nil {
		isLast := trials >= mostTrials || growth*time.Since(start) > longestRun
		if err := show(result, isLast); err != nil || isLast {
			return err
		}
		trials, start = trials*growth, time.Now()
		result, err = run(ctx)
	}
	return err
}
