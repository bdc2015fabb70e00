"""The SQL that takes a query's rows to events inside its database, as `Projection` does for a file's."""

from collections.abc import Sequence
from datetime import date, datetime, time
from typing import NamedTuple

from sqlglot import exp

from recall.core.days import shift
from recall.core.limits import MAX_SLATE
from recall.core.names import unmarked
from recall.core.queries import literal, query
from recall.engines.duckdb.expressions import WHERE, parsed, setting_named
from recall.engines.duckdb.mapping import NOTHING, Mapping
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.table import Column, LogTable
from recall.engines.sql.adapters import ColumnType, NotPushedDown, ValueKind
from recall.engines.sql.conditions import PushedCondition, pushed_condition
from recall.engines.sql.values import instant, is_plain_id, is_plain_text
from recall.settings import SourceConfig
from recall.settings.fields import normal
from recall.settings.log import with_bounds
from recall.sources.queries import TYPED_BY_THE_COLUMN, bare_date

_IDS = (ValueKind.TEXT, ValueKind.INTEGER, ValueKind.DECIMAL)
_NUMBERS = (ValueKind.INTEGER, ValueKind.DECIMAL, ValueKind.DOUBLE, ValueKind.REAL)
_KINDS = {"user": _IDS, "item": _IDS, "provider": _IDS, "request": _IDS, "rank": _NUMBERS}
_KINDS |= {"time": (ValueKind.INSTANT, ValueKind.CLOCK_TIME, ValueKind.DATE, ValueKind.INTEGER)}
_IS_A_RANK = "between -1000000000 and 1000000000"
"""Then it still fits an integer once `first_rank` is taken off."""
_DAYS_BEFORE, _DAYS_AFTER = 35, 3
"""A time on the log's clock that is further from its date is left to the reader."""


class _Cell(NamedTuple):
    sql: str
    kind: ValueKind
    is_list: bool


def query_for(source: SourceConfig, day: date) -> str:
    def bound(name: str, is_compared: bool) -> str:
        # A timestamp would also be converted to the zone for every row.
        is_bare = is_compared and source.spec.backend in TYPED_BY_THE_COLUMN
        return bare_date(name, day) if is_bare else f"(timestamp '{shift(day, name == ':end')} 00:00:00')"

    return with_bounds(str(source.spec.query), bound)


