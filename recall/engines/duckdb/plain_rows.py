"""Tells the plain rows of a batch, which cleaning would leave as they are, from the irregular ones."""

from collections import defaultdict
from collections.abc import Iterator

import pyarrow as pa
import pyarrow.compute as pc

from recall.core.names import unmarked
from recall.engines.duckdb.projection import Projection
from recall.engines.duckdb.session import DuckDB
from recall.engines.hashing import Ids, starts_a_run
from recall.settings import SourceConfig


class PlainRows:
    """`Projection.plain_tests` decide. Most batches are spared them, since their bytes show that all would pass."""

    def __init__(self, db: DuckDB, source: SourceConfig, projection: Projection) -> None:
        self._db, self._source, self._projection = db, source, projection
        self.failed_tests: dict[int, set[str]] = defaultdict(set)
        """By the number of each file."""

    def among(self, batch: pa.RecordBatch, ids: dict[str, Ids]) -> pa.BooleanArray:
        """`ids` has those columns that are hashed already."""
        are_plain = pa.repeat(True, len(batch))
        for test, passes in self._results(batch, ids):
            for number in pc.unique(batch["file_no"].filter(pc.invert(passes))).to_pylist():
                self.failed_tests[number].add(test)
            are_plain = pc.and_(are_plain, passes)
        return are_plain

    def _results(self, batch: pa.RecordBatch, ids: dict[str, Ids]) -> Iterator[tuple[str, pa.BooleanArray]]:
        missing = self._source.spec.missing_values
        if batch["fault"].null_count < len(batch) or batch["happened_at"].to_numpy().min() < 0:
            yield self._tested("has_no_fault", batch.select(["fault", "happened_at"]))
        if batch["user_id"].null_count or batch["item_id"].null_count:
            yield self._tested("has_ids", batch.select(["user_id", "item_id"]))
        for name in ("user_id", "item_id", *self._source.optional_columns):
            values = batch[name].drop_null() if batch[name].null_count else batch[name]
            if len(values) and not ((len(values) == len(batch) and ids.get(name)) or Ids(values)).are_plain(missing):
                yield self._tested(name, batch.select([name]))
        if self._projection.has_providers:
            places = batch["provider"].indices
            used = pc.unique(places.filter(starts_a_run(places.to_numpy())))
            names = batch["provider"].dictionary.take(used)
            if not (Ids(names).are_plain(missing) and all(unmarked(each) == each for each in names.to_pylist())):
                test, passes = self._tested("provider", pa.record_batch({"provider": names}))
                yield test, pc.is_in(places, used.filter(passes))

    def _tested(self, test: str, rows: pa.RecordBatch) -> tuple[str, pa.BooleanArray]:
        return test, self._db.column_of(rows, f"({self._projection.plain_tests[test]}) is true")
