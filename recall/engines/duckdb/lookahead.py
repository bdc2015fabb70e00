"""While a big log is profiled, sets aside what its join will need, so that the join need not read it again.

The matches are not known yet, but each will be the pair of some relevant event of the days that look back on it.
"""

from collections.abc import Callable, Collection, Sequence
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
from recall.engines.hashing import Hashes, Ids, pair_hashes, starts_a_run
from recall.settings import Settings, SourceConfig
from recall.sources.log_day import LogDay
from recall.workspace import Workspace

_IDS = ("user_id", "item_id")
_NEVER = np.iinfo(np.int64).max
_BYTES_AN_EVENT = 400
"""Of memory, for each relevant event that a day is filtered by."""


class SetAside(NamedTuple):
    digest: int
    """Of the day's events that were scanned, which may not be all."""
    wanted: Hashes
    """Of the pairs that were looked for."""
    events: pa.Table
    """Of those pairs. The join compares their ids themselves."""
    users_seen: pa.Table
    items_seen: pa.Table
    size: int


class _HashSet:
    """A Bloom filter, small enough for the processor's cache, rules out nearly all other hashes at once."""

    def __init__(self, hashes: Hashes) -> None:
        self.places, distinct = pd.factorize(hashes)
        self._index, self._shift = pd.Index(distinct), np.uint64(64 - max(10, len(distinct).bit_length() - 1))
        self._words = np.zeros(1 << 64 - int(self._shift), np.uint32)
        np.bitwise_or.at(self._words, *self._bits(distinct))

    def __len__(self) -> int:
        return len(self._index)

    def find(self, hashes: Hashes) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The rows that are in the set, and their places in it."""
        words, bits = self._bits(hashes)
        rows = np.flatnonzero(self._words.take(words) & bits == bits)
        places = self._index.get_indexer(pd.Index(hashes[rows], copy=False))
        return rows[places >= 0], places[places >= 0]

    def _bits(self, hashes: Hashes) -> tuple[NDArray[np.int64], NDArray[np.uint32]]:
        """For each hash, a word and two bits of it."""
        low, one, last = hashes.astype(np.uint32), np.uint32(1), np.uint32(31)
        return (hashes >> self._shift).view(np.int64), one << (low & last) | one << (low >> np.uint32(5) & last)


class DayFilter:
    def __init__(self, relevant: pa.Table) -> None:
        self._relevant, self._pairs = relevant, _HashSet(relevant["pair_hash"].to_numpy())
        self._ids = [_HashSet(relevant[f"{name}_hash"].to_numpy()) for name in _IDS]
        self._first_at = [np.full(len(each), _NEVER) for each in self._ids]
        self._events: list[pa.RecordBatch] = []

    def add(self, events: pa.RecordBatch, users: Hashes, items: Hashes) -> None:
        # A slate's rows follow each other, so each user is looked up once for all of them.
        times, starts = events["happened_at"].to_numpy(), np.flatnonzero(starts_a_run(users))
        slates, places = self._ids[0].find(users[starts])
        np.minimum.at(self._first_at[0], places, np.minimum.reduceat(times, starts)[slates])
        rows, places = self._ids[1].find(items)
        np.minimum.at(self._first_at[1], places, times[rows])
        rows = rows[self._pairs.find(pair_hashes(users[rows], items[rows]))[0]]
        own = events.select([*_IDS, "happened_at", "rank", "provider"]).take(rows)
        self._events.append(own.set_column(4, "provider", own["provider"].dictionary_decode()))

    def result(self, digest: int) -> SetAside:
        seen = []
        for name, ids, first_at in zip(_IDS, self._ids, self._first_at, strict=True):
            rows = np.empty(len(ids), np.intp)
            rows[ids.places] = np.arange(len(ids.places))
            is_seen = first_at < _NEVER
            seen.append(pa.table({name: self._relevant[name].take(rows[is_seen]), "first_at": first_at[is_seen]}))
        events = pa.Table.from_batches(self._events).combine_chunks()
        held = self._relevant["pair_hash"].to_numpy(), events, seen[0], seen[1]
        return SetAside(digest, *held, sum(each.nbytes for each in held))


class Lookahead:
    """Shared by an engine's workers. What does not fit in a quarter of the memory is left for the join to read."""

    def __init__(self, settings: Settings, workspace: Workspace) -> None:
        self.upcoming: Upcoming | None = None
        self.providers: Collection[str] = ()
        """Those of the last files, which the next will most likely have too."""
        self.first_reported_day = settings.first_reported_day
        """No table has the volumes of an earlier day."""
        self._workspace, self._budget = workspace, settings.memory_limit // 4
        self._kept: dict[tuple[str, date], SetAside] = {}
        self._pairs_in: Callable[[Path], pa.Table] = lru_cache(2 * settings.lookback_days + 4)(_hashed_pairs)

    @property
    def room(self) -> int:
        return self._budget - sum(each.size for each in list(self._kept.values()))

    def filter_for(self, day: date) -> DayFilter | None:
        slices = self.upcoming(day) if self.upcoming else []
        if not 0 < _BYTES_AN_EVENT * sum(each.events for each in slices) <= self.room:
            return None
        files = self._workspace.files(dict.fromkeys(str(each.partition) for each in slices))
        return DayFilter(pa.concat_tables(map(self._pairs_in, files)))

    def keep(self, source: SourceConfig, day: date, found: SetAside) -> None:
        if found.size <= self.room:
            self._kept[source.log, day] = found

    def take(self, log_day: LogDay, matches: Sequence[Path]) -> SetAside | None:
        """What was set aside of a day, if all of the day was scanned and all of these matches were looked for."""
        found = self._kept.pop((log_day.log.name, log_day.day), None)
        if not found or found.digest != sum(piece.slice.digest for piece in log_day.pieces):
            return None
        wanted = pd.Index(found.wanted).unique()
        places = (wanted.get_indexer(self._pairs_in(file)["pair_hash"].to_numpy()) for file in matches)
        return found if all((each >= 0).all() for each in places) else None


def _hashed_pairs(file: Path) -> pa.Table:
    with pq.ParquetFile(file) as opened:
        pairs = opened.read(list(_IDS), use_threads=False)
    users, items = (Ids(pairs[name].combine_chunks()).hashes if pairs else np.empty(0, np.uint64) for name in _IDS)
    hashes = {"user_id_hash": users, "item_id_hash": items, "pair_hash": pair_hashes(users, items)}
    return pa.table({name: pairs[name] for name in _IDS} | hashes)
