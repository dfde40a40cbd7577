PYTHON ?= python3
BIN := .venv/bin
ARGS ?=
# Programs that the Makefile had to fetch for itself.
export PATH := $(CURDIR)/.tools/bin:$(PATH)
# Without bytecode, each of the many processes that the tests start compiles all that it imports.
unexport PYTHONDONTWRITEBYTECODE

# The pieces included at the end may use what this file defines, and nothing of each other's.
CONDA := $(shell command -v micromamba || command -v mamba || command -v conda)
# The recipe for .tools/NAME/bin/PROGRAM. The packages to install follow it.
CONDA_CREATE = $(or $(CONDA),$(error $@ needs micromamba, mamba or conda)) \
	create --yes --quiet --override-channels -c conda-forge --prefix $(abspath $(@D)/..)
# The first uv is the locked one too, since a later one may take other flags.
UV_VERSION := $(shell sed -n '/^name = "uv"$$/{n;s/version = //p;}' uv.lock)
SYNC := $(BIN)/uv sync --frozen --inexact --quiet --system-certs --compile-bytecode

.DEFAULT_GOAL := help
.PHONY: help install run run-redis test test-all test-tools lint protos python-stubs wheel baseline fresh redis

help: ## List these targets
	@grep -hE '^[a-z-]+:.* ## ' $(MAKEFILE_LIST) | sed -E 's/:.* ## /\t/' | expand -t 17

install: .venv/installed ## Make .venv from the lock file
	@$(BIN)/python -m compileall -q -x node_modules services clients/python tests/support

.venv/installed: pyproject.toml uv.lock
	test -x $(BIN)/uv || { $(PYTHON) -m venv .venv && $(BIN)/python -m pip install --quiet uv==$(UV_VERSION); }
	$(SYNC)
	touch $@

run: install ## Serve, keeping sessions in a SQLite file
	$(BIN)/parlour serve $(ARGS)

run-redis: install redis ## Serve, keeping sessions in a private Redis
	deploy/local/with-redis $(BIN)/parlour serve $(ARGS)

# Tests often wait for a server, so three processes keep two cores busy.
test: install redis ## Run the quick tests
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

# What the tests need and the linters do not, so that it can be fetched while they run.
test-tools: redis

test-all: install test-tools ## Run every test, the deep and toolchain-heavy ones too
	$(BIN)/pytest -n 3 --dist worksteal -m '' $(ARGS)

lint: install build/googleapis ## Run the linters and the type checker
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/buf lint
	$(BIN)/buf breaking protos --against protos/baseline.binpb
	$(BIN)/buf format --diff --exit-code protos

protos: python-stubs ## Generate the clients from protos/

python-stubs: install build/googleapis
	protos/generate-python

wheel: install ## Build a wheel in dist/, with the busiest code compiled; it needs a C compiler
	HATCH_BUILD_HOOKS_ENABLE=true $(BIN)/uv build --quiet --system-certs --wheel --python $(BIN)/python $(ARGS)

baseline: install build/googleapis ## At a release, record the protos that later ones may not break
	$(BIN)/buf build protos --exclude-source-info --output protos/baseline.binpb

fresh: ## Fail if generated code differs from what protos/ gives
	@before=$$(protos/fingerprint) && $(MAKE) --silent protos && test "$$before" = "$$(protos/fingerprint)" \
		|| { echo "Generated code was stale: commit what 'make protos' wrote."; exit 1; }

redis:
	@deploy/local/install-redis

build/googleapis: .venv/installed
	mkdir -p $@/google/api $@/google/rpc
	cp .venv/lib/*/site-packages/google/rpc/error_details.proto $@/google/rpc
	cp .venv/lib/*/site-packages/google/api/annotations.proto .venv/lib/*/site-packages/google/api/http.proto $@/google/api
	touch $@

-include clients/*.mk deploy/*.mk services/*.mk tests/*.mk
