"""A run that failed, or settings that broke. Each is an incident, announced once and resolved by the next success."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime

from pydantic import TypeAdapter

from recall.alerts import outbox, service
from recall.alerts.channels import Channel, check_channels, open_channels
from recall.alerts.incidents import (
    ALERTS_FAILED,
    CHANNEL_BROKEN,
    RECOVERED,
    RUN_FAILED,
    SETTINGS_BROKEN,
    Incident,
    Series,
    by_cause,
)
from recall.alerts.notifications import FAILED, OPENED, Notification, one_line, resolution_of
from recall.alerts.store import read_incidents, write_incidents, writing_alerts
from recall.core.errors import RecallError, UsageError, explained
from recall.settings import Settings
from recall.warehouse.database import Warehouse
from recall.workspace import open_workspace

__all__ = ["ALERTS_FAILED", "RUN_FAILED", "SETTINGS_BROKEN", "announce_failure", "resolve_failure", "watching_channels"]

_NOTE = TypeAdapter(tuple[Incident, Notification, str])
"""An open failure and the ids of the channels that have heard of it, kept for when the warehouse is down."""


def announce_failure(settings: Settings, what: str, cause: str, kind: str = RUN_FAILED) -> None:
    """Nothing more is sent while the failure lasts. It is sent even if the warehouse is what failed."""
    if kind == ALERTS_FAILED and _read_note(settings, RUN_FAILED):
        return  # The likely cause is the same, and whoever is on call has heard of it.
    now, channels = datetime.now(UTC), open_channels(settings)
    today, text = now.astimezone(settings.zone).date(), one_line(f"{what} failed. {cause}")
    incident = Incident(Series(kind), today, today, today, text)
    notification = Notification(None, OPENED, one_line(f"{what} failed"), text)
    if kind == RUN_FAILED:
        with suppress(RecallError):
            service.detect(settings, announce=True)
    try:
        with explained(), writing_alerts(settings) as warehouse, warehouse.connection.begin():
            _record_noted(settings, warehouse, kind, now)
            is_own_cause = _record(warehouse, incident, notification, now)
    except RecallError:
        _send_unrecorded(settings, channels, incident, notification)
    else:
        service.notify(settings, channels)
        if is_own_cause:
            _note(settings, incident, notification, "".join(f"{each.id} " for each in channels if kind in each.kinds))


def resolve_failure(settings: Settings, *kinds: str) -> None:
    """The next `service.notify` sends the resolutions."""
    now = datetime.now(UTC)
    with explained(), writing_alerts(settings) as warehouse, warehouse.connection.begin():
        for kind in kinds:
            _resolve(settings, warehouse, kind, now)


@contextmanager
def watching_channels(settings: Settings) -> Iterator[None]:
    """Around sending. A URL that Apprise does not know is announced and raised after it, and so holds up nothing."""
    try:
        check_channels(settings)
    except UsageError as error:
        try:
            yield
        finally:
            announce_failure(settings, "Setting up a channel", str(error), CHANNEL_BROKEN)
        raise
    resolve_failure(settings, CHANNEL_BROKEN)
    yield


def _resolve(settings: Settings, warehouse: Warehouse, kind: str, now: datetime) -> None:
    _record_noted(settings, warehouse, kind, now)
    stored = read_incidents(warehouse)
    for incident in (each for each in stored if each.series.kind == kind and not each.resolved_on):
        resolved = replace(incident, resolved_on=now.astimezone(settings.zone).date(), resolution=RECOVERED)
        write_incidents(warehouse, [resolved], stored)
        others = [each for each in by_cause(stored)[incident.cause_id] if each.id != incident.id]
        if all(each.resolved_on for each in others):
            outbox.enqueue(warehouse, [resolution_of([resolved])], now)


def _record(
    warehouse: Warehouse, incident: Incident, notification: Notification, now: datetime, heard: str = ""
) -> bool:
    """Whether the failure is an incident of its own."""
    stored, told = read_incidents(warehouse), outbox.already_announced(warehouse)
    still_open = [each for each in stored if not each.resolved_on]
    if any(each.series == incident.series for each in still_open):
        return True
    # A run that fails for the reason of an open incident belongs to that cause.
    for each in still_open:
        if each.explains(incident) and (each.cause_id, OPENED) in told:
            if (each.cause_id, FAILED) not in told:
                outbox.enqueue(warehouse, [notification._replace(cause_id=each.cause_id, event=FAILED)], now)
            return False
    number = max((each.id for each in stored), default=0) + 1
    write_incidents(warehouse, [replace(incident, id=number, cause_id=number)], stored)
    outbox.enqueue(warehouse, [notification._replace(cause_id=number)], now, heard)
    return True


def _note(settings: Settings, incident: Incident, notification: Notification, heard: str) -> None:
    with suppress(RecallError, OSError):
        open_workspace(settings).write(f"{incident.series.kind}.json", _NOTE.dump_json((incident, notification, heard)))


def _read_note(settings: Settings, kind: str) -> tuple[Incident, Notification, str] | None:
    """The workspace may be what failed."""
    with suppress(RecallError, OSError):
        return open_workspace(settings).read_state(f"{kind}.json", _NOTE)
    return None


def _send_unrecorded(
    settings: Settings, channels: Sequence[Channel], incident: Incident, notification: Notification
) -> None:
    incident, notification, heard = _read_note(settings, incident.series.kind) or (incident, notification, "")
    failures = []
    for channel in channels:
        if incident.series.kind in channel.kinds and channel.id not in heard:
            if failure := channel.send(
                outbox.message_of(settings.name, notification, incident.key, incident.series.kind)
            ):
                failures.append(failure)
            else:
                heard += f"{channel.id} "
    _note(settings, incident, notification, heard)
    if failures:
        raise RecallError(f"The message was not sent: {'; '.join(failures)}.")


def _record_noted(settings: Settings, warehouse: Warehouse, kind: str, now: datetime) -> None:
    if noted := _read_note(settings, kind):
        incident, notification, heard = noted
        _record(warehouse, incident, notification, now, heard)
        open_workspace(settings).remove([f"{kind}.json"])
