"""The state of the data, and its incidents. The first screen, the charts and the view of health share these. Pure."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from datetime import date

from recall.alerts.incidents import Incident, by_cause, is_resolved
from recall.alerts.notifications import explanations
from recall.core.days import between, shift
from recall.core.names import ALL
from recall.core.units import Entry, Kind, State, Unit
from recall.core.wording import counted, sentence
from recall.planning.scope import Scope
from recall.report.data import ReportData


def holds(data: ReportData) -> list[tuple[str, list[date], str, str]]:
    """For each status and reason, the rows and days that it holds up, without the rows that only wait for those."""
    units = defaultdict(list)
    for unit, entry in data.held.items():
        units[entry.status, str(entry.reason)].append(unit)
    return [(*Unit.root_of(own), *why) for why, own in units.items()]


def held_days(data: ReportData, signal: str = ALL, direction: str = "backward") -> dict[date, Entry]:
    """Those whose recall at stage `retrieved` is held."""
    return {unit.day: own for unit, own in data.held.items() if unit == Unit(unit.day, Kind(direction), signal=signal)}


def troubles(data: ReportData) -> list[str]:
    days = defaultdict[tuple[str, str], set[date]](set)
    for rows, own, status, _ in holds(data):
        days[rows, "out of date" if status == State.PUBLISHED else status].update(own)
    said = [
        f"{sentence(rows if rows == 'recall' else f'recall ({rows})')} is {status} on {counted(len(own), 'day')}."
        for (rows, status), own in sorted(days.items(), key=lambda each: (each[0][0] != "recall", each[0]))
    ]
    due_through = min(Scope().days(data.settings, data.made_at)[1], data.asked_last)
    # One day is let pass, since today's run may still be to come.
    if (unattended := len({*between(shift(data.last_published, 1), due_through)} - {*held_days(data)})) > 1:
        said.append(f"{counted(unattended, 'later day')} are over, but no run has published them.")
    return said


def unmatured(data: ReportData, signal: str, lacking: Collection[date]) -> dict[str, list[date]]:
    """Of days that have no rows of a signal, those whose window has not closed, by whether it ever will."""
    found, end = defaultdict(list), data.settings.end or date.max
    for day in sorted(lacking):
        if (closes := shift(day, data.settings.maturity_days[signal])) > min(data.last_published, end):
            found["will never mature" if closes > end else "still maturing"].append(day)
    return found


def causes(data: ReportData) -> list[tuple[Incident, list[str]]]:
    """The latest first: each cause's first incident, which ends when the cause does, and what its message says."""
    found = []
    for own in by_cause(data.incidents).values():
        is_over = is_resolved(own, data.settings.maturity_days)
        ended = max(each.resolved_on or date.min for each in own) if is_over else None
        found.append((replace(own[0], resolved_on=ended), explanations(own)))
    return sorted(found, key=lambda cause: cause[0].opened_on, reverse=True)
