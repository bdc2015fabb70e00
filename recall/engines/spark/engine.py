"""The driver's side: it hands out files, and takes back only what is the size of the matches."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import pyarrow as pa
import pyarrow.parquet as pq

from recall.engines.base import File, Scan, Scanned
from recall.engines.duckdb.session import Duck
from recall.engines.duckdb.text import format_named
from recall.engines.spark import answers, conditions, session, tasks, values
from recall.errors import UsageError
from recall.limits import MAX_PROVIDERS
from recall.planning.arrival import LogDay
from recall.queries import query
from recall.settings import Role, Settings, SourceConfig
from recall.sources import profile as profiles
from recall.sources.files import is_unchanged, size_in
from recall.sources.profile import Profile, Slice
from recall.workspace import Workspace

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

Task = Callable[[], Iterator[pa.RecordBatch]]
Row = dict[str, Any]
_BYTES_A_TASK = 64 << 20
_FILES_A_JOB = 2000
_DAYS_A_JOB = 8
_TIME_CODES = set("YymdjHIMSfpzaAbB%")


class SparkEngine:
    def __init__(self, settings: Settings, workspace: Workspace, duck: Duck, *, persist: bool) -> None:
        self._settings, self._workspace, self._duck, self._persist = settings, workspace, duck, persist
        for log in settings.stage_logs.values():
            for source in log.sources:
                check_supported(source)

    @cached_property
    def _spark(self) -> "SparkSession":
        return session.start(self._settings)

    def profile(self, source: SourceConfig, files: Sequence[File]) -> Generator[Profile]:
        for first in range(0, len(files), _FILES_A_JOB):
            own = files[first : first + _FILES_A_JOB]
            work = [task for number, file in enumerate(own) for task in self._profiling(source, number, file)]
            size = sum(_BYTES_A_TASK if source.spec.query else size_in(file.signature) for file in own)
            self._name("parsed", work, tasks.PARSED, size)
            groups: dict[int, list[Row]] = defaultdict(list)
            for row in self._rows(query("spark/profile"), max_providers=MAX_PROVIDERS).to_pylist():
                groups[row["file_no"]].append(row)
            yield from (self._finish(source, file, groups[number]) for number, file in enumerate(own))

    def _profiling(self, source: SourceConfig, number: int, file: File) -> list[Task]:
        if source.spec.query:
            root = self._workspace.root if self._persist else None
            return [partial(answers.profiled_rows, number, source, file.file_date, root)]
        return [partial(tasks.profiled_rows, number, part) for part in _parts(source, file.path, file.signature)]

    def scan(self, scans: Sequence[Scan]) -> Generator[Scanned]:
        return (self._scan(scans[first : first + _DAYS_A_JOB]) for first in range(0, len(scans), _DAYS_A_JOB))

    def _scan(self, scans: Sequence[Scan]) -> Scanned:
        log, settings, found = scans[0].log_day.log, self._settings, Scanned([scan.log_day for scan in scans], [], [])
        if joined := [scan for scan in scans if scan.matches]:
            self._name_events([scan.log_day for scan in joined])
            partitions = {partition for scan in joined for partition in scan.matches}
            self._duck.files("matches", self._workspace.files(partitions), like="matches")
            with session.explained_failures(settings):
                # Spark knows this frame's size, so it broadcasts it if it is small and shuffles both sides if not.
                matches = self._duck.arrow(query("spark/matches"))
                self._spark.createDataFrame(matches).createOrReplaceTempView("matches")
            lead = str(settings.lead_microseconds)
            touches = query("dataset/touches", events="events", retrieved_on="events.day", lead=lead)
            for sql in (touches, query("spark/sightings")) if log.role is Role.RETRIEVED else (touches,):
                in_window = query("spark/in_window", found=sql)
                found.touches.append(self._rows(in_window, stage=log.name, lookback=settings.lookback_days))
        if counted := [scan.log_day for scan in scans if scan.counted]:
            self._name_events(counted)
            found.volumes.append(self._rows(query("spark/volumes")))
        return found

    def select(self, name: str, days: Sequence[LogDay], **parameters: Any) -> pa.Table:
        self._name_events(days)
        return self._rows(query(name), **parameters)

    def _name_events(self, days: Sequence[LogDay]) -> None:
        lying: dict[tuple[SourceConfig, str, str], list[date]] = defaultdict(list)
        for source, file, piece, _ in (piece for day in days for piece in day.pieces if not piece.slice.partition):
            lying[source, file.path, file.signature].append(piece.day)
        work: list[Task] = [
            partial(tasks.events_on, own, part) for file, own in lying.items() for part in _parts(*file)
        ]
        copies = [partition for day in days for partition in day.partitions]
        work += [partial(tasks.copied_events, self._workspace.address(partition)) for partition in copies]
        self._name("events", work, tasks.EVENTS, 20 * sum(day.events for day in days))

    def _name(self, view: str, work: Sequence[Task], schema: pa.Schema, size: int) -> None:
        """Name the rows that the tasks give. Small files share a partition."""
        spark = self._spark
        with session.explained_failures(self._settings):
            from pyspark.sql.pandas.types import from_arrow_schema

            shared = spark.sparkContext.broadcast(work)

            def run(numbers: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
                for number in (number for batch in numbers for number in batch["id"].to_pylist()):
                    yield from shared.value[number]()

            partitions = max(1, min(len(work), math.ceil(size / (_BYTES_A_TASK // 2))))
            # An RDD has no estimated size. From a range, Spark would take the log for tiny and broadcast it.
            numbered = spark.sparkContext.parallelize([(number,) for number in range(len(work))], partitions)
            rows = spark.createDataFrame(numbered, "id long").mapInArrow(run, from_arrow_schema(schema))
            rows.createOrReplaceTempView(view)

    def _rows(self, sql: str, **parameters: Any) -> pa.Table:
        with session.explained_failures(self._settings):
            return self._spark.sql(re.sub(r"\$(\w+)", r":\1", sql), parameters).toArrow()

    def _finish(self, source: SourceConfig, file: File, groups: list[Row]) -> Profile:
        profile, rejected = summarise(source, file, groups)
        if not (profile.error or source.spec.query or is_unchanged(source.folder, file.path, file.signature)):
            return Profile(file.path, file.signature, source.reading, error=profiles.CHANGED_WHILE_READ)
        if profile.rejected_partition and self._persist:
            with self._workspace.writing(profile.rejected_partition) as draft:
                pq.write_table(pa.Table.from_pylist(rejected), draft)
        return profile


def check_supported(source: SourceConfig) -> None:
    conditions.check_supported(source)
    codes = re.findall("%(.)", values.python_format(source.spec.time_format or ""))
    if unknown := next((code for code in codes if code not in _TIME_CODES), None):
        raise UsageError(f"Spark cannot read %{unknown} in the time_format of the log {source.log}.")


def summarise(source: SourceConfig, file: File, groups: list[Row]) -> tuple[Profile, list[Row]]:
    """A file's profile and its rejected rows, from its rows of `sql/spark/profile.sql`."""
    unread = Profile(file.path, file.signature, source.reading, hashed_by="spark")
    shown = sorted((each for group in groups for each in group["shown"]), key=lambda each: each["row_number"])
    notes = [json.loads(each["value"]) for each in shown if each["problem"] == "note"]
    if error := next((note["error"] for note in notes if "error" in note), None):
        return replace(unread, error=error), []
    events = sorted((group for group in groups if group["outcome"] == "event"), key=lambda group: group["day"])
    if any(len(group["providers"]) > MAX_PROVIDERS for group in events):
        return replace(unread, error=profiles.TOO_MANY_PROVIDERS), []
    rejected = [each for each in shown if each["problem"] != "note"]
    profile = replace(
        unread,
        blank=notes[0].get("blank", False),
        absent=tuple(notes[0].get("absent", ())),
        unmatched=tuple(notes[0].get("unmatched", ())),
        rows=sum(group["row_count"] for group in groups if group["outcome"] != "left out"),
        rejected=sum(group["events"] for group in groups if group["outcome"] in tasks.REJECTED),
        first_rejected=profiles.explain_rejection(**rejected[0], time_format=source.spec.time_format)
        if rejected
        else None,
        cut_short=bool(rejected) and rejected[-1]["row_number"] == notes[0].get("unended"),
        low_ranks=sum(group["low_ranks"] for group in events),
        days_seen=tuple(sorted({group["day"] for group in groups if group["day"]})),
        slices=tuple(_slice(group, notes[0].get("copies", {})) for group in events),
    )
    return replace(profile, rejected_partition=profiles.rejected_partition_of(profile)), rejected


def _slice(group: Row, copies: dict[str, str]) -> Slice:
    providers, copy = tuple(sorted(group["providers"])), copies.get(str(group["day"]))
    span = group["first_at"], group["last_at"]
    return Slice(group["day"], group["events"], 0, int(group["digest"]), providers, group["ranked"], *span, copy)


def _parts(source: SourceConfig, path: str, signature: str) -> list[tasks.Part]:
    is_parquet = (source.spec.format or format_named(path)) == "parquet"
    parts = max(1, math.ceil(size_in(signature) / _BYTES_A_TASK)) if is_parquet else 1
    return [tasks.Part(source, path, part, parts) for part in range(parts)]
