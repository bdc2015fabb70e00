"""Decides what is to be announced, and words it. Pure."""

import re
from collections.abc import Collection, Sequence
from datetime import date
from typing import NamedTuple

from recall.alerts.incidents import ACCEPTED, DATA_TROUBLE, FAILURES, RESTATED, Incident, by_cause, is_resolved
from recall.analysis.releases import RELEASED
from recall.core.days import shift
from recall.core.wording import listed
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
    """Each cause is announced once when it opens, and once when it resolves. An old drop is not announced."""
    maturity = settings.maturity_days
    recent_after = shift(last_over, -settings.alerts.notify_within_days)

    def is_recent(incident: Incident) -> bool:
        if incident.series.kind in DATA_TROUBLE:
            return not incident.resolved_on and incident.opened_on <= last_over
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
        return f"{series.label} is {series.kind.removeprefix('data_')}"
    return f"the volume of {listed(stops)} fell" if (stops := _stops(cause))[1:] else f"{series.label} fell"


def _stops(cause: Sequence[Incident]) -> list[str]:
    return [each.series.label.removeprefix("the volume of ") for each in cause if each.is_stop]


def explanations(cause: Sequence[Incident]) -> list[str]:
    """The first, then stops, other falls in volume, and whole lookbacks before short ones, which have no breakdown."""

    def place(each: Incident) -> tuple[bool, ...]:
        return not each.is_stop, not each.is_provider_volume, each.series.lookback_days is not None

    ordered = [cause[0], *sorted(cause[1:], key=place)]
    in_full = max(_TOLD_IN_FULL, min(len(_stops(cause)) + 1, _NAMED))
    rest = listed(list(dict.fromkeys(each.series.label for each in ordered[in_full:])), _NAMED)
    # A release is named once.
    told = [each.explanation.partition(f" {RELEASED}") for each in ordered[:in_full]]
    lines = [own[0] if own[2] in (each[2] for each in told[:i]) else "".join(own) for i, own in enumerate(told)]
    return [*lines, *([f"It also concerns {rest}."] if rest else [])]


def _opened(cause: Sequence[Incident]) -> Notification:
    """What matters most comes first, since a channel may cut the rest."""
    root, stops = cause[0], _stops(cause)
    lines = [f"Incident {root.cause_id} ({root.series.kind}) opened, on the data of {root.opened_on}."]
    lines += [f"These have all but stopped: {', '.join(stops)}."] if stops[1:] else []
    body = "\n".join(map(one_line, [*lines, *explanations(cause)]))
    return Notification(root.cause_id, OPENED, one_line(_headline(cause)), body)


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
