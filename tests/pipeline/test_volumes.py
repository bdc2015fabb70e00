"""The columns `items` and `deepest_rank`, on days whose volumes were stored without them."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from support.formats import FORMATS, SETTINGS
from support.project import at, march

pytestmark = pytest.mark.slow


def write_day(project, day):
    project.clicks(f"u,a{day},{at(day)}", f"v,b{day},{at(day)}", file=f"c/{march(day)}.csv")
    project.retrieved(f"u,a{day},p,{at(day, '08:00')}", file=f"r/{march(day)}.csv")


def items(project):
    """Of the clicks and of the retrievals, by day."""
    rows = project.rows(
        "select day, items from recall_volumes where provider = '(all)' and log <> 'reply' order by day, log"
    )
    return {day: [count for each, count in rows if each == march(day)] for day in (2, 3, 4)}


@pytest.fixture
def upgraded(project):
    """The release published March 2 and 3. The logs are those of the 3rd and 4th, since the others have expired."""
    kept = FORMATS / "warehouse-0001-workspace-1"
    shutil.copytree(kept / "workspace", project.set(**SETTINGS).path(".recall/recommenders/test"))
    with closing(sqlite3.connect(project.path(".recall/warehouse.sqlite"))) as connection:
        connection.executescript((kept / "sqlite.sql").read_text())
    project.write("users.csv", "user_id,locale", "u,en")
    for day in (3, 4):
        write_day(project, day)
    return project


def test_a_run_counts_new_days_and_a_backfill_those_whose_logs_are_left(upgraded):
    project = upgraded
    project.run(5, code=None)
    assert items(project) == {2: [None, None], 3: [None, None], 4: [2, 1]}

    def others():
        """A backfill also renews the intervals."""
        rows = project.published(["recall_volumes"])
        return rows | {"recall_metrics": [row[:-3] for row in rows["recall_metrics"]]}

    before = others()

    project.backfill(2, 4, 5, code=None)
    # The workspace has its own copy of the clicks.
    assert items(project) == {2: [2, None], 3: [2, 1], 4: [2, 1]}
    units = project.rows("select * from recall_units order by day, kind, stage, signal")
    project.run(5, code=None)
    assert project.rows("select * from recall_units order by day, kind, stage, signal") == units

    for day in (1, 2):
        write_day(project, day)
    project.backfill(2, 2, 5, code=None)
    assert items(project) == {2: [2, 1], 3: [2, 1], 4: [2, 1]}
    assert others() == before
    assert (project.revisions(), project.rows("select * from recall_restatements")) == ({2: 2, 3: 2, 4: 1}, [])


def test_older_and_newer_days_are_published_together(upgraded):
    upgraded.set(providers=["idle"]).run(5, code=None)
    rows = upgraded.rows("select provider, items from recall_volumes where provider <> '(all)' order by 1, day")
    assert rows == [("idle", 0)] * 3 + [("p", None), ("p", None), ("p", 1)]
