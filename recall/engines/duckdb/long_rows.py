"""DuckDB holds 2,048 rows of Parquet at once, however long they are, but never rows of two row groups.

So a file of long slates is first written again with small row groups, which bounds the memory that it takes.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from recall.core.errors import UnreadableFile
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.used_columns import used_columns
from recall.settings import SourceConfig
from recall.sources import Content

_ROWS_AT_ONCE, _BYTES_A_VALUE = 2048, 16
_MOST_BYTES_AT_ONCE = 12 << 20
"""A query takes over ten times as much."""


def rows_at_once(source: SourceConfig, content: Content, metadata: pq.FileMetaData) -> int | None:
    """How many of a file's rows may be held at once, if DuckDB would hold more."""
    if sum(metadata.row_group(n).total_byte_size for n in range(metadata.num_row_groups)) < _MOST_BYTES_AT_ONCE // 100:
        return None
    used, fitting = used_columns(source, content.data_file, metadata), []
    for group in map(metadata.row_group, range(metadata.num_row_groups)):
        size = sum(each.total_uncompressed_size + _BYTES_A_VALUE * each.num_values for each in map(group.column, used))
        if size * min(group.num_rows, _ROWS_AT_ONCE) > _MOST_BYTES_AT_ONCE * group.num_rows:
            fitting.append(max(1, _MOST_BYTES_AT_ONCE * group.num_rows // size))
    return min(fitting, default=None)


@contextmanager
def in_small_groups(db: DuckDB, source: SourceConfig, content: Content) -> Iterator[Path | None]:
    """The same rows in another file, or None if this one will do."""
    rows = None
    with suppress(pa.ArrowException, OSError):  # DuckDB says what is wrong with it.
        rows = rows_at_once(source, content, metadata := pq.read_metadata(content.file))
    if not rows:
        yield None
        return
    leaves = list(map(metadata.schema.column, range(metadata.num_columns)))
    kept = [leaves[number].path for number in used_columns(source, content.data_file, metadata, or_looked_at=True)]
    with db.folder() as folder:
        try:
            _write(content.file, folder / "rows", kept, rows, any(each.physical_type == "INT96" for each in leaves))
        except pa.ArrowException as error:
            raise UnreadableFile(f"cannot be read ({type(error).__name__}). Export it again.") from None
        yield folder / "rows"


def _write(file: Path, target: Path, columns: list[str], rows: int, has_int96: bool) -> None:
    with pq.ParquetFile(file, buffer_size=1 << 20, pre_buffer=False, coerce_int96_timestamp_unit="us") as original:
        batches = original.iter_batches(rows, columns=columns, use_threads=False)
        first = next(batches)
        plainly = {"compression": None, "use_dictionary": False, "write_statistics": False}
        with pq.ParquetWriter(target, first.schema, use_deprecated_int96_timestamps=has_int96, **plainly) as writer:
            for batch in chain([first], batches):
                writer.write_batch(batch)
