"""Every command that only reads works for someone who may only read."""

import json
import os
import sqlite3
import subprocess
import sys
import uuid
from contextlib import closing

import pytest

from recall.core.errors import RecallError
from recall.warehouse.database import reading
from support.boards import simulated_board
from support.project import at, filler

COMMANDS = """
import json, sys
from recall.cli.main import main
for command in json.loads(sys.argv[1]):
    try:
        main(command)
    except SystemExit as stop:
        assert stop.code == 0, command
"""
# Root may write anything, unless it gives that up.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] if os.getuid() == 0 else []


def run_all(project, *commands):
    command = [*UNPRIVILEGED, sys.executable, "-c", COMMANDS, json.dumps(commands)]
    done = subprocess.run(command, cwd=project.folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-2000:]
    return done.stdout


@pytest.mark.slow
def test_every_question_is_answered(tmp_path, warehouse_url, request):
    project = simulated_board(tmp_path / "site", warehouse_url, days=12, seekers=300)
    [pair] = project.rows("select user_id, item_id from recall_dataset limit 1")
    [experiment] = project.values["experiments"]
    if warehouse_url:
        postgres, name = request.getfixturevalue("postgres"), warehouse_url.rpartition("/")[2]
        role = f"role_{uuid.uuid4().hex[:12]}"
        postgres.execute(
            f"create role {role} login password 'pw'; revoke all on database {name} from public; "
            f"grant connect on database {name} to {role}; grant select on all tables in schema public to {role}",
            name,
        )
        project.set(warehouse=f"postgresql://{role}:pw@127.0.0.1:{postgres.port}/{name}")
    subprocess.run(["chmod", "-R", "a-w", project.folder], check=True)
    plain = "status,logs,logs --rejected,summary,compare --last 2,budget 5,misses,evaluate logs/offline,alerts list"
    plain += ",alerts backtest,backfill --start 2026-03-28 --end 2026-03-29 --as-of 2026-03-31 --dry-run"
    said = run_all(
        project,
        *(command.split() for command in plain.split(",")),
        ["explain", *pair],
        ["experiment", experiment],
        ["query", "select 'seen' || count(*) from recall_days"],
        ["report", "--out", str(tmp_path / "report.html")],
    )
    assert ("published" in said, "seen5" in said) == (True, True)


@pytest.fixture
def file(project):
    project.clicks(f"u,a,{at(2)}")
    project.retrieved(*filler(1, 2))
    project.run()
    return next(project.folder.glob(".recall/*.sqlite*"))


def test_a_reader_leaves_no_file_beside_a_warehouse_that_it_may_not_write(project, file):
    file.chmod(0o444)
    before = sorted(file.parent.iterdir())
    assert "2026-03-02" in run_all(project, ["query", "select day from recall_days"])
    assert sorted(file.parent.iterdir()) == before


def test_such_a_reader_sees_what_an_open_writer_has_committed(project, file):
    with closing(sqlite3.connect(file, isolation_level=None)) as writer:
        writer.execute("update recall_days set reason = 'just now'")
        subprocess.run(["chmod", "-R", "a-w", project.folder], check=True)
        assert "just now" in run_all(project, ["query", "select reason from recall_days"])


def test_such_a_reader_is_told_when_a_run_changed_the_file_under_it(project, file, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)
    with (
        pytest.raises(RecallError, match="Try again"),
        reading(project.settings),
        closing(sqlite3.connect(file)) as run,
    ):
        run.executescript("update recall_days set revision = 2")
