PYTHON ?= python3
BIN := .venv/bin

.PHONY: book test lint bench mutate wheel-test

book: .venv/.installed
	$(BIN)/gyoji book -o book.pdf -o book.html

test: .venv/.extra-test
	$(BIN)/pytest -q -n auto --dist loadfile

lint: .venv/.extra-lint node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/biome check --error-on-warnings
	node_modules/.bin/tsc

bench: .venv/.extra-bench
	$(BIN)/python -m bench

mutate: .venv/.extra-mutate .venv/.extra-test
	nice $(BIN)/python -m tests.mutation.run

wheel-test: .venv/.installed
	PYTHON=$(PYTHON) bash .ci/wheel-test

node_modules/.installed: package.json
	npm install --silent --no-audit --no-fund
	touch $@

.venv/.installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/.extra-%: .venv/.installed
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	touch $@
