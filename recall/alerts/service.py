"""What the command line and the DAGs ask of alerts."""

import logging
import uuid
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from pydantic import TypeAdapter

from recall import pipeline
from recall.alerts import outbox
from recall.alerts.channels import Channel
from recall.alerts.freshness import NOT_RUN, find_late_or_blocked, unattended_days
from recall.alerts.incidents import (
    ACCEPTED,
    DATA_LATE,
    DATA_TROUBLE,
    DROPS,
    FAILURES,
    Incident,
    Series,
    reconcile,
    with_releases,
)
from recall.alerts.notifications import OPENED, Notification, find_notifications
from recall.alerts.store import read_incidents, read_standing, write_incidents, writing_alerts
from recall.analysis.selection import Period, published_days
from recall.core.errors import RecallError, UsageError, explained
from recall.core.fingerprint import fingerprint
from recall.core.units import Entry, Ledger, Unit
from recall.core.wording import counted
from recall.pipeline.ownership import check_name
from recall.planning.scope import Scope
from recall.settings import Settings
from recall.warehouse import tables
from recall.warehouse.database import reading
from recall.workspace import open_workspace

logger = logging.getLogger(__name__)

_WATCHING_SINCE, _INSTANT = "watching.json", TypeAdapter(datetime)


def detect(
    settings: Settings,
    as_of: date | None = None,
    *,
    announce: bool,
    after_run: bool = False,
    now: datetime | None = None,
) -> list[Notification]:
    """Bring the incidents up to date. With `announce`, the outbox is filled."""
    now = now or datetime.now(UTC)
    scope = Scope(as_of)
    with explained(), writing_alerts(settings) as warehouse:
        with reading(settings) as snapshot:
            check_name(settings, snapshot)
            stored = read_incidents(snapshot)
            published = snapshot.rows("alerts/published")[0]
            last = published.day
            accepted = [(each.id, each.resolved_on) for each in stored if each.resolution == ACCEPTED]
            judged = fingerprint(
                tuple(published),
                accepted,
                settings.alerts.model_dump_json(exclude={"notify", "digest"}),
                sorted(settings.segments),
            )
            incidents, series = stored, None
            if last and judged not in snapshot.connection.scalars(snapshot.select(tables.series, "judged").limit(1)):
                from recall.alerts.drops import find_drops  # An idle run need not import NumPy.

                found, series, _ = find_drops(settings, snapshot, last, stored)
                incidents = reconcile(incidents, found, DROPS, last, settings.lookback_days)
            due_through = scope.days(settings, now)[1]
            ledger = read_standing(snapshot)
            ledger |= {} if after_run else _unattended(settings, ledger, stored, due_through, now)
            late_or_blocked = find_late_or_blocked(settings, ledger, now)
            incidents = reconcile(incidents, late_or_blocked, DATA_TROUBLE, due_through, settings.lookback_days)
            incidents = with_releases(incidents, settings.releases)
        with warehouse.connection.begin():
            write_incidents(warehouse, incidents, stored)
            if series is not None:
                warehouse.delete(tables.series, [{}])
                warehouse.add(tables.series, [row | {"judged": judged} for row in series])
            told, last_over = outbox.already_announced(warehouse), scope.last_day_over(settings, now)
            notifications = find_notifications(settings, incidents, told, last_over) if announce else []
            outbox.enqueue(warehouse, notifications, now)
    for item in notifications:
        logger.warning("%s", item.body)
    return notifications


def _unattended(
    settings: Settings, ledger: Ledger, stored: Sequence[Incident], due_through: date, now: datetime
) -> Ledger:
    """The days that no run has looked at: those that wait for a log, and the rest unless the alerts are new."""
    days = unattended_days(settings, ledger, due_through, now)
    holds = dict.fromkeys(days, NOT_RUN)
    for day in dict.fromkeys(days[:1] + days[-1:]):
        try:
            holds[day] = pipeline.awaited(settings, day, now=now) or NOT_RUN
        except RecallError as error:
            holds[day] = NOT_RUN._replace(reason=str(error))
    if days and holds[days[0]].log and holds[days[0]].log == holds[days[-1]].log:
        holds |= dict.fromkeys(days[1:-1], holds[days[0]])
    is_new = now - _watching_since(settings, now) < timedelta(hours=max(settings.alerts.late_after_hours, 1))
    is_new &= all(each.series != Series(DATA_LATE) for each in stored)
    told = {day: hold for day, hold in holds.items() if not (is_new and hold is NOT_RUN)}
    return {Unit(day): Entry(hold.state, hold.reason, hold.log, hold.day) for day, hold in told.items()}


