"""Recall and its change for one choice of range, signal and segment. Pure.

They are those of `recall summary` and `recall compare`. Where the single matches are not at hand, the counts come
from the daily tables, and have no interval.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

import numpy as np
import pandas as pd

from recall.analysis.compare import LEAST_DAYS, Comparison, comparison_of, counted_changes
from recall.analysis.funnel import ratio
from recall.analysis.matches import Matches
from recall.analysis.summary import summary_rows
from recall.core.names import ALL
from recall.core.rows import Row
from recall.core.statistics import Floats
from recall.report.ranges import Window
from recall.settings.sections import Release


class Figures(NamedTuple):
    rows: list[Row]
    comparison: Comparison | None
    limits: list[str]
    """What has no interval, and why."""

    @property
    def changes(self) -> dict[str, Row]:
        return {row["provider"]: row for row in self.comparison.rows} if self.comparison else {}


def on_days(frame: pd.DataFrame, days: Sequence[date]) -> pd.DataFrame:
    return frame[frame["day"].isin(np.array(days, "datetime64[s]"))]


def figures_of(
    window: Window,
    matches: Matches | None,
    lacking: Mapping[date, str],
    daily: pd.DataFrame,
    sole: Mapping[str, int],
    releases: Sequence[Release] | None = None,
) -> Figures:
    """`matches`, `daily` and `sole` are of the chosen segment. `lacking` says why `matches` lacks a day."""
    days, limits = window.days, []
    why = next((lacking[day] for day in window.dates[::-1] if day in lacking), "this segment was not split off")
    if matches is not None and lacking.keys().isdisjoint(days.dates):
        rows = summary_rows(matches.within(days))
    else:
        names, covered, sizes = _counts(daily, days.dates)
        size, limits = round(sizes.sum()), [f"These figures have no interval, because {why}."]
        rows = [
            {"provider": name, "covered": round(count), "matches": size, "recall": ratio(count, size)}
            | {"sole": sole.get(name), "sole_share": ratio(sole[name], size) if name in sole else None}
            | dict.fromkeys(("ci_low", "ci_high", "sole_ci_low", "sole_ci_high"))
            for name, count in sorted(zip(names, covered.sum(axis=1), strict=True), key=lambda each: -each[1])
        ]
    if not window.compared:
        return Figures(rows, None, limits)
    before, after = window.compared
    usable = [each for each in before.days if each.day not in lacking]
    if matches is not None and len(usable) >= LEAST_DAYS and lacking.keys().isdisjoint(after.dates):
        before, dimensions = replace(before, days=usable), [name for name in matches.segments if name != "origin"]
        found = comparison_of(matches.within(before, after), before, after, dimensions, releases)
    else:
        # A segment's daily rows start with the report, and part of the earlier range must not pass for all of it.
        own = daily if len(daily) and daily["day"].min().date() <= before.first else daily.head(0)
        found = Comparison(before, after, counted_changes(*_counts(own, [*before.dates, *after.dates]), before, after))
        limits = limits or [f"The change has no interval, because {why}."]
    if found.rows[0]["change"] is None:
        return Figures(rows, None, [f"No change is given: {before.span} or {after.span} lacks matches.", *limits])
    return Figures(rows, found, limits)


def _counts(daily: pd.DataFrame, days: Sequence[date]) -> tuple[list[str], Floats, Floats]:
    """The providers, `(all)` first, what each covered on each day, and each day's matches."""
    rows = on_days(daily, days)
    names, index = list(dict.fromkeys([ALL, *rows["provider"]])), pd.DatetimeIndex(list(days))
    covered, matches = (
        rows.pivot(index="provider", columns="day", values=name).reindex(index=names, columns=index).astype(float)
        for name in ("covered", "matches")
    )
    return names, covered.fillna(0).to_numpy(), matches.fillna(0).to_numpy()[0]
