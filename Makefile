PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint bench pictures house

play: .venv/.player
	@$(BIN)/termarcade

test: .venv/.developer
	$(BIN)/pytest -n 3

lint: .venv/.developer
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.developer
	$(BIN)/python -m benchmarks

pictures house: .venv/.developer
	$(BIN)/python -m tools.$@

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.player: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.developer: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/.player
