// Package odds gives the workbench's live answer: a run that is repeated with ever more fights, and its summary.
package odds

import (
	"context"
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
	// longestRun keeps a slow game, or a page left open, from holding the processor.
	longestRun = 30 * time.Second
)

// Sharpen runs a scenario, against a pinned one unless that is nil, and shows each result. Each
// is the one that fray run gives for so many trials. It ends when a further one would take too long.
func Sharpen(ctx context.Context, source, pinned *scenarios.Source, outline sim.Outline, player analysis.Player, show func(result *analysis.RunResult, isLast bool)) error {
	trials := int64(firstTrials)
	members := 0
	for _, sheet := range outline.Sheets {
		members += len(sheet.Members)
	}
	if members > crowd {
		trials /= growth
	}
	for ; ; trials *= growth {
		start := time.Now()
		result, err := analysis.RunAgainst(ctx, source, pinned, analysis.RunOptions{Sampling: analysis.Sampling{Trials: trials, Seed: 1, Player: player}})
		if err != nil {
			return err
		}
		isLast := trials >= mostTrials || growth*time.Since(start) > longestRun
		show(result, isLast)
		if isLast {
			return nil
		}
	}
}
