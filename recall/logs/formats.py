"""Opens a Parquet, JSON Lines or delimited file as a table."""

import io
import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import pyarrow as pa
from duckdb.sqltypes import DuckDBPyType

from recall.engines.duck import Duck, parquet_scan
from recall.errors import UnreadableFile
from recall.logs.delimited import open_delimited
from recall.logs.table import MAX_LINE_BYTES, Column, Table, hive_columns, load_lines, normal
from recall.queries import identifier, literal, query
from recall.settings import Source

_COMPRESSIONS = {".gz": "gzip", ".gzip": "gzip", ".zst": "zstd", ".zstd": "zstd", ".bz2": "bz2", ".lz4": "lz4"}
_FORMATS = {
    **dict.fromkeys([".parquet", ".pq", ".parq"], "parquet"),
    **dict.fromkeys([".jsonl", ".ndjson", ".json"], "jsonl"),
    **dict.fromkeys([".csv", ".tsv", ".tab", ".txt"], "csv"),
}


def format_of(source: Source, file: Path) -> str:
    plain = file.with_suffix("") if file.suffix.lower() in _COMPRESSIONS else file
    if found := source.spec.format or _FORMATS.get(plain.suffix.lower()):
        return found
    raise UnreadableFile("is not named as Parquet, CSV, TSV or JSON Lines. Narrow the path, or set the log's format.")


def open_table(duck: Duck, source: Source, file: Path, path: str) -> Table | None:
    """None stands for a text file that holds nothing, not even a header. `path` is `file` as the settings spell it."""
    kind = format_of(source, file)
    if kind == "parquet":
        table: Table | None = _open_parquet(duck, file)
    else:
        encoding = "utf-8-sig" if source.spec.encoding == "utf-8" else source.spec.encoding
        stream = pa.input_stream(str(file), compression=_COMPRESSIONS.get(file.suffix.lower()))
        with io.TextIOWrapper(stream, encoding, newline="") as text:
            lines = _bounded_lines(text)
            table = open_json_lines(duck, lines) if kind == "jsonl" else open_delimited(duck, source, lines)
    return table and replace(table, columns=table.columns + hive_columns(path))


def _bounded_lines(text: io.TextIOBase) -> Iterator[str]:
    while line := text.readline(MAX_LINE_BYTES):
        if len(line) == MAX_LINE_BYTES:
            raise UnreadableFile(f"has a line of over {MAX_LINE_BYTES >> 20} MB. Write one event or slate to a line.")
        yield line


def _open_parquet(duck: Duck, file: Path) -> Table:
    scan = parquet_scan([file])
    relation = duck.connection.sql(f"from {scan}")
    typed = list(zip(relation.columns, relation.types, strict=True))
    columns = [Column(name, identifier(name), str(kind), untyped=False) for name, kind in typed]
    return Table(scan, columns + [field for name, kind in typed for field in _fields(name, identifier(name), kind)])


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


def open_json_lines(duck: Duck, lines: Iterator[str]) -> Table | None:
    load_lines(duck, ["line"], ([number, line] for number, line in enumerate(lines, 1) if line.strip()))
    [(shape, objects, total)] = duck.rows(query("extract/json_shape"))
    if not total:
        return None
    if not objects:
        raise UnreadableFile(
            "has no line that is a JSON object. Write one object to a line, with no array around them."
        )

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
