package work

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

const fight = "rules: ../rules/mine.yaml\nsides: {A: {like: orc}, B: {like: ogre}}\n"

func TestAPackLeavesOutTheFoldersAboveItsFiles(t *testing.T) {
	w := Work{File: "games/one/fights/a.yaml", Drafts: map[string]Draft{
		"games/one/fights/a.yaml": {Text: fight}, "games/one/rules/mine.yaml": {Text: "extends: blood-sport\n"}, "unread.yaml": {Text: "a: b"},
	}}
	pack, err := w.Pack()
	if err != nil {
		t.Fatal(err)
	}
	archive, _ := pack.Zip()
	drafts, err := Uploaded("a.ZIP", archive)
	if names := slices.Sorted(maps.Keys(drafts)); err != nil || !slices.Equal(names, []string{"fights/a.yaml", "rules/mine.yaml"}) || drafts[pack.File].Text != fight {
		t.Errorf("%v: %s is among %v", err, pack.File, drafts)
	}
}

func TestAnArchivePastTheLimitIsRefused(t *testing.T) {
	half := strings.Repeat("#", LargestFile/2+1)
	archive, _ := Pack{Texts: map[string]string{"a.yaml": half, "b.yaml": half}}.Zip()
	if _, err := Uploaded("big.zip", archive); err == nil || !strings.Contains(err.Error(), "8 MB") {
		t.Errorf("got %v", err)
	}
}

// Whatever a link holds, it opens only as new drafts in a folder of their own.
func FuzzFromLink(f *testing.F) {
	f.Add("fights/a.yaml", fight, "rules/mine.yaml", "extends: blood-sport\n")
	f.Add("a.yaml", "rules: cairn\nbestiary: b.csv\nsides: {A: {like: rat}, B: []}\n", "b.csv", "name,hp\nrat,2\n")
	f.Fuzz(func(t *testing.T, file, text, other, otherText string) {
		link, _ := Pack{1, file, map[string]string{file: text, other: otherText}}.Link() // a bad path is for FromLink to refuse
		opened, err := Work{Drafts: map[string]Draft{"shared/mine.yaml": {}}}.FromLink(link)
		if err != nil {
			return
		}
		for name := range opened.Drafts {
			if !strings.HasPrefix(name, "shared-2/") || CheckPath(name) != nil {
				t.Errorf("it makes %q", name)
			}
		}
		if _, err := opened.Pack(); err != nil {
			t.Errorf("what it makes cannot be read: %v", err)
		}
	})
}
