package jobs

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"fray/cmd/fray/internal/workbench/work"
)

const bog = `Bog Lurker
Large monstrosity, unaligned
Armor Class 13
Hit Points 45 (6d10 + 12)
Speed 30 ft.
STR DEX CON INT WIS CHA
17 (+3) 12 (+1) 14 (+2) 5 (-3) 10 (+0) 6 (-2)
Challenge 2 (450 XP)
Actions
Bite. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 12 (2d8 + 3) piercing damage.`

func TestChangePinUndoAndReload(t *testing.T) {
	inBothHomes(t, func(b *tab) {
		b.click(`a[href="#example=goblin-fight"]`)
		b.oddsAre("fray run goblin-fight")
		b.click("#pin")
		b.see("#pinned", "Nothing has changed")
		isStaleAtOnce := evaluate[bool](b, find("side-2-1.count-more")+`.click(), ["summary", "headline", "plots"].every(id => document.getElementById(id).ariaBusy === "true")`)
		if !isStaleAtOnce {
			b.Error("the old odds look current after a change")
		}
		b.click("side-1-2-toggle")
		b.choose("side-1-2.armor", "heavy")
		b.see("#pinned", "5 goblins; heavy armor for Ariana")
		b.see("#summary [data-metric=rounds] .change.sure", "+")
		b.oddsAre("fray run goblin-fight --set Goblin.count=5 --set Ariana.armor=heavy")
		b.click("#undo")
		b.see("side-1-2.armor", "medium")
		b.oddsAre("fray run goblin-fight --set Goblin.count=5")
		b.click("#redo")
		b.see("side-1-2.armor", "heavy")

		b.fill("side-2-1.count", "d4+2") // which waits for more keys
		b.do(chromedp.Reload())
		b.see("side-2-1.count", "d4+2")
		b.see("#pinned", "heavy armor")
		b.click("#odds-command")
		b.see("#copied", "fray run goblin-fight --set Ariana.armor=heavy --set Goblin.count=d4+2 --trials")
	})
}

func TestAStormOfEditsEndsOnTheLast(t *testing.T) {
	inBothHomes(t, func(b *tab) {
		b.open("example=goblin-fight")
		evaluate[bool](b, `(async () => {
			for (let i = 0; i < 102; i++) {
				document.getElementById("side-2-1.count-" + (i < 2 || i % 2 ? "more" : "less")).click();
				await new Promise(resolve => setTimeout(resolve, i % 20));
			}
			return true;
		})()`)
		b.oddsAre("fray run goblin-fight --set Goblin.count=6")
	})
}

