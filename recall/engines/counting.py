"""Counts a day's events, and its distinct pairs, users and items, by provider.

Nearly every row of a big log is a pair of its own. Sorting their hashes takes a tenth of the time that grouping their
text in SQL does. Hashes are split by their first bits, so that a day too big for one process is counted in buckets.
"""

import pickle
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pyarrow as pa

from recall.core.names import ALL
from recall.engines.hashing import Hashes, pair_hashes, starts_a_run
from recall.sources.profile import Volume

PAIRS, USERS, ITEMS = range(3)
Bucket = dict[tuple[int, str], list[Hashes]]
"""By what is counted and by provider, which is "" in a log that has none."""
_SPILL_BUCKETS = 256
_HASHES_A_RANGE = 60_000


class DayCounter:
    def __init__(self, memory_limit: int, spill_folder: Path, sharing: Iterable["DayCounter"] = ()) -> None:
        """Hashes go to disk when they outgrow half of the memory, with those of the counters that are `sharing` it."""
        self._sharing = sharing
        self.events = Counter[str]()
        self.deepest: dict[str, int] = {}
        self._hashes: Bucket = defaultdict(list)
        self._held, self._most = 0, memory_limit // 2
        self._folder = spill_folder
        self._spilt: TemporaryDirectory[str] | None = None

    def add(self, users: Hashes, items: Hashes, providers: pa.DictionaryArray, ranks: pa.Int32Array) -> None:
        unranked = np.iinfo(np.int32).min
        numbers, rank = providers.indices.to_numpy().astype(np.int16), ranks.fill_null(unranked).to_numpy()
        order = np.argsort(numbers, kind="stable")
        ends = np.searchsorted(numbers[order], np.arange(1, len(providers.dictionary), dtype=np.int16))
        for provider, rows in zip(providers.dictionary.to_pylist(), np.split(order, ends), strict=True):
            if not len(rows):
                continue
            own_users, own_items = users.take(rows), items.take(rows)
            # A slate's rows follow each other, so most repeats of a user go at once.
            for kind, hashes in enumerate((pair_hashes(own_users, own_items), _without_repeats(own_users), own_items)):
                self._hashes[kind, provider].append(hashes)
                self._held += hashes.nbytes
            self.events[provider] += len(rows)
            if (deepest := int(rank.take(rows).max())) > self.deepest.get(provider, unranked):
                self.deepest[provider] = deepest
        counters = {self, *self._sharing}
        if sum(each._held for each in counters) > self._most:
            max(counters, key=lambda each: each._held)._spill()

    def buckets(self, count: int) -> Iterator[tuple[int, Bucket]]:
        """All that was added, with each bucket's number. A number may come several times."""
        if not self._spilt:
            yield from enumerate(_split(self._hashes, count) if count > 1 else [self._hashes])
            return
        self._spill()
        with self._spilt as folder:
            for number in range(_SPILL_BUCKETS):
                yield from enumerate(_split(merged(_stored(Path(folder, str(number)))), count))

    def volumes(self) -> dict[str, Volume]:
        """Call once, at the end."""
        distinct = sum((count_distinct(bucket) for _, bucket in self.buckets(1)), Counter[tuple[int, str]]())
        return volumes_of(self.events, self.deepest, distinct)

    def _spill(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        self._spilt = self._spilt or TemporaryDirectory(dir=self._folder)
        for number, bucket in enumerate(_split(self._hashes, _SPILL_BUCKETS)):
            with Path(self._spilt.name, str(number)).open("ab") as file:
                pickle.dump(bucket, file, pickle.HIGHEST_PROTOCOL)
        self._held = 0


def merged(buckets: Iterable[Bucket]) -> Bucket:
    together: Bucket = defaultdict(list)
    for bucket in buckets:
        for key, hashes in bucket.items():
            together[key] += hashes
    return together


def count_distinct(bucket: Bucket) -> Counter[tuple[int, str]]:
    """For each key, and for the provider `(all)`. It empties the bucket as it goes, to save memory."""
    counts = Counter[tuple[int, str]]()
    for kind in (PAIRS, USERS, ITEMS):
        each = {key: _sorted(bucket.pop(key)) for key in list(bucket) if key[0] == kind}
        counts.update({key: _count(hashes) for key, hashes in each.items()})
        # Small ranges stay in the processor's cache, and need no fresh memory.
        ranges = 1 + sum(map(len, each.values())) // _HASHES_A_RANGE
        pieces = zip(*(_in_ranges(hashes, ranges) for hashes in each.values()), strict=True)
        counts[kind, ALL] = sum(_count(_sorted(own)) for own in pieces)
    return counts


def volumes_of(events: Counter[str], deepest: dict[str, int], distinct: Counter[tuple[int, str]]) -> dict[str, Volume]:
    """Of the whole log, and of each provider in it."""
    totals = {ALL: (events.total(), max(deepest.values(), default=None))}
    totals |= {name: (events[name], deepest.get(name)) for name in sorted(events) if name}
    return {
        name: Volume(count, distinct[PAIRS, name], distinct[USERS, name], distinct[ITEMS, name], rank)
        for name, (count, rank) in totals.items()
    }


def _without_repeats(hashes: Hashes) -> Hashes:
    return hashes.compress(starts_a_run(hashes))


def _sorted(parts: Sequence[Hashes]) -> Hashes:
    hashes = np.concatenate(parts)
    hashes.sort()
    return hashes


def _count(in_order: Hashes) -> int:
    return int(np.count_nonzero(starts_a_run(in_order)))


def _in_ranges(in_order: Hashes, count: int) -> list[Hashes]:
    limits = np.array([(number << 64) // count for number in range(1, count)], np.uint64)
    return np.split(in_order, np.searchsorted(in_order, limits))


def _split(bucket: Bucket, count: int) -> list[Bucket]:
    """Empties the bucket."""
    parts: list[Bucket] = [{} for _ in range(count)]
    for key in list(bucket):
        for part, own in zip(parts, _in_ranges(_without_repeats(_sorted(bucket.pop(key))), count), strict=True):
            part[key] = [own]
    return parts


def _stored(file: Path) -> Iterator[Bucket]:
    with file.open("rb") as opened:
        while opened.peek(1):
            yield pickle.load(opened)
