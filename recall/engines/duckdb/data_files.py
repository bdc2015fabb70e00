"""The columns of a Delta Lake or Iceberg table, as SQL on one of its data files."""

from collections.abc import Sequence
from typing import cast

import pyarrow as pa
from duckdb.sqltypes import DuckDBPyType

from recall.core.errors import UnreadableFile
from recall.core.queries import identifier, literal
from recall.sources.data_file import CLOCK_TIME, INSTANT, LIST, MAP, STRUCT, DataFile, Field

_FIELD_ID = b"PARQUET:field_id"


def table_columns(file: DataFile, schema: pa.Schema, typed: Sequence[tuple[str, DuckDBPyType]]) -> dict[str, str]:
    """By name. `schema` and `typed` are the file's columns as Arrow and DuckDB see them: only Arrow shows field ids."""
    if file.needs_ids and all(_id_of(each) is None for each in schema):
        raise UnreadableFile("has no field ids, and its table has no name mapping. Set schema.name-mapping.default.")
    columns, partition = {}, dict(file.partition)
    for field in (*file.fields, *file.other_fields):
        if (place := place_of(field, schema)) is None:
            columns[field.name] = _constant(field, partition.get(field.name, field.default))
        else:
            columns[field.name] = _converted(field, identifier(typed[place][0]), schema[place].type, typed[place][1])
    return columns


def reading_of(file: DataFile, schema: pa.Schema) -> object:
    """Files with one schema give the log the same columns if this is equal."""
    lacking = {field.name for field in file.fields if place_of(field, schema) is None}
    return file.fields, tuple(each for each in file.partition if each[0] in lacking)


def as_instant(sql: str) -> str:
    """For a time in UTC whose type does not say so."""
    return f"make_timestamptz(epoch_us({sql}))"


def _id_of(stored: pa.Field) -> int | None:
    return int(found) if (found := (stored.metadata or {}).get(_FIELD_ID)) else None


def place_of(field: Field, stored: Sequence[pa.Field]) -> int | None:
    ids, names = list(map(_id_of, stored)), [each.name for each in stored]
    if field.id is not None and any(each is not None for each in ids):
        return ids.index(field.id) if field.id in ids else None
    for spelling in (str, str.casefold):
        wanted = set(map(spelling, field.stored_names))
        if places := [place for place, name in enumerate(names) if spelling(name) in wanted]:
            return places[0]
    return None


def _constant(field: Field, value: str | None) -> str:
    return f"({literal(value)}::{_type(field)})" if value is not None else f"(null::{_type(field)})"


def _type(field: Field) -> str:
    inner = list(map(_type, field.children))
    if field.type == STRUCT and inner:
        return f"struct({', '.join(f'{identifier(a.name)} {b}' for a, b in zip(field.children, inner, strict=True))})"
    if field.type in (LIST, MAP):
        return f"{inner[0]}[]" if field.type == LIST else f"map({', '.join(inner)})"
    return field.type if field.type not in ("", STRUCT) else "VARCHAR"


def _converted(field: Field, sql: str, stored: pa.DataType, kind: DuckDBPyType, depth: int = 0) -> str:
    """A value of the file in the table's names and types. It is `sql` itself where those are the file's too."""
    if not field.children:
        if field.type in ("", STRUCT, str(kind)) or kind.id == "blob":
            return sql
        is_unmarked = field.type == INSTANT and str(kind) in (CLOCK_TIME, "TIMESTAMP_MS", "TIMESTAMP_NS")
        return as_instant(sql) if is_unmarked else f"({sql}::{field.type})"
    if kind.id != field.type:
        raise UnreadableFile(f"has the wrong type in {field.name!r}, which its table has as a {field.type}.")
    typed, each = cast(list[tuple[str, DuckDBPyType]], kind.children), f"level_{depth}"
    if field.type == LIST:
        element = _converted(field.children[0], each, stored.value_type, typed[0][1], depth + 1)
        return sql if element == each else f"list_transform({sql}, lambda {each}: {element})"
    if field.type == MAP:
        sides = zip(field.children, ("key", "value"), (stored.key_type, stored.item_type), typed, strict=True)
        key, value = (_converted(side, f"{each}.{name}", own, of[1], depth + 1) for side, name, own, of in sides)
        entries = f"list_transform(map_entries({sql}), lambda {each}: {{'key': {key}, 'value': {value}}})"
        return sql if (key, value) == (f"{each}.key", f"{each}.value") else f"map_from_entries({entries})"
    as_stored = {name: f"struct_extract({sql}, {literal(name)})" for name, _ in typed}
    values = {
        child.name: _constant(child, child.default)
        if (place := place_of(child, stored)) is None
        else _converted(child, as_stored[typed[place][0]], stored[place].type, typed[place][1], depth)
        for child in field.children
    }
    packed = ", ".join(f"{literal(name)}: {value}" for name, value in values.items())
    return sql if values == as_stored else f"if({sql} is null, null, {{{packed}}})"
