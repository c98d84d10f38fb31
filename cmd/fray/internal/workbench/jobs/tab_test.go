package jobs

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"fray/cmd/fray/internal/pagetest"
	"fray/cmd/fray/internal/workbench/site"
)

// axePath is where make script-tools puts axe-core.
var axePath = must(filepath.Abs("../../../../../bin/_node/node_modules/axe-core/axe.min.js"))

var (
	siteDir   string
	buildSite = sync.OnceValue(func() error { return site.Build(context.Background(), siteDir, "development") })
)

func TestMain(m *testing.M) {
	siteDir = must(os.MkdirTemp("", "fray-site-"))
	defer os.RemoveAll(siteDir)
	m.Run()
}

// staticSite serves the site as a plain host would, under a path.
func staticSite(t testing.TB) string {
	if err := buildSite(); err != nil {
		t.Fatal(err)
	}
	host := httptest.NewServer(http.StripPrefix("/some/path", http.FileServer(http.Dir(siteDir))))
	t.Cleanup(host.Close)
	return host.URL + "/some/path/"
}

func needBrowser(t testing.TB) {
	if pagetest.Browser() == "" {
		t.Skip("there is no Chromium")
	}
}

// inBothHomes does a job in each, with a new browser profile.
func inBothHomes(t *testing.T, job func(*tab)) {
	needBrowser(t)
	t.Run("serve", func(t *testing.T) {
		address, _ := serve(t, t.TempDir(), "0")
		job(newTab(t, address))
	})
	t.Run("site", func(t *testing.T) { job(newTab(t, staticSite(t))) })
}

// tab is a page that is used with a mouse and keys. A script's error, or a request for anything not under its address, fails the test.
type tab struct {
	testing.TB
	ctx                context.Context
	address, downloads string
}

func newTab(t testing.TB, address string) *tab {
	needBrowser(t)
	downloads := t.TempDir()
	ctx, cancel := pagetest.NewAllocator(context.Background())
	t.Cleanup(cancel)
	b := (&tab{t, ctx, address, downloads}).another()
	must(chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads}))
	return b
}

// another opens a second tab of the same browser.
func (b *tab) another() *tab {
	ctx, cancel := chromedp.NewContext(b.ctx, chromedp.WithListener(func(event any) {
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			b.Errorf("a script failed: %s", must(json.Marshal(e.ExceptionDetails)))
		case *network.EventRequestWillBeSent:
			if url := e.Request.URL; strings.HasPrefix(url, "http") && !strings.HasPrefix(url, b.address) {
				b.Errorf("the page asks for %s", url)
			}
		}
	}))
	b.Cleanup(cancel)
	next := &tab{b.TB, ctx, b.address, b.downloads}
	next.do(chromedp.EmulateViewport(1280, 800), chromedp.Navigate(b.address))
	return next
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

func (b *tab) front() { must(chromedp.Call(b.ctx, page.BringToFront, struct{}{})) }

func evaluate[T any](b *tab, script string) T {
	b.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		b.Fatalf("%.200s: %v", script, err)
	}
	return result
}

// find is a script for an element. One of the form is named by its ID alone.
func find(selector string) string {
	if strings.HasPrefix(selector, "side-") || strings.HasPrefix(selector, "house-rules") || strings.HasPrefix(selector, "encounter-") {
		return fmt.Sprintf("document.getElementById(%q)", selector)
	}
	return fmt.Sprintf("document.querySelector(%q)", selector)
}

func (b *tab) eventually(what string, holds func() bool) {
	b.Helper()
	for end := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(end) {
			b.Fatalf("waited in vain for %s; the page says\n%.3000s", what, evaluate[string](b, "document.body.innerText"))
		}
	}
}

func (b *tab) waitFor(script string) {
	b.Helper()
	b.eventually(script, func() bool { return evaluate[bool](b, "Boolean("+script+")") })
}

