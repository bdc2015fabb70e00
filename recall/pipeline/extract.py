"""Extract: list each source, read the parts that are new or changed, and record what it has now."""

import logging
import time
import uuid
from collections import defaultdict
from collections.abc import Callable, Collection, Generator, Sequence
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime
from functools import cache
from itertools import groupby
from typing import NamedTuple

from recall.core.days import between, overlapping_dates, shift
from recall.core.units import Ledger
from recall.core.wording import counted
from recall.engines.base import Upcoming
from recall.pipeline.context import StepContext
from recall.pipeline.published_events import published_events
from recall.planning import updates
from recall.planning.accepting import accept, forced_days
from recall.planning.arrival import Arrivals
from recall.planning.plan import Plan
from recall.planning.reconcile import REACH_DAYS
from recall.planning.scope import Scope
from recall.planning.searching import dates_to_list, days_to_read, is_looked_for, unfinished_dates
from recall.planning.table_refusals import unless_left_over
from recall.settings import Log, Role, SourceConfig
from recall.settings.sources import source_id
from recall.sources import UNDATED, Listing, Part, Snapshots, open_source, store
from recall.sources.catalog import (
    ByDay,
    Catalog,
    Delivery,
    History,
    Kept,
    accepted_by_day,
    events_in,
    found_by_day,
    partitions_of,
)
from recall.sources.files import FileSource
from recall.sources.log_day import LogDay
from recall.sources.profile import READING_RULES, Profile, Slice
from recall.sources.warnings import log_reading

