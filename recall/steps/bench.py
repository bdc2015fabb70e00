"""What the computing steps work with. They see no clock, no listing and no warehouse."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from recall.engines.base import Engine
from recall.engines.duckdb.engine import DuckDBEngine
from recall.engines.duckdb.reader import Reader
from recall.engines.duckdb.session import Duck, parquet_scan
from recall.errors import LogChanged
from recall.planning.arrival import LogDay
from recall.planning.batches import STAGED_TABLES, Batch
from recall.progress import Track
from recall.queries import literal, query
from recall.settings import Role, Settings
from recall.sources import Part
from recall.sources.profile import Piece
from recall.workspace import Workspace


@dataclass(frozen=True)
class Bench:
    settings: Settings
    workspace: Workspace
    duck: Duck
    track: Track
    persist: bool
    """Whether reading a file may add to the workspace."""

    @cached_property
    def _local_engine(self) -> Engine:
        return DuckDBEngine(self.settings, self.workspace, Reader(self.duck, self.workspace if self.persist else None))

    @cached_property
    def _spark_engine(self) -> Engine:
        from recall.engines.spark.engine import SparkEngine

        return SparkEngine(self.settings, self.workspace, self.duck, persist=self.persist)

    def engine_for(self, role: Role) -> Engine:
        return self._spark_engine if role.is_wide and self.settings.spark else self._local_engine

    def open(self, name: str, partitions: Iterable[str], *, like: str | None = None) -> None:
        """Name partitions as a view."""
        self.duck.files(name, self.workspace.files(partitions), like=like or name)

    def open_events(self, name: str, days: Iterable[LogDay]) -> None:
        """Name the events of a narrow log, all of which are copied into the workspace."""
        days = list(days)
        self.restore(days)
        self.open(name, [partition for day in days for partition in day.partitions], like="events")

    def restore(self, days: Iterable[LogDay]) -> None:
        self.restore_pieces(piece for day in days for piece in day.pieces)

    def restore_pieces(self, pieces: Iterable[Piece]) -> None:
        """Copy events again that `dataset_retention_days` has removed and that are needed after all."""
        if self.settings.dataset_retention_days is None:
            return
        for source, file, piece, file_date in pieces:
            if piece.partition and not self.workspace.has(piece.partition):
                engine = self.engine_for(source.role)
                list(engine.profile(source, [Part(file.name, file.version, file_date)]))
                if not self.workspace.has(piece.partition):
                    raise LogChanged(f"{file.name} has changed since it was read.")

    def open_staged(self, batch: Batch) -> None:
        """Name each of a batch's staged tables as the warehouse names it."""
        for table in STAGED_TABLES[batch.direction]:
            rows = parquet_scan(self.workspace.files([batch.staged(table)]))
            self.duck.view(table, f"select {literal(self.settings.name)} as recommender, * from {rows}")
        self.duck.view("recall_daily", query("views/recall_daily"))

    def save(self, partition: str, sql: str, **parameters: Any) -> None:
        with self.workspace.writing(partition) as draft:
            self.duck.write(draft, sql, **parameters)
