"""Pushes the work on a big log down into its database, and leaves all else to the engine that the settings name."""

import logging
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from datetime import date
from functools import partial
from itertools import groupby
from typing import Any, TypeVar

import pyarrow as pa

from recall.core.days import describe
from recall.core.errors import QueryChanged, Unreachable, UnreadableFile
from recall.core.queries import parquet_scan, query, union_of
from recall.engines.base import Engine, Scan, Scanned, Upcoming
from recall.engines.duckdb.engine import join_to_matches
from recall.engines.duckdb.events import count_events, events_of
from recall.engines.duckdb.pool import pooled
from recall.engines.duckdb.reader import Reader, check_settings
from recall.engines.duckdb.session import DuckDB
from recall.engines.sql.adapters import ADAPTERS, NotPushedDown
from recall.engines.sql.joining import EventsInDatabase, VersionChanged, is_in_database
from recall.engines.sql.profiling import describe_query, profile_date
from recall.engines.sql.projection import QueryProjection
from recall.engines.sql.session import Sessions
from recall.settings import Settings, SourceConfig
from recall.sources import Part
from recall.sources.log_day import LogDay
from recall.sources.profile import READING_RULES, Piece, Profile
from recall.workspace import Workspace

logger = logging.getLogger(__name__)

T = TypeVar("T")
R = TypeVar("R")
_MAX_SESSIONS = 4
_STREAMED = "The rows of the log %s are streamed for %s, because %s."
_Date = tuple[str, date]
"""A date of a source, by the source's id."""


