"""A run that failed, or settings that broke. Each is an incident, announced once and resolved by the next success."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from pydantic import TypeAdapter

from recall.alerts import outbox, service
from recall.alerts.channels import open_channels
from recall.alerts.incidents import DATA_TROUBLE, RECOVERED, RUN_FAILED, SETTINGS_BROKEN, Incident, Series
from recall.alerts.notifications import FAILED, OPENED, Notification, one_line, resolution_of
from recall.alerts.store import read_incidents, write_incidents, writing_alerts
from recall.core.errors import RecallError, explained
from recall.settings import Settings
from recall.warehouse.database import Warehouse
from recall.workspace import open_workspace

__all__ = ["RUN_FAILED", "SETTINGS_BROKEN", "announce_failure", "resolve_failure"]

_UNRECORDED = TypeAdapter(tuple[Incident, Notification, str])
"""A failure that the warehouse could not take, and the ids of the channels that have heard of it."""


def announce_failure(settings: Settings, what: str, cause: str, kind: str = RUN_FAILED) -> None:
    """Nothing more is sent while the failure lasts. It is sent even if the warehouse is what failed."""
    now, channels = datetime.now(UTC), open_channels(settings)
    today, text = now.astimezone(settings.zone).date(), one_line(f"{what} failed. {cause}")
    incident = Incident(Series(kind), today, today, today, text)
    notification = Notification(None, OPENED, one_line(f"{what} failed"), text)
    if kind == RUN_FAILED:
        with suppress(RecallError):
            service.detect(settings, announce=True)
    try:
        with explained(), writing_alerts(settings) as warehouse, warehouse.connection.begin():
            _take_over_unrecorded(settings, warehouse, kind, now)
            _record(warehouse, incident, notification, now)
    except RecallError:
        _send_unrecorded(settings, incident, notification)
    else:
        service.notify(settings, channels)


def resolve_failure(settings: Settings, kind: str = RUN_FAILED) -> None:
    """The next `service.notify` sends the resolution."""
    now = datetime.now(UTC)
    with explained(), writing_alerts(settings) as warehouse, warehouse.connection.begin():
        _take_over_unrecorded(settings, warehouse, kind, now)
        stored = read_incidents(warehouse)
        for incident in (each for each in stored if each.series.kind == kind and not each.resolved_on):
            resolved = replace(incident, resolved_on=now.astimezone(settings.zone).date(), resolution=RECOVERED)
            write_incidents(warehouse, [resolved], stored)
            outbox.enqueue(warehouse, [resolution_of([resolved])], now)


def _record(
    warehouse: Warehouse, incident: Incident, notification: Notification, now: datetime, heard: str = ""
) -> None:
    stored, told = read_incidents(warehouse), outbox.already_told(warehouse)
    still_open = [each for each in stored if not each.resolved_on]
    if any(each.series == incident.series for each in still_open):
        return
    # A run that fails for the reason of an open incident belongs to that cause.
    for each in still_open:
        reason = each.explanation.partition(". ")[2]
        if each.series.kind in DATA_TROUBLE and reason and reason in incident.explanation and (each.id, OPENED) in told:
            if (each.cause_id, FAILED) not in told:
                outbox.enqueue(warehouse, [notification._replace(cause_id=each.cause_id, event=FAILED)], now)
            return
    number = max((each.id for each in stored), default=0) + 1
    write_incidents(warehouse, [replace(incident, id=number, cause_id=number)], stored)
    outbox.enqueue(warehouse, [notification._replace(cause_id=number)], now, heard)


def _send_unrecorded(settings: Settings, incident: Incident, notification: Notification) -> None:
    """The workspace remembers who has heard, if it can."""
    name, heard, failures = f"{incident.series.kind}.json", "", []
    with suppress(RecallError, OSError):
        if earlier := open_workspace(settings).read_state(name, _UNRECORDED):
            incident, notification, heard = earlier
    for channel in open_channels(settings):
        if incident.series.kind in channel.kinds and channel.id not in heard:
            if failure := channel.send(outbox.message_of(settings.name, notification, incident.key)):
                failures.append(failure)
            else:
                heard += f"{channel.id} "
    with suppress(RecallError, OSError):
        open_workspace(settings).write(name, _UNRECORDED.dump_json((incident, notification, heard)))
    if failures:
        raise RecallError(f"The message was not sent: {'; '.join(failures)}.")


def _take_over_unrecorded(settings: Settings, warehouse: Warehouse, kind: str, now: datetime) -> None:
    workspace = open_workspace(settings)
    if unrecorded := workspace.read_state(f"{kind}.json", _UNRECORDED):
        incident, notification, heard = unrecorded
        _record(warehouse, incident, notification, now, heard)
        workspace.remove([f"{kind}.json"])
