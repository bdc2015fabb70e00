"""The retrievals of matches whose lookback is only partly joined. They wait in files, by the day of the matches."""

from collections import defaultdict
from datetime import date
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq


class PendingRetrievals:
    """No file stays open, since a lookback can have more days than a process may open files."""

    def __init__(self, folder: Path, schema: pa.Schema) -> None:
        self._folder, self._schema = folder, schema
        self._files = defaultdict[date, list[Path]](list)

    def add(self, found: list[pa.Table]) -> None:
        rows = pa.concat_tables([self._schema.empty_table(), *found], promote_options="default")
        for day in pc.unique(rows["day"]).to_pylist():
            own, file = rows.filter(pc.equal(rows["day"], day)), self._folder / f"{day}-{len(self._files[day])}"
            # The file is read once, and soon.
            pq.write_table(own, file, compression="none", use_dictionary=False, write_statistics=False)
            self._files[day].append(file)

    def finish(self, day: date) -> list[Path]:
        return self._files.pop(day, [])
