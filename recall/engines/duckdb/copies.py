"""Writes a big log's events to a copy for each file and day, as they are scanned."""

import io
from datetime import date
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq


class _AppendedFile(io.RawIOBase):
    """It is open only while it is written to, since a log may have more days than a process may open files."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        with self._path.open("ab") as file:
            return file.write(data)


class Copies:
    def __init__(self, folder: Path, columns: list[str]) -> None:
        self._folder, self._columns, self._writers = folder, columns, dict[Path, pq.ParquetWriter]()

    def add(self, file_number: int, day: date, events: pa.RecordBatch) -> None:
        names = events["provider"].dictionary
        providers = pc.if_else(pc.equal(names, ""), None, names).take(events["provider"].indices)
        rows = pa.record_batch({name: events[name] for name in self._columns} | {"provider": providers})
        if (path := self.path(file_number, day)) not in self._writers:
            # Items seldom repeat within a batch, and nothing is looked up by the least or the greatest id.
            repeating = [name for name in self._columns if name not in ("item_id", "happened_at")]
            self._writers[path] = pq.ParquetWriter(
                _AppendedFile(path), rows.schema, use_dictionary=repeating, write_statistics=False
            )
        self._writers[path].write_batch(rows)

    def path(self, file_number: int, day: date) -> Path:
        """The copy is whole once this is closed."""
        return self._folder / f"{file_number} {day}"

    def close(self) -> None:
        for writer in self._writers.values():
            writer.close()
