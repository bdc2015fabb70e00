"""Recall and its change for one choice of range, signal and segment. Pure.

They are those of `recall summary` and `recall compare`. Where the single matches are not at hand, the counts come
from the daily tables, and have no interval.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

import numpy as np
import pandas as pd

from recall.analysis.answer import Row
from recall.analysis.compare import LEAST_DAYS, Comparison, Verdict
from recall.analysis.coverage import Coverage
from recall.analysis.funnel import ratio
from recall.analysis.periods import Selection
from recall.analysis.summary import summary_rows
from recall.analysis.supply import Supply
from recall.core.names import ALL
from recall.core.wording import percent
from recall.report.ranges import Window

NOT_TESTED = "not tested"
_NO_INTERVAL = dict.fromkeys(("ci_low", "ci_high"))


@dataclass(frozen=True)
class Figures:
    rows: list[Row]
    """As `summary_rows` gives them, `(all)` first."""
    changes: dict[str, Row]
    """By provider, as `Comparison.rows` gives them."""
    compared: tuple[Selection, Selection] | None
    """The days of the changes, if there are any."""
    sentences: list[str]
    """About the change."""
    limits: list[str]
    """What has no interval, and why."""
    is_mostly_mix: bool = False
    """Whether recall changed beyond noise mostly because other segments made the matches."""


def on_days(frame: pd.DataFrame, days: Collection[date]) -> pd.DataFrame:
    return frame[frame["day"].isin(np.array(list(days), "datetime64[s]"))]


def restricted(coverage: Coverage, *selections: Selection) -> Coverage:
    """To these days and their providers, as the commands would have read it."""
    own = coverage.take(coverage.matches.on([day for each in selections for day in each.dates]))
    providers = sorted({name for each in selections for name in each.providers})
    return Coverage(own.matches, providers, own.covers[[own.providers.index(name) for name in providers]])


def figures_of(
    window: Window,
    coverage: Coverage | None,
    lacking: Mapping[date, str],
    daily: pd.DataFrame,
    sole: Mapping[str, int] | None,
    supply: Supply,
) -> Figures:
    """`coverage`, `daily` and `sole` are of the chosen segment. `lacking` says why `coverage` lacks a day."""
    why = next((lacking[day] for day in window.days.dates if day in lacking), None)
    if coverage is None or why:
        rows = _counted_rows(daily, window.days, sole)
        said = [f"These figures have no interval, because {why or 'the matches could not be split by this segment'}."]
    else:
        rows, said = summary_rows(restricted(coverage, window.days)), []
    if not window.compared:
        return Figures(rows, {}, None, [window.remark], said)

    before, after = window.compared
    usable = [each for each in before.days if each.day not in lacking]
    if coverage is not None and len(usable) >= LEAST_DAYS and lacking.keys().isdisjoint(after.dates):
        before = replace(before, days=usable)
        comparison = Comparison(_without_origin(restricted(coverage, before, after)), before, after, supply)
        changes = {row["provider"]: row for row in comparison.rows}
        told = [comparison.headline, *comparison.causes(is_brief=True)]
        is_mix = changes[ALL]["verdict"] in (Verdict.ROSE, Verdict.FELL) and comparison.is_mostly_mix
    else:
        changes = _counted_changes(daily, before, after)
        told, is_mix = [_untested(changes[ALL], before, after)], False
        why = next((lacking[day] for day in (*before.dates, *after.dates) if day in lacking), None)
        said = said or [f"The change has no interval, because {why}."]
    if changes[ALL]["change"] is None:
        return Figures(
            rows, {}, None, [f"No change is given, for lack of matches on {before.span} or {after.span}."], said
        )
    return Figures(rows, changes, (before, after), [*told, *filter(None, [window.remark])], said, is_mix)


def _without_origin(coverage: Coverage) -> Coverage:
    """Origin is an outcome of recall, so it explains no change."""
    segments = {name: own for name, own in coverage.matches.segments.items() if name != "origin"}
    return replace(coverage, matches=replace(coverage.matches, segments=segments))


def _sums(daily: pd.DataFrame, days: Sequence[date]) -> tuple[dict[str, int], int]:
    rows = on_days(daily, days)
    covered = {str(name): int(count) for name, count in rows.groupby("provider")["covered"].sum().items()}
    return {ALL: 0} | covered, int(rows.loc[rows["provider"] == ALL, "matches"].sum())


def _counted_rows(daily: pd.DataFrame, days: Selection, sole: Mapping[str, int] | None) -> list[Row]:
    covered, matches = _sums(daily, days.dates)
    alone = {} if sole is None else dict.fromkeys(covered, 0) | dict(sole) | {ALL: sum(sole.values())}
    rows = [
        {"provider": name, "covered": count, "matches": matches, "recall": ratio(count, matches), **_NO_INTERVAL}
        | {"sole": alone.get(name), "sole_share": ratio(alone[name], matches) if alone else None}
        | dict.fromkeys(("sole_ci_low", "sole_ci_high", "users"))
        for name, count in covered.items()
    ]
    return sorted(rows, key=lambda row: (row["provider"] != ALL, -row["covered"]))


def _counted_changes(daily: pd.DataFrame, before: Selection, after: Selection) -> dict[str, Row]:
    # A segment's daily rows start with the report, and part of the earlier range must not pass for all of it.
    has_both = len(daily) and daily["day"].min().date() <= before.dates[0]
    sides = [_sums(daily, each.dates if has_both else []) for each in (before, after)]
    changes = {}
    for name in sides[0][0] | sides[1][0]:
        was, now = (ratio(covered.get(name, 0), matches) for covered, matches in sides)
        change = None if was is None or now is None else now - was
        changes[name] = {"before": was, "after": now, "change": change, "verdict": NOT_TESTED, **_NO_INTERVAL}
    return changes


def _untested(change: Row, before: Selection, after: Selection) -> str:
    return f"Recall was {percent(change['before'])} on {before.span}, and {percent(change['after'])} on {after.span}."
