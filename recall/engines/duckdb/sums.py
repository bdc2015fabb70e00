"""Sums up batches of rows by file, provider and quarter hour."""

from functools import reduce

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from recall.engines.duckdb.profiles import QUARTER, SUMS
from recall.engines.hashing import starts_a_run

_KEYS, _MEASURES = SUMS.names[:4], SUMS.names[4:-1]
_MAX_ROWS = 500_000


class QuarterSums:
    def __init__(self) -> None:
        self._parts, self._size, self._limit = [SUMS.empty_table()], 0, _MAX_ROWS

    def add(self, batch: pa.RecordBatch) -> pa.Table:
        """Returns the sums of each run of rows with the same keys, in order."""
        self._parts.append(runs := _runs(batch))
        self._size += len(runs)
        if self._size > self._limit:
            self._parts = [self.total()]
            self._size = len(self._parts[0])
            self._limit = max(self._limit, 2 * self._size)
        return runs

    def total(self) -> pa.Table:
        totals = [(name, {"first_at": "min", "last_at": "max"}.get(name, "sum")) for name in _MEASURES]
        groups = pa.concat_tables(self._parts).group_by(_KEYS, use_threads=False)
        merged = groups.aggregate([*totals, ("user_bits", "list")]).rename_columns(SUMS.names)
        # Arrow has no bitwise aggregate.
        bits = merged["user_bits"].combine_chunks()
        joined = np.bitwise_or.reduceat(bits.values.to_numpy(), bits.offsets.to_numpy()[:-1])
        return merged.drop_columns("user_bits").append_column("user_bits", pa.array(joined))


def _runs(batch: pa.RecordBatch) -> pa.Table:
    """A digest is summed in halves, so that it cannot overflow."""
    times, digests = batch["happened_at"].to_numpy(), batch["digest"].to_numpy()
    keys = {"file_no": batch["file_no"].to_numpy(), "provider": batch["provider"].indices.to_numpy()}
    keys["quarter"] = times // QUARTER
    starts = np.flatnonzero(reduce(np.logical_or, map(starts_a_run, keys.values())))
    sizes, ranks = np.diff(starts, append=len(batch)), batch["rank"]

    def count(flags: pa.BooleanArray) -> NDArray[np.int64]:
        if flags.true_count in (0, len(flags)):
            return sizes * bool(flags.true_count)
        return np.add.reduceat(flags.fill_null(False).to_numpy(zero_copy_only=False), starts, dtype=np.int64)

    sums = {name: key[starts] for name, key in keys.items()} | {
        "wanted": batch["wanted"].take(starts),
        "events": sizes,
        "row_count": count(batch["starts_row"]),
        "low_ranks": count(pc.less(ranks, 1)),
        "ranks": count(ranks.is_valid()),
        "digest_high": np.add.reduceat(digests >> np.uint64(32), starts),
        "digest_low": np.add.reduceat(digests & np.uint64(2**32 - 1), starts),
        "first_at": np.minimum.reduceat(times, starts),
        "last_at": np.maximum.reduceat(times, starts),
        "user_bits": np.bitwise_or.reduceat(batch["user_bit"].to_numpy(), starts),
    }
    return pa.table(sums | {"provider": batch["provider"].dictionary.take(sums["provider"])}, SUMS)
