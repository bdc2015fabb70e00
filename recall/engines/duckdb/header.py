"""Finds the header and the separator of a delimited file, among its first lines."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from recall.core.errors import UnreadableFile
from recall.core.limits import MAX_LINE_BYTES
from recall.settings.fields import normal

WITHIN_LINES = 50
_SEPARATORS = ",\t;|\x01"
_TIME = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}\b|\d{9}")


class Header(NamedTuple):
    lines: int
    """How many lines come before the rows."""
    separator: str
    names: list[str]


def find_header(head: Sequence[str], wanted: set[str]) -> Header:
    """The line and separator that name the most wanted columns; among equals, the first that is most like a header."""

    def merit(header: Header) -> tuple[int, bool, int, int]:
        names = list(map(normal, header.names))
        words = sum(name.lstrip("_#@$")[:1].isalpha() for name in names)
        # A row that is split inside its slate still holds its real separators.
        is_split_cleanly = words > 1 and set(_SEPARATORS).isdisjoint("".join(names))
        return len(wanted.intersection(names)), is_split_cleanly, words, len(names)

    readings = (
        Header(number, separator, _cells(line, separator))
        for number, line in enumerate(head, 1)
        for separator in _SEPARATORS
    )
    return max(readings, key=merit)


def given_header(head: Sequence[str], names: Sequence[str]) -> Header:
    """The separator that gives the most lines a field for each name. A file may have that header after all."""

    def fitting(separator: str) -> int:
        readings = (cells for line in head for cells in (_cells(line, separator), line.split(separator)))
        return sum(len(cells) >= len(names) and not "".join(cells[len(names) :]).strip() for cells in readings)

    separator = max(_SEPARATORS, key=fitting)
    if not fitting(separator):
        raise UnreadableFile(f"does not begin with rows of {len(names)} fields. Name every column in the log's header.")
    has_its_own = list(map(normal, _cells(head[0], separator))) == list(map(normal, names))
    return Header(int(has_its_own), separator, list(names))


def looks_like_a_row(names: Sequence[str]) -> bool:
    """An event has a time, and a header has none."""
    return any(_TIME.match(name.strip()) for name in names)


def _cells(line: str, separator: str) -> list[str]:
    csv.field_size_limit(MAX_LINE_BYTES)
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
