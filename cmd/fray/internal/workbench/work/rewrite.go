package work

import (
	"fray/scenarios"
	"fray/sim/rules"
)

// ErrOutOfDate is the fault of an edit of something that is no longer there.
var ErrOutOfDate = &rules.Error{Problem: "the scenario changed before that edit could be made", Fix: "try again"}

// Rewrite writes changes into the scenario, which source was opened from. It gives the files that they touch, as they were and as they become.
func (w Work) Rewrite(source *scenarios.Source, changes ...scenarios.Change) (before, after map[string]Draft, err error) {
	before, after = map[string]Draft{}, map[string]Draft{}
	for i, change := range changes {
		if i > 0 {
			if source, err = w.Open(); err != nil {
				return nil, nil, err
			}
		}
		texts, err := source.Rewrite(change)
		if err != nil {
			return nil, nil, err
		}
		read := Read(source.Files())
		for name, text := range texts {
			current, err := w.Current(name)
			if err != nil {
				return nil, nil, err
			}
			if current.Text != read[name] { // it was saved by another program a moment ago
				return nil, nil, ErrOutOfDate
			}
			if _, isTouched := before[name]; !isTouched {
				before[name] = current
			}
			after[name] = Draft{Text: text, Base: current.Base}
		}
		w = w.With(after)
	}
	return before, after, nil
}
