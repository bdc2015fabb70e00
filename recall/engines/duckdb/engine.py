"""The default engine: DuckDB, in this process."""

import math
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import pyarrow as pa

from recall.engines.base import Scan, Scanned
from recall.engines.duckdb.encoded import BYTES_AN_EVENT, MAX_EVENTS, EncodedEvents, TooManyIds
from recall.engines.duckdb.events import events_of
from recall.engines.duckdb.pool import WorkerPool
from recall.engines.duckdb.reader import Reader
from recall.engines.duckdb.session import Duck
from recall.planning.arrival import LogDay
from recall.queries import query
from recall.settings import Role, Settings, SourceConfig
from recall.sources import Part, open_source
from recall.sources.profile import Profile
from recall.workspace import Workspace

_MAX_HALVING = 32
_LEAST_FOR_A_POOL = 200_000
"""Rows or bytes."""


class DuckDBEngine:
    def __init__(self, settings: Settings, workspace: Workspace, reader: Reader) -> None:
        self._settings, self._workspace, self._reader = settings, workspace, reader

    def profile(self, source: SourceConfig, parts: Sequence[Part]) -> Generator[Profile]:
        alone = _is_for_one([open_source(source).size_of(part) or 0 for part in parts])
        return WorkerPool(self._reader, alone=alone).map(lambda reader, part: reader.profile(source, part), parts)

    def scan(self, scans: Sequence[Scan]) -> Generator[Scanned]:
        costs = [scan.log_day.events * (bool(scan.matches) + 2 * scan.counted) for scan in scans]
        return WorkerPool(self._reader, alone=_is_for_one(costs)).map(self._scan, scans)

    def select(self, name: str, days: Sequence[LogDay], **parameters: Any) -> pa.Table:
        with self._events(self._reader, days):
            return self._reader.duck.arrow(query(name), **parameters)

    @contextmanager
    def _events(self, reader: Reader, days: Sequence[LogDay]) -> Iterator[None]:
        with events_of(reader.duck, self._workspace.root, [piece for day in days for piece in day.pieces]) as sql:
            reader.duck.view("events", sql)
            yield

    def _scan(self, reader: Reader, scan: Scan) -> Scanned:
        duck, log_day, found = reader.duck, scan.log_day, Scanned([scan.log_day], [], [])
        duck.files("matches", self._workspace.files(scan.matches), like="matches")
        with self._events(reader, [log_day]):
            if scan.counted:
                for share in range(shares := math.ceil(log_day.events / _events_at_once(duck))):
                    self._count(duck, scan, share, shares, found)
            elif log_day.log.role is Role.RETRIEVED:
                duck.table("near_events", query("dataset/near_events"))
                users = duck.arrow(query("dataset/first_seen", id="user_id", events="events"))
                items = duck.arrow(query("dataset/first_seen", id="item_id", events="near_events"))
                found.touches.append(self._touches(duck, log_day, "near_events"))
                found.touches.append(_sightings(duck, log_day, users, items))
                duck.run("drop table near_events")
            else:
                found.touches.append(self._touches(duck, log_day, "events"))
        return found

    def _count(self, duck: Duck, scan: Scan, share: int, shares: int, found: Scanned) -> None:
        """A day that would not fit in memory is taken a share of its users at a time."""
        log_day = scan.log_day
        providers = sorted({name for piece in log_day.pieces for name in piece.slice.providers})
        sql = query("dataset/numbered", share=f"hash(user_id) % {shares} = {share}" if shares > 1 else "true")
        # One user's ids cannot be split, so halving must stop somewhere.
        may_halve, events = log_day.events / shares > _events_at_once(duck) / _MAX_HALVING, None
        with suppress(TooManyIds), duck.batches(sql, providers=providers) as batches:
            events = EncodedEvents(batches, providers, duck.memory_limit / 2 if may_halve else math.inf)
        if not events:
            for half in (share, share + shares):
                self._count(duck, scan, half, 2 * shares, found)
            return
        found.volumes.append(events.volumes(log_day.day))
        if scan.matches:
            with duck.naming(pair_events=events.of_pairs(duck.arrow("select user_id, item_id from matches"))):
                found.touches.append(self._touches(duck, log_day, "pair_events"))
        if scan.matches and log_day.log.role is Role.RETRIEVED:
            found.touches.append(_sightings(duck, log_day, events.first_seen("user_id"), events.first_seen("item_id")))

    def _touches(self, duck: Duck, log_day: LogDay, events: str) -> pa.Table:
        lead = str(self._settings.lead_microseconds)
        sql = query("dataset/touches", events=events, retrieved_on="$retrieved_on", lead=lead)
        return duck.arrow(sql, stage=log_day.log.name, retrieved_on=log_day.day)


def _events_at_once(duck: Duck) -> int:
    return min(MAX_EVENTS, duck.memory_limit // BYTES_AN_EVENT)


def _sightings(duck: Duck, log_day: LogDay, users: pa.Table, items: pa.Table) -> pa.Table:
    with duck.naming(users_seen=users, items_seen=items):
        return duck.arrow(query("dataset/sightings"), stage=log_day.log.name, retrieved_on=log_day.day)


def _is_for_one(costs: Sequence[int]) -> bool:
    """Whether the work is too small for a team, or so uneven that most of the team would stand idle."""
    return sum(costs) < _LEAST_FOR_A_POOL or 2 * max(costs) > sum(costs)