func (b *tab) see(selector, text string) {
	b.Helper()
	b.waitFor(fmt.Sprintf("(e => e?.checkVisibility() && !e.closest('[aria-busy=true], [inert]') && (e.shadowRoot?.lastChild.innerText ?? (e.matches('input, select, textarea') ? e.value : e.innerText)).includes(%q))(%s)", text, find(selector)))
}

func (b *tab) value(selector string) string { return evaluate[string](b, find(selector)+".value") }

func (b *tab) open(hash string) {
	evaluate[bool](b, fmt.Sprintf("(document.getElementById('form').replaceChildren(), location.hash = %q, true)", hash))
	b.waitFor(find("#form *"))
}

func (b *tab) click(selector string) {
	b.Helper()
	b.eventually(selector, func() bool {
		at := evaluate[[]float64](b, `(e => {
			if (!e?.checkVisibility() || e.disabled) return [];
			e.scrollIntoView({block: "center"});
			window.isClicked = false;
			e.addEventListener("click", () => window.isClicked = true, {once: true});
			const box = e.getBoundingClientRect(), at = [box.x + box.width / 2, box.y + box.height / 2];
			return e.contains(document.elementFromPoint(...at)) ? at : [];
		})(`+find(selector)+")")
		if len(at) == 0 {
			return false
		}
		b.do(chromedp.MouseClickXY(at[0], at[1]))
		return evaluate[bool](b, "window.isClicked") // sharper odds may have moved it meanwhile
	})
}

func (b *tab) press(keys string) { b.do(chromedp.KeyEvent(keys)) }

// fill types over what a box holds.
func (b *tab) fill(selector, text string) {
	b.Helper()
	b.see(selector, "")
	evaluate[bool](b, "(e => (e.focus(), e.select(), true))("+find(selector)+")")
	b.press(text)
}

func (b *tab) paste(selector, text string) {
	b.Helper()
	b.fill(selector, "")
	evaluate[bool](b, fmt.Sprintf("(e => (e.value = %q, e.dispatchEvent(new Event('input', {bubbles: true}))))(%s)", text, find(selector)))
}

func (b *tab) choose(selector, value string) {
	b.Helper()
	b.waitFor(fmt.Sprintf("[...%s?.options ?? []].some(o => o.value === %q)", find(selector), value))
	evaluate[bool](b, fmt.Sprintf("(e => (e.value = %q, e.dispatchEvent(new Event('change', {bubbles: true}))))(%s)", value, find(selector)))
}

// oddsAre waits for current odds, which must be those of a command with as many trials.
func (b *tab) oddsAre(command string) {
	b.Helper()
	b.waitFor(find("#summary[aria-busy=false] #trials"))
	shown := evaluate[[]string](b, `[document.querySelector("#summary h2").textContent, document.getElementById("trials").dataset.trials]`)
	if printed := fray(b, command, "--trials", shown[1]); !strings.Contains(strings.Join(strings.Fields(printed), " "), shown[0]) {
		b.Fatalf("the page says %q, and %s says\n%.400s", shown[0], command, printed)
	}
}

func (b *tab) downloaded(name string) string {
	b.Helper()
	path := filepath.Join(b.downloads, name)
	b.eventually("the download of "+name, func() bool {
		info, err := os.Stat(path)
		return err == nil && info.Size() > 0
	})
	return path
}

// isAccessible holds the page to axe-core, where that is installed, and to its window's width.
func (b *tab) isAccessible() {
	b.Helper()
	if evaluate[bool](b, "document.documentElement.scrollWidth > document.documentElement.clientWidth") {
		b.Error("the page is wider than its window")
	}
	axe, err := os.ReadFile(axePath)
	if err != nil {
		b.Log("axe-core is not installed; make script-tools installs it")
		return
	}
	evaluate[bool](b, string(axe)+";true")
	for _, fault := range evaluate[[]string](b, `axe.run().then(r => r.violations.map(v => v.id + ": " + v.nodes.map(n => n.target).join(", ")))`) {
		b.Error(fault)
	}
}
