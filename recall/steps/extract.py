"""Extract: list each log, read the files that are new or changed, and remember what has expired."""

import json
import time
import uuid
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from pydantic import TypeAdapter

from recall.days import between, overlapping_dates, shift
from recall.planning.arrival import LogDay
from recall.planning.scope import Scope
from recall.progress import Track
from recall.settings import Role, Settings, SourceConfig
from recall.settings.log import path_on
from recall.sources import UNDATED, Listing, Part, open_source
from recall.sources.catalog import (
    Batch,
    Catalog,
    read_batches,
    reconcile,
    without_excluded,
    without_expired,
    write_batches,
)
from recall.sources.profile import Profile
from recall.sources.remarks import remark_on
from recall.workspace import Workspace

if TYPE_CHECKING:
    from recall.steps.bench import Bench


# A file dated just after `end` can still hold late events of the last days.
_FILE_DATES_PAST_END = 7
# A row from long before `start` has a wrong time, and must not hide that a rolling file has shed its oldest days.
_STRAY_AFTER_DAYS = 31
_SAVE_EVERY_SECONDS = 10
_UNFINISHED = " unfinished"
_PATHS = "catalog/paths.json"
_STORED_PATHS = TypeAdapter(dict[str, list[object]])


class _Unread(NamedTuple):
    source: SourceConfig
    file_date: date
    listed: Listing


