"""The default engine: DuckDB, in this process."""

from bisect import bisect_left
from collections.abc import Generator, Sequence
from contextlib import closing
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from recall.core.names import ALL
from recall.core.queries import parquet_scan, query, subquery
from recall.engines.base import Scan, Scanned, Upcoming
from recall.engines.batching import batches_of
from recall.engines.duckdb.events import count_events, events_of
from recall.engines.duckdb.lookahead import Lookahead
from recall.engines.duckdb.pool import pooled
from recall.engines.duckdb.reader import Reader
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.used_columns import WHOLE, Share
from recall.settings import Role, Settings, SourceConfig
from recall.sources import Part, open_source
from recall.sources.log_day import LogDay
from recall.sources.profile import Profile
from recall.workspace import Workspace

_BYTES_A_BATCH = 2 << 30
_LEAST_FOR_A_POOL = 200_000
"""Rows or bytes."""


class DuckDBEngine:
    def __init__(self, settings: Settings, workspace: Workspace, db: DuckDB, *, persist: bool) -> None:
        self._settings, self._workspace, self._db = settings, workspace, db
        self._lookahead = lookahead = Lookahead(settings, workspace)
        self._reader_in = cache(lambda own: Reader(own, workspace if persist else None, lookahead))

    def profile(
        self, source: SourceConfig, parts: Sequence[Part], upcoming: Upcoming | None = None
    ) -> Generator[Profile]:
        self._lookahead.upcoming = upcoming
        origin, batches = open_source(source), batches_of(source, parts, _BYTES_A_BATCH)
        workers = _workers_for([sum(origin.size_of(part) or 0 for part in batch) for batch in batches])
        read = pooled(self._db, lambda db, batch: self._reader_in(db).profiles(source, batch), batches, workers)
        with closing(read):
            yield from (profile for batch in read for profile in batch)

    def scan(self, scans: Sequence[Scan]) -> Generator[Scanned]:
        costs = [scan.log_day.events * (bool(scan.matches) + 2 * scan.counted) for scan in scans]
        return pooled(self._db, self._scan, scans, _workers_for(costs))

    def select(self, name: str, days: Sequence[LogDay], first: int = 0, **parameters: Any) -> pa.Table:
        pieces, share = [piece for day in days for piece in day.pieces], WHOLE
        if first and pieces:
            pieces = pieces[: bisect_left(list(accumulate(each.slice.events for each in pieces)), first) + 1]
            share = Share(0, max(1, pieces[0].slice.events // first))
        with events_of(self._db, self._workspace, pieces, share) as events:
            return self._db.arrow(query(name, events=events), **parameters)

    def _scan(self, db: DuckDB, scan: Scan) -> Scanned:
        log_day, files = scan.log_day, self._workspace.files(scan.matches)
        matches, kept = parquet_scan(files), self._lookahead.take(log_day, files)
        with db.scope():
            if kept and files and not scan.counted:
                events, *seen = map(db.register, (kept.events, kept.users_seen, kept.items_seen))
                events = f"(select * replace (nullif(provider, '') as provider) from {events})"
                return Scanned([log_day], join_to_matches(db, self._settings, scan, matches, events, *seen), {})
            with events_of(db, self._workspace, log_day.pieces) as events:
                volumes = {log_day.day: count_events(db, events).volumes()} if scan.counted else {}
                found = (
                    join_to_matches(db, self._settings, scan, matches, *_near(db, scan, files, events)) if files else []
                )
        return Scanned([log_day], found, volumes)


def join_to_matches(
    db: DuckDB, settings: Settings, scan: Scan, matches: str, events: str, users: str = "", items: str = ""
) -> list[pa.Table]:
    """`users` and `items` have each one's earliest time, if the events do not. Pairs are never joined on hashes."""
    day, inputs = scan.log_day, {"events": events, "matches": matches}
    queries = [query("dataset/retrievals", retrieved_on="$day", lead=str(settings.lead_microseconds), **inputs)]
    if day.log.role is Role.RETRIEVED:
        users = users or subquery("dataset/earliest", id="user_id", **inputs)
        items = items or subquery("dataset/earliest", id="item_id", **inputs)
        queries.append(query("dataset/first_seen", matches=matches, users_seen=users, items_seen=items))
    if scan.request_days is not None:
        queries.append(query("requests/found", retrieved_on="$day", days=str(scan.request_days), **inputs))
    return [db.arrow(sql, stage=day.log.name, day=day.day) for sql in queries]


def wanted_events(db: DuckDB, events: str, matches: str, role: Role, *, by_request: bool) -> str:
    """Only what the join needs of the events."""
    near = db.temporary(query("dataset/near_events", events=events, matches=matches))
    flags = {"is_retrieved": str(role is Role.RETRIEVED), "by_request": str(by_request)}
    return subquery("dataset/wanted_events", events=events, matches=matches, near=near, **flags)


def _near(db: DuckDB, scan: Scan, files: Sequence[Path], events: str) -> tuple[str, ...]:
    """The inputs `events` and, if those no longer show it, `users_seen`."""
    matches, role = parquet_scan(files), scan.log_day.log.role
    if scan.request_days is not None:
        return (db.temporary(f"from {wanted_events(db, events, matches, role, by_request=True)}"),)
    if role is Role.RETRIEVED and _are_few_of_the_items(files, scan.log_day):
        users = subquery("dataset/earliest", id="user_id", events=events, matches=matches)
        return db.temporary(query("dataset/near_events", events=events, matches=matches)), users
    return (events,)


def _are_few_of_the_items(matches: Sequence[Path], log_day: LogDay) -> bool:
    """Then it pays to set their events aside, and not to read the log's items twice."""
    items = volumes[ALL].items or 0 if (volumes := log_day.volumes) else log_day.events
    return bool(5 * sum(pq.read_metadata(file).num_rows for file in matches) < items)


def _workers_for(costs: Sequence[int]) -> int:
    """One, if the work is too small for a pool, or so uneven that most of its workers would stand idle."""
    return 1 if sum(costs) < _LEAST_FOR_A_POOL or 2 * max(costs) > sum(costs) else len(costs)
