"""Reads missed matches from the warehouse: to find patterns in, or to sample for review."""

import heapq
from typing import Any, NamedTuple

import pandas as pd

from recall.core.fingerprint import fingerprint
from recall.warehouse.database import Warehouse
from recall.warehouse.frames import read_frame
from recall.warehouse.ranges import Days


class Matches(NamedTuple):
    rows: pd.DataFrame
    days: Days
    """Those that `rows` are from, which are fewer than asked for if the limit was reached or retention removed some."""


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
