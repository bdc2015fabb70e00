"""Prints rows as a table, CSV or JSON, the same from either warehouse."""

import json
import math
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, date, datetime
from decimal import Decimal
from enum import StrEnum
from typing import Any

from recall.analysis.answer import Answer
from recall.core.csv_output import inert, write_lines
from recall.core.wording import distinct_names

_SHARES = {
    "recall",
    "rest_recall",
    "gap",
    "gap_low",
    "gap_high",
    "share",
    "detectable_in_a_day",
    "detectable_in_a_week",
}


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"


def print_answer(answer: Answer, style: Format) -> None:
    """Tables end in the answer's words. Beside CSV and JSON, those go to standard error."""
    if style is not Format.TABLE:
        print_records(answer.rows, style)
    for title, rows in answer.shown if style is Format.TABLE else ():
        print_records(rows, style, title)
    if answer.lines and style is Format.TABLE:
        print("", *map(_wrapped, answer.lines), sep="\n")
    elif answer.lines:
        print(*map(printable, answer.lines), sep="\n", file=sys.stderr)


def _wrapped(text: str) -> str:
    width = min(shutil.get_terminal_size().columns, 120)
    return textwrap.fill(printable(text), width, break_on_hyphens=False) if sys.stdout.isatty() else printable(text)


def print_records(records: Sequence[Mapping[str, Any]], style: Format, title: str | None = None) -> None:
    """Rows that the product made. In a table, their shares are percentages."""
    names = list(records[0]) if records else []
    rows = [[record[name] for name in names] for record in records]
    if style is Format.TABLE:
        _print_table(names, rows, title, shares=_SHARES)
    else:
        print_rows(names, rows, style)


def print_rows(names: Sequence[str], rows: Iterable[Sequence[Any]], style: Format) -> None:
    if style is Format.TABLE:
        _print_table(names, list(rows), None, shares=set())
    elif style is Format.CSV:
        write_csv(sys.stdout, names, rows)
    else:
        keys, opening = distinct_names(names), "["
        for row in rows:
            print(opening, json.dumps(dict(zip(keys, map(plain, row), strict=True))), end="")
            opening = ",\n "
        print("[]" if opening == "[" else " ]")


def write_csv(file: Any, names: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    write_lines(file, [list(map(inert, names))] if names else [])
    write_lines(file, ([inert(value) if isinstance(value, str) else _text(value) for value in row] for row in rows))


def plain(value: Any) -> Any:
    """A value as JSON can hold it."""
    if isinstance(value, datetime):
        return (value.astimezone(UTC) if value.tzinfo else value).isoformat()
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, Decimal):
        return int(value) if value.as_tuple().exponent == 0 else plain(float(value))
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, dict):
        return {key: plain(value[key]) for key in sorted(value)}
    if isinstance(value, list | tuple):
        return [plain(inner) for inner in value]
    return value if isinstance(value, str | int | None) else str(value)


def printable(text: str) -> str:
    """Text from logs must not drive the terminal."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", lambda found: repr(found[0])[1:-1], text)


def _text(value: Any) -> str:
    value = plain(value)
    return "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _is_a_number(value: Any) -> bool:
    """Or an answer's spelling of a share, a change or an interval."""
    if isinstance(value, str):
        return bool(re.fullmatch(r"n/a|[\d,]+\.\d\d|([+-][\d.]+|[\d.]+%)( to \S+)?", value))
    return isinstance(value, int | float | Decimal | None)


def _print_table(names: Sequence[str], rows: Sequence[Sequence[Any]], title: str | None, shares: set[str]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    def cell(name: str, value: Any) -> Text:
        if isinstance(value, float):
            return Text(f"{value:.1%}" if name in shares else f"{value:.6g}")
        return Text(printable(_text(value)))

    if not names:
        return
    console = Console(width=None if sys.stdout.isatty() else 100_000, highlight=False)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for position, name in enumerate(names):
        numeric = all(_is_a_number(row[position]) for row in rows)
        table.add_column(Text(name), justify="right" if numeric else "left", overflow="fold", no_wrap=name == "day")
    for row in rows:
        table.add_row(*map(cell, names, row))
    if title:
        console.print(Text(f"\n{printable(title)}", style="bold"))
    console.print(table)
