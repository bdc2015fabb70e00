"""Which of a file's columns, or which expression of them, plays each role."""

from dataclasses import replace

import duckdb

from recall.core.errors import UnreadableFile
from recall.core.queries import literal
from recall.engines.duckdb.expressions import rewrite, setting_named
from recall.engines.duckdb.faults import without_values
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.table import Column, Table
from recall.settings import SourceConfig

NOTHING = Column("", "null::varchar")
_MAY_BE_LISTS = ("item", "provider", "rank")


class Mapping:
    def __init__(self, db: DuckDB, source: SourceConfig, table: Table) -> None:
        self._db, self._source, self._table = db, source, table
        self.absent: list[str] = []
        """Columns that expressions name and a JSON file lacks."""
        self.unmatched: list[str] = []
        """Optional columns that the settings name and the file lacks."""
        self.failures: list[str] = []
        """For each expression: a list of its name and its first input, where it fails."""

    def column(self, role: str, *, optional: bool = False) -> Column:
        source = self._source
        if role not in source.role.columns or (role == "provider" and source.spec.provider):
            return NOTHING
        name = getattr(source.columns, role)
        if not isinstance(name, str):
            column = self._computed(role)
        elif optional:
            column = self._table.find(name) or NOTHING
            if column is NOTHING and role in source.columns.model_fields_set and role != "created_at":
                self.unmatched.append(name)
        else:
            fixed = ", or give the log a fixed provider" if role == "provider" else ""
            column = self._table.need(name, f"Name the right one with columns: {{{role}: ...}}{fixed}.")
        column = column if column is NOTHING or not isinstance(name, str) else replace(column, name=name)
        if column.holds_objects and not optional:
            raise UnreadableFile(
                f"has an object in each {column.name!r}. Name the field inside it with a dot, as in "
                f"columns: {{{role}: {name if isinstance(name, str) else role}.id}}, or take it out with {{sql: ...}}."
            )
        if column.is_list and not optional and role not in _MAY_BE_LISTS:
            raise several_values(column, role)
        return column

    def _computed(self, role: str) -> Column:
        expression, name = rewrite(self._source, self._table, role), f"columns.{role}"
        sql = f"try({expression.sql})"
        try:
            [kind] = map(str, self._db.connection.sql(f"select {sql} from {self._table.sql}").types)
        except (duckdb.BinderException, duckdb.CatalogException, duckdb.ParserException) as error:
            raise UnreadableFile(
                f"cannot be read ({without_values(error)}). Check the log's {setting_named(role)}."
            ) from None
        self.absent += expression.absent
        shown = f"{expression.inputs[0].sql}::varchar" if expression.inputs else "null"
        # A list of one null tells an expression that gives null from one that fails.
        failed = " or ".join(
            [f"try([{expression.sql}]) is null", *(f"{each} is not null" for each in expression.misfits)]
        )
        self.failures.append(f"if({sql} is null, if({failed}, [{literal(name)}, {shown}], null), null)")
        if kind == "JSON[]":
            return Column(name, f"[json_extract_string(element, '$') for element in {sql}]", "VARCHAR[]")
        if kind in ("JSON", '"NULL"'):
            return Column(name, f"({sql}::json ->> '$')")
        return Column(name, sql, kind, untyped=False)


def several_values(column: Column, role: str) -> UnreadableFile:
    return UnreadableFile(
        f"has several values in each {column.name!r}. "
        f"Name the right column with columns: {{{role}: ...}}, or take one value with {{sql: ...}}."
    )
