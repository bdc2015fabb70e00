"""Turns a text file, however it is compressed and encoded, into the plain UTF-8 that DuckDB reads."""

import glob
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import NamedTuple, TextIO

import pyarrow as pa

from recall.core.errors import UnreadableFile, first_line, is_fault_of_the_machine
from recall.core.limits import MAX_LINE_BYTES
from recall.core.queries import literal, subquery
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.table import WrongSetting
from recall.settings import SourceConfig
from recall.sources import Content

COMPRESSIONS = {".gz": "gzip", ".gzip": "gzip", ".zst": "zstd", ".zstd": "zstd", ".bz2": "bz2", ".lz4": "lz4"}
_FIRST_BYTES = {
    b"\x1f\x8b": "compression: gzip",
    b"\x28\xb5\x2f\xfd": "compression: zstd",
    b"BZh": "compression: bz2",
    b"\x04\x22\x4d\x18": "compression: lz4",
    b"PAR1": "format: parquet",
}
_CHUNK = 1 << 20


class Spool(NamedTuple):
    """Text in UTF-8, with a line feed after every line."""

    path: Path
    lines: int
    longest: int
    """No line has more bytes."""
    overlong_line: int | None
    is_ended: bool
    """Whether the last line had its own ending."""

    def holds(self, key: str) -> bool:
        """Whether a JSON key may stand anywhere in it, in any letter case. The key is as `normal` spells it."""
        word, tail = key.encode(), b""
        with self.path.open("rb") as text:
            while chunk := text.read(_CHUNK):
                if re.search(re.escape(word) + rb"(?![a-z_])", (tail + chunk).lower()):
                    return True
                tail = chunk[-len(word) :]
        return not key.isascii()

    @property
    def file(self) -> str:
        """As a glob, which is how DuckDB takes a path."""
        return glob.escape(str(self.path))

    @property
    def by_line(self) -> str:
        """An input with the column `line`."""
        return subquery("extract/lines", file=literal(self.file), longest=str(self.longest))

    def check_lines(self, first_line: int = 1) -> None:
        if self.overlong_line:
            raise line_too_long(self.overlong_line + first_line - 1)

    def unended_line(self, source: SourceConfig, first_line: int = 1) -> int | None:
        """The number of a last line with no ending, where that may mean that the file is cut."""
        spec = source.spec
        # An undated file may be read while a row is appended, and a marker vouches for its files.
        should_be_whole = (spec.dated or spec.complete) and not spec.success_marker
        return self.lines + first_line - 1 if should_be_whole and not self.is_ended else None


def line_too_long(number: int) -> UnreadableFile:
    return UnreadableFile(
        f"has a line of over {MAX_LINE_BYTES >> 20} MB, line {number}. Write one event or slate to a line."
    )


def setting_for(file: Path) -> str:
    """What a file's first bytes call for."""
    with file.open("rb") as stream:
        start = stream.read(100)
    if re.match(rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml)", start):
        raise UnreadableFile("holds HTML or XML, such as a server's error page, instead of rows. Export it again.")
    return next((key for magic, key in _FIRST_BYTES.items() if start.startswith(magic)), "compression: none")


@contextmanager
def decoded(source: SourceConfig, content: Content) -> Iterator[TextIO]:
    spec = source.spec
    named = COMPRESSIONS.get(PurePosixPath(content.name).suffix.lower(), "none")
    encoding, compression = ("utf-8", "none") if content.format else (spec.encoding, spec.compression or named)
    if compression != "none" and not content.file.stat().st_size:
        raise UnreadableFile("should be compressed, but has no bytes at all. Export it again.")
    fits = (needed := setting_for(content.file)) == f"compression: {compression}"
    with content.file.open("rb") as file:
        try:
            stream = pa.input_stream(file, None if compression == "none" else compression, 1 << 16)
            with io.TextIOWrapper(stream, "utf-8-sig" if encoding == "utf-8" else encoding) as text:
                yield text
        except UnicodeError:
            fault = f"is not {encoding} text."
            if not fits:
                raise WrongSetting(fault, needed) from None
            raise UnreadableFile(
                f"{fault} Set the log's encoding, such as cp1252 or utf-16, if all its files have that."
            ) from None
        except OSError as error:
            if not fits and not is_fault_of_the_machine(error):
                raise WrongSetting(f"cannot be read ({first_line(error)}).", needed) from None
            raise


@contextmanager
def spooled(db: DuckDB, start: str, rest: TextIO, limit: int | None = None) -> Iterator[Spool]:
    """With a limit, the text ends soon after so many lines."""
    with db.folder() as folder:
        file, lines, in_line, longest, overlong = Path(folder, "text"), 0, 0, 0, None
        with file.open("wb") as out:
            for chunk in _chunks(start, rest):
                if limit and lines >= limit and b"\n" in chunk:
                    chunk = chunk[: chunk.index(b"\n") + 1]
                out.write(chunk)
                # Only a line that runs over several chunks can be too long.
                ends = chunk.count(b"\n")
                in_line += chunk.index(b"\n") if ends else len(chunk)
                longest = max(longest, in_line, len(chunk))
                overlong = overlong or (lines + 1 if in_line >= MAX_LINE_BYTES else None)
                if ends:
                    lines, in_line = lines + ends, len(chunk) - chunk.rindex(b"\n") - 1
                if limit and lines > limit and not in_line:
                    break
            out.write(b"\n" if in_line else b"")
        yield Spool(file, lines + bool(in_line), max(longest + 2, _CHUNK), overlong, not in_line)


def _chunks(start: str, rest: TextIO) -> Iterator[bytes]:
    for first in range(0, len(start), _CHUNK):
        yield start[first : first + _CHUNK].encode()
    while chunk := rest.read(_CHUNK):
        yield chunk.encode()
