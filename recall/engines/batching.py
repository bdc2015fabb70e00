"""Which of a source's parts are read in one go. Pure."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby

from recall.engines.duckdb.formats import is_parquet
from recall.settings import SourceConfig
from recall.sources import Part, open_source

_MAX_PARTS = 1000
_MAX_DATES = 30
_SMALL_BYTES = 32 << 20


def batches_of(source: SourceConfig, parts: Sequence[Part], most_bytes: int) -> list[list[Part]]:
    """In order. Small dates share a batch. Up to `most_bytes` of Parquet, a date stays whole, to be counted."""
    origin, batches, filled = open_source(source), list[list[Part]](), 0
    for _, of_a_date in groupby(parts, _date_of):
        sizes = {part: _SMALL_BYTES if (size := origin.size_of(part)) is None else size for part in of_a_date}
        room = most_bytes if source.role.is_wide and all(is_parquet(source, part) for part in sizes) else _SMALL_BYTES
        is_shared = (
            bool(batches)
            and filled + sum(sizes.values()) <= _SMALL_BYTES // 10
            and len(batches[-1]) + len(sizes) <= _MAX_PARTS
            and len(set(map(_date_of, batches[-1]))) < _MAX_DATES
        )
        for place, (part, size) in enumerate(sizes.items()):
            if not (place or is_shared) or len(batches[-1]) == _MAX_PARTS or (place and filled + size > room):
                batches.append([])
                filled = 0
            batches[-1].append(part)
            filled += size
    return batches


def _date_of(part: Part) -> date:
    """A table's files have no date of their own, but come in the order of their days."""
    return part.data_file.days[0] if part.data_file and part.data_file.days else part.date
