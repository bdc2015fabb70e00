"""The expressions that messages propose for a log's columns. Each is first tried on the first rows of a file."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from recall.core.errors import UnreadableFile
from recall.core.queries import identifier, literal, query
from recall.engines.duckdb.faults import faults_of_the_file
from recall.engines.duckdb.formats import fetch_used, open_table
from recall.engines.duckdb.projection import Projection
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.table import LogTable
from recall.settings import SourceConfig
from recall.settings.log import Expression
from recall.sources import Part

_ROWS = 2000
_FIELD = r"""(?:np[.]\w+[(])?['"]?([^,'"(){}\[\]]+)"""
_NO_ID = re.compile(r"-?\d*\.\d+(e-?\d+)?|.*(=.|: ).*")
"""A score, or a field with its name."""


def for_rejected(db: DuckDB, source: SourceConfig, table: LogTable, role: str, value: str) -> str:
    """A sentence to follow the cause for which a value is rejected, or nothing."""
    for condition, sql in _candidates(role, _column(source, role), value) if role in ("item", "time") else ():
        ids = _ids(db, source, table, role, sql)
        if ids and all(ids) and not (role == "item" and any(map(_NO_ID.fullmatch, ids))):
            return f" If {condition}, set {_setting(role, sql)}."
    return ""


def for_respelling(db: DuckDB, source: SourceConfig, part: Part, role: str, mended: Callable[[str], str]) -> str | None:
    """The setting that applies `mended` to each id, whether the column holds one or a slate."""
    column = _column(source, role)
    slates = [f"{column}::varchar[]", rf"""regexp_extract_all({column}, '[^\s,''"\[\]{{}}]+')"""]
    slates += [f"string_split({column}, {literal(own)})" for own in filter(None, [source.spec.item_separator])]
    with (
        suppress(UnreadableFile),
        faults_of_the_file(source),
        fetch_used(source, [part]) as [content],
        open_table(db, source, content, _ROWS) as table,
    ):
        if table and (ids := _ids(db, source, table := replace(table, file_date=part.date), role, None)):
            [(wanted,)] = db.rows(f"select [text_id({mended('id')}) for id in $ids::varchar[]]", ids=ids)
            for sql in (mended(column), *(f"[{mended('id')} for id in {slate}]" for slate in slates)):
                if _ids(db, source, table, role, sql) == wanted:
                    return _setting(role, sql)
    return None


def _candidates(role: str, column: str, value: str) -> Iterator[tuple[str, str]]:
    def each(pattern: str) -> str:
        return f"regexp_extract_all({column}::varchar, {literal(pattern)}, 1)"

    if role == "time" and re.fullmatch(r"[12]\d{4}", value):
        yield "it counts from 1970", f"date '1970-01-01' + {column}::integer"
    if role == "item" and re.search(r"[(\[{]", value) and not re.search(r"\.\.\.|…", value):
        # Any other key may itself be an id, which no message may hold.
        if key := re.search(r"""\b((item|job|product|article)?_?(id|key)|item|sku)['"]?\s*[=:]""", value, re.I):
            yield f"the id is in the field {key[1]!r}", each(rf"""\b{key[1]}['"]?\s*[=:]\s*{_FIELD}""")
        yield "the id is each element's first field", each(rf"""\B[(\[{{]{_FIELD}['"]?[)]?,""")
        yield "the id is each element's last field", each(rf""",\s*{_FIELD}['"]?[)\]}}]""")
        yield "the id is what each element wraps", each(rf"\b[(]{_FIELD}")


def _ids(db: DuckDB, source: SourceConfig, table: LogTable, role: str, sql: str | None) -> list[str]:
    """What the first rows give for the role, if `sql` stands for it. A row that is rejected for it gives null."""
    if sql:
        source = replace(source, columns=source.columns.model_copy(update={role: Expression(sql=sql)}))
    with suppress(UnreadableFile), faults_of_the_file(source):
        first_rows = replace(table, sql=f"(from {table.sql} limit {_ROWS})", line_number="row_number() over ()")
        parsing = Projection(db, source, first_rows).parsing()
        value = "day" if role == "time" else f"{role}_id"
        return [own for (own,) in db.rows(query("extract/tried", rows=parsing, value=value), role=role)]
    return []


def _column(source: SourceConfig, role: str) -> str:
    name = getattr(source.columns, role)
    if isinstance(name, Expression):
        return f"({name.sql})"
    return name if re.fullmatch(r"[A-Za-z]+_\w+", name) else identifier(name)  # One word may be a keyword.


def _setting(role: str, sql: str) -> str:
    return f"columns: {{{role}: {{sql: {json.dumps(sql, ensure_ascii=False)}}}}}"