def _watching_since(settings: Settings, now: datetime) -> datetime:
    """When alerts first looked by themselves. A first run may then still be under way."""
    with suppress(RecallError, OSError):
        workspace = open_workspace(settings)
        if since := workspace.read_state(_WATCHING_SINCE, _INSTANT):
            return since
        workspace.write(_WATCHING_SINCE, _INSTANT.dump_json(now))
        return now
    return datetime.min.replace(tzinfo=UTC)  # A workspace that has failed must not silence the alerts.


def notify(settings: Settings, channels: Sequence[Channel], *, now: datetime | None = None) -> None:
    with explained(), writing_alerts(settings) as warehouse:
        failures = outbox.deliver(warehouse, channels, now or datetime.now(UTC))
    if failures:
        raise RecallError(f"An alert was not sent: {'; '.join(failures)}.")


def send_test(settings: Settings, channels: Sequence[Channel]) -> None:
    """It is sent as an incident is, so it pages. A pager's incident is then closed."""
    test = Notification(None, OPENED, "a test", "This is a test of the channel. Nothing is wrong.")
    message = outbox.message_of(settings.name, test, uuid.uuid4().hex, "test")
    results = (
        each.send(message) or (each.is_pager and not each.only_opens and each.send(message._replace(resolves=True)))
        for each in channels
    )
    if failures := [str(failure) for failure in results if failure]:
        raise RecallError(f"The message was not sent: {'; '.join(failures)}.")


def backtest(settings: Settings, start: date | None, end: date | None) -> tuple[list[Incident], str]:
    """The drops that today's settings would have found, and how many days it judged. It writes nothing."""
    from recall.alerts.drops import find_drops

    with reading(settings) as warehouse:
        days = published_days(settings, warehouse).within(Period(start or settings.start, end))
        drops = find_drops(settings, warehouse, days.last, [])
    found = reconcile([], drops.found, DROPS, days.last, settings.lookback_days)
    incidents = [each for each in with_releases(found, settings.releases) if each.opened_on >= days.first]
    judged = {day: count for day, count in drops.judged.items() if day >= days.first and count}
    total = (days.last - days.first).days + 1
    summary = f"Judged {len(judged):,} of {counted(total, 'day')} in {days.first}..{days.last}"
    if judged:
        least, most = min(judged.values()), max(judged.values())
        summary += f", on {f'{least} to ' if least < most else ''}{most} of {len(drops.series)} series."
        summary += "" if incidents else " Nothing would have fired on those days."
    else:
        summary += ", so it is not known what would have fired."
    if len(judged) < total:
        limits = settings.alerts
        summary += (
            f" A day is judged only if it is published, and a series has {limits.min_history_days} earlier days "
            f"and {limits.min_matches:g} matches or events a day."
        )
    return incidents, summary


def accept(settings: Settings, incident_id: int | None) -> list[Incident]:
    """Take the present level of an incident, and of all with the same cause, as normal."""
    with explained(), writing_alerts(settings) as warehouse, warehouse.connection.begin():
        stored = read_incidents(warehouse)
        cause = _cause_to_accept(stored, incident_id)
        accepted = [
            replace(each, resolved_on=each.seen_through, resolution=ACCEPTED)
            for each in stored
            if each.cause_id == cause and not each.resolved_on
        ]
        write_incidents(warehouse, accepted, stored)
    return accepted


def _cause_to_accept(stored: Sequence[Incident], incident_id: int | None) -> int:
    open_causes = sorted({each.cause_id for each in stored if not each.resolved_on and each.series.kind in DROPS})
    listed = f"Open drops: {', '.join(map(str, open_causes)) or 'none'}."
    if incident_id is None:
        if len(open_causes) != 1:
            raise UsageError(f"Name the incident to accept. {listed}")
        return open_causes[0]
    named = next((each for each in stored if each.id == incident_id), None)
    if named and named.series.kind in FAILURES:
        raise UsageError("A failure cannot be accepted. It is resolved by the next run that succeeds.")
    if named and named.series.kind in DATA_TROUBLE:
        raise UsageError(
            "Late or blocked data cannot be accepted. Mend it, or list its days in lost_days or empty_days."
        )
    if not named or named.cause_id not in open_causes:
        raise UsageError(f"Incident {incident_id} is not open. {listed}")
    return named.cause_id
