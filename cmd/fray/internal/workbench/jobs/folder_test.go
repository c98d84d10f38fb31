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
	b.see("#file-state", "not saved")
	write(t, path, withCount("5"))
	b.see("#conflicts", "duel.yaml has changed on disk")
	b.click("[data-do=save]")
	b.see("#notice", "nothing was saved")
	if read(path) != withCount("5") {
		t.Fatalf("the file has\n%s", read(path))
	}
	b.click("#conflicts [data-do=discard]")
	b.see("side-2-1.count", "5")
	b.see("#file-state", "· saved")
	b.click("#undo")
	b.see("side-2-1.count", "3")

	write(t, path, withCount("6"))
	b.click("#conflicts [data-do=overwrite]")
	b.see("#file-state", "· saved")
	if read(path) != withCount("3") {
		t.Fatalf("the file has\n%s", read(path))
	}
}

func TestAnExampleIsSavedUnderANewName(t *testing.T) {
	dir := duelFolder(t)
	address, _ := serve(t, dir, "0")
	b := newTab(t, address)
	b.open("example=goblin-fight")
	b.fill("side-2-1.count", "6")
	b.click("[data-do=save]")
	b.fill("#file-name", "duel"+kb.Enter)
	b.see("#name-fault", "already a file named duel.yaml")
	b.fill("#file-name", "six"+kb.Enter)
	b.see("#file-state", "six.yaml · saved")
	b.oddsAre("fray run " + filepath.Join(dir, "six.yaml"))
	b.oddsAre("fray run goblin-fight --set Goblin.count=6")
}

func TestAStoppedServerLosesNoEdit(t *testing.T) {
	dir := duelFolder(t)
	address, stop := serve(t, dir, "0")
	b := newTab(t, address)
	b.open("file=duel.yaml")
	b.click("side-1-1-toggle")
	b.choose("side-1-1.armor", "heavy")
	b.see("#file-state", "not saved")
	stop()
	b.see("#stopped", "not running")
	b.fill("side-2-1.count", "3")
	b.do(chromedp.Navigate("about:blank"))

	serve(t, dir, must(url.Parse(address)).Port())
	b.do(chromedp.Navigate(address + "#file=duel.yaml"))
	b.see("side-2-1.count", "3")
	b.click("[data-do=save]")
	b.see("#file-state", "· saved")
	if got := read(filepath.Join(dir, "duel.yaml")); got != strings.Replace(withCount("3"), "medium", "heavy", 1) {
		t.Errorf("the file has\n%s", got)
	}
}
