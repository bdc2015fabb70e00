"""The state of the data itself."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date

import pandas as pd

from recall.core.days import describe
from recall.core.wording import counted
from recall.report import health
from recall.report.data import WHOLE, ReportData
from recall.report.first_screen import status
from recall.report.layout import Line, Lines, Section, Table, colour_of

_ROWS_SHOWN = 20


def _listed(section: Section, title: str, columns: Sequence[str], found: Iterable[Sequence[str]], none: str) -> None:
    if rows := list(found):
        more = f": the latest {_ROWS_SHOWN} of {len(rows):,}" if len(rows) > _ROWS_SHOWN else ""
        section.tables.append(Table(title + more, columns, rows[:_ROWS_SHOWN]))
    elif none:
        section.notes.append(none)


def _span(data: ReportData) -> str:
    first = max(data.asked_first, data.settings.first_reported_day)
    return f"since {first}" if data.asked_last == date.max else f"{first}..{data.asked_last}"


def incidents(data: ReportData) -> Section:
    section = Section("Incidents", "Drops, late or blocked data and failed runs, grouped by cause.", _span(data))
    rows = (
        [
            f"{root.cause_id}: {root.series.kind}",
            str(root.opened_on),
            f"{root.resolution or 'resolved'} on {root.resolved_on}" if root.resolved_on else "open",
            " ".join(explanations),
        ]
        for root, explanations in health.causes(data)
    )
    columns = ["incident", "opened", "state", "what happened"]
    _listed(section, "Incidents by cause", columns, rows, "None was recorded on these days.")
    if not data.settings.alerts.notify:
        section.notes.append("To be told when one opens, set alerts.notify.")
    return section


def publication(data: ReportData) -> Section:
    state = status(data)
    section = Section(
        "Data health",
        "What is not in the charts yet, and what has changed since it was first published.",
        _span(data),
        [" ".join(state.troubles)] if state.troubles else [],
        notes=[state.published],
    )
    held = ([describe(days), rows, state, why] for rows, days, state, why in health.holds(data))
    _listed(section, "Held up", ["days", "rows", "state", "why"], held, "No day is held up or out of date.")
    _listed(section, "Signals that have not matured", ["signal", "days", "why"], _unmatured(data), "")
    columns = ["day", "signal", "covered of matches", "cause", "when"]
    _listed(section, "Restated", columns, _restated(data), "Nothing has been restated.")
    columns = ["days", "table", "check", "severity", "observed"]
    _listed(section, "Failed checks", columns, _failed(data), "No check has failed.")
    section.notes = [" ".join(section.notes)]
    return section


def _unmatured(data: ReportData) -> Iterator[Sequence[str]]:
    for name, signal in data.settings.signals.items():
        rows = data.daily.get(("backward", name, WHOLE))
        lacking = {*data.days.dates} - {*(() if rows is None else rows["day"].dt.date), *health.held_days(data, name)}
        for state, days in health.unmatured(data, name, lacking).items():
            why = "is open" if state == "still maturing" else f"runs past end, {data.settings.end}"
            yield name, describe(days), f"{state}: its window of {counted(signal.maturity_days, 'day')} {why}"


def _restated(data: ReportData) -> Iterator[Sequence[str]]:
    for day, signal, old_covered, old_matches, covered, matches, cause, when in data.restatements.to_numpy():
        now = "removed" if pd.isna(matches) else f"{covered:,.0f} of {matches:,.0f}"
        when = f"{pd.to_datetime(when, utc=True):%Y-%m-%d %H:%M} UTC"
        yield str(day.date()), signal, f"{old_covered:,} of {old_matches:,} → {now}", cause, when


def _failed(data: ReportData) -> Iterator[Sequence[str]]:
    for first, last, table, name, severity, observed, _ in data.failed_checks.itertuples(index=False):
        yield f"{first.date()}..{last.date()}" if first < last else str(last.date()), table, name, severity, observed


def delays(data: ReportData) -> Section:
    signals = data.settings.signals
    section = Section(
        "How soon signals arrive",
        "Each line reaches 100% at the end of its signal's window. If it is still climbing there, the window is short.",
        f"the matured days of {data.days.span}" if signals else "",
    )
    steps = range(max(data.settings.maturity_days.values()) + 1)
    lines = []
    for number, (name, signal) in enumerate(signals.items()):
        counts = data.delays[data.delays["signal"] == name].set_index("days_after")["signalled"]
        if total := int(counts.sum()):
            arrived = counts.reindex(steps, fill_value=0).cumsum()
            shares = [int(arrived[day]) / total if day <= signal.maturity_days else None for day in steps]
            lines.append(Line(name, colour_of(number), shares))
    if lines:
        section.charts.append(Lines("Signals that have arrived", "days after the match", list(map(str, steps)), lines))
    else:
        unset = "To follow delayed outcomes, set signals."
        section.notes.append("No match of a matured day has a signal yet." if signals else unset)
    return section
