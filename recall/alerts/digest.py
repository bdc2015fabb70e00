"""Puts a digest into the outbox once a week. The caller says how to write one."""

import logging
from collections.abc import Callable, Sequence
from datetime import UTC, date, datetime

from recall.alerts import outbox
from recall.alerts.channels import Channel
from recall.alerts.notifications import DIGEST, Notification
from recall.alerts.store import writing_alerts
from recall.core.days import shift
from recall.core.errors import explained
from recall.planning.scope import Scope
from recall.settings import Settings
from recall.warehouse import tables
from recall.warehouse.database import reading

logger = logging.getLogger(__name__)

_HEADLINE = "the digest for the week of "


def week_due(today: date, last_published: date | None, last_sent: date | None) -> date | None:
    """This week's Monday, if its digest is due. On Monday itself, it waits for Sunday to be published."""
    monday = shift(today, -today.weekday())
    if not last_published or (last_sent and last_sent >= monday):
        return None
    return monday if today > monday or last_published >= shift(monday, -1) else None


def enqueue_digest(
    settings: Settings, channels: Sequence[Channel], write: Callable[[], str], as_of: date | None = None
) -> None:
    """One that would only repeat the last, as for a finished history, is left out."""
    if not settings.alerts.digest:
        return
    if not any(DIGEST in channel.kinds for channel in channels):
        logger.warning(
            "alerts.digest is set, but no channel takes it. Add digest to the kinds of one in alerts.notify."
        )
        return
    now, messages = datetime.now(UTC), tables.messages
    today = shift(Scope(as_of).last_day_over(settings, now), 1)
    with explained(), writing_alerts(settings) as warehouse:
        with reading(settings) as snapshot:
            digests = snapshot.select(messages, "headline", "body").where(messages.c.event == DIGEST)
            last = snapshot.connection.execute(digests.order_by(messages.c.id.desc()).limit(1)).first()
            last_published = snapshot.rows("alerts/published")[0].day
        last_sent = date.fromisoformat(last.headline.removeprefix(_HEADLINE)) if last else None
        if (monday := week_due(today, last_published, last_sent)) and (body := write()) != (last and last.body):
            with warehouse.connection.begin():
                outbox.enqueue(warehouse, [Notification(None, DIGEST, f"{_HEADLINE}{monday}", body)], now)
