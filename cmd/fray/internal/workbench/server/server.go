// Package server puts the workbench on a loopback port, for one folder, and lets no other site in.
package server

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"net"
	"net/http"
	"slices"
	"strconv"
	"time"

	"fray/cmd/fray/internal/workbench"
	"fray/cmd/fray/internal/workbench/folder"
	"fray/sim/rules"
)

// UsualPort stands for a port that is worked out from the folder's path. A browser keeps unsaved
// edits by address, so a folder should have the same one each time, and two folders different ones.
const UsualPort = -1

// These lie below the ports that systems hand out, and clear of those that browsers refuse.
const (
	firstUsualPort = 20_000
	usualPorts     = 10_000
)

// Serve runs the workbench until ctx ends. It calls listening with the address, once that can be opened.
func Serve(ctx context.Context, dir string, port int, version string, listening func(address string)) error {
	files, err := folder.Open(dir)
	if err != nil {
		return err
	}
	defer files.Close()
	if port == UsualPort {
		port = firstUsualPort + int(crc32.ChecksumIEEE([]byte(files.Path()))%usualPorts)
	}
	listener, err := net.Listen("tcp4", "127.0.0.1:"+strconv.Itoa(port))
	if err != nil {
		return &rules.Error{
			Problem: fmt.Sprintf("cannot listen on port %d: %v", port, errors.Unwrap(err)),
			Fix:     fmt.Sprintf("if fray is already serving this folder, open http://127.0.0.1:%d/; otherwise choose another with --port", port),
		}
	}
	server := &http.Server{Handler: guarded(workbench.New(files, version)), ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })() // Serve reports how it ends
	listening("http://" + listener.Addr().String() + "/")
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// guarded refuses a request under any name but this computer's, which is how another site
// would reach a loopback port as its own, and one that a page of another origin sends.
func guarded(next http.Handler) http.Handler {
	next = http.NewCrossOriginProtection().Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host, _, err := net.SplitHostPort(r.Host)
		if err != nil { // there is no port
			host = r.Host
		}
		origin := r.Header.Get("Origin")
		if !slices.Contains([]string{"127.0.0.1", "localhost"}, host) || origin != "" && origin != "http://"+r.Host {
			http.Error(w, "The workbench answers only its own page, at the address that fray serve printed.", http.StatusForbidden)
			return
		}
		header := w.Header()
		header.Set("Content-Security-Policy", "frame-ancestors 'none'") // the page states the rest
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-cache")
		next.ServeHTTP(w, r)
	})
}
