"""Reads missed matches from the warehouse: to find patterns in, or to sample for review."""

import heapq
from dataclasses import asdict, fields
from datetime import date
from typing import Any, NamedTuple

import pandas as pd

from recall.analysis import charts
from recall.analysis.answer import Answer, Table
from recall.analysis.patterns import Pattern, find_patterns, why_no_pattern
from recall.core.fingerprint import fingerprint
from recall.core.names import MISS_REASONS
from recall.settings import Settings
from recall.warehouse.database import Warehouse, reading
from recall.warehouse.frames import read_frame
from recall.warehouse.ranges import Days, published_range

_MAX_MATCHES = 1_000_000


class Matches(NamedTuple):
    rows: pd.DataFrame
    days: Days
    """Those that `rows` are from, which are fewer than asked for if the limit was reached or retention removed some."""


def misses(
    settings: Settings, start: date | None, end: date | None, signal: str, sample: int | None, seed: int
) -> Answer:
    kept = settings.dataset_retention_days
    notes = [f"Only the matches of the last {kept} days are kept, by dataset_retention_days."] if kept else []
    with reading(settings) as warehouse:
        days = published_range(settings, warehouse, start, end, length=28, signal=signal)
        if sample:
            rows = sample_misses(warehouse, days, signal, sample, seed)
            return Answer(rows, f"Sampled {len(rows):,} of the missed matches of {days.first}..{days.last}.", notes)
        matches, days = read_matches(warehouse, days, signal, _MAX_MATCHES)
    patterns, counts = find_patterns(matches), matches["miss_reason"].value_counts()
    by_reason = [
        {"reason": name, "missed": n, "share": n / counts.sum(), "meaning": MISS_REASONS[str(name)]}
        for name, n in counts.items()
    ]
    said = f"{counts.sum():,} of {len(matches):,} matches on {days.first}..{days.last} were missed."
    rows, gaps = (
        list(map(asdict, patterns)),
        [(each.pattern, each.gap, each.gap_low, each.gap_high) for each in patterns],
    )
    return Answer(
        rows,
        said if patterns else f"{said} {why_no_pattern(matches)}",
        notes,
        [Table("By reason", by_reason), Table("Patterns, by excess misses", rows)],
        charts.intervals(gaps, "recall, against that of the other matches") if gaps else None,
        [each.name for each in fields(Pattern)],
    )


def read_matches(warehouse: Warehouse, days: Days, signal: str, limit: int) -> Matches:
    rows = read_frame(warehouse, "analysis/matches", **days._asdict(), signal=signal, limit=limit)
    return Matches(rows, Days(rows["day"].iloc[-1].date(), days.last) if len(rows) else days)


def sample_misses(warehouse: Warehouse, days: Days, signal: str, size: int, seed: int) -> list[dict[str, Any]]:
    """Those with the lowest seeded hash: the same from either warehouse, and a larger sample holds a smaller one."""
    selected = warehouse.statement("analysis/missed", **days._asdict(), signal=signal)
    rows = warehouse.connection.execute(selected, execution_options={"yield_per": 10_000}).mappings()
    chosen = heapq.nsmallest(
        size, rows, key=lambda row: fingerprint(seed, str(row["day"]), row["user_id"], row["item_id"])
    )
    names = sorted({name for row in chosen for name in row["attributes"]})
    return [
        {key: value for key, value in row.items() if key != "attributes"}
        | {f"attribute_{name}" if name in row else name: row["attributes"].get(name) for name in names}
        for row in chosen
    ]
