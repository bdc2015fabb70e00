"""Which unit owns each row of the tables that are published in units."""

from typing import NamedTuple

import sqlalchemy as sa

from recall.markers import ALL, RETRIEVED
from recall.planning.units import Kind, Unit
from recall.queries import literal
from recall.warehouse import tables


class Owned(NamedTuple):
    """A table, and the columns that hold the parts of a row's unit. A part with no column is the same for all rows."""

    table: sa.Table
    kind: Kind | None
    """None if the column `direction` holds it."""
    stage: str | None = None
    signal: str | None = None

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


OWNED = {
    owned.table.name: owned
    for owned in (
        Owned(tables.dataset, Kind.DATASET),
        Owned(tables.metrics, None, "stage", "signal"),
        Owned(tables.volumes, Kind.VOLUME, "log"),
        Owned(tables.funnel, Kind.FUNNEL, "stage", "signal"),
        Owned(tables.precision, Kind.FORWARD, "stage", "signal"),
        Owned(tables.providers, Kind.BACKWARD, signal="signal"),
        Owned(tables.overlap, Kind.BACKWARD),
        Owned(tables.curves, Kind.BACKWARD),
        Owned(tables.misses, Kind.BACKWARD, signal="signal"),
        Owned(tables.delays, Kind.BACKWARD, signal="signal"),
    )
}
