// Package site builds the workbench as static files.
package site

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"fray/cmd/fray/internal/workbench"
	"fray/reports"
)

// Build saves the site in dir. It needs Go, and must be run within fray's source.
func Build(ctx context.Context, dir, version string) error {
	page := httptest.NewRecorder()
	workbench.New(nil, version).ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/", nil))
	if page.Code != http.StatusOK {
		return fmt.Errorf("cannot make the page: %s", page.Body)
	}
	files := []reports.File{
		{Name: "index.html", Content: func() ([]byte, error) { return page.Body.Bytes(), nil }},
		{Name: "web/wasm_exec.js", Content: func() ([]byte, error) { return goSupport(ctx) }},
		// Not every host compresses it, and one that knew .gz might unpack it first.
		{Name: "web/fray.wasm.bin", Content: func() ([]byte, error) { return program(ctx, version) }},
	}
	err := fs.WalkDir(workbench.Assets, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, reports.File{Name: name, Content: func() ([]byte, error) { return fs.ReadFile(workbench.Assets, name) }})
		}
		return err
	})
	if err != nil {
		return err
	}
	return reports.SaveFiles(ctx, dir, files)
}

// goSupport is the script that Go's programs need in a browser, from the Go that builds ours.
func goSupport(ctx context.Context) ([]byte, error) {
	root, err := exec.CommandContext(ctx, "go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
}

// program is the handler as WebAssembly, gzipped.
func program(ctx context.Context, version string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "fray-site-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	built := filepath.Join(scratch, "fray.wasm")
	build := exec.CommandContext(ctx, "go", "build", "-trimpath", "-ldflags", "-s -w -X main.version="+version, "-o", built, "fray/cmd/fray/internal/workbench/wasm")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("go build: %w\n%s", err, output)
	}
	wasm, err := os.ReadFile(built)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err = writer.Write(wasm)
	err = cmp.Or(err, writer.Close())
	return packed.Bytes(), err
}
