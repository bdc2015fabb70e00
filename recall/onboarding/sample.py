"""The first rows of a file, and what its columns hold."""

from collections.abc import Sequence
from typing import NamedTuple

from recall.core.queries import literal, query
from recall.engines.duckdb.expressions import text_list
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.table import Column, LogTable, is_word
from recall.onboarding.names import names_a_response, names_items
from recall.settings.log import NULL_VALUES, STAND_INS

SAMPLE_ROWS = 20_000
_MAX_COLUMNS = 300
_MISSING = text_list((*NULL_VALUES, *STAND_INS))


class Sample:
    def __init__(self, db: DuckDB, table: LogTable) -> None:
        self.db = db
        self._rows = db.temporary(f"from {table.sql} limit {SAMPLE_ROWS}")
        self.is_empty = not db.rows(f"from {self._rows} limit 1")
        self.columns: dict[str, Column] = {}
        """By name and in order, without those whose names may be ids in a map."""
        for column in table.columns:
            name = column.name.strip()
            if name and not column.holds_objects and (column.listed or all(map(is_word, name.split(".")))):
                self.columns.setdefault(name, column)
            if len(self.columns) == _MAX_COLUMNS:
                break

    def values(self, name: str) -> list[str]:
        """Some of the distinct ones, as text."""
        sql = query("onboarding/values", sample=self._rows, column=self.columns[name].sql, null_values=_MISSING)
        return [value for (value,) in self.db.rows(sql)]

    def is_mostly_filled(self, name: str) -> bool:
        sql = query("onboarding/filled_share", sample=self._rows, column=self.columns[name].sql, null_values=_MISSING)
        return self.is_empty or self.db.rows(sql)[0][0] >= 0.5

    def is_list(self, name: str) -> bool:
        """Whether it is read as a slate with no `item_separator`."""
        column = self.columns[name]
        slots = {"column": f"{column.sql}::varchar", "table": self._rows, "null_values": _MISSING}
        sql = query("extract/bracketed", file_number="0", wanted="true", **slots)
        return column.is_list or self.db.rows(sql) == [(True,)]

    def separator(self, name: str) -> str | None:
        """What most values of a column that is no list have in them, as a slate would."""
        values = [] if self.is_list(name) else self.values(name)
        return next((each for each in "|;, " if 2 * sum(each in value for value in values) > len(values)), None)

    def containment(self, inner: str, outer: str, separator: str | None) -> tuple[float, bool]:
        """How often one slate is part of another, and whether that one is the longer."""

        def slate(column: Column) -> str:
            if column.is_list:
                return f"{column.sql}::varchar[]"
            return f"list_filter(slate_values({column.sql}::varchar, {literal(separator)}), lambda one: one <> '')"

        sql = query(
            "onboarding/contained_share",
            sample=self._rows,
            inner=slate(self.columns[inner]),
            outer=slate(self.columns[outer]),
        )
        [(share, is_longer)] = self.db.rows(sql)
        return share, is_longer


class Impressions(NamedTuple):
    shown: str
    clicked: str
    separator: str | None


def find_impressions(sample: Sample, names: Sequence[str]) -> Impressions | None:
    """The clicked list is named as a response, or is a part of the shown one. A pair that is both comes first."""
    lists = [name for name in names if sample.is_list(name)]
    separators = {name: sample.separator(name) for name in names if names_items(name)}
    found = []
    for shown in (name for name in names if (name in lists or separators.get(name)) and not names_a_response(name)):
        separator = separators.get(shown)
        for clicked in (name for name in (separators if separator else lists) if name != shown):
            share, is_longer = sample.containment(clicked, shown, separator)
            is_named = names_a_response(clicked) and (share > 0 or names_items(shown))
            if is_named or (share > 0.9 and is_longer and names_items(shown)):
                found.append((is_named, share, Impressions(shown, clicked, separator)))
    return max(found, key=lambda each: each[:2])[2] if found else None
