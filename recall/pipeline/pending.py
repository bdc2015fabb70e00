"""The retrievals of matches whose lookback is only partly joined. They wait in a file for each day of the matches."""

from datetime import date
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq


class PendingRetrievals:
    def __init__(self, folder: Path, schema: pa.Schema) -> None:
        self._folder, self._schema = folder, schema
        self._writers: dict[date, pq.ParquetWriter] = {}

    def add(self, found: list[pa.Table]) -> None:
        rows = pa.concat_tables([self._schema.empty_table(), *found], promote_options="default")
        for day in pc.unique(rows["day"]).to_pylist():
            if day not in self._writers:
                # The file is read once, and soon.
                quickly = {"compression": "none", "use_dictionary": False, "write_statistics": False}
                self._writers[day] = pq.ParquetWriter(self._folder / str(day), self._schema, **quickly)
            self._writers[day].write_table(rows.filter(pc.equal(rows["day"], day)))

    def finish(self, day: date) -> list[Path]:
        """The day's file, if it has any rows."""
        if writer := self._writers.pop(day, None):
            writer.close()
        return [Path(writer.where)] if writer else []

    def close(self) -> None:
        for day in list(self._writers):
            self.finish(day)
