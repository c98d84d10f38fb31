package analysis

import (
	"context"

	"fray/analysis/internal/findings"
	"fray/analysis/internal/goodplay"
	"fray/analysis/internal/grid"
	"fray/analysis/internal/interval"
	"fray/analysis/internal/lists"
	"fray/analysis/internal/metric"
	"fray/analysis/internal/phrase"
	"fray/analysis/internal/sample"
	"fray/scenarios"
	"fray/sim"
	"fray/sim/rules"
)

// defaultRunTrials is how many fights [Run] plays unless told otherwise.
const defaultRunTrials = 1_000_000

// RunOptions are the options of [Run].
type RunOptions struct {
	Sampling
}

// RunResult says who wins, how fast and at what cost.
type RunResult struct {
	Outline sim.Outline
	Seed    uint64
	Trials  int64      // as played
	Metric  sim.Metric // the one that Sampling names
	// Metrics has every metric of the scenario.
	Metrics Measurements
	// Differences are the Metrics less those of the other scenario of [RunAgainst], for each that both have.
	Differences Measurements
	// Distributions has rounds, and then each combatant's time_to_kill,
	// damage_dealt and damage_taken, pooled over the members of a group.
	Distributions []Distribution
	Tactics       []TacticUse
	Notable       sim.Notable
	Warnings      []string
	// TacticsFound and Typed, which is the result under the typed tactics, are nil without Optimize.
	TacticsFound *TacticsFound
	Typed        *RunResult

	played *findings.Run
}

// TacticUse says how often one line of a combatant's tactics fired.
type TacticUse struct {
	Combatant string
	Line      int    // from 1
	Text      string // the line in words
	// PerFight is the uses in a fight by one member. It is 0 if the line never fired.
	PerFight Estimate
	// PassedOver marks a line of the rulebook's, default or a ready creature's, that this build can never take.
	PassedOver bool
	// IsOccasional marks a line of the rulebook's that is not expected to fire in every scenario.
	IsOccasional bool
}

// Distribution says how a figure varies from fight to fight. That is its spread,
// which more fights do not narrow, and not the error of its mean.
type Distribution struct {
	sim.Metric
	// Bars are the values that occurred, in rising order. Their shares and
	// Never add up to 1.
	Bars []Bar
	// Never is, for time_to_kill, the share in which the combatant never fell.
	Never float64
	// Spread is over the Bars, and zero if there are none.
	Spread Spread
}

// Bar is one value of a [Distribution]. Values above 1,024 are rounded down to
// ten significant bits.
type Bar struct {
	Value int64   `json:"value"`
	Count int64   `json:"count"`
	Share float64 `json:"share"`
}

// Spread sums up a [Distribution]. A percentile is the least value with at least
// that share of the fights at or below it.
type Spread struct {
	SD     float64 `json:"sd"`
	Min    int64   `json:"min"`
	P5     int64   `json:"p5"`
	P25    int64   `json:"p25"`
	Median int64   `json:"median"`
	P75    int64   `json:"p75"`
	P95    int64   `json:"p95"`
	Max    int64   `json:"max"`
}

// Run plays one scenario and measures everything about it.
func Run(ctx context.Context, source *scenarios.Source, options RunOptions) (*RunResult, error) {
	return RunAgainst(ctx, source, nil, options)
}

// RunAgainst is [Run] with another scenario played on the same luck, under its typed tactics.
// The result has Differences, each as [Compare] would give it, unless other is nil.
func RunAgainst(ctx context.Context, source, other *scenarios.Source, options RunOptions) (*RunResult, error) {
	return underBothPlays(options.Sampling, func(s Sampling, finder *goodplay.Finder) (*RunResult, error) {
		options.Sampling = s
		return runUnder(ctx, source, other, options, finder)
	})
}

