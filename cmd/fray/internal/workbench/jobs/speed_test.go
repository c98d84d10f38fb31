package jobs

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"testing"
)

// timeChanges adds and takes away a foe, in the midst of sharpening, and gives the milliseconds to each first estimate.
const timeChanges = `(async () => {
	const times = [], summary = document.getElementById("summary");
	for (let i = 0; i < 11; i++) {
		await new Promise(resolve => setTimeout(resolve, 100 + 50 * i));
		const start = performance.now();
		[...document.querySelectorAll('.count [data-by="' + (i % 2 ? -1 : 1) + '"]')].pop().click();
		while (summary.ariaBusy === "true") await new Promise(requestAnimationFrame);
		times.push(performance.now() - start);
	}
	return times;
})()`

func BenchmarkFirstEstimate(b *testing.B) {
	needBrowser(b)
	address, _ := serve(b, b.TempDir(), "0")
	for _, scenario := range []string{"goblin-fight", "green-dragon", "warlords-ford"} {
		b.Run(scenario, func(b *testing.B) {
			var medians []float64
			for i, home := range []string{address, staticSite(b)} {
				page := newTab(b, home)
				page.open("example=" + scenario)
				page.see("#summary", "Who falls")
				times := slices.Sorted(slices.Values(evaluate[[]float64](page, timeChanges)))
				evaluate[bool](page, `(location.hash = "", true)`)
				medians = append(medians, times[len(times)/2])
				b.ReportMetric(medians[i], []string{"serve", "site"}[i]+"-median-ms")
				b.ReportMetric(slices.Max(times), []string{"serve", "site"}[i]+"-worst-ms")
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(medians[1]/medians[0], "site-x-serve")
		})
	}
}

// The server's live heap after two tabs have made 1,000 edits, against that after 100. Each edit's odds are cut short.
func BenchmarkStormOfEdits(b *testing.B) {
	first := newClient(b, b.TempDir(), "")
	first.open("example", "goblin-fight")
	heapAfter := func(edits int) float64 {
		done := make(chan struct{})
		for range 2 {
			go func() {
				defer func() { done <- struct{}{} }()
				for i := range edits / 2 {
					c := *first
					c.Drafts = maps.Clone(c.Drafts)
					c.set(fmt.Sprint("rules.settings.stunt_dc=", i))
					c.odds()
				}
			}()
		}
		<-done
		<-done
		runtime.GC()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		return float64(memory.HeapAlloc)
	}
	few := heapAfter(100)
	many := heapAfter(900)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(many/(1<<20), "heap-MB")
	b.ReportMetric(many/few, "x-heap")
}
