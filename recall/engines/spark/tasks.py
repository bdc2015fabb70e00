"""What an executor does. All the files of one task share a DuckDB."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pyarrow as pa

from recall.core.errors import explained
from recall.core.queries import query
from recall.engines.duckdb.events import events_of
from recall.engines.duckdb.faults import faults_of_the_file
from recall.engines.duckdb.parquet import Share
from recall.engines.duckdb.reader import Reader
from recall.engines.duckdb.session import DuckDB
from recall.settings import SourceConfig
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
    }
)


class Reading(NamedTuple):
    """Some of one day's events."""

    pieces: list[Piece]
    share: Share


def profiles(source: SourceConfig, workspace: str | None, memory: int, parts: Iterable[Part]) -> Iterator[Profile]:
    """Without a workspace's root, nothing is written."""
    with _db(memory) as db:
        reader = Reader(db, Workspace(workspace) if workspace else None)
        yield from (reader.profile(source, part) for part in parts)


def events(workspace: str, memory: int, readings: Iterable[Reading]) -> Iterator[pa.RecordBatch]:
    with _db(memory) as db:
        for pieces, share in readings:
            with (
                faults_of_the_file(pieces[0].source),
                events_of(db, Workspace(workspace), pieces, share) as sql,
                db.batches(query("spark/day_events", events=sql), day=pieces[0].slice.day) as batches,
            ):
                yield from (batch.cast(EVENTS) for batch in batches)


@contextmanager
def _db(memory: int) -> Iterator[DuckDB]:
    with (
        explained(),
        TemporaryDirectory(prefix="recall-") as folder,
        closing(DuckDB(memory, Path(folder, "spill"), threads=1)) as db,
    ):
        yield db
