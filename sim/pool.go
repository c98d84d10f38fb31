package sim

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"fray/sim/internal/record"
	"fray/sim/internal/tally"
)

const (
	// maxTrial keeps trial numbers exact in JSON and sums far from overflow.
	maxTrial = 1 << 50
	// maxWorkers bounds the fight states that exist at once.
	maxWorkers = 1024
	// groupSize is how many batches share one playing of the program that they
	// are paired against. More would save little, and each holds a fight's state.
	groupSize = 16
	// groupCombatants closes a group early when its fights are large.
	groupCombatants = 1000
)

// jobSize is the combatants times trials in a job: some milliseconds of work, so that workers finish together and
// seldom meet at the lock. In a browser fights are slower, and nothing can stop them but between two jobs.
func jobSize() int {
	if runtime.GOARCH == "wasm" {
		return 1 << 11
	}
	return 1 << 15
}

// Batch asks for the trials First .. First+Trials-1 (they number from 1) of one program.
// Equal seeds and trial numbers share luck between programs; different seeds are independent.
type Batch struct {
	Program       *Program
	Seed          uint64
	First, Trials int64
	Metrics       []string // exact names to tally; nil for all. Names that the program lacks are skipped. Fewer is faster.
	Against       *Program // if set, also keep the paired sums against this program on the same trials
	Detail        bool     // also keep histograms and the trials worth reading
}

// Pool says how batches are played.
type Pool struct {
	Workers  int                // 0 for one for each CPU
	Progress func(fights int64) // called, never concurrently, with the number of fights just finished
}

// Play plays the batches on an errgroup pool, scheduling across them, and returns one tally each.
// Neighbouring batches with equal Against, Seed, First and Trials share the fights of Against.
// The result does not depend on Workers. It returns ctx.Err() promptly when ctx ends. A rule that
// fails in a fight (dividing by zero, an endless trigger) gives a *rules.Error naming the trial.
func (p Pool) Play(ctx context.Context, batches []Batch) ([]*Tally, error) {
	s := &schedule{progress: p.Progress, tallies: make([]*Tally, len(batches))}
	for i, b := range batches {
		if err := b.check(); err != nil {
			return nil, err
		}
		s.tallies[i] = new(Tally)
		s.add(i, b)
	}
	defer context.AfterFunc(ctx, func() { s.stop.Store(true) })()
	s.workers = min(p.Workers, maxWorkers)
	if s.workers < 1 {
		s.workers = runtime.GOMAXPROCS(0)
	}
	var pool errgroup.Group
	for range s.workers {
		pool.Go(func() error { return (&worker{schedule: s}).work(ctx) })
	}
	err := pool.Wait()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err := errors.Join(s.fault, err); err != nil {
		return nil, err
	}
	return s.tallies, nil
}

func (b Batch) check() error {
	if b.Program == nil || b.First < 1 || b.Trials < 0 || b.Trials > maxTrial || b.First > maxTrial {
		return fmt.Errorf("a batch needs a program, and trials numbered from 1 to %d", int64(maxTrial))
	}
	return nil
}

// group is neighbouring batches that are played block by block together.
type group struct {
	first      int // its place among all batches
	batches    []Batch
	base       *Program // that each batch is paired against, or is
	combatants int      // in one trial of each batch
}

// job is some trials of a group.
type job struct {
	number        int64
	group         *group
	first, trials int64
}

// schedule hands out jobs in order and gathers their results.
type schedule struct {
	groups   []*group
	workers  int
	progress func(int64)
	stop     atomic.Bool

	mu       sync.Mutex
	jobs     int64 // handed out
	done     int64 // trials handed out of groups[0]
	tallies  []*Tally
	fault    error // of the earliest job that failed, so that it too does not depend on the workers
	faultJob int64
}

func (s *schedule) add(index int, b Batch) {
	base := b.Against
	if base == nil {
		base = b.Program
	}
	if n := len(s.groups); n == 0 || !s.groups[n-1].takes(b, base) {
		s.groups = append(s.groups, &group{first: index, base: base})
	}
	g := s.groups[len(s.groups)-1]
	g.batches = append(g.batches, b)
	g.combatants += b.Program.rules.Layout.Combatants
}

func (g *group) takes(b Batch, base *Program) bool {
	like := g.batches[0]
	return len(g.batches) < groupSize && g.combatants < groupCombatants && g.base == base && like.Seed == b.Seed && like.First == b.First && like.Trials == b.Trials &&
		slices.Equal(like.Metrics, b.Metrics) && (like.Metrics == nil) == (b.Metrics == nil)
}

// next reports a worker's last job, and returns its next if there is one.
func (s *schedule) next(last job, err error) (job, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err != nil && (s.fault == nil || last.number < s.faultJob) {
		s.fault, s.faultJob = err, last.number
	}
	if err == nil && last.group != nil && s.progress != nil {
		s.progress(last.trials * int64(len(last.group.batches)))
	}
	if s.fault != nil || len(s.groups) == 0 {
		return job{}, false
	}
	g := s.groups[0]
	like := g.batches[0]
	size := int64(max(1, jobSize()/g.combatants/record.Lanes) * record.Lanes)
	if len(s.groups) == 1 { // the last trials are shared out, so that no worker waits
		size = min(size, (like.Trials/int64(s.workers*record.Lanes)+1)*record.Lanes)
	}
	j := job{s.jobs, g, like.First + s.done, min(size, like.Trials-s.done)}
	s.jobs++
	s.done += j.trials
	if s.done == like.Trials {
		s.groups, s.done = s.groups[1:], 0
	}
	return j, true
}

func (s *schedule) collect(batch int, totals *tally.Totals) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	sum := &s.tallies[batch].totals
	if sum.Rates == nil { // the first worker's need no copying
		*sum = *totals
		return nil
	}
	return sum.Merge(totals)
}
