// Package pagetest looks at a saved page in a real Chromium. Only tests use it.
package pagetest

import (
	"bytes"
	"context"
	_ "embed" // for the script
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

//go:embed faults.js
var findFaults string

// Browser returns the path of Chromium or Chrome, from $CHROMIUM or the PATH, or "".
func Browser() string {
	for _, name := range []string{os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome", "chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// NewAllocator returns a context from which chromedp starts that browser, with a new profile.
func NewAllocator(ctx context.Context) (context.Context, context.CancelFunc) {
	// chromedp turns the sandbox off for root alone, since Chromium will not start there with it.
	return chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(Browser()), chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))...)
}

// Inspect opens a page on a desktop, on a phone and for print, and lists its
// faults: a request for anything else, sideways overflow, a plot whose text is
// clipped or too small to read, or one of the texts not showing.
func Inspect(file string, texts ...string) (faults []string, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	defer cancel()
	ctx, cancel = NewAllocator(ctx)
	defer cancel()

	address := (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file), "/")}).String()
	var (
		mu       sync.Mutex
		requests []string
	)
	ctx, cancel = chromedp.NewContext(ctx, chromedp.WithListener(func(event any) {
		if e, ok := event.(*network.EventRequestWillBeSent); ok && e.Request.URL != address && !strings.HasPrefix(e.Request.URL, "data:") {
			mu.Lock()
			defer mu.Unlock()
			requests = append(requests, "the page asks for "+e.Request.URL)
		}
	}))
	defer cancel()
	if err := chromedp.Do(ctx, chromedp.Navigate(address)); err != nil {
		return nil, err
	}

	for _, view := range []struct {
		name, media string
		width       int64
	}{{"desktop", "screen", 1280}, {"phone", "screen", 360}, {"print", "print", 700}} {
		found, err := inspectView(ctx, view.media, view.width, texts)
		if err != nil {
			return nil, err
		}
		for _, fault := range found {
			faults = append(faults, view.name+": "+fault)
		}
	}
	pdf, err := chromedp.Run(ctx, chromedp.PrintToPDF())
	if err == nil && !bytes.HasPrefix(pdf, []byte("%PDF")) {
		faults = append(faults, "print: no PDF came out")
	}
	mu.Lock()
	defer mu.Unlock()
	return append(faults, requests...), err
}

func inspectView(ctx context.Context, media string, width int64, texts []string) ([]string, error) {
	if _, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: media}); err != nil {
		return nil, err
	}
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(width, 800)); err != nil {
		return nil, err
	}
	faults, err := chromedp.Run(ctx, chromedp.Evaluate[[]string](findFaults))
	if err != nil {
		return nil, err
	}
	shown, err := chromedp.Run(ctx, chromedp.Evaluate[string]("document.body.innerText"))
	for _, text := range texts {
		if !strings.Contains(shown, text) {
			faults = append(faults, fmt.Sprintf("%q does not show", text))
		}
	}
	return faults, err
}
