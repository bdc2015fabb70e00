"""The section about the data itself."""

from collections.abc import Iterable, Sequence

import pandas as pd

from recall.core.days import describe, shift
from recall.core.units import Kind, Unit
from recall.report.data import ReportData
from recall.report.diagnosis import Diagnosis
from recall.report.layout import Section, Table

_ROWS_SHOWN = 15


def health(diagnosis: Diagnosis) -> Section:
    data = diagnosis.data
    section = Section(
        "health", "Data health", "What is not in the charts yet, and what has changed since it was first published."
    )
    listed = [
        ("Held up", ["days", "rows", "state", "why"], _held(data), "Nothing is waiting, blocked, frozen or skipped."),
        ("Still maturing", ["signal", "days", "window"], _maturing(diagnosis), ""),
        (
            "Restated",
            ["day", "signal", "covered of matches", "cause", "when"],
            _restated(data),
            "Nothing has been restated.",
        ),
        ("Failed checks", ["days", "table", "check", "severity", "observed"], _failed(data), "No check has failed."),
    ]
    all_clear = []
    for title, columns, found, otherwise in listed:
        rows = list(found)
        if rows:
            more = f" (the latest {_ROWS_SHOWN} of {len(rows):,})" if len(rows) > _ROWS_SHOWN else ""
            section.tables.append(Table(title + more, columns, rows[:_ROWS_SHOWN]))
        else:
            all_clear.append(otherwise)
    section.notes += filter(None, [" ".join(all_clear).strip()])
    return section


def _held(data: ReportData) -> Iterable[Sequence[str]]:
    for (status, reason), rows in data.held.groupby(["status", "reason"], sort=False):
        units = [
            Unit(day.date(), Kind(kind), stage, signal) for day, kind, stage, signal, *_ in rows.itertuples(index=False)
        ]
        label, days = Unit.root_of(units)
        yield describe(days), label, str(status), str(reason)


def _maturing(diagnosis: Diagnosis) -> Iterable[Sequence[str]]:
    settings, published = diagnosis.data.settings, diagnosis.matches_by_day().index
    for name, signal in settings.signals.items():
        pending = [day.date() for day in published.difference(diagnosis.matches_by_day(name).index)]
        pending = [day for day in pending if shift(day, signal.maturity_days) > diagnosis.data.days.last]
        if pending:
            yield name, describe(pending), f"closes {signal.maturity_days} days after each"


def _restated(data: ReportData) -> Iterable[Sequence[str]]:
    for day, signal, old_covered, old_matches, covered, matches, cause, when in data.restatements.itertuples(
        index=False
    ):
        now = "removed" if pd.isna(matches) else f"{covered:,.0f} of {matches:,.0f}"
        yield (
            str(day.date()),
            signal,
            f"{old_covered:,} of {old_matches:,} → {now}",
            cause,
            f"{pd.to_datetime(when, utc=True):%Y-%m-%d %H:%M} UTC",
        )


def _failed(data: ReportData) -> Iterable[Sequence[str]]:
    for first, last, table, name, severity, observed, _ in data.failed_checks.itertuples(index=False):
        yield f"{first.date()}..{last.date()}" if first < last else str(last.date()), table, name, severity, observed
