# Tools are pinned here and built into bin/, so that go.mod lists only what fray needs.
LINT      := bin/golangci-lint-v2.15.0
BENCHSTAT := bin/benchstat
APIDIFF   := bin/apidiff-2c960c75c82f
# Only the workbench's checks need these. Go's tools pass over a folder whose name starts with _.
SCRIPT_TOOLS := axe-core@4.14.1 typescript@5.9.3 eslint@9.39.5 @eslint/js@9.39.5
NODE_MODULES := bin/_node/node_modules
# The last release, whose Go API must keep working and whose speed bench compares with.
RELEASE   := 6887c1d
RELEASED  := bin/_release-$(RELEASE)
VERSION   ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo development)
PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
WASM      := ./cmd/fray/internal/workbench/wasm
FUZZTIME  ?= 10m
COUNT     ?= 6
# A folder with the goblin fight written by hand in Go. Without one, bench leaves out the ratios to it.
YARDSTICK ?= ../shared/yardstick

GO_BUILD := CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X fray/cmd/fray/internal/cli.release=$(VERSION)'

SPEED := FRAY=$(abspath bin/fray) RELEASED_FRAY=$(abspath $(RELEASED)/fray) YARDSTICK=$(abspath $(wildcard $(YARDSTICK))) \
	go test -p 1 ./cmd/fray/internal/speed ./cmd/fray/internal/workbench/jobs -run '^$$' -benchtime 1x -timeout 0

.PHONY: build site test lint script-tools api bench pgo audit fuzz dist slurm

build:
	$(GO_BUILD) -o bin/fray ./cmd/fray

site:
	rm -rf site
	go run ./cmd/fray/internal/workbench/site/build -out site -version '$(VERSION)'
	GOOS=js GOARCH=wasm .ci/notices $(WASM) > site/NOTICES.txt

test:
	go test ./...

lint: $(LINT) script-tools
	$(LINT) run ./...
	go vet ./...
	GOOS=js GOARCH=wasm $(LINT) run $(WASM)
	GOOS=js GOARCH=wasm go vet $(WASM)
	NODE_PATH=$(NODE_MODULES) $(NODE_MODULES)/.bin/eslint --config .ci/eslint.config.cjs cmd
	$(NODE_MODULES)/.bin/tsc --project .ci/tsconfig.json

script-tools:
	npm install --prefix $(dir $(NODE_MODULES)) --no-save --no-package-lock --ignore-scripts --no-audit --no-fund --prefer-offline $(SCRIPT_TOOLS)

api: $(APIDIFF) $(RELEASED)
	.ci/api $(abspath $(APIDIFF) $(RELEASED))

bench: build $(RELEASED)/fray $(BENCHSTAT)
	{ $(SPEED) -bench . -skip HundredMillion -count $(COUNT) && $(SPEED) -bench HundredMillion; } > bin/bench.txt \
		|| { cat bin/bench.txt; exit 1; }
	$(BENCHSTAT) bin/bench.txt

# Profiles every shipped scenario, for the compiler to optimise by.
pgo:
	go test ./sim -run '^$$' -bench Fight -benchtime 3s -o bin/sim.test -cpuprofile cmd/fray/default.pgo

fuzz:
	@set -e; grep -rE --exclude-dir=bin --include='*_test.go' -o '^func Fuzz[A-Za-z]*' . | while IFS=: read -r file target; do \
		go test "$$(dirname "$$file")" -run '^$$' -fuzz "^$${target#func }\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 1x; \
	done

dist:
	rm -rf dist
	@set -e; for platform in $(PLATFORMS); do \
		os=$${platform%/*}; arch=$${platform#*/}; name=fray-$(VERSION)-$$os-$$arch; \
		mkdir -p dist/$$name; cp -R README.md docs dist/$$name; \
		GOOS=$$os GOARCH=$$arch $(GO_BUILD) -o dist/$$name/ ./cmd/fray; \
		GOOS=$$os GOARCH=$$arch .ci/notices > dist/$$name/NOTICES.txt; \
		if [ $$os = windows ]; then (cd dist && zip -qr $$name.zip $$name); else tar -C dist -czf dist/$$name.tar.gz $$name; fi; \
		rm -r dist/$$name; \
	done
	cd dist && shasum -a 256 fray-* > SHA256SUMS

audit:
	go run ./analysis/internal/audit

slurm:
	.ci/slurm

$(LINT):
	GOBIN=$(abspath bin) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
	mv bin/golangci-lint $@

$(BENCHSTAT):
	GOBIN=$(abspath bin) go install golang.org/x/perf/cmd/benchstat@v0.0.0-20260908200009-22c9c6c9d4da

$(APIDIFF):
	GOBIN=$(abspath bin) go install golang.org/x/exp/cmd/apidiff@v0.0.0-20261211212107-2c960c75c82f
	mv bin/apidiff $@

# The release's source.
$(RELEASED):
	@git cat-file -e '$(RELEASE)^{commit}' 2>/dev/null || { \
		echo "This clone lacks the release, commit $(RELEASE). If it is shallow, run: git fetch --unshallow" >&2; exit 1; }
	mkdir -p $@.part
	git archive -o $@.tar $(RELEASE)
	tar -x -f $@.tar -C $@.part
	rm $@.tar
	mv $@.part $@

$(RELEASED)/fray: | $(RELEASED)
	CGO_ENABLED=0 go build -C $(RELEASED) -buildvcs=false -trimpath -ldflags '-s -w' -o fray ./cmd/fray
