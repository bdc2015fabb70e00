"""Opens a Parquet, JSON Lines or delimited file as a table in DuckDB."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
from duckdb.sqltypes import DuckDBPyType

from recall.engines.duckdb import text
from recall.engines.duckdb.json_keys import EACH, KeyPath, Keys
from recall.engines.duckdb.session import Duck, parquet_scan
from recall.engines.duckdb.table import Column, Table, header_columns, hive_columns
from recall.errors import UnreadableFile
from recall.queries import identifier, literal, query
from recall.settings import SourceConfig
from recall.storage import locate, on_this_machine


@contextmanager
def open_table(duck: Duck, source: SourceConfig, path: str, limit: int | None = None) -> Iterator[Table | None]:
    """None stands for a text file that holds nothing, not even a header. Of a text file, `limit` rows are read."""
    kind, address = text.format_of(source, path), locate(source.folder, path)
    if kind == "parquet":
        with on_this_machine([address]) as [file]:
            yield open_parquet(duck, file, path)
    else:
        with text.lines_of(source, address) as lines:
            table = (
                open_json_lines(duck, islice(lines, limit))
                if kind == "jsonl"
                else _open_delimited(duck, source, lines, limit)
            )
        yield table and replace(table, columns=table.columns + hive_columns(path), unended_line=lines.unended)


def open_parquet(duck: Duck, file: Path, path: str) -> Table:
    """`path` is `file` as the settings spell it."""
    scan = parquet_scan([file])
    relation = duck.connection.sql(f"from {scan}")
    typed = list(zip(relation.columns, relation.types, strict=True))
    columns = [Column(name, identifier(name), str(kind), untyped=False) for name, kind in typed]
    nested = [field for name, kind in typed for field in _fields(name, identifier(name), kind)]
    return Table(scan, columns + nested + hive_columns(path))


def _fields(name: str, sql: str, kind: DuckDBPyType) -> Iterator[Column]:
    if kind.id == "struct":
        for child, child_kind in kind.children:
            assert isinstance(child_kind, DuckDBPyType)
            child_sql = f"struct_extract({sql}, {literal(child)})"
            yield Column(f"{name}.{child}", child_sql, str(child_kind), untyped=False)
            yield from _fields(f"{name}.{child}", child_sql, child_kind)
    elif kind.id == "list":
        element = kind.children[0][1]
        assert isinstance(element, DuckDBPyType)
        for field in _fields(name, "element", element):
            yield replace(field, sql=f"list_transform({sql}, lambda element: {field.sql})", type=f"{field.type}[]")


def _load_lines(duck: Duck, names: Sequence[str], chunks: Iterator[list[text.Record]]) -> None:
    """Fill the table `file_lines` from rows of a line number and one text for each name."""
    schema = pa.schema([("line_number", pa.int64()), *((name, pa.string()) for name in names)])
    duck.values("file_lines", {"line_number": "bigint", **dict.fromkeys(names, "varchar")}, [])
    for chunk in chunks:
        duck.connection.from_arrow(pa.table(list(zip(*chunk, strict=True)), schema=schema)).insert_into("file_lines")


def _open_delimited(duck: Duck, source: SourceConfig, lines: Iterator[str], limit: int | None) -> Table | None:
    chunker = text.Chunker(lines)
    if not (split := text.split_delimited(source, chunker.lines)):
        return None
    fields = [f"c{number}" for number in range(len(split.names))]
    _load_lines(duck, ["unsplit", *fields], chunker.chunks(islice(split.records, limit)))
    columns = header_columns(split.names, [f"nullif({field}, {literal(text.DUMPED_NULL)})" for field in fields])
    return Table("file_lines", columns, line_number="line_number", malformed="unsplit")


def open_json_lines(duck: Duck, lines: Iterator[str]) -> Table | None:
    chunker = text.Chunker(lines)
    _load_lines(duck, ["line"], chunker.chunks(text.numbered_lines(chunker.lines)))
    if not duck.rows("from file_lines limit 1"):
        return None
    shapes, keys = duck.rows(query("extract/json_shape")), Keys(null="NULL")
    if not shapes:
        raise UnreadableFile(text.NO_JSON_OBJECT)
    for (shape,) in shapes:
        with suppress(RecursionError):
            keys.note(json.loads(shape, object_hook=_with_empty_objects))
    # Values stay text: typing them from a sample would turn long ids into floats.
    columns = [
        Column(
            field.name,
            f"coalesce({', '.join(_json_value(path, keys.is_mixed(path)) for path in field.paths)})",
            "VARCHAR[]" if field.is_list else "VARCHAR",
        )
        for field in keys.fields()
    ]
    return Table(
        "(select *, try_cast(line as json) as json from file_lines)",
        columns,
        line_number="line_number",
        malformed="if(json_type(json) = 'OBJECT', null, trim(line, chr(13) || chr(10)))",
        sparse=True,
    )


def _with_empty_objects(shape: dict[str, Any]) -> dict[str, Any]:
    """DuckDB gives their type as JSON."""
    return {key: {} if kind == "JSON" else kind for key, kind in shape.items()}


def _json_value(path: KeyPath, is_mixed: bool) -> str:
    def pointer(keys: KeyPath) -> str:
        return literal("$" + "".join(key if key == EACH else f".{json.dumps(key, ensure_ascii=False)}" for key in keys))

    value = f"(json ->> {pointer(path)})"
    if EACH in path:
        return f"if(json_type(json, {pointer(path[: path.index(EACH)])}) = 'ARRAY', {value}, null)"
    return f"if(json_type(json, {pointer(path)}) not in ('ARRAY', 'OBJECT'), {value}, null)" if is_mixed else value
