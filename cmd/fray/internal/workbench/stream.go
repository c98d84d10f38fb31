package workbench

import (
	"context"
	"encoding/json"
	"html/template"
	"net/http"
	"sync"
	"time"

	"fray/cmd/fray/internal/workbench/work"
	"fray/sim"
)

// reply is one line of an answer. web/types.js has the same keys.
type reply struct {
	Fault *work.Fault `json:"fault,omitempty"`
	// HTML has the new content of elements, by their IDs.
	HTML     map[string]template.HTML `json:"html,omitempty"`
	Progress *progress                `json:"progress,omitempty"`

	// File is a scenario to open. Drafts are new or changed, and Before has them as they were.
	File    string                `json:"file,omitempty"`
	Example string                `json:"example,omitempty"`
	Drafts  map[string]work.Draft `json:"drafts,omitempty"`
	Before  map[string]work.Draft `json:"before,omitempty"`
	Changes []string              `json:"changes,omitempty"` // that an edit came to, or that adopt an answer

	Notice    string   `json:"notice,omitempty"`    // of what an edit also did
	Scenarios []string `json:"scenarios,omitempty"` // among Drafts

	Title    string        `json:"title,omitempty"`
	Statuses []work.Status `json:"statuses,omitempty"`
	Reads    []string      `json:"reads,omitempty"` // the files that the scenario is read from
	Stamp    string        `json:"stamp,omitempty"` // of their texts
	Unfolded []string      `json:"unfolded,omitempty"`
	Version  string        `json:"version,omitempty"`

	Report      string     `json:"report,omitempty"` // the key of one whose files can be asked for
	Command     string     `json:"command,omitempty"`
	NeedsSaving bool       `json:"needsSaving,omitempty"` // before Command gives the same result
	Needs       []string   `json:"needs,omitempty"`       // the files that Command reads, if it is not about the scenario
	Pack        *work.Pack `json:"pack,omitempty"`
	Text        string     `json:"text,omitempty"`
	Data        []byte     `json:"data,omitempty"`
}

// progress counts fights. An analysis may add to Total as it learns that it needs more.
type progress struct {
	Done  int64 `json:"done"`
	Total int64 `json:"total"`
}

// stream sends replies as they come.
type stream struct {
	mu sync.Mutex
	w  http.ResponseWriter
}

func newStream(w http.ResponseWriter) *stream {
	w.Header().Set("Content-Type", "application/x-ndjson")
	return &stream{w: w}
}

// send ignores a page that has gone, since that ends the request's context.
func (s *stream) send(r reply) {
	s.mu.Lock()
	defer s.mu.Unlock()
	encoder := json.NewEncoder(s.w)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(r)
	_ = http.NewResponseController(s.w).Flush()
}

// tellEvery is how often progress is sent. In a browser, that is also when other requests get their turn.
const tellEvery = 40 * time.Millisecond

// player is a pool that tells a stream how far it has got.
type player struct {
	out *stream

	mu     sync.Mutex
	fights progress
	told   time.Time
}

func (s *stream) player() *player { return &player{out: s, told: time.Now()} }

// Play implements analysis.Player.
func (p *player) Play(ctx context.Context, batches []sim.Batch) ([]*sim.Tally, error) {
	var fights int64
	for _, b := range batches {
		fights += b.Trials
	}
	p.Expect(fights)
	return sim.Pool{Progress: p.add}.Play(ctx, batches)
}

// Expect announces fights, unless they are part of some already announced.
func (p *player) Expect(fights int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.fights.Total = max(p.fights.Total, p.fights.Done+fights)
}

// Searched counts fights that a search for tactics has played by itself.
func (p *player) Searched(fights int64) { p.add(fights) }

// Compiled is a sign of life, before any fight.
func (p *player) Compiled(int, int) { p.add(0) }

func (p *player) add(fights int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.fights.Done += fights
	if time.Since(p.told) >= tellEvery {
		p.out.send(reply{Progress: new(p.fights)})
		p.told = time.Now()
	}
}
