"""A Parquet file as a table."""

import glob
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import pyarrow.parquet as pq
from duckdb.sqltypes import DuckDBPyType

from recall.core.errors import UnreadableFile
from recall.core.queries import identifier, literal, parquet_scan, query, subquery
from recall.engines.duckdb.data_files import as_instant, table_columns
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.table import Column, Table, hive_columns, is_word
from recall.engines.duckdb.text import setting_for
from recall.settings import SourceConfig
from recall.sources import Content
from recall.sources.data_file import INSTANT


class Share(NamedTuple):
    """One of several equal shares of a file's row groups."""

    number: int = 0
    of: int = 1


def open_parquet(db: DuckDB, source: SourceConfig, content: Content) -> Table:
    if not content.file.stat().st_size:
        raise UnreadableFile("is empty: it has 0 bytes. Export it again.")
    setting_for(content.file)  # It refuses an error page by name.
    scan = parquet_scan([content.file])
    relation = db.connection.sql(f"from {scan}")
    typed = list(zip(relation.columns, relation.types, strict=True))
    if content.data_file:
        named = table_columns(content.data_file, pq.read_metadata(content.file).schema.to_arrow_schema(), typed)
        kinds = db.connection.sql(f"select {', '.join(named.values())} from {scan}").types
        columns = _with_fields([(name, sql, kind) for (name, sql), kind in zip(named.items(), kinds, strict=True)])
        return Table(scan_of([content.file], Share(), content.deleted), columns)
    columns = _with_fields([(name, identifier(name), kind) for name, kind in typed])
    int96: set[str] = set()
    if any(column.type == "TIMESTAMP" for column in columns):
        int96 = {name for (name,) in db.rows(query("extract/int96"), file=glob.escape(str(content.file)))}
    if not source.spec.timezone:
        columns = [_as_instant(column) if _is_among(column, int96) else column for column in columns]
    return Table(scan, columns + hive_columns(content.name), has_int96=bool(int96))


def scan_of(files: list[Path], share: Share, deleted: Path | None = None) -> str:
    """Only a single file is taken in shares, or has deleted rows."""
    scan = parquet_scan(files)
    if share.of == 1 and not deleted:
        return scan
    [file] = files
    metadata = pq.read_metadata(file)
    if "file_row_number" in map(str.lower, metadata.schema.names):  # Its own column hides DuckDB's.
        if deleted:
            raise UnreadableFile("has a column named file_row_number, so its deleted rows cannot be found.")
        return f"(from {scan} where {share.number} = 0)"
    sizes = [metadata.row_group(group).num_rows for group in range(metadata.num_row_groups)]
    first, end = (sum(sizes[: len(sizes) * number // share.of]) for number in (share.number, share.number + 1))
    own = f"file_row_number >= {first} and file_row_number < {end}"
    if deleted:
        return subquery("extract/live_rows", file=scan, share=own, deleted=parquet_scan([deleted]))
    return f"(from {scan} where {own})"


def _with_fields(typed: list[tuple[str, str, DuckDBPyType]]) -> list[Column]:
    """Takes the name, the SQL and the type of each column."""
    columns = [Column(name, sql, str(kind), untyped=False) for name, sql, kind in typed]
    return columns + [field for each in typed for field in _fields(*each)]


def _is_among(column: Column, int96: set[str]) -> bool:
    return column.type == "TIMESTAMP" and bool({column.name, column.name.rpartition(".")[2]} & int96)


def _as_instant(column: Column) -> Column:
    """Spark and Hive write instants as INT96, which has no way to say so."""
    return replace(column, sql=as_instant(column.sql), type=INSTANT)


def _fields(name: str, sql: str, kind: DuckDBPyType) -> Iterator[Column]:
    if kind.id == "struct":
        for child, child_kind in kind.children:
            assert isinstance(child_kind, DuckDBPyType)
            child_sql = f"struct_extract({sql}, {literal(child)})"
            yield Column(f"{name}.{child}", child_sql, str(child_kind), untyped=False, listed=is_word(child))
            yield from _fields(f"{name}.{child}", child_sql, child_kind)
    elif kind.id == "list":
        element = kind.children[0][1]
        assert isinstance(element, DuckDBPyType)
        for field in _fields(name, "element", element):
            yield replace(field, sql=f"list_transform({sql}, lambda element: {field.sql})", type=f"{field.type}[]")
