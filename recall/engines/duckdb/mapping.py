"""Which of a file's columns, or which expression of them, plays each role."""

from dataclasses import replace

from recall.core.errors import UnreadableFile
from recall.core.queries import literal, query
from recall.engines.duckdb.expressions import names_used, rewrite, setting_named
from recall.engines.duckdb.faults import BEFORE_ANY_ROW, without_values
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.table import Column, LogTable
from recall.settings import SourceConfig
from recall.settings.fields import normal
from recall.settings.log import FILE_DATE, USUAL_TIME

NOTHING = Column("", "null::varchar")
_MAY_BE_LISTS = ("item", "provider", "rank")


class Mapping:
    def __init__(self, db: DuckDB, source: SourceConfig, table: LogTable) -> None:
        self._db, self._source, self._table = db, source, table
        self.absent: list[str] = []
        """Columns that expressions name and a JSON file lacks."""
        self.unmatched: list[str] = []
        """Optional columns that the settings name and the file lacks."""
        self.failures: list[str] = []
        """For each expression: a list of its name and its first input, where it fails."""
        self.assumes_its_date = False

    def column(self, role: str, *, optional: bool = False) -> Column:
        source = self._source
        if role not in source.column_roles or (role == "provider" and source.spec.provider):
            return NOTHING
        name = getattr(source.columns, role)
        if role == "time" and self._is_timed_by_its_date():
            column = Column(FILE_DATE, f"date '{self._table.file_date}'", "DATE")
        elif not isinstance(name, str):
            column = self._computed(role)
        elif optional:
            column = self._table.find(name) or NOTHING
            if column is NOTHING and role in source.columns.model_fields_set and role != "created_at":
                self.unmatched.append(name)
        else:
            fixed = ", or give the log a fixed provider" if source.setting_of(role) == "provider" else ""
            if role == "time" and source.spec.dated and not source.spec.query:
                fixed = f', or take the date in its path with {{time: "{FILE_DATE}"}}'
            column = self._table.need(
                name, f"Name the right one with columns: {{{source.setting_of(role)}: ...}}{fixed}."
            )
        column = column if column is NOTHING or not isinstance(name, str) else replace(column, name=name)
        if column.holds_objects and not optional:
            raise UnreadableFile(
                f"has an object in each {column.name!r}. Name the field inside it with a dot, as in "
                f"columns: {{{role}: {name if isinstance(name, str) else role}.id}}, or take it out with {{sql: ...}}."
            )
        if column.is_list and not optional and role not in _MAY_BE_LISTS:
            raise several_values(column, role)
        return column

    def type_of(self, sql: str, key: str) -> str:
        """The user's SQL is tried by itself, so that its faults are told from those of ours."""
        try:
            return str(self._db.connection.sql(f"select {sql} from {self._table.sql}").types[0])
        except BEFORE_ANY_ROW as error:
            raise UnreadableFile(
                f"cannot be read ({without_values(error)}). Check the log's {setting_named(key)}."
            ) from None

    def _is_timed_by_its_date(self) -> bool:
        """Unless the settings say so, only a batch of candidates is, and only if nothing in it looks like a time."""
        source, table = self._source, self._table
        if not (table.file_date and source.spec.dated and not source.spec.query) or source.role.is_snapshot:
            return False
        if not source.role.is_wide or "time" in source.columns.model_fields_set or table.find(USUAL_TIME):
            return source.columns.time == FILE_DATE
        used = names_used(source)
        others = ", ".join(
            f"{own.sql}::varchar"
            for own in table.columns
            if not own.is_list and not own.holds_objects and normal(own.name) not in used
        )
        sql = query("extract/has_times", columns=others, table=table.sql)
        self.assumes_its_date = not self._db.rows(sql, date=str(table.file_date))[0][0]
        return self.assumes_its_date

    def _computed(self, role: str) -> Column:
        expression, name = rewrite(self._source, self._table, role), f"columns.{role}"
        sql = f"try({expression.sql})"
        kind = self.type_of(sql, role)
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
