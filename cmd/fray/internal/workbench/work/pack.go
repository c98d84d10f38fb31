package work

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"path"
	"strings"
	"testing/fstest"

	"fray/scenarios"
	"fray/sim/rules"
)

// These bound a link. Its text leaves room for a rulebook of one's own, and any browser takes an address of this length.
const (
	longestLink    = 200_000
	largestInLink  = 1 << 20
	mostFilesInOne = 100
)

// Pack is a scenario with all the user's files that it reads. It is what a link carries, and what a pin keeps.
type Pack struct {
	Format int               `json:"format"`
	File   string            `json:"file"`
	Texts  map[string]string `json:"texts"` // by path, from the deepest folder that holds them all
}

// Pack gathers the scenario's files. It fails if they cannot be read.
func (w Work) Pack() (Pack, error) {
	source, err := w.Open()
	if err == nil {
		_, err = source.SharedScenario()
	}
	if err != nil {
		return Pack{}, err
	}
	read := Read(source.Files())
	folder := commonFolder(w.File, read)
	p := Pack{1, strings.TrimPrefix(w.File, folder), map[string]string{}}
	for name, text := range read {
		p.Texts[strings.TrimPrefix(name, folder)] = text
	}
	return p, nil
}

// commonFolder is the deepest that holds a file and all of some others, with a slash after it unless it is the top.
func commonFolder(file string, others map[string]string) string {
	folder, _ := path.Split(file)
	for name := range others {
		for !strings.HasPrefix(name, folder) {
			folder, _ = path.Split(strings.TrimSuffix(folder, "/"))
		}
	}
	return folder
}

// Open reads the scenario from the pack alone.
func (p Pack) Open() (*scenarios.Source, error) { return p.within("").Open() }

// within is the pack as new drafts in a folder.
func (p Pack) within(folder string) Work {
	w := Work{File: path.Join(folder, p.File), Drafts: map[string]Draft{}}
	for name, text := range p.Texts {
		w.Drafts[path.Join(folder, name)] = Draft{Text: text}
	}
	return w
}

// Zip holds the pack's files.
func (p Pack) Zip() ([]byte, error) {
	files := fstest.MapFS{}
	for name, text := range p.Texts {
		files[name] = &fstest.MapFile{Data: []byte(text), Mode: 0o644}
	}
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	err := cmp.Or(writer.AddFS(files), writer.Close())
	return archive.Bytes(), err
}

// Link is the pack as text for an address.
func (p Pack) Link() (string, error) {
	encoded, err := json.Marshal(p)
	if err != nil {
		return "", err
	}
	var packed bytes.Buffer
	writer, _ := flate.NewWriter(&packed, flate.BestCompression) // it fails only for a level that does not exist
	_, err = writer.Write(encoded)
	if err := cmp.Or(err, writer.Close()); err != nil {
		return "", err
	}
	link := base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if len(link) > longestLink || len(encoded) > largestInLink || len(p.Texts) > mostFilesInOne {
		return "", &rules.Error{Problem: "these files are too large for a link", Fix: "download them, and send those"}
	}
	return link, p.checkPaths()
}

func (p Pack) checkPaths() error {
	for name := range p.Texts {
		if err := CheckPath(name); err != nil {
			return err
		}
	}
	return nil
}

// FromLink reads a stranger's link into new drafts, in a folder that the user does not have.
// They must make a whole scenario by themselves, and so can name none of the user's files.
func (w Work) FromLink(link string) (Work, error) {
	var p Pack
	unpacked := flate.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(link)))
	err := json.NewDecoder(io.LimitReader(unpacked, largestInLink)).Decode(&p)
	switch {
	case err != nil || len(link) > longestLink || len(p.Texts) > mostFilesInOne:
		return Work{}, &rules.Error{Problem: "this link is cut short, or is not one of fray's", Fix: "ask for it again, and copy the whole of it"}
	case p.Format != 1:
		return Work{}, &rules.Error{Problem: fmt.Sprintf("this fray reads links of format 1, not %d", p.Format), Fix: "update fray"}
	}
	if err := cmp.Or(p.checkPaths(), CheckPath(p.File)); err != nil {
		return Work{}, err
	}
	used, err := p.within("").Pack()
	if err != nil {
		return Work{}, &rules.Error{Problem: "the scenario in this link cannot be read: " + FaultOf(err).Problem, Fix: "ask for a new link"}
	}
	return used.within(w.FreeName("shared", "")), nil
}