class SqlEngine:
    """A date that cannot be joined as it was profiled raises QueryChanged, and must then be profiled again."""

    def __init__(self, settings: Settings, workspace: Workspace, db: DuckDB, local: Engine, *, persist: bool) -> None:
        self._settings, self._workspace, self._db, self._local = settings, workspace, db, local
        self._writes_to = workspace if persist else None
        self._sessions: dict[SourceConfig, Sessions] = {}
        self._projections: dict[SourceConfig, QueryProjection | str] = {}
        """Or else why the source must be streamed."""
        self._changes = Counter[_Date]()
        self._failures: dict[_Date | str, str] = {}
        """By date, or by source if its database does not answer."""

    def why_streamed(self, source: SourceConfig) -> str | None:
        """As far as the settings and the types of the query's columns show. No row is read."""
        return found if isinstance(found := self._projection(self._db, source), str) else None

    def profile(
        self, source: SourceConfig, parts: Sequence[Part], upcoming: Upcoming | None = None
    ) -> Generator[Profile]:
        if not source.spec.query:
            yield from self._local.profile(source, parts, upcoming)
            return
        check_settings(self._db, source)
        with closing(self._side_by_side(lambda db, part: self._profile(db, source, part), parts)) as results:
            # What is to be streamed is handed over together, so that the engine can read several dates at once.
            waiting: list[tuple[Part, str]] = []
            for part, found in zip(parts, results, strict=True):
                if isinstance(found, str):
                    waiting.append((part, found))
                else:
                    yield from self._streamed(source, waiting, upcoming)
                    yield found
                    waiting = []
        yield from self._streamed(source, waiting, upcoming)

    def _streamed(
        self, source: SourceConfig, waiting: Sequence[tuple[Part, str]], upcoming: Upcoming | None
    ) -> Iterator[Profile]:
        for reason in dict.fromkeys(reason for _, reason in waiting):
            days = describe(part.date for part, own in waiting if own == reason)
            logger.info(_STREAMED, source.log, days, reason)
        if waiting:
            yield from self._local.profile(source, [part for part, _ in waiting], upcoming)

    def scan(self, scans: Sequence[Scan]) -> Generator[Scanned]:
        for is_pushed_down, own in groupby(scans, lambda scan: any(map(is_in_database, scan.log_day.pieces))):
            yield from (partial(self._side_by_side, self._scan) if is_pushed_down else self._local.scan)(list(own))

    def select(self, name: str, days: Sequence[LogDay], first: int = 0, **parameters: Any) -> pa.Table:
        pieces = [piece for day in days for piece in day.pieces]
        if not any(map(is_in_database, pieces)):
            return self._local.select(name, days, first, **parameters)
        return self._interruptible(self._select, name, pieces, parameters, bool(first))

    def _profile(self, db: DuckDB, source: SourceConfig, part: Part) -> Profile | str:
        """Or else why its rows must be streamed."""
        if self._changes[source.id, part.date] > 1:
            return "they keep changing"
        if not (error := self._failures.get((source.id, part.date)) or self._failures.get(source.id)):
            try:
                if isinstance(rows := self._projection(db, source), str):
                    return rows
                with self._sessions[source].open() as session:
                    return profile_date(session, Reader(db, self._writes_to), source, rows, part)
            except NotPushedDown as why:
                return str(why)
            except UnreadableFile as fault:
                error = self._note_failure(fault, [(source.id, part.date)])
        return Profile(part.name, part.version, source.reader_hash, READING_RULES, error=error)

    def _scan(self, db: DuckDB, scan: Scan) -> Scanned:
        log_day, matches = scan.log_day, parquet_scan(self._workspace.files(scan.matches))
        joined = partial(join_to_matches, db, self._settings, scan, matches)
        pairs = f"select distinct item_id, user_id from {matches} order by all"
        by_request = scan.request_days is not None
        try:
            with self._events(db, log_day.pieces) as events:
                near = list(events.near(db.arrow(pairs), by_request=by_request)) if scan.matches else []
                volumes = {log_day.day: events.volumes()} if scan.counted else {}
        except NotPushedDown as reason:
            with self._fetched(db, log_day.pieces, reason) as local:
                volumes = {log_day.day: count_events(db, local).volumes()} if scan.counted else {}
                return Scanned([log_day], joined(local) if scan.matches else [], volumes)
        with db.scope():
            return Scanned([log_day], joined(db.register(pa.concat_tables(near))) if near else [], volumes)

    def _select(self, name: str, pieces: Sequence[Piece], parameters: dict[str, Any], is_sample: bool) -> pa.Table:
        try:
            with self._events(self._db, pieces) as events:
                return events.select(name, parameters, is_sample=is_sample)
        except NotPushedDown as reason:
            with self._fetched(self._db, pieces, reason) as local:
                return self._db.arrow(query(name, events=local), **parameters)

    @contextmanager
    def _fetched(self, db: DuckDB, pieces: Sequence[Piece], reason: NotPushedDown) -> Iterator[str]:
        """All their events, as a query's input. A kept copy would have a date's other day streamed too."""
        logger.info(_STREAMED, pieces[0].source.log, describe({each.slice.day for each in pieces}), reason)
        copies = [each for each in pieces if not is_in_database(each)]
        with db.folder() as folder, events_of(db, self._workspace, copies) as copied:
            with self._events(db, list(filter(is_in_database, pieces))) as events:
                events.save(file := folder / "events")
            yield union_of([parquet_scan([file]), copied])

    @contextmanager
    def _events(self, db: DuckDB, pieces: Sequence[Piece]) -> Iterator[EventsInDatabase]:
        """Raises NotPushedDown if a statement has no room for the events that were copied."""
        queried = [piece for piece in pieces if is_in_database(piece)]
        source, dates = queried[0].source, {(piece.source.id, piece.file_date) for piece in queried}
        try:
            if error := self._failures.get(source.id):
                raise Unreachable(error)
            found = {piece.source: self._projection(db, piece.source) for piece in queried}
            rows = {own: each for own, each in found.items() if not isinstance(each, str)}
            if rows == found:
                with self._sessions[source].open() as session:
                    yield EventsInDatabase(session, db, self._workspace, rows, pieces)
                return
        except VersionChanged:
            self._changes.update(dates)
        except UnreadableFile as fault:
            raise QueryChanged(f"{queried[0].file.name} {self._note_failure(fault, dates)}", dates) from None
        said = "has changed since a run last read it. `recall backfill` reads it again"
        raise QueryChanged(f"The log {source.log} of {queried[0].slice.day} {said}.", dates)

    def _note_failure(self, fault: UnreadableFile, dates: Iterable[_Date]) -> str:
        """A database that is down would otherwise be waited for once for every date."""
        self._failures |= {each[0] if isinstance(fault, Unreachable) else each: str(fault) for each in dates}
        return str(fault)

    def _side_by_side(self, work: Callable[[DuckDB, T], R], items: Sequence[T]) -> Generator[R]:
        return pooled(self._db, partial(self._interruptible, work), items, min(len(items), _MAX_SESSIONS), self._cancel)

    def _interruptible(self, work: Callable[..., R], *arguments: Any) -> R:
        """A thread that waits for Postgres does not notice Ctrl-C, so the main thread must not be the one."""
        with ThreadPoolExecutor(1) as thread:
            done = thread.submit(work, *arguments)
            try:
                return done.result()
            finally:
                if not done.done():
                    self._cancel()

    def _cancel(self) -> None:
        for sessions in list(self._sessions.values()):
            sessions.cancel()

    def _projection(self, db: DuckDB, source: SourceConfig) -> QueryProjection | str:
        if source not in self._projections:
            try:
                self._projections[source] = self._described(db, source)
            except NotPushedDown as reason:
                self._projections[source] = str(reason)
        return self._projections[source]

    def _described(self, db: DuckDB, source: SourceConfig) -> QueryProjection:
        if not (adapter := ADAPTERS.get(str(source.spec.backend))):
            raise NotPushedDown(f"only {' and '.join(each.name for each in ADAPTERS.values())} can run the join")
        if not all(_can_be_joined_together(source, other) for other in self._settings.wide_logs[source.log].sources):
            raise NotPushedDown("another member of the log has the same days, but not the same url and timezone")
        with self._sessions.setdefault(source, Sessions(source, adapter)).open() as session:
            return describe_query(session, db, source, self._settings.start)


def _can_be_joined_together(one: SourceConfig, other: SourceConfig) -> bool:
    """Distinct pairs can be counted in one place only."""
    first = max(each.spec.start or date.min for each in (one, other))
    last = min(each.spec.end or date.max for each in (one, other))
    return last < first or (one.spec.url, one.zone.key) == (other.spec.url, other.zone.key)
