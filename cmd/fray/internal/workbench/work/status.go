package work

import (
	"maps"
	"slices"
)

// State says how a draft stands to the saved file.
type State string

// The states.
const (
	IsSaved   State = "saved"   // the two are the same
	IsChanged State = "changed" // the file is still the one that the draft began from, or there is still none
	Conflicts State = "conflict"
)

// Status is a draft's State, with the Version of the file now saved.
type Status struct {
	Path    string `json:"path"`
	State   State  `json:"state"`
	Version string `json:"version"`
}

// Statuses has one for each draft, by path.
func (w Work) Statuses() []Status {
	statuses := []Status{}
	for _, name := range slices.Sorted(maps.Keys(w.Drafts)) {
		draft := w.Drafts[name]
		saved, err := w.Saved(name)
		status := Status{name, Conflicts, saved.Base}
		switch {
		case err == nil && saved.Text == draft.Text:
			status.State = IsSaved
		case saved.Base == draft.Base:
			status.State = IsChanged
		}
		statuses = append(statuses, status)
	}
	return statuses
}
