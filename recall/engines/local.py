"""The default engine: DuckDB, in this process."""

import math
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

import pyarrow as pa

from recall.engines.duck import Duck, parquet_scan
from recall.engines.wide import File, Scan
from recall.logs.files import on_this_machine
from recall.logs.profile import FileProfile
from recall.logs.reader import Reader
from recall.planning.arrival import LogDay
from recall.queries import query
from recall.settings import Role, Settings, Source
from recall.workspace import Workspace

_MASK_BITS = 62
_BYTES_A_PAIR = 100


class LocalEngine:
    days_at_a_time = 1

    def __init__(self, settings: Settings, workspace: Workspace, duck: Duck, reader: Reader) -> None:
        self._settings, self._workspace, self._duck, self._reader = settings, workspace, duck, reader

    def profile(self, source: Source, files: Sequence[File]) -> list[FileProfile]:
        return [self._reader.profile(source, *file) for file in files]

    def scan(self, scans: Sequence[Scan]) -> None:
        for log_day, matches, counted in scans:
            with self._events([log_day]):
                if matches:
                    self._join(log_day, matches)
                sighted = bool(matches) and log_day.log.role is Role.RETRIEVED
                if counted:
                    by_hash = sighted and self._duck.rows(query("dataset/hashes_differ"))[0][0]
                    self._count(log_day, "hash(item_id)" if by_hash else "item_id")

    def select(self, name: str, days: Sequence[LogDay], **parameters: Any) -> pa.Table:
        with self._events(days):
            return self._duck.run(query(name), **parameters).to_arrow_table()

    @contextmanager
    def _events(self, days: Sequence[LogDay]) -> Iterator[None]:
        """Name the users, items, times, providers and ranks of any log, whether copied or read where it lies."""
        with ExitStack() as stack:
            addresses = [self._workspace.address(partition) for day in days for partition in day.partitions]
            copies = stack.enter_context(on_this_machine(addresses))
            lying = [piece for day in days for piece in day.pieces if not piece.slice.partition]
            parts = stack.enter_context(self._reader.events_in_place(lying))
            if copies or not parts:
                parts.append(query("extract/copied", copies=parquet_scan(copies) if copies else "no_events"))
            self._duck.view("events", "\nunion all\n".join(parts))
            yield

    def _join(self, log_day: LogDay, matches: list[str]) -> None:
        self._duck.files("matches", self._workspace.files(matches), like="matches")
        own = {"stage": log_day.log.name, "retrieved_on": log_day.day}
        touches = query("dataset/touches", retrieved_on="$retrieved_on", lead=str(self._settings.lead_microseconds))
        self._duck.run(f"insert into new_touches by name {touches}", **own)
        if log_day.log.role is Role.RETRIEVED:
            self._duck.table("items_seen", query("dataset/items_seen"))
            self._duck.run(query("dataset/sightings"), **own)

    def _count(self, log_day: LogDay, item: str) -> None:
        """A day that would not fit in memory is counted a share of its users at a time, which beats spilling."""
        providers = sorted({name for piece in log_day.pieces for name in piece.slice.providers})
        shares = math.ceil(log_day.events * _BYTES_A_PAIR / self._settings.memory_limit)
        for share in range(shares):
            sql = query(
                "dataset/volumes", item=item, share=f"hash(user_id) % {shares} = {share}" if shares > 1 else "true"
            )
            for first in range(0, len(providers) or 1, _MASK_BITS):
                self._duck.run(sql, day=log_day.day, providers=providers[first : first + _MASK_BITS], whole=not first)
