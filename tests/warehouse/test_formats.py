"""Every format that was ever released still opens whole."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from support.formats import CURRENT, FORMATS, SETTINGS, assert_has_todays_tables
from support.project import at, filler


def test_todays_format_is_kept():
    assert CURRENT.is_dir(), "tests/support/formats.py says how to keep it"


@pytest.mark.parametrize("kept", sorted(FORMATS.iterdir()), ids=lambda folder: folder.name)
def test_history_whose_logs_are_gone_stays_and_still_gets_its_signals(on_both, postgres, kept):
    project = on_both.set(**SETTINGS)
    shutil.copytree(kept / "workspace", project.path(".recall/recommenders/test"))
    if url := project.values.get("warehouse"):
        postgres.execute((kept / "postgres.sql").read_text(), url.rpartition("/")[2])
    else:
        with closing(sqlite3.connect(project.path(".recall/warehouse.sqlite"))) as connection:
            connection.executescript((kept / "sqlite.sql").read_text())

    project.write("users.csv", "user_id,locale", "u,fr")
    project.clicks(f"u,a3,{at(4)}", f"u,c,{at(4)}", file="c/2026-03-04.csv")
    project.retrieved(f"u,c,p,{at(4, '08:00')}", file="r/2026-03-04.csv")
    project.clicks(f"u,a2,{at(4)}", file="s/2026-03-04.csv")
    # The new day looks back on a day whose retrievals are gone, so it alone must wait.
    assert "expired before the day was published" in project.run(5, code=3)
    assert (project.daily(), project.daily("reply")) == ({2: (1, 2), 3: (1, 2)}, {2: (1, 1)})
    assert project.column("select distinct segment from recall_segments order by 1") == ["(unknown)", "en"]
    assert project.rows("select revision, reason from recall_days where status = 'published'") == [(1, None)] * 2
    assert project.rows("select * from recall_restatements") == []
    assert_has_todays_tables(project)


def test_a_newer_workspace_is_refused(project):
    project.write(".recall/recommenders/test/format", "999")
    for command in ("run", "status", "logs"):
        assert "newer release" in project.recall(command, code=1).err


@pytest.mark.parametrize("name", ["format", "owner.json", "unused.json", "sources/index.json", "events/*"])
def test_a_damaged_file_of_the_workspace_is_named_and_can_be_deleted(project, name):
    project.clicks(f"u,a,{at(2)}")
    project.retrieved(*filler(1, 2, 3))
    project.run(3)
    workspace = project.path(".recall/recommenders/test")
    damaged = list(workspace.glob(name)) or [workspace / name]
    for file in damaged:
        file.write_text("{x")
    said = project.run(4, code=1)
    assert ("is damaged" in said, any(file.name in said for file in damaged)) == (True, True), said
    for file in damaged:
        file.unlink()
    project.run(4)
    assert project.daily() == {2: (0, 1), 3: (0, 0)}
