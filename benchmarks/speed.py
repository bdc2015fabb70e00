"""Times commands as whole processes, on simulated logs.

Run it with `python -m benchmarks.speed FOLDER [CASE ...]`. `WAREHOUSE_URL` names a Postgres database to use.
"""

import argparse
import os
import shutil
import uuid
from pathlib import Path
from typing import Any

import duckdb
import yaml

from benchmarks.logs import Shape, write_logs
from benchmarks.timing import RECALL, timed
from recall.core.days import shift
from recall.core.queries import literal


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


def one_more_day(label: str, folder: Path, shape: Shape, engine: str = "duckdb", **settings: Any) -> None:
    """The earlier days are run on DuckDB, untimed."""
    run = project(folder, shape, **settings)
    last = folder / "retrieved" / f"{shape.day(-1)}.parquet"
    hidden = last.rename(last.with_suffix(".later"))
    timed(None, *run[:-1], shape.day(-1))
    hidden.rename(last)
    with (folder / "recall.yaml").open("a") as config:
        config.write(f"engine: {engine}\n")
    timed(f"one more day of {shape.retrievals:,} retrieval rows, {label}", *run)
    shutil.rmtree(folder)


def huge_day(folder: Path) -> None:
    for rows in (5_000_000, 50_000_000):
        label = "with `memory_limit: 2GB` and 1 day of lookback"
        one_more_day(label, folder, Shape(3, rows, 10_000), lookback_days=1, memory_limit="2GB")


def spark(folder: Path) -> None:
    """The memory that is shown leaves out the JVM's."""
    for rows in (10_000, 10_000_000):
        for engine in ("duckdb", "spark"):
            one_more_day(f"on {engine}", folder, Shape(9, rows, min(rows // 10, 10_000)), engine, memory_limit="4GB")


def database(folder: Path) -> None:
    """Needs Postgres, which makes up the rows."""
    rows = """select left(md5('u' || i / 100), 16) as user_id, left(md5('i' || i % 200003), 16) as item_id,
        'provider_' || i % 5 as provider, cast(:start as timestamp) + i % 86400 * interval '1 second' as timestamp
        from generate_series(1, 5000000) i where :start < :end"""
    log = {"url": os.environ["WAREHOUSE_URL"], "query": rows}
    run = project(folder, Shape(1, 100, 10_000), 100_000, lookback_days=0, retrieved=log)
    timed("a day of 5 million retrieval rows from a Postgres query", *run)


def text(folder: Path) -> None:
    shape = Shape(1, 5_000_000, 10_000)
    run = project(folder, shape, lookback_days=0, retrieved={"path": "retrieved/{day}.csv"})
    day = folder / "retrieved" / str(shape.day(-1))
    duckdb.execute(f"copy (from {literal(f'{day}.parquet')}) to {literal(f'{day}.csv')}")
    timed("a day of 5 million retrieval rows as CSV", *run)


def idle(folder: Path) -> None:
    run = project(folder, Shape(737, 2000, 200, items=2000))
    timed(None, *run)
    timed("a run with nothing to do, with two years of history", *run)
    timed("`recall --help`", RECALL, "--help")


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


CASES = {case.__name__: case for case in (huge_day, spark, database, text, many_matches, idle, experiment)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="each case replaces its subfolder recall-CASE, and needs up to 4 GB")
    parser.add_argument("cases", nargs="*", metavar="CASE", help=", ".join(CASES))
    arguments = parser.parse_args()
    for name in arguments.cases or CASES:
        folder = arguments.folder / f"recall-{name}"
        shutil.rmtree(folder, ignore_errors=True)
        CASES[name](folder)


if __name__ == "__main__":
    main()
