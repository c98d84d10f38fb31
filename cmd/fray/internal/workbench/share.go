package workbench

import (
	"context"

	"fray/cmd/fray/internal/workbench/work"
)

// This file has the routes that give a scenario with all the files that it reads.

func (b *workbench) pack(_ context.Context, r request, out *stream) error {
	pack, err := r.Pack()
	if err == nil {
		out.send(reply{Pack: &pack})
	}
	return err
}

func (b *workbench) link(_ context.Context, r request, out *stream) error {
	pack, err := r.Pack()
	if err != nil {
		return err
	}
	link, err := pack.Link()
	if err == nil {
		out.send(reply{Text: link})
	}
	return err
}

// zip holds the files that are named, or else the scenario's.
func (b *workbench) zip(_ context.Context, r request, out *stream) error {
	pack, err := toArchive(r)
	if err != nil {
		return err
	}
	archive, err := pack.Zip()
	if err == nil {
		out.send(reply{Data: archive})
	}
	return err
}

func toArchive(r request) (work.Pack, error) {
	if r.Names == nil {
		return r.Pack()
	}
	pack := work.Pack{Texts: map[string]string{}}
	for _, name := range r.Names {
		current, err := r.Current(name)
		if err != nil {
			return work.Pack{}, err
		}
		pack.Texts[name] = current.Text
	}
	return pack, nil
}
