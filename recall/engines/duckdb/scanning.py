"""One scan of a big log's files gives their profiles, their days' volumes and their copies.

Plain rows pass straight through. Irregular ones are put aside, cleaned at the end, and then take the same way.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from numpy.typing import NDArray

from recall.core.limits import MAX_PROVIDERS
from recall.core.queries import literal, parquet_scan, query
from recall.engines.counting import DayCounter
from recall.engines.duckdb.copies import Copies
from recall.engines.duckdb.lookahead import DayFilter, Lookahead
from recall.engines.duckdb.plain_rows import PlainRows
from recall.engines.duckdb.profiles import (
    cleaned_quarters,
    day_of_quarter,
    optional_names,
    plain_quarters,
    row_hash,
    summarise,
    with_volumes,
)
from recall.engines.duckdb.projection import Projection
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.sums import QuarterSums
from recall.engines.duckdb.table import Unsuitable
from recall.engines.hashing import Hashes, Ids
from recall.settings import SourceConfig
from recall.sources.profile import DayVolumes, Profile

MAX_DAYS_A_FILE = 3
"""Each day's join scans a file that stays in place, so an undated file of more days is copied instead."""
_IDS = ("user_id", "item_id")
_FIRST_DAY = date(1970, 1, 1)


class LogScan:
    def __init__(
        self,
        db: DuckDB,
        source: SourceConfig,
        projection: Projection,
        unread: Sequence[Profile],
        copies: Copies | None,
        lookahead: Lookahead | None,
        *,
        in_place: bool,
    ) -> None:
        """`unread` has a profile for each file. Plain rows that stay `in_place` get no copy.

        Without `copies` nothing is kept, so no volumes are counted either.
        """
        self._db, self._source, self._projection, self._unread = db, source, projection, unread
        self._copies, self._lookahead, self._in_place = copies, lookahead, in_place
        self._plain, self._sums = PlainRows(db, source, projection), QuarterSums()
        self._day_numbers: dict[int, int] = {}
        """By quarter hour, for whole days of UTC."""
        self._counters: dict[date, DayCounter] = {}
        self._filters: dict[date, DayFilter | None] = {}
        self._taken = Counter[date]()
        self.irregular_rows = Counter[int]()
        """By the number of each file."""

    def profiles(self, text_lists: Collection[str], row_count: int | None) -> list[Profile]:
        """If any row is irregular, it fills the table `parsed` with those. Unsuitable if the rows are not so many."""
        db, source = self._db, self._source
        with db.folder() as folder, db.scope():
            if row_count not in (self._scan(text_lists, file := folder / "irregular"), None):
                raise Unsuitable("its lines are not one row each")
            quarters = [plain_quarters(db, source, self._sums.total(), stay=self._in_place)]
            if self.irregular_rows:
                db.table("parsed", self._projection.cleaned(parquet_scan([file]), text_lists))
                quarters.append(cleaned_quarters(source))
            profiles = summarise(db, source, self._unread, quarters)
        if self.irregular_rows and self._copies:
            self._take_cleaned()
        if self._in_place:
            failed = (tuple(sorted(self._plain.failed_tests[number])) for number in range(len(profiles)))
            profiles = [replace(a, in_place=not b, failed_tests=b) for a, b in zip(profiles, failed, strict=True)]
        return self._with_counts(profiles)

    def _scan(self, text_lists: Collection[str], file: Path) -> int:
        """Writes the irregular rows to the file, and returns how many rows it has seen in all."""
        sql = query(
            "extract/batches",
            flattened=self._projection.flattened(text_lists),
            expected=", ".join(map(literal, {"", *(self._lookahead.providers if self._lookahead else ())})),
            optional_columns=optional_names(self._source),
            row_hash=row_hash(self._source),
        )
        rows, writer = 0, None
        with self._db.batches(sql) as batches, ExitStack() as stack:
            for batch in batches:
                rows += batch["starts_row"].true_count
                if irregular := self._take_plain(batch):
                    writer = writer or stack.enter_context(pq.ParquetWriter(file, irregular.schema, compression=None))
                    writer.write_batch(irregular)
                    self.irregular_rows.update(Counter(irregular["file_no"].to_numpy().tolist()))
        return rows

    def _take_plain(self, batch: pa.RecordBatch) -> pa.RecordBatch | None:
        """Returns the irregular rows."""
        providers = _providers(batch["expected_provider"], batch["other_provider"])
        batch = batch.drop_columns(["expected_provider", "other_provider"]).append_column("provider", providers)
        if batch["wanted"].false_count:
            self._sums.add(batch.filter(pc.invert(batch["wanted"])))
            batch = batch.filter(batch["wanted"])
        if not len(batch):
            return None
        ids = {name: Ids(batch[name]) for name in _IDS}
        is_plain, irregular = self._plain.among(batch, ids), None
        users, items = (each.hashes for each in ids.values())
        if is_plain.false_count:
            irregular, rows = batch.filter(pc.invert(is_plain)), is_plain.to_numpy(zero_copy_only=False)
            names = irregular["provider"].dictionary_decode()
            irregular = irregular.drop_columns(["provider", "user_bit", "digest"]).append_column("provider", names)
            batch, users, items = batch.filter(is_plain), users[rows], items[rows]
        if len(batch) and (runs := self._sums.add(batch)) and self._copies:
            days = np.repeat(self._days_of(runs["quarter"].to_numpy()), runs["events"].to_numpy())
            self._take(batch, days, users, items, is_copied=not self._in_place)
        return irregular

    def _take_cleaned(self) -> None:
        columns = f"file_no, day - date '{_FIRST_DAY}' as day_number, {', '.join(self._source.event_columns)}"
        with self._db.batches(f"select {columns} from parsed where outcome = 'event'") as batches:
            for batch in batches:
                providers = batch["provider"].fill_null("").dictionary_encode()
                events = batch.drop_columns("provider").append_column("provider", providers)
                users, items = (Ids(events[name]).hashes for name in _IDS)
                self._take(events, events["day_number"].to_numpy(), users, items, is_copied=True)

    def _take(
        self, events: pa.RecordBatch, days: NDArray[np.int32], users: Hashes, items: Hashes, *, is_copied: bool
    ) -> None:
        for day_number, rows in _groups(days):
            day, own = _FIRST_DAY + timedelta(day_number), _taken(events, rows)
            if self._source.role.is_wide:
                self._count(day, own, users[rows], items[rows])
            if self._copies and is_copied:
                for file_number, of_a_file in _groups(own["file_no"].to_numpy()):
                    self._copies.add(file_number, day, _taken(own, of_a_file))

    def _count(self, day: date, events: pa.RecordBatch, users: Hashes, items: Hashes) -> None:
        """Days beyond a few for each file are left for the join to count, since stray times can make many."""
        lookahead = self._lookahead
        if day not in self._counters and len(self._counters) < MAX_DAYS_A_FILE * len(self._unread):
            self._counters[day] = DayCounter(self._db.memory_limit, self._db.spill_folder, self._counters.values())
            self._filters[day] = lookahead.filter_for(day) if lookahead else None
        if day not in self._counters or len(events["provider"].dictionary) > MAX_PROVIDERS + 1:
            return
        self._taken[day] += len(events)
        if not (self._in_place and lookahead and day < lookahead.first_reported_day):
            self._counters[day].add(users, items, events["provider"], events["rank"])
        if wanted := self._filters[day]:
            wanted.add(events, users, items)

    def _days_of(self, quarters: NDArray[np.int64]) -> NDArray[np.int32]:
        """DuckDB's rules for zones decide, as they do for every other log."""
        places, distinct = pd.factorize(quarters)
        if unknown := {each - each % 96 for each in distinct.tolist() if each not in self._day_numbers}:
            new = [first + number for first in unknown for number in range(96)]
            day = f"{day_of_quarter(self._source)} - date '{_FIRST_DAY}'"
            numbers = self._db.column_of(pa.record_batch({"quarter": new}), day).to_pylist()
            self._day_numbers.update(zip(new, numbers, strict=True))
        return np.array([self._day_numbers[each] for each in distinct.tolist()], np.int32)[places]

    def _with_counts(self, profiles: list[Profile]) -> list[Profile]:
        slices = [piece for profile in profiles for piece in profile.slices]
        volumes: dict[date, DayVolumes] = {}
        for day, counter in self._counters.items():
            own = [piece for piece in slices if piece.day == day]
            if self._taken[day] == sum(piece.events for piece in own):
                digest = sum(piece.digest for piece in own)
                volumes |= {day: DayVolumes(digest, counter.volumes())} if counter.events else {}
                if self._lookahead and (wanted := self._filters[day]):
                    self._lookahead.keep(self._source, day, wanted.result(digest))
        if self._lookahead:
            self._lookahead.providers = max((piece.providers for piece in slices), key=len, default=())
        return with_volumes(profiles, volumes)


def _providers(expected: pa.DictionaryArray, others: pa.StringArray) -> pa.DictionaryArray:
    if not expected.null_count:
        return expected
    return (pc.coalesce(expected.dictionary_decode(), others) if others.null_count else others).dictionary_encode()


def _groups(keys: NDArray[np.int32]) -> Iterator[tuple[int, slice | NDArray[np.intp]]]:
    """Each key with its rows, the commonest first."""
    if keys.min() == keys.max():
        yield int(keys[0]), slice(None)
        return
    order = np.argsort(keys, kind="stable")
    for rows in sorted(np.split(order, np.flatnonzero(np.diff(keys[order])) + 1), key=len, reverse=True):
        yield int(keys[rows[0]]), rows


def _taken(batch: pa.RecordBatch, rows: slice | NDArray[np.intp]) -> pa.RecordBatch:
    return batch if isinstance(rows, slice) else batch.take(rows)
