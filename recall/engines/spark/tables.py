"""Opens a file on an executor, as named columns that come in chunks of Arrow arrays."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from recall.engines.duckdb import text
from recall.engines.duckdb.json_keys import EACH, KeyPath, Keys, name_of
from recall.engines.duckdb.table import Column, Table, header_columns
from recall.errors import UnreadableFile
from recall.settings import SourceConfig
from recall.sources.files import open_binary

_CHUNK_ROWS = 100_000


class Chunk(NamedTuple):
    row_numbers: pa.Array
    malformed: pa.Array | None
    """The text of each row that could not be parsed."""
    values: dict[Column, pa.Array]


class Opened(NamedTuple):
    table: Table
    chunks: Callable[[Sequence[Column]], Iterator[Chunk]]
    """A column's `sql` is only its key here."""
    lines: text.Lines | None = None


@contextmanager
def open_file(source: SourceConfig, address: str, kind: str, part: int, parts: int) -> Iterator[Opened | None]:
    """None stands for a text file that holds nothing. Only Parquet is read in several parts."""
    if kind == "parquet":
        with open_binary(address) as file:
            yield _parquet(pq.ParquetFile(file, coerce_int96_timestamp_unit="us"), part, parts)
    elif kind == "jsonl":
        yield _json_lines(source, address)
    else:
        with text.lines_of(source, address) as lines:
            yield _delimited(source, lines)


def _parquet(file: pq.ParquetFile, part: int, parts: int) -> Opened:
    fields: list[tuple[KeyPath, pa.DataType]] = [((field.name,), field.type) for field in file.schema_arrow]
    fields += [nested for path, kind in list(fields) for nested in _nested_fields(path, kind)]
    paths = {Column(name_of(path), repr(path), _type_name(path, kind), untyped=False): path for path, kind in fields}

    def chunks(wanted: Sequence[Column]) -> Iterator[Chunk]:
        names, first = sorted({paths[column][0] for column in wanted}), 1
        for group in range(file.num_row_groups):
            if group % parts != part:
                first += file.metadata.row_group(group).num_rows
                continue
            for batch in file.iter_batches(_CHUNK_ROWS, [group], names, use_threads=False):
                values = {column: _reach(batch[paths[column][0]], paths[column][1:]) for column in wanted}
                yield Chunk(pa.arange(first, first + batch.num_rows), None, values)
                first += batch.num_rows

    return Opened(Table("", list(paths)), chunks)


def _is_list(kind: pa.DataType) -> bool:
    return bool(pa.types.is_list(kind) or pa.types.is_large_list(kind) or pa.types.is_fixed_size_list(kind))


def _nested_fields(path: KeyPath, kind: pa.DataType) -> Iterator[tuple[KeyPath, pa.DataType]]:
    if _is_list(kind):
        yield from _nested_fields((*path, EACH), kind.value_type)
    elif pa.types.is_struct(kind):
        for field in kind:
            yield (*path, field.name), field.type
            yield from _nested_fields((*path, field.name), field.type)


def _type_name(path: KeyPath, kind: pa.DataType) -> str:
    inner = kind.value_type if _is_list(kind) else kind
    return ("STRUCT" if pa.types.is_nested(inner) else "VALUE") + "[]" * (_is_list(kind) or EACH in path)


def _reach(values: pa.Array, path: KeyPath) -> pa.Array:
    if pa.types.is_dictionary(values.type):
        values = values.dictionary_decode()
    if _is_list(values.type):
        values = values.cast(pa.large_list(values.type.value_type))
        offsets = pa.concat_arrays([pa.array([0]), pc.cumulative_sum(values.value_lengths().fill_null(0))])
        return pa.LargeListArray.from_arrays(offsets, _reach(values.flatten(), path[1:]), mask=values.is_null())
    if pa.types.is_null(values.type) or pa.types.is_string_view(values.type):
        return values.cast(pa.string())
    return _reach(pc.struct_field(values, [path[0]]), path[1:]) if path else values


