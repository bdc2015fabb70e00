"""Extract: list each source, read the parts that are new or changed, and remember what is gone."""

import logging
import time
import uuid
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime
from itertools import groupby
from typing import NamedTuple

from recall.core.days import between, overlapping_dates, shift
from recall.core.units import Ledger
from recall.core.wording import counted
from recall.engines.base import Upcoming
from recall.pipeline.context import StepContext
from recall.pipeline.published_events import published_events
from recall.planning import expiry, forcing, table_expiry, table_refusals
from recall.planning.arrival import Arrivals
from recall.planning.plan import Plan
from recall.planning.scope import Scope
from recall.planning.searching import dates_to_list, days_to_read, is_looked_for, unfinished_dates
from recall.settings import Log, Role, SourceConfig
from recall.settings.sources import source_id
from recall.sources import UNDATED, Listing, Part, Snapshots, open_source, store
from recall.sources.catalog import Catalog, Delivery, History, Loss, counted_pieces, events_in, partitions_of
from recall.sources.files import FileSource
from recall.sources.globbing import folder_of
from recall.sources.log_day import LogDay
from recall.sources.profile import READING_RULES, Profile, Slice, refusal
from recall.sources.warnings import log_reading

logger = logging.getLogger(__name__)

# A row from long before `start` has a wrong time.
_STRAY_AFTER_DAYS = 31
_SAVE_EVERY_SECONDS = 1
_UNFINISHED = " unfinished"


class _Listed(NamedTuple):
    source: SourceConfig
    date: date
    listing: Listing


