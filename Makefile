# "make help" lists the targets. Building needs only Go; the checks also need Node.js.

MODULE := github.com/ninefold/ninefold
ASSEMBLY_GENERATORS := solve/internal/kernel/gen internal/celltext/gen
LIBRARY := ./sudoku/... ./format/... ./solve/... ./logic/... ./generate/... ./scan/... ./draw/... ./hint/... ./canon/... ./inspect/...
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64

# The nearest release tag, or before the first one the commit.
VERSION ?= $(shell git describe --tags --match 'v[0-9]*' --dirty 2>/dev/null || \
	echo v0.0.0-$$(git describe --always --dirty 2>/dev/null || echo devel))
STAMP = -X $(MODULE)/internal/buildinfo.stamped=$(VERSION)
SOURCE_DATE_EPOCH ?= $(shell git log -1 --format=%ct 2>/dev/null || date +%s)

GOLANGCI_LINT_VERSION := 2.12.2
GOLANGCI_LINT_DIR := $(CURDIR)/.tools/golangci-lint-$(GOLANGCI_LINT_VERSION)
GOLANGCI_LINT := $(GOLANGCI_LINT_DIR)/bin/golangci-lint
# A shared cache reports on files of other checkouts, wrongly once those are gone.
export GOLANGCI_LINT_CACHE ?= $(GOLANGCI_LINT_DIR)/cache
NODE_MODULES := web/node_modules/.package-lock.json
NPM := npm --prefix web --silent
# "make lint" runs vet.
GO_TEST := go test -vet=off

# The packages that start goroutines or are called from several.
CONCURRENT := ./solve ./solve/sat ./logic ./generate ./internal/saved ./internal/app ./internal/server ./internal/store \
	./internal/study ./internal/cli ./internal/cli/input ./internal/cli/stream ./internal/cli/terminal
# Optimising SQLite for the race detector would take longer than all the tests.
GO_TEST_RACE := GORACE='atexit_sleep_ms=0 halt_on_error=1' $(GO_TEST) -race \
	-gcflags='modernc.org/...=-N -l -race=false -d=checkptr=0'

# The commit whose output the golden tests hold.
RELEASE := 2a791b0
FUZZ_TIME ?= 30s

MAKEFLAGS += --no-print-directory
.PHONY: build install site dist generate format api clean help test-programs release-program
.PHONY: test fresh test-api test-go test-race lint test-browser
.PHONY: test-long test-fuzz test-arm64 test-install

build: ## Build ./ninefold
	go build -ldflags '$(STAMP)' ./cmd/ninefold

install: ## Install ninefold where "go install" puts programs
	go install -ldflags '$(STAMP)' ./cmd/ninefold

site: $(NODE_MODULES) ## Write the offline site to dist/site
	$(NPM) run site

dist: $(NODE_MODULES) ## Write the release archives and their checksums to dist/release
	rm -rf dist/release
	mkdir -p dist
	go run ./internal/tools/notices ./cmd/ninefold $(PLATFORMS) >dist/notices.txt
	go run ./internal/tools/dist -version '$(VERSION)' -ldflags '$(STAMP)' -time $(SOURCE_DATE_EPOCH) \
		-notices dist/notices.txt -o dist/release $(PLATFORMS)

generate: $(NODE_MODULES) ## Rewrite the kernel's assembly, and the page's types and bundle
	go generate ./...
	$(NPM) run build

format: $(GOLANGCI_LINT) $(NODE_MODULES) ## Format the Go and TypeScript code
	$(GOLANGCI_LINT) fmt
	for module in $(ASSEMBLY_GENERATORS); do (cd $$module && $(GOLANGCI_LINT) fmt) || exit; done
	$(NPM) run format

api: ## Record the library's exported API in api.txt, as a promise
	go run ./internal/tools/apicheck -write api.txt $(LIBRARY)

clean: ## Remove what was built or installed here
	rm -rf ninefold dist .tools web/node_modules

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "%-14s %s\n", $$1, $$2 }' Makefile

# Two things run at a time, so that waiting for a download leaves no core idle. "fresh" runs
# alone because it rewrites files that the others read, and the browser because it has timeouts.
test: ## Run the checks for every change, installing what they need
	$(MAKE) -j2 test-go $(NODE_MODULES) $(GOLANGCI_LINT)
	$(MAKE) fresh
	$(MAKE) -j2 test-api lint test-race
	$(MAKE) test-browser
	@echo 'Every check has passed.'

fresh: $(NODE_MODULES) ## Check that generated files and go.mod are up to date
	scripts/unchanged-by $(MAKE) generate
	go mod tidy -diff
	for module in $(ASSEMBLY_GENERATORS); do go -C $$module mod tidy -diff || exit; done

test-api: ## Check that the library still offers all that api.txt promises
	go run ./internal/tools/apicheck api.txt $(LIBRARY)

test-go: test-programs ## Run the Go tests and the command-line scripts
	$(GO_TEST) ./...

test-race: test-programs ## Run the tests of concurrent packages under the race detector
	$(GO_TEST_RACE) -short $(CONCURRENT)

lint: $(GOLANGCI_LINT) $(NODE_MODULES) ## Run golangci-lint, Biome and tsc
	$(GOLANGCI_LINT) run
	GOOS=js GOARCH=wasm $(GOLANGCI_LINT) run ./cmd/ninefold-wasm/...
	for module in $(ASSEMBLY_GENERATORS); do (cd $$module && $(GOLANGCI_LINT) run) || exit; done
	$(NPM) run lint
	$(NPM) run typecheck

test-browser: $(NODE_MODULES) test-programs ## Play both editions in Chromium, Firefox and WebKit
	$(NPM) test

test-long: test-programs ## Run the slow and exhaustive checks
	NINEFOLD_LONG=1 $(GO_TEST) -timeout 2h ./...
	NINEFOLD_LONG=1 $(MAKE) test-browser
	$(MAKE) test-fuzz
	@echo 'Every long check has passed.'

test-fuzz: ## Run each fuzz target for FUZZ_TIME
	scripts/fuzz $(FUZZ_TIME)

test-arm64: ## Run the library's tests for arm64 under qemu-user (not part of "make test")
	@scripts/need qemu-user 'Install it: apt install qemu-user' qemu-aarch64
	GOARCH=arm64 $(GO_TEST) -exec qemu-aarch64 $(LIBRARY)

test-install: ## Use an archive, "go install" and the library from outside (not part of "make test")
	$(MAKE) dist PLATFORMS=$$(go env GOOS)/$$(go env GOARCH)
	scripts/check-install dist/release/*.tar.gz

$(GOLANGCI_LINT):
	scripts/install-golangci-lint $(GOLANGCI_LINT_VERSION) $(GOLANGCI_LINT_DIR)

$(NODE_MODULES): web/package-lock.json
	@scripts/need npm 'Install Node.js 20.12 or later: https://nodejs.org' npm
	npm --prefix web ci --no-audit --no-fund

test-programs: ## Install the browsers and other programs that the tests call
	@scripts/install-test-programs

release-program: ## Build the release as .tools/ninefold-release, to compare with
	rm -rf .tools/release
	mkdir -p .tools/release
	git archive $(RELEASE) | tar -x -C .tools/release
	go -C .tools/release build -o ../ninefold-release ./cmd/ninefold
	rm -rf .tools/release
