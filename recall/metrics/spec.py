"""How a reporting table and its checks are described."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

import sqlalchemy as sa

from recall.core.names import ALL, RETRIEVED
from recall.core.queries import literal
from recall.core.units import DIRECTIONS, Kind, Unit
from recall.settings import Settings

if TYPE_CHECKING:
    from recall.engines.duckdb.session import DuckDB


class Rule(NamedTuple):
    """An expectation of Great Expectations by its name and arguments, since the library is slow to import."""

    expectation: str
    arguments: dict[str, Any]


def equal(a: str, b: str) -> Rule:
    return Rule("ExpectColumnPairValuesToBeEqual", {"column_A": a, "column_B": b})


def at_most(smaller: str, larger: str) -> Rule:
    return Rule("ExpectColumnPairValuesAToBeGreaterThanB", {"column_A": larger, "column_B": smaller, "or_equal": True})


def between(column: str, low: float | None, high: float | None) -> Rule:
    return Rule("ExpectColumnValuesToBeBetween", {"column": column, "min_value": low, "max_value": high})


def unique(*columns: str) -> Rule:
    return Rule("ExpectCompoundColumnsToBeUnique", {"column_list": ["day", *columns]})


class Check(NamedTuple):
    name: str
    rule: Rule
    advice: str = "The tables would break an invariant, which is a fault in Retrieval Recall. Please report it."
    """Formatted with each row at fault."""
    severity: str = "block"


Checks = dict[str | None, Sequence[Check]]
"""By the query in `sql/validate/` whose rows they check, or None for the table's own rows.

A row at fault blocks the unit that its `unit_kind`, `unit_stage` and `unit_signal` name, or else its whole day.
"""


@dataclass(frozen=True)
class TableSpec:
    """A table of results. Its rows come from the query `sql/metrics/<name without recall_>.sql`."""

    table: sa.Table
    kind: Kind | None
    """Of the unit that each row is published with, or None if the column `direction` holds it."""
    checks: Checks = field(default_factory=dict)
    stage: str | None = None
    """The column that holds the unit's stage. Without one, all rows belong to stage `retrieved`."""
    signal: str | None = None
    """The column that holds the unit's signal. Without one, all rows belong to signal `(all)`."""
    version: int = 1
    """Make it the highest of all tables' when the table is new, or when the same logs give other rows."""
    finish: Callable[["DuckDB", str], str] | None = None
    """Takes the query to one for the final rows, where SQL cannot compute them all."""
    is_used: Callable[[Settings], object] = lambda _: True
    """A table that the settings do not call for stays empty, and costs nothing."""

    @property
    def name(self) -> str:
        return self.table.name

    @property
    def query(self) -> str:
        return f"metrics/{self.name.removeprefix('recall_')}"

    @property
    def directions(self) -> tuple[Kind, ...]:
        return (self.kind.direction,) if self.kind else DIRECTIONS

    @property
    def unit_columns(self) -> str:
        """SQL for a row's unit."""
        kind = literal(self.kind.value) if self.kind else "direction"
        stage, signal = self.stage or literal(RETRIEVED), self.signal or literal(ALL)
        return f"{kind} as unit_kind, {stage} as unit_stage, {signal} as unit_signal"

    def key_of(self, unit: Unit) -> dict[str, object]:
        """The values that pick out a unit's rows."""
        parts = {"day": unit.day, None if self.kind else "direction": unit.kind.value}
        parts |= {self.stage: unit.stage, self.signal: unit.signal}
        return {column: value for column, value in parts.items() if column}
