"""CSV and TSV as people save them. A file that is not standard throughout is split line by line."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TextIO

import duckdb
import pyarrow as pa

from recall.core.limits import MAX_LINE_BYTES
from recall.core.queries import literal, query
from recall.engines.duckdb.expressions import names_used
from recall.engines.duckdb.header import WITHIN_LINES, Header, find_header, given_header, looks_like_a_row
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.table import Column, FirstLine, LogTable, Unsuitable
from recall.engines.duckdb.text import Spool, line_too_long, spooled
from recall.settings import SourceConfig
from recall.settings.fields import normal

_NO_HEADER = "If it has no header, give its columns' names in order as the log's header: [...]. "
_SPANS_AT_A_TIME = 5_000
"""DuckDB cannot spill the text that it is joining."""


def open_delimited(db: DuckDB, source: SourceConfig, text: TextIO, limit: int | None) -> LogTable | None:
    head = _first_lines(text)
    first = next((FirstLine(i, line.strip("\n"), _NO_HEADER) for i, line in enumerate(head, 1) if line.strip()), None)
    if not first:
        return None
    wanted, given, header = names_used(source), source.spec.header, _header(source, head)
    with spooled(db, "".join(head[header.lines :]), text, limit) as spool:
        spool.check_lines(header.lines + 1)
        table = _read_standard(db, spool, header) or _read_by_line(db, spool, header)
    names = list(map(normal, header.names))
    is_recognised = bool(given) or (not wanted.isdisjoint(names) and not looks_like_a_row(names))
    return replace(
        table,
        unended_line=spool.unended_line(source, header.lines + 1),
        unrecognised=None if is_recognised else first,
    )


@contextmanager
def stream_delimited(db: DuckDB, source: SourceConfig, text: TextIO) -> Iterator[LogTable]:
    head = _first_lines(text)
    if not "".join(head).strip():
        raise Unsuitable("it is blank")
    header = _header(source, head)
    with spooled(db, "".join(head[header.lines :]), text) as spool:
        spool.check_lines()
        fields, rows = _standard_rows(spool, header)
        # A row that is left out here shows in their count.
        yield LogTable(
            f"(from ({rows}\n) where {_has_no_stray_quote(fields)} and {_is_filled(fields)})",
            _columns(header, fields),
            line_number=f"row_number() over () + {header.lines}",
            unended_line=spool.unended_line(source, header.lines + 1),
            row_count=spool.lines,
        )


def starts_with_its_header(source: SourceConfig, text: str) -> bool:
    """Whether a file's first line names its columns. Finding a header is slow, and seldom needed to tell."""
    first, *rest = text.split("\n", WITHIN_LINES)[:WITHIN_LINES]
    wanted, others = names_used(source), normal("\n".join(rest))
    if not source.spec.header and not any(name in others for name in wanted):
        return any(name in normal(first) for name in wanted)
    return _header(source, [first, *rest]).lines == 1


def _header(source: SourceConfig, head: list[str]) -> Header:
    return given_header(head, source.spec.header) if source.spec.header else find_header(head, names_used(source))


def _standard_rows(spool: Spool, header: Header) -> tuple[list[str], str]:
    fields = [f"c{number}" for number in range(len(header.names))]
    columns = "{" + ", ".join(f"{field}: 'varchar'" for field in fields) + "}"
    slots = {"file": literal(spool.file), "separator": literal(header.separator), "longest": str(spool.longest)}
    return fields, query("extract/csv_rows", columns=columns, **slots)


def _has_no_stray_quote(fields: list[str]) -> str:
    """DuckDB takes a quote after two spaces for text."""
    return " and ".join(f"""if(starts_with({own}, '  '), not contains({own}, '"'), true)""" for own in fields)


def _is_filled(fields: list[str]) -> str:
    return rf"if(c0 >= '!', true, regexp_matches(concat({', '.join(fields)}), '\S'))"


def _first_lines(text: TextIO) -> list[str]:
    head: list[str] = []
    filled = 0
    while filled < WITHIN_LINES and (line := text.readline(MAX_LINE_BYTES)):
        if len(line) == MAX_LINE_BYTES:
            raise line_too_long(len(head) + 1)
        head.append(line if head else line.removeprefix("\ufeff"))
        filled += bool(line.strip())
    return head