class Extraction:
    """Brings the catalog up to date. With `persist` off, it leaves the workspace as it was."""

    def __init__(
        self, settings: Settings, workspace: Workspace, bench: Callable[[], "Bench"], track: Track, *, persist: bool
    ) -> None:
        self._settings, self._workspace, self._bench, self._track = settings, workspace, bench, track
        self._persist = persist
        self._sources = [source for log in settings.logs for source in log.sources]
        self.catalog: Catalog = {source.id: read_batches(workspace, source.id) for source in self._sources}
        self.stored = workspace.partitions()
        """The workspace's partitions, with the copies that `persist` would have added."""
        self._paths: dict[str, list[object]] = workspace.read_state(_PATHS, _STORED_PATHS) or {}
        """The log and datedness of each source that has had files."""
        self._attempt = uuid.uuid4().hex
        self._unsaved: set[SourceConfig] = set()
        self._overlooked: list[_Unread] = []

    def refresh(self, scope: Scope, now: datetime, *, look_everywhere: bool) -> None:
        """Take in every file date not seen before, and changed ones as far back as the scope looks."""
        unread, self._overlooked = [], []
        for source in self._sources:
            listing = self._list(source, scope, now)
            if listing:
                self._follow_move(source, listing)
            batches = self.catalog[source.id]
            # A query's later days have not vanished just because the as-of date is earlier.
            for file_date in sorted(listing.keys() | (set() if source.spec.query else batches.keys())):
                known, listed = batches.get(file_date, Batch()), listing.get(file_date, Listing({}, True))
                item = _Unread(source, file_date, listed)
                if len(self._profiles_at_hand(item)) == len(listed.versions):
                    self._update(item, [])
                elif not listed.marked:
                    self._store(item, replace(known, unmarked=True))
                elif not (look_everywhere or self._is_looked_for(item, scope, now)) and self._is_settled(source, known):
                    self._overlooked.append(item)
                else:
                    unread.append(item)
        self._read(unread, now.date())
        if scope.force:
            self._accept_losses(scope)
        self._save()

    def skim(self, now: datetime) -> None:
        """Learn which days of the relevant and retrieved logs have arrived, reading only undated files."""
        assert not self._persist
        for source in self._sources:
            if source.role in (Role.RELEVANT, Role.RETRIEVED):
                for file_date, listed in self._list(source, Scope(), now).items():
                    item = _Unread(source, file_date, listed)
                    if source.spec.dated or not listed.marked:
                        files = tuple(Profile(*file, source.reading) for file in listed.versions.items())
                        self._store(item, Batch(files, unmarked=not listed.marked))
                    elif self._files_to_read(item):
                        self._read_source(source, [item])
                    else:
                        self._update(item, [])

    def look_at(self, needs: Sequence[LogDay], now: datetime) -> bool:
        """Read the changed files that were too old to look for, where these days need them. True if there were any."""
        if not self._overlooked:
            return False
        wanted = set()
        for need in needs:
            for source in need.log.sources:
                wanted |= {(source, when) for when in overlapping_dates(need.day, self._settings.zone, source.zone)}
        paths = {piece.file.name for need in needs for piece in need.pieces}
        unread = [
            item
            for item in self._overlooked
            if not item.source.spec.query or item.source.role is Role.SIGNAL
            if (item.source, item.file_date) in wanted or any(file.name in paths for file in self._known(item).live)
        ]
        self._overlooked = [item for item in self._overlooked if item not in unread]
        self._read(unread, now.date())
        self._save()
        return bool(unread)

    def _follow_move(self, source: SourceConfig, listing: dict[date, Listing]) -> None:
        """A log whose path has changed keeps what is remembered of the files that expired at its old one."""
        if source.id in self._paths:
            return
        current = {each.id for each in self._sources}
        kind = [source.log, source.spec.dated]
        if old := next((known for known, its in self._paths.items() if its == kind and known not in current), None):
            self.catalog[source.id] = without_excluded(
                read_batches(self._workspace, old),
                {path for listed in listing.values() for path in listed.versions},
                lambda path: bool(open_source(source).version_of(Part(path, "", UNDATED))),
            )
            del self._paths[old]
        self._paths[source.id] = kind
        self._unsaved.add(source)

    def _list(self, source: SourceConfig, scope: Scope, now: datetime) -> dict[date, Listing]:
        settings = self._settings
        if source.spec.query:
            # Each run sees a new signature, as if every date's file had been written again.
            first, last = self._dates_over(source, scope, now)
            dates = (day for day in between(first, last) if source.spec.exists_on(day))
            attempt = scope.run_id or self._attempt
            # In another zone, the last date also reaches into a day that is not over.
            after = shift(min(scope.last_day_over(settings, now), settings.end or date.max), 1)
            unfinished = overlapping_dates(after, settings.zone, source.zone)
            return {
                day: Listing({path_on(source.spec.path, day): attempt + _UNFINISHED * (day in unfinished)}, True)
                for day in dates
            }
        last = now.astimezone(source.zone).date()
        if settings.end:
            last = min(last, shift(settings.end, _FILE_DATES_PAST_END))
        # A snapshot from long before `start` may be the latest that there is, and an assignment a user's first.
        reaches_back = source.role.is_snapshot or source.role is Role.ASSIGNMENTS
        listed = open_source(source).listing(between(shift(settings.start, -366 if reaches_back else -1), last))
        listed = {day: replace(own, marked=own.marked or not source.spec.success_marker) for day, own in listed.items()}
        in_force = max((day for day in listed if day <= settings.start and source.role.is_snapshot), default=date.min)
        return {day: files for day, files in listed.items() if day >= in_force}

    def _dates_over(self, source: SourceConfig, scope: Scope, now: datetime) -> tuple[date, date]:
        """The first and last date, in the log's zone, that the days which are over touch."""
        settings = self._settings
        last = min(scope.last_day_over(settings, now), settings.end or date.max)
        return overlapping_dates(settings.start, settings.zone, source.zone)[0], overlapping_dates(
            last, settings.zone, source.zone
        )[-1]

    def _is_looked_for(self, item: _Unread, scope: Scope, now: datetime) -> bool:
        """Whether a change on this date is looked for even though no unit is known to need it."""
        settings, spec = self._settings, item.source.spec
        if not spec.dated:
            return True
        if not scope.start or not scope.end:
            days = spec.refresh_days if spec.query else settings.restate_days
            return item.file_date > shift(scope.last_day_over(settings, now), -days)
        maturity = max(settings.maturity_days.values())
        before = max(settings.lookback_days, settings.repeat_days + maturity) + 1
        # A later file can hold late events of the range. A query's later days cannot.
        last = shift(scope.end, settings.lookback_days + maturity + 1) if spec.query else date.max
        return shift(scope.start, -before) <= item.file_date <= last

    def _known(self, item: _Unread) -> Batch:
        return self.catalog[item.source.id].get(item.file_date, Batch())

    def _is_settled(self, source: SourceConfig, known: Batch) -> bool:
        return (
            bool(known.files)
            and not (known.refusal or known.unmarked)
            and not any(file.version.endswith(_UNFINISHED) for file in known.live)
            and all(self._holds(source, file) for file in known.live)
        )

    def _holds(self, source: SourceConfig, file: Profile) -> bool:
        copies = (piece.partition for piece in file.slices if piece.partition)
        # Copies that retention removes are made again only if a step needs them.
        is_stored = self._settings.dataset_retention_days is not None or self.stored.issuperset(copies)
        return file.was_read_as(source) and not file.error and is_stored

    def _profiles_at_hand(self, item: _Unread) -> dict[str, Profile]:
        return {
            file.name: file
            for file in self._known(item).files
            if item.listed.versions.get(file.name) == file.version and self._holds(item.source, file)
        }

    def _read(self, unread: list[_Unread], today: date) -> None:
        for source, items in groupby(unread, lambda item: item.source):
            accepted = self._read_source(source, list(items))
            remark_on(source, accepted, self.catalog[source.id], today)

    def _read_source(self, source: SourceConfig, items: list[_Unread]) -> dict[date, list[Profile]]:
        """Returns the files that were read and accepted, by file date."""
        wanted = {item.file_date: self._files_to_read(item) for item in items}
        engine = self._bench().engine_for(source.role)
        accepted, saved_at = {}, time.monotonic()
        with closing(engine.profile(source, [file for files in wanted.values() for file in files])) as profiles:
            try:
                for item in self._track(items, f"Reading {source.log}"):
                    fresh = [next(profiles) for _ in wanted[item.file_date]]
                    if self._update(item, fresh) and fresh:
                        accepted[item.file_date] = fresh
                    if time.monotonic() - saved_at > _SAVE_EVERY_SECONDS:
                        self._save()
                        saved_at = time.monotonic()
            finally:
                self._save()
        return accepted

    def _files_to_read(self, item: _Unread) -> list[Part]:
        at_hand = self._profiles_at_hand(item)
        return [Part(*file, item.file_date) for file in item.listed.versions.items() if file[0] not in at_hand]

    def _update(self, item: _Unread, fresh: list[Profile]) -> bool:
        """Reconcile one batch with its listing. Returns whether its files are accepted."""
        source, known = item.source, self._known(item)
        at_hand = self._profiles_at_hand(item)
        self.stored |= Batch(tuple(fresh)).partitions
        rolls = item.file_date == UNDATED and not source.role.is_snapshot
        rolls_from = shift(self._settings.start, -_STRAY_AFTER_DAYS) if rolls else None
        found = sorted([*at_hand.values(), *fresh], key=lambda file: file.name)
        if (
            source.spec.query
            and not any(file.error or file.days_seen or file.rows for file in found)
            and any(file.days_seen for file in known.files)
        ):
            found = []  # A day that comes back empty has expired.
        batch = reconcile(known, found, self._settings.max_rejected, rolls_from)
        self._store(item, batch)
        return not batch.refusal

    def _store(self, item: _Unread, batch: Batch) -> None:
        if batch != self._known(item):
            self.catalog[item.source.id][item.file_date] = batch
            self._unsaved.add(item.source)

    def _accept_losses(self, scope: Scope) -> None:
        """Forget what has expired in the range, and the dated retrievals that its first days look back on."""
        assert scope.start and scope.end
        for source in self._sources:
            lookback = self._settings.lookback_days if source.role.is_wide and source.spec.dated else 0
            days = set(between(shift(scope.start, -lookback), scope.end))
            for file_date, batch in self.catalog[source.id].items():
                if batch.expired and (file_date == UNDATED or file_date in days):
                    lost = days.__contains__ if file_date == UNDATED else lambda _: True
                    self._store(_Unread(source, file_date, Listing({}, True)), without_expired(batch, lost))

    def _save(self) -> None:
        if self._persist and self._unsaved:
            for source in self._unsaved:
                write_batches(self._workspace, source, self.catalog[source.id])
            self._workspace.write(_PATHS, json.dumps(self._paths).encode())
            self._unsaved.clear()
