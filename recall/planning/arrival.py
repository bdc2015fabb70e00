"""What each log has for each day, and whether it has arrived, expired or been refused."""

import bisect
from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from recall.days import between, overlapping_dates
from recall.planning.units import Hold, State, worst
from recall.settings import Log, Settings, SourceConfig
from recall.settings.log import path_on
from recall.sources import UNDATED
from recall.sources.catalog import Batch, Batches, Catalog, remembered_slices
from recall.sources.profile import Piece, Profile


class Snapshot(NamedTuple):
    """The attributes that one source has for a day."""

    source: SourceConfig
    hold: Hold | None
    partitions: list[str]
    expired: str | None
    pieces: tuple[Piece, ...] = ()


@dataclass(frozen=True, slots=True)
class LogDay:
    log: Log
    day: date
    hold: Hold | None
    pieces: tuple[Piece, ...]
    """The last accepted events, even while the log is held."""
    digest: str
    pairs_digest: str
    expired: str | None
    """The path of files that are gone, if this day's events cannot be read without them."""

    @property
    def events(self) -> int:
        return sum(piece.slice.events for piece in self.pieces)

    @property
    def partitions(self) -> list[str]:
        return [piece.slice.partition for piece in self.pieces if piece.slice.partition]


class _SourceDays:
    def __init__(self, source: SourceConfig, batches: Batches, settings: Settings, today: date) -> None:
        self.source, self.batches, self._settings = source, batches, settings
        self.pieces: dict[date, list[tuple[Piece, bool]]] = defaultdict(list)
        self._refused: dict[date, str] = {}
        for file_date, batch in batches.items():
            for file, piece, expired in remembered_slices(batch):
                self.pieces[piece.day].append((Piece(source, file, piece, file_date), expired))
                if batch.refusal:
                    self._refused[piece.day] = batch.refusal
        whole = batches.get(UNDATED, Batch())
        seen = [day for file in (*whole.live, *whole.expired) for day in file.days_seen if day <= today]
        self._last_row_day = max(seen, default=date.min)
        self._gone_through = max((day for file in self._outdated(whole) for day in file.days_seen), default=date.min)
        self._dates_with_files = sorted(file_date for file_date, batch in batches.items() if batch.files)
        self.missing_column = _missing_everywhere(source, batches)

    def hold(self, day: date) -> Hold | None:
        spec = self.source.spec
        if day in spec.lost_days:
            return Hold(State.SKIPPED, f"{day} is in the lost_days of the log {self.source.log}.")
        if reason := self._refused.get(day) or self.missing_column:
            return Hold(State.BLOCKED, reason)
        return worst(self._hold_of(day, file_date) for file_date in self._file_dates(day))

    def expired_path(self, day: date, stored: set[str]) -> str | None:
        for piece, expired in self.pieces.get(day, ()):
            outdated = piece.file.reading != self.source.reading
            if expired and (self.source.role.is_wide or outdated or piece.slice.partition not in stored):
                return piece.file.name
        return self.unknown_since(day)

    def unknown_since(self, day: date) -> str | None:
        """The path of an expired file that was read with other settings, so that nobody knows what it would give."""
        if not self.source.spec.dated:
            return self.source.spec.path if day <= self._gone_through else None
        batches = (self.batches.get(file_date, Batch()) for file_date in self._file_dates(day))
        return next((file.name for batch in batches for file in self._outdated(batch)), None)

    def snapshot(self, day: date, stored: set[str]) -> Snapshot:
        """The latest snapshot on or before the day. Attributes are unknown before the first."""
        position = bisect.bisect_right(self._dates_with_files, day)
        file_date = self._dates_with_files[position - 1] if position else UNDATED
        batch = self.batches[file_date] if position else Batch()
        pieces = tuple(
            Piece(self.source, file, piece, file_date)
            for file in (*batch.live, *batch.expired)
            for piece in file.slices
        )
        partitions = [str(piece.slice.partition) for piece in pieces]
        hold = None
        if reason := batch.refusal or self.missing_column:
            hold = Hold(State.BLOCKED, reason)
        elif not self._dates_with_files:
            hold = Hold(
                State.WAITING, f"The log {self.source.log} has no file at {self.source.spec.path}.", never_seen=True
            )
        gone = batch.expired and (self._outdated(batch) or not stored.issuperset(partitions))
        return Snapshot(
            self.source,
            hold and hold._replace(log=self.source.log),
            partitions,
            batch.expired[0].name if gone else None,
            pieces,
        )

    def _outdated(self, batch: Batch) -> list[Profile]:
        return [file for file in batch.expired if file.reading != self.source.reading]

    def _file_dates(self, day: date) -> list[date]:
        return overlapping_dates(day, self._settings.zone, self.source.zone) if self.source.spec.dated else [UNDATED]

    def _hold_of(self, day: date, file_date: date) -> Hold | None:
        spec, log = self.source.spec, self.source.log
        batch = self.batches.get(file_date)
        own_day = file_date if spec.dated else day
        optional = spec.may_be_empty(day) or spec.may_be_empty(own_day) or not spec.exists_on(own_day)
        if batch and batch.refusal and not (optional and all(file.blank for file in batch.refused)):
            return Hold(State.BLOCKED, batch.refusal)
        if batch and batch.unmarked:
            return Hold(
                State.WAITING, f"The log {log} has no {spec.success_marker} beside {path_on(spec.path, own_day)}."
            )
        if optional:
            return None
        if not batch or not batch.files:
            return Hold(State.WAITING, f"The log {log} has no file at {path_on(spec.path, own_day)}.", never_seen=True)
        if spec.dated or day < self._last_row_day:
            return None
        # A file that was whole and has expired says nothing of the days after its last row.
        if (spec.complete or self._settings.end) and (batch.live or day == self._last_row_day):
            return None
        if not batch.live:
            return Hold(State.WAITING, f"The log {log} has no file at {spec.path}.", never_seen=True)
        return Hold(
            State.WAITING,
            f"{spec.path} has no row after {day} yet, so that day may be incomplete. "
            "If the file is whole, set end, or the log's complete: true.",
        )


