"""News waits in `recall_messages` until every channel has taken it, so a failing one loses nothing."""

import logging
from collections.abc import Sequence
from datetime import datetime

from recall.alerts.channels import Channel
from recall.alerts.notifications import OPENED, RESOLVED, Notification
from recall.core.wording import counted
from recall.warehouse import tables
from recall.warehouse.database import Warehouse

logger = logging.getLogger(__name__)

_MAX_ITEMS = 20


def already_told(warehouse: Warehouse) -> set[tuple[int | None, str]]:
    return {
        (cause, event)
        for cause, event in warehouse.connection.execute(warehouse.select(tables.messages, "cause_id", "event"))
    }


def enqueue(warehouse: Warehouse, notifications: Sequence[Notification], now: datetime) -> None:
    warehouse.add(tables.messages, [item._asdict() | {"delivered_to": "", "created_at": now} for item in notifications])


def compose(recommender: str, notifications: Sequence[Notification]) -> tuple[str, str]:
    """One message's title and body. Bad news comes first, since some people read only the title."""
    resolved = {item.cause_id for item in notifications if item.event == RESOLVED}
    notifications = sorted(notifications, key=lambda item: item.cause_id in resolved)
    more = f", and {len(notifications) - 1} more" if len(notifications) > 1 else ""
    left_out = (
        [f"{counted(len(notifications) - _MAX_ITEMS, 'more item')}: see recall alerts list."]
        if len(notifications) > _MAX_ITEMS
        else []
    )
    return f"Recall of {recommender}: {notifications[0].headline[:150]}{more}", "\n\n".join(
        [*(item.body for item in notifications[:_MAX_ITEMS]), *left_out]
    )


def deliver(warehouse: Warehouse, channels: Sequence[Channel], now: datetime) -> list[str]:
    """Send each channel one message with all that it has not had. Returns the failures."""
    messages, incidents, connection = tables.messages, tables.incidents, warehouse.connection
    waiting = warehouse.select(messages).where(messages.c.done_at.is_(None)).order_by(messages.c.id)
    failures = []
    for channel in channels:
        with connection.begin():
            rows = [row for row in connection.execute(waiting) if channel.id not in row.delivered_to]
        if not rows:
            continue
        notifications = [Notification(row.cause_id, row.event, row.headline, row.body) for row in rows]
        if failure := channel.send(
            *compose(warehouse.recommender, notifications),
            good_news=all(item.event == RESOLVED for item in notifications),
        ):
            failures.append(failure)
            continue
        logger.info("Sent a message to %s.", channel.name)
        with connection.begin():
            sent = messages.c.id.in_([row.id for row in rows])
            connection.execute(
                messages.update().where(sent).values(delivered_to=messages.c.delivered_to + f"{channel.id} ")
            )
            announced = incidents.c.cause_id.in_([item.cause_id for item in notifications if item.event == OPENED])
            own = (incidents.c.recommender == warehouse.recommender) & incidents.c.notified_at.is_(None)
            connection.execute(incidents.update().where(own & announced).values(notified_at=now))
    with connection.begin():
        done = [
            row.id for row in connection.execute(waiting) if all(channel.id in row.delivered_to for channel in channels)
        ]
        connection.execute(messages.update().where(messages.c.id.in_(done)).values(done_at=now))
    return failures
