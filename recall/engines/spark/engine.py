"""The driver's side: it hands out files, and takes back only what is the size of the matches."""

import math
import re
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import pyarrow as pa

from recall.core.queries import parquet_scan, query
from recall.core.storage import is_url
from recall.engines.base import Scan, Scanned
from recall.engines.duckdb.events import WHOLE
from recall.engines.duckdb.parquet import Share
from recall.engines.duckdb.reader import check_settings
from recall.engines.duckdb.session import DuckDB
from recall.engines.spark import session, tasks
from recall.settings import Role, Settings, SourceConfig
from recall.sources import Part, open_source
from recall.sources.log_day import LogDay
from recall.sources.profile import Piece, Profile
from recall.workspace import Workspace

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

_BYTES_A_TASK = 32 << 20
_EVENTS_A_TASK = 3_000_000
_FILES_A_TASK = 200
_FILES_A_JOB = 2000
_DAYS_A_JOB = 8
_LEAST_MEMORY = 200_000_000


class SparkEngine:
    def __init__(self, settings: Settings, workspace: Workspace, db: DuckDB, *, persist: bool) -> None:
        self._settings, self._workspace, self._db, self._persist = settings, workspace, db, persist
        self._task_memory = max(_LEAST_MEMORY, settings.memory_limit // 2)

    @cached_property
    def _spark(self) -> "SparkSession":
        return session.start(self._settings)

    def profile(self, source: SourceConfig, parts: Sequence[Part]) -> Generator[Profile]:
        check_settings(self._db, source)
        origin, root = open_source(source), self._workspace.root if self._persist else None
        for first in range(0, len(parts), _FILES_A_JOB):
            own, context = parts[first : first + _FILES_A_JOB], self._spark.sparkContext
            sizes = (_BYTES_A_TASK if (size := origin.size_of(part)) is None else size for part in own)
            partitions = _partitions([size / _BYTES_A_TASK + 1 / _FILES_A_TASK for size in sizes])
            with session.explained_failures(self._settings):
                work = partial(tasks.profiles, source, root, self._task_memory)
                profiles = context.parallelize(own, partitions).mapPartitions(work).collect()
            yield from profiles

    def scan(self, scans: Sequence[Scan]) -> Generator[Scanned]:
        return (self._scan(scans[first : first + _DAYS_A_JOB]) for first in range(0, len(scans), _DAYS_A_JOB))

    def _scan(self, scans: Sequence[Scan]) -> Scanned:
        log, settings, found = scans[0].log_day.log, self._settings, Scanned([scan.log_day for scan in scans], [], [])
        if joined := [scan for scan in scans if scan.matches]:
            self._name_events([scan.log_day for scan in joined])
            partitions = {partition for scan in joined for partition in scan.matches}
            own = query("spark/matches", matches=parquet_scan(self._workspace.files(partitions)))
            with session.explained_failures(settings):
                # Spark knows this frame's size, so it broadcasts it if it is small and shuffles both sides if not.
                matches = self._db.arrow(own)
                self._spark.createDataFrame(matches).createOrReplaceTempView("matches")
            lead = str(settings.lead_microseconds)
            retrievals = query("dataset/retrievals", retrieved_on="events.day", lead=lead)
            for sql in (retrievals, query("spark/first_seen")) if log.role is Role.RETRIEVED else (retrievals,):
                in_window = query("spark/in_window", found=sql)
                found.retrievals.append(self._rows(in_window, stage=log.name, lookback=settings.lookback_days))
        if counted := [scan.log_day for scan in scans if scan.counted]:
            self._name_events(counted)
            found.volumes.append(self._rows(query("spark/volumes")))
        return found

    def select(self, name: str, days: Sequence[LogDay], **parameters: Any) -> pa.Table:
        self._name_events(days)
        return self._rows(query(name), **parameters)

    def _name_events(self, days: Sequence[LogDay]) -> None:
        readings = [reading for day in days for reading in self._readings(day)]
        spark, read = self._spark, partial(tasks.events, self._workspace.root, self._task_memory)
        with session.explained_failures(self._settings):
            from pyspark.sql.pandas.types import from_arrow_schema

            shared = spark.sparkContext.broadcast(readings)

            def run(numbers: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
                return read(shared.value[number] for batch in numbers for number in batch["id"].to_pylist())

            partitions = _partitions([sum(map(_load, pieces)) / share.of for pieces, share in readings])
            # An RDD has no estimated size. From a range, Spark would take the log for tiny and broadcast it.
            numbered = spark.sparkContext.parallelize([(number,) for number in range(len(readings))], partitions)
            rows = spark.createDataFrame(numbered, "id long").mapInArrow(run, from_arrow_schema(tasks.EVENTS))
            rows.createOrReplaceTempView("events")

    def _readings(self, day: LogDay) -> Iterator[tasks.Reading]:
        """Small files are read together. A large one is split, unless each task would have to download all of it."""
        group: list[Piece] = []
        for whole in day.pieces:
            piece = whole._replace(file=replace(whole.file, slices=()), slice=replace(whole.slice, hours={}))
            address = self._workspace.root if piece.slice.partition else piece.file.name
            shares = math.ceil(piece.slice.events / _EVENTS_A_TASK)
            if shares > 1 and not is_url(address):
                yield from (tasks.Reading([piece], Share(number, shares)) for number in range(shares))
                continue
            group.append(piece)
            if sum(map(_load, group)) >= 1:
                yield tasks.Reading(group, WHOLE)
                group = []
        if group:
            yield tasks.Reading(group, WHOLE)

    def _rows(self, sql: str, **parameters: Any) -> pa.Table:
        with session.explained_failures(self._settings):
            return self._spark.sql(re.sub(r"\$(\w+)", r":\1", sql), parameters).toArrow()


def _load(piece: Piece) -> float:
    """The share of one task that reading it takes."""
    return piece.slice.events / _EVENTS_A_TASK + 1 / _FILES_A_TASK


def _partitions(loads: Sequence[float]) -> int:
    return max(1, min(len(loads), math.ceil(sum(loads))))
