"""How what providers retrieved has changed between two ranges: their volume, depth and variety."""

import math
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import special

from recall.core.names import ALL, RETRIEVED
from recall.metrics import tables
from recall.warehouse.database import Warehouse

MEASURES = {
    "depth": "candidates a user and day",
    "deepest_rank": "deepest rank",
    "users": "users a day",
    "items": "distinct items a day",
    "volume": "rows a day",
}
_LEAST_CHANGE, _PLAIN_CHANGE = 0.1, 0.3
_FALSE_FINDING_RATE = 0.05


class Shift(NamedTuple):
    """A measure's daily mean in each range, or None where no day has it."""

    before: float | None
    after: float | None
    latest: float | None
    has_moved: bool
    """By over 30%, or by over 10% and beyond the noise between days. Or its last day is far from all earlier ones."""


Supply = dict[str, dict[str, Shift]]
"""By provider, and then by the names of `MEASURES`."""


def read_volumes(warehouse: Warehouse, days: Sequence[date]) -> pd.DataFrame:
    table, names = tables.volumes.table, ["day", "provider", "event_count", "pairs", "users", "items", "deepest_rank"]
    own = warehouse.select(table, *names).where(table.c.log == RETRIEVED, table.c.day.between(min(days), max(days)))
    return pd.DataFrame(map(tuple, warehouse.connection.execute(own)), columns=names)


def supply_changes(volumes: pd.DataFrame, before: Sequence[date], after: Sequence[date]) -> Supply:
    """Pure. A provider that has no row on a day retrieved nothing on it."""
    counted_days, providers = set(volumes["day"]), volumes["provider"].unique()
    ranges = [[day for day in days if day in counted_days] for days in (before, after)]
    alpha = _FALSE_FINDING_RATE / len(MEASURES) / max(len(providers), 1)
    supply = {}
    for provider, rows in volumes.groupby("provider"):
        daily = rows.set_index("day").drop(columns="provider").astype(float).reindex(sorted(counted_days))
        daily["volume"] = daily["event_count"].fillna(0)
        daily["depth"] = daily["pairs"] / daily["users"]
        daily.loc[daily["volume"] == 0, ["users", "items"]] = 0
        supply[str(provider)] = {
            name: _shift(daily[name].reindex(ranges[0]).dropna(), daily[name].reindex(ranges[1]).dropna(), alpha)
            for name in MEASURES
        }
    return supply


def daily_shift(before: Sequence[float], after: Sequence[float]) -> Shift:
    return _shift(pd.Series(before), pd.Series(after), _FALSE_FINDING_RATE)


def _shift(before: "pd.Series[float]", after: "pd.Series[float]", alpha: float) -> Shift:
    was, now = (float(each.mean()) if len(each) else None for each in (before, after))
    if was is None or now is None or min(len(before), len(after)) < 2:
        return Shift(was, now, None, False)
    error = math.sqrt(sum(float(each.to_numpy().var(ddof=1)) / len(each) for each in (before, after)))
    margin = special.stdtrit(len(before) + len(after) - 2, 1 - alpha / 2) * error
    latest = float(after.iloc[-1])
    is_outside = not (1 - _PLAIN_CHANGE) * before.min() <= latest <= (1 + _PLAIN_CHANGE) * before.max()
    is_beyond = abs(now - was) > np.clip(margin, _LEAST_CHANGE * was, _PLAIN_CHANGE * was)
    return Shift(was, now, latest, bool(is_outside or is_beyond))


def changes_within(volumes: pd.DataFrame, days: Sequence[date], lookback: int) -> list[str]:
    """Pure. Which providers started, stopped or changed their depth within a range."""
    changes = []
    for name, rows in volumes[(volumes["event_count"] > 0) & (volumes["provider"] != ALL)].groupby("provider"):
        first, last, deepest = rows["day"].min(), rows["day"].max(), rows.sort_values("day")["deepest_rank"].dropna()
        # A provider that runs once a week has not stopped.
        if (days[-1] - last).days > lookback:
            changes.append(f"{name} stopped after {last}")
        elif (first - days[0]).days > lookback:
            changes.append(f"{name} began on {first}")
        elif len(deepest) and abs(deepest.iloc[-1] - deepest.iloc[0]) > _PLAIN_CHANGE * deepest.max():
            changes.append(f"the deepest rank of {name} went from {deepest.iloc[0]:,.0f} to {deepest.iloc[-1]:,.0f}")
    return changes


def spell_supply(own: dict[str, Shift], before: str = "the earlier days", after: str = "the later days") -> list[str]:
    """What has moved for one provider. Its rows are named only if neither its depth nor its users explain them."""
    if own["volume"].before != own["volume"].after and 0 in own["volume"][:2]:
        return [f"it retrieved nothing on {before if own['volume'].after else after}"]
    moved = [name for name in MEASURES if own[name].has_moved]
    return [
        f"its {MEASURES[name]} went {_spell(own[name])}"
        for name in moved
        if name != "volume" or not {"depth", "users"} & {*moved}
    ]


def _spell(shift: Shift) -> str:
    """A change in the middle of the later range shows only in part in its mean."""
    before, after, latest = (each or 0.0 for each in shift[:3])
    further = abs(latest - before) > (1 + _PLAIN_CHANGE) * abs(after - before)
    return f"from {amount(before)} to {amount(after)}" + (
        f" on average ({amount(latest)} on the last day)" if further else ""
    )


def amount(value: float | None) -> str:
    return "n/a" if value is None else f"{value:,.0f}" if value >= 100 else f"{value:.1f}".removesuffix(".0")
