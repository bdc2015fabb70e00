"""One scan of a big log's files gives their profiles, their days' volumes and their copies, if no id needs cleaning."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from datetime import date
from functools import reduce

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from recall.core.days import instant_at
from recall.core.limits import MAX_PROVIDERS
from recall.core.queries import literal, query
from recall.engines.counting import DayCounter
from recall.engines.duckdb.copies import Copies
from recall.engines.duckdb.lookahead import DayFilter, Lookahead
from recall.engines.duckdb.profiles import summarise, with_volumes
from recall.engines.duckdb.projection import Projection
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.table import Irregular, Table
from recall.engines.hashing import Hashes, Ids, starts_a_run
from recall.settings import SourceConfig
from recall.sources.profile import DayVolumes, Profile

_MAX_DAYS_A_FILE = 3
"""Each day's join scans a file that is read in place, so an undated file of more days is split up instead."""
_QUARTER = 900_000_000
_COUNTED_QUARTERS = range(250 * 366 * 96)
_KEYS = ["file_no", "wanted", "provider", "quarter"]
_SUMS = dict.fromkeys(("events", "low_ranks", "ranks", "digest_high", "digest_low"), "sum")
_SUMS |= {"first_at": "min", "last_at": "max", "clean_ids": "all"}
_MAX_SUMMARY_ROWS = 500_000


