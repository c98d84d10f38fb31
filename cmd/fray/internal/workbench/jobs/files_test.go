package jobs

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"fray/cmd/fray/internal/workbench/work"
)

func TestSavingChangesOnlyTheEditedValues(t *testing.T) {
	edited := strings.NewReplacer("count: 2 ", "count: 3 ", "armor: medium", "armor: heavy").Replace(duel)
	for name, encode := range map[string]func(string) string{
		"plain":   func(text string) string { return text },
		"windows": func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
		"utf-16": func(text string) string {
			return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text))
		},
		"mixed line ends":  func(text string) string { return strings.Replace(text, "\n", "\r\n", 3) },
		"no last line end": strings.TrimSpace,
	} {
		dir := duelFolder(t)
		path := filepath.Join(dir, "duel.yaml")
		write(t, path, encode(duel))
		c := newClient(t, dir, "duel.yaml")
		c.set("Goblin.count=3", "Knight.armor=heavy")
		if read(path) != encode(duel) {
			t.Errorf("%s: the file changed before it was saved", name)
		}
		c.post("save", object{"name": "duel.yaml"})
		if read(path) != encode(edited) {
			t.Errorf("%s: saved\n%q", name, read(path))
		}
	}
}

func TestSavingThroughLinksChangesTheFileThatWasRead(t *testing.T) {
	text := strings.Replace(duel, "rules.yaml", "blood-sport", 1)
	dir := folderWith(t, map[string]string{"real.yaml": "unrelated", "sub/real.yaml": text, "sub/deep/other.txt": ""})
	for link, target := range map[string]string{"fights": "sub/deep", "sub/deep/a.yaml": "../real.yaml"} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Skip(err)
		}
	}
	c := newClient(t, dir, "fights/a.yaml")
	c.set("Goblin.count=3")
	c.post("save", object{"name": c.File})
	if read(filepath.Join(dir, "real.yaml")) != "unrelated" || !strings.Contains(read(filepath.Join(dir, "sub/real.yaml")), "count: 3") {
		t.Error("the wrong file was saved")
	}
}

func TestCopyingASharedPartyIsTold(t *testing.T) {
	c := newClient(t, folderWith(t, map[string]string{
		"party.yaml": "- {name: Ann, like: fighter}\n- {name: Bob, like: thief}\n",
		"fight.yaml": "rules: blood-sport\nsides:\n  Party: {from: party.yaml}\n  Foes: {like: orc}\n",
	}), "fight.yaml")
	edit := func(change string) reply {
		return c.post("edit", object{"edit": object{"kind": "set", "value": change}})
	}
	if r := edit("Bob.count=2"); r.Notice != "" || !strings.Contains(r.Drafts["party.yaml"].Text, "count: 2") {
		t.Errorf("a change of count gives %+v", r)
	}
	if r := edit("Bob=null"); !strings.Contains(r.Notice, "own copy of Ann.") {
		t.Errorf("a removal gives %+v", r)
	}
}

func TestAFileThatChangedOnDiskIsNotOverwritten(t *testing.T) {
	dir := duelFolder(t)
	path := filepath.Join(dir, "duel.yaml")
	c := newClient(t, dir, "duel.yaml")
	c.set("Goblin.count=3")
	write(t, path, duel+"# theirs\n")
	c.refused("save", object{"name": "duel.yaml"}, "has changed on disk")
	c.refused("save", object{"name": "duel.yaml", "drafts": object{"duel.yaml": work.Draft{Text: "new"}}}, "already a file")
	if state := c.post("form", nil).Statuses[0].State; state != work.Conflicts || read(path) != duel+"# theirs\n" {
		t.Errorf("the draft is %s, and the file has\n%s", state, read(path))
	}
}

func TestNoFileOutsideTheFolderIsReached(t *testing.T) {
	const secret = "Kept outside"
	outer := folderWith(t, map[string]string{"outside.yaml": "format: 1\nextends: blood-sport\nname: " + secret + "\n", "game/inside.yaml": "format: 1\nextends: blood-sport\n"})
	dir, outside := filepath.Join(outer, "game"), filepath.Join(outer, "outside.yaml")
	for link, target := range map[string]string{"linked.yaml": outside, "relative.yaml": "../outside.yaml", "up": ".."} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Skip(err)
		}
	}
	before := read(outside)
	c := newClient(t, dir, "duel.yaml")
	plays := func(rules string) bool {
		c.Drafts["duel.yaml"] = work.Draft{Text: strings.Replace(duel, "rules.yaml", rules, 1)}
		return c.odds().Report != ""
	}
	if !plays("inside.yaml") {
		t.Fatal("a rulebook within the folder is not read")
	}
	for _, name := range []string{"../outside.yaml", outside, "linked.yaml", "relative.yaml", "up/outside.yaml"} {
		if plays(name) {
			t.Errorf("the scenario plays by %s", name)
		}
		for _, route := range []string{"form", "read", "text", "pack", "start", "questions"} {
			if answer := must(json.Marshal(c.try(route, object{"name": name, "names": []string{name}}))); bytes.Contains(answer, []byte(secret)) {
				t.Errorf("%s shows %s", route, name)
			}
		}
		for _, base := range []string{"", work.Version([]byte(before))} {
			if r := c.try("save", object{"name": name, "drafts": object{name: work.Draft{Text: "lost", Base: base}}}); r.Fault == nil || read(outside) != before {
				t.Fatalf("%s was saved", name)
			}
		}
	}
	for _, name := range []string{".github/workflows/run.yml", "run.sh"} {
		c.refused("save", object{"name": name, "drafts": object{name: work.Draft{Text: "x"}}}, "cannot use a file named")
	}
}

