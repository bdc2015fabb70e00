"""Files with the same layout are read as one table, since planning a query takes far longer than a small file does."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from recall.core.errors import UnreadableFile
from recall.core.queries import subquery
from recall.engines.duckdb.data_files import reading_of
from recall.engines.duckdb.delimited import starts_with_its_header
from recall.engines.duckdb.formats import format_of, open_table
from recall.engines.duckdb.json_rows import have_the_same_fields
from recall.engines.duckdb.long_rows import rows_at_once
from recall.engines.duckdb.parquet import ROW_NUMBERING, open_parquet
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.table import LogTable, Unsuitable, folder_columns, folder_values
from recall.engines.duckdb.text import decoded
from recall.settings import SourceConfig
from recall.sources import Content

_MAX_CHARACTERS = 4 << 20
"""A longer text file is worth a query of its own."""


def sets_by_layout(source: SourceConfig, contents: Sequence[Content]) -> list[list[int]]:
    """The places of files with the same format, columns, and names of folders that are columns."""
    sets = defaultdict(list)
    for place, content in enumerate(contents):
        layout: Hashable = place
        with suppress(UnreadableFile, OSError, pa.ArrowException):
            layout = _layout(source, content) or place if len(contents) > 1 else place
        sets[layout, tuple(name for name, _ in folder_values(content.name))].append(place)
    return list(sets.values())


def _layout(source: SourceConfig, content: Content) -> Hashable:
    """None for a file that must be read alone."""
    if (kind := format_of(source, content)) == "parquet":
        schema = (metadata := pq.read_metadata(content.file)).schema
        columns = schema.to_arrow_schema()
        hides_row_numbers = not ROW_NUMBERING.isdisjoint(map(str.lower, columns.names))
        if content.deleted or hides_row_numbers or rows_at_once(source, content, metadata):
            return None
        return str(schema).partition("\n")[2], content.data_file and reading_of(content.data_file, columns)
    with decoded(source, content) as text:
        whole = text.read(_MAX_CHARACTERS)
    if len(whole) == _MAX_CHARACTERS or not whole.endswith("\n"):
        return None
    if kind != "jsonl" and starts_with_its_header(source, whole) != _has_a_header(source, content):
        return None
    return kind, whole.partition("\n")[0] if _has_a_header(source, content) else None


def _has_a_header(source: SourceConfig, content: Content) -> bool:
    return format_of(source, content) != "jsonl" and not source.spec.header


@contextmanager
def open_together(db: DuckDB, source: SourceConfig, contents: Sequence[Content]) -> Iterator[LogTable]:
    """One of `sets_by_layout`. Raises Unsuitable if any file might give other rows than it would alone."""
    if format_of(source, contents[0]) == "parquet":
        yield open_parquet(db, source, contents)
        return
    with ExitStack() as stack:
        joined = stack.enter_context(db.folder()) / "joined"
        lines = _join(source, contents, joined)
        own = Content(joined, "", format_of(source, contents[0]))
        table = stack.enter_context(open_table(db, source, own))
        if not table or not table.has_a_row_a_line:
            raise Unsuitable("their lines are not one row each")
        stack.enter_context(db.scope())
        header, firsts = _has_a_header(source, contents[0]), accumulate(lines[:-1], initial=1)
        starts = [(number, first, first - 1 - header if number else 0) for number, first in enumerate(firsts)]
        given = db.values("file_no integer, first_line bigint, lines_before bigint", starts)
        table = replace(
            table,
            sql=subquery("extract/joined", lines=table.sql, starts=given),
            columns=table.columns + folder_columns([each.name for each in contents], "file_no"),
            file_number="file_no",
        )
        if table.sparse and not have_the_same_fields(db, table.sql):
            raise Unsuitable("their objects differ in their keys")
        yield table


def _join(source: SourceConfig, contents: Sequence[Content], joined: Path) -> list[int]:
    """Only the first keeps its header. Returns the lines that each adds."""
    lines: list[int] = []
    with joined.open("w", encoding="utf-8", newline="") as out:
        for content in contents:
            with decoded(source, content) as text:
                if lines and _has_a_header(source, content):
                    text.readline()
                whole = text.read()
            out.write(whole)
            lines.append(whole.count("\n"))
    return lines