def _columns(header: Header, fields: list[str]) -> list[Column]:
    spelt = list(map(normal, header.names))
    return [
        Column(name, field, ambiguous=spelt.count(own) > 1)
        for name, own, field in zip(header.names, spelt, fields, strict=True)
    ]


def _read_standard(db: DuckDB, spool: Spool, header: Header) -> LogTable | None:
    """None unless each line is one well-formed row."""
    fields, rows = _standard_rows(spool, header)
    try:
        db.table("file_rows", rows)
    except (duckdb.InvalidInputException, duckdb.NotImplementedException):
        return None
    if db.rows(f"select count(*) from file_rows where {_has_no_stray_quote(fields)}") != [(spool.lines,)]:
        return None
    rows = f"(select rowid + {header.lines + 1} as line_number, * from file_rows where {_is_filled(fields)})"
    return LogTable(rows, _columns(header, fields), line_number="line_number", has_a_row_a_line=True)


class _Grammar:
    """Regular expressions for one file. A field is quoted only if its closing quote stands where the field ends."""

    def __init__(self, db: DuckDB, header: Header) -> None:
        gap = rf"\x{ord(header.separator):02x}"
        [(has_backslashes,)] = db.rows(
            query("extract/csv_backslashes"), backslashed=rf'\\"[^{gap}"]|\\""({gap}|$)', doubled=rf'[^{gap}\\"]""'
        )
        inside = r'(?s:[^"\\]|\\.)*' if has_backslashes else '(?:[^"]|"")*'
        quoted = f' *"{inside}" *'
        closed = f'(?: *"{inside}"(?:[^"{gap}][^{gap}]*)?| *(?:[^" {gap}][^{gap}]*)?)'
        self.splitting = {
            "separator": header.separator,
            "width": len(header.names),
            "blank": rf'(?:\s|{gap}|"")*',
            "quoted": quoted,
            "escape": r'\\(["\\])' if has_backslashes else '"(")',
            "field": f"({quoted}|[^{gap}]*){gap}",
            "bare": rf"((?:\\.|[^{gap}])*){gap}",
        }
        self.opens = f'(?:{closed}{gap})* *"{inside}'
        self.continues = f'{inside}(?:" *{gap}{self.opens})?'
        self.closes = f'{inside}" *(?:{gap}{closed})*'


def _read_by_line(db: DuckDB, spool: Spool, header: Header) -> LogTable:
    first_line = header.lines + 1
    db.table("file_lines", f"from {spool.by_line}")
    grammar = _Grammar(db, header)
    lines = f"select rowid + {first_line} as line_number, line_number as last_line, line from file_lines"
    db.table("file_rows", query("extract/csv_split", records=lines), **grammar.splitting)
    _join_spans(db, grammar, first_line)
    if not spool.is_ended:
        db.run(query("extract/csv_cut"), last_row=spool.lines - 1, first_line=first_line, opens=grammar.opens)
    db.run("drop table file_lines")
    fields = [f"fields[{number + 1}]" for number in range(len(header.names))]
    return LogTable("file_rows", _columns(header, fields), line_number="line_number", malformed="malformed")


def _join_spans(db: DuckDB, grammar: _Grammar, first_line: int) -> None:
    """Make one row of each record that has a line break inside quotes."""
    patterns = {"opens": grammar.opens, "continues": grammar.continues, "closes": grammar.closes}
    spans: list[tuple[int, int]] = []
    for first, last in db.rows(query("extract/csv_spans"), first_line=first_line, **patterns):
        # What looks like an opening quote inside an earlier span is not one.
        if not spans or first > spans[-1][1]:
            spans.append((first, last))
    for start in range(0, len(spans), _SPANS_AT_A_TIME):
        firsts, lasts = zip(*spans[start : start + _SPANS_AT_A_TIME], strict=True)
        rows = {"first_line": first_line, "first_row": firsts[0] - first_line, "last_row": lasts[-1] - first_line}
        with db.scope():
            own = db.register(pa.table({"line_number": firsts, "last_line": lasts}))
            sql = query("extract/csv_split", records=query("extract/csv_joined", spans=own))
            db.table("joined", sql, **grammar.splitting, **rows)
        db.run(query("extract/csv_replace"))
