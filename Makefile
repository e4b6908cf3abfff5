PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
FURTHER := browser or hyper or old_duckdb or postgresql or s3 or slow

.PHONY: demo test test-all lint

demo: .venv/installed
	STARHOUSE_DATA= $(BIN)/starhouse build --warehouse demo.duckdb
	$(BIN)/starhouse report site --warehouse demo.duckdb

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto -m "not ($(FURTHER) or spark)"

# Also the tests that need other programs, or a whole build of their own. One Spark uses every core.
test-all: test .venv/installed-hyper .venv/installed-postgresql .venv/installed-spark .venv/duckdb-1.2
	$(BIN)/pytest --numprocesses auto -m "($(FURTHER)) and not spark"
	$(BIN)/pytest -m spark

lint: .venv/installed-dev .venv/installed-spark
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	mkdir -p target
	STARHOUSE_DATA= STARHOUSE_WAREHOUSE=target/lint.duckdb $(BIN)/sqlfluff lint dbt_project

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/duckdb-1.2: | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-deps --target $@ duckdb==1.2.2

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	touch $@

.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[$*]'
	touch $@
