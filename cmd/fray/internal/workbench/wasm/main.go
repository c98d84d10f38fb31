//go:build js && wasm

// Command wasm is the workbench's handler for the static site. web/worker.js runs it, and passes it the page's requests.
package main

import (
	"bytes"
	"context"
	"net/http"
	"runtime/debug"
	"strings"
	"syscall/js"

	"fray/cmd/fray/internal/workbench"
)

// version is set by the linker.
var version = "development"

func main() {
	// Collecting garbage is slow here, and the heap stays small.
	debug.SetGCPercent(300)
	debug.SetMemoryLimit(400 << 20)
	handler := workbench.New(nil, version)
	cancels := map[int]context.CancelFunc{} // by the number of the request; there is only one thread
	js.Global().Set("frayPost", callback(func(args []js.Value) {
		id, route, body := args[0].Int(), args[1].String(), args[2].String()
		ctx, cancel := context.WithCancel(context.Background())
		cancels[id] = cancel
		go func() {
			w := &response{id: id, header: http.Header{}, status: http.StatusOK}
			r, _ := http.NewRequestWithContext(ctx, http.MethodPost, "/api/"+route, strings.NewReader(body)) // the route is one of the page's
			handler.ServeHTTP(w, r)
			delete(cancels, id)
			cancel()
			js.Global().Call("frayEnd", id, w.status, w.unsent.String())
		}()
	}))
	js.Global().Set("frayCancel", callback(func(args []js.Value) {
		if cancel := cancels[args[0].Int()]; cancel != nil {
			cancel()
		}
	}))
	select {}
}

func callback(do func(args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		do(args)
		return nil
	})
}

// response passes a reply to the page at each Flush.
type response struct {
	id     int
	header http.Header
	status int
	unsent bytes.Buffer
}

func (r *response) Header() http.Header            { return r.header }
func (r *response) WriteHeader(status int)         { r.status = status }
func (r *response) Write(data []byte) (int, error) { return r.unsent.Write(data) }

// Flush also waits while the worker takes its messages. Nothing else would let it hear of a new edit during a long run.
func (r *response) Flush() {
	heard := make(chan struct{})
	resume := callback(func([]js.Value) { close(heard) })
	defer resume.Release()
	js.Global().Call("fraySend", r.id, r.unsent.String(), resume)
	r.unsent.Reset()
	<-heard
}
