"""What the command line and the DAGs ask of alerts."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime

from recall import pipeline
from recall.alerts import outbox
from recall.alerts.channels import Channel, open_channels
from recall.alerts.freshness import NOT_RUN, Standing, find_late_or_blocked, unattended_days
from recall.alerts.incidents import ACCEPTED, DATA_TROUBLE, DROPS, Found, Incident, reconcile
from recall.alerts.notifications import FAILED, Notification, find_notifications, one_line
from recall.alerts.store import read_incidents, write_incidents
from recall.core.errors import RecallError, UsageError, explained
from recall.core.fingerprint import fingerprint
from recall.core.names import ALL, RETRIEVED
from recall.core.units import Kind
from recall.metrics.tables import METADATA
from recall.pipeline.ownership import check_name
from recall.planning.scope import Scope
from recall.settings import Settings
from recall.warehouse import tables
from recall.warehouse.database import reading, writing

logger = logging.getLogger(__name__)

_JOB = "alert"


def detect(
    settings: Settings, as_of: date | None = None, *, announce: bool, now: datetime | None = None
) -> list[Notification]:
    """Bring the incidents up to date. With `announce`, stalls count too, and what is news goes into the outbox."""
    now = now or datetime.now(UTC)
    scope = Scope(as_of)
    with explained(), writing(settings, METADATA, _JOB) as warehouse:
        with reading(settings) as snapshot:
            check_name(settings, snapshot)
            stored = read_incidents(snapshot)
            published = snapshot.rows("alerts/published")[0]
            last = published.day
            accepted = [(each.id, each.resolved_on) for each in stored if each.resolution == ACCEPTED]
            judged = fingerprint(
                tuple(published),
                accepted,
                settings.alerts.model_dump_json(exclude={"notify"}),
                sorted(settings.segments),
            )
            incidents, series = stored, None
            if last and judged not in snapshot.connection.scalars(snapshot.select(tables.series, "judged").limit(1)):
                from recall.alerts.drops import find_drops  # An idle run need not import NumPy.

                found, series = find_drops(settings, snapshot, last, stored)
                incidents = reconcile(incidents, found, DROPS, last, settings.lookback_days)
            if announce:
                due_through = scope.days(settings, now)[1]
                late_or_blocked = _late_or_blocked(
                    settings, [Standing(*row) for row in snapshot.rows("alerts/standing")], due_through, now
                )
                incidents = reconcile(incidents, late_or_blocked, DATA_TROUBLE, due_through, settings.lookback_days)
        with warehouse.connection.begin():
            write_incidents(warehouse, incidents, stored)
            if series is not None:
                warehouse.delete(tables.series, [{}])
                warehouse.add(tables.series, [row | {"judged": judged} for row in series])
            notifications = (
                find_notifications(
                    settings, incidents, outbox.already_told(warehouse), scope.last_day_over(settings, now)
                )
                if announce
                else []
            )
            outbox.enqueue(warehouse, notifications, now)
    for item in notifications:
        logger.warning("%s", item.body)
    return notifications


def _late_or_blocked(settings: Settings, ledger: list[Standing], due_through: date, now: datetime) -> list[Found]:
    if days := unattended_days(settings, ledger, due_through):
        try:
            hold = pipeline.awaited(settings, days[0], now=now) or NOT_RUN
        except RecallError as error:
            hold = NOT_RUN._replace(reason=str(error))
        ledger += [
            Standing(day, Kind.BACKWARD, RETRIEVED, ALL, hold.state, hold.reason, hold.log, None) for day in days
        ]
    return find_late_or_blocked(settings, ledger, now)


def notify(settings: Settings, channels: Sequence[Channel]) -> None:
    with explained(), writing(settings, METADATA, _JOB) as warehouse:
        failures = outbox.deliver(warehouse, channels, datetime.now(UTC))
    if failures:
        raise RecallError(f"An alert was not sent: {'; '.join(failures)}. It is kept, and the next run tries again.")


def announce_failure(settings: Settings, what: str, cause: str) -> None:
    """One message, with any news that explains the failure. It is sent even if the warehouse is what failed."""
    channels = open_channels(settings)
    item = Notification(None, FAILED, one_line(f"{what} failed"), one_line(f"{what} failed. {cause}"))
    try:
        detect(settings, announce=True)
        with writing(settings, METADATA, _JOB) as warehouse, warehouse.connection.begin():
            outbox.enqueue(warehouse, [item], datetime.now(UTC))
    except RecallError:
        send_now(settings, channels, item)
    else:
        notify(settings, channels)


def send_now(settings: Settings, channels: Sequence[Channel], item: Notification, *, good_news: bool = False) -> None:
    title, body = outbox.compose(settings.name, [item])
    if failures := [failure for channel in channels if (failure := channel.send(title, body, good_news=good_news))]:
        raise RecallError(f"The message was not sent: {'; '.join(failures)}.")


def backtest(settings: Settings, start: date | None, end: date | None) -> list[Incident]:
    """The drops that today's settings would have found. It writes nothing."""
    from recall.alerts.drops import find_drops
    from recall.warehouse.ranges import published_range

    with reading(settings) as warehouse:
        days = published_range(settings, warehouse, start, end, length=36_600)
        found, series = find_drops(settings, warehouse, days.last, [])
    armed = sum(row["detectable_in_a_day"] is not None for row in series)
    logger.info("%d of %d series are armed on %s. An unarmed one never fires.", armed, len(series), days.last)
    return [
        each for each in reconcile([], found, DROPS, days.last, settings.lookback_days) if each.opened_on >= days.first
    ]


def accept(settings: Settings, incident_id: int | None) -> list[Incident]:
    """Take the present level of an incident, and of all with the same cause, as normal."""
    with explained(), writing(settings, METADATA, _JOB) as warehouse, warehouse.connection.begin():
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
    if named and named.series.kind in DATA_TROUBLE:
        raise UsageError(
            "Late or blocked data cannot be accepted. Mend it, or list its days in lost_days or empty_days."
        )
    if not named or named.cause_id not in open_causes:
        raise UsageError(f"Incident {incident_id} is not open. {listed}")
    return named.cause_id
