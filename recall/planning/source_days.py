"""One source's history, seen by day: its events, and whether they have arrived, expired or been refused. Pure."""

import bisect
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from functools import cached_property
from statistics import median
from typing import NamedTuple

from recall.core.days import overlapping_dates, shift
from recall.core.units import Hold, State, worst
from recall.planning import completeness
from recall.planning.completeness import STEADY_EVENTS, USUAL_DAYS, Volume
from recall.settings import Role, Settings, SourceConfig
from recall.settings.log import path_on
from recall.sources import UNDATED, open_source
from recall.sources.catalog import Counted, Delivery, History, Loss, counted_pieces, main_day
from recall.sources.globbing import USUAL_MARKER, folder_of
from recall.sources.profile import READING_RULES, Piece, Profile


class Snapshot(NamedTuple):
    """The attributes that one source has for a day."""

    source: SourceConfig
    hold: Hold | None
    partitions: list[str]
    expired: str | None
    pieces: tuple[Piece, ...] = ()


class SourceDays:
    def __init__(self, source: SourceConfig, history: History, settings: Settings, today: date) -> None:
        self.source, self.history, self._settings, self._today = source, history, settings, today
        self.pieces: dict[date, list[Counted]] = defaultdict(list)
        self._refused: dict[date, str] = {}
        for counted in counted_pieces(source, history):
            day = counted.piece.slice.day
            if not (counted.loss and counted.loss.on_purpose and is_listed_empty(source, day)):
                self.pieces[day].append(counted)
            if reason := self._delivery(counted.piece.file_date).refusal:
                self._refused[day] = reason
        undated = [] if source.spec.dated else [*self._delivery(UNDATED).live, *self._lost_parts]
        seen = {*self._delivery(UNDATED).days_unread, *(day for part in undated for day in part.days_seen)}
        seen |= {each.first for each in self._delivery(UNDATED).refused_days}
        self._days_seen = sorted(day for day in seen if day <= today)
        self.is_table = self._delivery(UNDATED).is_table
        self.has_files = not (source.spec.query or self.is_table)
        """Whether the names and the number of its parts show what has arrived."""
        self._missing_column = _missing_everywhere(history)

    def events_on(self, day: date) -> int:
        return sum(each.piece.slice.events for each in self.pieces.get(day, ()))

    def hold(self, day: date) -> Hold | None:
        if day in self.source.spec.lost_days:
            return Hold(State.SKIPPED, f"{day} is in the lost_days of the log {self.source.log}.")
        own = (each.reason for each in self._delivery(UNDATED).refused_days if each.has(day))
        if reason := self._refused.get(day) or next(own, None) or self._missing_column:
            return Hold(State.BLOCKED, reason)
        return worst(self.arrival_holds(day))

    def arrival_holds(self, day: date) -> list[Hold]:
        return list(filter(None, (self._hold_of(day, part_date) for part_date in self.dates_of(day))))

    def expired_part(self, day: date, stored: set[str]) -> str | None:
        """A part that is gone, if the day's events cannot be read without it."""
        for piece, loss in self.pieces.get(day, ()):
            outdated = piece.file.reader_hash != self.source.reader_hash
            if loss and (self.source.role.is_wide or outdated or piece.slice.partition not in stored):
                return piece.file.name
        return self.unknown_since(day)

    def unknown_since(self, day: date) -> str | None:
        """An expired part that was read with other settings, so that nobody knows what it would give."""
        parts = (part for loss in self.losses_of(day) for part in loss.parts)
        return next((part.name for part in parts if part.reader_hash != self.source.reader_hash), None)

    def losses_of(self, day: date) -> list[Loss]:
        dates = self.dates_of(day) if self.source.spec.dated else [day]
        return [self.history.losses[each] for each in dates if each in self.history.losses]

    def dates_of(self, day: date) -> list[date]:
        return overlapping_dates(day, self._settings.zone, self.source.zone) if self.source.spec.dated else [UNDATED]

    def snapshot(self, day: date, stored: set[str]) -> Snapshot:
        """The latest snapshot on or before the day. Attributes are unknown before the first."""
        position = bisect.bisect_right(self._dates_with_parts, day)
        part_date = self._dates_with_parts[position - 1] if position else date.max
        delivery, lost = self._delivery(part_date), self.history.losses.get(part_date, Loss()).parts
        pieces = tuple(
            Piece(self.source, part, piece, part_date) for part in (*delivery.live, *lost) for piece in part.slices
        )
        partitions = [str(piece.slice.partition) for piece in pieces]
        hold = None
        if reason := delivery.refusal or self._missing_column:
            hold = Hold(State.BLOCKED, reason, log=self.source.log)
        elif not self._dates_with_parts:
            reason = f"The log {self.source.log} has no file at {self.source.spec.path}."
            hold = Hold(State.WAITING, reason, never_seen=True, log=self.source.log)
        gone = lost and (
            any(part.reader_hash != self.source.reader_hash for part in lost) or not stored.issuperset(partitions)
        )
        return Snapshot(self.source, hold, partitions, lost[0].name if gone else None, pieces)

    def volume(self, day: date) -> Volume | None:
        """None if some of the day's parts were not counted by the hour."""
        pieces = [each.piece for each in self.pieces.get(day, ())]
        parts = [part for each in self._own_dates(day) for part in self._parts_by_date.get(each, ())]
        if any(part.rules < READING_RULES for part in (*parts, *(piece.file for piece in pieces))):
            return None
        return Volume(completeness.merged(piece.slice.hours for piece in pieces), 0 if self.is_table else len(parts))

    def missing_files(self, day: date, usual_days: Sequence[date]) -> str | None:
        """What the names and the number of a day's files show to be missing."""
        if not self.has_files:
            return None
        usual = sorted({each for other in usual_days for each in self._own_dates(other)} - {*self._own_dates(day)})
        usual = [each for each in usual if each in self._parts_by_date][-USUAL_DAYS:]
        for own in (each for each in self._own_dates(day) if each in self._parts_by_date):
            # The files of a date that is not over are still coming.
            if own < self._today and (missing := self._lacks_marker(own, usual) or self._few_files(own, usual)):
                return missing
            if missing := self._missing_parts(own):
                return missing
        return None

    def ends_in_the_next_date(self, day: date) -> bool:
        """Whether the day's last hours are only in a later date's files, as when those are dated in another zone."""
        by_hour = {True: Counter[int](), False: Counter[int]()}
        for piece, _ in self.pieces.get(day, ()):
            by_hour[piece.file_date > self.dates_of(day)[-1]] += Volume(piece.slice.hours).by_hour
        last = max(by_hour[False], default=-1)
        return sum(events for hour, events in by_hour[True].items() if hour > last) >= STEADY_EVENTS

    def has_the_next_date(self, day: date) -> bool:
        return shift(self.dates_of(day)[-1], 1) in self._parts_by_date

    @cached_property
    def first_row(self) -> date | None:
        """Of an undated log that starts late because it rolls. A small log may simply have had no events before."""
        settings = self._settings
        days = [day for day in self._days_seen if day >= settings.start]
        # A signal may take until its maturity to begin, and a relevant log need not cover the warm-up.
        latest = shift(settings.start, settings.maturity_of_log(self.source.log))
        latest = settings.first_reported_day if self.source.role is Role.RELEVANT else latest
        if not days or days[0] <= latest or days[0] != self._days_seen[0] or self.source.role is Role.ASSIGNMENTS:
            return None
        read = [day for day in days if day not in self._delivery(UNDATED).days_unread]
        is_busy = not read or (len(days) > 1 and median(map(self.events_on, read)) >= STEADY_EVENTS)
        return days[0] if is_busy or self.history.losses else None

    def _delivery(self, part_date: date) -> Delivery:
        return self.history.deliveries.get(part_date) or Delivery()

    @cached_property
    def _lost_parts(self) -> list[Profile]:
        return [part for loss in self.history.losses.values() for part in loss.parts]

    @cached_property
    def _dates_with_parts(self) -> list[date]:
        delivered = (day for day, delivery in self.history.deliveries.items() if delivery.parts or delivery.refusal)
        return sorted({*delivered, *self.history.losses})

    def _own_dates(self, day: date) -> list[date]:
        return self.dates_of(day) if self.source.spec.dated else [day]

    @cached_property
    def _parts_by_date(self) -> dict[date, list[Profile]]:
        """Live and lost. An undated file is of its main day."""
        parts: dict[date, dict[str, Profile]] = defaultdict(dict)
        for part_date, loss in self.history.losses.items():
            parts[part_date] |= {part.name: part for part in loss.parts}
        for part_date, delivery in self.history.deliveries.items():
            for part in delivery.live:
                parts[part_date if self.source.spec.dated else main_day(part) or UNDATED].setdefault(part.name, part)
        return {part_date: list(own.values()) for part_date, own in parts.items()}

    def _is_marked(self, part_date: date) -> bool:
        marked = self._delivery(part_date if self.source.spec.dated else UNDATED).marked
        return all(folder_of(part.name) in marked for part in self._parts_by_date[part_date])

    def _lacks_marker(self, own: date, usual: Sequence[date]) -> str | None:
        if self.source.spec.success_marker or own in self.history.losses or self._is_marked(own):
            return None
        had_it = 2 * sum(map(self._is_marked, usual[-3:])) > len(usual[-3:])
        return f"it has no {USUAL_MARKER}, which recent days had" if had_it else None

    def _few_files(self, own: date, usual: Sequence[date]) -> str | None:
        def volume(part_date: date) -> Volume:
            parts = self._parts_by_date[part_date]
            return Volume(completeness.merged(piece.hours for part in parts for piece in part.slices), len(parts))

        parts = self._parts_by_date[own]
        is_counted = all(part.rules == READING_RULES for part in parts)
        if not is_counted or all(len(self._parts_by_date[each]) <= len(parts) for each in usual):
            return None
        numbered = [(self._numberings.get(each, []), volume(each)) for each in usual]
        own_numbers = [] if self._is_marked(own) else self._numberings.get(own, [])
        few = completeness.few_files(volume(own), [each for _, each in numbered])
        return few or completeness.missing_last_parts(own_numbers, volume(own), numbered)

    @cached_property
    def _numberings(self) -> dict[date, list[completeness.Numbering]]:
        """Undated files are numbered across their days, and a marker vouches for their gaps."""
        if self.source.spec.dated:
            names = {each: [part.name for part in parts] for each, parts in self._parts_by_date.items()}
            return {each: completeness.numberings(own) for each, own in names.items()}
        whole = self._delivery(UNDATED)
        folders = defaultdict(set)
        for part in (*whole.live, *self._lost_parts):
            folders[folder_of(part.name)].add(part.name)
        numbered = {name: completeness.numberings(own) for name, own in folders.items() if name not in whole.marked}
        found: dict[date, list[completeness.Numbering]] = defaultdict(list)
        for day, folder in {(day, folder_of(part.name)) for part in whole.live for day in part.days_seen}:
            found[day] += numbered.get(folder, ())
        return found

    def _missing_parts(self, own: date) -> str | None:
        if not self._numberings.get(own):
            return None
        near = (shift(own, days) for days in range(-USUAL_DAYS, USUAL_DAYS + 1) if days)
        others = (self._numberings.get(each, []) for each in near)
        # Undated days that share their files are no evidence of what is usual.
        neighbours = [each for each in others if self.source.spec.dated or each != self._numberings[own]]
        return completeness.missing_parts(self._numberings[own], neighbours)

    def _hold_of(self, day: date, part_date: date) -> Hold | None:
        spec, log, delivery = self.source.spec, self.source.log, self._delivery(part_date)
        own_day = part_date if spec.dated else day
        optional = spec.may_be_empty(day) or spec.may_be_empty(own_day) or not spec.exists_on(own_day)
        is_blank = delivery.refused and all(part.blank for part in delivery.refused)
        if delivery.refusal and not (optional and is_blank):
            return Hold(State.BLOCKED, delivery.refusal)
        if delivery.awaits_marker:
            marker = spec.success_marker or USUAL_MARKER
            return Hold(State.WAITING, f"The log {log} has no {marker} beside {path_on(spec.path, own_day)}.")
        loss = self.history.losses.get(own_day)
        if loss and loss.on_purpose and not is_listed_empty(self.source, own_day):
            return Hold(
                State.FROZEN,
                f"The log {log} has nothing left for {own_day}, though it still has older days, so "
                f"{loss.parts[0].name} has not expired. Restore it, or list the day in empty_days.",
            )
        if optional:
            return None
        if not (delivery.parts or loss or self._days_seen):
            return Hold(State.WAITING, self._nothing_for(own_day), never_seen=True)
        return None if spec.dated else self._hold_of_undated(day, delivery)

    def _hold_of_undated(self, day: date, delivery: Delivery) -> Hold | None:
        spec, last = self.source.spec, self._days_seen[-1] if self._days_seen else date.min
        if self.first_row and day < self.first_row:
            return Hold(
                State.WAITING,
                f"{spec.path} has no row before {self.first_row}, so {day} is missing from it. Set a later start or, "
                "if the log really had no events then, list those days in its empty_days.",
                never_seen=True,
            )
        if self.is_table and day == last and self._ends_as_usual(day):
            return None
        is_whole = spec.complete or (self._settings.end and not self.source.role.is_wide)
        if self.is_table and day > last and not is_whole:
            return Hold(State.WAITING, self._nothing_for(day))
        # A file that was whole and has expired says nothing of the days after its last row.
        if day < last or ((spec.complete or self._settings.end) and (delivery.live or day == last)):
            return None
        if not delivery.live:
            return Hold(State.WAITING, self._nothing_for(day), never_seen=True)
        return Hold(
            State.WAITING,
            f"{spec.path} has no row after {day} yet, so that day may be incomplete. "
            f"If the {'table' if self.is_table else 'file'} is whole, set end, or the log's complete: true.",
        )

    def _nothing_for(self, day: date) -> str:
        if self.is_table:
            return f"The log {self.source.log} has no rows for {day} in {self.source.spec.path}."
        return open_source(self.source).nothing_for(day)

    def _ends_as_usual(self, day: date) -> bool:
        """Whether its rows go on to an hour in which a recent day's ended, as when a table gains a day at a time."""
        volumes = (self.volume(shift(day, -back)) for back in range(USUAL_DAYS + 1))
        own, *usual = (max(each.by_hour, default=None) if each else None for each in volumes)
        return own is not None and any(hour is not None and hour <= own for hour in usual)


def is_listed_empty(source: SourceConfig, day: date) -> bool:
    """`any` only says that a day may be empty, which does not explain why one that had events has none."""
    return source.spec.empty_days != "any" and source.spec.may_be_empty(day)


def _missing_everywhere(history: History) -> str | None:
    """A kept column may be younger than some files. One that no file has is a mistake."""
    parts = [part for delivery in history.deliveries.values() for part in delivery.live if part.days_seen]
    for name in parts[-1].absent if parts else ():
        if all(name in part.absent for part in parts):
            return f"{parts[-1].name} has no column {name!r}, nor has any file of its log. Correct keep or where."
    return None
