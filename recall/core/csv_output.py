"""Writes CSV that a spreadsheet shows as it is, and never runs. The report's downloads go by the same two patterns."""

import re
from collections.abc import Iterable, Sequence
from typing import TextIO

# Both mean the same in Python and in JavaScript.
FORMULA = r"^(?![+-]?[0-9.]+(?![\s\S]))([\s\x00-\x1f\x85\ufeff]*[=+\-@]|[\t\r])"
"""Such text gains an apostrophe."""
SEPARATOR = r'[",;\t\r\n]'
"""Such text is quoted. Spreadsheets also split at semicolons or tabs, and begin a row at a bare carriage return."""
_FORMULA, _SEPARATOR = re.compile(FORMULA), re.compile(SEPARATOR)


def inert(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def write_lines(file: TextIO, rows: Iterable[Sequence[str]]) -> None:
    """Readers skip a blank line, so a row of one empty field is quoted."""
    for row in rows:
        fields = ('"' + text.replace('"', '""') + '"' if _SEPARATOR.search(text) else text for text in row)
        file.write((",".join(fields) or '""') + "\n")
