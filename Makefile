PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready

.PHONY: run test quick lint browser mutation bench reports

run: $(READY)
	$(BIN)/dicespec run $(ARGS)

# Playwright carries a Node, which serves the JavaScript example on a machine that has none.
NODE = $$($(BIN)/python -c 'import playwright; print(*playwright.__path__)')/driver
# The tests start dicespec and Playwright many times, so what both compile is kept.
PYTEST = $(BIN)/python -m compileall -q dicespec steps && \
	NODE_COMPILE_CACHE="$(CURDIR)/.venv/node-cache" PATH="$$PATH:$(NODE)" \
	$(BIN)/pytest -n 2 --dist loadgroup

test: browser
	$(PYTEST) $(ARGS)

quick: $(READY)
	$(PYTEST) --ignore tests/browser -m "not slow" $(ARGS)

lint: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --strict

browser: $(READY)
	sh tools/ensure_browser.sh $(BIN)/python

mutation: browser
	$(BIN)/python tools/mutation.py $(ARGS)

bench: browser
	$(BIN)/python -m benchmarks $(ARGS)

reports: browser
	$(BIN)/python tools/refresh_reports.py $(ARGS)

$(READY): pyproject.toml hatch_build.py
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@
