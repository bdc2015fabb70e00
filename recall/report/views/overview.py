"""The chart of recall by day. The first screen above it is in `first_screen.py`."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from recall.alerts.incidents import DROPS, RESTATED
from recall.analysis.releases import label
from recall.core.days import between, runs, shift
from recall.core.names import ALL
from recall.core.units import State
from recall.core.wording import counted
from recall.report import health
from recall.report.diagnosis import Diagnosis
from recall.report.layout import BAD, GREY, INK, ORANGE, Daily, Section
from recall.report.series import day_number

_MOST_DAYS_AHEAD = 7
_RELEASE = f"{INK} release"


def recall(diagnosis: Diagnosis) -> Section:
    data = diagnosis.data
    # The days that are held up or maturing after the last published one are drawn too, so that the gap shows.
    ahead = [day for day in health.held_days(data) if day <= shift(data.days.last, _MOST_DAYS_AHEAD)]
    first, last = diagnosis.days.first, max([data.days.last, *ahead])
    spec = daily_spec(diagnosis, "backward", first, last)
    spec["spans"] += _incident_spans(diagnosis, first, last)
    section = Section(
        "Recall over time",
        "The share of a day's matches that a provider had retrieved beforehand, that day or in the "
        f"{counted(diagnosis.days.lookback_days, 'day')} before. The line (all) is any provider. "
        "A day with no matches is a gap.",
        charts=[Daily("Backward recall, with 95% intervals", spec, "A line needs matches, and this choice has none.")],
    )
    section.notes += diagnosis.undrawn
    if unset := [name for name in ("signals", "segments") if not getattr(data.settings, name)]:
        section.notes.append(f"To split recall further, set {' and '.join(unset)}.")
    return section


def daily_spec(diagnosis: Diagnosis, direction: str, first: date, last: date) -> dict[str, Any]:
    """Each day that has no rows, or only old ones, is shaded, with the reason."""
    data, signal = diagnosis.data, diagnosis.signal
    published = {day.date() for day in diagnosis.daily(direction=direction)["day"].unique()}
    gaps = {day: ("not published", GREY, "Not published.") for day in between(first, last) if day not in published}
    for state, days in health.unmatured(data, signal, gaps).items() if signal != ALL else ():
        gaps |= dict.fromkeys(days, (state, GREY, f"No rows of {signal}: {state}."))
    held = health.held_days(data, ALL, direction) | health.held_days(data, signal, direction)
    for day in (each for each in held if first <= each <= last):
        status, kept = held[day].status, " Its rows are as last published." if day in published else ""
        name = "out of date" if status == State.PUBLISHED else status
        gaps[day] = (name, GREY if status == State.SKIPPED else ORANGE, f"{held[day].reason}{kept}")
    spans = [
        _span(first, run[0], run[-1], *look)
        for look in dict.fromkeys(gaps.values())
        for run in runs(day for day, own in gaps.items() if own == look)
    ]
    releases = (each for each in data.settings.releases if first <= each.day <= last)
    spans += [_span(first, each.day, each.day, "release", _RELEASE, f"Release: {label(each)}.") for each in releases]
    return {"direction": direction, "first": day_number(data, first), "last": day_number(data, last), "spans": spans}


def _incident_spans(diagnosis: Diagnosis, first: date, last: date) -> Iterator[dict[str, Any]]:
    """Of drops. Late or blocked data shows as the days that it holds up."""
    for cause, _ in health.causes(diagnosis.data):
        since, until = max(cause.since, first), min(cause.resolved_on or last, last)
        if since <= until and cause.resolution != RESTATED and cause.series.kind in DROPS:
            yield _span(first, since, until, "incident", BAD, f"Incident {cause.cause_id}. {cause.explanation}")


def _span(origin: date, first: date, last: date, name: str, colour: str, text: str) -> dict[str, Any]:
    return {"first": (first - origin).days, "last": (last - origin).days, "name": name, "colour": colour, "text": text}
