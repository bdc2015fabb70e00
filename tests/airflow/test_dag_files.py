import json
import sys
from datetime import UTC, date, datetime

import pytest

from recall.planning.schedule import chunks, daily_run
from recall.planning.scope import Scope
from support.airflow import Airflow
from support.project import CHECKOUT, at, filler

PARSE = """
import json, socket, sys
from airflow.dag_processing.dagbag import DagBag
socket.socket.connect = None
bag = DagBag(sys.argv[1])
print(json.dumps({
    "tasks": {name: [task.task_id for task in dag.topological_sort()] for name, dag in bag.dags.items()},
    "retries": sorted({task.retries for dag in bag.dags.values() for task in dag.tasks}),
    "sensor": bag.dags["recall_daily_test"].get_task("wait_for_logs").mode,
    "errors": bag.import_errors,
    "heavy": [name for name in ("duckdb", "pandas", "great_expectations", "psycopg2") if name in sys.modules],
}))
"""
STEPS = ["extract", "build_dataset", "attach_signals", "compute_metrics", "validate", "load"]


def test_parsing_is_light_and_a_broken_file_costs_only_its_own_dags(project, tmp_path):
    project.write("broken.yaml", "name: broken", "strat: 2026-01-01")
    done = Airflow(tmp_path / "home", project.folder).call(sys.executable, "-c", PARSE, CHECKOUT / "dags")
    parsed = json.loads(done.stdout.splitlines()[-1])
    assert parsed["tasks"]["recall_daily_test"] == ["wait_for_logs", *STEPS]
    assert parsed["tasks"]["recall_backfill_test"] == ["split_range", *STEPS]
    assert parsed["tasks"]["recall_alerts_test"] == ["detect", "notify"]
    assert all(name.endswith("_test") for name in parsed["tasks"])
    assert (parsed["retries"], parsed["sensor"], parsed["heavy"]) == ([2], "reschedule", [])
    [(file, error)] = parsed["errors"].items()
    assert file.endswith("recall_settings_check.py")
    assert "broken.yaml" in error


def test_the_daily_dag_loads_postgres_through_a_connection(project, postgres, tmp_path):
    url = postgres.new_database()
    project.set(warehouse={"connection": "reports"}).clicks(f"u,a,{at(2)}", f"u,b,{at(2)}", f"u,c,{at(3)}")
    project.retrieved(f"u,a,p,{at(1)}", *filler(2, 3))
    airflow = Airflow(tmp_path / "home", project.folder, AIRFLOW_CONN_REPORTS=url)
    airflow.call("airflow", "db", "migrate")
    done = airflow.call("airflow", "dags", "test", "recall_daily_test", "2026-03-03")
    assert done.returncode == 0, done.stdout[-3000:]
    assert "Published backward recall for 2026-03-02" in done.stdout + done.stderr
    assert postgres.password not in done.stdout + done.stderr
    assert project.set(warehouse=url).daily() == {2: (1, 2)}


@pytest.mark.parametrize(
    ("interval_start", "backfilled", "day", "scope"),
    [
        (datetime(2026, 3, 4, 15, tzinfo=UTC), False, 5, Scope(as_of=date(2026, 3, 6))),
        (datetime(2026, 3, 4, 15, tzinfo=UTC), True, 5, Scope(start=date(2026, 3, 5), end=date(2026, 3, 5))),
        (None, False, 19, Scope(as_of=date(2026, 3, 20))),
    ],
)
def test_a_runs_day_is_local(project, interval_start, backfilled, day, scope):
    settings, one_at_night = project.set(timezone="Asia/Tokyo").settings, datetime(2026, 3, 20, 16, tzinfo=UTC)
    assert daily_run(settings, interval_start, one_at_night, backfilled=backfilled) == (date(2026, 3, day), scope)


def test_chunks_cover_the_reported_days_that_are_over_once_each(project):
    scope = Scope(start=date(2026, 1, 1), end=date(2026, 12, 31))
    assert chunks(project.set(end=None).settings, scope, datetime(2026, 4, 10, 12, tzinfo=UTC)) == [
        (date(2026, 3, 2), date(2026, 4, 1)),
        (date(2026, 4, 2), date(2026, 4, 9)),
    ]
