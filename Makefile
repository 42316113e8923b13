# make run | test | bench. Each sets up what it needs, in .venv and frontend/node_modules.
PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
INSTALL := "$(BIN)/pip" install --quiet --constraint constraints.txt
NPM := cd frontend && PATH="$(BIN):$$PATH" npm
PACKAGE := pyproject.toml constraints.txt hatch_build.py
PAGE := frontend/package-lock.json $(shell find frontend/src frontend/public frontend/scripts -type f)
WARM_UP := import asyncio; from gridlab.live.warmup import warm_up; asyncio.run(warm_up())
# Installs Debian's packages, or fails unless this is root on Debian.
debian = [ "$$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release \
	&& apt-get update -qq && apt-get install -qq --yes $(1) >/dev/null

.PHONY: run test lint bench page

run: .venv/installed
	"$(BIN)/gridlab" serve $(ARGS)

# The linters leave a core free to compile the kernels, which each test process would otherwise do.
test: .venv/dev
	"$(BIN)/python" -m compileall -q rlcore server/gridlab
	"$(BIN)/python" -c '$(WARM_UP)' & \
		$(MAKE) lint page .venv/chromium .venv/shell .venv/nginx; status=$$?; wait; exit $$status
	$(NPM) test
	"$(BIN)/pytest" --numprocesses 2 --dist loadfile $(ARGS)

lint: .venv/dev frontend/node_modules
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/mypy"
	"$(BIN)/lint-imports" --no-logo
	$(NPM) run types -- --check
	$(NPM) run check

bench: .venv/peers page .venv/chromium
	"$(BIN)/python" -m benchmarks $(ARGS)

page: frontend/node_modules
	$(NPM) run build

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

# Installing also builds the page.
.venv/installed: $(PACKAGE) $(PAGE) | .venv/pyvenv.cfg
	@echo "Installing Gridlab. The first time takes a few minutes."
	$(INSTALL) --editable .
	touch $@

.venv/dev: $(PACKAGE) | .venv/pyvenv.cfg
	$(INSTALL) --editable '.[dev]'
	touch $@

.venv/peers: .venv/dev
	$(INSTALL) --editable '.[peers]'
	touch $@

frontend/node_modules: frontend/package-lock.json | .venv/dev
	$(NPM) ci
	touch $@

# The system's Chromium if there is one, or root can install Debian's; otherwise Playwright's.
.venv/chromium: | .venv/dev
	command -v chromium || command -v chromium-browser \
		|| { $(call debian,chromium); } \
		|| "$(BIN)/playwright" install --with-deps chromium
	touch $@

# Chromium without its windows, in which the browser tests take far less time. They can do without.
.venv/shell: | .venv/dev
	command -v chromium-headless-shell || { $(call debian,chromium-headless-shell); } || true
	touch $@

# For the test behind a reverse proxy, which is skipped without it.
.venv/nginx: | .venv/dev
	PATH="$$PATH:/usr/sbin" command -v nginx || { $(call debian,nginx openssl); } || true
	touch $@
