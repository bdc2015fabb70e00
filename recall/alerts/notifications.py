"""Decides what is to be announced, and words it. Pure."""

import re
from collections.abc import Collection, Sequence
from datetime import date
from typing import NamedTuple

from recall.alerts.incidents import (
    ACCEPTED,
    DATA_BLOCKED,
    DATA_TROUBLE,
    FAILURES,
    RESTATED,
    Incident,
    by_cause,
    is_resolved,
    most_important_first,
)
from recall.core.days import shift
from recall.settings import Settings

OPENED, RESOLVED, FAILED, DIGEST = "opened", "resolved", "failed", "digest"
_TOLD_IN_FULL, _NAMED = 3, 6
_INERT = str.maketrans("<>@&*`~[]|\\", "\u2039\u203a\uff20\uff06\u2217'\u223c()\u00a6\u2216")


class Notification(NamedTuple):
    cause_id: int | None
    event: str
    headline: str
    body: str


def find_notifications(
    settings: Settings, incidents: Sequence[Incident], told: Collection[tuple[int | None, str]], last_over: date
) -> list[Notification]:
    """Each cause is announced once when it opens, if that is recent, and then once when it resolves."""
    maturity = settings.maturity_days
    recent_after = shift(last_over, -settings.alerts.notify_within_days)

    def is_recent(incident: Incident) -> bool:
        if incident.series.kind in DATA_TROUBLE:
            return not incident.resolved_on and incident.seen_through > recent_after and incident.opened_on <= last_over
        due_after = shift(incident.opened_on, maturity.get(incident.series.signal, 0))
        return incident.resolution not in (RESTATED, ACCEPTED) and recent_after < due_after <= last_over

    notifications = []
    for cause_id, cause in by_cause(incidents).items():
        resolved, announced = is_resolved(cause, maturity), (cause_id, OPENED) in told
        if not announced and (is_recent(cause[0]) or (not resolved and any(map(is_recent, cause)))):
            notifications.append(_opened(cause))
            announced = True
        if announced and resolved and (cause_id, RESOLVED) not in told:
            notifications.append(resolution_of(cause))
    return notifications


def _headline(cause: Sequence[Incident]) -> str:
    series = cause[0].series
    if series.kind in FAILURES:
        return f"{series.label} failed"
    if series.kind in DATA_TROUBLE:
        return f"{series.label} is {'blocked' if series.kind == DATA_BLOCKED else 'late'}"
    stops = [each.series.label.removeprefix("the volume of ") for each in cause if each.is_stop]
    return (
        f"the volume of {' and '.join([', '.join(stops[:-1]), stops[-1]])} fell"
        if stops[1:]
        else f"{series.label} fell"
    )


def _opened(cause: Sequence[Incident]) -> Notification:
    """What matters most comes first, since a channel may cut the rest."""
    root, ordered = cause[0], most_important_first(cause)
    stops = [each.series.label.removeprefix("the volume of ") for each in ordered if each.is_stop]
    in_full = max(_TOLD_IN_FULL, min(len(stops) + 1, _NAMED))
    lines = [f"Incident {root.cause_id} ({root.series.kind}) opened, on the data of {root.opened_on}."]
    lines += [f"These have all but stopped: {', '.join(stops)}."] if stops[1:] else []
    lines += [incident.explanation for incident in ordered[:in_full]]
    if rest := [incident.series.label for incident in ordered[in_full:]]:
        more = f", and {len(rest) - _NAMED} more" if len(rest) > _NAMED else ""
        lines.append(f"It also moved {'; '.join(rest[:_NAMED])}{more}.")
    return Notification(root.cause_id, OPENED, one_line(_headline(cause)), "\n".join(map(one_line, lines)))


def resolution_of(cause: Sequence[Incident]) -> Notification:
    root = cause[0]
    last = max((incident for incident in cause if incident.resolved_on), key=lambda incident: str(incident.resolved_on))
    how = {RESTATED: "Restated data no longer shows the drop.", ACCEPTED: "The new level was accepted as normal."}
    normal = f"It was back to normal on {last.resolved_on}."
    normal = "It no longer holds anything up." if root.series.kind in DATA_TROUBLE else normal
    body = f"Incident {root.cause_id} is resolved: {_headline(cause)} on {root.opened_on}. "
    body += how.get(str(last.resolution), normal)
    return Notification(root.cause_id, RESOLVED, one_line(f"resolved: {_headline(cause)}"), one_line(body))


def one_line(text: str) -> str:
    return re.sub(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+", " ", text)[:1500]


def inert(text: str) -> str:
    """Look-alikes replace whatever a chat or mail client would take for markup, a link or a mention."""
    text = re.sub(r"(?<![^\W_])_|_(?![^\W_])", "\u02cd", text.translate(_INERT))
    return re.sub(r"(?i)(?<=\bwww)\.", "\u2024", text.replace("://", "\u2236//"))
