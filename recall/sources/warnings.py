"""What a run says about the files that it has just read: their size, and whatever is odd but allowed."""

import logging
from collections.abc import Iterator
from datetime import date

from recall.core.days import describe, shift
from recall.core.wording import counted
from recall.settings import Role, SourceConfig
from recall.sources.catalog import History
from recall.sources.profile import Profile

logger = logging.getLogger(__name__)

_BUSY_EVENTS = 1000
"""A smaller log may simply have had no events on its first days."""


def log_reading(
    source: SourceConfig, read: dict[date, list[Profile]], history: History, start: date, today: date
) -> None:
    """`read` holds the newly accepted files by file date."""
    files = [file for own in read.values() for file in own]
    if not files:
        return
    events = sum(piece.events for file in files for piece in file.slices)
    anonymous = sum(file.anonymous for file in files)
    skipped = f", and skipped {counted(anonymous, 'anonymous row')}" if anonymous else ""
    parts = counted(len(files), "day" if source.spec.query else "file")
    logger.info("Read %s of the log %s: %s%s.", parts, source.log, counted(events, "row"), skipped)
    for warning in _oddities(source, files, today):
        logger.warning("%s", warning)
    unread = (day for delivery in history.deliveries.values() for day in delivery.days_unread)
    first = min((*unread, *history.kept, *(day for part in history.parts for day in part.days_seen)), default=start)
    is_busy = events >= _BUSY_EVENTS
    if (
        source.role is Role.RELEVANT
        and not source.spec.dated
        and is_busy
        and first > max(start, source.spec.start or start)
    ):
        logger.warning(
            "The log %s has no row before %s, so events that repeat earlier ones count as new matches. "
            "If it had events since %s, set a later start.",
            *(source.log, first, start),
        )
    if (
        source.role is Role.RELEVANT
        and source.spec.dated
        and not source.spec.query
        and source.zone.key == source.day_zone.key
    ):
        empty = [
            day
            for day in read
            if not any(piece.day == day for file in history.deliveries[day].live for piece in file.slices)
        ]
        if empty := [day for day in empty if day < today and not source.spec.may_be_empty(day)]:
            logger.warning(
                "The files of the log %s for %s have no event of their own day, so it may have no matches. "
                "If that is right, list it in empty_days.",
                source.log,
                describe(empty),
            )


def _oddities(source: SourceConfig, files: list[Profile], today: date) -> Iterator[str]:
    if rejecting := [file for file in files if file.rejected]:
        count = counted(sum(file.rejected for file in rejecting), "row")
        first = f"In {rejecting[0].name}: {rejecting[0].first_rejected}"
        yield f"Rejected {count} of the log {source.log}, which `recall logs --rejected` lists. {first}"
    if low := next((file for file in files if file.low_ranks), None):
        yield f"{low.name} has ranks below its first. If it counts from 0, set the log's first_rank: 0."
    if ahead := next((file for file in files if file.slices and file.slices[-1].day > shift(today, 1)), None):
        yield f"{ahead.name} has events in the future, up to {ahead.slices[-1].day}. Check the log's time_format."
    for name in sorted(set.intersection(*(set(file.unmatched) for file in files))):
        yield f"{files[0].name} has no column {name!r}, which the log's columns name. It is taken as empty."
