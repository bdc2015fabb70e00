PYTHON ?= python3
UV := .tools/uv/bin/uv
BIN := .venv/bin
EXPORT := $(UV) export --quiet --locked --no-dev --no-emit-project --no-hashes --no-annotate --no-header
CONSTRAINED_TESTS := tests/end_to_end/test_properties.py::test_postgres_holds_the_same_rows \
	tests/airflow/test_dag_files.py tests/warehouse/test_postgres.py tests/alerts/test_delivery.py \
	tests/engines/sql/test_same_numbers.py

.PHONY: install install-all demo test test-quick test-trino test-constrained bench lint docs lock airflow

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
	$(BIN)/pytest -n 2 --dist loadgroup -m "not trino" $(ARGS)

test-quick: .venv/.complete
	$(BIN)/pytest -n 2 -m "not service and not slow" $(ARGS)

test-trino: .venv/.complete
	scripts/install-test-tools.sh trino
	$(BIN)/pytest -m trino $(ARGS)

# The wheel under the versions of Airflow's official constraints: the main job on Postgres, the join there, and the delivery of alerts.
test-constrained: .venv/.complete
	scripts/install-test-tools.sh
	scripts/test-constrained.sh -n 2 -m "not trino" $(or $(ARGS),$(CONSTRAINED_TESTS))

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

# A real scheduler and UI on loopback. A later start carries on with what is in .airflow/.
airflow: install | .airflow/demo
	PATH="$(CURDIR)/$(BIN):$$PATH" AIRFLOW_HOME="$(CURDIR)/.airflow" RECALL_CONFIG_DIR="$(CURDIR)/.airflow/demo" \
		scripts/local-airflow.sh

# The demo gets its name only once it is whole. Its last day is left for the scheduler to run.
.airflow/demo: | install
	rm -rf $@.partial
	$(BIN)/recall simulate $@.partial
	mv $@.partial $@
	$(BIN)/recall run --config $@/recall.yaml --as-of $$($(BIN)/python -c \
		"import datetime as d; print(d.datetime.now(d.UTC).date() - d.timedelta(1))")