func TestOtherHostsAndOriginsAreRefused(t *testing.T) {
	c := newClient(t, duelFolder(t), "duel.yaml")
	for _, test := range []struct {
		header, value string
		want          int
	}{
		{"Origin", strings.TrimSuffix(c.address, "/"), http.StatusOK},
		{"Host", "localhost", http.StatusOK},
		{"Host", "other.example", http.StatusForbidden},
		{"Host", "127.0.0.1.other.example:80", http.StatusForbidden},
		{"Origin", "http://other.example", http.StatusForbidden},
		{"Origin", "http://127.0.0.1:1", http.StatusForbidden},
		{"Origin", "null", http.StatusForbidden},
		{"Sec-Fetch-Site", "same-site", http.StatusForbidden},
	} {
		request := c.request(t.Context(), "form", nil)
		request.Header.Set(test.header, test.value)
		if test.header == "Host" {
			request.Host = test.value
		}
		response := must(http.DefaultClient.Do(request))
		response.Body.Close()
		if response.StatusCode != test.want {
			t.Errorf("%s: %s gives %d, want %d", test.header, test.value, response.StatusCode, test.want)
		}
	}
	response := must(http.DefaultClient.Do(c.request(t.Context(), "form", object{"home": "another folder"})))
	response.Body.Close()
	if response.StatusCode != http.StatusConflict {
		t.Errorf("the page of another folder gets %d", response.StatusCode)
	}
}

func linkOf(pack work.Pack) string {
	var packed bytes.Buffer
	writer := must(flate.NewWriter(&packed, flate.BestSpeed))
	must(writer.Write(must(json.Marshal(pack))))
	writer.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func TestALinkCarriesTheFightAndReplacesNothing(t *testing.T) {
	sender := newClient(t, duelFolder(t), "duel.yaml")
	sender.set("rules.settings.hit_on_tie=no", "Goblin.count=3")
	link := sender.post("link", nil).Text
	c := newClient(t, folderWith(t, map[string]string{"rules.yaml": "format: 1\nextends: cairn\n", "shared/duel.yaml": "mine"}), "")
	first := func(c *client) string {
		return c.until("odds", nil, func(r reply) bool { return r.HTML != nil }).HTML["summary"]
	}
	for _, want := range []string{"shared-2/duel.yaml", "shared-3/duel.yaml"} {
		c.open("from-link", link)
		if c.File != want || first(c) != first(sender) || !strings.Contains(first(c), "Who falls") {
			t.Errorf("the link opens as %s, with\n%s", c.File, first(c))
		}
	}
}

func TestALinkOfFormat1StillOpens(t *testing.T) {
	c := newClient(t, t.TempDir(), "")
	c.open("from-link", strings.TrimSpace(read("testdata/link-format-1.txt")))
	if c.Drafts["shared/duel.yaml"].Text != duel || c.odds().Report == "" {
		t.Errorf("it opens as %v", c.Drafts)
	}
}

func TestABadLinkIsRefused(t *testing.T) {
	c := newClient(t, duelFolder(t), "")
	alone := strings.Replace(duel, "rules.yaml", "blood-sport", 1)
	with := func(name, text string) string {
		return linkOf(work.Pack{Format: 1, File: name, Texts: map[string]string{name: text}})
	}
	good := with("a.yaml", alone)
	c.post("from-link", object{"text": good})
	for link, want := range map[string]string{
		"":                           "cut short",
		good[:len(good)/2]:           "cut short",
		linkOf(work.Pack{Format: 2}): "format 1, not 2",
		with("../duel.yaml", alone):  "cannot use a file",
		with("a.yaml", duel):         "cannot be read", // it names a file that only the user has
		with("a.yaml", strings.Replace(duel, "rules.yaml", "../rules.yaml", 1)): "cannot be read",
		with("a.yaml", alone+strings.Repeat("#", 20<<20)):                       "cut short",
	} {
		c.refused("from-link", object{"text": link}, want)
	}
}
