"""A file's format, and the lines of a text file. Both engines read text through here."""

import csv
import io
import itertools
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import PurePosixPath
from typing import NamedTuple

import pyarrow as pa

from recall.engines.duckdb.table import normal
from recall.errors import UnreadableFile
from recall.limits import MAX_LINE_BYTES
from recall.settings import SourceConfig

DUMPED_NULL = r"\N"
"""How Postgres, MySQL and Hive write a null."""
NO_JSON_OBJECT = "has no line that is a JSON object. Write one object to a line, with no array around them."

_COMPRESSIONS = {".gz": "gzip", ".gzip": "gzip", ".zst": "zstd", ".zstd": "zstd", ".bz2": "bz2", ".lz4": "lz4"}
_FORMATS = {
    **dict.fromkeys([".parquet", ".pq", ".parq"], "parquet"),
    **dict.fromkeys([".jsonl", ".ndjson", ".json"], "jsonl"),
    **dict.fromkeys([".csv", ".tsv", ".tab", ".txt"], "csv"),
}
_SEPARATORS = ",\t;|"
_HEADER_WITHIN_LINES = 50
_CHUNK_ROWS = 5_000
_CHUNK_BYTES = 4 << 20

Record = list[int | str | None]


def format_named(path: str) -> str | None:
    file = PurePosixPath(path)
    return _FORMATS.get((file.with_suffix("") if file.suffix.lower() in _COMPRESSIONS else file).suffix.lower())


def format_of(source: SourceConfig, path: str) -> str:
    if found := source.spec.format or format_named(path):
        return found
    raise UnreadableFile("is not named as Parquet, CSV, TSV or JSON Lines. Narrow the path, or set the log's format.")


class Lines(Iterator[str]):
    def __init__(self, text: io.TextIOBase, *, should_be_whole: bool) -> None:
        self._lines = self._read(text, should_be_whole)
        self.unended: int | None = None
        """Once all are read: the number of a last line with no ending, where that may mean that the file is cut."""

    def __iter__(self) -> Iterator[str]:
        return self._lines

    def __next__(self) -> str:
        return next(self._lines)

    def _read(self, text: io.TextIOBase, should_be_whole: bool) -> Iterator[str]:
        number, line = 0, "\n"
        for number, line in enumerate(iter(partial(text.readline, MAX_LINE_BYTES), ""), 1):
            if len(line) == MAX_LINE_BYTES:
                raise UnreadableFile(
                    f"has a line of over {MAX_LINE_BYTES >> 20} MB, line {number}. Write one event or slate to a line."
                )
            yield line
        self.unended = number if should_be_whole and not line.endswith(("\n", "\r")) else None


@contextmanager
def lines_of(source: SourceConfig, address: str) -> Iterator[Lines]:
    spec = source.spec
    encoding = "utf-8-sig" if spec.encoding == "utf-8" else spec.encoding
    compression = _COMPRESSIONS.get(PurePosixPath(address).suffix.lower())
    with open(address, "rb") as file:
        if compression and not file.read(1):
            raise UnreadableFile("is named as compressed, but has no bytes at all. Export it again.")
        file.seek(0)
        with io.TextIOWrapper(pa.input_stream(file, compression, 1 << 16), encoding, newline="") as text:
            # An undated file may be read while a row is appended, and a marker vouches for its files.
            yield Lines(text, should_be_whole=(spec.dated or spec.complete) and not spec.success_marker)


class Chunker:
    """Cuts the records made of some lines into chunks of bounded size, however long the lines are."""

    def __init__(self, lines: Iterator[str]) -> None:
        self._size = 0
        self.lines = self._measured(lines)

    def _measured(self, lines: Iterator[str]) -> Iterator[str]:
        for line in lines:
            self._size += len(line)
            yield line

    def chunks(self, records: Iterator[Record], rows: int = _CHUNK_ROWS) -> Iterator[list[Record]]:
        chunk = []
        for record in records:
            chunk.append(record)
            if len(chunk) == rows or self._size > _CHUNK_BYTES:
                yield chunk
                chunk, self._size = [], 0
        if chunk:
            yield chunk


def numbered_lines(lines: Iterator[str]) -> Iterator[Record]:
    return ([number, line] for number, line in enumerate(lines, 1) if line.strip())


class Delimited(NamedTuple):
    names: list[str]
    records: Iterator[Record]
    """Each as its line's number, its text if it does not fit the header, and its fields."""


def split_delimited(source: SourceConfig, lines: Iterator[str]) -> Delimited | None:
    """CSV and TSV as people save them: any usual separator, blank rows, a title above the header. None if empty."""
    head = list(itertools.islice(lines, _HEADER_WITHIN_LINES))
    if not "".join(head).strip():
        return None
    csv.field_size_limit(MAX_LINE_BYTES)
    position, separator, names = _header(head, {normal(getattr(source.columns, role)) for role in source.role.columns})
    body = itertools.chain(head[position + 1 :], lines)
    return Delimited(names, _records(body, separator, len(names), first_line=position + 2))


def _header(head: list[str], wanted: set[str]) -> tuple[int, str, list[str]]:
    """The line and separator that name the most wanted columns; among equals, the first that is most like a header."""

    def merit(cells: list[str]) -> tuple[int, bool, int, int]:
        names = list(map(normal, cells))
        words = sum(name.lstrip("_#@$")[:1].isalpha() for name in names)
        # A row that is split inside its slate still holds its real separators.
        is_split_cleanly = words > 1 and set(_SEPARATORS).isdisjoint("".join(names))
        return len(wanted.intersection(names)), is_split_cleanly, words, len(names)

    readings = [
        (position, separator, next(csv.reader([line], delimiter=separator, skipinitialspace=True), []))
        for position, line in enumerate(head)
        for separator in _SEPARATORS
    ]
    return max(readings, key=lambda reading: merit(reading[2]))


def _records(lines: Iterator[str], separator: str, width: int, first_line: int) -> Iterator[Record]:
    ended = False

    def watched() -> Iterator[str]:
        nonlocal ended
        yield from lines
        ended = True

    reader = csv.reader(watched(), delimiter=separator, skipinitialspace=True)
    number = first_line
    for fields in reader:
        fits = len(fields) == width or (len(fields) > width and not "".join(fields[width:]).strip())
        # A stray quote swallows the lines that follow, and they must not pass for one bad row.
        if ended or (not fits and first_line + reader.line_num > number + 1):
            raise UnreadableFile(
                f"has a quote on line {number} that is not closed where its field ends. Fix that line."
            )
        if "".join(fields).strip():
            yield [number, None, *fields[:width]] if fits else [number, separator.join(fields), *[None] * width]
        number = first_line + reader.line_num
