"""Reads and writes `recall_incidents`."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from recall.alerts.incidents import Incident, Series
from recall.warehouse import tables
from recall.warehouse.database import Warehouse

_OWN = [field.name for field in fields(Incident) if field.name != "series"]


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
