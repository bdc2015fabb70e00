"""One more day and a backfill, beside what a user would write instead, on simulated logs. All must give the same counts.

Run it with `make bench`. `WAREHOUSE_URL` names a Postgres database to use.
"""

import argparse
import json
import shutil
import sys
from datetime import date
from pathlib import Path

from benchmarks.baselines import WINDOW
from benchmarks.logs import Shape, own_warehouse, write_logs, write_settings
from benchmarks.timing import RECALL, Timing, timed
from recall.core.days import shift

Counts = dict[tuple[str, str, str], int]
SHAPES = {
    "feed": Shape(16, 10_000_000, 10_000, items=5_000_000, slate=100, is_daily_feed=True),
    "catalogue": Shape(38, 5_000_000, 10_000, items=5_000_000),
    "small_catalogue": Shape(38, 5_000_000, 10_000, items=200_000),
}
_OURS = """
with own as (select * from recall_metrics where recommender = '{name}' and stage = 'retrieved' and dimension = '(all)')
select day, case direction when 'forward' then 'forward_covered' else 'covered' end as measure, provider, covered from own
union all
select day, case direction when 'forward' then 'forward_matches' else 'matches' end, provider, matches from own
where provider = '(all)'
union all
select day, 'missed', reason, missed from recall_misses where recommender = '{name}' and dimension = '(all)'
union all
select day, 'candidates', provider, pairs from recall_volumes where recommender = '{name}' and log = 'retrieved'
"""


def _counts(rows: list[list[object]]) -> Counts:
    return {(str(day), str(measure), str(key)): int(str(count)) for day, measure, key, count in rows if count}


def published_counts(config: Path, name: str) -> Counts:
    sql = _OURS.format(name=name)
    rows = json.loads(timed(None, RECALL, "query", "--config", config, "--format", "json", sql).output)
    return _counts([list(row.values()) for row in rows])


def check_counts(baseline: str, rows: list[list[object]], ours: Counts) -> None:
    theirs = _counts(rows)
    if theirs != {key: count for key, count in ours.items() if key[0] in {day for day, _, _ in theirs}}:
        sys.exit(f"{baseline} gives other counts than recall.")


def compare(folder: Path, shape: Shape, sample_days: int, repeats: int) -> None:
    """The last day of the shape is held back, to time one more day."""
    first, last, extra = shape.day(WINDOW), shape.day(-2), shape.day(-1)
    days, last_forward = (last - first).days + 1, shift(last, -WINDOW)

    def baseline(name: str, start: date, end: date, forward_through: date = last_forward) -> Timing:
        return timed(None, sys.executable, "-m", "benchmarks.baselines", name, folder, start, end, forward_through)

    def ours() -> tuple[Timing, Timing, Counts]:
        shutil.rmtree(folder / ".recall", ignore_errors=True)
        own = own_warehouse()
        name, config = own["name"], ["--config", write_settings(folder, **own)]
        held = {file: file.with_name(f"_{file.name}") for file in folder.glob(f"*/{extra}.parquet")}
        for file, hidden in held.items():
            file.rename(hidden)
        try:
            backfill = timed(None, RECALL, "backfill", *config, "--start", first, "--end", last, "--as-of", extra)
        finally:
            for file, hidden in held.items():
                hidden.rename(file)
        counts = published_counts(folder / "recall.yaml", name)
        one_more = timed(None, RECALL, "run", *config, "--as-of", shift(extra, 1))
        return backfill, one_more, counts

    # They take turns, so that a machine whose speed drifts treats both alike.
    rounds = [
        (*ours(), baseline("with_duckdb", first, last), baseline("with_duckdb", last_forward, last_forward))
        for _ in range(repeats)
    ]
    backfill, one_more, plain, plain_day = (_median([each[i] for each in rounds]) for i in (0, 1, 3, 4))  # type: ignore[misc]
    counts = rounds[0][2]
    sampled = {
        name: baseline(f"with_{name.lower()}", first, shift(first, sample_days - 1))
        for name in ("pandas", "Polars")
        if sample_days
    }
    for name, timing in {"DuckDB": plain, **sampled}.items():
        check_counts(name, json.loads(timing.output), counts)

    def row(label: str, timing: Timing, against: Timing, scale: float = 1) -> None:
        seconds = timing.seconds * scale
        cells = f"{seconds:.1f} s | {timing.processor_seconds * scale:.1f} | {timing.gigabytes:.2f} GB"
        print(f"| {label} | {cells} | {seconds / against.seconds:.2f} |")

    print("| work | time | processor seconds | peak memory | against recall |\n| --- | ---: | ---: | ---: | ---: |")
    row("`recall run` for one more day", one_more, one_more)
    row("plain DuckDB queries for one day", plain_day, one_more)
    row(f"`recall backfill` of {days} days", backfill, backfill)
    row("plain DuckDB queries for each day", plain, backfill)
    for name, timing in sampled.items():
        row(f"{name}, on {sample_days} days and scaled up", timing, backfill, days / sample_days)
    row("the floor: reading the id columns once", baseline("floor", shape.day(0), last), backfill)
    print(f"\nAll give the same counts: {len(counts):,} of them against DuckDB.")
    print(
        "Each round's backfill and plain DuckDB:",
        *(f"{each[0].seconds:.0f} s, {each[3].seconds:.0f} s;" for each in rounds),
    )


def _median(timings: list[Timing]) -> Timing:
    return sorted(timings)[len(timings) // 2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="keeps the logs, about 9 GB, for the next time")
    parser.add_argument("shapes", nargs="*", metavar="SHAPE", help=", ".join(SHAPES))
    parser.add_argument("--repeats", type=int, default=1, help="the median is reported")
    parser.add_argument("--quick", action="store_true", help="leave out pandas and Polars")
    given = parser.parse_args()
    for name in given.shapes or SHAPES:
        if not ((folder := given.folder.absolute() / name) / "recall.yaml").exists():
            write_logs(folder, SHAPES[name])
        print(f"\n{name}:\n")
        compare(folder, SHAPES[name], 0 if given.quick else 3, given.repeats)


if __name__ == "__main__":
    main()
