"""One source's history, seen by day: its accepted events, and whether they have arrived or been refused. Pure."""

import bisect
from datetime import date
from functools import cache, cached_property
from statistics import median
from typing import NamedTuple

from recall.core.days import overlapping_dates, shift
from recall.core.units import Hold, State, worst
from recall.planning.completeness import IMPROBABLE_VISITS, USUAL_DAYS
from recall.planning.day_state import DayState, state_of
from recall.settings import Role, Settings, SourceConfig
from recall.settings.log import LogSettings, path_on
from recall.sources import UNDATED, open_source
from recall.sources.catalog import Delivery, History, accepted_by_day
from recall.sources.globbing import USUAL_MARKER
from recall.sources.profile import Piece

_NO_DELIVERY = Delivery()


class Snapshot(NamedTuple):
    """The attributes or links that one source has for a day."""

    source: SourceConfig
    hold: Hold | None
    partitions: list[str]
    expired: str | None
    pieces: tuple[Piece, ...] = ()
    difference: Hold | None = None

    @property
    def key(self) -> str:
        return capture_key(self.source)


def capture_key(source: SourceConfig) -> str:
    return source.events_hash + source.id


class SourceDays:
    def __init__(self, source: SourceConfig, history: History, settings: Settings, today: date) -> None:
        self.source, self.history, self.today, self._settings = source, history, today, settings
        self.parts = accepted_by_day(source, history)
        self.state = cache(self._state)
        self._undated = undated = self.delivery(UNDATED)
        seen = {*self.parts, *undated.days_unread, *(each.first for each in undated.refused_days)}
        self._days_seen = [] if source.spec.dated else sorted(day for day in seen if day <= today)
        self.dates = {part.file_date for kept in history.kept.values() for part in kept.parts}
        """Those that have or had parts."""
        self.dates |= {each for each, own in history.deliveries.items() if own.parts or own.refusal or own.is_unread}
        self._missing_column = _missing_everywhere(history)

    def delivery(self, part_date: date) -> Delivery:
        return self.history.deliveries.get(part_date, _NO_DELIVERY)

    def dates_of(self, day: date) -> list[date]:
        return overlapping_dates(day, self._settings.zone, self.source.zone) if self.source.spec.dated else [UNDATED]

    def pieces(self, day: date) -> list[Piece]:
        parts = self.parts.get(day, ())
        return [Piece(self.source, file, piece, file_date) for file_date, file, slices in parts for piece in slices]

    def is_unread(self, day: date) -> bool:
        return any(self.delivery(each).is_unread for each in self.dates_of(day))

    def hold(self, day: date) -> Hold | None:
        if day in self.source.spec.lost_days:
            return Hold(State.SKIPPED, f"{day} is in the lost_days of the log {self.source.log}.")
        refusals = [self.delivery(part.file_date).refusal for part in self.parts.get(day, ()) if part.slices]
        refusals += [each.reason for each in self._undated.refused_days if each.has(day)]
        if reason := next(filter(None, refusals), self._missing_column):
            return Hold(State.BLOCKED, reason)
        return worst(self._hold_of(day, part_date) for part_date in self.dates_of(day))

    def was_never_seen(self, day: date) -> bool:
        return any((hold := self._hold_of(day, each)) and hold.never_seen for each in self.dates_of(day))

    def difference(self, day: date) -> Hold | None:
        """Why the day counts as it was, and not as the source has it now."""
        reason = day in self.history.kept and self.history.kept[day].reason
        return Hold(State.FROZEN, reason, log=self.source.log, day=None if day == UNDATED else day) if reason else None

    def expired_part(self, day: date, stored: set[str]) -> str | None:
        """A part of an earlier state, if the day's events cannot be read without it."""
        for piece in self.pieces(day) if day in self.history.kept else ():
            if self.source.role.is_wide or piece.slice.partition not in stored:
                return piece.file.name
        return self.outdated_part(day)

    def outdated_part(self, day: date) -> str | None:
        """One of an earlier state that was read with other settings, so that nobody knows what it would give."""
        parts = self.parts[day] if day in self.history.kept else ()
        return next((part.file.name for part in parts if part.file.reader_hash != self.source.reader_hash), None)

    def snapshot(self, day: date, stored: set[str]) -> Snapshot:
        """The latest snapshot on or before the day. Attributes are unknown before the first."""
        position = bisect.bisect_right(self._dates_in_order, day)
        part_date = self._dates_in_order[position - 1] if position else date.max
        pieces, hold = tuple(self.pieces(part_date)), None
        if reason := self.delivery(part_date).refusal or self._missing_column:
            hold = Hold(State.BLOCKED, reason, log=self.source.log)
        elif not self.dates:
            reason = f"The log {self.source.log} has no file at {self.source.spec.path}."
            hold = Hold(State.WAITING, reason, never_seen=True, log=self.source.log)
        partitions, expired = [str(each.slice.partition) for each in pieces], self.expired_part(part_date, stored)
        return Snapshot(self.source, hold, partitions, expired, pieces, self.difference(part_date))

    @cached_property
    def _dates_in_order(self) -> list[date]:
        return sorted(self.dates)

    def _state(self, day: date) -> DayState:
        return state_of(self.source, self.history, day, self.parts.get(day, ()))

    @cached_property
    def _first_row(self) -> date | None:
        """Of an undated log that starts late because it rolls. A small log may simply have had no events before."""
        settings = self._settings
        days = [day for day in self._days_seen if day >= settings.start]
        # A signal may take until its maturity to begin, and a relevant log need not cover the warm-up.
        latest = shift(settings.start, settings.maturity_of_log(self.source.log))
        latest = settings.first_reported_day if self.source.role is Role.RELEVANT else latest
        if not days or days[0] <= latest or days[0] != self._days_seen[0] or self.source.role is Role.ASSIGNMENTS:
            return None
        read = [self.state(day).events for day in days if day not in self._undated.days_unread]
        is_busy = not read or (len(days) > 1 and median(read) >= IMPROBABLE_VISITS)
        return days[0] if is_busy or self.history.kept else None

    def _hold_of(self, day: date, part_date: date) -> Hold | None:
        spec, log, delivery = self.source.spec, self.source.log, self.delivery(part_date)
        own_day = part_date if spec.dated else day
        optional = spec.may_be_empty(day) or spec.may_be_empty(own_day) or not spec.exists_on(own_day)
        is_blank = delivery.refused and all(part.blank for part in delivery.refused)
        if delivery.refusal and not (optional and is_blank):
            return Hold(State.BLOCKED, delivery.refusal)
        if delivery.awaits_marker:
            marker = spec.success_marker or USUAL_MARKER
            return Hold(State.WAITING, f"The log {log} has no {marker} beside {path_on(spec.path, own_day)}.")
        if optional:
            return None
        if not (part_date in self.dates or self._days_seen):
            return Hold(State.WAITING, self._nothing_for(own_day), never_seen=True)
        return None if spec.dated else self._hold_of_undated(day, delivery)

    def _hold_of_undated(self, day: date, delivery: Delivery) -> Hold | None:
        spec, last = self.source.spec, self._days_seen[-1] if self._days_seen else date.min
        if self._first_row and day < self._first_row:
            return Hold(
                State.WAITING,
                f"{spec.path} has no row before {self._first_row}, so {day} is missing from it. Set a later start or, "
                "if the log really had no events then, list those days in its empty_days.",
                never_seen=True,
            )
        if delivery.is_table and day == last and self._ends_as_usual(day):
            return None
        is_whole = spec.complete or (self._settings.end and not self.source.role.is_wide)
        if delivery.is_table and day > last and not is_whole:
            return Hold(State.WAITING, self._nothing_for(day))
        # A file that was whole and has expired says nothing of the days after its last row.
        if day < last or ((spec.complete or self._settings.end) and (delivery.live or day == last)):
            return None
        if not delivery.live:
            return Hold(State.WAITING, self._nothing_for(day), never_seen=True)
        return Hold(
            State.WAITING,
            f"{spec.path} has no row after {day} yet, so that day may be incomplete. "
            f"If the {'table' if delivery.is_table else 'file'} is whole, set end, or the log's complete: true.",
        )

    def _nothing_for(self, day: date) -> str:
        if self._undated.is_table:
            return f"The log {self.source.log} has no rows for {day} in {self.source.spec.path}."
        return open_source(self.source).nothing_for(day)

    def _ends_as_usual(self, day: date) -> bool:
        """Whether its rows go on to an hour in which a recent day's ended, as when a table gains a day at a time."""
        own, *usual = (max(self.state(shift(day, -back)).by_hour, default=None) for back in range(USUAL_DAYS + 1))
        return own is not None and any(hour is not None and hour <= own for hour in usual)


def is_listed_empty(spec: LogSettings, day: date) -> bool:
    """`any` only says that a day may be empty, which does not explain why one that had events has none."""
    return spec.empty_days != "any" and spec.may_be_empty(day)


def _missing_everywhere(history: History) -> str | None:
    """A kept column may be younger than some files. One that no file has is a mistake."""
    parts = [part for delivery in history.deliveries.values() for part in delivery.live if part.days_seen]
    for name in parts[-1].absent if parts else ():
        if all(name in part.absent for part in parts):
            return f"{parts[-1].name} has no column {name!r}, nor has any file of its log. Correct keep or where."
    return None
