"""Erases users from the workspace and the warehouse.

Fingerprints are of the logs as they are, so erasing restates nothing. The workspace and the warehouse each remember
who is forgotten, so that losing or restoring one of them brings nobody back.
"""

import logging
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from datetime import date

import sqlalchemy as sa

from recall.core.days import between, shift
from recall.core.names import ALL
from recall.core.units import Kind
from recall.metrics.tables import METADATA, dataset
from recall.pipeline.context import StepContext
from recall.warehouse import tables
from recall.warehouse.database import DATABASE_ERRORS, Warehouse
from recall.workspace.forgotten import HASHES, Forgotten, is_user_id

logger = logging.getLogger(__name__)

Removed = Counter[tuple[str, str]]
"""Rows, by place and by table or kind of partition."""
_IDS_A_STATEMENT = 5000


def finish_forgetting(context: StepContext, warehouse: Warehouse) -> Removed:
    """Call while holding the lock. It does nothing unless an erasure is under way, or one of the two has missed one."""
    workspace, connection = context.workspace, warehouse.connection
    with connection.begin():
        remembered = _remembered(warehouse)
    if remembered == workspace.forgotten.hashes and not workspace.is_forgetting:
        return Removed()
    logger.info("Erasing rows from the workspace and the warehouse.")
    workspace.forgotten.merge(remembered)
    workspace.begin_forgetting()
    workspace.remove(workspace.partitions(["staged"]))
    removed = erase_from_workspace(context)
    with connection.begin():
        removed += erase_from_warehouse(context, warehouse)
        warehouse.put(tables.forgotten, [{"hashes": HASHES.dump_json(workspace.forgotten.hashes).decode()}])
    with suppress(*DATABASE_ERRORS):  # It may outlast a timeout, or lack room. That must not fail every later run.
        warehouse.dialect.vacuum(connection, dataset.table)
    workspace.end_forgetting()
    return removed


def _remembered(warehouse: Warehouse) -> dict[str, set[str]]:
    return HASHES.validate_json(warehouse.connection.scalar(warehouse.select(tables.forgotten, "hashes")) or "{}")


def erase_from_workspace(context: StepContext) -> Removed:
    """In a context that does not persist, it only counts."""
    from recall.workspace.erasing import add_aliases  # A run with nothing to do need not import Arrow.

    workspace, removed = context.workspace, Removed()
    links = workspace.files(workspace.links() if context.settings.link_logs else [])
    while any([add_aliases(workspace.forgotten, file) for file in links]):  # noqa: C419
        if context.persist:
            workspace.begin_forgetting()
    names = sorted(name for name in workspace.partitions() if not name.startswith(("staged/", "volumes/")))
    for name in context.track(names, "Searching the workspace"):
        removed["workspace", name.partition("/")[0]] += workspace.rid(name, persist=context.persist)
    return +removed


def erase_from_warehouse(context: StepContext, warehouse: Warehouse) -> Removed:
    """Call inside a transaction. In a context that does not persist, it only counts."""
    connection, removed, matches = warehouse.connection, Removed(), Counter[tuple[date, str]]()
    for table in filter(warehouse.has, METADATA.tables.values()):
        for column in (each for each in table.c if is_user_id(each.name)):
            for users in _in_groups(_forgotten_in(warehouse, column, context.workspace.forgotten)):
                theirs = (table.c.recommender == warehouse.recommender) & column.in_(users)
                removed["warehouse", table.name] += connection.scalar(sa.select(sa.func.count()).where(theirs)) or 0
                if table is dataset.table:
                    for day, signals in connection.execute(sa.select(table.c.day, table.c.signals).where(theirs)):
                        matches.update((day, name) for name in (ALL, *filter(signals.get, signals)))
                if context.persist:
                    connection.execute(table.delete().where(theirs))
    if context.persist and matches:
        _note_in_ledger(warehouse, matches, context.settings.lookback_days)
    return removed


def _forgotten_in(warehouse: Warehouse, column: sa.Column[str], forgotten: Forgotten) -> Collection[str]:
    users = warehouse.select(column.table, column.name).distinct()
    return forgotten.among(warehouse.connection.scalars(users, execution_options={"yield_per": 100_000}))


def _in_groups(users: Iterable[str]) -> list[Sequence[str]]:
    ordered = sorted(users)
    return [ordered[start : start + _IDS_A_STATEMENT] for start in range(0, len(ordered), _IDS_A_STATEMENT)]


def _note_in_ledger(warehouse: Warehouse, matches: Counter[tuple[date, str]], lookback_days: int) -> None:
    """Published totals stay, so the ledger says how many of their matches are gone."""
    units, counts = tables.units, Counter({(day, Kind.BACKWARD, signal): n for (day, signal), n in matches.items()})
    for (day, signal), count in matches.items():
        counts.update({(earlier, Kind.FORWARD, signal): count for earlier in between(shift(day, -lookback_days), day)})
    own = units.update().filter_by(recommender=warehouse.recommender).where(units.c.matches.is_not(None))
    for (day, kind, signal), count in counts.items():
        more = sa.func.coalesce(units.c.forgotten, 0) + count
        warehouse.connection.execute(own.filter_by(day=day, kind=kind.value, signal=signal).values(forgotten=more))