logger = logging.getLogger(__name__)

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
        self._sources = settings.sources
        self._index = store.read_index(workspace)
        self.stored = workspace.partitions()
        """The workspace's partitions, with the copies that `persist` would have added."""
        self.will_join = False
        """Whether this process goes on to build the dataset."""
        self.may_read: Callable[[SourceConfig, date], bool] = lambda source, part_date: True
        """A command that writes nothing can leave dates unread, to save their cost."""
        self.attempt = scope.run_id or uuid.uuid4().hex
        """Begins the version of each answer that a query gives it."""
        self._next_save = time.monotonic() + _SAVE_EVERY_SECONDS
        self._unsaved: set[SourceConfig] = set()
        self._postponed: list[_Listed] = []
        """Dates that may have changed, but are too old to read unless a unit needs them."""
        self.catalog: Catalog = {}
        for log in settings.logs:
            self._read_histories(log)

    def refresh(self, *, look_everywhere: bool, roles: Collection[Role] = tuple(Role)) -> None:
        """Take in every date not seen before, every loss, and other changes as far back as the scope looks."""
        wanted: list[_Listed] = []
        self._postponed = []
        for item in (item for source in self._sources if source.role in roles for item in self._list(source)):
            if self._known(item).awaits_marker and not item.source.spec.success_marker and self._is_forced(item):
                self._store(item, replace(self._known(item), marked=frozenset()))
            (wanted if look_everywhere or self._is_wanted(item) else self._postponed).append(item)
        # A run lists again only if a log has changed under it. It then starts over, from newer snapshots.
        self._snapshots.clear()
        self._take_in(wanted)

    def dates_to_query(self, source: SourceConfig) -> list[date]:
        """Those that a refresh would ask for."""
        return [item.date for item in self._list(source) if self._unread(item) and self._is_wanted(item)]

    def read_needed_by(self, plan: Plan) -> bool:
        """Read the postponed dates that the plan needs. True if there were any.

        A query may always have changed, so it is asked again only for a signal, a held day or a day to confirm.
        """
        if not self._postponed:
            return False
        needs = [day for each in plan.unsettled for day in each.needs]
        days = [*plan.to_confirm, *(each for each in needs if each.hold or each.log.role is Role.SIGNAL)]
        queried, dated = self._dates_of(days), self._dates_of(needs)
        wanted = [item for item in self._postponed if item[:2] in (queried if item.source.spec.query else dated)]
        if wanted:
            self._take_in(wanted)
        return bool(wanted)

    def mark_changed(self, dates: Collection[tuple[str, date]]) -> None:
        """Have the next refresh ask for these dates of queries again, however old they are."""
        for own, part_date in dates:
            deliveries = self.catalog[own].deliveries
            live = tuple(replace(part, version=_UNFINISHED) for part in deliveries[part_date].live)
            deliveries[part_date] = replace(deliveries[part_date], live=live)

    def arrivals(self) -> Arrivals:
        return Arrivals(self._settings, self.catalog, self.stored, self._now)

    def _read_histories(self, log: Log) -> None:
        """A log that has rows in the warehouse and no history here has lost its workspace."""
        is_indexed = any(each.log == log.name for each in self._index.values())
        for source in log.sources:
            history = store.read_history(self._workspace, source)
            if not history and (source.id in self._index or not is_indexed) and not log.role.is_snapshot:
                history = History(published=published_events(self._settings, self._ledger, log))
            self.catalog[source.id] = history or History()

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
        dates = dates_to_list(settings, source, scope, now)
        listed = opened.listing(sorted({*dates, *self.catalog[source.id].deliveries}), self.attempt)
        if listed and source.id not in self._index:
            self._inherit(source)
        if not opened.has_versions:
            unfinished = unfinished_dates(settings, source, scope, now)
            listed |= opened.listing([day for day in unfinished if day in listed], self.attempt + _UNFINISHED)
            # A query's later days have not changed just because the as-of date is earlier.
            return [_Listed(source, day, listed[day]) for day in sorted(listed) if dates and day <= dates[-1]]
        in_force = max((day for day in listed if day <= settings.start and source.role.is_snapshot), default=date.min)
        known = sorted({*listed, *self.catalog[source.id].deliveries})
        return [self._needed(_Listed(source, day, listed.get(day, Listing({})))) for day in known if day >= in_force]

    def _needed(self, item: _Listed) -> _Listed:
        """Of a table, a file that can have no row on the days that are needed is not opened."""
        if not item.listing.snapshot:
            return item._replace(listing=unless_left_over(item.source, item.listing, self._known(item)))
        days = days_to_read(self._settings, item.source, self._scope, self._now, self._ledger)
        return item._replace(listing=item.listing.within(*days, kept=self._at_hand(item)))

    def _inherit(self, source: SourceConfig) -> None:
        """A log whose path or name has changed keeps what is remembered of the files that are gone."""
        earlier = [
            known
            for known, each in self._index.items()
            if known not in {own.id for own in self._sources}
            if each.log == source.log or known == source_id(each.log, source.role, source.spec.path)
        ]
        if earlier:
            del self._index[earlier[-1]]
            old = store.read_history(self._workspace, source, earlier[-1]) or History()
            self.catalog[source.id] = updates.inherited(source, old, cache(FileSource(source).is_current))
        self._index[source.id] = store.Indexed(source.log, source.spec.dated)
        self._unsaved.add(source)

    def _known(self, item: _Listed) -> Delivery:
        return self.catalog[item.source.id].deliveries.get(item.date) or Delivery()

    def _is_forced(self, item: _Listed) -> bool:
        days = forced_days(self._settings, item.source, self._scope)
        return bool(days) and item.date in (UNDATED, *days)

    def _is_wanted(self, item: _Listed) -> bool:
        return is_looked_for(self._settings, item.source, item.date, self._scope, self._now) or not self._can_wait(item)

    def _can_wait(self, item: _Listed) -> bool:
        """Whether the date has parts to read that may be left for when a unit needs them."""
        known, kept = self._known(item), self.catalog[item.source.id].kept.get(item.date)
        return (
            bool(known.live and self._unread(item))
            and not (known.refusal or known.awaits_marker or (kept and not kept.has_expired))
            and all(part.name in item.listing.versions and self._holds(item.source, part) for part in known.live)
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
        return part.was_read_as(source) and is_current and is_stored and not part.error

    def _at_hand(self, item: _Listed) -> dict[str, Profile]:
        return {
            part.name: part
            for part in self._known(item).parts
            if item.listing.versions.get(part.name) == part.version and self._holds(item.source, part)
        }

    def _unread(self, item: _Listed) -> list[Part]:
        if item.listing.refusal or updates.awaits_marker(item.source, self._known(item), item.listing):
            return []
        at_hand = self._at_hand(item)
        return [part for part in item.listing.parts(item.date) if part.name not in at_hand]

    def _take_in(self, items: list[_Listed]) -> None:
        self._forget_postponed(items)
        for source, own in groupby(items, lambda item: item.source):
            self._read_source(source, list(own))
            self._find_old_end(source)
        accepted = accept(self._settings, self.catalog, self._ledger, self._scope, self._now)
        self._unsaved |= {source for source in self._sources if accepted[source.id] != self.catalog[source.id]}
        self.catalog = accepted
        self._save()

    def _forget_postponed(self, items: list[_Listed]) -> None:
        dates = {item[:2] for item in items}
        self._postponed = [item for item in self._postponed if item[:2] not in dates]

    def _find_old_end(self, source: SourceConfig) -> None:
        """If a query's day has shrunk, and one before it is mostly gone, all the earlier ones must be asked for."""
        history = self.catalog[source.id]
        shrunk = [
            day
            for day, kept in history.kept.items()
            if day in history.deliveries and not (kept.has_expired or source.spec.kept_days)
            if source.spec.query and events_in(history.deliveries[day].live) < events_in(kept.parts)
        ]
        own = (item for item in self._postponed if shrunk and item.source is source and item.date < min(shrunk))
        earlier = [item for item in own if events_in(self._known(item).live)]
        for item in [each for each in earlier if (min(shrunk) - each.date).days > REACH_DAYS][-1:]:
            answer = list(self._context.engine_for(source.role).profile(source, self._unread(item)))
            if 2 * events_in(answer) > events_in(self._known(item).live):
                return
        self._forget_postponed(earlier)
        self._read_source(source, earlier)

    def _read_source(self, source: SourceConfig, items: list[_Listed]) -> None:
        history, wanted = self.catalog[source.id], {item.date: self._unread(item) for item in items}
        for item in (each for each in items if wanted[each.date] and not self.may_read(source, each.date)):
            live = tuple(part for part in self._known(item).live if self._holds(source, part))
            self._store(item, Delivery(live, marked=item.listing.marked, is_unread=True))
            del wanted[item.date]
        ahead, read = history.read_ahead, dict[date, list[Profile]]()
        at_hand = {
            part: known
            for parts in wanted.values()
            for part in parts
            if (known := ahead.get(part.name)) and known.version == part.version and self._holds(source, known)
        }
        if at_hand:
            logger.info(
                "Kept %s of the log %s that an earlier run had read.", counted(len(at_hand), "file"), source.log
            )
        unread = [part for parts in wanted.values() for part in parts if part not in at_hand]
        # It is taken when a day first needs it, and so before that day has changed.
        accepted = cache(lambda: accepted_by_day(source, history))
        with closing(self._profiles(source, unread)) as profiles:
            try:
                items = [item for item in items if item.date in wanted]
                for item in self._context.track(items, f"Reading {source.log}") if unread else items:
                    earlier, fresh = {part.name: part for part in self._known(item).live}, []
                    for part in wanted[item.date]:
                        fresh.append(at_hand.get(part) or next(profiles).with_digests_of(earlier.get(part.name)))
                        ahead[part.name] = fresh[-1]
                        self._unsaved.add(source)
                        self._save_now_and_then()
                    self._update(item, fresh, accepted)
                    read[item.date] = [] if self._known(item).refusal else [each for each in fresh if not each.error]
                    for each in fresh:
                        del ahead[each.name]
                    self._unsaved |= {source} if fresh else set()
                ahead.clear()
            finally:
                self._save()
        log_reading(
            source, {day: own for day, own in read.items() if own}, history, self._settings.start, self._now.date()
        )

    def _profiles(self, source: SourceConfig, parts: list[Part]) -> Generator[Profile]:
        """A run with nothing to read starts no engine."""
        yield from self._context.engine_for(source.role).profile(source, parts, self._upcoming(source))

    def _upcoming(self, source: SourceConfig) -> Upcoming | None:
        """The relevant logs are read first, so their events are known by the time that a big log is read."""
        needs_more = self._settings.link_logs or (self._settings.requests and source.role is Role.RETRIEVED)
        if needs_more or not (self.will_join and source.role.is_wide):
            return None
        by_day, lookback = defaultdict[date, list[Slice]](list), self._settings.lookback_days
        for own in (each for log in self._settings.relevant_logs for each in log.sources):
            for day, parts in found_by_day(own, self.catalog[own.id]).items():
                by_day[day] += [piece for part in parts for piece in part.slices if piece.partition in self.stored]
        return lambda day: [each for later in between(day, shift(day, lookback)) for each in by_day.get(later, ())]

    def _update(self, item: _Listed, fresh: list[Profile], accepted: Callable[[], ByDay]) -> None:
        source, known, history = item.source, self._known(item), self.catalog[item.source.id]
        self.stored |= partitions_of(fresh)
        found = sorted([*self._at_hand(item).values(), *fresh], key=lambda part: part.name)
        # What is left of an accepted date is not refused for the rows that retention has taken from it.
        has_lost = len(found) < len(known.live) or (item.date in history.kept if source.spec.dated else history.kept)
        is_judged = fresh or known.refused or not has_lost
        now = updates.delivery_after(
            source, known, item.listing, found, self._settings.max_rejected if is_judged else None
        )
        for day in updates.days_at_risk(source, item.date, known, now) if now.live != known.live else ():
            if day not in history.kept:
                history.kept[day] = Kept.of(accepted()[day])
        self._store(item, now)

    def _store(self, item: _Listed, delivery: Delivery) -> None:
        if delivery != self._known(item):
            self.catalog[item.source.id].deliveries[item.date] = delivery
            self._unsaved.add(item.source)

    def _save_now_and_then(self) -> None:
        """A large catalog is saved less often, so that saving takes a twentieth of the time at most."""
        if (started := time.monotonic()) > self._next_save:
            self._save()
            self._next_save = time.monotonic() + max(_SAVE_EVERY_SECONDS, 20 * (time.monotonic() - started))

    def _save(self) -> None:
        if self._context.persist and self._unsaved:
            for source in self._unsaved:
                store.write_history(self._workspace, source.id, self.catalog[source.id])
            store.write_index(self._workspace, self._index)
            self._unsaved.clear()
