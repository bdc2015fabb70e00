"""Chooses the published days that a question, the report or a backtest is about."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from recall.core.days import between, describe
from recall.core.errors import NoResult, UsageError
from recall.core.names import ALL, RETRIEVED
from recall.core.units import Kind
from recall.core.wording import counted
from recall.metrics import tables
from recall.planning.partitions import Evidence
from recall.settings import Settings
from recall.settings.fields import suggestion
from recall.sources.profile import Volume
from recall.warehouse.database import Warehouse
from recall.warehouse.ledger import why_unpublished
from recall.warehouse.tables import units

DEFAULT_DAYS = 28
OTHER_RULES = "another time zone, lookback, repeat_days, min_lead_seconds, population or use of aliases"


class Period(NamedTuple):
    """What was asked for. Without `start`, it is the `last` published days up to `end`."""

    start: date | None = None
    end: date | None = None
    last: int | None = None


class Question(NamedTuple):
    """Which matches an answer is about, and how it splits and counts them."""

    period: Period = Period()
    signal: str = ALL
    by: str | None = None
    per_request: bool = False
    by_value: bool = False

    @property
    def dimensions(self) -> list[str]:
        return [self.by] if self.by else []


_ALL_MATCHES = Question()


class PublishedDay(NamedTuple):
    day: date
    covered: int
    matches: int
    evidence: Evidence
    reason: str | None = None
    """Why its rows may differ from what its logs now give."""
    attributed: int = 0
    attributed_covered: int = 0
    """At most."""
    unserved: int = 0
    """The matches of users for whom nothing was retrieved."""
    volumes: Mapping[str, Volume] = {}
    """Of the retrieved log, by provider."""
    warnings: Sequence[tuple[str, str, str]] = ()
    """The table, name and observed value of each check that warned of it."""
    left_out: int = 0
    """The matches outside the population, whatever their signals."""
    forgotten: int = 0
    """The matches that have been erased since it was published."""

    @property
    def stored(self) -> int:
        return self.matches - self.forgotten


@dataclass(frozen=True)
class Selection:
    """There is at least one day."""

    signal: str
    days: Sequence[PublishedDay]
    earlier: Sequence[PublishedDay] = ()
    """The published days before those that were asked for."""
    notes: Sequence[str] = ()
    """Which days were left out, and why."""
    per_request: bool = False
    """Whether a question counts their opportunities, and not their matches."""
    by_value: bool = False
    carried: float = 0
    """By value, the share of the few largest matches, if they carry the result."""

    @cached_property
    def dates(self) -> list[date]:
        return [each.day for each in self.days]

    @property
    def first(self) -> date:
        return self.days[0].day

    @property
    def last(self) -> date:
        return self.days[-1].day

    @property
    def span(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}..{self.last}"

    @property
    def matches(self) -> int:
        return sum(each.matches for each in self.days)

    @cached_property
    def providers(self) -> list[str]:
        return sorted({name for each in self.days for name in each.evidence.providers})

    @property
    def lookback_days(self) -> int:
        """As they were published."""
        return len(self.days[-1].evidence.retrievals.digests) - 1

    @property
    def with_earlier(self) -> "Selection":
        return Selection(self.signal, [*self.earlier, *self.days])

    @property
    def recall(self) -> str:
        """What is measured, in words."""
        return "recall" + " for each request" * self.per_request + " by value" * self.by_value

    @property
    def whole(self) -> str:
        """What recall is a share of, in words."""
        return "the value" if self.by_value else f"the {self.unit[1]}"

    @property
    def with_values(self) -> list[PublishedDay]:
        return [each for each in self.days if each.evidence.values]

    @property
    def with_requests(self) -> list[PublishedDay]:
        """The days that have recall for each request, with the horizon of the last one."""
        horizon = self.days[-1].evidence.retrievals.horizon_minutes
        return [each for each in self.days if horizon and each.evidence.retrievals.horizon_minutes == horizon]

    @property
    def remarks(self) -> list[str]:
        """On the days and the matches that were left out."""
        left_out = counted(sum(each.left_out for each in self.days), "match", "matches")
        of_population = [f"The population leaves out {left_out} on {self.span}."]
        return [*self.notes, *(of_population if self.days[-1].evidence.population else ())]

    @property
    def unit(self) -> tuple[str, str]:
        """What is counted: one, and several."""
        return ("opportunity", "opportunities") if self.per_request else ("match", "matches")

    def latest(self, most_matches: int) -> list[date]:
        """The last days that have no more matches than this between them."""
        so_far = accumulate(each.matches for each in reversed(self.days))
        return [day for day, count in zip(self.dates[::-1], so_far, strict=True) if count <= most_matches][::-1]

    def counted(self, matches: int) -> str:
        return counted(matches, *self.unit) + ("" if self.signal == ALL else f" with {self.signal}")

    def within(self, period: Period) -> "Selection":
        start, end, last = period
        if start and last is not None:
            raise UsageError("Give either the first day or the number of last days, not both.")
        if last is not None and last < 1:
            raise UsageError("The number of last days must be at least 1.")
        if start and end and end < start:
            raise UsageError(f"The range ends on {end}, before it starts on {start}.")
        if not (inside := [each for each in self.days if (start or each.day) <= each.day <= (end or each.day)]):
            what = "day" if self.signal == ALL else f"day of the signal {self.signal}"
            raise NoResult(f"No {what} is published in {start or ''}..{end or ''}. Its days are {self.span}.")
        days = inside if start else inside[-(last or DEFAULT_DAYS) :]
        missing = {*between(start or days[0].day, end or days[-1].day)} - {each.day for each in days}
        why = "not published" if self.signal == ALL else f"the signal {self.signal} is not mature, or not published"
        notes = [f"Left out {describe(missing)}: {why}."] if missing else []
        notes += [f"It has only {counted(len(days), 'published day')}, not {last}."] if len(days) < (last or 0) else []
        return replace(self, days=days, earlier=[*self.earlier, *self.days[: self.days.index(days[0])]], notes=notes)

    def pooled(self, period: Period, model: PublishedDay | None = None) -> "Selection":
        """The days of a period that define a match and its cover as `model` does, which by default is their last."""
        own = self.within(period)
        own = own.only(lambda each: not self.by_value or bool(each.evidence.values), "published without values")
        like = model or own.days[-1]
        return own.only(
            lambda each: each.evidence.rules == like.evidence.rules,
            f"published with {OTHER_RULES} than {like.day}",
        )

    def with_rows(self, settings: Settings, found: Mapping[date, int]) -> "Selection":
        """The days for which `recall_dataset` was found to hold each match."""
        gone = past_retention(settings) or "recall_dataset lacks their matches"
        own = self.only(lambda each: bool(found.get(each.day) or not each.stored), gone)
        return own.only(
            lambda each: found.get(each.day, 0) == each.stored, "recall_dataset is out of step with their recall"
        ).noting_forgotten()

    def noting_forgotten(self) -> "Selection":
        """For an answer that is worked out from single matches."""
        erased = counted(count := sum(each.forgotten for each in self.days), "match", "matches")
        note = f"Left out {erased} of forgotten users on {self.span}, which the published totals still count."
        return replace(self, notes=[*self.notes, note]) if count else self

    def with_matches(self) -> "Selection":
        if not self.matches:
            raise NoResult(f"There are {self.counted(0)} on {self.span}.")
        return self

    def only(self, is_usable: Callable[[PublishedDay], bool], reason: str) -> "Selection":
        """`reason` says of the other days why they are left out."""
        kept = [each for each in self.days if is_usable(each)]
        left_out = describe({*self.dates} - {each.day for each in kept})
        if not kept:
            raise NoResult(f"There is no answer for {left_out}: {reason}.")
        return replace(self, days=kept, notes=[*self.notes, f"Left out {left_out}: {reason}."]) if left_out else self


def asked_days(settings: Settings, warehouse: Warehouse, question: Question) -> Selection:
    return published_days(settings, warehouse, question).pooled(question.period)


def published_days(settings: Settings, warehouse: Warehouse, question: Question = _ALL_MATCHES) -> Selection:
    """Whatever the question's period."""
    _, signal, by, per_request, by_value = question
    if by is not None and by not in settings.dimensions:
        raise UsageError(f"There is no dimension {by!r}. {suggestion(str(by), settings.dimensions)}")
    if signal not in (known := [ALL, *settings.signals]):
        raise UsageError(f"There is no signal {signal!r}. {suggestion(str(signal), known)}")
    if by_value and signal not in settings.valued_signals:
        log = "a relevant log" if signal == ALL else f"the log of the signal {signal}"
        others = f", or choose --signal {settings.valued_signals[0]}" if settings.valued_signals else ""
        raise UsageError(f"--weight value needs a value. Give {log} columns: {{value: ...}}{others}.")
    volumes, warnings = defaultdict[date, dict[str, Volume]](dict), defaultdict(list)
    logged = warehouse.select(tables.volumes.table, "day", "provider", *Volume._fields).filter_by(log=RETRIEVED)
    for day, provider, *counts in warehouse.connection.execute(logged):
        volumes[day][provider] = Volume(*counts)
    for day, table, name, observed in warehouse.rows("analysis/warnings"):
        warnings[day].append((table, name, observed))
    erased = warehouse.select(units, "day", "forgotten").filter_by(
        kind=Kind.BACKWARD.value, stage=RETRIEVED, signal=signal
    )
    forgotten = {day: count or 0 for day, count in warehouse.connection.execute(erased)}
    days = [
        PublishedDay(day, covered, matches, Evidence.from_json(sources, day, RETRIEVED, signal), *more)._replace(
            volumes=volumes[day], warnings=warnings[day], forgotten=forgotten[day]
        )
        for day, covered, matches, sources, *more in warehouse.rows("analysis/published_days", signal=signal)
    ]
    if not days:
        what = settings.name if signal == ALL else f"the signal {signal}"
        raise NoResult(f"No day of {what} is published yet. {why_unpublished(warehouse, signal)}")
    if any(each.evidence.population for each in days):
        inside = warehouse.connection.execute(warehouse.select(tables.population.table, "day", "left_out"))
        left_out = {row.day: row.left_out for row in inside}
        days = [each._replace(left_out=left_out.get(each.day, 0)) for each in days]
    return Selection(signal, days, per_request=per_request, by_value=by_value)


def past_retention(settings: Settings) -> str:
    """Empty where everything is kept."""
    kept = settings.dataset_retention_days
    return f"the rows of single matches have passed dataset_retention_days ({kept})" if kept else ""
