// Package rulebook reads rulebooks, and changes them.
//
// A rulebook is made in layers: the file that extends nothing, each file that
// extends it (any of which may include others, as if they were written in it), a
// scenario's house rules, and last the changes by PATH. Every layer
// but the first is a patch (see [bind.Patch]), which copies only the lists that it
// writes in. So a variant that changes one setting shares all the rest with the
// rulebook as written, which a [Library] decodes once.
//
// A patch that names an entry which is not there adds it. That is also what a
// misspelling would do, so [CheckAdditions] refuses an entry that nothing uses.
package rulebook

import (
	"slices"

	"fray/scenarios/internal/bind"
	"fray/scenarios/internal/files"
	"fray/sim/rules"
)

// File is the format of a rulebook.
type File struct {
	Extends        rules.Text   `yaml:"extends" help:"A rulebook to start from: a built-in name, or a path relative to this file."`
	Include        []rules.Text `yaml:"include" fray:"later" help:"Further files of this rulebook, by paths relative to this one. They are read as if written here."`
	rules.Rulebook `yaml:",inline"`
}

// Read returns a fresh rulebook, laid over those that it extends.
func Read(r *files.Reader, ref rules.Text) (*rules.Rulebook, error) {
	return (&reading{files: r}).read(ref, nil)
}

// reading reads the files of one rulebook.
type reading struct {
	files *files.Reader
	paths []string // of those read so far
}

// read is Read for a file that the extends entries at extenders led to.
func (r *reading) read(ref rules.Text, extenders []rules.Pos) (*rules.Rulebook, error) {
	r.paths = append(r.paths, r.files.Path(files.Rulebook, ref))
	doc, err := r.files.Document(files.Rulebook, ref)
	if err != nil {
		return nil, err
	}
	if doc, err = r.withIncluded(doc); err != nil {
		return nil, err
	}
	var file File
	d := new(bind.Decoder)
	extends := doc.Get("extends")
	if extends == nil {
		if err := bind.Decode(d, &file, "a rulebook", doc); err != nil {
			return &file.Rulebook, err
		}
		return &file.Rulebook, checkLabels(&file.Rulebook, nil)
	}
	if err := bind.Decode(d, &file.Extends, "extends", extends); err != nil {
		return nil, err
	}
	if err := files.CheckChain("extends", file.Extends, extenders); err != nil {
		return nil, err
	}
	book, err := r.read(file.Extends, append(extenders, file.Extends.Pos))
	if err != nil {
		return nil, err
	}
	if err := patch(d, book, doc.Without("extends"), nil); err != nil {
		return nil, err
	}
	return book, CheckAdditions(slices.DeleteFunc(d.Added, isForScenarios), book, nil)
}