class Extraction:
    """Brings the catalog up to date. In a context that does not persist, it leaves the workspace as it was."""

    def __init__(
        self, context: StepContext, scope: Scope, now: datetime, ledger: Ledger, snapshots: Snapshots | None = None
    ) -> None:
        """`snapshots` are those of tables that the caller has listed already."""
        self._context, self._scope, self._now, self._ledger = context, scope, now, ledger
        self._snapshots = dict(snapshots or {})
        self._settings, self._workspace = settings, workspace = context.settings, context.workspace
        self._sources = [source for log in settings.logs for source in log.sources]
        self._index = store.read_index(workspace)
        self.stored = workspace.partitions()
        """The workspace's partitions, with the copies that `persist` would have added."""
        self.will_join = False
        """Whether this process goes on to build the dataset."""
        self.spares_old_queries = False
        """Whether to query a big log only for its last `refresh_days`, and to take the rest for whole and unchanged."""
        self.queried, self.spared = defaultdict[SourceConfig, set[date]](set), defaultdict[SourceConfig, set[date]](set)
        """The dates that each query was asked for, and those that it would have been asked for too."""
        self._attempt = uuid.uuid4().hex
        self._next_save = time.monotonic() + _SAVE_EVERY_SECONDS
        self._unsaved: set[SourceConfig] = set()
        self._overlooked: list[_Listed] = []
        self.catalog: Catalog = {}
        for log in settings.logs:
            self._read_histories(log, ledger)

    def refresh(self, *, look_everywhere: bool) -> None:
        """Take in every date not seen before, every loss, and other changes as far back as the scope looks."""
        wanted: list[_Listed] = []
        self._overlooked = []
        for item in (item for source in self._sources for item in self._list(source)):
            if self._scope.force and not item.source.spec.success_marker and self._is_forced(item):
                self._store(item, replace(self._known(item), marked=frozenset()))
            (wanted if look_everywhere or self._is_wanted(item) else self._overlooked).append(item)
        # A run lists again only if a log has changed under it. It then starts over, from newer snapshots.
        self._snapshots.clear()
        self._take_in(wanted)

    def skim(self, day: date | None) -> None:
        """Learn what the relevant and retrieved logs have. Of dated parts, only those of `day` are read."""
        assert not self._context.persist
        for source in (each for each in self._sources if each.role in (Role.RELEVANT, Role.RETRIEVED)):
            read = overlapping_dates(day, self._settings.zone, source.zone) if day else []
            for item in self._list(source):
                if item.date in (UNDATED, *read) or not self._unread(item):
                    self._read_source(source, [item])
                elif not (source.spec.query and self._known(item).live):
                    parts = tuple(Profile(name, "", source.reader_hash, rules=0) for name in item.listing.versions)
                    waits = self._awaits_marker(item)
                    self._store(item, Delivery(parts, marked=item.listing.marked, awaits_marker=waits))

    def dates_to_query(self, source: SourceConfig) -> list[date]:
        """Those that a refresh would ask for."""
        return [item.date for item in self._list(source) if self._unread(item) and self._is_wanted(item)]

    def look_at(self, plan: Plan) -> bool:
        """Read the changes that were too old to look for, where the plan needs them. True if there were any.

        A query may always have changed, so it is asked again only for a signal, a held day or a day to confirm.
        """
        if not self._overlooked:
            return False
        needs = [day for each in plan.unsettled for day in each.needs]
        days = [*plan.to_confirm, *(each for each in needs if each.hold or each.log.role is Role.SIGNAL)]
        queried, dated = self._dates_of(days), self._dates_of(needs)
        names = {piece.file.name for need in needs for piece in need.pieces}
        wanted = [
            item
            for item in self._overlooked
            if (item.source, item.date) in (queried if item.source.spec.query else dated)
            or (not item.source.spec.query and any(part.name in names for part in self._known(item).live))
        ]
        self._overlooked = [item for item in self._overlooked if item not in wanted]
        if wanted:
            self._take_in(wanted)
        return bool(wanted)

    def doubt(self, dates: Collection[tuple[str, date]]) -> None:
        """Have the next refresh ask for these dates of queries again, however old they are."""
        for own, part_date in dates:
            deliveries = self.catalog[own].deliveries
            live = tuple(replace(part, version=_UNFINISHED) for part in deliveries[part_date].live)
            deliveries[part_date] = replace(deliveries[part_date], live=live)

    def arrivals(self) -> Arrivals:
        return Arrivals(self._settings, self.catalog, self.stored, self._now)

    def _settle(self) -> None:
        """Record what a forced backfill accepts, and which days are again as they were published."""
        if self._scope.force or any(history.published for history in self.catalog.values()):
            before = {source: repr(_decisions(self.catalog[source.id])) for source in self._sources}
            forcing.settle(self._settings, self.catalog, self.arrivals, self._scope, self._now)
            self._unsaved |= {each for each in before if before[each] != repr(_decisions(self.catalog[each.id]))}
        self._save()

    def _read_histories(self, log: Log, ledger: Ledger) -> None:
        """A log that has rows in the warehouse and no history here has lost its workspace."""
        found = {source: store.read_history(self._workspace, source.id) for source in log.sources}
        self.catalog |= {source.id: history or History() for source, history in found.items()}
        is_indexed = any(each.log == log.name for each in self._index.values())
        for source, history in found.items():
            if not history and (source.id in self._index or not is_indexed) and not log.role.is_snapshot:
                self.catalog[source.id].published = published_events(self._settings, ledger, log)

    def _dates_of(self, days: Sequence[LogDay]) -> set[tuple[SourceConfig, date]]:
        return {
            (source, part_date)
            for log, day in {(each.log, each.day) for each in days}
            for source in log.sources
            for part_date in overlapping_dates(day, self._settings.zone, source.zone)
        }

    def _list(self, source: SourceConfig) -> list[_Listed]:
        """Oldest first, with the dates that had parts and have none now."""
        settings, scope, now, opened = self._settings, self._scope, self._now, open_source(source, self._snapshots)
        dates, attempt = dates_to_list(settings, source, scope, now), scope.run_id or self._attempt
        listed = opened.listing(sorted({*dates, *self.catalog[source.id].deliveries}), attempt)
        if listed and source.id not in self._index:
            self._inherit(source, listed)
            if earlier := sorted(self.catalog[source.id].deliveries.keys() - {*dates, *listed, UNDATED}):
                listed |= opened.listing(earlier, attempt)
        if not opened.has_versions:
            unfinished = unfinished_dates(settings, source, scope, now)
            listed |= opened.listing([day for day in unfinished if day in listed], attempt + _UNFINISHED)
            # A query's later days have not changed just because the as-of date is earlier.
            return [_Listed(source, day, listed[day]) for day in sorted(listed) if dates and day <= dates[-1]]
        in_force = max((day for day in listed if day <= settings.start and source.role.is_snapshot), default=date.min)
        known = sorted({*listed, *self.catalog[source.id].deliveries})
        return [self._needed(_Listed(source, day, listed.get(day, Listing({})))) for day in known if day >= in_force]

    def _needed(self, item: _Listed) -> _Listed:
        """Of a table, a file that can have no row on the days that are needed is not opened."""
        if not item.listing.snapshot:
            return item._replace(listing=table_refusals.unless_left_over(item.source, item.listing, self._known(item)))
        days = days_to_read(self._settings, item.source, self._scope, self._now, self._ledger)
        return item._replace(listing=item.listing.within(*days, kept=self._at_hand(item)))

    def _inherit(self, source: SourceConfig, listed: dict[date, Listing]) -> None:
        """A log whose path or name has changed keeps what is remembered of the files that are gone."""
        current = {each.id for each in self._sources}
        earlier = [
            known
            for known, each in self._index.items()
            if known not in current
            if each.log == source.log or known == source_id(each.log, source.role, source.spec.path)
        ]
        if earlier and not self.catalog[source.id].deliveries:
            was_dated = self._index.pop(earlier[-1]).dated
            old = store.read_history(self._workspace, earlier[-1]) or History()
            lost = {part.name for loss in old.losses.values() for part in loss.parts}
            found = {name for listing in listed.values() for name in listing.versions}
            self.catalog[source.id] = expiry.inherited(source, old, was_dated, _existing(source, lost - found))
        elif earlier:
            # The path is back to one whose history is out of date.
            self.catalog[source.id] = History()
            return self._inherit(source, listed)
        self._index[source.id] = store.Indexed(source.log, source.spec.dated)
        self._unsaved.add(source)
        return None

    def _known(self, item: _Listed) -> Delivery:
        return self.catalog[item.source.id].deliveries.get(item.date) or Delivery()

    def _is_forced(self, item: _Listed) -> bool:
        days = forcing.days_needed(self._settings, item.source, self._scope)
        return self._known(item).awaits_marker and (item.date == UNDATED or item.date in days)

    def _is_wanted(self, item: _Listed) -> bool:
        return is_looked_for(self._settings, item.source, item.date, self._scope, self._now) or not self._can_wait(item)

    def _can_wait(self, item: _Listed) -> bool:
        """Whether the date has parts to read that may be left for when a unit needs them."""
        known, source = self._known(item), item.source
        loss = self.catalog[source.id].losses.get(item.date)
        return (
            bool(known.live or loss)
            and bool(self._unread(item))
            and not (known.refusal or known.awaits_marker or known.inherited or (loss and loss.on_purpose))
            and all(part.name in item.listing.versions and self._holds(source, part) for part in known.live)
            and not any(part.version.endswith(_UNFINISHED) for part in known.live)
        )

    def _holds(self, source: SourceConfig, part: Profile) -> bool:
        """Whether a profile is still good, if its part has not changed."""
        # Copies that retention removes are made again only if a step needs them.
        is_stored = self._settings.dataset_retention_days is not None or all(
            piece.partition in self.stored for piece in part.slices if piece.partition
        )
        # An old answer is all that may be left of its date.
        is_current = part.rules == READING_RULES or bool(source.spec.query)
        return part.was_read_as(source) and is_current and is_stored and not (part.error or part.partial)

    def _at_hand(self, item: _Listed) -> dict[str, Profile]:
        return {
            part.name: part
            for part in self._known(item).parts
            if item.listing.versions.get(part.name) == part.version and self._holds(item.source, part)
        }

    def _unread(self, item: _Listed) -> list[Part]:
        at_hand = self._at_hand(item)
        return [part for part in item.listing.parts(item.date) if part.name not in at_hand]

    def _changed_folders(self, item: _Listed) -> set[str]:
        versions = {part.name: part.version for part in self._known(item).live}
        return {folder_of(name) for name, version in item.listing.versions.items() if versions.get(name) != version}

    def _awaits_marker(self, item: _Listed) -> bool:
        """Whether files are being written where a marker is required, or stood before. A table needs none."""
        if item.listing.snapshot:
            return False
        unmarked = self._changed_folders(item) - item.listing.marked
        return bool(unmarked if item.source.spec.success_marker else unmarked & self._known(item).marked)

    def _take_in(self, items: list[_Listed]) -> None:
        for source, own in groupby(items, lambda item: item.source):
            accepted = self._read_source(source, [item for item in own if not self._spare(item)])
            log_reading(source, accepted, self.catalog[source.id], self._settings.start, self._now.date())
        self._settle()

    def _spare(self, item: _Listed) -> bool:
        """Notes a date that is to be queried. Returns whether it is left as it was, or made up, instead."""
        source = item.source
        if not (source.spec.query and (unread := self._unread(item))):
            return False
        is_recent = is_looked_for(self._settings, source, item.date, Scope(self._scope.as_of), self._now)
        is_spared = self.spares_old_queries and source.role.is_wide and not is_recent
        (self.spared if is_spared else self.queried)[source] |= {part.date for part in unread}
        known = self._known(item).live
        if is_spared and not (known and all(self._holds(source, part) for part in known)):
            one_event = Slice(item.date, 1, 0, 0, (), False, 0, 0)
            made_up = Profile(unread[0].name, "", source.reader_hash, 0, days_seen=(item.date,), slices=(one_event,))
            self._store(item, Delivery((made_up,)))
        return is_spared

    def _read_source(self, source: SourceConfig, items: list[_Listed]) -> dict[date, list[Profile]]:
        """Returns the parts that were read and accepted, by date."""
        readable = [item for item in items if not (item.listing.refusal or self._awaits_marker(item))]
        wanted = {item.date: parts for item in readable if (parts := self._unread(item))}
        if not wanted:
            for item in items:
                self._update(item, [])
            return {}
        ahead = self.catalog[source.id].read_ahead
        kept = {
            part: known
            for parts in wanted.values()
            for part in parts
            if (known := ahead.get(part.name)) and known.version == part.version and self._holds(source, known)
        }
        if kept:
            logger.info(
                "Kept %s of the log %s that an interrupted run had read.", counted(len(kept), "file"), source.log
            )
        unread, accepted = [part for parts in wanted.values() for part in parts if part not in kept], {}
        with closing(self._context.engine_for(source.role).profile(source, unread, self._upcoming(source))) as profiles:
            try:
                for item in self._context.track(items, f"Reading {source.log}"):
                    earlier, fresh = {part.name: part for part in self._known(item).live}, []
                    for part in wanted.get(item.date, ()):
                        fresh.append(kept.get(part) or next(profiles).with_digests_of(earlier.get(part.name)))
                        ahead[part.name] = fresh[-1]
                        self._unsaved.add(source)
                        self._save_now_and_then()
                    self._confirm_earlier_dates(item, fresh)
                    if self._update(item, fresh) and fresh:
                        accepted[item.date] = [each for each in fresh if not each.error]
                    for each in fresh:
                        del ahead[each.name]
                ahead.clear()
            finally:
                self._unsaved.add(source)
                self._save()
        return accepted

    def _upcoming(self, source: SourceConfig) -> Upcoming | None:
        """The relevant logs are read first, so their events are known by the time that a big log is read."""
        if not (self.will_join and source.role.is_wide):
            return None
        by_day, lookback = defaultdict[date, list[Slice]](list), self._settings.lookback_days
        for own in (each for log in self._settings.relevant_logs for each in log.sources):
            for piece, _ in counted_pieces(own, self.catalog[own.id]):
                by_day[piece.slice.day] += [piece.slice] if piece.slice.partition in self.stored else []
        return lambda day: [each for later in between(day, shift(day, lookback)) for each in by_day.get(later, ())]

    def _save_now_and_then(self) -> None:
        """A large catalog is saved less often, so that saving takes a twentieth of the time at most."""
        if (started := time.monotonic()) > self._next_save:
            self._save()
            self._next_save = time.monotonic() + max(_SAVE_EVERY_SECONDS, 20 * (time.monotonic() - started))

    def _confirm_earlier_dates(self, item: _Listed, fresh: list[Profile]) -> None:
        """A query's date that has shrunk is judged by the one before, so that must be asked for again too."""
        source, history = item.source, self.catalog[item.source.id]
        answers: list[tuple[_Listed, list[Profile]]] = []
        while source.spec.query and not any(part.error for part in fresh):
            previous = expiry.previous_date(source, history, item.date)
            earlier = next((each for each in self._overlooked if (each.source, each.date) == (source, previous)), None)
            is_in_doubt = history.losses.get(item.date, Loss()).on_purpose
            has_shrunk = is_in_doubt or events_in(fresh) < events_in(self._known(item).live)
            if not earlier or earlier.date in history.losses or not has_shrunk:
                break
            self._overlooked.remove(earlier)
            item, fresh = earlier, list(self._context.engine_for(source.role).profile(source, self._unread(earlier)))
            answers.append((item, fresh))
        for answer in reversed(answers):
            self._update(*answer)

    def _update(self, item: _Listed, fresh: list[Profile]) -> bool:
        """Reconcile one date with its listing. Returns whether its parts are accepted."""
        source, listing, known = item.source, item.listing, self._known(item)
        history = self.catalog[source.id]
        self.stored |= partitions_of(fresh)
        if listing.refusal:
            self._store(item, replace(known, refused=(), refusal=listing.refusal))
            return False
        if self._awaits_marker(item):
            self._store(item, replace(known, refused=(), refusal=None, awaits_marker=True))
            return False
        found = sorted([*self._at_hand(item).values(), *fresh], key=lambda part: part.name)
        gone = [part for part in known.live if part.name not in listing.versions]
        # What is left of an accepted date is not refused for the rows that retention has taken from it.
        lost = [] if fresh or known.refusal else [*gone, *history.losses.get(item.date, Loss()).parts]
        refused_days = table_refusals.refused_days(source, found, listing, self._settings.max_rejected)
        if found and not refused_days and (reason := refusal([*found, *lost], self._settings.max_rejected)):
            self._store(item, replace(known, refused=tuple(found), refusal=reason, awaits_marker=False))
            return False
        marked = listing.marked | (known.marked - self._changed_folders(item))
        now = Delivery(tuple(found), marked=marked, is_table=bool(listing.snapshot), days_unread=listing.days_unread)
        now = table_refusals.keeping_refused_days(now, known, refused_days)
        if now.live != known.live or known.inherited or history.losses.get(item.date, Loss()).on_purpose:
            elsewhere = _existing(source, {part.name for part in gone}) if known.inherited else set()
            counts_from = shift(self._settings.start, -_STRAY_AFTER_DAYS)
            if now.is_table:
                elsewhere |= listing.data_files.keys() - listing.versions.keys()
                losses = table_expiry.losses_after(source, history, now, elsewhere=elsewhere, counts_from=counts_from)
            else:
                losses = expiry.losses_after(
                    source, history, item.date, found, elsewhere=elsewhere, counts_from=counts_from
                )
            if losses != history.losses:
                history.losses = losses
                self._unsaved.add(source)
        self._store(item, now)
        return True

    def _store(self, item: _Listed, delivery: Delivery) -> None:
        if delivery != self._known(item):
            self.catalog[item.source.id].deliveries[item.date] = delivery
            self._unsaved.add(item.source)

    def _save(self) -> None:
        if self._context.persist and self._unsaved:
            for source in self._unsaved:
                store.write_history(self._workspace, source.id, self.catalog[source.id])
            store.write_index(self._workspace, self._index)
            self._unsaved.clear()


def _decisions(history: History) -> object:
    return sorted(history.losses), history.accepted, history.published, sorted(history.forgone)


def _existing(source: SourceConfig, names: set[str]) -> set[str]:
    """Those that are files, and still there."""
    files = FileSource(source)
    return {name for name in names if files.version_of(Part(name, "", UNDATED))}
