"""The SQL that takes one file's columns to the user, item, time and other parts of an event."""

import re
from dataclasses import replace

import pyarrow as pa

from recall.core.errors import UnreadableFile
from recall.core.limits import MAX_ID_BYTES
from recall.core.names import unmarked
from recall.core.queries import literal, query
from recall.engines.duckdb.expressions import WHERE, rewrite, text_list
from recall.engines.duckdb.mapping import NOTHING, Mapping, several_values
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.table import Column, Irregular, Table
from recall.engines.hashing import Ids
from recall.settings import Role, SourceConfig

_INTEGER = re.compile(r"U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER")
_ZONELESS = re.compile(r"TIMESTAMP(_S|_MS|_NS)?")
_TEXT_TYPES = ("VARCHAR", "JSON")
_REPEATED = "repeat([provider_cell], len(slate))"
_EXACT_IN_FLOAT = {"DOUBLE": 2**53, "FLOAT": 2**24}


class Projection:
    def __init__(self, db: DuckDB, source: SourceConfig, table: Table) -> None:
        self._db, self._source, self._table = db, source, table
        self._null_values = text_list(source.spec.missing_values)
        self._separator = literal(source.spec.item_separator)
        self._mapping = mapping = Mapping(db, source, table)
        self._user, self._item = mapping.column("user"), mapping.column("item")
        if source.role.is_snapshot:
            self._time = mapping.column("created_at", optional=not source.needs_created_at)
        else:
            self._time = mapping.column("time")
        if self._time.type == "FLOAT" and (source.needs_created_at or not source.role.is_snapshot):
            raise UnreadableFile(
                f"has its times in {self._time.name!r} as float32, which rounds them to about two minutes. "
                "Export them as timestamps, integers or float64."
            )
        self._provider = mapping.column("provider")
        self._attributed_to, self._rank, self._title = (
            mapping.column(role, optional=True) for role in ("attributed_to", "rank", "title")
        )
        self._kept = {name: table.find(name) for name in sorted(source.keep)}
        if source.role is Role.ASSIGNMENTS:
            self._kept = {role: mapping.column(role) for role in ("experiment", "variant")}
        self._condition = rewrite(source, table, WHERE)
        if source.spec.where:
            mapping.type_of(f"({self._condition.sql}) is true", WHERE)
        self.unmatched, self.assumes_its_date = tuple(mapping.unmatched), mapping.assumes_its_date

    @property
    def absent(self) -> tuple[str, ...]:
        """Columns that the settings name and this file lacks, though other files of the log may have them."""
        kept = (name for name, column in self._kept.items() if not column)
        return (*kept, *self._condition.absent, *self._mapping.absent)

    @property
    def column_names(self) -> dict[str, str]:
        """By each role that a row can be rejected for."""
        roles = {"user": self._user, "item": self._item, "time": self._time}
        return {role: each.name for role, each in (roles | {"provider": self._provider, "rank": self._rank}).items()}

    def parsing(self) -> tuple[str, dict[str, bool], str | None]:
        """The query that cleans and classifies every row, its parameters, and a query for the longest slate."""
        source, role, table = self._source, self._source.role, self._table
        slate = self._slate()
        provider, rank = replace(self._provider, sql="provider_cell"), replace(self._rank, sql="rank_cell")
        if slate and self._is_listed(self._provider):
            # A single name stands for all the items of its row.
            each = f"if(is_listed(provider_cell, {self._separator}), {self._split(provider)}, {_REPEATED})"
            provider = replace(provider, sql=each, type="VARCHAR[]")
        if slate and self._is_listed(self._rank):
            rank = replace(rank, sql=self._split(rank), type="VARCHAR[]")
        if provider.is_list and not slate:
            raise several_values(provider, "provider")
        rank = rank if rank.is_list == bool(slate) else NOTHING
        item_type = self._item.scalar_type
        texts = ", ".join(self._text(each.sql, each.type) if each else NOTHING.sql for each in self._kept.values())
        kept = f"map({text_list(self._kept)}, [canonical_name(own) for own in [{texts}]])" if texts else "map {}"
        lists = {name: each for name, each in (("provider_cell", provider), ("rank_cell", rank)) if each.is_list}
        uneven = [f"if(len({name}) <> slate_size, {literal(each.name)}, null)" for name, each in lists.items()]

        def each_of(cell: str) -> str:
            return f"unnest({cell}[:slate_size])" if cell in lists else cell

        sql = query(
            "extract/parse",
            max_id_bytes=str(MAX_ID_BYTES),
            table=table.sql,
            file_number=table.file_number,
            line_number=table.line_number,
            wanted=self._condition.sql,
            malformed=table.malformed,
            misfit=_first(self._condition.misfits, "varchar[]"),
            failure=_first(self._mapping.failures, "varchar[]"),
            user=self._user.sql,
            item=self._item.sql,
            time=self._time.sql,
            provider=self._provider.sql,
            rank=self._rank.sql,
            providers=provider.sql,
            ranks=rank.sql,
            attributed_to=self._text(self._attributed_to.sql, self._attributed_to.type),
            title=self._text(self._title.sql, self._title.type),
            attributes=f"{kept}::map(varchar, varchar)",
            raw_user=self._value("user_cell", self._user.type),
            raw_time=self._text("time_cell", self._time.type) if self._time_is_text else "time_cell",
            slate=slate or "null::varchar[]",
            user_id=_id("raw_user", self._user.type),
            instant=self._instant("raw_time"),
            day_zone=literal(source.day_zone.key),
            uneven=_first(uneven, "varchar"),
            each_item="unnest(slate)" if slate else "item_cell",
            each_provider=each_of("provider_cell"),
            each_rank=each_of("rank_cell"),
            position="unnest(range(1, greatest(slate_size, 1) + 1))" if slate else "null::bigint",
            unsplit_slate="if(slate is null, item_cell::varchar, null)" if slate else "null::varchar",
            raw_item=self._value("one_item", item_type),
            raw_provider=self._fixed_provider or self._text("one_provider", provider.scalar_type),
            raw_rank=self._raw_rank("one_rank", rank.scalar_type),
            item_id=_id("raw_item", item_type),
            provider_name="raw_provider" if self._fixed_provider else "canonical_name(raw_provider)",
            rank_number="position" if slate and not rank.is_list else self._rank_number("raw_rank"),
            rank_is_no_number=_is_no_number("raw_rank", rank.scalar_type),
        )
        parameters = {
            "needs_user": "user" in role.columns,
            "needs_item": "item" in role.columns,
            "needs_time": not role.is_snapshot,
            "needs_provider": role is Role.RETRIEVED,
            "needs_created_at": source.needs_created_at,
            "may_be_anonymous": role in (Role.RELEVANT, Role.SIGNAL),
            "provider_is_listed": provider.is_list,
        }
        cells = f"(select {self._item.sql} as item_cell from {table.sql})"
        return sql, parameters, slate and f"select max(len({slate})) from {cells}"

    @property
    def is_quick_in_place(self) -> bool:
        """Whether Parquet files like this one are quick enough to read as they lie, again and again."""
        is_local = self._source.zone.key != "UTC" and (
            _ZONELESS.fullmatch(self._time.type) or self._time.type == "DATE"
        )
        return not (self._time_is_text or self._condition.misfits or is_local)

    def uncleaned(self, scan: str) -> str | None:
        """A query for events whose ids are taken as they lie, if their types allow that."""
        ids = [self._user, self._item] + ([self._provider] if self._provider is not NOTHING else [])
        if (
            (self._source.spec.item_separator and self._item.type == "VARCHAR")
            or self._rank.is_list
            or not all(column.type == "VARCHAR" or _INTEGER.fullmatch(column.type) for column in ids)
        ):
            return None
        doubts = [self._table.malformed, *(f"{each}[1]" for each in self._condition.misfits)]
        time = self._text(self._time.sql, self._time.type) if self._time_is_text else self._time.sql
        provider, rank = f"{self._provider.sql}::varchar", self._raw_rank(self._rank.sql, self._rank.type)
        return query(
            "extract/in_place",
            table=scan,
            file_number=self._table.file_number,
            wanted=self._condition.sql,
            user=f"{self._user.sql}::varchar",
            item=f"{self._item.sql}::varchar",
            doubt=_first(doubts, "varchar"),
            time=time,
            instant=self._instant("raw_time"),
            provider=literal(unmarked(self._source.spec.provider or "")) if self._fixed_provider else provider,
            rank=self._rank_number(rank),
            failure=_first(self._mapping.failures, "varchar[]"),
            rank_is_no_number=_is_no_number(rank, self._rank.type),
        )

    @property
    def clean_ids(self) -> str:
        """The condition of `sql/extract/clean_ids.sql`."""
        numbers = [value for value in self._source.spec.null_values if value.lstrip("-").isdigit()]
        ids = [
            f"is_clean_id({name}, {self._null_values})"
            if column.type == "VARCHAR" or numbers
            else f"{name} is not null"
            for name, column in (("user_id", self._user), ("item_id", self._item))
        ]
        # An item in brackets may be a slate.
        return " and ".join(ids + (["not starts_with(item_id, '[')"] if self._item.type == "VARCHAR" else []))

    def clean_provider(self, names: pa.StringArray) -> str:
        """The condition of `sql/extract/profile_in_place.sql`, which takes long to plan and is seldom needed."""
        if self._provider is NOTHING or not len(names):
            return "true"
        if Ids(names).are_plain(self._source.spec.missing_values) and all(unmarked(n) == n for n in names.to_pylist()):
            return "true"
        cleaned = f"[unmarked(canonical_name(own)) for own in [{self._text('provider', 'VARCHAR')}]][1]"
        return f"provider = {cleaned} and strlen(provider) <= {MAX_ID_BYTES} and not is_wrapped_name(provider)"

    @property
    def _fixed_provider(self) -> str | None:
        provider = self._source.spec.provider
        return literal(provider) if provider and self._source.role is Role.RETRIEVED else None

    @property
    def _time_is_text(self) -> bool:
        kind = self._time.type
        return not kind.startswith(("TIMESTAMP", "DATE")) and (
            bool(self._source.spec.time_format) or not _is_number(kind)
        )

    def _slate(self) -> str | None:
        """The list of a row's items, from `item_cell`."""
        if self._item.is_list:
            return f"item_cell::{self._item.scalar_type}[]"
        if self._item.type in _TEXT_TYPES and (
            self._source.spec.item_separator or (not self._table.is_excerpt and self._holds("bracketed", self._item))
        ):
            return self._split(replace(self._item, sql="item_cell"))
        return None

    def _split(self, column: Column) -> str:
        return f"slate_values({column.sql}::varchar, {self._separator})"

    def _is_listed(self, column: Column) -> bool:
        return column.type in _TEXT_TYPES and self._holds("listed", column)

    def _holds(self, question: str, column: Column) -> bool:
        """The answer of a query of that name, on which files that are read together must agree."""
        if column is NOTHING:
            return False
        slots = {"table": self._table.sql, "file_number": self._table.file_number, "wanted": self._condition.sql}
        slots |= {"column": f"{column.sql}::varchar", "null_values": self._null_values, "separator": self._separator}
        if (answers := self._db.rows(query(f"extract/{question}", **slots)))[1:]:
            raise Irregular("only some of them have lists")
        return answers == [(True,)]

    def _text(self, sql: str, kind: str) -> str:
        """Clean text, or null for a missing value."""
        if sql == NOTHING.sql:
            return sql
        if kind in _EXACT_IN_FLOAT:
            return f"coalesce(float_id({sql}, {2**53}), nullif({sql}::varchar, 'nan'))"
        return f"text_value({f'bytes_text({sql})' if kind == 'BLOB' else f'{sql}::varchar'}, {self._null_values})"

    def _value(self, sql: str, kind: str) -> str:
        """An id as the file has it, or null for a missing one."""
        return f"without_nan({sql})" if kind in _EXACT_IN_FLOAT else self._text(sql, kind)

    def _raw_rank(self, sql: str, kind: str) -> str:
        return sql if _is_number(kind) else self._text(sql, kind)

    def _rank_number(self, raw: str) -> str:
        return f"try_cast(try_cast({raw} as integer)::bigint - ({self._source.spec.first_rank - 1}) as integer)"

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


def _first(values: list[str], kind: str) -> str:
    return f"coalesce({', '.join([*values, f'null::{kind}'])})"


def _is_number(kind: str) -> bool:
    return bool(_INTEGER.fullmatch(kind)) or kind in _EXACT_IN_FLOAT or kind.startswith("DECIMAL")


def _is_no_number(rank: str, kind: str) -> str:
    """R writes a missing number as NA."""
    return "false" if _is_number(kind) else f"{rank} <> 'NA' and try_cast({rank} as double) is null"


def _id(value: str, kind: str) -> str:
    if kind in _EXACT_IN_FLOAT:
        return f"float_id({value}, {_EXACT_IN_FLOAT[kind]})"
    return rf"regexp_replace({value}, '\.0+$', '')" if kind.startswith("DECIMAL") else f"canonical_id({value})"
