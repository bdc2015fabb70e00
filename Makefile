PYTHON ?= python3
UV := .tools/uv/bin/uv
BIN := .venv/bin
EXPORT := $(UV) export --quiet --locked --no-dev --no-emit-project --no-hashes --no-annotate --no-header

.PHONY: install install-all demo test test-quick bench lint docs lock airflow

install: .venv/.installed
install-all: .venv/.complete

$(UV):
	$(PYTHON) -m venv .tools/uv
	.tools/uv/bin/pip install --quiet "uv>=0.14,<0.15"

.venv/.installed: pyproject.toml uv.lock | $(UV)
	$(UV) sync --quiet --locked --inexact
	touch $@

# With the extras. Spark is a large download, so `install` leaves them out.
.venv/.complete: .venv/.installed
	$(UV) sync --quiet --locked --all-extras --all-groups
	touch $@

demo: install
	$(BIN)/recall demo

test: .venv/.complete
	scripts/install-test-tools.sh
	$(BIN)/pytest -n 2 --dist loadgroup $(ARGS)

test-quick: .venv/.complete
	$(BIN)/pytest -n 2 -m "not service and not slow" $(ARGS)

bench: .venv/.complete
	$(BIN)/python -m benchmarks.backfill .bench $(ARGS)

lint: .venv/.complete
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	$(EXPORT) | diff requirements.txt - || { echo "requirements.txt differs from uv.lock: run make lock"; exit 1; }

docs: install
	$(BIN)/python scripts/reference.py

lock: | $(UV)
	$(UV) lock
	$(EXPORT) > requirements.txt

# A real scheduler and UI on loopback, with a fresh demo whose last day is left for the scheduler to run.
airflow: install
	rm -rf .airflow
	$(BIN)/recall simulate .airflow/demo
	$(BIN)/recall run --config .airflow/demo/recall.yaml --as-of $$($(BIN)/python -c \
		"import datetime as d; print(d.datetime.now(d.UTC).date() - d.timedelta(1))")
	PATH="$(CURDIR)/$(BIN):$$PATH" AIRFLOW_HOME="$(CURDIR)/.airflow" RECALL_CONFIG_DIR="$(CURDIR)/.airflow/demo" \
		scripts/local-airflow.sh
