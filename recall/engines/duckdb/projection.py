"""The SQL that takes one file's columns to the user, item, time and other parts of an event."""

import re

from recall.engines.duckdb.mapping import NOTHING, column_for
from recall.engines.duckdb.table import Column, Table
from recall.engines.duckdb.where import condition_for
from recall.limits import MAX_ID_BYTES
from recall.markers import unmarked
from recall.queries import literal, query
from recall.settings import Role, SourceConfig

_INTEGER = re.compile(r"U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER")
_ZONELESS = re.compile(r"TIMESTAMP(_S|_MS|_NS)?")
_EXACT_IN_FLOAT = {"DOUBLE": 2**53, "FLOAT": 2**24}


class Projection:
    def __init__(self, source: SourceConfig, table: Table) -> None:
        self._source, self._table = source, table
        self._condition = condition_for(source, table)
        self._user, self._item = self._column("user"), self._column("item")
        if source.role.is_snapshot:
            self._time = self._column("created_at", optional=not source.needs_created_at)
        else:
            self._time = self._column("time")
        self._provider = self._column("provider")
        self._kept = {name: table.find(name) for name in sorted(source.keep)}
        if source.role is Role.ASSIGNMENTS:
            self._kept = {role: self._column(role) for role in ("experiment", "variant")}

    @property
    def absent(self) -> tuple[str, ...]:
        """Columns that the settings name and this file lacks, though other files of the log may have them."""
        return (*(name for name, column in self._kept.items() if not column), *self._condition.absent)

    def parsing(self) -> tuple[str, dict[str, bool]]:
        """The query that cleans and classifies every row, and its parameters."""
        source, role = self._source, self._source.role
        slate = self._slate()
        item_type = self._item.scalar_type
        kept = [f"{literal(name)}: {_text(column or NOTHING)}" for name, column in self._kept.items()]
        misfit = f"coalesce({', '.join([*self._condition.misfits, 'null'])})"
        sql = query(
            "extract/parse",
            max_id_bytes=str(MAX_ID_BYTES),
            table=self._table.sql,
            line_number=self._table.line_number,
            wanted=self._condition.sql,
            malformed=f"coalesce({self._table.malformed}, if({self._condition.sql} is null, {misfit}, null))",
            user=_value(self._user.sql, self._user.type),
            item=f"list_transform({slate}, lambda one: {_value('one', item_type)})"
            if slate
            else _value(self._item.sql, item_type),
            time=_text(self._time) if self._time_is_text else self._time.sql,
            provider=self._fixed_provider or _name(self._provider),
            rank=self._rank(),
            attributed_to=_name(self._column("attributed_to", optional=True)),
            title=_text(self._column("title", optional=True)),
            attributes=f"map {{{', '.join(kept)}}}::map(varchar, varchar)",
            slate_size=f"len({slate})" if slate else "null::bigint",
            items="unnest(if(slate_size > 0, raw_item, [null]))" if slate else "raw_item",
            position="unnest(range(1, greatest(slate_size, 1) + 1))" if slate else "null::bigint",
            user_id=_id("raw_user", self._user.type),
            item_id=_id("raw_item", item_type),
            instant=self._instant("raw_time"),
            day_zone=literal(source.day_zone.key),
        )
        return sql, {
            "needs_user": "user" in role.columns,
            "needs_item": "item" in role.columns,
            "needs_time": not role.is_snapshot,
            "needs_provider": role is Role.RETRIEVED,
            "needs_created_at": source.needs_created_at,
            "may_be_anonymous": role in (Role.RELEVANT, Role.SIGNAL),
        }

    def longest_slate(self) -> str | None:
        slate = self._slate()
        return slate and f"select max(len({slate})) from {self._table.sql}"

    def in_place(self, scan: str) -> str | None:
        """A query that reads Parquet files like this one as they lie, if their types allow that to be quick."""
        ids = [self._user, self._item] + ([self._provider] if self._provider is not NOTHING else [])
        zoneless = bool(_ZONELESS.fullmatch(self._time.type))
        if (
            self._slate()
            or self._time_is_text
            or self._condition.misfits
            or (self._source.zone.key != "UTC" and (zoneless or self._time.type == "DATE"))
            or not all(column.type == "VARCHAR" or _INTEGER.fullmatch(column.type) for column in ids)
        ):
            return None
        provider = f"{self._provider.sql}::varchar"
        return query(
            "extract/in_place",
            table=scan,
            wanted=self._condition.sql,
            user=f"{self._user.sql}::varchar",
            item=f"{self._item.sql}::varchar",
            instant=self._instant(self._time.sql),
            provider=literal(unmarked(self._source.spec.provider or "")) if self._fixed_provider else provider,
            rank=self._rank(),
        )

    @property
    def tidiness(self) -> dict[str, str]:
        """The conditions of `sql/extract/profile_in_place.sql`."""
        ids = [
            f"is_tidy_id({name})" if column.type == "VARCHAR" else f"{name} is not null"
            for name, column in (("user_id", self._user), ("item_id", self._item))
        ]
        provider = "provider = unmarked(text_id(clean_text(provider)))"
        return {"tidy_ids": " and ".join(ids), "tidy_provider": "true" if self._provider is NOTHING else provider}

    def _column(self, role: str, *, optional: bool = False) -> Column:
        return column_for(self._source, self._table, role, optional=optional)

    @property
    def _fixed_provider(self) -> str | None:
        provider = self._source.spec.provider
        return literal(provider) if provider and self._source.role is Role.RETRIEVED else None

    @property
    def _time_is_text(self) -> bool:
        kind = self._time.type
        is_number = bool(_INTEGER.fullmatch(kind)) or kind.startswith(("DOUBLE", "DECIMAL"))
        return not kind.startswith(("TIMESTAMP", "DATE")) and (bool(self._source.spec.time_format) or not is_number)

    def _slate(self) -> str | None:
        if self._item.is_list:
            return f"{self._item.sql}::{self._item.scalar_type}[]"
        if (separator := self._source.spec.item_separator) and self._item.type == "VARCHAR":
            return f"string_split(coalesce({self._item.sql}, ''), {literal(separator)})"
        return None

    def _rank(self) -> str:
        column = self._column("rank", optional=True)
        number = f"try_cast({'null' if column.is_list else column.sql} as integer)::bigint"
        return f"try_cast({number} - ({self._source.spec.first_rank - 1}) as integer)"

    def _instant(self, value: str) -> str:
        kind, time_format = self._time.type, self._source.spec.time_format
        zone = literal(self._source.zone.key)
        last = str(self._source.role not in (Role.RELEVANT, Role.ITEMS))
        if kind == "DATE":
            return f"date_instant({value}, {zone}, {last})"
        if kind.startswith("TIMESTAMP"):
            return (
                f"local_instant({value}::timestamp, {zone})"
                if _ZONELESS.fullmatch(kind)
                else f"epoch_us({value}::timestamptz)"
            )
        if not self._time_is_text:
            return f"unix_instant(try_cast({value} as {'bigint' if _INTEGER.fullmatch(kind) else 'decimal(38, 6)'}))"
        if not time_format:
            return f"text_instant({value}, {zone}, {last})"
        if time_format.endswith("%z"):
            value = f"regexp_replace({value}, 'Z$', '+00')"
        parsed = f"try_strptime({value}, {literal(time_format)})"
        if re.search("%[zZ]", time_format):
            return f"epoch_us({parsed})"
        if re.search("%-?[HIcXT]", time_format):
            return f"local_instant({parsed}::timestamp, {zone})"
        return f"date_instant({parsed}::date, {zone}, {last})"


def _text(column: Column) -> str:
    if column.type in _EXACT_IN_FLOAT:
        return f"coalesce(float_id({column.sql}, {2**53}), nullif({column.sql}::varchar, 'nan'))"
    return f"clean_text({_as_text(column.sql, column.type)})"


def _as_text(sql: str, kind: str) -> str:
    return f"coalesce(try(decode({sql})), hex({sql}))" if kind == "BLOB" else f"{sql}::varchar"


def _name(column: Column) -> str:
    """A provider is an id too: `7.0` in one log is `7` in another."""
    return f"coalesce(text_id({_text(column)}), {_text(column)})"


def _value(sql: str, kind: str) -> str:
    """An id as the file has it, with blank and NaN as null."""
    if kind in _EXACT_IN_FLOAT:
        return f"without_nan({sql})"
    return f"clean_text({_as_text(sql, kind)})"


def _id(value: str, kind: str) -> str:
    if kind in _EXACT_IN_FLOAT:
        return f"float_id({value}, {_EXACT_IN_FLOAT[kind]})"
    return rf"regexp_replace({value}, '\.0+$', '')" if kind.startswith("DECIMAL") else f"text_id({value})"
