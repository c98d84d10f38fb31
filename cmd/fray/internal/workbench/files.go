package workbench

import (
	"context"
	"errors"
	"maps"
	"slices"

	"fray/cmd/fray/internal/workbench/work"
)

// This file has the routes that keep a page and the folder in step.

// read gives files as they now are, leaving out any that cannot be edited.
func (b *workbench) read(_ context.Context, r request, out *stream) error {
	current := map[string]work.Draft{}
	for _, name := range r.Names {
		if draft, err := r.Current(name); err == nil {
			current[name] = draft
		}
	}
	out.send(reply{Drafts: current})
	return nil
}

func (b *workbench) stamp(_ context.Context, r request, out *stream) error {
	out.send(reply{Stamp: r.StampOf(r.Names)})
	return nil
}

// follow lists the files that a result was read from, and has them watched wherever in the folder they lie.
func (b *workbench) follow(read map[string]string) []string {
	names := slices.Sorted(maps.Keys(read))
	if b.folder != nil {
		b.folder.Follow(names)
	}
	return names
}

// save writes one draft into the folder.
func (b *workbench) save(_ context.Context, r request, out *stream) error {
	draft, isDraft := r.Drafts[r.Name]
	if b.folder == nil || !isDraft {
		return errors.New("there is no such draft, or no folder to save it in")
	}
	version, err := b.folder.Save(r.Name, draft)
	if err == nil {
		out.send(reply{Version: version})
	}
	return err
}

// watch replies at once, and then whenever a file may have changed.
func (b *workbench) watch(ctx context.Context, _ request, out *stream) error {
	for b.folder != nil {
		changed := b.folder.Changed()
		out.send(reply{})
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}
