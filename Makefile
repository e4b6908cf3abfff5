PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: demo test test-all lint

demo: .venv/installed
	STARHOUSE_DATA= $(BIN)/starhouse build --warehouse demo.duckdb
	$(BIN)/starhouse report site --warehouse demo.duckdb

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto -m "not browser and not hyper and not spark"

# Also the tests that need Chromium, Tableau's library or Spark. One Spark uses every core.
test-all: test .venv/installed-hyper .venv/installed-spark
	$(BIN)/pytest --numprocesses auto -m "browser or hyper"
	$(BIN)/pytest -m spark

lint: .venv/installed-dev .venv/installed-spark
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	mkdir -p target
	STARHOUSE_DATA= STARHOUSE_WAREHOUSE=target/lint.duckdb $(BIN)/sqlfluff lint dbt_project

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	touch $@

.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[$*]'
	touch $@
