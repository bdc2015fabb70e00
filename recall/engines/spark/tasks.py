"""What an executor does. All the files of one task share a DuckDB."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from recall.core.errors import explained
from recall.core.temporary import temporary_folder
from recall.engines.counting import Bucket, count_distinct, merged
from recall.engines.duckdb.engine import wanted_events
from recall.engines.duckdb.events import count_events, events_of
from recall.engines.duckdb.faults import faults_of_the_file
from recall.engines.duckdb.reader import Reader
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.used_columns import Share
from recall.settings import Role, SourceConfig
from recall.sources import Part
from recall.sources.profile import Piece, Profile
from recall.workspace import Workspace

EVENTS = pa.schema(
    {
        "day": pa.date32(),
        "user_id": pa.string(),
        "item_id": pa.string(),
        "happened_at": pa.int64(),
        "provider": pa.string(),
        "rank": pa.int32(),
        "request": pa.string(),
    }
)


class Reading(NamedTuple):
    """Some of one day's events."""

    pieces: list[Piece]
    share: Share

    @property
    def day(self) -> date:
        return self.pieces[0].slice.day

    @property
    def role(self) -> Role:
        return self.pieces[0].source.role


class Tally(NamedTuple):
    """Counts that add up over the buckets of a day, and the hashes that are still to be counted."""

    events: Counter[str]
    deepest: dict[str, int]
    distinct: Counter[tuple[int, str]]
    hashes: Bucket


def profiles(
    source: SourceConfig, workspace: str | None, memory: int, batches: Iterable[Sequence[Part]]
) -> Iterator[Profile]:
    """Without a workspace's root, nothing is written."""
    with _db(memory) as db:
        reader = Reader(db, Workspace(workspace) if workspace else None)
        yield from (profile for batch in batches for profile in reader.profiles(source, batch))


def events(
    workspace: str, memory: int, matches: pa.Table | None, lookback: int, by_request: bool, readings: Iterable[Reading]
) -> Iterator[pa.RecordBatch]:
    """With matches, only what the join needs of the events: Spark takes many times longer than DuckDB over a row."""
    with _db(memory) as db:
        for reading in readings:
            with db.scope(), _events(db, workspace, reading) as sql:
                if matches is not None:
                    looks_back = f"day - date '{reading.day}' between 0 and {lookback}"
                    own = db.temporary(
                        f"select distinct user_id, item_id from {db.register(matches)} where {looks_back}"
                    )
                    sql = wanted_events(db, sql, own, reading.role, by_request=by_request)
                with db.batches(
                    f"select date '{reading.day}' as day, {', '.join(EVENTS.names[1:])} from {sql}"
                ) as batches:
                    yield from (batch.cast(EVENTS) for batch in batches)


def tallies(
    workspace: str, memory: int, buckets: dict[date, int], readings: Iterable[Reading]
) -> Iterator[tuple[tuple[date, int], Tally]]:
    """By day and bucket. Only hashes are shuffled, a whole array at a time."""
    with _db(memory) as db:
        for reading in readings:
            with _events(db, workspace, reading) as sql:
                counter = count_events(db, sql)
            yield (reading.day, 0), Tally(counter.events, counter.deepest, Counter(), {})
            for number, hashes in counter.buckets(buckets[reading.day]):
                yield (reading.day, number), Tally(Counter(), {}, Counter(), dict(hashes))


def total(parts: Iterable[Tally]) -> Tally:
    """Of whole buckets."""
    own = list(parts)
    distinct = sum((each.distinct for each in own), count_distinct(merged(each.hashes for each in own)))
    deepest = dict(sorted(pair for each in own for pair in each.deepest.items()))
    return Tally(sum((each.events for each in own), Counter()), deepest, distinct, {})


@contextmanager
def _events(db: DuckDB, workspace: str, reading: Reading) -> Iterator[str]:
    with faults_of_the_file(reading.pieces[0].source), events_of(db, Workspace(workspace), *reading) as sql:
        yield sql


@contextmanager
def _db(memory: int) -> Iterator[DuckDB]:
    with (
        explained(),
        temporary_folder() as folder,
        closing(DuckDB(memory, Path(folder, "spill"), threads=1)) as db,
    ):
        yield db
