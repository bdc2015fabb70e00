"""Did recall change between two ranges, and why?"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from statistics import NormalDist

import numpy as np

from recall.analysis.matches import Matches
from recall.analysis.own_change import NO_OWN_CHANGE, own_changes
from recall.analysis.releases import providers_of, releases_at, weeks_around
from recall.analysis.replay import read_counted
from recall.analysis.selection import Period, Question, Selection, published_days
from recall.analysis.steps import find_step
from recall.analysis.supply import supply_change
from recall.core.days import describe
from recall.core.errors import NoResult, UsageError
from recall.core.mix import Split, most_telling_first, split_change
from recall.core.names import ALL
from recall.core.rows import Row
from recall.core.statistics import Z_95, Floats, direction, sums_by
from recall.core.wording import counted
from recall.settings import Settings
from recall.settings.fields import suggestion
from recall.settings.sections import Release
from recall.warehouse.database import reading

LEAST_DAYS = 2
_STEADY_WITHIN = 0.05
"""Of the earlier recall."""


class Verdict(StrEnum):
    ROSE = "rose"
    FELL = "fell"
    STEADY = "steady"
    UNSURE = "too noisy to be sure"
    NOT_TESTED = "not tested"


@dataclass(frozen=True)
class Comparison:
    before: Selection
    after: Selection
    rows: list[Row]
    """`(all)`, and then the providers, by how much of the change is theirs."""
    splits: Sequence[Split] = ()
    releases: Sequence[Release] = ()
    """Those between the first day of the two ranges and the last."""
    asked_about: Sequence[Release] = ()


def compare(
    settings: Settings, question: Question, against: Period | None = None, at: date | str | None = None
) -> tuple[Comparison, list[Row]]:
    """Also returns the command's rows: those of each segment, or else of the whole, with each provider's supply."""
    period, by = question.period, question.by
    if at is not None and (against or period != Period()):
        raise UsageError("--at chooses both ranges, so it cannot go with --start, --end, --last or --against.")
    with reading(settings) as warehouse:
        published = published_days(settings, warehouse, question)
        period, against = (period, against) if at is None else weeks_around(published, settings.releases, at)
        ranges = choose_ranges(published, period, against)
        # Origin is an outcome: where recall falls, fewer matches are recommended, and that is no cause.
        dimensions = question.dimensions or [name for name in settings.segments if name != "origin"]
        matches, (before, after) = read_counted(settings, warehouse, ranges, dimensions)
    whole = comparison_of(matches, _long_enough(before), _long_enough(after), dimensions, settings.releases)
    if at is not None:
        whole = replace(whole, asked_about=releases_at(settings.releases, at)[1])
        if unknown := sorted(providers_of(whole.asked_about) - {*matches.covers}):
            raise UsageError(f"The release names no provider of these days. {suggestion(unknown[0], matches.covers)}")
    if by:
        groups = {
            name: comparison_of(matches.take(own), before, after, (), settings.releases)
            for name, own in matches.groups(by).items()
        }
        rows = [{"dimension": by, "segment": name} | row for name, own in groups.items() for row in own.rows]
    else:
        rows = [dict(row) for row in whole.rows]
    for row in rows:
        split = whole.splits[0] if whole.splits and row["provider"] == ALL else None
        row |= {"mix_dimension": split and split.dimension, "mix": split and split.mix, "rate": split and split.rate}
        for measure, shift in () if by else supply_change(before, after, row["provider"]).items():
            row |= {f"{measure}_before": shift.before, f"{measure}_after": shift.after}
        row |= {"before_start": before.first, "before_end": before.last}
        row |= {"after_start": after.first, "after_end": after.last}
    return whole, rows


def choose_ranges(published: Selection, period: Period, against: Period | None = None) -> tuple[Selection, Selection]:
    """The earlier range is `against`, or else as many published days as the other has, just before it."""
    after = _long_enough(published.pooled(period))
    earlier = [each for each in published.days if each.day < after.first]
    if not against and len(earlier) < LEAST_DAYS:
        length = half_length(len(earlier) + len(after.days))
        advice = f" Try --last {length}." if length >= LEAST_DAYS else ""
        raise NoResult(
            f"The history is too short: {after.span} has {counted(len(earlier), 'published day')} before it, and a "
            f"comparison needs at least {LEAST_DAYS} days on each side.{advice}"
        )
    before = published.pooled(against or Period(end=earlier[-1].day, last=len(after.days)), after.days[-1])
    if shared := {*before.dates} & {*after.dates}:
        raise UsageError(f"Both ranges hold {describe(shared)}. Choose the later one by --start and --end, or --last.")
    return before, after


def half_length(days: int) -> int:
    """In whole weeks, where there are any, so that weekdays cannot pass for a change."""
    return days // 14 * 7 or days // 2


def _long_enough(days: Selection) -> Selection:
    if len(days.days) < LEAST_DAYS:
        problem = f"The range {days.span} is too short: noise between days can be told only from {LEAST_DAYS} days on."
        raise NoResult(" ".join([*days.notes, problem]))
    return days.with_matches()


def comparison_of(
    matches: Matches,
    before: Selection,
    after: Selection,
    dimensions: Sequence[str] = (),
    releases: Sequence[Release] | None = None,
) -> Comparison:
    """Pure. `matches` are those of the two ranges, and no others. Without `releases`, no own change is worked out."""
    first, last = min(before.first, after.first), max(before.last, after.last)
    inside = [each for each in releases or () if first < each.day <= last]
    is_later, weight, covered = matches.on(after.dates), matches.weight, matches.series
    # Steps and splits judge noise by numbers of matches, so values are scaled to as many as they are worth.
    weight = weight * weight.sum() / (weight @ weight or 1)
    ordinals = sorted(day.toordinal() for day in (*before.dates, *after.dates))
    place, any_and_all = np.searchsorted(ordinals, matches.day), np.array([covered[0], np.ones(len(matches), bool)])
    daily = sums_by(place, len(ordinals), weight, np.vstack([covered, any_and_all[1]]))
    rows = counted_changes([ALL, *matches.covers], daily[:-1], daily[-1], before, after)
    for when, side in (("before", ~is_later), ("after", is_later)) if after.by_value else ():
        for row, own in zip(rows, covered & side, strict=True):
            row |= {f"covered_{when}": int(own.sum()), f"matches_{when}": int(side.sum())}
            row |= {f"covered_value_{when}": matches.value_of(own), f"value_{when}": matches.value_of(side)}
    if rows[0]["change"] is not None:
        # A match's credit is split among the providers that cover it, so their changes add up to the overall one.
        signed = weight / np.where(is_later, weight[is_later].sum(), -weight[~is_later].sum())
        credit = signed / np.maximum(matches.sharers, 1)
        for row, own, change in zip(rows, covered, matches.change(covered, is_later).rows("change"), strict=True):
            row |= change | {"verdict": verdict_of(row["before"], change).value}
            row["credit_change"] = change["change"] if row is rows[0] else float(credit[own].sum())
        owns = {} if releases is None else own_changes(matches, is_later, providers_of(inside))
        rows = [row | owns.get(row["provider"], {}) for row in rows]
    splits = []
    for name in dimensions:
        names, numbers = matches.segments[name]
        sums = sums_by(numbers + is_later * len(names), 2 * len(names), weight, any_and_all)
        splits.append(split_change(name, names, *sums.reshape(2, 2, -1)))
    rows.sort(key=lambda row: (row["provider"] != ALL, -abs(row["credit_change"] or 0)))
    return Comparison(before, after, rows, most_telling_first(splits), inside)


def counted_changes(
    providers: Sequence[str], covered: Floats, matches: Floats, before: Selection, after: Selection
) -> list[Row]:
    """Pure. All that needs no single matches, from the counts of each day of the two ranges in order."""
    dates, rows = sorted([*before.dates, *after.dates]), []
    is_later = np.array([after.first <= day <= after.last for day in dates])
    searched = np.flatnonzero((matches > 0) & (is_later | (before.first < after.first)))
    sides = np.column_stack([~is_later, is_later])
    sizes = (matches @ sides).tolist()
    for name, own, sums in zip(providers, covered, (covered @ sides).tolist(), strict=True):
        was, now = (part / whole if whole else None for part, whole in zip(sums, sizes, strict=True))
        step: tuple[date | None, float | None, float | None] = (None, None, None)
        if (found := find_step(own[searched], matches[searched])) and dates[searched[found[0] - 1]] >= after.first:
            step = dates[searched[found[0]]], *found[1:]
        rows.append(
            {"provider": name, "before": was, "after": now, "change": None if was is None or now is None else now - was}
            | {"ci_low": None, "ci_high": None, "verdict": Verdict.NOT_TESTED.value, "credit_change": None}
            | NO_OWN_CHANGE
            | {"covered_before": round(sums[0]), "matches_before": round(sizes[0])}
            | {"covered_after": round(sums[1]), "matches_after": round(sizes[1])}
            | dict(zip(("step_day", "step_before", "step_after"), step, strict=True))
        )
    return rows


def is_beyond_chance(row: Row, among: int, rate: float, prefix: str = "") -> bool:
    """Among many providers, one would often pass a 95% interval by chance, so they share a `rate` of errors."""
    change, low, high = (row[prefix + name] for name in ("change", "ci_low", "ci_high"))
    return low is not None and abs(change) > NormalDist().inv_cdf(1 - rate / 2 / among) / Z_95 * (high - low) / 2


def verdict_of(before: float, change: Row) -> Verdict:
    if sign := direction(change):
        return Verdict.ROSE if sign > 0 else Verdict.FELL
    is_narrow = change["ci_low"] is not None and max(-change["ci_low"], change["ci_high"]) <= _STEADY_WITHIN * before
    return Verdict.STEADY if is_narrow else Verdict.UNSURE
