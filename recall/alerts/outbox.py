"""Each notification waits in `recall_messages`, and is sent to each channel, and marked as delivered, by itself."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime

from recall.alerts.channels import Channel, Message
from recall.alerts.delivery import MOST_ATTEMPTS, Stored, next_attempt, owed
from recall.alerts.notifications import DIGEST, OPENED, RESOLVED, Notification
from recall.alerts.store import read_incidents
from recall.core.fingerprint import fingerprint
from recall.warehouse import tables
from recall.warehouse.database import Warehouse

logger = logging.getLogger(__name__)


def already_announced(warehouse: Warehouse) -> set[tuple[int | None, str]]:
    rows = warehouse.connection.execute(warehouse.select(tables.messages, "cause_id", "event"))
    return {(cause, event) for cause, event in rows}


def enqueue(warehouse: Warehouse, notifications: Sequence[Notification], now: datetime, delivered_to: str = "") -> None:
    rows = [each._asdict() | {"delivered_to": delivered_to, "created_at": now} for each in notifications]
    warehouse.add(tables.messages, rows)


def message_of(recommender: str, notification: Notification | Stored, cause: object, kind: str | None) -> Message:
    """`cause` is whatever tells this cause from the recommender's others."""
    title, key = f"Recall of {recommender}: {notification.headline[:150]}", f"recall-{fingerprint(recommender, cause)}"
    kind = DIGEST if notification.event == DIGEST else kind
    return Message(title, notification.body, key, notification.event == RESOLVED, kind, notification.cause_id)


def deliver(warehouse: Warehouse, channels: Sequence[Channel], now: datetime) -> list[str]:
    """Send each channel what it is owed, oldest first. Returns the failures."""
    outbox = _Outbox(warehouse, now)
    failures = [failure for channel in channels for failure in outbox.deliver_to(channel)]
    outbox.mark_done(channels)
    return list(dict.fromkeys(failures))


class _Outbox:
    def __init__(self, warehouse: Warehouse, now: datetime) -> None:
        self._warehouse, self._now, connection = warehouse, now, warehouse.connection
        with connection.begin():
            rows = connection.execute(warehouse.select(tables.messages, *Stored._fields).order_by(tables.messages.c.id))
            self._messages = {row.id: Stored(*row) for row in rows}
            self._failed = {
                (row.message_id, row.channel): (row.attempts, row.last_attempt_at)
                for row in connection.execute(warehouse.select(tables.failed_sends))
            }
            incidents = read_incidents(warehouse)
        self._causes = {each.id: (each.key, each.series.kind) for each in incidents}
        self._kinds: dict[int, set[str]] = defaultdict(set)
        for incident in incidents:
            self._kinds[incident.cause_id].add(incident.series.kind)

    def deliver_to(self, channel: Channel) -> list[str]:
        failures, tried = [], set[int]()
        # Delivering an opening can make its resolution owed.
        while message := next((each for each in self._pending(channel) if each.id not in tried), None):
            tried.add(message.id)
            attempts, last = self._failed.get((message.id, channel.id), (0, self._now))
            retry_at = next_attempt(attempts, last if last.tzinfo else last.replace(tzinfo=UTC))
            if retry_at and retry_at > self._now:
                logger.warning("A message to %s is tried again after %s.", channel.name, f"{retry_at:%F %H:%M %Z}")
                continue
            cause, kind = self._causes.get(message.cause_id or 0, (message.id, None))
            if failure := channel.send(message_of(self._warehouse.recommender, message, cause, kind)):
                self._record_failure(message, channel, attempts + 1)
                is_last = attempts + 1 == MOST_ATTEMPTS
                failures.append(f"{failure}, so it is {'given up' if is_last else 'kept and tried again'}")
            else:
                self._record_delivery(message, channel)
        return failures

    def mark_done(self, channels: Sequence[Channel]) -> None:
        pending = [each for channel in channels for each in self._pending(channel)]
        ids, causes = {each.id for each in pending}, {each.cause_id for each in pending} - {None}
        waiting = (each for each in self._messages.values() if not each.done_at)
        done = [each.id for each in waiting if each.id not in ids and each.cause_id not in causes]
        with self._warehouse.connection.begin():
            update = tables.messages.update().where(tables.messages.c.id.in_(done)).values(done_at=self._now)
            self._warehouse.connection.execute(update)

    def _pending(self, channel: Channel) -> list[Stored]:
        own = owed(list(self._messages.values()), self._kinds, (channel.id, channel.url_id), channel.kinds)
        own = [each for each in own if each.event == OPENED or not channel.only_opens]
        return [each for each in own if self._failed.get((each.id, channel.id), (0,))[0] < MOST_ATTEMPTS]

    def _record_failure(self, message: Stored, channel: Channel, attempts: int) -> None:
        self._failed[message.id, channel.id] = attempts, self._now
        row = {"message_id": message.id, "channel": channel.id, "attempts": attempts, "last_attempt_at": self._now}
        with self._warehouse.connection.begin():
            self._warehouse.put(tables.failed_sends, [row])

    def _record_delivery(self, message: Stored, channel: Channel) -> None:
        logger.info("Sent a message to %s.", channel.name)
        warehouse, messages, incidents = self._warehouse, tables.messages, tables.incidents
        delivered_to = f"{message.delivered_to}{channel.id} "
        self._messages[message.id] = message._replace(delivered_to=delivered_to)
        with warehouse.connection.begin():
            warehouse.connection.execute(messages.update().filter_by(id=message.id).values(delivered_to=delivered_to))
            warehouse.delete(tables.failed_sends, [{"message_id": message.id, "channel": channel.id}])
            if message.event == OPENED:
                own = incidents.update().filter_by(recommender=warehouse.recommender, cause_id=message.cause_id)
                warehouse.connection.execute(own.filter_by(notified_at=None).values(notified_at=self._now))
