"""Which parts of a Parquet file a log uses, so that no others are fetched."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import pyarrow.parquet as pq

from recall.engines.duckdb.data_files import place_of
from recall.engines.duckdb.expressions import names_used
from recall.settings import SourceConfig
from recall.settings.fields import normal
from recall.settings.log import USUAL_TIME
from recall.sources import Part
from recall.sources.data_file import DataFile


class Share(NamedTuple):
    """One of several equal shares of a file's row groups."""

    number: int = 0
    of: int = 1

    def among(self, groups: int) -> range:
        """The first share is never empty."""
        return range(*(-(-groups * number // self.of) for number in (self.number, self.number + 1)))


WHOLE = Share()


def used_columns(
    source: SourceConfig, data_file: DataFile | None, metadata: pq.FileMetaData, *, or_looked_at: bool = False
) -> list[int]:
    """The numbers of the stored columns, with all their fields. Where the time is missing, any may be looked at."""
    schema, names = metadata.schema.to_arrow_schema(), names_used(source)
    if data_file:
        used = [schema.names[n] for each in data_file.fields if (n := place_of(each, schema)) is not None]
    elif or_looked_at and source.role.is_wide and USUAL_TIME in names - set(map(normal, schema.names)):
        used = schema.names
    else:
        used = [own for own in schema.names if any(f"{name}.".startswith(f"{normal(own)}.") for name in names)]
    paths = (f"{metadata.schema.column(number).path}." for number in range(metadata.num_columns))
    return [number for number, path in enumerate(paths) if path.startswith(tuple(f"{own}." for own in used))]


def has_own_row_numbers(metadata: pq.FileMetaData) -> bool:
    """Its column hides DuckDB's, so it is scanned whole, and must be fetched whole."""
    return "file_row_number" in map(str.lower, metadata.schema.names)


def unused_chunks(
    source: SourceConfig, share: Share, part: Part, metadata: pq.FileMetaData
) -> Iterator[pq.ColumnChunkMetaData]:
    columns = set(used_columns(source, part.data_file, metadata, or_looked_at=True))
    groups = (WHOLE if has_own_row_numbers(metadata) else share).among(metadata.num_row_groups)
    for group, number in product(range(metadata.num_row_groups), range(metadata.num_columns)):
        if group not in groups or number not in columns:
            yield metadata.row_group(group).column(number)
