"""Times commands as whole processes, on simulated logs.

Run it with `python -m benchmarks.speed FOLDER [CASE ...]`. `WAREHOUSE_URL` names a Postgres database to use.
"""

import argparse
import os
import shutil
import subprocess
import sys
import time
import uuid
from pathlib import Path
from typing import Any

import duckdb
import yaml

from benchmarks.logs import Shape, write_logs
from recall.days import shift
from recall.queries import literal

RECALL = str(Path(sys.executable).with_name("recall"))


def timed(label: str | None, *command: object) -> None:
    started = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    assert process.stderr
    said = process.stderr.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(said)
    if label:
        print(f"| {label} | {time.perf_counter() - started:.1f} s | {usage.ru_maxrss / 1e6:.2f} GB |", flush=True)


def project(folder: Path, shape: Shape, users: int | None = None, **settings: Any) -> list[object]:
    """Writes the logs, and returns the command that runs them."""
    config = write_logs(
        folder,
        shape,
        users,
        name=f"bench_{uuid.uuid4().hex[:6]}",
        warehouse=os.environ.get("WAREHOUSE_URL"),
        **settings,
    )
    return [RECALL, "run", "--config", config, "--as-of", shift(shape.day(-1), 1)]


def big_day(folder: Path) -> None:
    shape = Shape(9, 5_000_000, 10_000)
    run = project(folder, shape)
    timed("the first day of 5 million retrieval rows, with its 7 days of lookback", *run[:-1], shape.day(-1))
    timed("one more such day", *run)


def idle(folder: Path) -> None:
    run = project(folder, Shape(737, 2000, 200, items=2000))
    timed(None, *run)
    timed("a run with nothing to do, with two years of history", *run)
    timed("`recall --help`", RECALL, "--help")


def report(folder: Path) -> None:
    signal = {"maturity_days": 3, "log": {"path": "clicks/{day}.parquet", "where": "hash(item_id) % 2 = 0"}}
    run = project(
        folder,
        Shape(372, 20_000, 2000, providers=10, items=5000, segments=50),
        segments=["locale"],
        signals={"application": signal},
    )
    timed(None, *run)
    page = folder / "report.html"
    timed("a report of 365 days, 10 providers, 50 segments and a signal", RECALL, "report", *run[2:4], "--out", page)
    print(f"| its file | {page.stat().st_size / 1e6:.1f} MB | |")


def experiment(folder: Path) -> None:
    shape, users = Shape(15, 1_000_000, 200_000), 1_000_000
    stage = {"path": "retrieved/{day}.parquet", "where": "rank <= 2"}
    signal = {"maturity_days": 3, "log": {"path": "clicks/{day}.parquet", "where": "hash(item_id) % 2 = 0"}}
    run = project(folder, shape, users, lookback_days=1, stages={"sent": stage}, signals={"application": signal})
    timed(None, *run)
    duckdb.execute(
        f"""copy (select left(md5('u' || i::varchar), 16) as user_id, 'test' as experiment, if(i % 2 = 0, 'a', 'b') as variant,
            timestamp '{shape.day(1)}' as timestamp from range({users}) r(i)) to {literal(str(folder / "assignments.parquet"))}"""
    )
    config = folder / "recall.yaml"
    planned = {
        "assignments": {"path": "assignments.parquet"},
        "experiments": {"test": {"control": "a", "start": str(shape.day(1))}},
    }
    config.write_text(config.read_text() + yaml.safe_dump(planned))
    timed("a run that reads and analyses an experiment of 1 million users and 14 days", *run)


def many_matches(folder: Path) -> None:
    shape = Shape(2, 5_000_000, 1_000_000)
    stages = {f"top_{n}": {"path": "retrieved/{day}.parquet", "where": f"rank <= {n}"} for n in (10, 5, 2, 1)}
    signals = {
        f"one_in_{n}": {
            "maturity_days": 0,
            "log": {"path": "clicks/{day}.parquet", "where": f"hash(item_id) % {n} = 0"},
        }
        for n in (2, 4, 8, 16)
    }
    attributes = {"users": {"path": "users.parquet", "keep": ["tier"]}}
    run = project(
        folder,
        shape,
        200_000,
        lookback_days=1,
        stages=stages,
        signals=signals,
        attributes=attributes,
        segments=["locale", "tier", "origin"],
    )
    duckdb.execute(
        f"copy (select left(md5('u' || i::varchar), 16) as user_id, i % 7 as tier from range(200000) r(i)) to {literal(str(folder / 'users.parquet'))}"
    )
    timed("a first day of 1 million clicks, with 4 signals, 4 stages and 3 dimensions", *run)


CASES = {case.__name__: case for case in (big_day, many_matches, idle, report, experiment)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="each case replaces its subfolder recall-CASE, and needs up to 2 GB")
    parser.add_argument("cases", nargs="*", metavar="CASE", help=", ".join(CASES))
    arguments = parser.parse_args()
    for name in arguments.cases or CASES:
        folder = arguments.folder / f"recall-{name}"
        shutil.rmtree(folder, ignore_errors=True)
        CASES[name](folder)


if __name__ == "__main__":
    main()
