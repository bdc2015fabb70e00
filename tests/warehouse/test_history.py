"""Histories that earlier formats stored stay whole, lose their leaked ids, and join new events."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from recall.core.statistics import wilson_interval
from recall.metrics.tables import TABLES
from support import expiring, history
from support.history import HISTORY, LAST_DAY, LEAKED
from support.project import march

pytestmark = pytest.mark.slow
RESULTS = "select * from recall_experiments order by variant, metric, signal, stage, provider"


@pytest.fixture
def upgraded(on_both, postgres):
    """Before its first run, with the logs that were still there."""
    project = on_both.set(**history.SETTINGS)
    shutil.copytree(HISTORY / "workspace", project.path(".recall/recommenders/test"))
    if url := project.values.get("warehouse"):
        postgres.execute((HISTORY / "postgres.sql").read_text(), url.rpartition("/")[2])
    else:
        with closing(sqlite3.connect(project.path(".recall/warehouse.sqlite"))) as connection:
            connection.executescript((HISTORY / "sqlite.sql").read_text())
    history.write_undated(project)
    history.write_replies(project, range(LAST_DAY - 2, LAST_DAY + 1))
    for day in range(LAST_DAY - 2, LAST_DAY + 1):
        history.write_day(project, day)
    return project


def stored_text(project):
    tables = ("units", "days", "incidents", "messages", "checks", "experiment_status")
    files = [file for file in project.path(".recall").rglob("*") if file.is_file() and file.parent.name != "rejected"]
    return repr([project.rows(f"select * from recall_{name}") for name in tables] + [f.read_bytes() for f in files])


def test_the_upgrade_changes_no_result_and_clears_the_id(upgraded):
    project = upgraded
    new_tables = [name for name, spec in TABLES.items() if not spec.is_used(project.settings)]
    before, results = project.published(new_tables), project.rows(RESULTS)
    assert (len(results), LEAKED in stored_text(project)) == (6, True)
    for _ in range(2):
        project.run(LAST_DAY + 1, code=4)
    after = project.published(new_tables)
    assert len(after.pop("recall_dataset")) == len(before.pop("recall_dataset"))
    after["recall_volumes"] = [row[: len(before["recall_volumes"][0])] for row in after["recall_volumes"]]
    # A day that is computed again gets today's intervals. The others keep theirs, and gain the size behind them.
    old, new = before.pop("recall_metrics"), after.pop("recall_metrics")
    assert [row[:-3] for row in new] == [row[:-2] for row in old]
    kept = [row[-4:] for row in new if row[:-1] in old and row[-1]]
    assert kept and all(wilson_interval(share, size) == pytest.approx(ends) for share, *ends, size in kept)
    assert (after, project.rows(RESULTS)) == (before, [(*row, *[None] * 6) for row in results])
    assert project.rows("select * from recall_restatements") == []
    assert LEAKED not in stored_text(project)
    assert LEAKED in project.recall("logs --rejected --format json").out


def test_a_frozen_experiment_reads_before_any_run_has_migrated_it(upgraded):
    said = upgraded.recall("experiment early").out
    assert ("b is inconclusive" in said, "pre-period" in said, "more day" in said) == (True, False, False)
    assert "It is frozen" in upgraded.recall("experiment early --by locale", code=1).err


def test_ids_in_the_old_spelling_join_new_events(upgraded):
    """The logs of the 8th and 9th expire unread, so only the workspace has their ids."""
    project = upgraded
    project.delete(f"c/{march(8)}.parquet", f"r/{march(8)}.parquet", f"c/{march(9)}.parquet")
    history.write_day(project, 11)
    history.write_events(project, f"c/{march(11)}.parquet", 12, [(11, 0, 11), (11, 1, 9), (11, 2, 10)])
    history.write_replies(project, (9, 10, 11))
    project.run(12, code=4)
    assert project.daily()[11] == (1, 1), "the other two clicks are repeats"
    assert project.daily("reply") == dict.fromkeys(range(2, 10), (1, 1))
    verdicts = project.records("explain", history.user(0).lower(), "f0e1d2c3-b4a5-4697-8899-aabbccddee07")
    assert [row["credited"] for row in verdicts if row["subject"] == "provider"] == [True]


def test_days_that_had_partly_expired_in_workspace_2_keep_their_rows(project):
    shutil.copytree(HISTORY / "expiring/workspace", project.set(**expiring.SETTINGS).path(".recall/recommenders/test"))
    with closing(sqlite3.connect(project.path(".recall/warehouse.sqlite"))) as connection:
        connection.executescript((HISTORY / "expiring/sqlite.sql").read_text())
    for last in (expiring.LAST_DAY, expiring.LAST_DAY + 1):
        expiring.write_logs(project, last)
        project.run(last + 1)
        assert project.daily() == dict.fromkeys(range(2, last + 1), (24, 48))
        assert set(project.revisions().values()) == {1}
