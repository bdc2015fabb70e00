"""Did recall change between two ranges, and why?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cached_property

import numpy as np

from recall.analysis import charts
from recall.analysis.answer import Answer, Row, Table
from recall.analysis.coverage import Coverage, read_coverage
from recall.analysis.intervals import Estimate, TwoRanges
from recall.analysis.matches import Flags, check_dimension
from recall.analysis.periods import Period, PublishedDay, Selection, published_days, select_days, under_one_rule
from recall.analysis.spelling import listed, points_interval
from recall.analysis.steps import find_step
from recall.analysis.supply import (
    MEASURES,
    Shift,
    Supply,
    amount,
    daily_shift,
    read_volumes,
    spell_supply,
    supply_changes,
)
from recall.core.days import describe
from recall.core.errors import NoResult, UsageError
from recall.core.mix import Split, split_change
from recall.core.names import ALL
from recall.core.statistics import Floats
from recall.core.wording import counted, percent, points
from recall.settings import Settings
from recall.warehouse.database import reading

LEAST_DAYS = 2
_STEADY_WITHIN = 0.05
"""Of the earlier recall."""
_NAMED_PART = 0.2
"""Of the change, from which a provider or a segment is named."""
_LEAST_OFFSET = 0.0005
"""Less would be lost in rounding to a tenth of a point."""


class Verdict(StrEnum):
    ROSE = "rose"
    FELL = "fell"
    STEADY = "steady"
    UNSURE = "too noisy to be sure"


def verdict_of(before: float | None, change: Estimate) -> Verdict:
    if change.sign:
        return Verdict.ROSE if change.sign > 0 else Verdict.FELL
    if before and change.low is not None and change.high is not None:
        return Verdict.STEADY if max(-change.low, change.high) <= _STEADY_WITHIN * before else Verdict.UNSURE
    return Verdict.UNSURE


def compare(
    settings: Settings,
    period: Period,
    signal: str = ALL,
    by: str | None = None,
    against: tuple[date, date] | None = None,
) -> Answer:
    check_dimension(settings, by)
    with reading(settings) as warehouse:
        ranges = choose_ranges(published_days(settings, warehouse, signal), period, signal, against)
        # Origin is an outcome: where recall falls, fewer matches are recommended, and that is no cause.
        dimensions = [by] if by else [name for name in settings.segments if name != "origin"]
        coverage, (before, after) = read_coverage(settings, warehouse, ranges, dimensions)
        volumes = read_volumes(warehouse, [*before.dates, *after.dates])
    for each in (before, after):
        _check_length(each)
    return Comparison(coverage, before, after, supply_changes(volumes, before.dates, after.dates)).answer(by)


def choose_ranges(
    published: Sequence[PublishedDay], period: Period, signal: str, against: tuple[date, date] | None = None
) -> tuple[Selection, Selection]:
    """The earlier range is `against`, or else as many published days as the other has, just before it."""
    after = select_days(published, period, signal)
    _check_length(after)
    earlier = [each for each in published if each.day < after.dates[0]]
    if against:
        before = select_days(published, Period(*against), signal)
    elif len(earlier) >= LEAST_DAYS:
        before = select_days(earlier, Period(last=len(after.days)), signal)
    else:
        half = (len(earlier) + len(after.days)) // 2
        advice = f" Try --last {half - half % 7 or half}." if half >= LEAST_DAYS else ""
        raise NoResult(
            f"The history is too short: {after.span} has {counted(len(earlier), 'published day')} before it, and a "
            f"comparison needs at least {LEAST_DAYS} days on each side.{advice}"
        )
    if shared := {*before.dates} & {*after.dates}:
        raise UsageError(
            f"Both ranges hold {describe(shared)}. Choose the later one with --start and --end, or --last."
        )
    return under_one_rule(before, after.days[-1]), after


def _check_length(selection: Selection) -> None:
    if len(selection.days) < LEAST_DAYS:
        problem = (
            f"The range {selection.span} is too short: noise between days can be told only from {LEAST_DAYS} days on."
        )
        raise NoResult(" ".join([*selection.notes, problem]))
    if not any(each.matches for each in selection.days):
        raise NoResult(f"There are {selection.counted(0)} on {selection.span}.")


@dataclass(frozen=True)
class Comparison:
    """Pure. `coverage` holds the matches of the two ranges, and no others."""

    coverage: Coverage
    before: Selection
    after: Selection
    supply: Supply

    @cached_property
    def _is_after(self) -> Flags:
        return self.coverage.matches.on(self.after.dates)

    @cached_property
    def rows(self) -> list[Row]:
        """`(all)`, and then the providers, by how much of the change is theirs."""
        return _rows(self.coverage, self._is_after)

    @cached_property
    def splits(self) -> dict[str, Split]:
        """By dimension. The first explains most: by its mix, plus its one segment whose rate moved most unusually."""
        covered, splits = self.coverage.series[ALL], {}
        for name, (names, numbers) in self.coverage.matches.segments.items():
            sums = [
                np.bincount(numbers[side & chosen], minlength=len(names)).astype(float)
                for side in (~self._is_after, self._is_after)
                for chosen in (covered, np.True_)
            ]
            if split := split_change(*sums):
                splits[name] = split
        return dict(sorted(splits.items(), key=lambda each: -abs(each[1].mix) - np.abs(_excess(each[1])).max()))

    @property
    def headline(self) -> str:
        row, change = self.rows[0], _change(self.rows[0])
        before, after = (
            f"{percent(row['before'])} on {self.before.span}",
            f"{percent(row['after'])} on {self.after.span}",
        )
        size = f"{points(change.value)} points"
        size += "" if change.low is None else f" (95% interval {points_interval(change)})"
        doubt = ", but that is too noisy to be sure of a change" if row["verdict"] == Verdict.UNSURE else ""
        if self.before.dates[0] > self.after.dates[0]:
            return f"Recall was {after}, against {before}, which is later{doubt}: {size}."
        verb = {Verdict.UNSURE: "went", Verdict.STEADY: "held steady,"}.get(row["verdict"], row["verdict"])
        if step := self._step():
            verb = "went" if row["verdict"] == Verdict.STEADY else verb
        return f"Recall {verb} from {before} to {after}{doubt}: {size}.{step}"

    def _step(self) -> str:
        """A step inside the later range shows only in part in its mean, and widens the interval."""
        days = [each for each in (*self.before.days, *self.after.days) if each.matches]
        step = find_step(*(np.array([getattr(each, name) for each in days], float) for name in ("covered", "matches")))
        if not step or days[step.place - 1].day < self.after.dates[0]:
            return ""
        return (
            f" Within the later range it {'fell' if step.after < step.before else 'rose'} beyond chance: to "
            f"{percent(step.after)} since {days[step.place].day}, from {percent(step.before)} on the days before."
        )

    def causes(self, *, is_brief: bool = False) -> list[str]:
        """Only a change that is beyond noise is explained. Where it is mostly mix, no provider is to blame.

        A brief answer tells of the mix only if that, or one segment, is a good part of the change.
        """
        if not _change(self.rows[0]).sign:
            return []
        return [*self._on_credit(), *self._on_mix(is_brief)]

    @property
    def is_mostly_mix(self) -> bool:
        return any(
            split.mix * self.rows[0]["change"] > split.rate * self.rows[0]["change"]
            for split in [*self.splits.values()][:1]
        )

    def volume_notes(self) -> Iterator[str]:
        matches = daily_shift(*([each.matches for each in own.days] for own in (self.before, self.after)))
        if matches.has_moved:
            yield f"Matches a day went from {amount(matches.before)} to {amount(matches.after)}."
        named = [row["provider"] for row in self._main_providers()]
        for provider in (name for name in self.coverage.providers if name not in named):
            if moved := self._moved(provider):
                yield f"As for {provider}, {listed(moved)}."

    def answer(self, by: str | None = None) -> Answer:
        rows = self._segment_rows(by) if by else [row | self._explanation(row["provider"]) for row in self.rows]
        title = f"{self.after.span} against {self.before.span}; changes are in points"
        tables = [Table(title, [_shown(row) for row in self.rows])]
        tables += [Table(f"By {by}", [_shown(row) for row in rows])] if by else []
        parts = [
            {"dimension": name, "mix": points(each.mix), "rate": points(each.rate)}
            for name, each in self.splits.items()
        ]
        tables.append(Table("The change, split into the segments' mix and their own rates", parts))
        chance = ["Each row is judged by itself, so up to one in twenty rises or falls by chance."] if by else []
        drawn = [row for row in rows if not by or row["provider"] == ALL]
        if by and by not in self.splits:
            chance.append(f"Too few matches are of segments that both ranges have to split the change by {by}.")
        ends = {"before_start": self.before.dates[0], "before_end": self.before.dates[-1]}
        ends |= {"after_start": self.after.dates[0], "after_end": self.after.dates[-1]}
        return Answer(
            [row | ends for row in rows],
            " ".join([self.headline, *self.causes()]),
            [*self.before.notes, *self.after.notes, *self.volume_notes(), *chance],
            tables,
            charts.intervals(
                [(row["segment" if by else "provider"], *_change(row)) for row in drawn], "change in recall"
            ),
        )

    def _segment_rows(self, dimension: str) -> list[Row]:
        return [
            {"dimension": dimension, "segment": name} | row | self._split(row["provider"])
            for name, own in self.coverage.matches.groups(dimension).items()
            for row in _rows(self.coverage.take(own), self._is_after[own])
        ]

    def _split(self, provider: str) -> Row:
        """Of the overall change, so only the rows of `(all)` have it."""
        name, split = next(iter(self.splits.items()), (None, None)) if provider == ALL else (None, None)
        return {"mix_dimension": name, "mix": split and split.mix, "rate": split and split.rate}

    def _explanation(self, provider: str) -> Row:
        row = self._split(provider)
        for measure in MEASURES:
            shift = self.supply.get(provider, {}).get(measure, Shift(None, None, None, False))
            row |= {f"{measure}_before": shift.before, f"{measure}_after": shift.after}
        return row

    def _moved(self, provider: str) -> list[str]:
        return spell_supply(self.supply[provider], self.before.span, self.after.span) if provider in self.supply else []

    def _main_providers(self) -> list[Row]:
        """Those whose own recall moved the same way beyond noise, and whose credit is a good part of the change."""
        overall = _change(self.rows[0])
        return [
            row
            for row in self.rows[1:]
            if overall.sign
            and not self.is_mostly_mix
            and _change(row).sign == overall.sign
            and row["credit_change"] / overall.value >= _NAMED_PART
        ]

    def _on_credit(self) -> Iterator[str]:
        main, change = self._main_providers(), self.rows[0]["change"]
        for row in main:
            why = f": {listed(moved)}" if (moved := self._moved(row["provider"])) else ""
            yield f"The credit of {row['provider']} accounts for {points(row['credit_change'])} points{why}."
        rest = change - sum(row["credit_change"] for row in main)
        if rest * change < 0 and abs(rest) >= _LEAST_OFFSET:
            yield f"The other providers' credit moved by {points(rest)} points."

    def _on_mix(self, is_brief: bool) -> Iterator[str]:
        for name, split in [*self.splits.items()][:1]:
            parts = f"{points(split.mix)} points are a change of mix and {points(split.rate)} a change of rate"
            names, numbers = self.coverage.matches.segments[name]
            if self.is_mostly_mix:
                was = np.bincount(numbers[~self._is_after], minlength=len(names)) / (~self._is_after).sum()
                most = int(np.argmax(split.weights - was))
                parts += (
                    f": {names[most]} grew from {percent(was[most])} to {percent(split.weights[most])} of the matches"
                )
            elif (excess := _excess(split) / (split.mix + split.rate)).max() >= _NAMED_PART:
                most = int(np.argmax(excess))
                share = percent(split.weights[most])
                parts += f", with {points(split.rates[most])} in {names[most]} ({share} of the matches)"
            elif is_brief and abs(split.mix) < _NAMED_PART * abs(split.mix + split.rate):
                return
            yield f"By {name}, {parts}."


def _excess(split: Split) -> Floats:
    """Each segment's part of the change of rate, beyond what its size would give it."""
    return split.rates - split.weights * split.rate


