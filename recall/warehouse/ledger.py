"""The ledger, `recall_units`, and its public summary, `recall_days`."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, fields
from datetime import date

from recall.core.names import ALL
from recall.core.units import Entry, Kind, Ledger, State, Unit
from recall.warehouse import tables
from recall.warehouse.database import Warehouse


def read_ledger(warehouse: Warehouse, days: Collection[date] | None = None) -> Ledger:
    selected = warehouse.select(tables.units, *Unit._fields, *(field.name for field in fields(Entry)))
    rows = warehouse.connection.execute(selected if days is None else selected.where(tables.units.c.day.in_(days)))
    kinds = {kind.value: kind for kind in Kind}
    return {Unit(day, kinds[kind], stage, signal): Entry(*entry) for day, kind, stage, signal, *entry in rows}


def why_unpublished(warehouse: Warehouse, signal: str = ALL, day: date | None = None) -> str:
    """What the last run found of this day, or else of the first that it held up."""
    ledger = read_ledger(warehouse, [day] if day else None)
    for wanted in (signal, ALL):
        for unit, entry in sorted(ledger.items(), key=lambda each: each[0].day):
            if unit == Unit(unit.day, signal=wanted) and entry.reason and not entry.fingerprint:
                return f"{unit.day} is {entry.status}. {entry.reason}"
    if signal != ALL and ledger:
        return "No run has found a day on which it has matured."
    return f"No run has reached {day or 'a reported day that is over'}."


def write_entries(warehouse: Warehouse, entries: Mapping[Unit, Entry]) -> None:
    warehouse.put(tables.units, [_key(unit) | asdict(entry) for unit, entry in entries.items()])
    days = [
        {
            "day": unit.day,
            "status": State.PUBLISHED.value if entry.status == State.FROZEN else entry.status,
            "reason": f"The day is frozen. {entry.reason}" if entry.status == State.FROZEN else entry.reason,
            "revision": entry.revision,
            "published_at": entry.published_at,
        }
        for unit, entry in entries.items()
        if unit.is_base
    ]
    warehouse.put(tables.days, days)


def delete_entries(warehouse: Warehouse, units: Collection[Unit]) -> None:
    warehouse.delete(tables.units, [_key(unit) for unit in units])
    warehouse.delete(tables.days, [{"day": unit.day} for unit in units if unit.is_base])


def _key(unit: Unit) -> dict[str, object]:
    return unit._asdict() | {"kind": unit.kind.value}
