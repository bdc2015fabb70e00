"""Extract: list each log, read the files that are new or changed, and remember what has expired."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import TYPE_CHECKING, NamedTuple

from recall.days import between, overlapping_dates, shift
from recall.logs.catalog import Batch, Catalog, read_batches, reconcile, without_expired, write_batches
from recall.logs.listing import UNDATED, Listed, list_files
from recall.logs.profile import FileProfile
from recall.planning.arrival import LogDay
from recall.planning.scope import Scope
from recall.progress import Track
from recall.settings import Role, Settings, Source
from recall.wording import counted
from recall.workspace import Workspace

if TYPE_CHECKING:
    from recall.logs.reader import Reader

logger = logging.getLogger(__name__)

# A file dated just after `end` can still hold late events of the last days.
_FILE_DATES_PAST_END = 7
# A row from long before `start` has a wrong time, and must not hide that a rolling file has shed its oldest days.
_STRAY_AFTER_DAYS = 31
_SAVE_EVERY_SECONDS = 10


class _Unread(NamedTuple):
    source: Source
    file_date: date
    listed: Listed


class Extraction:
    """Brings the catalog up to date. With `persist` off, it leaves the workspace as it was."""

    def __init__(
        self, settings: Settings, workspace: Workspace, reader: Callable[[], "Reader"], track: Track, *, persist: bool
    ) -> None:
        self._settings, self._workspace, self._reader, self._track = settings, workspace, reader, track
        self._persist = persist
        self._sources = [source for log in settings.logs for source in log.sources]
        self.catalog: Catalog = {source.id: read_batches(workspace, source) for source in self._sources}
        self.stored = workspace.partitions()
        """The workspace's partitions, with the copies that `persist` would have added."""
        self._unsaved: set[Source] = set()
        self._overlooked: list[_Unread] = []

    def refresh(self, scope: Scope, now: datetime, *, look_everywhere: bool) -> None:
        """Take in every file date not seen before, and changed ones as far back as the scope looks."""
        unread, self._overlooked = [], []
        look_from = date.min if look_everywhere else self._look_from(scope, now)
        for source in self._sources:
            batches = self.catalog[source.id]
            listing = list_files(source, self._settings.folder, self._file_dates(source, now))
            for file_date in sorted(listing.keys() | batches.keys()):
                known, listed = batches.get(file_date, Batch()), listing.get(file_date, Listed({}, True))
                item = _Unread(source, file_date, listed)
                if len(self._profiles_at_hand(item)) == len(listed.signatures):
                    self._update(item)
                elif not listed.marked:
                    self._store(item, replace(known, unmarked=True))
                elif source.spec.dated and file_date < look_from and self._is_settled(source, known):
                    self._overlooked.append(item)
                else:
                    unread.append(item)
        self._read(unread)
        if scope.force:
            self._accept_losses(scope)
        self._save()

    def skim(self, now: datetime) -> None:
        """Learn which days of the relevant and retrieved logs have arrived, reading only undated files."""
        assert not self._persist
        for source in self._sources:
            if source.role in (Role.RELEVANT, Role.RETRIEVED):
                for file_date, listed in list_files(
                    source, self._settings.folder, self._file_dates(source, now)
                ).items():
                    item = _Unread(source, file_date, listed)
                    if source.spec.dated or not listed.marked:
                        files = tuple(FileProfile(*file, source.reading) for file in listed.signatures.items())
                        self._store(item, Batch(files, unmarked=not listed.marked))
                    else:
                        self._update(item)

    def look_at(self, needs: Sequence[LogDay]) -> bool:
        """Read the changed files that were too old to look for, where these days need them. True if there were any."""
        if not self._overlooked:
            return False
        wanted = set()
        for need in needs:
            for source in need.log.sources:
                wanted |= {(source, when) for when in overlapping_dates(need.day, self._settings.zone, source.zone)}
        paths = {piece.file.path for need in needs for piece in need.pieces}
        unread = [
            item
            for item in self._overlooked
            if (item.source, item.file_date) in wanted or any(file.path in paths for file in self._known(item).live)
        ]
        self._overlooked = [item for item in self._overlooked if item not in unread]
        self._read(unread)
        self._save()
        return bool(unread)

    def _file_dates(self, source: Source, now: datetime) -> list[date]:
        settings = self._settings
        last = now.astimezone(source.zone).date()
        if settings.end:
            last = min(last, shift(settings.end, _FILE_DATES_PAST_END))
        # A snapshot from long before `start` may be the latest that there is.
        return between(shift(settings.start, -366 if source.role.is_snapshot else -1), last)

    def _look_from(self, scope: Scope, now: datetime) -> date:
        settings = self._settings
        if not scope.start:
            return shift(scope.last_day_over(settings, now), 1 - settings.restate_days)
        maturity = max((signal.maturity_days for signal in settings.signals.values()), default=0)
        return shift(
            max(scope.start, settings.start), -max(settings.lookback_days, settings.repeat_days + maturity) - 1
        )

    def _known(self, item: _Unread) -> Batch:
        return self.catalog[item.source.id].get(item.file_date, Batch())

    def _is_settled(self, source: Source, known: Batch) -> bool:
        return (
            bool(known.files)
            and not (known.refusal or known.unmarked)
            and all(self._holds(source, file) for file in known.live)
        )

    def _holds(self, source: Source, file: FileProfile) -> bool:
        copies = (piece.partition for piece in file.slices if piece.partition)
        return file.reading == source.reading and not file.error and self.stored.issuperset(copies)

    def _profiles_at_hand(self, item: _Unread) -> dict[str, FileProfile]:
        return {
            file.path: file
            for file in self._known(item).files
            if item.listed.signatures.get(file.path) == file.signature and self._holds(item.source, file)
        }

    def _read(self, unread: list[_Unread]) -> None:
        saved_at = time.monotonic()
        fresh: dict[str, list[FileProfile]] = {}
        for item in self._track(unread, "Reading logs") if unread else ():
            fresh.setdefault(item.source.log, []).extend(self._update(item))
            if time.monotonic() - saved_at > _SAVE_EVERY_SECONDS:
                self._save()
                saved_at = time.monotonic()
        for log, files in fresh.items():
            _report(log, files)

    def _update(self, item: _Unread) -> list[FileProfile]:
        """Reconcile one batch with its listing. Returns the profiles of the files that had to be read."""
        source, known = item.source, self._known(item)
        at_hand = self._profiles_at_hand(item)
        fresh = [
            self._reader().profile(source, path, signature)
            for path, signature in item.listed.signatures.items()
            if path not in at_hand
        ]
        self.stored |= Batch(tuple(fresh)).partitions
        rolls = item.file_date == UNDATED and not source.role.is_snapshot
        rolls_from = shift(self._settings.start, -_STRAY_AFTER_DAYS) if rolls else None
        found = sorted([*at_hand.values(), *fresh], key=lambda file: file.path)
        batch = reconcile(known, found, self._settings.max_rejected, rolls_from)
        self._store(item, batch)
        return [] if batch.refusal else fresh

    def _store(self, item: _Unread, batch: Batch) -> None:
        if batch != self._known(item):
            self.catalog[item.source.id][item.file_date] = batch
            self._unsaved.add(item.source)

    def _accept_losses(self, scope: Scope) -> None:
        for source, first, last in self._days_needed(scope):
            days = set(between(first, last))
            for file_date, batch in self.catalog[source.id].items():
                if batch.expired and (
                    file_date == UNDATED
                    or any(piece.day in days for file in batch.expired for piece in file.slices)
                    or file_date in days
                ):
                    lost = days.__contains__ if file_date == UNDATED else lambda _: True
                    self._store(_Unread(source, file_date, Listed({}, True)), without_expired(batch, lost))

    def _days_needed(self, scope: Scope) -> Iterator[tuple[Source, date, date]]:
        settings = self._settings
        assert scope.start and scope.end
        first, last = max(scope.start, settings.first_reported_day), min(scope.end, date(2200, 1, 1))
        maturity = {log.name: settings.signals[name].maturity_days for name, log in settings.signal_logs.items()}
        for source in self._sources:
            before = (
                settings.lookback_days if source.role.is_wide else settings.repeat_days * (source.role is Role.RELEVANT)
            )
            yield source, shift(first, -before), shift(last, maturity.get(source.log, 0))

    def _save(self) -> None:
        while self._persist and self._unsaved:
            source = self._unsaved.pop()
            write_batches(self._workspace, source, self.catalog[source.id])


def _report(log: str, files: list[FileProfile]) -> None:
    if not files:
        return
    events = sum(piece.events for file in files for piece in file.slices)
    anonymous = sum(file.anonymous for file in files)
    skipped = f", and skipped {counted(anonymous, 'anonymous row')}" if anonymous else ""
    logger.info("Read %s of the log %s: %s%s.", counted(len(files), "file"), log, counted(events, "row"), skipped)
    if low := next((file for file in files if file.low_ranks), None):
        logger.warning("%s has ranks below its first. If it counts from 0, set the log's first_rank: 0.", low.path)
    if rejecting := [file for file in files if file.rejected]:
        logger.warning(
            "Rejected %s of the log %s, which `recall logs --rejected` lists. In %s: %s",
            counted(sum(file.rejected for file in rejecting), "row"),
            log,
            rejecting[0].path,
            rejecting[0].first_rejected,
        )
