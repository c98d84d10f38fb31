package jobs

import (
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func withCount(count string) string { return strings.Replace(duel, "count: 2", "count: "+count, 1) }

func TestThePageFollowsTheFolderAndAsksBeforeItOverwrites(t *testing.T) {
	dir := duelFolder(t)
	path := filepath.Join(dir, "duel.yaml")
	address, _ := serve(t, dir, "0")
	b := newTab(t, address)
	b.click(`a[href="#file=duel.yaml"]`)
	b.oddsAre("fray run " + path)
	write(t, filepath.Join(dir, "rules.yaml"), "format: 1\nextends: blood-sport\nname: Harsher\nsettings: {hit_on_tie: no}\n")
	b.see("#form", "Harsher")
	b.oddsAre("fray run " + path)

	b.fill("side-2-1.count", "3")
	b.oddsAre("fray run " + path + " --set Goblin.count=3")
	write(t, path, withCount("5"))
	b.see("#conflicts", "duel.yaml has changed on disk")
	b.click("[data-do=save]")
	b.see("#notice", "nothing was saved")
	if read(path) != withCount("5") {
		t.Fatalf("the file has\n%s", read(path))
	}
	b.click("#conflicts [data-do=discard]")
	b.see("side-2-1.count", "5")
	b.see("#file-state", "Saved ·")
	b.click("#undo")
	b.see("side-2-1.count", "3")
	b.click("#conflicts [data-do=overwrite]")
	b.see("#file-state", "Saved ·")
	if read(path) != withCount("3") {
		t.Fatalf("the file has\n%s", read(path))
	}
}

func TestAnExampleIsSavedUnderANewName(t *testing.T) {
	dir := duelFolder(t)
	address, _ := serve(t, dir, "0")
	b := newTab(t, address)
	b.open("example=goblin-fight")
	b.click("#pin")
	b.see("#pinned", "")
	b.fill("side-2-1.count", "6")
	b.click("[data-do=save]")
	b.fill("#file-name", "duel"+kb.Enter)
	b.see("#name-fault", "already a file named duel.yaml")
	b.fill("#file-name", "six"+kb.Enter)
	b.see("#file-state", "Saved · six.yaml")
	b.oddsAre("fray run " + filepath.Join(dir, "six.yaml"))
	b.oddsAre("fray run goblin-fight --set Goblin.count=6")
	b.see("#pinned", "6 goblins")
	b.click("#undo")
	b.see("side-2-1.count", "4")
	b.see("#file-state", "Not saved · six.yaml")
}

func TestAStoppedServerLosesNoEdit(t *testing.T) {
	dir := duelFolder(t)
	address, stop := serve(t, dir, "0")
	b := newTab(t, address)
	b.open("file=duel.yaml")
	b.click("side-1-1-toggle")
	b.choose("side-1-1.armor", "heavy")
	b.see("side-1-1-toggle", "heavy")
	stop()
	b.see("#stopped", "not running")
	b.fill("side-2-1.count", "3")
	b.see("#file-state", "Not saved")
	b.do(chromedp.Navigate("about:blank"))

	serve(t, dir, must(url.Parse(address)).Port())
	b.do(chromedp.Navigate(address + "#file=duel.yaml"))
	b.see("side-2-1.count", "3")
	b.click("[data-do=save]")
	b.see("#file-state", "Saved ·")
	if got := read(filepath.Join(dir, "duel.yaml")); got != strings.Replace(withCount("3"), "medium", "heavy", 1) {
		t.Errorf("the file has\n%s", got)
	}
}

func TestAFileThatIsNotListedIsStillFollowed(t *testing.T) {
	const rules = "format: 1\nextends: blood-sport\nname: "
	dir := folderWith(t, map[string]string{"duel.yaml": strings.Replace(duel, "rules.yaml", ".house/a/b/c/d/rules.json", 1), ".house/a/b/c/d/rules.json": rules + "Before"})
	address, _ := serve(t, dir, "0")
	b := newTab(t, address)
	b.open("file=duel.yaml")
	b.see("#form", "Before")
	b.click("side-2-1.count-explore")
	b.click("#explore-compare")
	b.see("#answer", "goblins")
	b.click("side-1-1-toggle")
	b.see("side-1-1.armor", "medium")
	if evaluate[bool](b, find("#outdated")+".checkVisibility()") {
		t.Error("a fresh answer is out of date")
	}
	write(t, filepath.Join(dir, ".house/a/b/c/d/rules.json"), rules+"After")
	b.see("#form", "After")
	b.see("#outdated", "out of date")
}
