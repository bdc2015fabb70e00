"""Downloads only some column chunks of a Parquet file, into a sparse file in which each has its own place."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from recall.core import storage

Chunks = Callable[[pq.FileMetaData], Iterable[pq.ColumnChunkMetaData]]
_TAIL_BYTES, _LEAST_GAP, _BYTES_AT_ONCE = 64 << 10, 4 << 10, 16 << 20


def download_chunks(url: str, file: Path, options: storage.Options, size: int, wanted: Chunks) -> None:
    """What turns out to be no Parquet is downloaded whole, for the reader to say what it is."""
    with file.open("wb") as sparse:

        def fetch(ranges: list[tuple[int, int]]) -> bytes:
            for (start, _), data in zip(ranges, found := storage.read_ranges(url, ranges, options), strict=True):
                sparse.seek(start)
                sparse.write(data)
            sparse.flush()
            return found[-1]

        tail = fetch([(0, 4), (size - _TAIL_BYTES, size)]) if size > 2 * _TAIL_BYTES else b""
        if tail.endswith(b"PAR1"):
            if _TAIL_BYTES < (footer := int.from_bytes(tail[-8:-4], "little") + 8) < size:
                fetch([(size - footer, size - _TAIL_BYTES)])
            with suppress(pa.ArrowException, OSError):
                for ranges in _requests(sorted(map(_range_of, wanted(pq.read_metadata(file))))):
                    fetch(ranges)
                return
    storage.download(url, file, options)


def _range_of(chunk: pq.ColumnChunkMetaData) -> tuple[int, int]:
    """Some writers give 0 for a dictionary that is not there."""
    start = min(chunk.dictionary_page_offset or chunk.data_page_offset, chunk.data_page_offset or 1 << 62)
    return start, start + chunk.total_compressed_size


def _requests(ranges: Iterable[tuple[int, int]]) -> Iterator[list[tuple[int, int]]]:
    """Neighbours are joined, and those that are asked for at once fit in memory."""
    together: list[tuple[int, int]] = []
    for first, end in ranges:
        for start in range(first, end, _BYTES_AT_ONCE):
            is_next = together and start - together[-1][1] < _LEAST_GAP
            together.append((together.pop()[0] if is_next else start, min(end, start + _BYTES_AT_ONCE)))
            if sum(b - a for a, b in together) >= _BYTES_AT_ONCE:
                yield together
                together = []
    yield from filter(None, [together])
