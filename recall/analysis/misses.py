"""Reads matches with their titles and attributes: to find patterns in the missed ones, or to sample them for review."""

import heapq
import json
import math
from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

import pandas as pd

from recall.analysis.dataset import read_values
from recall.analysis.matches import weighed
from recall.analysis.selection import Question, Selection, asked_days
from recall.core.fingerprint import fingerprint
from recall.core.rows import Row
from recall.settings import Settings
from recall.warehouse.database import Warehouse, reading

_MAX_MATCHES = 1_000_000


class DescribedMatches(NamedTuple):
    days: Selection
    rows: pd.DataFrame
    """Fewer than the days have, if the last day alone is over the limit."""


def misses(settings: Settings, question: Question) -> DescribedMatches:
    with reading(settings) as warehouse:
        return read_described(settings, warehouse, asked_days(settings, warehouse, question), _MAX_MATCHES)


def read_described(settings: Settings, warehouse: Warehouse, days: Selection, limit: int) -> DescribedMatches:
    """Of the latest days that fit within the limit."""
    kept = days.latest(limit) or [days.last]
    days = days.only(lambda each: each.day in kept, f"at most {limit:,} matches are read")
    rows = warehouse.frame("analysis/matches", days=days.dates, signal=days.signal, limit=limit)
    rows["attributes"] = rows["attributes"].map({text: json.loads(text) for text in rows["attributes"].unique()}.get)
    if len(rows) < limit:
        days = days.with_rows(settings, dict(rows["day"].dt.date.value_counts()))
    rows = rows[rows["day"].isin(pd.to_datetime(days.dates))].reset_index(drop=True)
    if days.by_value:
        rows = rows.merge(read_values(warehouse, days.dates, days.signal), how="left").fillna({"value": 0})
        days = weighed(days, rows["value"].to_numpy())
    return DescribedMatches(days, rows)


def sample_misses(matches: pd.DataFrame, size: int, seed: int) -> list[Row]:
    """Those with the lowest seeded hash: the same from either warehouse, and a larger sample holds a smaller one.

    Where matches have a `value`, each is drawn with a chance in proportion to it.
    """

    def turn(row: Mapping[Hashable, Any]) -> float:
        hashed = fingerprint(seed, str(row["day"]), row["user_id"], row["item_id"])
        return -math.log1p(-int(hashed[:13], 16) / 16**13) / float(row.get("value", 1))

    matches = matches[matches["value"] > 0] if "value" in matches else matches
    missed = matches.dropna(subset="miss_reason").astype({"item_age_days": "Int64"})
    missed = missed.assign(day=missed["day"].dt.date).astype(object)
    rows = missed.where(missed.notna(), None).to_dict("records")
    chosen = heapq.nsmallest(size, rows, turn)
    names = sorted({name for row in chosen for name in row["attributes"]})
    return [
        {str(key): value for key, value in row.items() if key != "attributes"}
        | {f"attribute_{name}" if name in row else name: row["attributes"].get(name) for name in names}
        for row in chosen
    ]
