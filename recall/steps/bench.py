"""What the computing steps work with. They see no clock, no listing and no warehouse."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from recall.engines.duck import Duck, parquet_scan
from recall.logs.reader import Reader
from recall.planning.arrival import LogDay
from recall.planning.batches import STAGED_TABLES, Batch
from recall.progress import Track
from recall.queries import literal, query
from recall.settings import Settings
from recall.workspace import Workspace


@dataclass(frozen=True)
class Bench:
    settings: Settings
    workspace: Workspace
    duck: Duck
    reader: Reader
    track: Track

    def open(self, name: str, partitions: Iterable[str], *, like: str | None = None) -> None:
        """Name partitions as a view."""
        self.duck.files(name, [self.workspace.path(partition) for partition in partitions], like=like or name)

    def open_events(self, name: str, days: Iterable[LogDay]) -> None:
        """Name the events that were copied into the workspace. For a narrow log, that is all of them."""
        self.open(name, [partition for day in days for partition in day.partitions], like="events")

    def open_log(self, name: str, days: Sequence[LogDay]) -> None:
        """Name the users, items, times, providers and ranks of any log, whether copied or read where it lies."""
        self.open_events("copied_events", days)
        parts = ["select user_id, item_id, happened_at, provider, rank from copied_events"]
        lying = [piece for day in days for piece in day.pieces if not piece.slice.partition]
        parts += [self.reader.events_in_place(source, file.path, piece) for source, file, piece in lying]
        self.duck.view(name, "\nunion all\n".join(parts))

    def open_staged(self, batch: Batch) -> None:
        """Name each of a batch's staged tables as the warehouse names it."""
        for table in STAGED_TABLES[batch.direction]:
            rows = parquet_scan([self.workspace.path(batch.staged(table))])
            self.duck.view(table, f"select {literal(self.settings.name)} as recommender, * from {rows}")
        self.duck.view("recall_daily", query("views/recall_daily"))

    def save(self, partition: str, sql: str, **parameters: Any) -> None:
        with self.workspace.writing(self.workspace.path(partition)) as draft:
            self.duck.write(draft, sql, **parameters)
