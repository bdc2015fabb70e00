"""Opens a Parquet, JSON Lines or delimited file as a table in DuckDB."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
from duckdb.sqltypes import DuckDBPyType

from recall.engines.duck import Duck, parquet_scan
from recall.errors import UnreadableFile
from recall.logs import text
from recall.logs.files import locate, on_this_machine
from recall.logs.table import Column, Table, header_columns, hive_columns, normal
from recall.queries import identifier, literal, query
from recall.settings import Source


@contextmanager
def open_table(duck: Duck, source: Source, path: str, limit: int | None = None) -> Iterator[Table | None]:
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
        yield table and replace(table, columns=table.columns + hive_columns(path))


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


def _open_delimited(duck: Duck, source: Source, lines: Iterator[str], limit: int | None) -> Table | None:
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
    [(shape, objects, total)] = duck.rows(query("extract/json_shape"))
    if not total:
        return None
    if not objects:
        raise UnreadableFile(text.NO_JSON_OBJECT)

    # Values stay text: typing them from a sample would turn long ids into floats.
    spellings: dict[str, list[Column]] = {}
    for column in _json_fields("", "$", json.loads(shape or "{}")):
        spellings.setdefault(normal(column.name), []).append(column)
    columns = [
        replace(same[0], sql=f"coalesce({', '.join(column.sql for column in same if column.type == same[0].type)})")
        for same in spellings.values()
    ]
    return Table(
        "(select *, try_cast(line as json) as json from file_lines)",
        columns,
        line_number="line_number",
        malformed="if(json_type(json) = 'OBJECT', null, trim(line, chr(13) || chr(10)))",
        sparse=True,
    )


def _json_fields(prefix: str, pointer: str, shape: dict[str, Any]) -> Iterator[Column]:
    nested: list[Column] = []
    for key, inner in shape.items():
        name, path = prefix + key, f"{pointer}.{json.dumps(key, ensure_ascii=False)}"
        if isinstance(inner, list):
            inner, path = inner[0], f"{path}[*]"
        if isinstance(inner, dict):
            nested += _json_fields(f"{name}.", path, inner)
        elif "[*]" in path:
            present = f"json_type(json, {literal(path.split('[*]')[0])}) = 'ARRAY'"
            yield Column(name, f"if({present}, json ->> {literal(path)}, null)", "VARCHAR[]")
        elif inner == "JSON":
            # The key holds several types, and a list or an object is no value.
            scalar = f"json_type(json, {literal(path)}) not in ('ARRAY', 'OBJECT')"
            yield Column(name, f"if({scalar}, json ->> {literal(path)}, null)")
        else:
            yield Column(name, f"(json ->> {literal(path)})")
    yield from nested
