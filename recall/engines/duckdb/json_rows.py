"""JSON as a table: an object to a line, an array of objects, or objects with anything blank or nothing between them."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import groupby
from typing import Any, TextIO

import duckdb

from recall.core.errors import UnreadableFile
from recall.core.limits import MAX_LINE_BYTES
from recall.core.queries import literal, query, subquery
from recall.engines.duckdb.expressions import names_used, text_list
from recall.engines.duckdb.json_keys import EACH, Field, KeyPath, Keys
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.table import OBJECT, Column, FirstLine, LogTable, Unsuitable
from recall.engines.duckdb.text import Spool, spooled
from recall.settings import SourceConfig
from recall.settings.fields import normal

_START = 1 << 16
_MAX_SHAPES = 10_000
_LONG_LINE = 2000
_KEY = r'"(?:[^"\\]|\\.)*":(?:[\[{]+|"NULL")?'
"""In what `json_structure` gives: a key, and whether it holds lists, an object or null."""


@contextmanager
def open_json(db: DuckDB, source: SourceConfig, text: TextIO, limit: int | None) -> Iterator[LogTable | None]:
    start = text.read(_START).removeprefix("\ufeff")
    # Only JSON Lines can be cut short at a line's end.
    with spooled(db, start, text, limit if re.match(r"\s*\{.*\}\s*\n\{", start) else None) as spool:
        by_line = _load(db, spool, is_array=bool(re.match(r"\s*\[\s*[{\]]", start)))
        table = json_table(db, source, by_line or "file_rows")
        yield (
            replace(table, has_a_row_a_line=True, unended_line=spool.unended_line(source))
            if table and by_line
            else table
        )


@contextmanager
def stream_json(db: DuckDB, source: SourceConfig, text: TextIO) -> Iterator[LogTable]:
    """The first lines give the keys. A later line may lack a value, unless it has a key that they do not show."""
    lines, wanted = (text.read(_START) + text.readline(MAX_LINE_BYTES)), names_used(source)
    try:
        shapes = db.rows("select distinct json_structure(unnest($lines))", lines=lines.strip().split("\n"))
    except duckdb.InvalidInputException:
        raise Unsuitable("its first lines are not JSON") from None
    fields = _fields_of((0, shape, 1) for (shape,) in shapes if shape.startswith("{"))
    used = [field for field in fields if normal(field.name) in wanted]
    columns = {field.name: _column(field, []) for field in fields}
    structure: dict[str, Any] = {}
    columns |= {field.name: replace(columns[field.name], sql=_typed(field, structure)) for field in used}
    lacks = [
        f"list_count({own.sql}) = len({own.sql})" if own.is_list else f"{own.sql} is not null"
        for own in (columns[field.name] for field in used)
    ]
    keys = {key for (shape,) in shapes for key in re.findall(_KEY, shape)}
    keys |= {re.sub(r'(?<=":)[\[{]*$', '"NULL"', key) for key in keys}
    with spooled(db, lines, text) as spool:
        lacking = {name.rpartition(".")[2] for name in wanted - {normal(field.name) for field in used}}
        if not used or spool.overlong_line or any(map(spool.holds, lacking)):
            raise Unsuitable("a line is too long, or its objects differ in their keys")
        slots = {"structure": literal(json.dumps(structure)), "is_whole": " and ".join(lacks)}
        rows = subquery("extract/json_stream", lines=spool.by_line, key=literal(_KEY), keys=text_list(keys), **slots)
        yield LogTable(
            rows, list(columns.values()), sparse=True, unended_line=spool.unended_line(source), row_count=spool.lines
        )


def _typed(field: Field, structure: dict[str, Any]) -> str:
    """Adds a field to the structure that `from_json` is to give as `used`, and returns the SQL for its values."""
    [path, *others], sql = field.paths, "used"
    if others or field.holds_objects or path.count(EACH) > 1:
        raise Unsuitable("a key has several spellings, or holds objects or lists of lists")
    inner: Any = structure
    for key, following in zip(path, (*path[1:], None), strict=True):
        empty: Any = "varchar" if following is None else [] if following == EACH else {}
        if key == EACH:
            inner[:] = inner or [empty]
        inner = inner[0] if key == EACH else inner.setdefault(key, empty)
        if type(inner) is not type(empty):
            raise Unsuitable("a key holds values of several kinds")
    outer = path.index(EACH) if EACH in path else len(path)
    sql += "".join(f"[{literal(key)}]" for key in path[:outer])
    inside = "".join(f"[{literal(key)}]" for key in path[outer + 1 :])
    return f"[element{inside} for element in {sql}]" if inside else sql


def json_table(db: DuckDB, source: SourceConfig, rows: str = "file_rows") -> LogTable | None:
    """Of the objects in an input that has a `rowid`."""
    first = db.rows(f"select rowid + 1, coalesce(json, malformed) as own from {rows} where own is not null limit 1")
    if not first:
        return None
    fields, wanted = _fields(db, rows), names_used(source)
    # Each call parses the whole object, so the plain values that the log uses are taken out in one.
    used = [path for field in fields if normal(field.name) in wanted and not field.is_list for path in field.paths]
    values = f"json_extract_string(json, [{', '.join(map(_pointer, used))}])" if used else "null"
    return LogTable(
        f"(select rowid + 1 as line_number, *, {values} as used from {rows} where coalesce(json, malformed) <> '')",
        [_column(field, used) for field in fields],
        line_number="line_number",
        malformed="malformed",
        sparse=True,
        unrecognised=None if any(normal(field.name) in wanted for field in fields) else FirstLine(*first[0]),
    )


def _load(db: DuckDB, spool: Spool, *, is_array: bool) -> str | None:
    """An input if the file is read by line, so that a bad line costs only its own row. Else it fills `file_rows`."""
    by_line = "file_rows"
    if not is_array and not spool.overlong_line:
        lines = subquery("extract/json_lines", lines=spool.by_line)
        # A table would hand over 2,048 lines at once, however long they are.
        if spool.path.stat().st_size > _LONG_LINE * spool.lines:
            by_line = f"(select row_number() over () - 1 as rowid, * from {lines})"
        else:
            db.table("file_rows", f"from {lines}")
        if not db.rows(f"from {by_line} where malformed is not null limit 1"):
            return by_line
    for layout in ("array", "unstructured") if is_array else ("unstructured",):
        with suppress(duckdb.InvalidInputException):
            sql = query("extract/json_values")
            db.table("file_rows", sql, file=spool.file, layout=layout, longest=MAX_LINE_BYTES)
            return None
    if is_array:
        raise UnreadableFile(
            f"is a JSON array that is cut short, malformed, or has an element of over {MAX_LINE_BYTES >> 20} MB. "
            "Export it again."
        )
    spool.check_lines()
    return by_line


def _fields(db: DuckDB, rows: str) -> list[Field]:
    if not (shapes := db.rows(query("extract/json_shape", file_rows=rows, file_number="0"), most=_MAX_SHAPES)):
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
