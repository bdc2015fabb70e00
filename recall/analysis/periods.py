"""The published days that a question is about."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from recall.core.days import between, describe
from recall.core.errors import NoResult, UsageError
from recall.core.names import ALL, RETRIEVED
from recall.core.wording import counted
from recall.planning.partitions import Evidence
from recall.settings import Settings
from recall.warehouse.database import Warehouse
from recall.warehouse.ledger import read_published
from recall.warehouse.ranges import check_signal

DEFAULT_DAYS = 28


class Period(NamedTuple):
    """What was asked for. Without `start`, it is the `last` published days up to `end`."""

    start: date | None = None
    end: date | None = None
    last: int | None = None


class PublishedDay(NamedTuple):
    day: date
    covered: int
    matches: int
    evidence: Evidence


@dataclass(frozen=True)
class Selection:
    """Days whose matches can be pooled. There is at least one."""

    signal: str
    days: Sequence[PublishedDay]
    notes: Sequence[str] = ()
    """Which days were left out, and why."""

    @property
    def dates(self) -> list[date]:
        return [each.day for each in self.days]

    @property
    def span(self) -> str:
        first, last = self.days[0].day, self.days[-1].day
        return str(first) if first == last else f"{first}..{last}"

    @property
    def providers(self) -> list[str]:
        return sorted({name for each in self.days for name in each.evidence.providers})

    @property
    def lookback_days(self) -> int:
        """As they were published."""
        return len(self.days[-1].evidence.retrievals.digests) - 1

    def counted(self, matches: int) -> str:
        return counted(matches, "match", "matches") + ("" if self.signal == ALL else f" with {self.signal}")

    def only(self, is_usable: Callable[[PublishedDay], bool], reason: str) -> "Selection":
        """`reason` says of the other days why they are left out."""
        kept = [each for each in self.days if is_usable(each)]
        left_out = describe({*self.dates} - {each.day for each in kept})
        if not kept:
            raise NoResult(f"There is no answer for {left_out}: {reason}.")
        return Selection(self.signal, kept, [*self.notes, f"Left out {left_out}: {reason}."]) if left_out else self


def published_days(settings: Settings, warehouse: Warehouse, signal: str) -> list[PublishedDay]:
    check_signal(settings, signal)
    days = [
        PublishedDay(day, covered, matches, Evidence.from_json(sources, day, RETRIEVED, signal))
        for day, covered, matches, sources in read_published(warehouse, signal)
    ]
    if not days:
        what = settings.name if signal == ALL else f"the signal {signal}"
        raise NoResult(f"No day of {what} is published yet. `recall status` says why.")
    return days


def select_days(published: Sequence[PublishedDay], period: Period, signal: str) -> Selection:
    start, end, last = period
    if start and last is not None:
        raise UsageError("Give either the first day or the number of last days, not both.")
    if last is not None and last < 1:
        raise UsageError("The number of last days must be at least 1.")
    if start and end and end < start:
        raise UsageError(f"The range ends on {end}, before it starts on {start}.")
    inside = [each for each in published if (start or each.day) <= each.day <= (end or each.day)]
    if not inside:
        what = "day" if signal == ALL else f"day of the signal {signal}"
        asked = f"{start or ''}..{end or ''}"
        raise NoResult(f"No {what} is published in {asked}. They run from {published[0].day} to {published[-1].day}.")
    days = inside if start else inside[-(last or DEFAULT_DAYS) :]
    missing = {*between(start or days[0].day, end or days[-1].day)} - {each.day for each in days}
    notes = [f"Left out {describe(missing)}: not published."] if missing else []
    notes += [f"It has only {counted(len(days), 'published day')}, not {last}."] if last and len(days) < last else []
    return under_one_rule(Selection(signal, days, notes), days[-1])


def under_one_rule(selection: Selection, model: PublishedDay) -> Selection:
    return selection.only(
        lambda each: each.evidence.rules == model.evidence.rules,
        f"published with another time zone, lookback, repeat_days or min_lead_seconds than {model.day}",
    )


def past_retention(settings: Settings) -> str:
    return f"the rows of single matches have passed dataset_retention_days ({settings.dataset_retention_days})"
