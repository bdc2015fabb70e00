"""While a big log is profiled, sets aside what its join will need, so that the join need not read it again.

The matches are not known yet, but each will be the pair of some relevant event of the days that look back on it.
"""

from collections.abc import Callable, Sequence
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from recall.engines.base import Upcoming
from recall.engines.hashing import Hashes, Ids, pair_hashes
from recall.settings import Role, SourceConfig
from recall.sources.log_day import LogDay
from recall.workspace import Workspace

_IDS = ("user_id", "item_id")
_NEVER = np.iinfo(np.int64).max
_BYTES_AN_EVENT = 400
"""Of memory, for each relevant event that a day is filtered by."""


class SetAside(NamedTuple):
    digest: int
    """Of the day's events that were scanned, which may not be all."""
    relevant: list[Path]
    """The events that they were filtered by."""
    events: pa.Table
    """Of those events' pairs. The join compares their ids themselves."""
    users_seen: pa.Table
    items_seen: pa.Table


class _HashSet:
    def __init__(self, hashes: Hashes) -> None:
        self.places, distinct = pd.factorize(hashes)
        self._index, self._shift = pd.Index(distinct), np.uint64(64 - max(16, len(distinct).bit_length() + 4))
        self._bitmap = np.zeros(1 << 64 - int(self._shift), bool)
        self._bitmap[distinct >> self._shift] = True

    def __len__(self) -> int:
        return len(self._index)

    def find(self, hashes: Hashes) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The rows that are in the set, and their places in it. A bitmap rules out most at once."""
        rows = np.flatnonzero(self._bitmap.take((hashes >> self._shift).view(np.int64)))
        places = self._index.get_indexer(pd.Index(hashes[rows], copy=False))
        return rows[places >= 0], places[places >= 0]


class DayFilter:
    def __init__(self, files: list[Path], pairs: pa.Table, *, is_retrieved: bool) -> None:
        users, items = (pairs[f"{name}_hash"].to_numpy() for name in _IDS)
        self._files, self._relevant, self._pairs = files, pairs, _HashSet(pair_hashes(users, items))
        self._ids = [_HashSet(users), _HashSet(items)] if is_retrieved else []
        self._first_at = [np.full(len(each), _NEVER) for each in self._ids]
        self._events: list[pa.RecordBatch] = []

    def add(self, events: pa.RecordBatch, users: Hashes, items: Hashes) -> None:
        own = events.select([*_IDS, "happened_at", "rank", "provider"]).take(
            self._pairs.find(pair_hashes(users, items))[0]
        )
        self._events.append(own.set_column(4, "provider", own["provider"].dictionary_decode()))
        if self._ids:
            # A slate's rows follow each other, so each user is looked up once for all of them.
            times, starts = events["happened_at"].to_numpy(), np.flatnonzero(np.r_[True, users[1:] != users[:-1]])
            each = ((users[starts], np.minimum.reduceat(times, starts)), (items, times))
            for ids, first_at, (hashes, own_times) in zip(self._ids, self._first_at, each, strict=True):
                rows, places = ids.find(hashes)
                np.minimum.at(first_at, places, own_times[rows])

    def result(self, digest: int) -> SetAside:
        seen = [pa.table({})] * 2
        for i, (ids, first_at) in enumerate(zip(self._ids, self._first_at, strict=True)):
            rows = np.unique(ids.places, return_index=True)[1][first_at < _NEVER]
            seen[i] = pa.table({_IDS[i]: self._relevant[_IDS[i]].take(rows), "first_at": first_at[first_at < _NEVER]})
        return SetAside(digest, self._files, pa.Table.from_batches(self._events).combine_chunks(), *seen)


class Lookahead:
    """Shared by an engine's workers. What does not fit in a quarter of the memory is left for the join to read."""

    def __init__(self, workspace: Workspace, memory_limit: int) -> None:
        self.upcoming: Upcoming | None = None
        self._workspace, self._room = workspace, memory_limit // 4
        self._kept: dict[tuple[str, date], SetAside] = {}
        self._pairs_in: Callable[[Path], pa.Table] = lru_cache(maxsize=32)(_hashed_pairs)

    def filter_for(self, source: SourceConfig, day: date) -> DayFilter | None:
        slices = self.upcoming(day) if self.upcoming else []
        if not 0 < _BYTES_AN_EVENT * sum(each.events for each in slices) <= self._room:
            return None
        files = self._workspace.files(dict.fromkeys(str(each.partition) for each in slices))
        return DayFilter(
            files, pa.concat_tables(map(self._pairs_in, files)), is_retrieved=source.role is Role.RETRIEVED
        )

    def keep(self, source: SourceConfig, day: date, found: SetAside) -> None:
        self._kept[source.log, day] = found
        self._room -= _size(found[2:])

    def take(self, log_day: LogDay) -> SetAside | None:
        """What was set aside of a day, if all of the day was scanned."""
        found = self._kept.pop((log_day.log.name, log_day.day), None)
        self._room += _size(found[2:]) if found else 0
        return found if found and found.digest == sum(piece.slice.digest for piece in log_day.pieces) else None


def _size(tables: Sequence[pa.Table]) -> int:
    return sum(each.nbytes for each in tables)


def _hashed_pairs(file: Path) -> pa.Table:
    with pq.ParquetFile(file) as opened:
        pairs = opened.read(list(_IDS), use_threads=False)
    hashes = {f"{name}_hash": Ids(pairs[name].combine_chunks()).hashes for name in _IDS}
    return pa.table({name: pairs[name] for name in _IDS} | hashes)
