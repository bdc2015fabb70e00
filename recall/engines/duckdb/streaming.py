"""Opens a regular text file as a table that is read once, as it is scanned. Most big logs are regular.

What `formats.open_table` might read otherwise is an error here, or a `malformed` row. The caller then uses that.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TextIO

from recall.core.queries import identifier, literal, query
from recall.engines.duckdb.answers import open_answer
from recall.engines.duckdb.delimited import stream_delimited
from recall.engines.duckdb.expressions import names_used
from recall.engines.duckdb.formats import format_of
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.table import Column, Irregular, Table, hive_columns
from recall.engines.duckdb.text import decoded, spooled
from recall.settings import SourceConfig
from recall.settings.fields import normal
from recall.sources import Content


@contextmanager
def open_streamed(db: DuckDB, source: SourceConfig, content: Content) -> Iterator[Table]:
    if content.answer:
        if not (table := open_answer(db, source, content.file, content.answer)):
            raise Irregular("it has no rows")
        yield table
        return
    stream = _stream_json if format_of(source, content) == "jsonl" else stream_delimited
    with decoded(source, content) as text, stream(db, source, text) as table:
        yield replace(table, columns=table.columns + hive_columns(content.name))


@contextmanager
def _stream_json(db: DuckDB, source: SourceConfig, text: TextIO) -> Iterator[Table]:
    """The first object names the keys, each of which must have a plain value in every row."""
    line, wanted = text.readline(1 << 16), names_used(source)
    try:
        first = {key: value for key, value in json.loads(line).items() if normal(key) in wanted}
    except (ValueError, AttributeError, RecursionError):
        raise Irregular("its first line is no JSON object") from None
    lacking = wanted - set(map(normal, first))
    if not first or len(first) + len(lacking) > len(wanted):
        raise Irregular("its first object lacks the log's keys, or has one twice")
    with spooled(db, line, text) as spool:
        if spool.overlong_line or any(spool.holds(name.partition(".")[0]) for name in lacking):
            raise Irregular("a line is too long, or its objects differ in their keys")
        slots = {"columns": "{" + ", ".join(f"{literal(key)}: 'varchar'" for key in first) + "}"}
        rows = query("extract/json_columns", file=literal(spool.file), longest=str(spool.longest), **slots)
        is_plain = " and ".join(f"ascii({identifier(key)}) not in (91, 123)" for key in first)
        columns = [Column(key, identifier(key)) for key in first]
        yield Table(f"({rows}\n)", columns, malformed=f"if({is_plain}, null, '')", sparse=True, row_count=spool.lines)
