"""What an executor does. All the files of one task share a DuckDB."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pyarrow as pa

from recall import storage
from recall.engines.duckdb.events import events_of
from recall.engines.duckdb.faults import faults_of_the_file
from recall.engines.duckdb.parquet import Share
from recall.engines.duckdb.reader import Reader
from recall.engines.duckdb.session import Duck
from recall.errors import explained
from recall.queries import query
from recall.settings import SourceConfig
from recall.sources import Part
from recall.sources.profile import Piece, Profile
from recall.workspace import address_in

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


class _Uploads:
    """The workspace as an executor writes to it. The driver's scratch folder is not there."""

    def __init__(self, root: str) -> None:
        self._root = root

    def has(self, partition: str) -> bool:
        try:
            return bool(storage.signature(address_in(self._root, partition)))
        except FileNotFoundError:
            return False

    @contextmanager
    def writing(self, partition: str) -> Iterator[Path]:
        address = address_in(self._root, partition)
        with TemporaryDirectory(prefix="recall-") as folder:
            yield (draft := Path(folder, "draft"))
            storage.upload(draft, address if storage.is_url(address) else f"file://{address}")


def profiles(source: SourceConfig, workspace: str | None, memory: int, parts: Iterable[Part]) -> Iterator[Profile]:
    """Without a workspace's root, nothing is written."""
    with _duck(memory) as duck:
        reader = Reader(duck, _Uploads(workspace) if workspace else None)
        yield from (reader.profile(source, part) for part in parts)


def events(workspace: str, memory: int, readings: Iterable[Reading]) -> Iterator[pa.RecordBatch]:
    with _duck(memory) as duck:
        for pieces, share in readings:
            with (
                faults_of_the_file(pieces[0].source),
                events_of(duck, workspace, pieces, share) as sql,
                duck.batches(query("spark/day_events", events=sql), day=pieces[0].slice.day) as batches,
            ):
                yield from (batch.cast(EVENTS) for batch in batches)


@contextmanager
def _duck(memory: int) -> Iterator[Duck]:
    with (
        explained(),
        TemporaryDirectory(prefix="recall-") as folder,
        closing(Duck(memory, Path(folder, "spill"), threads=1)) as duck,
    ):
        yield duck
