"""`dataset_retention_days`."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing

import pyarrow.parquet as pq
import pytest

from recall.core.temporary import temporary_folder
from support.project import Project, at, march
from support.worlds import random_world, with_values_and_drops, write_world

pytestmark = pytest.mark.slow
WITH_IDS = ("recall_dataset", "recall_match_values")
KILLED = """
import os, signal
from recall.core.temporary import temporary_folder
with temporary_folder() as folder:
    (folder / "raw.csv").touch()
    os.kill(os.getpid(), signal.SIGKILL)
"""


def user(day):
    return f"person-of-{day:02d}"


def write_logs(project):
    for day in range(1, 13):
        files = {name: f"{name}/{march(day)}.csv" for name in ("c", "r", "s", "u")}
        project.clicks(f"{user(day)},a,{at(day)}", f"{user(day)},b,{at(day)}", f"{user(day)},cut", file=files["c"])
        project.retrieved(f"{user(day)},a,p,{at(day, '08:00')}", file=files["r"])
        project.clicks(f"{user(day)},a,{at(day, '13:00')}", file=files["s"])
        project.write(files["u"], "user_id,locale", f"{user(day)},en")
    return project.set(
        relevant={"click": {"path": "c/{day}.csv"}},
        retrieved={"path": "r/{day}.csv"},
        signals={"reply": {"maturity_days": 1, "log": {"path": "s/{day}.csv"}}},
        attributes={"users": {"path": "u/{day}.csv", "keep": ["locale"]}},
        segments=["locale"],
        repeat_days=1,
    )


def days_with_ids(project):
    """In any file of the workspace, which holds a SQLite warehouse too, or in the dataset."""
    files = [file for file in (project.folder / ".recall").rglob("*") if file.is_file()]
    stored = [
        repr(pq.read_table(file).to_pylist() if file.suffix == ".parquet" else file.read_bytes()) for file in files
    ]
    text = "".join(stored) + json.dumps(project.rows("select * from recall_dataset"))
    return [day for day in range(1, 13) if user(day) in text]


def aggregates(project):
    return {table: rows for table, rows in project.published().items() if table not in WITH_IDS}


def test_old_ids_leave_the_warehouse_and_the_workspace_and_the_aggregates_stay(on_both):
    project = write_logs(on_both)
    project.run(13)
    before = aggregates(project)
    assert "Removed the dataset's rows for 2026-03-02..2026-03-08" in project.set(dataset_retention_days=4).run(13)
    assert days_with_ids(project) == [9, 10, 11, 12]
    assert aggregates(project) == before

    assert "Read" not in project.run(13)
    project.run(5)
    project.delete(*(f"{log}/{march(day)}.csv" for log in "crsu" for day in range(1, 8)))
    assert "Frozen" not in project.run(13)
    assert (days_with_ids(project), aggregates(project)) == ([9, 10, 11, 12], before)
    assert set(project.revisions().values()) == {1}
    project.recall("report --end 2026-03-05 --out", project.path("report.html"))
    assert "dataset_retention_days" in project.recall("misses --end 2026-03-05", code=1).err
    assert "dataset_retention_days" in project.recall("explain", user(3), "a", code=1).err


def test_old_ids_leave_a_sqlite_file_that_a_dashboard_keeps_open(project):
    write_logs(project).run(13)
    with closing(sqlite3.connect(project.path(".recall/warehouse.sqlite"))) as dashboard:
        assert dashboard.execute("select count(*) from recall_dataset").fetchall() == [(22,)]
        project.set(dataset_retention_days=4).run(13)
        assert days_with_ids(project) == [9, 10, 11, 12]


def test_an_old_day_is_still_restated_from_its_logs_and_leaves_no_ids(project):
    write_logs(project).set(dataset_retention_days=4).run(13)
    project.retrieved(f"{user(3)},a,p,{at(3, '08:00')}", f"{user(3)},b,p,{at(3, '08:00')}", file="r/2026-03-03.csv")
    project.run(13)
    assert project.daily()[3] == (2, 2)
    assert project.column("select distinct segment from recall_segments") == ["en"]
    assert days_with_ids(project) == [9, 10, 11, 12]
    project.set(dataset_retention_days=None).run(13)
    assert len(project.rows("select * from recall_dataset")) == 2 * 11


def test_captured_attributes_are_not_replaced_by_todays(project):
    write_logs(project).write("users.csv", "user_id,locale", *(f"{user(day)},en" for day in range(1, 13)))
    project.set(attributes={"users": {"path": "users.csv", "keep": ["locale"]}}, dataset_retention_days=3).run(5)
    project.write("users.csv", "user_id,locale", *(f"{user(day)},fr" for day in range(1, 13)))
    for _ in range(2):
        project.run(13)
    assert project.column("select distinct segment from recall_segments where day < '2026-03-05'") == ["en"]


@pytest.mark.parametrize("seed", [5])
def test_daily_runs_give_the_same_aggregates_with_the_shortest_retention(tmp_path, seed):
    world = with_values_and_drops(random_world(seed), seed)
    plain, short = (write_world(world, Project(tmp_path / name)) for name in "ab")
    least = world.lookback + max(maturity for maturity, _ in world.signals.values()) + 1
    assert f"at least {least}" in short.set(dataset_retention_days=least - 1).run(code=2)
    for as_of in (6, 11, 12, 20):
        short.set(dataset_retention_days=least).run(as_of)
    plain.run(20)
    assert aggregates(short) == aggregates(plain)


def test_no_message_that_is_stored_quotes_a_user(project):
    write_logs(project).set(dataset_retention_days=4)
    project.clicks(*[f"{user(2)},cut"] * 10, file="c/2026-03-02.csv")
    assert "Row 2 is malformed" in project.run(4, code=4)
    assert project.column("select kind from recall_incidents") == ["data_blocked"]
    write_logs(project).run(13)
    assert days_with_ids(project) == [9, 10, 11, 12]
    assert "Not kept: 8 rejected rows" in project.recall("logs --rejected").err


def test_a_day_that_needs_events_which_are_gone_from_everywhere_names_the_retention_that_would_do(project):
    write_logs(project).set(repeat_days=7, signals=None, dataset_retention_days=3).run(6)
    project.delete("c/2026-03-01.csv")
    assert "dataset_retention_days of 8" in project.run(7, code=3)


def test_an_event_dated_far_ahead_is_as_old_as_its_file(project):
    write_logs(project).clicks(f"{user(2)},a,{at(2)}", f"{user(2)},b,2099-01-01 12:00", file="c/2026-03-02.csv")
    project.set(end=None, dataset_retention_days=4, max_rejected=1).run(13)
    assert days_with_ids(project) == [9, 10, 11, 12]


def test_the_next_run_clears_the_drafts_and_downloads_of_one_that_was_killed(project, tmp_path, monkeypatch):
    write_logs(project).set(dataset_retention_days=4).run(13)
    project.write(f".recall/recommenders/test/events/.{'0' * 32}", user(1))
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    killed = subprocess.run([sys.executable, "-c", KILLED], env=os.environ | {"TMPDIR": str(temporary)}, check=False)
    assert (killed.returncode, len(list(temporary.glob("*/raw.csv")))) == (-signal.SIGKILL, 1)
    with temporary_folder() as in_use:
        project.run(13)
        assert list(temporary.iterdir()) == [in_use]
    assert days_with_ids(project) == [9, 10, 11, 12]
