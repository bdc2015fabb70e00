"""Reads and writes `recall_incidents`, and reads `recall_series` and the ledger."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import fields
from typing import Any

import sqlalchemy as sa

from recall.alerts.incidents import Incident, Series
from recall.core.units import Entry, Kind, Ledger, Unit
from recall.metrics.tables import METADATA
from recall.settings import Settings
from recall.warehouse import tables
from recall.warehouse.database import Warehouse, reading, writing
from recall.warehouse.dialects import NothingPublished

_OWN = [field.name for field in fields(Incident) if field.name != "series"]


def writing_alerts(settings: Settings) -> AbstractContextManager[Warehouse]:
    """Alerts have a lock of their own, so that they need not wait for a run."""
    return writing(settings, METADATA, "alert")


def read_standing(warehouse: Warehouse) -> Ledger:
    """The states of the units of recall, without what their rows were made from."""
    rows = warehouse.rows("alerts/standing")
    return {Unit(day, Kind(kind), stage, signal): Entry(*state) for day, kind, stage, signal, *state in rows}


def read_incidents(warehouse: Warehouse) -> list[Incident]:
    rows = warehouse.connection.execute(warehouse.select(tables.incidents).order_by(tables.incidents.c.id)).mappings()
    return [
        Incident(Series(*(row[name] for name in Series._fields)), **{name: row[name] for name in _OWN}) for row in rows
    ]


def write_incidents(warehouse: Warehouse, incidents: Sequence[Incident], stored: Sequence[Incident]) -> None:
    unchanged = set(stored)
    warehouse.put(tables.incidents, [as_row(incident) for incident in incidents if incident not in unchanged])


def as_row(incident: Incident) -> dict[str, Any]:
    row = incident.series._asdict() | {name: getattr(incident, name) for name in _OWN}
    return {column.name: row[column.name] for column in tables.incidents.c if column.name in row}


def watched_series(settings: Settings) -> list[dict[str, Any]]:
    """As the last run or backfill left them."""
    limits, series = settings.alerts, tables.series

    def state(row: sa.RowMapping) -> str:
        if row["detectable_in_a_day"] is not None:
            return "armed"
        if row["history_days"] < limits.min_history_days:
            return f"unarmed: {row['history_days']} of {limits.min_history_days} days of history"
        return f"unarmed: under {limits.min_matches:g} a day"

    with suppress(NothingPublished), reading(settings) as warehouse:
        return [
            {"series": Series(*(row[name] for name in Series._fields)).label, "state": state(row)}
            | {"typical_size": row["typical_size"] and round(row["typical_size"])}
            | {name: row[name] for name in ("detectable_in_a_day", "detectable_in_a_week")}
            for row in warehouse.connection.execute(warehouse.select(series).order_by(series.c.position)).mappings()
        ]
    return []
