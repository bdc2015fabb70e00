"""The state of the data, and its incidents. The first screen, the charts and the view of health share these. Pure."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date
from typing import NamedTuple

import pandas as pd

from recall.alerts.incidents import Incident, by_cause, is_resolved, most_important_first
from recall.core.days import between, shift
from recall.core.names import ALL, RETRIEVED
from recall.core.units import Kind, State, Unit
from recall.core.wording import counted, sentence
from recall.settings import Settings

_TOLD_IN_FULL = 2


class HeldRows(NamedTuple):
    """Rows that are held up for one reason. The rows that only wait for these are not listed."""

    rows: str
    days: list[date]
    status: str
    reason: str


class Unmatured(NamedTuple):
    signal: str
    days: list[date]
    will_mature: bool
    """It never will if its window runs past the settings' `end`."""


class Cause(NamedTuple):
    id: int
    kind: str
    since: date
    opened_on: date
    resolved_on: date | None
    resolution: str
    explanations: list[str]
    """Of the first incidents, and of every provider or log that stopped."""
    others: int


def holds_of(held: pd.DataFrame) -> list[HeldRows]:
    found = []
    for (status, reason), rows in held.groupby(["status", "reason"], sort=False):
        units = [
            Unit(day.date(), Kind(kind), stage, signal) for day, kind, stage, signal, *_ in rows.itertuples(index=False)
        ]
        found.append(HeldRows(*Unit.root_of(units), str(status), str(reason)))
    return found


def held_days(held: pd.DataFrame, signal: str = ALL, direction: str = "backward") -> dict[date, tuple[str, str]]:
    """The status and reason of each day whose recall at stage `retrieved` is held."""
    rows = held[(held["direction"] == direction) & (held["stage"] == RETRIEVED) & (held["signal"] == signal)]
    return {day.date(): (status, why) for day, status, why in rows[["day", "status", "reason"]].itertuples(index=False)}


def troubles(holds: Sequence[HeldRows]) -> list[str]:
    days: dict[tuple[str, str], set[date]] = {}
    for hold in holds:
        if hold.status != State.FROZEN:
            days.setdefault((hold.rows, hold.status), set()).update(hold.days)
    return [
        f"{sentence(rows if rows == 'recall' else f'recall ({rows})')} is {status} on {counted(len(own), 'day')}."
        for (rows, status), own in sorted(days.items(), key=lambda each: (each[0][0] != "recall", each[0]))
    ]


def unattended(last_published: date, due_through: date, held: Collection[date]) -> Iterator[str]:
    """One day is let pass, since today's run may still be to come."""
    days = [day for day in between(shift(last_published, 1), due_through) if day not in held]
    if len(days) > 1:
        yield f"{counted(len(days), 'later day')} are over, but no run has published them."


def unmatured(settings: Settings, signal: str, lacking: Collection[date], last_published: date) -> list[Unmatured]:
    """Of published days that have no rows of a signal, those whose window has not closed."""
    closes = {day: shift(day, settings.maturity_days[signal]) for day in sorted(lacking)}
    end = settings.end or date.max
    found = (
        Unmatured(signal, [day for day, close in closes.items() if last_published < close <= end], will_mature=True),
        Unmatured(signal, [day for day, close in closes.items() if close > end], will_mature=False),
    )
    return [each for each in found if each.days]


def causes_of(settings: Settings, incidents: Sequence[Incident]) -> list[Cause]:
    """The latest first."""
    found = []
    for cause_id, own in by_cause(incidents).items():
        told = [
            each.explanation
            for place, each in enumerate(most_important_first(own))
            if place < _TOLD_IN_FULL or each.is_stop or each.is_provider_volume
        ]
        root, is_over = own[0], is_resolved(own, settings.maturity_days)
        ended = max(each.resolved_on or date.min for each in own) if is_over else None
        how, others = root.resolution or "resolved", len(own) - len(told)
        found.append(Cause(cause_id, root.series.kind, root.since, root.opened_on, ended, how, told, others))
    return sorted(found, key=lambda cause: cause.opened_on, reverse=True)
