"""The one rule for a log that has changed since it was read. Pure.

A loss at the log's old end is expiry, and the day counts as it was last accepted. Any other change is a correction,
and is accepted once the day is there and whole.
"""

from collections.abc import Mapping
from datetime import date
from enum import Enum, auto
from statistics import mean
from typing import NamedTuple

from recall.core.days import shift
from recall.planning import completeness
from recall.planning.day_state import DayState

REACH_DAYS = 2
"""Lifecycle rules delete in no order and take days, and late rows expire after the rest of their day."""


class Change(NamedTuple):
    """What has become of one day."""

    accepted: DayState
    found: DayState
    is_absent: bool = False
    """The log has no row on the day, even before `where`, or no file for its date."""
    may_be_absent: bool = False
    has_lost_files: bool = False
    has_same_settings: bool = True
    was_expiring: bool = False


class Retention(NamedTuple):
    last_day: date
    """The last that is over."""
    kept_days: int | None
    needed_from: date
    """The first day that the log must still have."""
    needed_at_first_from: date
    """The same, for a log that has never lost a day, and so shows no sign of any retention."""


class Outcome(Enum):
    ACCEPTED = auto()
    EXPIRED = auto()
    MISSING = auto()
    SHORT = auto()


class Verdict(NamedTuple):
    outcome: Outcome
    lacks: str | None = None
    """What a short day lacks, in words."""


def reconcile(
    changes: Mapping[date, Change], events: Mapping[date, int], newest: DayState, retention: Retention
) -> dict[date, Verdict]:
    """`events` counts what the log has now on every day, and `newest` is the last of those that is over."""
    had = {**events, **{day: change.accepted.events for day, change in changes.items()}}
    # A stray row with a wrong time says nothing of where the log begins or ends.
    fewest = mean(had.values()) / 10
    days = sorted(day for day, count in had.items() if count and count >= fewest)
    # A clean-up shrinks the newest days too, and retention does not.
    recent = max([0, *[events[day] for day in days if events.get(day) and day <= retention.last_day][-7:]])
    first = next((day for day in days if 2 * events.get(day, 0) > min(had[day], recent)), date.max)
    has_begun = bool(days) and first > days[0]
    needed_from = retention.needed_from if has_begun else retention.needed_at_first_from
    # With an earlier as-of date, the log itself shows how late it is.
    today = shift(retention.last_day, 1)
    today = shift(days[-1], 1) if days and days[-1] > today else today

    def is_at_the_old_end(day: date, change: Change) -> bool:
        if retention.kept_days:
            return (today - day).days >= retention.kept_days
        return day < first or (day < needed_from and (change.was_expiring or (day - first).days <= REACH_DAYS))

    def verdict(day: date, change: Change) -> Verdict:
        # Other settings give other counts. Fewer events are then a loss only where retention is known to be at work.
        can_count = change.has_same_settings or has_begun or change.was_expiring
        has_lost = change.is_absent or (_has_fewer_events(change) if can_count else change.has_lost_files)
        if has_lost and is_at_the_old_end(day, change):
            return Verdict(Outcome.EXPIRED)
        if change.is_absent:
            return Verdict(Outcome.ACCEPTED if change.may_be_absent else Outcome.MISSING)
        lacks = has_lost and change.has_same_settings and completeness.lost(change.found, change.accepted, newest)
        return Verdict(Outcome.SHORT, lacks) if lacks else Verdict(Outcome.ACCEPTED)

    return {day: verdict(day, change) for day, change in changes.items()}


def _has_fewer_events(change: Change) -> bool:
    before, now = change.accepted, change.found
    if now.events and (before.events, before.digest) == (2 * now.events, 2 * now.digest):
        return False  # Compaction had written its copy, and has now deleted the originals.
    # Late rows must not hide that one of the day's files has gone.
    is_partly_gone = change.has_lost_files and bool({each[:2] for each in before.files} & {f[:2] for f in now.files})
    return now.events < before.events or (is_partly_gone and bool(before.by_hour - now.by_hour))
