"""Finds late and blocked data in the ledger. Pure."""

from collections import defaultdict
from datetime import date, datetime, timedelta

from recall.alerts.incidents import DATA_BLOCKED, DATA_LATE, Found, Incident, Series
from recall.core.days import between, describe, first_instant, runs, shift
from recall.core.units import Hold, Kind, Ledger, State, Unit
from recall.core.wording import sentence
from recall.settings import Settings

NOT_RUN = Hold(State.WAITING, "No run has published it. Check that the daily run is scheduled.")


def unattended_days(settings: Settings, ledger: Ledger, last: date, now: datetime) -> list[date]:
    """The late days after the last that any run has looked at. Earlier gaps are history that nobody has asked for."""
    seen = max((unit.day for unit in ledger if unit.is_base), default=shift(settings.first_reported_day, -1))
    return [day for day in between(shift(seen, 1), last) if _is_late(settings, day, now)]


def _is_late(settings: Settings, day: date, now: datetime) -> bool:
    return now >= first_instant(shift(day, 1), settings.zone) + timedelta(hours=settings.alerts.late_after_hours)


def find_late_or_blocked(settings: Settings, ledger: Ledger, now: datetime) -> list[Found]:
    """One for each log and run of days, so that an old gap cannot hide a new one."""
    backward = {entry.reason for unit, entry in ledger.items() if unit.kind == Kind.BACKWARD}
    groups: dict[Series, dict[date, Unit]] = defaultdict(dict)
    for unit, entry in ledger.items():
        is_late = entry.status == State.WAITING and _is_late(settings, entry.held_on or unit.day, now)
        if (is_late or entry.status == State.BLOCKED) and (unit.kind == Kind.BACKWARD or entry.reason not in backward):
            groups[Series(DATA_LATE if is_late else DATA_BLOCKED, entry.held_by)].setdefault(unit.day, unit)
    found = []
    for series, units in groups.items():
        for days in runs(units):
            first, state = ledger[units[days[0]]], "blocked" if series.kind == DATA_BLOCKED else "late"
            explanation = f"{sentence(series.label)} is {state}, which holds up {describe(days)}. {first.reason}"
            opened_on, maturity = first.held_on or days[0], settings.maturity_days.get(units[days[0]].signal, 0)
            found.append(Found(Incident(series, opened_on, opened_on, shift(days[-1], maturity), explanation)))
    return found
