"""Writes a big log's events to a file for each day, as they are scanned."""

from datetime import date
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

_IDS_AND_TIMES = ("user_id", "item_id", "happened_at", "rank")


class Copies:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, nothing is written."""
        self._folder, self._writers = folder, dict[date, pq.ParquetWriter]()

    def add(self, day: date, events: pa.RecordBatch) -> None:
        if not self._folder:
            return
        names = events["provider"].dictionary
        providers = pc.if_else(pc.equal(names, ""), None, names).take(events["provider"].indices)
        rows = pa.record_batch({name: events[name] for name in _IDS_AND_TIMES} | {"provider": providers})
        if day not in self._writers:
            # Items seldom repeat within a batch, and nothing is looked up by the least or the greatest id.
            repeating = ["user_id", "provider", "rank"]
            self._writers[day] = pq.ParquetWriter(
                self._folder / str(day), rows.schema, use_dictionary=repeating, write_statistics=False
            )
        self._writers[day].write_batch(rows)

    def finished(self, day: date) -> Path:
        self._writers[day].close()
        return Path(self._writers[day].where)

    def close(self) -> None:
        for writer in self._writers.values():
            writer.close()
