"""What the steps work with."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from recall.core.errors import LogChanged, QueryChanged, explained
from recall.core.progress import Track, track_in_log
from recall.core.queries import parquet_scan
from recall.core.temporary import temporary_folder
from recall.engines.base import Engine
from recall.settings import Role, Settings
from recall.sources.log_day import LogDay
from recall.sources.profile import Piece
from recall.workspace import Workspace, open_workspace

if TYPE_CHECKING:
    from recall.engines.duckdb.session import DuckDB
    from recall.engines.sql.engine import SqlEngine

T = TypeVar("T")
R = TypeVar("R")
_ROWS_A_QUERY = 5_000
"""Planning a query costs about as much as this many rows."""
_LEAST_FOR_A_POOL, _MOST_FOR_A_WORKER = 100_000, 400_000


@dataclass(frozen=True)
class StepContext:
    """DuckDB and the engines are imported when they are first used, so that a run with nothing to do is quick."""

    settings: Settings
    workspace: Workspace
    track: Track
    scratch: Path
    persist: bool
    """Whether reading a log may add to the workspace."""

    @cached_property
    def db(self) -> "DuckDB":
        from recall.engines.duckdb.session import DuckDB

        return DuckDB(self.settings.memory_limit, self.scratch / "spill")

    def close(self) -> None:
        if "db" in vars(self):
            self.db.close()

    def map(
        self, work: Callable[["StepContext", T], R], items: Iterable[T], sizes: Sequence[int]
    ) -> closing[Generator[R]]:
        """`sizes` are the items' rows. DuckDB gives a small query only one core, so such items go side by side."""
        from recall.engines.duckdb.pool import pooled

        def with_own(db: "DuckDB", item: T) -> R:
            if db is self.db:
                return work(self, item)
            vars(own := replace(self))["db"] = db
            return work(own, item)

        pays = sum(sizes) + _ROWS_A_QUERY * len(sizes) > _LEAST_FOR_A_POOL and max(sizes) <= _MOST_FOR_A_WORKER
        return closing(pooled(self.db, with_own, items, len(sizes) if pays else 1))

    def each(
        self, label: str, work: Callable[["StepContext", T], R], items: Sequence[T], sizes: Sequence[int]
    ) -> list[R]:
        with self.map(work, items, sizes) as results:
            return [next(results) for _ in self.track(items, label)]

    def engine_for(self, role: Role) -> Engine:
        if not role.is_wide:
            return self._duckdb_engine
        sources = (source for log in self.settings.wide_logs.values() for source in log.sources)
        return self.sql_engine if any(source.spec.query for source in sources) else self._wide_engine

    @property
    def _wide_engine(self) -> Engine:
        return self._spark_engine if self.settings.spark else self._duckdb_engine

    @cached_property
    def sql_engine(self) -> "SqlEngine":
        from recall.engines.sql.engine import SqlEngine

        return SqlEngine(self.settings, self.workspace, self.db, self._wide_engine, persist=self.persist)

    @cached_property
    def _duckdb_engine(self) -> Engine:
        from recall.engines.duckdb.engine import DuckDBEngine

        return DuckDBEngine(self.settings, self.workspace, self.db, persist=self.persist)

    @cached_property
    def _spark_engine(self) -> Engine:
        from recall.engines.spark.engine import SparkEngine

        return SparkEngine(self.settings, self.workspace, self.db, persist=self.persist)

    def partitions(self, kind: str, names: Iterable[str]) -> str:
        """Partitions as a query's input. With none, it is the empty table `no_<kind>` of `sql/session.sql`."""
        files = self.workspace.files(dict.fromkeys(names))
        return parquet_scan(files) if files else f"no_{kind}"

    def events(self, days: Iterable[LogDay]) -> str:
        """The events of a narrow log, all of which are copied into the workspace, as a query's input."""
        pieces = [piece for day in {(each.log, each.day): each for each in days}.values() for piece in day.pieces]
        self.restore(pieces)
        return (
            parquet_scan(self.workspace.files(str(each.slice.partition) for each in pieces)) if pieces else "no_events"
        )

    def valued_events(self, days: Iterable[LogDay]) -> str:
        """Only the members of a log that have a value have that column."""
        own = [
            replace(day, pieces=tuple(p for p in day.pieces if "value" in p.source.optional_columns)) for day in days
        ]
        return self.events(own) if any(day.pieces for day in own) else "(select *, '' as value from no_events)"

    def restore(self, pieces: Iterable[Piece]) -> None:
        """Copy events again that `dataset_retention_days` has removed and that are needed after all."""
        for piece in pieces if self.settings.dataset_retention_days else ():
            if (copy := piece.slice.partition) and not self.workspace.has(copy):
                [read] = self.engine_for(piece.source.role).profile(piece.source, [piece.part])
                # A copy is named by its digest, which another release of the hash spells otherwise.
                own = [each.partition for each in read.slices if each.day == piece.slice.day and each.partition]
                if own and read.hashed_by != piece.file.hashed_by and read.has_the_events_of(piece.file):
                    self.save(copy, f"from {self.partitions('events', own)}")
                if not self.workspace.has(copy):
                    said = f"{piece.file.name} has changed since it was read."
                    # Rows that were streamed may now stay in their database, and then leave no copy.
                    is_big_query = piece.source.spec.query and piece.source.role.is_wide
                    raise QueryChanged(said, [(piece.source.id, piece.file_date)]) if is_big_query else LogChanged(said)

    def save(self, partition: str, sql: str, **parameters: Any) -> None:
        with self.workspace.writing(partition) as draft:
            self.db.write(draft, sql, **parameters)


@contextmanager
def read_only_context(settings: Settings, track: Track = track_in_log) -> Iterator[StepContext]:
    with (
        explained(),
        temporary_folder() as scratch,
        closing(StepContext(settings, open_workspace(settings), track, scratch, persist=False)) as context,
    ):
        yield context