func TestQuickEditsAreNeitherLostNorMisplaced(t *testing.T) {
	inBothHomes(t, func(b *tab) {
		b.open("example=goblin-fight")
		b.click("#view-text")
		b.click("side-2-1-toggle")
		b.see("#source", "name: Goblin")
		b.fill("side-2-1.name", "Orc")
		evaluate[bool](b, fmt.Sprintf(`{
			%s.focus(); %s.click();
			const source = %s; source.focus(); source.setSelectionRange(0, 0); true }`, find("side-2-1.count"), find("side-2-1.count-more"), find("#source")))
		b.press("# typed at once" + kb.Enter)
		for _, want := range []string{"# typed at once\n", "name: Orc\n      count: 5"} {
			b.see("#source", want)
		}

		for range 2 { // the same edit again, after Undo
			b.fill("side-2-1.hd", kb.Backspace+kb.Tab)
			b.waitFor("!" + find("#source") + `.value.includes("hd: 1")`)
			b.click("#undo")
			b.see("#source", "hd: 1")
			b.see("side-2-1.hd", "1")
		}
		b.fill("side-2-1.hp", "1+2") // which waits for more keys
		b.do(chromedp.KeyEvent("z", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
		b.see("#notice", "Undone")
		b.see("#source", "count: 5\n      hd: 1\n      hp: 4")

		b.click("side-1-1-toggle")
		b.click("side-1-1-tactics-toggle")
		b.see("side-1-1-tactics-remove-1", "")
		if !evaluate[bool](b, find("side-1-1-tactics-remove-1")+".click(), "+find("#form")+".inert") {
			b.Error("lines can be edited by their old numbers")
		}
		b.fill("side-1-1-tactics.1.if", "round == 1")
		b.see("#source", "target: Ariana, if: round == 1")
		b.click("side-1-1-tactics-down-1")
		b.waitFor("document.activeElement === " + find("side-1-1-tactics-down-2"))

		b.click("#copy-rules")
		b.see("#text-file", "my-blood-sport.yaml")
		b.click("#undo")
		b.see("#source", "rules: blood-sport")
		b.waitFor(find("#text-file") + ".options.length === 1")
	})
}

func TestTheFormsAnswerWhileASlowFightIsPlayed(t *testing.T) {
	const slow = "rules: blood-sport\nmax_rounds: 10000\nsides:\n  A: [{name: A, like: orc, count: 250, hp: 100000}]\n  B: [{name: B, like: orc, count: 250, hp: 100000}]\n"
	inBothHomes(t, func(b *tab) {
		b.open("link=" + linkOf(work.Pack{Format: 1, File: "slow.yaml", Texts: map[string]string{"slow.yaml": slow}}))
		b.click("side-1-1-toggle")
		b.see("side-1-1.hp", "100000")
		b.open("example=goblin-fight")
		b.oddsAre("fray run goblin-fight")
	})
}

func TestADayIsBuiltFromNothing(t *testing.T) {
	inBothHomes(t, func(b *tab) {
		b.open("new=fifth-edition")
		b.see("#summary", "Add somebody to Party")
		add := func(side, name string) {
			b.click(side + "-add")
			b.fill("#search", name+kb.Enter)
			b.see("#picked", "Added")
			b.click("#picker .primary")
		}
		add("side-1", "fighter")
		b.click("side-2-add")
		b.click("#paste-instead")
		b.paste("#stat-block", bog)
		b.click("#pasted .primary")
		b.see("side-2-1-toggle", "45\u00a0HP")
		b.click("#add-encounter")
		add("side-3", "goblin")
		b.see("side-3-1-toggle", "Goblin")
		b.click("side-1-1-toggle")
		b.fill("side-1-1.level", "25")
		b.see("side-1-1.level-fault", "20")
		b.see("#summary", "cannot be played")
		b.fill("side-1-1.level", "4")
		b.see("#summary", "Encounters won by Party")
		b.click("[popovertarget]")
		b.click("[data-do=download]")
		b.oddsAre("fray run " + b.downloaded("new-fight.yaml"))
	})
}

func TestQuestionsAreAskedAndTheirAnswersAdopted(t *testing.T) {
	inBothHomes(t, func(b *tab) {
		b.open("example=goblin-fight")
		b.click("side-2-1.count-explore")
		b.waitFor(find("#explore-metric option"))
		b.fill("#explore-goal", "75%"+kb.Enter)
		b.see("#answer", "6 goblins")
		b.click("#adopt")
		b.see("side-2-1.count", "6")

		b.click("#view-ask")
		b.see("#outdated", "out of date")
		b.click("[data-do=close-answer]")
		b.click("#ask-report button")
		b.see("#played", "fights played")
		b.click("#stop")
		b.click("#ask-optimize button")
		b.see("#answer", "The best tactics found")
		b.click("#ask [data-do=save-report]")
		if page := read(b.downloaded("goblin-fight-report.html")); !strings.Contains(page, "The best tactics found") {
			b.Errorf("the saved report is\n%.400s", page)
		}
		b.click("#adopt")
		b.click("#odds-command")
		b.see("#copied", ".tactics=[")
		command, _, _ := strings.Cut(b.value("#copied"), " --trials")
		b.oddsAre(command)
		b.press(kb.Escape)
		b.click("#plots [data-name$=png]")
		if !strings.HasPrefix(read(b.downloaded("goblin-fight-rounds.png")), "\x89PNG") {
			b.Error("the plot is no PNG")
		}
	})
}

func TestAFightIsSteppedThroughByKeyboardAlone(t *testing.T) {
	inBothHomes(t, func(b *tab) {
		tabTo := func(selector string) {
			b.see(selector, "")
			b.eventually("the focus on "+selector, func() bool {
				b.press(kb.Tab)
				return evaluate[bool](b, "document.activeElement === "+find(selector))
			})
		}
		tabTo(`a[href="#example=goblin-fight"]`)
		b.press(kb.Enter)
		tabTo("side-2-1.count")
		b.press(kb.ArrowUp + kb.ArrowUp)
		b.oddsAre("fray run goblin-fight --set Goblin.count=6")
		tabTo("#view-replay")
		b.press(kb.Enter)
		b.see(`.lane[data-name="Ariana"]`, "8/8")
		tabTo("#happening")
		b.waitFor(find("#happenings option"))
		b.choose("#happening", "Ariana.downed")
		tabTo("#step")
		b.press(kb.End)
		b.see(`.lane.out[data-name="Ariana"]`, "0/8")
		b.see("#steps [aria-current=true]", "The fight goes to")
	})
}

func TestARulebookIsEditedAsTextAndDownloaded(t *testing.T) {
	inBothHomes(t, func(b *tab) {
		b.open("example=goblin-fight")
		b.click("#view-text")
		b.click("#copy-rules")
		b.see("#text-file", "my-blood-sport.yaml")
		b.see("#source", "10 + dex")
		text := b.value("#source")
		before, after, _ := strings.Cut(text, "ddg: 10 + dex")
		b.paste("#source", before+"ddg: 10 + dexx"+after)
		b.see("#text-fault", fmt.Sprintf("line %d of my-blood-sport.yaml", 1+strings.Count(before, "\n")))
		b.paste("#source", before+"ddg: 4 + dex"+after)
		b.see("#text-fault", "No faults")
		b.click("[popovertarget]")
		b.click("[data-do=download]")
		archive := must(zip.OpenReader(b.downloaded("goblin-fight.zip")))
		defer archive.Close()
		dir := b.TempDir()
		for _, file := range archive.File {
			write(b, filepath.Join(dir, file.Name), string(must(fs.ReadFile(archive, file.Name))))
		}
		if got := read(filepath.Join(dir, "my-blood-sport.yaml")); got != before+"ddg: 4 + dex"+after {
			b.Errorf("the rulebook came as\n%.300s", got)
		}
		fresh := newTab(b.TB, b.address)
		fresh.do(chromedp.SetUploadFiles(chromedp.CSS("#upload"), []string{b.downloaded("goblin-fight.zip")}))
		fresh.oddsAre("fray run " + filepath.Join(dir, "goblin-fight.yaml"))
	})
}

func TestAStrangersLinkStaysText(t *testing.T) {
	const markup = `<img src=x onerror=alert(1)></textarea>`
	text := strings.NewReplacer("The duel", `"`+markup+`"`, "Knight", `"<img src=k>"`, "Goblins:", `"<img src=g>":`, "rules.yaml", "blood-sport").Replace(duel)
	inBothHomes(t, func(b *tab) {
		b.paste("#pasted-link", "https://elsewhere.example/#link="+linkOf(work.Pack{Format: 1, File: "<img src=f>.yaml", Texts: map[string]string{"<img src=f>.yaml": text}}))
		b.press(kb.Enter)
		b.see("#title", markup)
		b.see("#plots", "<img src=k>")
		b.click("#view-replay")
		b.see("#steps", "<img src=k>")
		b.click("side-2-1.count-explore")
		b.click("#explore-compare")
		b.see("#answer", markup)
		b.click("#view-text")
		b.see("#source", text)
		b.click("[popovertarget]")
		b.click("[data-do=link]")
		b.see("#copied", b.address+"#link=")
		if evaluate[bool](b, `[document, document.getElementById("answer").shadowRoot].some(root => root.querySelector("img"))`) {
			b.Error("the link's text became markup")
		}
		_, hash, _ := strings.Cut(b.value("#copied"), "#")
		b.press(kb.Escape)
		b.fill("side-2-1.count", "9")
		b.see("#source", "count: 9")
		for range 2 { // beside the edited one, and then the same copy again
			b.open(hash)
			b.see("#file-state", "shared-2/<img src=f>.yaml")
			b.see("side-2-1.count", "2")
		}
	})
}

func TestTwoTabsShareTheWork(t *testing.T) {
	inBothHomes(t, func(b *tab) {
		b.open("example=goblin-fight")
		other := b.another()
		other.open("file=goblin-fight.yaml")
		other.fill("side-2-1.count", "7")
		other.oddsAre("fray run goblin-fight --set Goblin.count=7")
		b.front()
		b.see("side-2-1.count", "7")
		b.click("side-1-2.count-more")
		b.oddsAre("fray run goblin-fight --set Goblin.count=7 --set Ariana.count=2")
		b.click("side-2-add")
		b.fill("#search", "ogre"+strings.Repeat(kb.Enter, 5))
		b.click("#picker .primary")
		b.see("side-2-6-toggle", "Ogre E")
		for range 5 { // each was made once, and by this tab
			cards := evaluate[int](b, "document.querySelectorAll('[data-card]').length")
			b.click("#undo")
			b.waitFor(fmt.Sprint("document.querySelectorAll('[data-card]').length === ", cards-1))
		}
		b.oddsAre("fray run goblin-fight --set Goblin.count=7 --set Ariana.count=2")
	})
}

func TestEveryScreenIsAccessibleAtBothWidths(t *testing.T) {
	needBrowser(t)
	for width, home := range map[int64]func() string{
		1280: func() string { return staticSite(t) },
		360: func() string {
			address, _ := serve(t, duelFolder(t), "0")
			return address
		},
	} {
		b := newTab(t, home())
		b.do(chromedp.EmulateViewport(width, 800))
		check := func(selector string) {
			b.Helper()
			b.see(selector, "")
			b.isAccessible()
		}
		showForm := func() { evaluate[bool](b, find("#view-setup")+".click(), true") }
		b.click("#credits summary")
		b.see("#credits", "Creative Commons Attribution 4.0")
		check("#start")
		b.open("example=dungeon-day")
		b.click("#pin")
		b.see("#pinned", "")
		b.waitFor(find("#plots[aria-busy=false]"))
		check("#plots")
		b.click("#odds-command")
		check("#copier")
		b.press(kb.Escape)
		showForm()
		for _, fold := range []string{"side-1-1", "side-1-1-tactics", "side-1-1-options", "side-1-1-sheet", "encounter-1", "house-rules"} {
			b.click(fold + "-toggle")
			b.waitFor(find(fold+"-toggle") + `.ariaExpanded === "true"`)
		}
		b.click("side-2-add")
		check("#items li")
		b.click("#picker .primary")
		b.click("side-2-1.count-explore")
		check("#explorer")
		b.click("#explore-compare")
		check("#answer")
		b.click("[data-do=close-answer]")
		check("#ask-weights")
		b.click("#view-replay")
		check("#steps")
		showForm()
		b.fill("side-1-1.level", "9")
		b.waitFor(find("#summary[aria-busy=false] .fault"))
		check("side-1-1.level-fault")
		b.click("#view-text")
		check("#text-fault .fault")
	}
}