def _delimited(source: SourceConfig, lines: text.Lines) -> Opened | None:
    chunker = text.Chunker(lines)
    if not (split := text.split_delimited(source, chunker.lines)):
        return None

    def chunks(wanted: Sequence[Column]) -> Iterator[Chunk]:
        for records in chunker.chunks(split.records, _CHUNK_ROWS):
            numbers, unsplit, *fields = zip(*records, strict=True)
            values = {column: pa.array(fields[int(column.sql)], pa.string()) for column in wanted}
            values = {column: pc.if_else(pc.equal(own, text.DUMPED_NULL), None, own) for column, own in values.items()}
            yield Chunk(pa.array(numbers), pa.array(unsplit, pa.string()), values)

    return Opened(Table("", header_columns(split.names, list(map(str, range(len(split.names)))))), chunks, lines)


def _json_lines(source: SourceConfig, address: str) -> Opened | None:
    """The file is read twice, because its keys and their types are those of all its lines."""
    keys = Keys()
    total = objects = 0
    with text.lines_of(source, address) as lines:
        for _, line in text.numbered_lines(lines):
            total += 1
            if (row := _json_object(line)) is not None:
                objects += 1
                keys.note(row)
    if not total:
        return None
    if not objects:
        raise UnreadableFile(text.NO_JSON_OBJECT)

    paths = {Column(each.name, each.name, "VARCHAR" + "[]" * each.is_list): each.paths for each in keys.fields()}

    def chunks(wanted: Sequence[Column]) -> Iterator[Chunk]:
        with text.lines_of(source, address) as lines:
            chunker = text.Chunker(lines)
            for records in chunker.chunks(text.numbered_lines(chunker.lines), _CHUNK_ROWS):
                numbers, texts = zip(*records, strict=True)
                rows = list(map(_json_object, texts))
                bad = [str(line).strip("\r\n") if row is None else None for line, row in zip(texts, rows, strict=True)]
                values = {column: _json_values(rows, paths[column], column.is_list) for column in wanted}
                yield Chunk(pa.array(numbers), pa.array(bad, pa.string()), values)

    return Opened(Table("", list(paths), sparse=True), chunks, lines)


# As in DuckDB: the first of two equal keys counts, and a float has no exponent where that would hide its size.
_DECODER = json.JSONDecoder(
    object_pairs_hook=lambda pairs: dict(reversed(pairs)),
    parse_int=str,
    parse_float=lambda number: repr(value) if abs(value := float(number)) < 1e16 else f"{value:.1f}",
    parse_constant=str,
)
_TEXT_OR_LAST_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+")|,(?=\s*[}\]])')


def _json_object(line: object) -> dict[str, Any] | None:
    try:
        try:
            row = _DECODER.decode(str(line))
        except ValueError:
            # DuckDB allows a comma after the last value.
            row = _DECODER.decode(_TEXT_OR_LAST_COMMA.sub(r"\1", str(line)))
        if "\\u" in str(line):
            json.dumps(row, ensure_ascii=False).encode()  # Half of a surrogate pair is no text.
    except (ValueError, RecursionError):
        return None
    return row if isinstance(row, dict) else None


def _json_values(rows: list[dict[str, Any] | None], paths: list[KeyPath], is_list: bool) -> pa.Array:
    kind = pa.large_list(pa.string()) if is_list else pa.string()
    return pc.coalesce(*(pa.array([_json_value(row, path) for row in rows], kind) for path in paths))


def _json_value(value: Any, path: KeyPath) -> Any:
    if not path:
        return value if isinstance(value, str) else json.dumps(value) if isinstance(value, bool) else None
    if path[0] == EACH:
        return [_json_value(each, path[1:]) for each in value] if isinstance(value, list) else None
    return _json_value(value.get(path[0]), path[1:]) if isinstance(value, dict) else None