def _rows(coverage: Coverage, is_after: Flags) -> list[Row]:
    ranges, sides = TwoRanges(coverage.matches, is_after), (~is_after, is_after)
    sizes, credit = [int(side.sum()) for side in sides], 1 / np.maximum(coverage.covers.sum(axis=0), 1)
    rows = []
    for provider, covered in coverage.series.items():
        change, counts = ranges.change(covered), [int((covered & side).sum()) for side in sides]
        before, after = (count / size if size else None for count, size in zip(counts, sizes, strict=True))
        credit_change = change.value
        if provider != ALL and all(sizes):
            earlier, later = (float((credit * covered)[side].mean()) for side in sides)
            credit_change = later - earlier
        rows.append(
            {"provider": provider, "before": before, "after": after}
            | dict(zip(("change", "ci_low", "ci_high"), change, strict=True))
            | {"verdict": verdict_of(before, change).value, "credit_change": credit_change}
            | {
                "covered_before": counts[0],
                "matches_before": sizes[0],
                "covered_after": counts[1],
                "matches_after": sizes[1],
            }
        )
    return sorted(rows, key=lambda row: (row["provider"] != ALL, -abs(row["credit_change"] or 0)))


def _change(row: Row) -> Estimate:
    return Estimate(row["change"], row["ci_low"], row["ci_high"])


def _shown(row: Row) -> Row:
    return {name: row[name] for name in ("segment", "provider") if name in row} | {
        "before": percent(row["before"]),
        "after": percent(row["after"]),
        "change": points(row["change"]),
        "95% interval": points_interval(_change(row)),
        "credit": points(row["credit_change"]),
        "verdict": "no matches to compare" if row["change"] is None else row["verdict"],
    }
