"""A Parquet file as a table."""

import glob
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import pyarrow.parquet as pq
from duckdb.sqltypes import DuckDBPyType

from recall.core.errors import UnreadableFile
from recall.core.queries import identifier, literal, parquet_scan
from recall.engines.duckdb.data_files import as_instant, table_columns
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.table import Column, LogTable, folder_columns, is_word
from recall.engines.duckdb.text import setting_for
from recall.engines.duckdb.used_columns import WHOLE, Share, has_own_row_numbers
from recall.settings import SourceConfig
from recall.sources import Content
from recall.sources.data_file import INSTANT

ROW_NUMBERING = {"file_index", "file_row_number"}
"""DuckDB's own columns, which a file's columns of the same names hide."""


def open_parquet(db: DuckDB, source: SourceConfig, contents: Sequence[Content], share: Share = WHOLE) -> LogTable:
    """Several files must have the same layout."""
    first, files = contents[0], [each.file for each in contents]
    if not first.file.stat().st_size:
        raise UnreadableFile("is empty: it has 0 bytes. Export it again.")
    setting_for(first.file)  # It refuses an error page by name.
    relation = db.connection.sql(f"from {parquet_scan(files[:1])}")
    typed = list(zip(relation.columns, relation.types, strict=True))
    table = LogTable(scan_of(files, share, first.deleted), [], can_stay=True)
    table = replace(table, file_number="file_index::integer") if files[1:] else table
    if not first.deleted and ROW_NUMBERING.isdisjoint(map(str.lower, relation.columns)):
        table = replace(table, line_number="file_row_number + 1")
    if first.data_file:
        named = table_columns(first.data_file, pq.read_metadata(first.file).schema.to_arrow_schema(), typed)
        kinds = relation.select(", ".join(named.values())).types
        typed_as_its_table = [(name, sql, kind) for (name, sql), kind in zip(named.items(), kinds, strict=True)]
        return replace(table, columns=_with_fields(typed_as_its_table))
    columns = _with_fields([(name, identifier(name), kind) for name, kind in typed])
    int96: set[str] = set()
    if any(column.type == "TIMESTAMP" for column in columns):
        sql = "select name from parquet_schema($file) where type = 'INT96'"
        int96 = {name for (name,) in db.rows(sql, file=glob.escape(str(first.file)))}
    if not source.spec.timezone:
        columns = [_as_instant(column) if _is_among(column, int96) else column for column in columns]
    folders = folder_columns([each.name for each in contents], table.file_number)
    return replace(table, columns=columns + folders, has_int96=bool(int96))


def scan_of(files: list[Path], share: Share, deleted: Path | None = None) -> str:
    """Only a single file is taken in shares, or has deleted rows."""
    scan = parquet_scan(files)
    if share.of == 1 and not deleted:
        return scan
    [file] = files
    metadata = pq.read_metadata(file)
    if has_own_row_numbers(metadata):
        if deleted:
            raise UnreadableFile("has a column named file_row_number, so its deleted rows cannot be found.")
        return f"(from {scan} where {share.number} = 0)"
    sizes = [metadata.row_group(group).num_rows for group in range(metadata.num_row_groups)]
    first, end = sum(sizes[: (groups := share.among(len(sizes))).start]), sum(sizes[: groups.stop])
    is_live = f"file_row_number not in (select position from {parquet_scan([deleted])})" if deleted else "true"
    return f"(from {scan} where file_row_number >= {first} and file_row_number < {end} and {is_live})"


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