def _missing_everywhere(source: SourceConfig, batches: Batches) -> str | None:
    """A kept column may be younger than some files. One that no file has is a mistake."""
    files = [file for batch in batches.values() for file in batch.live if file.days_seen]
    for name in files[-1].absent if files else ():
        if all(name in file.absent for file in files):
            return f"{files[-1].name} has no column {name!r}, nor has any file of its log. Correct keep or where."
    return None


class Arrivals:
    def __init__(self, settings: Settings, catalog: Catalog, stored: set[str], today: date) -> None:
        self._start, self._stored = settings.start, stored
        self._sources = {
            log: [_SourceDays(source, catalog.get(source.id, {}), settings, today) for source in log.sources]
            for log in settings.logs
        }
        self._days: dict[Log, dict[date, LogDay]] = {log: {} for log in settings.logs}

    def window(self, log: Log, first: date, last: date) -> list[LogDay]:
        """Days before `start` are never needed."""
        known = self._days[log]
        return [known.get(day) or self.on(log, day) for day in between(max(first, self._start), last)]

    def on(self, log: Log, day: date) -> LogDay:
        if day not in self._days[log]:
            self._days[log][day] = self._look_up(log, day)
        return self._days[log][day]

    def days_with_events(self, log: Log) -> list[date]:
        return sorted({day for member in self._sources[log] for day in member.pieces})

    def refusal(self, log: Log, through: date) -> str | None:
        """Why any of a log's files up to a date are refused."""
        batches = (item for member in self._sources[log] for item in member.batches.items())
        return next((batch.refusal for file_date, batch in batches if batch.refusal and file_date <= through), None)

    def snapshots(self, log: Log, day: date) -> list[Snapshot]:
        return [
            member.snapshot(day, self._stored) for member in self._sources[log] if member.source.spec.exists_on(day)
        ]

    def _look_up(self, log: Log, day: date) -> LogDay:
        members = [member for member in self._sources[log] if member.source.spec.exists_on(day)]
        pieces = tuple(piece for member in members for piece, _ in member.pieces.get(day, ()))
        hold = worst(member.hold(day) for member in members)
        if not members and log.role.is_optional:
            hold = Hold(State.SKIPPED, f"The log {log.name} does not exist on {day}.")
        # Events read with other settings must not pass for current ones.
        unknown = "".join(member.source.reading for member in members if member.unknown_since(day))
        if log.role.is_wide and not (hold or pieces or unknown):
            allowed = [member.source.spec.may_be_empty(day) for member in members or self._sources[log]]
            if not (all(allowed) if members else any(allowed)):
                paths = ", ".join(path_on(source.spec.path, day) for source in log.sources)
                reason = f"The log {log.name} ({paths}) has no events on {day}."
                hold = Hold(State.BLOCKED, f"{reason} If that is right, list the day in empty_days.")
        events = sum(piece.slice.events for piece in pieces)
        return LogDay(
            log,
            day,
            hold and hold._replace(log=log.name, day=day),
            pieces,
            digest=f"{events}:{sum(piece.slice.digest for piece in pieces):x}{unknown}",
            pairs_digest=f"{events}:{sum(piece.slice.pairs_digest for piece in pieces):x}{unknown}",
            expired=next(filter(None, (member.expired_path(day, self._stored) for member in members)), None),
        )
