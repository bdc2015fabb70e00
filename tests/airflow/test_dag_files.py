import json
import subprocess
import sys
from datetime import UTC, date, datetime

import pytest

from recall.core.errors import UsageError
from recall.pipeline import lineage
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
    "retries": sorted({task.retries for name, dag in bag.dags.items() if name.endswith("_test") for task in dag.tasks}),
    "sensor": bag.dags["recall_daily_test"].get_task("wait_for_logs").mode,
    "errors": bag.import_errors,
    "heavy": [name for name in ("duckdb", "pandas", "great_expectations", "psycopg2") if name in sys.modules],
}))
"""
STEPS = ["extract", "build_dataset", "attach_signals", "compute_metrics", "validate", "load"]


def test_parsing_is_light_and_a_broken_file_costs_only_its_own_dags(project, tmp_path):
    good = project.config.read_text()
    broken = {
        "typo.yaml": "name: typo\nstrat: 2026-01-01",
        "accent.yaml": good.replace("name: test", "name: café"),
        "endless.yaml": good.replace("name: test", "name: endless") + "airflow: {wait_hours: inf}",
        "long.yaml": good.replace("name: test", "name: long") + "airflow: {retry_minutes: 1e300}",
        "loop.yml": "name: &name [*name]",
        "nul.yaml": good.replace("name: test", "name: nul") + 'segments: ["a\\0"]',
    }
    for name, text in broken.items():
        project.write(name, text)
    project.write("eu.yml", good.replace("name: test", "name: eu"))
    project.write("channel.yaml", good.replace("name: test", "name: channel") + "alerts: {notify: 'slak://hunter2'}")
    done = Airflow(tmp_path / "home", project.folder).call(sys.executable, "-P", "-c", PARSE, CHECKOUT / "dags")
    parsed = json.loads(done.stdout.splitlines()[-1])
    assert parsed["tasks"]["recall_daily_test"] == ["wait_for_logs", *STEPS, "announce_failure"]
    assert parsed["tasks"]["recall_backfill_test"] == ["split_range", *STEPS]
    assert sorted(parsed["tasks"]["recall_alerts_test"]) == ["announce_failure", "detect", "notify"]
    own = {
        f"recall_{kind}_{name}"
        for kind in ("daily", "backfill", "alerts", "forget")
        for name in ("test", "eu", "channel")
    }
    assert set(parsed["tasks"]) == {*own, "recall_settings_alerts"}
    assert (parsed["retries"], parsed["sensor"], parsed["heavy"]) == ([2], "reschedule", [])
    [(file, error)] = parsed["errors"].items()
    assert file.endswith("recall_settings_check.py")
    assert [name for name in (*broken, "channel.yaml") if name not in error] == []
    assert "hunter2" not in error


def test_the_daily_dag_loads_postgres_through_a_connection_and_reports_its_lineage(project, postgres, tmp_path):
    url, events = postgres.new_database(), tmp_path / "events.jsonl"
    database = url.rpartition("/")[2]
    postgres.execute("create schema reports", database)
    project.set(warehouse={"connection": "reports"}).clicks(f"u,a,{at(2)}", f"u,b,{at(2)}", f"u,c,{at(3)}")
    project.retrieved(f"u,a,p,{at(1)}", *filler(2, 3))
    url += "?options=-csearch_path%3Dreports&connect_timeout=20&target_session_attrs=read-write"
    transport = json.dumps({"type": "file", "log_file_path": str(events), "append": True})
    airflow = Airflow(
        tmp_path / "home", project.folder, AIRFLOW_CONN_REPORTS=url, AIRFLOW__OPENLINEAGE__TRANSPORT=transport
    )
    airflow.call("airflow", "db", "migrate")
    done = airflow.call("airflow", "dags", "test", "recall_daily_test", "2026-03-03")
    assert done.returncode == 0, done.stdout[-3000:]
    assert "Published backward recall for 2026-03-02" in done.stdout + done.stderr
    assert postgres.password not in done.stdout + done.stderr + events.read_text()
    assert project.set(warehouse=url).daily() == {2: (1, 2)}

    sent = map(json.loads, events.read_text().splitlines())
    [load] = [
        each for each in sent if (each["job"]["name"], each["eventType"]) == ("recall_daily_test.load", "COMPLETE")
    ]
    inputs, outputs = ([(each["namespace"], each["name"]) for each in load[side]] for side in ("inputs", "outputs"))
    assert inputs == [("file", str(project.folder / name)) for name in ("clicks.csv", "retrieved.csv")]
    assert (f"postgres://127.0.0.1:{postgres.port}", f"{database}.reports.recall_metrics") in outputs


@pytest.mark.parametrize(
    ("log", "named"),
    [
        ({"path": "s3://lake/events/dt={day}/*.parquet"}, [("s3://lake", "events")]),
        ({"path": "/logs/clicks-{day}.csv"}, [("file", "/logs/clicks-{day}.csv")]),
        (
            {
                "url": "postgresql://me:hunter2@db/shop?password=hunter2",
                "query": "with c as (select * from web.clicks join users using (id)) select * from c where t >= :start and t < :end",
            },
            [("postgres://db:5432", "shop.public.users"), ("postgres://db:5432", "shop.web.clicks")],
        ),
    ],
)
def test_logs_are_named_for_lineage_without_credentials(project, log, named):
    assert lineage.inputs(project.set(relevant={"click": log}, retrieved=log).settings) == named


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


@pytest.mark.parametrize(
    ("today", "first", "words"),
    [(10, 10, "from 2026-03-02 .* to 2026-03-09"), (2, 1, "first reported day is 2026-03-02")],
)
def test_a_range_with_no_finished_day_is_refused(project, today, first, words):
    scope = Scope(start=date(2026, 3, first), end=date(2026, 3, 20))
    with pytest.raises(UsageError, match=words):
        chunks(project.settings, scope, datetime(2026, 3, today, 12, tzinfo=UTC))


def test_a_second_make_airflow_leaves_the_first_ones_files_alone(tmp_path):
    def commands():
        dry_run = ["make", "--dry-run", "--old-file=install", "--file", CHECKOUT / "Makefile", "airflow"]
        return subprocess.run(dry_run, cwd=tmp_path, capture_output=True, text=True, check=True).stdout

    assert "recall simulate" in commands()
    (tmp_path / ".airflow/demo").mkdir(parents=True)
    assert [word in commands() for word in ("rm ", "recall simulate", "local-airflow.sh")] == [False, False, True]