func runUnder(ctx context.Context, source, other *scenarios.Source, options RunOptions, finder *goodplay.Finder) (*RunResult, error) {
	scenario, program, err := compileUnder(ctx, source, options.plan(), finder)
	if err != nil {
		return nil, err
	}
	r := &RunResult{Outline: program.Outline(), Seed: options.Seed}
	if r.Metric, err = options.plan().MetricOf(program); err != nil {
		return nil, err
	}
	v := &grid.Variant{Metrics: lists.Map(program.Metrics(), func(m sim.Metric) *sim.Metric { return &m })}
	v.Batch = sim.Batch{Program: program, Seed: options.Seed, Detail: true}
	if other != nil {
		if _, v.Batch.Against, err = compileUnder(ctx, other, options.plan(), nil); err != nil {
			return nil, err
		}
	}
	shortfall, err := options.plan().Sample(ctx, []*sample.Series{&v.Series}, defaultRunTrials, r.Metric)
	if err != nil {
		return nil, err
	}
	r.Trials = v.Trials()
	r.Metrics = measure(v)
	r.Differences = differences(v)
	r.Notable = v.Tally.Notable()
	r.played = &findings.Run{Series: sample.Series{Tally: v.Tally}, Outline: r.Outline, Metric: r.Metric}
	for _, m := range v.Metrics {
		if bins := v.Tally.Histogram(m.Name); len(bins) > 0 {
			r.Distributions = append(r.Distributions, distribution(*m, bins))
		}
	}
	if share := r.Metrics.Get(metric.Stalemate).Value; share > 0 {
		r.Warnings = []string{phrase.Stalemate(share, r.Outline.MaxRounds, r.causeOfStalemates(program))}
	}
	r.Warnings = append(r.Warnings, shortfall...)
	r.countTactics(scenario)
	return r, nil
}

// compileUnder compiles a scenario, with a finder's tactics unless that is nil.
func compileUnder(ctx context.Context, source *scenarios.Source, plan sample.Plan, finder *goodplay.Finder) (*rules.Scenario, *sim.Program, error) {
	compiler := source.Compiler()
	scenario, err := source.Asking(plan.Metric).SharedScenario()
	if err != nil {
		return nil, nil, err
	}
	scenario = new(*scenario)
	scenario.Asked.Events = true
	program, err := compiler.Compile(scenario)
	if err != nil || finder == nil {
		return scenario, program, err
	}
	judged, err := plan.MetricOf(program)
	if err != nil {
		return nil, nil, err
	}
	only := &goodplay.Variant{Typed: scenario}
	if err := finder.Find(ctx, compiler, []*goodplay.Variant{only}, judged); err != nil {
		return nil, nil, err
	}
	program, err = compiler.Compile(only.Scenario())
	return only.Scenario(), program, err
}

// differences is nil for a variant that is played against no other.
func differences(v *grid.Variant) (all Measurements) {
	if v.Batch.Against == nil {
		return nil
	}
	isUnchanged := v.Batch.Program.Fingerprint() == v.Batch.Against.Fingerprint()
	for _, m := range v.Metrics {
		switch pair, isShared := v.Tally.Paired(m.Name); {
		case !isShared:
		case isUnchanged && pair.This.Weight > 0:
			all = append(all, Measurement{*m, Estimate(interval.Exactly(0))})
		default:
			all = append(all, Measurement{*m, Estimate(v.Paired(*m, interval.Alpha))})
		}
	}
	return all
}

func distribution(m sim.Metric, bins []sim.Bin) Distribution {
	d := Distribution{Metric: m}
	total := float64(sample.Count(bins))
	if m.Measure == metric.TimeToKill && bins[0].Value == 0 {
		d.Never = float64(bins[0].Count) / total
		bins = bins[1:]
	}
	d.Bars = lists.Map(bins, func(b sim.Bin) Bar { return Bar{b.Value, b.Count, float64(b.Count) / total} })
	if len(bins) > 0 {
		at := func(percent int64) int64 { return sample.Percentile(bins, percent) }
		d.Spread = Spread{SD: sample.SD(bins), Min: at(0), P5: at(5), P25: at(25), Median: at(50), P75: at(75), P95: at(95), Max: at(100)}
	}
	return d
}

// causeOfStalemates says why fights run out of rounds, where it can.
func (r *RunResult) causeOfStalemates(program *sim.Program) string {
	// A story is held in memory whole, so this bounds its combatants times rounds.
	const longestReplayed = 20_000
	members := lists.Sum(r.Outline.Sheets, func(s sim.Sheet) int { return len(s.Members) })
	cause := phrase.Harmless(r.Outline, func(name string) float64 { return r.Metrics.Get(name).Value })
	if cause == "" && members*r.Outline.MaxRounds <= longestReplayed {
		if story, err := program.Replay(r.Seed, r.Notable.Longest); err == nil {
			cause = phrase.StalledTrial(r.Notable.Longest, story)
		}
	}
	return cause
}

func (r *RunResult) setBeside(typed *RunResult, found *TacticsFound, warnings []string) {
	r.Typed, r.TacticsFound, r.Warnings = typed, found, append(r.Warnings, warnings...)
}

func (r *RunResult) options() []option { return nil }
