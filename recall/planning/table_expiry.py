"""What it means that rows of a Delta Lake or Iceberg table are gone. Pure.

A table's files are rewritten all the time, so only its rows are judged, day by day. They have expired if they were the
oldest that it had. Any other change is a correction.
"""

from collections.abc import Collection, Sequence
from datetime import date

from recall.core.days import shift
from recall.planning.completeness import STEADY_EVENTS, Volume, merged
from recall.settings import SourceConfig
from recall.sources import UNDATED
from recall.sources.catalog import Delivery, History, Loss, events_in, main_day, split_by_day
from recall.sources.profile import Profile

_OTHER_CHANGES = 0.05
"""For each row that is cut from a day. Between the same two runs, users are deleted and late rows come."""


def losses_after(
    source: SourceConfig, history: History, now: Delivery, *, elsewhere: Collection[str], counts_from: date
) -> dict[date, Loss]:
    """The table's losses once it has the files of `now`. `elsewhere` names others that are not gone.

    Rows from before `counts_from` have a wrong time, and must not hide that the oldest true day is gone.
    """
    if source.role.is_snapshot:
        return {}
    there = {part.name for part in now.live}
    earlier = history.deliveries.get(UNDATED, Delivery())
    was = [part for part in earlier.live if part.name not in elsewhere]
    has_moved_on = _last_at(now.live) > _last_at(was)
    before, after, dropped = split_by_day(was), split_by_day(now.live), _oldest_files(was, now.live, counts_from)
    # Whether all older days have expired, and whether nothing at all is left of them.
    losses, is_reached, is_first = dict[date, Loss](), True, True
    for day in sorted({*before, *after, *history.losses, *now.days_unread}):
        known, old, new = history.losses.get(day, Loss()), before.get(day, []), after.get(day, [])
        if all(part.name in there and part.reader_hash != source.reader_hash for part in old):
            old = []  # Files that give other rows under other settings have lost none.
        is_emptied = bool(old and not new) or events_in(old) > events_in(new) == 0
        if known.on_purpose:
            old, known, is_emptied = list(known.parts), Loss(), not events_in(new)
        # Any correction may happen to take a day's first few rows. Deleting a user takes some of the next day's too.
        rolls = has_moved_on or known.parts or losses or min(earlier.days_unread, default=day) < day
        next_old, next_new = (events_in(each.get(shift(day, 1), [])) for each in (before, after))
        are_many = events_in(old) - events_in(new) >= STEADY_EVENTS
        may_be_cut = is_first and (are_many or (rolls and next_new >= next_old))
        has_expired = is_reached and (
            is_emptied
            or events_in(new) <= events_in(part for part in old if part.name not in dropped) < events_in(old)
            or (may_be_cut and _is_cut(old, new, follows_a_loss=shift(day, -1) in losses))
        )
        if has_expired:
            lost = (*known.parts, *(part for part in old if part.name not in known.remnants))
            losses[day] = Loss(lost, remnants=frozenset(part.name for part in new))
        elif known.parts and not _is_restored(known, old, new):
            losses[day] = Loss(known.parts, remnants=frozenset(part.name for part in new if known.remnants))
        elif is_emptied and _cannot_be_empty(source, day, old):
            losses[day] = Loss(tuple(old), on_purpose=True)
        if day >= counts_from and (events_in(new) or day in now.days_unread):
            is_reached, is_first = is_reached and day in losses, False
    return losses


def _last_at(parts: Sequence[Profile]) -> int:
    return max((piece.last_at for part in parts for piece in part.slices), default=0)


def _oldest_files(before: Sequence[Profile], now: Sequence[Profile], counts_from: date) -> set[str]:
    """Those that are gone, and were older than all that are left. A partition may hold a few rows of the next day."""
    there = {part.name for part in now}
    oldest = min((day for day in map(main_day, now) if day and day >= counts_from), default=date.max)
    gone = (part for part in before if part.name not in there and part.days_seen)
    return {part.name for part in gone if (main_day(part) or oldest) < oldest and part.days_seen[-1] <= oldest}


def _is_cut(before: Sequence[Profile], now: Sequence[Profile], *, follows_a_loss: bool) -> bool:
    """Whether the day has lost its first hours, and is otherwise much the same. After a loss, minutes will do."""
    if not 0 < events_in(now) < events_in(before):
        return False
    old, new = ([piece for part in parts for piece in part.slices] for parts in (before, now))
    was, left = (Volume(merged(piece.hours for piece in own)).by_hour for own in (old, new))
    if not was:
        return False  # An early release read them, and did not count by the hour.
    first, lost = min(left), was - left
    begins_later = min(piece.first_at for piece in new) > min(piece.first_at for piece in old)
    goes_on = max(left) > first or max(piece.last_at for piece in new) >= max(piece.last_at for piece in old)
    other_changes = sum(events for hour, events in lost.items() if hour > first) + (left - was).total()
    is_at_the_start = other_changes <= _OTHER_CHANGES * lost.total()
    return begins_later and goes_on and is_at_the_start and (follows_a_loss or min(was) < first)


def _is_restored(known: Loss, before: Sequence[Profile], now: Sequence[Profile]) -> bool:
    """Whether over half of what had expired is back. Fewer rows are ones that came late."""
    if known.remnants and not before:
        return False  # What was left has been read anew, and cannot be compared.
    left = events_in([part for part in before if part.name in known.remnants])
    lost, events = events_in(known.parts), events_in(now)
    return bool(now) and (events >= lost or 2 * (events - left) > lost - left)


def _cannot_be_empty(source: SourceConfig, day: date, had: Sequence[Profile]) -> bool:
    """Missing is never zero. But deleting one user's rows can rightly empty a day of a small log."""
    events = events_in(had)
    return events >= STEADY_EVENTS or bool(events and source.role.is_wide and not source.spec.may_be_empty(day))
