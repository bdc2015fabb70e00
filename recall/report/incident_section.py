"""The section about incidents, and their marks on the chart of recall."""

from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from recall.alerts.incidents import FAILURES, RESTATED, by_cause, is_resolved, most_important_first
from recall.report.data import ReportData
from recall.report.layout import Section, Table

if TYPE_CHECKING:
    from recall.report.diagnosis import Diagnosis

_SHOWN = 20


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


def causes(data: ReportData) -> list[Cause]:
    """The latest first."""
    maturity = data.settings.maturity_days
    found = []
    for cause_id, own in by_cause(data.incidents).items():
        root, told = (
            own[0],
            [
                each
                for i, each in enumerate(most_important_first(own))
                if i < 2 or each.is_stop or each.is_provider_volume
            ],
        )
        ended = max(each.resolved_on or date.min for each in own) if is_resolved(own, maturity) else None
        found.append(
            Cause(
                cause_id,
                root.series.kind,
                root.since,
                root.opened_on,
                ended,
                root.resolution or "",
                [each.explanation for each in told],
                len(own) - len(told),
            )
        )
    return sorted(found, key=lambda cause: cause.opened_on, reverse=True)


def incident_spans(data: ReportData) -> list[dict[str, str]]:
    first, last = data.days
    return [
        {
            "date": str(max(cause.since, first)),
            "until": str(min(cause.resolved_on or last, last)),
            "incident": cause.explanations[0],
        }
        for cause in causes(data)
        if cause.since <= last and cause.resolution != RESTATED and cause.kind not in FAILURES
    ]


def incidents(diagnosis: "Diagnosis") -> Section:
    section = Section(
        "incidents",
        "Incidents",
        "Drops, late or blocked data and failed runs, grouped by cause. They are shaded on the chart above.",
    )
    rows = [
        [
            f"{cause.id}: {cause.kind}",
            str(cause.opened_on),
            f"{cause.resolution} on {cause.resolved_on}" if cause.resolved_on else "open",
            " ".join(cause.explanations) + (f" It moved {cause.others} more series." if cause.others else ""),
        ]
        for cause in causes(diagnosis.data)
    ]
    if rows:
        title = f"The latest {_SHOWN} of {len(rows)}" if len(rows) > _SHOWN else ""
        section.tables.append(Table(title, ["incident", "opened", "state", "what happened"], rows[:_SHOWN]))
    else:
        section.notes.append("There were none on these days.")
    if not diagnosis.data.settings.alerts.notify:
        section.notes.append("To be told when one opens, set alerts.notify.")
    return section
