"""Downloads a Parquet file without some of its column chunks, which leave holes in a sparse file."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from recall.core import storage

Chunks = Callable[[pq.FileMetaData], Iterable[pq.ColumnChunkMetaData]]
_TAIL_BYTES, _LEAST_HOLE, _BYTES_AT_ONCE = 64 << 10, 4 << 10, 16 << 20


def download_without(url: str, file: Path, options: storage.Options, size: int, unused: Chunks) -> None:
    """Bloom filters and indexes are kept, and so is all of a file that turns out to be no Parquet."""
    with file.open("wb") as sparse:

        def fetch(ranges: list[tuple[int, int]]) -> bytes:
            for (start, _), data in zip(ranges, found := storage.read_ranges(url, ranges, options), strict=True):
                sparse.seek(start)
                sparse.write(data)
            sparse.flush()
            return found[-1]

        end, holes = max(0, size - _TAIL_BYTES), []
        footer = size - 8 - int.from_bytes(fetch([(end, size)])[-8:-4], "little")
        if 0 < footer < end:
            fetch([(footer, end)])
            end = footer
        with suppress(pa.ArrowException, OSError):
            chunks = unused(pq.read_metadata(file)) if end else ()
            holes = sorted(_range_of(each) for each in chunks if each.total_compressed_size > _LEAST_HOLE)
        ranges: list[tuple[int, int]] = []
        for (_, first), (last, _) in pairwise([(0, 0), *holes, (end, end)]):
            for start in range(first, min(last, end), _BYTES_AT_ONCE):
                ranges.append((start, min(last, start + _BYTES_AT_ONCE)))
                if sum(b - a for a, b in ranges) >= _BYTES_AT_ONCE:
                    fetch(ranges)
                    ranges = []
        if ranges:
            fetch(ranges)


def _range_of(chunk: pq.ColumnChunkMetaData) -> tuple[int, int]:
    """Some writers give 0 for a dictionary that is not there."""
    start = min(filter(None, (chunk.dictionary_page_offset, chunk.data_page_offset)))
    return start, start + chunk.total_compressed_size
