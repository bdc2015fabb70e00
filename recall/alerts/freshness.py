"""Finds late and blocked data in the ledger. Pure."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

from recall.alerts.incidents import DATA_BLOCKED, DATA_LATE, Found, Incident, Series
from recall.core.days import between, describe, first_instant, runs, shift
from recall.core.names import ALL, RETRIEVED
from recall.core.units import Hold, Kind, State
from recall.core.wording import sentence
from recall.settings import Settings

NOT_RUN = Hold(State.WAITING, "No run has published it. Check that the daily run is scheduled.")


class Standing(NamedTuple):
    """A row of `sql/alerts/standing.sql`."""

    day: date
    kind: str
    stage: str
    signal: str
    status: str
    reason: str | None
    held_by: str | None
    held_on: date | None


def unattended_days(settings: Settings, ledger: Sequence[Standing], last: date, now: datetime) -> list[date]:
    """The late days after the last that any run has looked at. Earlier gaps are history that nobody has asked for."""
    seen = [unit.day for unit in ledger if (unit.kind, unit.stage, unit.signal) == (Kind.BACKWARD, RETRIEVED, ALL)]
    days = between(shift(max(seen), 1) if seen else settings.first_reported_day, last)
    return [day for day in days if _is_late(settings, day, now)]


def _is_late(settings: Settings, day: date, now: datetime) -> bool:
    return now >= first_instant(shift(day, 1), settings.zone) + timedelta(hours=settings.alerts.late_after_hours)


def find_late_or_blocked(settings: Settings, held: Sequence[Standing], now: datetime) -> list[Found]:
    """One for each log and run of days, so that an old gap cannot hide a new one."""
    backward = {unit.reason for unit in held if unit.kind == Kind.BACKWARD}
    groups: dict[Series, dict[date, Standing]] = defaultdict(dict)
    for unit in held:
        if unit.status not in (State.WAITING, State.BLOCKED) or (
            unit.kind != Kind.BACKWARD and unit.reason in backward
        ):
            continue
        if unit.status == State.BLOCKED or _is_late(settings, unit.held_on or unit.day, now):
            series = Series(DATA_BLOCKED if unit.status == State.BLOCKED else DATA_LATE, unit.held_by)
            groups[series].setdefault(unit.day, unit)
    found = []
    for series, units in groups.items():
        for days in runs(units):
            first = units[days[0]]
            opened_on = first.held_on or first.day
            state = "blocked" if series.kind == DATA_BLOCKED else "late"
            explanation = f"{sentence(series.label)} is {state}, which holds up {describe(days)}. {first.reason}"
            maturity = settings.maturity_days.get(first.signal, 0)
            found.append(Found(Incident(series, opened_on, opened_on, shift(days[-1], maturity), explanation)))
    return found