class QueryProjection:
    """Raises NotPushedDown for settings that only the reader can apply, and UnreadableFile for a missing column."""

    def __init__(self, db: DuckDB, source: SourceConfig, names: Sequence[str], types: Sequence[ColumnType]) -> None:
        self._source, self._names = source, names
        self._types = {f"column_{place}": own for place, own in enumerate(types)}
        self._table = LogTable("", [Column(name, sql) for name, sql in zip(names, self._types, strict=True)])
        self.used: dict[str, str] = {}
        """The name of each column that the log uses, by its alias."""
        if source.spec.time_format:
            raise NotPushedDown("it has a time_format. Have the query give a timestamp instead")
        mapping = Mapping(db, source, self._table)
        cells = {role: self._cell(mapping, role) for role in source.column_roles}
        self.unmatched = tuple(mapping.unmatched)
        self._user, self._time, item = (own for role in ("user", "time", "item") if (own := cells[role]))
        self._provider, rank, self._request = map(cells.get, ("provider", "rank", "request"))
        if (separator := source.spec.item_separator) and item.kind is ValueKind.TEXT and not item.is_list:
            # With no item, the text is not an empty slate in every database, so the reader judges it.
            item = _Cell(f"split_text(nullif(as_text({item.sql}), ''), {literal(separator)})", item.kind, True)
        single = (self._user, self._time, self._request, None if item.is_list else self._provider)
        if any(each and each.is_list for each in single):
            raise NotPushedDown("it has a list in a column that takes one value")
        self._item, self._rank = item, rank if rank and rank.is_list == item.is_list else None
        tree = parsed(source, WHERE)
        self._condition = pushed_condition(tree, self._in_where, source.spec.null_values) if tree else PushedCondition()

    @property
    def has_a_provider_a_row(self) -> bool:
        """Then its names are few, and are judged once each."""
        return bool(self._provider and not self._provider.is_list)

    @property
    def has_an_event_a_row(self) -> bool:
        return not (self._item.is_list or self._source.spec.where)

    @property
    def lists(self) -> list[str]:
        """The names of the used columns that are arrays."""
        return [name for alias, name in self.used.items() if self._types[alias].is_list]

    @property
    def for_the_reader(self) -> str:
        """The used columns of judged rows. A driver refuses the year 10000, and loses which 01:30 of two is meant."""
        time = self._time.sql
        spelt = time if self._time.kind is ValueKind.INTEGER else f"coalesce(as_text(happened_at), as_text({time}))"
        return ", ".join(spelt if alias == time else alias for alias in self.used)

    def judged(
        self, db: DuckDB, day: date, answer: str, providers: Sequence[str] | None, *, trusted: bool = False
    ) -> str:
        """`answer` is the placeholder of the date's query. If `providers` are given, no other name is plain.

        `trusted` rows were all found plain before, so they are spared the tests. Their digest shows any change.
        """
        tests = ["true"] if trusted else self._tests(providers)
        return query(
            "pushdown/judged",
            answer=f"(${answer}) as answer ({', '.join(self._types)})",
            instant=self._instant(db, day),
            offset="" if trusted else "offset 0",
            where_is_plain="true" if trusted else self._condition.is_plain,
            wanted=self._condition.sql,
            is_plain=" and ".join(tests),
        )

    def items(self, judged: str) -> str:
        cells = {"item": self._item, "provider": self._provider, "rank": self._rank}
        lists = {role: each.sql for role, each in cells.items() if each and each.is_list}
        values = {role: f"slate.{role}" if role in lists else each.sql for role, each in cells.items() if each}
        fixed = self._source.spec.provider if "provider" in self._source.role.columns else None
        rank = self._rank and f"case when {values['rank']} {_IS_A_RANK} then cast({values['rank']} as bigint) end"
        unnested = ", ".join(f"case when outcome = 'plain' then {each} end" for each in lists.values())
        return query(
            "pushdown/items",
            judged=f"{judged} offset 0" if lists else judged,
            starts_row="coalesce(slate.place, 1) = 1" if lists else "true",
            user=f"as_text({self._user.sql})",
            item=f"as_text({values['item']})",
            provider=f"as_text({literal(unmarked(fixed)) if fixed else values.get('provider', 'null')})",
            rank=f"{rank} - ({self._source.spec.first_rank - 1})" if rank else "slate.place" if lists else "null",
            request=f"as_text({self._request.sql if self._request else 'null'})",
            slate=f"left join unnest({unnested}) with ordinality as slate ({', '.join(lists)}, place) on true"
            * bool(lists),
        )

    def _tests(self, providers: Sequence[str] | None) -> list[str]:
        missing, item, provider, rank = self._source.spec.null_values, self._item, self._provider, self._rank

        def of_each(cell: _Cell) -> str:
            return "element" if cell.is_list else cell.sql

        tests = [(cell, is_plain_id(of_each(cell), cell.kind, missing)) for cell in (self._user, item)]
        if request := self._request:
            tests.append((request, f"{request.sql} is null or {is_plain_id(request.sql, request.kind, missing)}"))
        if rank:
            number = f"coalesce({of_each(rank)}, 1)"
            is_rank = f"{number} {_IS_A_RANK}"
            if rank.kind is not ValueKind.INTEGER:
                # Databases round a fraction in their own ways. NaN, like any number that is too big, is no rank.
                is_rank = f"{is_rank} and {number} = floor({number}) or not abs({number}) < 1e10"
            tests.append((rank, is_rank))
        if provider and provider.is_list:
            is_name = is_plain_text("as_text(element)", missing)
            tests.append((provider, f"{is_plain_id('element', provider.kind, missing)} and {is_name}"))
        elif provider and providers is not None:
            tests.append((provider, f"as_text({provider.sql}) in ({', '.join(map(literal, providers)) or 'null'})"))
        if provider and item.is_list and not provider.is_list:
            # The text may list a slate's providers.
            for mark in filter(None, ("[", "{", self._source.spec.item_separator)):
                tests.append((provider, f"strpos(as_text({provider.sql}), {literal(mark)}) = 0"))
        lists, size = [cell.sql for cell, _ in tests if cell.is_list], f"cardinality({item.sql})"
        shapes = [f"is_flat({each}) and cardinality({each}) = {size} and {size} <= {MAX_SLATE}" for each in lists]
        return shapes + [f"holds_for_all({cell.sql}, {test})" if cell.is_list else f"({test})" for cell, test in tests]

    def _instant(self, db: DuckDB, day: date) -> str:
        first, end = (datetime.combine(shift(day, days), time()) for days in (-_DAYS_BEFORE, _DAYS_AFTER))
        needs_zone = self._time.kind in (ValueKind.CLOCK_TIME, ValueKind.DATE)
        offsets = (
            db.rows(query("pushdown/offsets"), zone=self._source.zone.key, first=first, end=end) if needs_zone else []
        )
        until = (end.date() - date(1970, 1, 1)).days * 86_400_000_000
        return instant(self._time.sql, self._time.kind, offsets, until)

    def _cell(self, mapping: Mapping, role: str) -> _Cell | None:
        if role == "provider" and self._source.spec.provider:
            return None
        if tree := parsed(self._source, role):
            if role == "rank" and isinstance(tree.unnest(), exp.Null):
                return None
            raise NotPushedDown(f"it has an {setting_named(role)}. Move that into the query")
        self._check_name(getattr(self._source.columns, role))
        if (column := mapping.column(role, optional=role == "rank" or self._source.may_lack(role))) is NOTHING:
            return None
        kind, is_list = self._types[column.sql]
        if kind not in _KINDS[role]:
            wanted = {"time": "a timestamp", "rank": "a number"}.get(role, "text")
            raise NotPushedDown(f"of the type of its column {column.name!r}. Cast that to {wanted} in the query")
        self.used[column.sql] = column.name
        return _Cell(column.sql, kind, is_list)

    def _in_where(self, node: exp.Column) -> tuple[str, ColumnType]:
        self._check_name(name := ".".join(part.name for part in node.parts))
        column = self._table.need(name, "Correct the log's where; text in it takes 'single quotes'.")
        self.used[column.sql] = column.name
        return column.sql, self._types[column.sql]

    def _check_name(self, name: str) -> None:
        same = [each for each in self._names if normal(each) == normal(name)]
        if same[1:]:
            raise NotPushedDown(f"its query gives two columns named {name!r}. Rename one of them")
        if not same and self._table.find(name.partition(".")[0]):
            raise NotPushedDown(f"{name!r} is a nested field. Make it a column in the query")
