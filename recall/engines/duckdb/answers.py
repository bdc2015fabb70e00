"""A query's answer as a table."""

from dataclasses import replace
from pathlib import Path

import pyarrow.parquet as pq

from recall.core.queries import literal, parquet_scan
from recall.engines.duckdb.expressions import names_used
from recall.engines.duckdb.json_rows import json_table
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.table import Column, LogTable
from recall.settings import SourceConfig
from recall.settings.fields import normal
from recall.sources.base import QueryAnswer


def open_answer(db: DuckDB, source: SourceConfig, file: Path, answer: QueryAnswer) -> LogTable | None:
    """If the log uses a list or an object, the rows are read as JSON is. None stands for no rows."""
    if not pq.read_metadata(file).num_rows:
        return None
    used = {start for name in names_used(source) for start in (name, name.partition(".")[0])}
    table = LogTable(
        parquet_scan([file]), [Column(name, f"text_{n}") for n, name in enumerate(answer.names)], sparse=True
    )
    if answer.is_excerpt:
        typed = [
            Column(each.name, f"from_json(json_{n}, '[\"varchar\"]')", "VARCHAR[]")
            if each.name in answer.nested
            else each
            for n, each in enumerate(table.columns)
        ]
        return replace(table, columns=typed, is_excerpt=True)
    if any(normal(name) in used for name in answer.nested):
        values = {name: f"coalesce(json_{n}::json, to_json(text_{n}))" for n, name in enumerate(answer.names)}
        pairs = ", ".join(f"{literal(name)}, {value}" for name, value in values.items())
        db.table(
            "file_rows", f"select json_object({pairs})::varchar as json, null::varchar as malformed from {table.sql}"
        )
        table = json_table(db, source) or table
    # The query has named its columns, so only the keys inside them may be ids.
    twins = set(map(normal, answer.ambiguous))
    columns = [
        replace(each, listed="." not in each.name, ambiguous=normal(each.name) in twins) for each in table.columns
    ]
    return replace(table, columns=columns, unrecognised=None)
