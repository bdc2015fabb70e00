"""Samples, requests and aliases, on simulated logs whose truth is known.

`truth` compares a job board's recall with and without each setting. `coverage` checks the intervals of recall for each
request. `speed` times a backfill with each setting against one without.
"""

import argparse
import shutil
from datetime import date
from pathlib import Path
from typing import Any

import duckdb
import yaml

import recall
from benchmarks.logs import START, Shape, own_warehouse, write_logs, write_settings
from benchmarks.timing import RECALL, timed
from recall.core.days import shift
from recall.core.queries import literal
from recall.simulate import board
from recall.simulate.world import Logging, Scenario

TRUE_RECALL = 0.2
_KEPT = ("name", "start", "columns", "relevant", "retrieved")


def truth(folder: Path) -> None:
    def measured(logging: Logging, declared: tuple[str, ...], per: Any = "match") -> str:
        file = folder / "board/recall.yaml"
        board.simulate(Scenario(date(2026, 3, 28), days=21, seekers=8000, logging=logging), file)
        settings = yaml.safe_load(file.read_text()) | {"requests": {"horizon_minutes": 1440}}
        file.write_text(yaml.safe_dump({key: settings[key] for key in (*_KEPT, *declared)} | {"end": "2026-03-28"}))
        project = recall.open(file)
        project.backfill("2026-03-15", "2026-03-28")
        row = project.summary(per=per).rows[0]
        return f"{row['recall']:.1%} ({row['ci_low']:.1%} to {row['ci_high']:.1%})"

    print("| logs | complete | undeclared | declared |\n| --- | ---: | ---: | ---: |")
    whole, each_request = measured(Logging(), ()), measured(Logging(), ("requests",), "request")
    for label, logging, setting in (
        ("10% of users", Logging(users_percent=10), "population"),
        ("10% of requests", Logging(requests_percent=10), "requests"),
        ("aliases", Logging(has_aliases=True), "aliases"),
    ):
        true, per = (each_request, "request") if setting == "requests" else (whole, "match")
        print(f"| {label} | {true} | {measured(logging, ())} | {measured(logging, (setting,), per)} |", flush=True)


def coverage(folder: Path, days: int, users: int = 2000) -> None:
    """Each user clicks once, after 1 to 8 requests. A request has the item 5% or 35% of the time, by the user."""
    print(f"| requests logged | opportunities a day | recall | of {days} days, interval holds {TRUE_RECALL:.0%} |")
    print("| ---: | ---: | ---: | ---: |")
    visits = f"""
        select i as who,
            timestamptz '{START} 01:00:00+00' + to_days((i // {users})::integer) + to_seconds(hash(i) % 80000) as at
        from range({days * users}) r(i)"""
    for percent in (1, 10, 100):
        shutil.rmtree(own := folder / "requests", ignore_errors=True)
        own.mkdir(parents=True)
        rows = {
            "clicks": f'select who as user_id, who % 1000 as item_id, "at" as timestamp from ({visits})',
            "retrieved": f"""
                select who as user_id, 'p' as provider, "at" - to_minutes(5 * k + 1) as timestamp,
                    if(md5_number_lower(who || ' ' || k) % 100 < 5 + hash(who) % 2 * 30, who % 1000, 1000) as item_id
                from ({visits}), range(8) r(k)
                where k <= md5_number_lower(who::varchar) % 8
                    and md5_number_upper(k || ' ' || who) % 100 < {percent}""",
        }
        for name, sql in rows.items():
            duckdb.sql(f"copy ({sql} order by timestamp) to {literal(str(own / f'{name}.parquet'))}")
        logs = {"relevant": {"click": {"path": "clicks.parquet"}}, "retrieved": {"path": "retrieved.parquet"}}
        last = shift(START, days - 1)
        project = recall.open(write_settings(own, end=str(last), lookback_days=0, repeat_days=0, requests={}, **logs))
        project.backfill(START, last, force=True)
        found = project.query("select * from recall_requests where provider = '(all)'").to_pandas()
        holds = ((found["ci_low"] <= TRUE_RECALL) & (found["ci_high"] >= TRUE_RECALL)).mean()
        pooled = found["covered"].sum() / found["opportunities"].sum()
        print(f"| {percent}% | {found['opportunities'].mean():,.0f} | {pooled:.2%} | {holds:.1%} |", flush=True)


def speed(folder: Path, shape: Shape, links: int) -> None:
    """Each user who clicks has two aliases, so a match has three spellings. The other links are of other users."""
    if not (own := folder / f"speed-{shape.days}-{shape.retrievals}-{links}").exists():
        write_logs(own, shape)
        rows = (
            f"select left(md5('d' || i), 16) as alias, left(md5('u' || i // 2), 16) as user_id from range({links}) r(i)"
        )
        duckdb.sql(f"copy ({rows}) to {literal(str(own / 'links.parquet'))}")
    features: dict[str, dict[str, Any]] = {
        "none": {},
        "population": {"population": "served"},
        "requests": {"requests": {}},
        "aliases": {"aliases": {"users": {"path": "links.parquet"}}},
    }
    print("| setting | backfill | processor | one more day | processor |\n| --- |" + " ---: |" * 4)
    for name, settings in features.items():
        shutil.rmtree(own / ".recall", ignore_errors=True)
        config = ["--config", write_settings(own, **own_warehouse(), **settings)]
        runs = [timed(None, RECALL, "run", *config, "--as-of", shift(START, shape.days - back)) for back in (1, 0)]
        cells = (f"{seconds:.1f} s" for each in runs for seconds in (each.seconds, each.processor_seconds))
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["truth", "coverage", "speed"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--days", type=int)
    parser.add_argument("--retrievals", type=int, default=5_000_000)
    parser.add_argument("--clicks", type=int, default=20_000)
    parser.add_argument("--links", type=int, default=10_000_000)
    given = parser.parse_args()
    if given.what == "truth":
        truth(given.folder)
    elif given.what == "coverage":
        coverage(given.folder, given.days or 400)
    else:
        speed(given.folder, Shape(given.days or 38, given.retrievals, given.clicks), given.links)


if __name__ == "__main__":
    main()
