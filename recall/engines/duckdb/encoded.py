"""Events whose ids are numbered, so that one read of a day answers everything that is asked of it.

Nearly every row of a big log is a pair of its own. Sorting such pairs as integers counts them exactly, in a fraction
of the time that grouping them in SQL takes.
"""

import math
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import islice

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from recall.core.names import ALL

MAX_EVENTS = 50_000_000
"""So many users, times so many items, times the most providers, still fit in 63 bits."""
BYTES_AN_EVENT = 80
_BYTES_AN_ID = 100
"""In the hash table that merges the groups' numberings."""
_BATCHES_A_GROUP = 64
_PROVIDERS_A_BLOCK = 64
_IDS = ("user_id", "item_id")
# A day's distinct ids can outgrow the 2 GB of an ordinary array of text.
_NUMBERED = pa.dictionary(pa.int32(), pa.large_string())


class TooManyIds(Exception):
    """Numbering them would take more memory than is allowed."""


class EncodedEvents:
    def __init__(
        self, batches: pa.RecordBatchReader, providers: Sequence[str], bytes_for_ids: float = math.inf
    ) -> None:
        """Takes the rows of `sql/dataset/encoded.sql`. Only one group of batches at a time holds its ids as text."""
        encoded = []
        while group := list(islice(batches, _BATCHES_A_GROUP)):
            encoded.append(_encoded(pa.Table.from_batches(group)))
            for name in _IDS:
                distinct = encoded[-1][name].chunk(0).dictionary
                bytes_for_ids -= 2 * distinct.nbytes + _BYTES_AN_ID * len(distinct)
            if bytes_for_ids < 0:
                raise TooManyIds
        rows = pa.concat_tables(encoded or [_encoded(batches.schema.empty_table())]).unify_dictionaries()
        ids = {name: rows[name].combine_chunks() for name in _IDS}
        self._ids = {name: column.dictionary for name, column in ids.items()}
        self._numbers = {name: column.indices.to_numpy() for name, column in ids.items()}
        self._rest = rows.drop_columns(_IDS).combine_chunks()
        self._providers = [None, *providers]

    def first_seen(self, name: str) -> pa.Table:
        """Each user or each item, with its earliest time."""
        first_at = np.full(len(self._ids[name]), np.iinfo(np.int64).max)
        np.minimum.at(first_at, self._numbers[name], self._rest["happened_at"].to_numpy())
        return pa.table({name: self._ids[name], "first_at": first_at})

    def of_pairs(self, pairs: pa.Table) -> pa.Table:
        """The events of these users with these items."""
        known = pa.table({name: pc.index_in(pairs[name], self._ids[name]) for name in _IDS}).drop_null()
        wanted = [known[name].to_numpy() for name in _IDS]
        users, items = self._numbers.values()
        near = np.flatnonzero(np.bincount(wanted[1], minlength=len(self._ids["item_id"])).astype(bool)[items])
        is_wanted = pc.is_in(self._pair_numbers(users[near], items[near]), pa.array(self._pair_numbers(*wanted)))
        chosen = near[is_wanted.to_numpy(zero_copy_only=False)]
        rest = self._rest.take(chosen)
        ids = {name: self._ids[name].take(self._numbers[name][chosen]) for name in _IDS}
        providers = pa.array(self._providers, pa.string()).take(rest["provider_no"])
        return pa.table(ids | {"provider": providers, "happened_at": rest["happened_at"], "rank": rest["rank"]})

    def volumes(self, day: date) -> pa.Table:
        """One row for the whole log, and one for each provider in it."""
        providers, size = self._rest["provider_no"].to_numpy(), len(self._providers)
        users, items = self._numbers.values()
        bits = size.bit_length()

        def by_provider(numbers: NDArray[np.integer]) -> list[int]:
            counts = np.zeros(1 << bits, np.int64)
            np.add.at(counts, numbers.astype(np.int16, copy=False) & (1 << bits) - 1, 1)
            return list(counts[1:size])

        distinct_items = [
            np.count_nonzero(masks & np.uint64(1 << bit))
            for block, masks in enumerate(self._provider_masks())
            for bit in range(min(_PROVIDERS_A_BLOCK, size - block * _PROVIDERS_A_BLOCK))
        ]
        # The arrays are large, so they are changed in place.
        triples = self._pair_numbers(users, items)
        triples <<= bits
        triples |= providers
        triples.sort()
        pairs = by_provider(triples.astype(np.int16)[_starts_a_run(triples)])
        triples >>= bits
        changes = _starts_a_run(users) | _starts_a_run(providers)
        served = pc.unique(users[changes].astype(np.int64) << bits | providers[changes]).to_numpy()
        return pa.table(
            {
                "day": [day] * size,
                "provider": [ALL, *self._providers[1:]],
                "event_count": [len(users), *by_provider(providers)],
                "pairs": [np.count_nonzero(_starts_a_run(triples)), *pairs],
                "users": [len(self._ids["user_id"]), *by_provider(served)],
                "items": [len(self._ids["item_id"]), *distinct_items[1:]],
                "deepest_rank": self._deepest_ranks(),
            }
        )

    def item_providers(self) -> pa.Table:
        """Each item, for each block of 64 providers' numbers, with a bit for those that hold it. Block 0 has all."""
        return pa.concat_tables(
            pa.table({"item_id": self._ids["item_id"], "block": np.full(len(masks), block), "providers": masks}).filter(
                (masks > 0) | (block == 0)
            )
            for block, masks in enumerate(self._provider_masks())
        )

    def _provider_masks(self) -> Iterator[NDArray[np.uint64]]:
        """For each block of providers, a number for each item."""
        numbers, providers = np.arange(len(self._providers)), self._rest["provider_no"].to_numpy()
        blocks, bits = numbers // _PROVIDERS_A_BLOCK, np.uint64(1) << (numbers % _PROVIDERS_A_BLOCK).astype(np.uint64)
        for block in range(blocks[-1] + 1):
            masks = np.zeros(len(self._ids["item_id"]), np.uint64)
            np.bitwise_or.at(masks, self._numbers["item_id"], (bits * (blocks == block))[providers])
            yield masks

    def _deepest_ranks(self) -> pa.Array:
        """Of the whole log, and then of each provider."""
        ranks, unranked = self._rest["rank"], np.iinfo(np.int32).min
        deepest = np.full(len(self._providers), unranked, np.int32)
        if ranks.null_count < len(ranks):
            np.maximum.at(deepest, self._rest["provider_no"].to_numpy(), ranks.fill_null(unranked).to_numpy())
        deepest[0] = deepest.max()
        return pa.array(deepest, mask=deepest == unranked)

    def _pair_numbers(self, users: NDArray[np.int32], items: NDArray[np.int32]) -> NDArray[np.int64]:
        numbers = users.astype(np.int64)
        numbers *= len(self._ids["item_id"])
        numbers += items
        return numbers


def _encoded(rows: pa.Table) -> pa.Table:
    ids = {name: rows[name].dictionary_encode().combine_chunks().cast(_NUMBERED) for name in _IDS}
    return pa.table({name: rows[name].combine_chunks() for name in rows.column_names if name not in _IDS} | ids)


def _starts_a_run(numbers: NDArray[np.integer]) -> NDArray[np.bool_]:
    starts = np.ones(len(numbers), bool)
    starts[1:] = numbers[1:] != numbers[:-1]
    return starts
