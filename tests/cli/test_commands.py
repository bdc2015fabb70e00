import os
import pty
import subprocess
import sys

import pytest

from support.project import RECALL, at, filler

HEAVY = {"airflow", "alembic", "duckdb", "great_expectations", "pandas", "pyarrow"}


@pytest.fixture
def ready(project):
    project.clicks(f"u,a,{at(2)}", f"u,b,{at(2)}")
    project.retrieved(f"u,a,[red]p\x1b[0m,{at(1)}", *filler(2))
    return project


def imported_by(*arguments, cwd=None):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", RECALL, *arguments], cwd=cwd, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr[-500:]
    return {line.rsplit("|")[-1].strip() for line in done.stderr.splitlines()}


def test_help_and_an_idle_run_import_nothing_heavy(ready):
    assert not imported_by("--help") & {*HEAVY, "sqlalchemy", "pydantic"}
    ready.run()
    assert not imported_by("run", "--as-of", "2026-03-03", cwd=ready.folder) & HEAVY


def test_a_run_ends_with_recall_by_provider_and_names_stay_text(ready):
    said = ready.recall("run --as-of 2026-03-03")
    assert ["[red]p\\x1b[0m", "1", "2", "50.0%"] in [line.split() for line in said.out.splitlines()]
    assert "Published backward recall for 2026-03-02" in said.err


def on_a_terminal(project, command):
    leader, follower = pty.openpty()
    run = project.spawn(command, stderr=follower, env=os.environ | {"TERM": "xterm"})
    os.close(follower)
    shown = b""
    with pytest.raises(OSError, match="Input/output"):
        while True:
            shown += os.read(leader, 4096)
    assert run.wait() == 0
    return shown


def test_a_terminal_gets_progress_bars_and_its_cursor_back(ready):
    for command, label in (("run --as-of 2026-03-03", b"Reading click"), ("summary", b"Summing up")):
        shown = on_a_terminal(ready, command)
        assert label in shown
        assert shown.rindex(b"\x1b[?25h") > shown.rindex(b"\x1b[?25l")


def test_a_dry_run_and_status_write_nothing(ready):
    before = sorted(ready.folder.rglob("*"))
    rows = ready.records("backfill --start 2026-03-02 --end 2026-03-02 --as-of 2026-03-03 --dry-run")
    assert [(row["day"], row["action"]) for row in rows] == [("2026-03-02", "publish")]
    assert ready.status()[2]["status"] == "due"
    assert "recall run" in ready.recall("query", "select 1", code=1).err
    assert sorted(ready.folder.rglob("*")) == before


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("run --as-of 03/02/2026", "YYYY-MM-DD"),
        ("backfill --start 2026-03-05 --end 2026-03-02", "before it starts"),
        ("backfill --start 2025-03-01 --end 2025-03-05", "2026-03-02"),
        ("backfill --start 2026-03-05", "--end"),
    ],
)
def test_bad_usage_exits_2(ready, command, words):
    assert words in ready.recall(command, code=2).err


def test_settings_are_found_by_option_then_environment_then_folder(ready, tmp_path):
    def status(**environment):
        return subprocess.run(
            [RECALL, "status"], cwd=tmp_path, env=os.environ | environment, capture_output=True, text=True
        )

    assert (status().returncode, "recall.yaml" in status().stderr) == (2, True)
    assert "2026-03-02" in status(RECALL_CONFIG=str(ready.config)).stdout


def test_a_workspace_that_cannot_be_written_gets_a_message(ready):
    assert "clicks.csv" in ready.set(workspace="clicks.csv/inside").run(code=1)
