"""Times commands as whole processes, on simulated logs.

Run it with `python -m benchmarks.speed FOLDER [CASE ...]`. `WAREHOUSE_URL` names a Postgres database to use.
"""

import argparse
import os
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import duckdb
import psutil
import pyarrow.parquet as pq
import yaml
from pyarrow import csv

from benchmarks.logs import Shape, own_warehouse, write_logs, write_settings
from benchmarks.timing import RECALL, Timing, timed
from recall.core.days import shift
from recall.core.queries import literal

_CATALOGUE = 5_000_000


def project(folder: Path, shape: Shape, users: int | None = None, **settings: Any) -> list[object]:
    """Writes the logs, and returns the command that runs them."""
    config = write_logs(folder, shape, users, **own_warehouse() | settings)
    return [RECALL, "run", "--config", config, "--as-of", shift(shape.day(-1), 1)]


def one_more_day(label: str, folder: Path, shape: Shape, engines: Sequence[str], **settings: Any) -> list[Timing]:
    """On each engine, from the same earlier days, which are run on DuckDB and untimed."""
    run = project(folder, shape, **settings | {"warehouse": None})
    last, config = folder / "retrieved" / f"{shape.day(-1)}.parquet", (folder / "recall.yaml").read_text()
    hidden = last.rename(last.with_suffix(".later"))
    timed(None, *run[:-1], shape.day(-1))
    hidden.rename(last)
    earlier, timings = (folder / ".recall").rename(folder / "earlier"), []
    for engine in engines:
        shutil.rmtree(folder / ".recall", ignore_errors=True)
        shutil.copytree(earlier, folder / ".recall")
        (folder / "recall.yaml").write_text(f"{config}engine: {engine}\n")
        started = _busy_seconds()
        timing = timed(f"one more day of {shape.retrievals:,} retrieval rows on {engine}, {label}", *run)
        timings.append(timing._replace(processor_seconds=_busy_seconds() - started))
    shutil.rmtree(folder)
    return timings


def _busy_seconds() -> float:
    """Of the whole machine, since nothing waits for Spark's JVM and workers, and so no process is told their time."""
    times = psutil.cpu_times()
    return float(times.user + times.nice + times.system)


def huge_day(folder: Path) -> None:
    small, large = (
        one_more_day(
            "with 1 day of lookback", folder, Shape(2, rows, 10_000, items=_CATALOGUE), ["duckdb"], lookback_days=1
        )[0]
        for rows in (5_000_000, 50_000_000)
    )
    print(f"Ten times the rows take {large.seconds / small.seconds:.1f} times as long.")


def spark(folder: Path) -> None:
    """The memory that is shown leaves out the JVM's."""
    engines = ["duckdb", "spark"]
    small, large = (
        one_more_day(
            "with 1 day of lookback", folder, Shape(2, rows, 10_000, items=_CATALOGUE), engines, lookback_days=1
        )
        for rows in (100_000, 10_100_000)
    )
    more = [after.processor_seconds - before.processor_seconds for before, after in zip(small, large, strict=True)]
    print(f"10 million more rows on each of the two days take {more[0]:.1f} and {more[1]:.1f} processor seconds more.")


def database(folder: Path) -> None:
    """Needs Postgres, which makes up the rows. The expression keeps the join from running there."""
    rows = """select left(md5('u' || i / 100), 16) as user_id, left(md5('i' || i % 200003), 16) as item_id,
        'provider_' || i % 5 as provider, cast(:start as timestamp) + i % 86400 * interval '1 second' as timestamp
        from generate_series(1, 5000000) i where :start < :end"""
    log = {"url": os.environ["WAREHOUSE_URL"], "query": rows, "columns": {"user": {"sql": "lower(user_id)"}}}
    run = project(folder, Shape(1, 100, 10_000), 100_000, lookback_days=0, retrieved=log)
    timed("a day of 5 million retrieval rows streamed from a Postgres query", *run)


def _first_day(label: str | None, folder: Path, shape: Shape, path: str) -> Timing:
    shutil.rmtree(folder / ".recall", ignore_errors=True)
    config = write_settings(folder, lookback_days=0, retrieved={"path": path}, **own_warehouse())
    return timed(label, RECALL, "run", "--config", config, "--as-of", shift(shape.day(0), 1))


def matches(folder: Path) -> None:
    """What a million matches add to a run, against what 20 million retrieval rows add."""
    timings = []
    for rows, clicks in ((2000, 200), (20_000_000, 200), (20_000_000, 1_000_000)):
        write_logs(folder, shape := Shape(1, rows, clicks, items=_CATALOGUE))
        label = f"a first day of {rows:,} retrieval rows and {clicks:,} clicks"
        timings.append(_first_day(label, folder, shape, "retrieved/{day}.parquet"))
    for unit in ("seconds", "processor_seconds"):
        tiny, scanned, matched = (getattr(each, unit) for each in timings)
        print(f"In {unit}, the rows add {scanned - tiny:.1f} and the matches {matched - scanned:.1f}.")


def many_files(folder: Path) -> None:
    write_logs(folder, shape := Shape(1, 500_000, 10_000))
    rows = pq.read_table(folder / "retrieved" / f"{shape.day(0)}.parquet")
    for ending, write in (("parquet", pq.write_table), ("csv", csv.write_csv)):
        for files in (1, 500, 5000):
            (own := folder / f"{files}-{ending}" / str(shape.day(0))).mkdir(parents=True)
            for number in range(files):
                write(rows.slice(number * len(rows) // files, len(rows) // files), own / f"part-{number:05}.{ending}")
            _first_day(
                f"a day of 500,000 rows in {files:,} {ending} files", folder, shape, f"{files}-{ending}/{{day}}/*"
            )


def many_days(folder: Path) -> None:
    cases: dict[str, tuple[tuple[int, int], int, Callable[[int], Shape]]] = {
        "of tiny files": ((100, 400), 40, lambda days: Shape(days + 7, 2000, 200, items=2000)),
        "of 60 providers and 2,000 segments": (
            (5, 10),
            20_000,
            lambda days: Shape(days + 7, 240_000, 5000, 60, segments=2000),
        ),
    }
    for name, (lengths, users, shape_of) in cases.items():
        seconds = []
        for days in lengths:
            shutil.rmtree(folder, ignore_errors=True)
            seconds.append(
                timed(f"{days} days {name}", *project(folder, shape_of(days), users, segments=["locale"])).seconds
            )
        print(f"One more such day takes {(seconds[1] - seconds[0]) / (lengths[1] - lengths[0]):.2f} s.")


def idle(folder: Path) -> None:
    run = project(folder, Shape(1000, 2000, 200, items=2000))
    timed(None, *run)
    timed("a run with nothing to do, with 1,000 days of history", *run)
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


CASES = {
    case.__name__: case
    for case in (huge_day, spark, database, matches, many_files, many_days, many_matches, idle, experiment)
}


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
