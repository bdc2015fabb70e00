"""The default engine: DuckDB, in this process."""

import math
from collections.abc import Generator, Sequence
from contextlib import suppress
from typing import Any

import pyarrow as pa

from recall.core.queries import parquet_scan, query, subquery
from recall.engines.base import Scan, Scanned
from recall.engines.duckdb.encoded import BYTES_AN_EVENT, MAX_EVENTS, EncodedEvents, TooManyIds
from recall.engines.duckdb.events import events_of
from recall.engines.duckdb.pool import WorkerPool
from recall.engines.duckdb.reader import Reader
from recall.engines.duckdb.session import DuckDB
from recall.settings import Role, Settings, SourceConfig
from recall.sources import Part, open_source
from recall.sources.log_day import LogDay
from recall.sources.profile import Profile
from recall.workspace import Workspace

_MAX_HALVING = 32
_LEAST_FOR_A_POOL = 200_000
"""Rows or bytes."""


class DuckDBEngine:
    def __init__(self, settings: Settings, workspace: Workspace, db: DuckDB, *, persist: bool) -> None:
        self._settings, self._workspace = settings, workspace
        self._reader = Reader(db, workspace if persist else None)

    def profile(self, source: SourceConfig, parts: Sequence[Part]) -> Generator[Profile]:
        alone = _is_for_one([open_source(source).size_of(part) or 0 for part in parts])
        return WorkerPool(self._reader, alone=alone).map(lambda reader, part: reader.profile(source, part), parts)

    def scan(self, scans: Sequence[Scan]) -> Generator[Scanned]:
        costs = [scan.log_day.events * (bool(scan.matches) + 2 * scan.counted) for scan in scans]
        return WorkerPool(self._reader, alone=_is_for_one(costs)).map(self._scan, scans)

    def select(self, name: str, days: Sequence[LogDay], **parameters: Any) -> pa.Table:
        with events_of(self._reader.db, self._workspace, [piece for day in days for piece in day.pieces]) as events:
            return self._reader.db.arrow(query(name, events=events), **parameters)

    def _scan(self, reader: Reader, scan: Scan) -> Scanned:
        matches = parquet_scan(self._workspace.files(scan.matches))
        with reader.db.scope(), events_of(reader.db, self._workspace, scan.log_day.pieces) as events:
            return _DayScan(reader.db, scan, events, matches, self._settings.lead_microseconds).result()


class _DayScan:
    def __init__(self, db: DuckDB, scan: Scan, events: str, matches: str, lead: int) -> None:
        self._db, self._scan, self._events, self._matches, self._lead = db, scan, events, matches, lead
        self._found = Scanned([scan.log_day], [], [])
        self._is_retrieved = scan.log_day.log.role is Role.RETRIEVED
        self._providers = sorted({name for piece in scan.log_day.pieces for name in piece.slice.providers})
        self._shares_items: list[str] = []

    def result(self) -> Scanned:
        db, events, matches = self._db, self._events, self._matches
        if self._scan.counted:
            for share in range(shares := math.ceil(self._scan.log_day.events / _events_at_once(db))):
                self._count(share, shares)
            self._count_items_of_shares()
        elif self._is_retrieved:
            near = db.temporary(query("dataset/near_events", events=events, matches=matches))
            users = subquery("dataset/earliest", id="user_id", events=events, matches=matches)
            self._join(near, users, subquery("dataset/earliest", id="item_id", events=near, matches=matches))
        else:
            self._join(events)
        return self._found

    def _count(self, share: int, shares: int) -> None:
        """A day that would not fit in memory is taken a share of its users at a time."""
        db, log_day, providers = self._db, self._scan.log_day, self._providers
        own = f"hash(user_id) % {shares} = {share}" if shares > 1 else "true"
        sql = query("dataset/encoded", events=self._events, share=own)
        # One user's ids cannot be split, so halving must stop somewhere.
        may_halve, events = log_day.events / shares > _events_at_once(db) / _MAX_HALVING, None
        with suppress(TooManyIds), db.batches(sql, providers=providers) as batches:
            events = EncodedEvents(batches, providers, db.memory_limit / 2 if may_halve else math.inf)
        if not events:
            for half in (share, share + shares):
                self._count(half, 2 * shares)
            return
        volumes = events.volumes(log_day.day)
        if shares > 1:
            volumes = volumes.drop_columns("items")
            self._shares_items.append(db.copy_of(events.item_providers()))
        self._found.volumes.append(volumes)
        if self._scan.matches:
            with db.scope():
                pairs = events.of_pairs(db.arrow(f"select user_id, item_id from {self._matches}"))
                seen = map(events.first_seen, ("user_id", "item_id") if self._is_retrieved else ())
                self._join(*map(db.register, (pairs, *seen)))

    def _count_items_of_shares(self) -> None:
        """An item can be in many shares, so their items are merged in DuckDB, which can spill."""
        if self._shares_items:
            shares = " union all ".join(f"from {table}" for table in self._shares_items)
            sql = query("dataset/shared_items", shares=f"({shares})")
            self._found.volumes.append(self._db.arrow(sql, day=self._scan.log_day.day, providers=self._providers))

    def _join(self, events: str, users_seen: str = "", items_seen: str = "") -> None:
        log_day, matches = self._scan.log_day, self._matches
        queries = [
            query("dataset/retrievals", events=events, matches=matches, retrieved_on="$day", lead=str(self._lead))
        ]
        if self._is_retrieved:
            queries.append(query("dataset/first_seen", matches=matches, users_seen=users_seen, items_seen=items_seen))
        self._found.retrievals.extend(self._db.arrow(sql, stage=log_day.log.name, day=log_day.day) for sql in queries)


def _events_at_once(db: DuckDB) -> int:
    return min(MAX_EVENTS, db.memory_limit // BYTES_AN_EVENT)


def _is_for_one(costs: Sequence[int]) -> bool:
    """Whether the work is too small for a pool, or so uneven that most of its workers would stand idle."""
    return sum(costs) < _LEAST_FOR_A_POOL or 2 * max(costs) > sum(costs)
