"""CSV and TSV as people save them: any usual separator, blank rows, and a title above the header."""

import csv
import itertools
from collections.abc import Iterator

from recall.engines.duck import Duck
from recall.errors import UnreadableFile
from recall.logs.table import MAX_LINE_BYTES, Column, Table, load_lines, normal
from recall.settings import Source

_SEPARATORS = ",\t;|"
_HEADER_WITHIN_LINES = 50
_DUMPED_NULL = r"'\N'"
"""How Postgres, MySQL and Hive write a null."""


def open_delimited(duck: Duck, source: Source, lines: Iterator[str]) -> Table | None:
    head = list(itertools.islice(lines, _HEADER_WITHIN_LINES))
    if not "".join(head).strip():
        return None
    csv.field_size_limit(MAX_LINE_BYTES)
    position, separator, names = _header(head, {normal(getattr(source.columns, role)) for role in source.role.columns})
    body = itertools.chain(head[position + 1 :], lines)
    rows = _records(body, separator, len(names), first_line=position + 2)

    fields = [f"c{number}" for number in range(len(names))]
    load_lines(duck, ["unsplit", *fields], rows)

    spelt = [normal(name) for name in names]
    columns = [
        Column(name, f"nullif({field}, {_DUMPED_NULL})", "AMBIGUOUS" if spelt.count(normal(name)) > 1 else "VARCHAR")
        for name, field in zip(names, fields, strict=True)
    ]
    return Table("file_lines", columns, line_number="line_number", malformed="unsplit")


def _header(head: list[str], wanted: set[str]) -> tuple[int, str, list[str]]:
    """The line and separator that name the most wanted columns; among equals, the widest, then the first."""
    readings = [
        (position, separator, next(csv.reader([line], delimiter=separator, skipinitialspace=True), []))
        for position, line in enumerate(head)
        for separator in _SEPARATORS
    ]
    return max(readings, key=lambda reading: (len(wanted & set(map(normal, reading[2]))), len(reading[2])))


def _records(lines: Iterator[str], separator: str, width: int, first_line: int) -> Iterator[list[int | str | None]]:
    """Each record as its line's number, its text if it does not fit the header, and its fields."""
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
