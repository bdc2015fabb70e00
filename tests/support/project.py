"""A user's project in a scratch folder, driven through the command line."""

import io
import json
import os
import shlex
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml

from recall.cli.main import main
from recall.settings import load_settings

RECALL = str(Path(sys.executable).with_name("recall"))
CHECKOUT = Path(__file__).parents[2]
CLICKS = "user_id,item_id,timestamp"
RETRIEVED = "user_id,item_id,provider,timestamp"


def lacking(program):
    """A developer may do without a program. CI may not, or its tests would quietly stop running."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


def at(day, time="12:00"):
    """A time in March 2026, the month that most tests are set in."""
    return f"2026-03-{day:02d} {time}"


def march(day):
    return f"2026-03-{day:02d}"


def filler(*days):
    """Retrievals that cover nothing, so that these days of the log are not empty."""
    return [f"x,x,p,{at(day, '08:00')}" for day in days]


class Said(NamedTuple):
    code: int
    out: str
    err: str


class Project:
    """Unless a test says otherwise: March 2026, a lookback of one day, and two undated CSV files."""

    def __init__(self, folder, warehouse=None):
        self.folder = folder
        self.config = folder / "recall.yaml"
        self.values = {}
        folder.mkdir(parents=True, exist_ok=True)
        self.set(
            name="test",
            start="2026-03-01",
            end="2026-03-31",
            lookback_days=1,
            relevant={"click": {"path": "clicks.csv"}},
            retrieved={"path": "retrieved.csv"},
            warehouse=warehouse,
        )

    @property
    def settings(self):
        return load_settings(self.config)

    def set(self, **values):
        self.values = {key: value for key, value in (self.values | values).items() if value is not None}
        self.config.write_text(yaml.safe_dump(self.values, sort_keys=False))
        return self

    def path(self, name):
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        return file

    def write(self, name, *lines):
        self.path(name).write_bytes("".join(f"{line}\n" for line in lines).encode())

    def clicks(self, *rows, file="clicks.csv"):
        self.write(file, CLICKS, *rows)

    def retrieved(self, *rows, file="retrieved.csv"):
        self.write(file, RETRIEVED, *rows)

    def delete(self, *names):
        for name in names:
            (self.folder / name).unlink()

    def recall(self, command, *arguments, code=0):
        out, err = io.StringIO(), io.StringIO()
        with redirect_stdout(out), redirect_stderr(err):
            try:
                main([*shlex.split(command), *map(str, arguments), "--config", str(self.config)])
            except SystemExit as stop:
                said = Said(stop.code, out.getvalue(), err.getvalue())
        assert code is None or said.code == code, said
        return said

    def spawn(self, command, **options):
        """The command as a process of its own."""
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        return subprocess.Popen([RECALL, *shlex.split(command)], cwd=self.folder, **pipes | options)

    def run(self, as_of=3, code=0):
        return self.recall(f"run --as-of {march(as_of)}", code=code).err

    def backfill(self, start, end=None, as_of=31, *flags, code=0):
        range_ = f"--start {march(start)} --end {march(end or start)}"
        return self.recall(f"backfill {range_} --as-of {march(as_of)}", *flags, code=code).err

    def records(self, command, *arguments):
        return json.loads(self.recall(command, *arguments, "--format", "json").out)

    def rows(self, sql):
        return [tuple(row.values()) for row in self.records("query", sql)]

    def column(self, sql):
        return [value for (value,) in self.rows(sql)]

    def status(self, as_of=3):
        return {int(row["day"][-2:]): row for row in self.records(f"status --as-of {march(as_of)}")}

    def daily(self, signal="(all)", provider="(all)"):
        """Backward recall as {day of the month: (covered, matches)}."""
        rows = self.rows(
            f"select day, covered, matches from recall_daily where signal = '{signal}' and provider = '{provider}'"
        )
        return {int(day[-2:]): (covered, matches) for day, covered, matches in sorted(rows)}

    def revisions(self):
        return {int(day[-2:]): revision for day, revision in self.rows("select day, revision from recall_days")}

    def published(self, without=()):
        """Every row that must be the same however the days were run."""
        from recall.metrics.tables import TABLES

        return {
            table: sorted(self.rows(f"select * from {table}"), key=repr) for table in TABLES if table not in without
        }
