"""JSON as a table: an object to a line, an array of objects, or objects with anything blank or nothing between them."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import TextIO

import duckdb

from recall.core.errors import UnreadableFile
from recall.core.limits import MAX_LINE_BYTES
from recall.core.queries import literal, query
from recall.engines.duckdb.expressions import names_used
from recall.engines.duckdb.json_keys import EACH, Field, KeyPath, Keys
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.table import OBJECT, Column, FirstLine, Table
from recall.engines.duckdb.text import Spool, spooled
from recall.settings import SourceConfig
from recall.settings.fields import normal

_START = 1 << 16
_MAX_SHAPES = 10_000


def open_json(db: DuckDB, source: SourceConfig, text: TextIO, limit: int | None) -> Table | None:
    start = text.read(_START).removeprefix("\ufeff")
    # Only JSON Lines can be cut short at a line's end.
    with spooled(db, start, text, limit if re.match(r"\s*\{.*\}\s*\n\{", start) else None) as spool:
        is_by_line = _load(db, spool, is_array=bool(re.match(r"\s*\[\s*[{\]]", start)))
    table = json_table(db, source)
    if not (table and is_by_line):
        return table
    return replace(table, has_a_row_a_line=True, unended_line=spool.unended_line(source))


def json_table(db: DuckDB, source: SourceConfig) -> Table | None:
    """Of the objects in the table `file_rows`."""
    first = db.rows("select rowid + 1, coalesce(json, malformed) as own from file_rows where own is not null limit 1")
    if not first:
        return None
    fields, wanted = _fields(db), names_used(source)
    # Each call parses the whole object, so the plain values that the log uses are taken out in one.
    used = [path for field in fields if normal(field.name) in wanted and not field.is_list for path in field.paths]
    values = f"json_extract_string(json, [{', '.join(map(_pointer, used))}])" if used else "null"
    return Table(
        f"(select rowid + 1 as line_number, *, {values} as used from file_rows where coalesce(json, malformed) <> '')",
        [_column(field, used) for field in fields],
        line_number="line_number",
        malformed="malformed",
        sparse=True,
        unrecognised=None if any(normal(field.name) in wanted for field in fields) else FirstLine(*first[0]),
    )


def _load(db: DuckDB, spool: Spool, *, is_array: bool) -> bool:
    """Fill the table `file_rows`. True if it is done line by line, so that a bad line costs only its own row."""
    if not is_array and not spool.overlong_line:
        lines = query("extract/json_lines", lines=query("extract/lines"))
        db.table("file_rows", lines, file=spool.file, longest=spool.longest)
        if not db.rows("from file_rows where malformed is not null limit 1"):
            return True
    for layout in ("array", "unstructured") if is_array else ("unstructured",):
        with suppress(duckdb.InvalidInputException):
            sql = query("extract/json_values")
            db.table("file_rows", sql, file=spool.file, layout=layout, longest=MAX_LINE_BYTES)
            return False
    if is_array:
        raise UnreadableFile(
            f"is a JSON array that is cut short, malformed, or has an element of over {MAX_LINE_BYTES >> 20} MB. "
            "Export it again."
        )
    spool.check_lines()
    return True


def _fields(db: DuckDB) -> list[Field]:
    if not (shapes := db.rows(query("extract/json_shape", file_number="0"), most=_MAX_SHAPES)):
        raise UnreadableFile("has no whole JSON object. Write one object to a line, or an array of objects.")
    return _fields_of(shapes)


def have_the_same_fields(db: DuckDB, rows: str) -> bool:
    """Whether each of the files that were joined would have shown all the keys, in the same form."""
    shapes = db.rows(query("extract/json_shape", file_rows=rows, file_number="file_no"), most=_MAX_SHAPES)
    by_file = (_fields_of(own) for _, own in groupby(sorted(shapes), lambda row: row[0]))
    return len(shapes) < _MAX_SHAPES and len({repr([field[:3] for field in own]) for own in by_file}) == 1


def _fields_of(shapes: Iterable[tuple[int, str, int]]) -> list[Field]:
    keys = Keys()
    for _, shape, rows in shapes:
        with suppress(RecursionError):
            keys.note(json.loads(shape), rows)
    return list(keys.fields())


def _column(field: Field, used: list[KeyPath]) -> Column:
    """Values stay text: typing them from a sample would turn long ids into floats."""
    values = [
        f"used[{used.index(path) + 1}]" if path in used else _value(path, field.holds_objects) for path in field.paths
    ]
    kind = (OBJECT if field.holds_objects else "VARCHAR") + "[]" * field.is_list
    return Column(field.name, f"coalesce({', '.join(values)})", kind, listed=field.listed)


def _value(path: KeyPath, holds_objects: bool) -> str:
    if EACH not in path:
        return f"json_extract_string(json, {_pointer(path)})"
    while path[-2:] == (EACH, EACH):  # An element that is a list, such as an id and its score, is no run of ids.
        path = path[:-1]
    outer = path.index(EACH)
    if path.count(EACH) > 1 or path[-1] == EACH:
        values = f"{'json_extract' if holds_objects else 'json_extract_string'}(json, {_pointer(path)})"
    else:
        # A wildcard would skip the elements that lack the key, and so shift the positions of the others.
        elements = f"json_extract(json, {_pointer(path[: outer + 1])})"
        values = f"[json_extract_string(element, {_pointer(path[outer + 1 :])}) for element in {elements}]"
    return f"if(json_type(json, {_pointer(path[:outer])}) = 'ARRAY', {values}, null)"


def _pointer(path: KeyPath) -> str:
    return literal("$" + "".join(key if key == EACH else f".{json.dumps(key, ensure_ascii=False)}" for key in path))
