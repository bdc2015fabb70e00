"""The driver's side: it hands out files, and takes back only what is the size of the matches."""

import math
import re
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import pyarrow as pa

from recall.core.errors import RecallError
from recall.core.queries import parquet_scan, query
from recall.core.storage import is_url
from recall.engines.base import Scan, Scanned, Upcoming
from recall.engines.batching import batches_of
from recall.engines.counting import volumes_of
from recall.engines.duckdb.reader import check_settings
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.used_columns import WHOLE, Share
from recall.engines.spark import session, tasks
from recall.settings import Role, Settings, SourceConfig
from recall.sources import Part
from recall.sources.log_day import LogDay
from recall.sources.profile import Piece, Profile, Volume
from recall.workspace import Workspace

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

_BYTES_A_TASK = 128 << 20
_EVENTS_A_TASK = 3_000_000
_EVENTS_A_BUCKET = 15_000_000
_FILES_A_TASK = 1000
_TASKS_A_CORE = 8
_DAYS_A_JOB = 8
_MAX_SHARED = 250_000_000
"""The bytes of matches that every task may be given."""
_LEAST_MEMORY = 200_000_000


class SparkEngine:
    def __init__(self, settings: Settings, workspace: Workspace, db: DuckDB, *, persist: bool) -> None:
        self._settings, self._workspace, self._db, self._persist = settings, workspace, db, persist
        self._task_memory = max(_LEAST_MEMORY, settings.memory_limit // 2)

    @cached_property
    def _spark(self) -> "SparkSession":
        return session.start(self._settings)

    def profile(
        self, source: SourceConfig, parts: Sequence[Part], upcoming: Upcoming | None = None
    ) -> Generator[Profile]:
        check_settings(self._db, source)
        root, batches = self._workspace.root if self._persist else None, batches_of(source, parts, _BYTES_A_TASK)
        work, context = partial(tasks.profiles, source, root, self._task_memory), self._spark.sparkContext
        # A job's profiles are saved before the next begins, so a run that is killed keeps them.
        for first in range(0, len(batches), step := _TASKS_A_CORE * context.defaultParallelism):
            own = batches[first : first + step]
            with session.explained_failures(self._settings):
                profiles = context.parallelize(own, len(own)).mapPartitions(work).collect()
            yield from profiles

    def scan(self, scans: Sequence[Scan]) -> Generator[Scanned]:
        return (self._scan(scans[first : first + _DAYS_A_JOB]) for first in range(0, len(scans), _DAYS_A_JOB))

    def _scan(self, scans: Sequence[Scan]) -> Scanned:
        joined, counted = [scan for scan in scans if scan.matches], [scan.log_day for scan in scans if scan.counted]
        days = [scan.log_day for scan in scans]
        return Scanned(days, [self._join(joined)] if joined else [], self._count(counted) if counted else {})

    def _join(self, scans: Sequence[Scan]) -> pa.Table:
        log, settings = scans[0].log_day.log, self._settings
        files = self._workspace.files({partition for scan in scans for partition in scan.matches})
        matches = self._db.arrow(f"select day, user_id, item_id, matched_at from {parquet_scan(files)}")
        lookback = max(scan.reach for scan in scans)
        with session.explained_failures(settings):
            # Spark knows this frame's size, so it broadcasts it if it is small and shuffles both sides if not.
            self._spark.createDataFrame(matches).createOrReplaceTempView("matches")
            may_broadcast = self._spark.conf.get("spark.sql.autoBroadcastJoinThreshold") != "-1"
        shared = matches if may_broadcast and matches.nbytes <= min(_MAX_SHARED, self._task_memory // 2) else None
        request_days = max(scan.request_days or 0 for scan in scans)
        with self._events([scan.log_day for scan in scans], shared, lookback, bool(request_days)):
            sql = query("dataset/retrievals", retrieved_on="events.day", lead=str(settings.lead_microseconds))
            queries = [sql, query("spark/first_seen")] if log.role is Role.RETRIEVED else [sql]
            if request_days:
                queries.append(query("requests/found", retrieved_on="events.day", days=str(request_days)))
            # Several days are joined at once, and each must meet only the matches that look back on it.
            in_window = f"datediff(day, retrieved_on) between 0 and {lookback}"
            found = (self._rows(f"select * from ({each}) where {in_window}", stage=log.name) for each in queries)
            return pa.concat_tables(found, promote_options="default")

    def _count(self, days: Sequence[LogDay]) -> dict[date, dict[str, Volume]]:
        buckets = {each.day: math.ceil(each.events / _EVENTS_A_BUCKET) for each in days}
        readings = [reading for day in days for reading in self._readings(day)]
        work = partial(tasks.tallies, self._workspace.root, self._task_memory, buckets)
        with session.explained_failures(self._settings):
            hashed = self._spark.sparkContext.parallelize(readings, _partitions(readings)).mapPartitions(work)
            counted = hashed.groupByKey(sum(buckets.values())).mapValues(tasks.total).collect()
        totals = {each.day: tasks.total(own for (day, _), own in counted if day == each.day) for each in days}
        return {day: volumes_of(own.events, own.deepest, own.distinct) for day, own in totals.items()}

    def select(self, name: str, days: Sequence[LogDay], first: int = 0, **parameters: Any) -> pa.Table:
        with self._events(days):
            return self._rows(query(name), **parameters)

    @contextmanager
    def _events(
        self, days: Sequence[LogDay], matches: pa.Table | None = None, lookback: int = 0, by_request: bool = False
    ) -> Iterator[None]:
        """Names the view `events`. With matches, it holds only what bears on them, and is kept for a second query."""
        readings = [reading for day in days for reading in self._readings(day)]
        spark, read = self._spark, partial(tasks.events, self._workspace.root, self._task_memory)
        with session.explained_failures(self._settings):
            from pyspark.sql.pandas.types import from_arrow_schema

            shared = spark.sparkContext.broadcast((readings, matches))

            def run(numbers: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
                each, wanted = shared.value
                own = (each[number] for batch in numbers for number in batch["id"].to_pylist())
                return read(wanted, lookback, by_request, own)

            # An RDD has no estimated size. From a range, Spark would take the log for tiny and broadcast it.
            numbered = spark.sparkContext.parallelize(
                [(number,) for number in range(len(readings))], _partitions(readings)
            )
            rows = spark.createDataFrame(numbered, "id long").mapInArrow(run, from_arrow_schema(tasks.EVENTS))
            (rows if matches is None else rows.persist()).createOrReplaceTempView("events")
        try:
            yield
        finally:
            with suppress(RecallError), session.explained_failures(self._settings):
                rows.unpersist()
                shared.destroy()

    def _readings(self, day: LogDay) -> Iterator[tasks.Reading]:
        """Small files are read together. A large one is split, unless each task would have to download a whole copy."""
        group: list[Piece] = []
        for whole in day.pieces:
            piece = whole._replace(
                file=replace(whole.file, slices=()), slice=replace(whole.slice, hours={}, user_bits={}, volumes=None)
            )
            shares = math.ceil(piece.slice.events / _EVENTS_A_TASK)
            if shares > 1 and not (piece.slice.partition and is_url(self._workspace.root)):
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


def _partitions(readings: Sequence[tasks.Reading]) -> int:
    loads = [sum(map(_load, pieces)) / share.of for pieces, share in readings]
    return max(1, min(len(loads), math.ceil(sum(loads))))
