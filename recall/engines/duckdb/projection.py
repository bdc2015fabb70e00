"""The SQL that takes one file's columns to the user, item, time and other parts of an event."""

import re
from collections.abc import Collection
from dataclasses import replace

from recall.core.errors import UnreadableFile
from recall.core.limits import MAX_ID_BYTES, MAX_SLATE
from recall.core.names import unmarked
from recall.core.queries import literal, query, subquery
from recall.engines.duckdb.expressions import WHERE, rewrite, text_list
from recall.engines.duckdb.mapping import NOTHING, Mapping, several_values
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.table import Column, LogTable, Unsuitable
from recall.settings import Role, SourceConfig
from recall.settings.log import FILE_DATE
from recall.sources.profile import SLATE_TOO_LONG

_INTEGER = re.compile(r"U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER")
_ZONELESS = re.compile(r"TIMESTAMP(_S|_MS|_NS)?")
_FIRST_ROWS = 1000
_TEXT_TYPES = ("VARCHAR", "JSON")
_REPEATED = "repeat([provider_cell], len(slate))"
_EXACT_IN_FLOAT = {"DOUBLE": 2**53, "FLOAT": 2**24}


class Projection:
    def __init__(self, db: DuckDB, source: SourceConfig, table: LogTable) -> None:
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
        self._optional = {
            role: mapping.column(role, optional=table.sparse or source.may_lack(role))
            for role in source.optional_columns
        }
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

    def parsing(self) -> str:
        """The query that cleans and judges every row."""
        lists = self.text_lists(by_all_rows=True)
        return self.cleaned(self.flattened(lists), lists)

    def text_lists(self, *, by_all_rows: bool) -> set[str]:
        """The roles whose text spells lists. Unless `by_all_rows`, items are taken for single if the first ones are."""
        item, table = self._item, self._table
        is_split = item.type in _TEXT_TYPES and bool(self._source.spec.item_separator)
        if item.type in _TEXT_TYPES and not is_split and not table.is_excerpt:
            first = f"(select {item.sql}::varchar as item from {table.sql} limit {_FIRST_ROWS})"
            may_be_split = by_all_rows or self._db.rows(f"from {first} where is_bracketed(item) limit 1")
            is_split = bool(may_be_split) and self._holds("bracketed", item)
        others = {"provider": self._provider, "rank": self._rank} if is_split or item.is_list else {}
        listed = {role for role, each in others.items() if each.type in _TEXT_TYPES and self._holds("listed", each)}
        return listed | {"item"} if is_split else listed

    def flattened(self, text_lists: Collection[str] = ()) -> str:
        """An input with a row for each item, whose ids are not yet cleaned."""
        source, table, item = self._source, self._table, self._item
        has_slates, is_snapshot = item.is_list or "item" in text_lists, source.role.is_snapshot
        slate = f"item_cell::{item.scalar_type}[]" if item.is_list else self._split("item_cell")
        provider, rank = replace(self._provider, sql="provider_cell"), replace(self._rank, sql="rank_cell")
        if "provider" in text_lists:
            # A single name stands for all the items of its row.
            each = f"if(is_listed(provider_cell, {self._separator}), {self._split(provider.sql)}, {_REPEATED})"
            provider = replace(provider, sql=each, type="VARCHAR[]")
        if "rank" in text_lists:
            rank = replace(rank, sql=self._split(rank.sql), type="VARCHAR[]")
        if provider.is_list and not has_slates:
            raise several_values(provider, "provider")
        rank = rank if rank.is_list == has_slates else NOTHING
        texts = ", ".join(self._text(each.sql, each.type) if each else NOTHING.sql for each in self._kept.values())
        kept = f"map({text_list(self._kept)}, [canonical_name(own) for own in [{texts}]])" if texts else "map {}"
        lists = {name: each for name, each in (("provider_cell", provider), ("rank_cell", rank)) if each.is_list}
        uneven = [f"if(len({name}) <> slate_size, {literal(each.name)}, null)" for name, each in lists.items()]
        attributed_to = self._text(self._attributed_to.sql, self._attributed_to.type)
        if self._attributed_to is not NOTHING:
            attributed_to = f"[unmarked(canonical_name(own)) for own in [{attributed_to}]][1]"

        def each_of(cell: str) -> str:
            return f"unnest({cell}[:slate_size])" if cell in lists else cell

        return subquery(
            "extract/flatten",
            table=table.sql,
            file_number=table.file_number,
            line_number=table.line_number,
            wanted=self._condition.sql,
            malformed=table.malformed,
            misfit=_first(self._condition.misfits, "varchar[]"),
            failure=_first(self._mapping.failures, "varchar[]"),
            user=self._user.sql,
            item=item.sql,
            time=self._time.sql,
            provider=self._provider.sql,
            rank=self._rank.sql,
            attributed_to=attributed_to,
            title=self._text(self._title.sql, self._title.type),
            attributes=f"{kept}::map(varchar, varchar)",
            optional_columns="".join(
                f"{_id_text(own.sql, own.type)} as {role}, " for role, own in self._optional.items()
            ),
            raw_time=self._text("time_cell", self._time.type) if self._time_is_text else "time_cell",
            slate=slate if has_slates else "null::varchar[]",
            has_slates=str(has_slates),
            max_slate=str(MAX_SLATE),
            slate_too_long=literal(SLATE_TOO_LONG),
            providers=provider.sql,
            ranks=rank.sql,
            instant=self._instant("raw_time"),
            needs_time=str(not is_snapshot),
            needs_created_at=str(source.needs_created_at),
            is_timeless="stands_for_no_time(raw_time, any_instant)" if is_snapshot else "false",
            day_zone=literal(source.day_zone.key),
            uneven=_first(uneven, "varchar"),
            each_item="unnest(slate)" if has_slates else "item_cell",
            each_provider=each_of("provider_cell"),
            each_rank=each_of("rank_cell"),
            position="unnest(range(1, greatest(slate_size, 1) + 1))" if has_slates else "1",
            user_text=_id_text("user_cell", self._user.type),
            item_text=_id_text("one_item", item.scalar_type),
            provider_text=self._fixed_provider or _id_text("one_provider", provider.scalar_type),
            user_has_lost_digits=_has_lost_digits("user_cell", self._user.type),
            item_has_lost_digits=_has_lost_digits("one_item", item.scalar_type),
            raw_rank="one_rank" if _is_number(rank.scalar_type) else self._text("one_rank", rank.scalar_type),
            rank_number="position::integer" if has_slates and not rank.is_list else self._rank_number("raw_rank"),
            rank_is_no_number=_is_no_number("raw_rank", rank.scalar_type),
        )

    def cleaned(self, flattened: str, text_lists: Collection[str]) -> str:
        """The query that cleans and judges some rows of `flattened`."""
        role, is_named = self._source.role, self.has_providers
        optional = (
            f"[canonical_name(own) for own in [{self._text(name, 'VARCHAR')}]][1] as {name}, "
            for name in self._optional
        )
        flags = {
            "has_slates": self._item.is_list or "item" in text_lists,
            "needs_user": "user" in role.columns,
            "needs_item": "item" in role.columns,
            "needs_time": not role.is_snapshot,
            "needs_provider": is_named,
            "may_be_anonymous": role in (Role.RELEVANT, Role.SIGNAL),
            "provider_is_listed": self._provider.is_list or "provider" in text_lists,
        }
        return query(
            "extract/clean",
            flattened=flattened,
            null_values=self._null_values,
            max_id_bytes=str(MAX_ID_BYTES),
            day_zone=literal(self._source.day_zone.key),
            optional_columns="".join(optional),
            raw_provider=self._text("provider", "VARCHAR") if is_named else "nullif(provider, '')",
            provider_name="canonical_name(raw_provider)" if is_named else "raw_provider",
            provider="unmarked(provider)" if is_named else "provider",
            **{name: str(flag) for name, flag in flags.items()},
        )

    @property
    def plain_tests(self) -> dict[str, str]:
        """By name. A flattened row is plain if it passes them all, and cleaning would then leave it as it is."""
        tests = {name: f"is_clean_id({name}, {self._null_values})" for name in ("user_id", "item_id", *self._optional)}
        # An item in brackets may be a slate.
        tests["item_id"] += " and not starts_with(item_id, '[')"
        return {name: f"({name} is null or ({test}) is true)" for name, test in tests.items()} | {
            "provider": f"is_clean_name(provider, {self._null_values})",
            "has_ids": " and ".join(
                f"{id_}_id is not null" for id_ in ("user", "item") if id_ in self._source.role.columns
            ),
            "has_no_fault": "fault is null and happened_at >= 0",
        }

    @property
    def has_providers(self) -> bool:
        """Whether each row must name one."""
        return self._provider is not NOTHING

    @property
    def is_quick_in_place(self) -> bool:
        """Whether the files are Parquet that is quick enough to read as they lie, again and again."""
        time, ids = self._time, (self._user, self._item, self._provider)
        is_local = self._source.zone.key != "UTC" and (_ZONELESS.fullmatch(time.type) or time.type == "DATE")
        are_typed = all(each.scalar_type == "VARCHAR" or _INTEGER.fullmatch(each.scalar_type) for each in ids)
        is_slow = self._time_is_text or self._condition.misfits or is_local or time.name == FILE_DATE
        return self._table.can_stay and are_typed and not is_slow

    @property
    def _fixed_provider(self) -> str | None:
        provider = self._source.spec.provider
        return literal(unmarked(provider)) if provider and "provider" in self._source.role.columns else None

    @property
    def _time_is_text(self) -> bool:
        kind = self._time.type
        return not kind.startswith(("TIMESTAMP", "DATE")) and (
            bool(self._source.spec.time_format) or not _is_number(kind)
        )

    def _split(self, cell: str) -> str:
        return f"slate_values({cell}::varchar, {self._separator})"

    def _holds(self, question: str, column: Column) -> bool:
        """The answer of a query of that name, on which files that are read together must agree."""
        if column is NOTHING:
            return False
        slots = {"table": self._table.sql, "file_number": self._table.file_number, "wanted": self._condition.sql}
        slots |= {"column": f"{column.sql}::varchar", "null_values": self._null_values, "separator": self._separator}
        if (answers := self._db.rows(query(f"extract/{question}", **slots)))[1:]:
            raise Unsuitable("only some of them have lists")
        return answers == [(True,)]

    def _text(self, sql: str, kind: str) -> str:
        """Clean text, or null for a missing value."""
        if sql == NOTHING.sql or kind in _EXACT_IN_FLOAT:
            return _as_text(sql, kind)
        return f"text_value({_as_text(sql, kind)}, {self._null_values})"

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


def _as_text(value: str, kind: str) -> str:
    if kind in _EXACT_IN_FLOAT:
        return f"coalesce(float_id({value}, {2**53}), nullif({value}::varchar, 'nan'))"
    return f"bytes_text({value})" if kind == "BLOB" else f"{value}::varchar"


def _id_text(value: str, kind: str) -> str:
    text = _as_text(value, kind)
    return rf"regexp_replace({text}, '\.0+$', '')" if kind.startswith("DECIMAL") else text


def _has_lost_digits(value: str, kind: str) -> str:
    return f"not isnan({value}) and abs({value}) > {_EXACT_IN_FLOAT[kind]}" if kind in _EXACT_IN_FLOAT else "false"