class CleanScan:
    def __init__(
        self,
        db: DuckDB,
        source: SourceConfig,
        unread: Sequence[Profile],
        projection: Projection,
        copies: Copies | None,
        lookahead: Lookahead | None,
    ) -> None:
        """`unread` has a profile for each file. Without `copies`, the files are to be read in place."""
        self._db, self._source, self._unread, self._projection, self._copies = db, source, unread, projection, copies
        self._may_span_days = source.spec.dated and not copies
        self._counters: dict[date, DayCounter] = {}
        self._lookahead, self._filters = lookahead, dict[date, DayFilter | None]()
        self._digests = Counter[date]()

    def profiles(self, table: Table) -> dict[int, Profile]:
        """By the number of each file whose rows are all left out, or events that need no cleaning. Raises Irregular
        if there is none, and for a single file at the first sign of that."""
        if not (rows := self._projection.uncleaned(table.sql)):
            raise Irregular("it has slates, or ids that are neither text nor integers")
        quarters = self._quarters(rows)
        if table.row_count not in (None, pc.sum(quarters["events"]).as_py() or 0):
            raise Irregular("its lines are not one row each")
        slots = {"clean_provider": self._projection.clean_provider(quarters["provider"].unique())}
        with self._db.scope():
            slots |= {"quarters": self._db.register(quarters), "day_zone": literal(self._source.day_zone.key)}
            read = summarise(self._db, self._unread, query("extract/profile_in_place", **slots))
        short = {
            number: own for number, own in read.items() if self._may_span_days or len(own.slices) <= _MAX_DAYS_A_FILE
        }
        if not (clean := {number: own for number, own in short.items() if not own.rejected}):
            raise Irregular("it has values that need cleaning, or too many days")
        if self._lookahead:
            slices = (piece for own in clean.values() for piece in own.slices)
            self._lookahead.providers = max((piece.providers for piece in slices), key=len, default=())
        for day, wanted in self._filters.items():
            if self._lookahead and wanted:
                self._lookahead.keep(self._source, day, wanted.result(self._digests[day]))
        counted = {
            day: DayVolumes(self._digests[day], own.volumes()) for day, own in self._counters.items() if own.events
        }
        return with_volumes(clean, counted)

    def _quarters(self, rows: str) -> pa.Table:
        """The input of `sql/extract/profile_in_place.sql`."""
        found, size, limit = [], 0, _MAX_SUMMARY_ROWS
        expected = ", ".join(map(literal, {"", *(self._lookahead.providers if self._lookahead else ())}))
        with self._db.batches(query("extract/rows_in_place", rows=rows, expected=expected)) as batches:
            for batch in (each for each in batches if len(each)):
                found.append(self._take(batch))
                if (size := size + len(found[-1])) > limit:
                    found = [_merged(found)]
                    size, limit = len(found[0]), max(limit, 2 * len(found[0]))
            no_rows = pa.record_batch([pa.nulls(0, field.type) for field in batches.schema], schema=batches.schema)
            return _merged(found or [self._take(no_rows)])

    def _take(self, batch: pa.RecordBatch) -> pa.Table:
        batch = batch.append_column("provider", _providers(batch["expected_provider"], batch["other_provider"]))
        wanted = batch if batch["wanted"].true_count == len(batch) else batch.filter(batch["wanted"])
        ids = [Ids(wanted[name]) for name in ("user_id", "item_id")] if len(wanted) else []
        summary = _runs(batch, self._cleanliness(batch, wanted, ids))
        own = summary.filter(summary["wanted"])
        if len(self._unread) == 1 and ((own["first_at"].to_numpy() < 0).any() or not own["clean_ids"].to_numpy().all()):
            raise Irregular("it has ids or times that need cleaning")
        if ids and len(wanted["provider"].dictionary) <= MAX_PROVIDERS + 1:
            self._count(wanted, own, *(each.hashes for each in ids))
        return summary

    def _cleanliness(self, batch: pa.RecordBatch, wanted: pa.RecordBatch, ids: list[Ids]) -> pa.BooleanArray:
        if not wanted["faultless"].false_count and all(own.are_plain(self._source.spec.missing_values) for own in ids):
            return batch["wanted"]
        # A second query on the same connection would end the first.
        with closing(self._db.connection.cursor()) as other:
            other.register("batch", batch.select(["faultless", "user_id", "item_id"]))
            found = other.sql(query("extract/clean_ids", clean_ids=self._projection.clean_ids)).to_arrow_table()
        return found["is_clean"].combine_chunks()

    def _count(self, events: pa.RecordBatch, summary: pa.Table, users: Hashes, items: Hashes) -> None:
        """Days beyond a few for each file are left for the join to count, since stray times can make many."""
        for day, quarters in self._days_of(summary):
            if day not in self._counters and len(self._counters) == _MAX_DAYS_A_FILE * len(self._unread):
                if not self._may_span_days:
                    raise Irregular("it has too many days")
                continue
            if day not in self._counters:
                self._counters[day] = DayCounter(self._db.memory_limit, self._db.spill_folder, self._counters.values())
                self._filters[day] = self._lookahead.filter_for(day) if self._lookahead else None
            own, sums, hashes = events, summary, (users, items)
            if not (in_day := _within(summary["quarter"].to_numpy(), quarters)).all():
                rows = _within(events["happened_at"].to_numpy() // _QUARTER, quarters)
                own, sums, hashes = events.filter(rows), summary.filter(in_day), (users[rows], items[rows])
            if self._copies or not self._lookahead or day >= self._lookahead.first_reported_day:
                self._counters[day].add(*hashes, own["provider"], own["rank"])
            self._digests[day] += (pc.sum(sums["digest_high"]).as_py() << 32) + pc.sum(sums["digest_low"]).as_py()
            if wanted := self._filters[day]:
                wanted.add(own, *hashes)
            if self._copies:
                self._copies.add(day, own)

    def _days_of(self, summary: pa.Table) -> list[tuple[date, list[int]]]:
        """With their quarter hours, the day with the most first."""
        days: dict[date, list[int]] = {}
        for quarter in pc.unique(summary["quarter"]).to_pylist():
            if quarter in _COUNTED_QUARTERS:
                days.setdefault(instant_at(quarter * _QUARTER, self._source.day_zone).date(), []).append(quarter)
        return sorted(days.items(), key=lambda each: -len(each[1]))


def _providers(expected: pa.DictionaryArray, others: pa.StringArray) -> pa.DictionaryArray:
    if expected.null_count:
        return pc.coalesce(expected.dictionary_decode(), others).dictionary_encode()
    return expected


def _within(quarters: NDArray[np.int64], own: list[int]) -> NDArray[np.bool_]:
    return (quarters >= min(own)) & (quarters <= max(own))


def _runs(batch: pa.RecordBatch, is_clean: pa.BooleanArray) -> pa.Table:
    """One row for each run of rows with the same keys. A digest is summed in halves, so that it cannot overflow."""
    times, digests = batch["happened_at"].to_numpy(), batch["digest"].to_numpy()
    keys = {name: batch[name].to_numpy(zero_copy_only=False) for name in ("file_no", "wanted")}
    keys |= {"provider": batch["provider"].indices.to_numpy(), "quarter": times // _QUARTER}
    starts = np.flatnonzero(reduce(np.logical_or, map(starts_a_run, keys.values())))
    sizes, ranks = np.diff(starts, append=len(batch)), batch["rank"]

    def count(flags: pa.BooleanArray) -> NDArray[np.int64]:
        if flags.true_count in (0, len(flags)):
            return sizes * bool(flags.true_count)
        return np.add.reduceat(flags.fill_null(False).to_numpy(zero_copy_only=False), starts, dtype=np.int64)

    low = np.add.reduceat(digests & np.uint64(2**32 - 1), starts)
    sums = [
        sizes,
        count(pc.less(ranks, 1)),
        count(ranks.is_valid()),
        np.add.reduceat(digests >> np.uint64(32), starts),
        low,
    ]
    sums += [np.minimum.reduceat(times, starts), np.maximum.reduceat(times, starts), count(is_clean) == sizes]
    firsts = {name: key[starts] for name, key in keys.items()}
    firsts["provider"] = batch["provider"].dictionary.take(firsts["provider"])
    user_bits = np.bitwise_or.reduceat(batch["user_bit"].to_numpy(), starts)
    return pa.table(firsts | dict(zip(_SUMS, sums, strict=True)) | {"user_bits": user_bits})


def _merged(runs: Sequence[pa.Table]) -> pa.Table:
    groups = pa.concat_tables(runs).group_by(_KEYS, use_threads=False)
    merged = groups.aggregate([*_SUMS.items(), ("user_bits", "list")]).rename_columns([*_KEYS, *_SUMS, "user_bits"])
    # Arrow has no bitwise aggregate.
    bits = merged["user_bits"].combine_chunks()
    joined = np.bitwise_or.reduceat(bits.values.to_numpy(), bits.offsets.to_numpy()[:-1])
    return merged.drop_columns("user_bits").append_column("user_bits", pa.array(joined))
