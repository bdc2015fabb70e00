"""Load: the only writer of metrics. One transaction replaces units' rows and records them in the ledger."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, field
from datetime import date, datetime
from functools import partial
from typing import NamedTuple

from recall.core.names import ALL, RETRIEVED
from recall.core.queries import identifier, query, subquery
from recall.core.units import Entry, Kind, Ledger, State, Unit
from recall.metrics.spec import TableSpec
from recall.metrics.tables import TABLES, dataset, metrics, population, tables_of
from recall.pipeline.context import StepContext
from recall.pipeline.inputs import batch_inputs
from recall.pipeline.validate.results import CheckResult, Validation
from recall.planning.batches import Batch
from recall.planning.entries import Digests, cause_of_change, digests_of, published_entry, standing_entry
from recall.planning.plan import Plan
from recall.planning.retention import holds_user_ids, partitions_in_use
from recall.planning.scope import Scope
from recall.sources.catalog import Catalog
from recall.warehouse import tables
from recall.warehouse.database import Warehouse
from recall.warehouse.ledger import delete_entries, write_entries

DailyCounts = dict[tuple[Unit, str], tuple[int, int]]
"""Rows of `recall_daily`: covered and matches, by unit and provider."""

# A day's revision follows its matches and their providers, but not the stages and signals that arrive later.
_MATCHES_DIGEST = "matches"
_LATER_COLUMNS = ("stages", "signals")


class Totals(NamedTuple):
    """Of a batch's staged rows, by unit."""

    digests: dict[Unit, Digests]
    overall: dict[Unit, tuple[int, int]]
    """Covered and matches."""
    daily: DailyCounts
    left_out: dict[date, tuple[int, int]]
    """The matches outside the population, and all."""


@dataclass
class Changes:
    published: list[Unit] = field(default_factory=list)
    restated: list[Unit] = field(default_factory=list)
    removed: list[Unit] = field(default_factory=list)
    left_out: dict[date, tuple[int, int]] = field(default_factory=dict)


def load(
    context: StepContext,
    warehouse: Warehouse,
    plan: Plan,
    ledger: Ledger,
    staged: Sequence[tuple[Batch, Validation]],
    failed_checks: Sequence[CheckResult],
    scope: Scope,
    now: datetime,
) -> tuple[Changes, Ledger]:
    """Carry out a plan. The caller holds the recommender's lock from before the ledger was read."""
    loader = Loader(warehouse, plan, ledger, now, force=scope.force)
    if batches := [batch for batch, _ in staged]:
        with context.map(partial(_totals, ledger), batches, [batch.size for batch in batches]) as totals:
            for batch, validation in context.track(staged, "Loading"):
                loader.load(context, batch, next(totals), validation.results)
                context.workspace.remove(each for each in context.workspace.partitions(["staged"]) if batch.key in each)
    loader.finish(failed_checks)
    return loader.changes, loader.ledger


def remove_unused(
    context: StepContext, catalog: Catalog, plan: Plan, ledger: Ledger, scope: Scope, now: datetime
) -> None:
    """What holds user ids goes as soon as retention says. The rest goes after a grace period, and only in a run."""
    workspace, has_retention = context.workspace, context.settings.dataset_retention_days is not None
    if scope.start and not has_retention:
        return
    used = partitions_in_use(context.settings, catalog, plan, ledger)
    if has_retention:
        workspace.remove(filter(holds_user_ids, workspace.partitions() - used))
    if not scope.start:
        workspace.remove_unused(used, now)


def _totals(ledger: Ledger, context: StepContext, batch: Batch) -> Totals:
    db = context.db
    with batch_inputs(context, batch) as inputs:

        def of_rows(spec: TableSpec, leaving_out: Collection[str] = ()) -> dict[Unit, str]:
            names = [identifier(column.name) for column in spec.table.columns if column.name not in leaving_out]
            sql = query("load/digests", staged=inputs(spec.name), unit=spec.unit_columns, columns=", ".join(names))
            return {Unit(d, Kind(kind), s, g): digest for d, kind, s, g, digest in db.rows(sql)}

        digests: dict[Unit, Digests] = defaultdict(dict)
        for spec in tables_of(batch.direction, context.settings):
            for unit, digest in of_rows(spec).items():
                digests[unit][spec.name] = digest
        if bases := [unit for unit in batch.due if unit.is_base]:
            of_matches = of_rows(dataset, _LATER_COLUMNS)
            for unit in bases:
                of_day, before = Unit(unit.day, Kind.DATASET), digests_of(ledger.get(unit))
                known = of_matches.get(of_day, "") if of_day in batch.due else before.get(_MATCHES_DIGEST, "")
                digests[unit][_MATCHES_DIGEST] = known
        has_population = population in tables_of(batch.direction, context.settings)
        left_out = db.rows(query("load/left_out", inputs)) if has_population else []
        return Totals(
            digests,
            {Unit(d, Kind(kind), s, g): (c, n) for d, kind, s, g, c, n in db.rows(query("load/overall", inputs))},
            {(Unit(d, signal=g), name): (c, n) for d, g, name, c, n in db.rows(query("load/daily", inputs))},
            {day: (outside, total) for day, outside, total in left_out},
        )


class Loader:
    def __init__(self, warehouse: Warehouse, plan: Plan, ledger: Ledger, now: datetime, *, force: bool) -> None:
        self._warehouse, self._plan, self._now, self._force = warehouse, plan, now, force
        self.ledger = dict(ledger)
        self.changes = Changes()

    def load(self, context: StepContext, batch: Batch, totals: Totals, checks: Sequence[CheckResult]) -> None:
        """Publish a batch, with whatever else changes on its days."""
        db, warehouse, (digests, counts, new_daily, left_out) = context.db, self._warehouse, totals
        self.changes.left_out |= left_out
        entries = {
            unit: published_entry(each, self.ledger.get(unit), digests[unit], counts.get(unit), batch.method, self._now)
            for unit, each in batch.due.items()
        }
        with batch_inputs(context, batch) as inputs, warehouse.connection.begin():
            self._settle(set(batch.days), batch.direction)
            for name, units in self._clear(entries, new_daily).items():
                keys = [(unit.day, unit.kind.value, unit.stage, unit.signal) for unit in units]
                changed = db.values("day date, unit_kind varchar, unit_stage varchar, unit_signal varchar", keys)
                rows = subquery(
                    "load/changed_rows", staged=inputs(name), changed=changed, unit=TABLES[name].unit_columns
                )
                warehouse.dialect.copy(warehouse.connection, TABLES[name].table, db.connection, rows, context.scratch)
            self._write(entries)
            self._record(checks)

    def finish(self, checks: Sequence[CheckResult]) -> None:
        """Record the units that got no new rows, and the checks that blocked any."""
        with self._warehouse.connection.begin():
            self._settle(None, None)
            self._record(checks)

    def _settle(self, days: set[date] | None, direction: Kind | None) -> None:
        """Withdraw rows that no longer exist, and record why units are held."""

        def included(unit: Unit) -> bool:
            return days is None or (unit.day in days and unit.kind.direction is direction)

        entries = {
            unit: entry
            for unit, decision in self._plan.decisions.items()
            if included(unit) and (entry := standing_entry(decision, self.ledger.get(unit)))
        }
        gone = [unit for unit in self._plan.withdrawn if included(unit) and unit in self.ledger]
        self._clear({**entries, **dict.fromkeys(gone, Entry(State.SKIPPED.value))}, {})
        self._write(entries)
        delete_entries(self._warehouse, gone)
        for unit in gone:
            del self.ledger[unit]

    def _clear(self, entries: dict[Unit, Entry], new_daily: DailyCounts) -> dict[str, list[Unit]]:
        """Delete the rows that these entries replace. Returns, by table, the units whose new rows must be added."""
        stale: dict[str, list[Unit]] = defaultdict(list)
        fresh: dict[str, list[Unit]] = defaultdict(list)
        for unit, entry in entries.items():
            old, new = digests_of(self.ledger.get(unit)), digests_of(entry)
            for name in TABLES if old != new else ():
                if old.get(name) != new.get(name):
                    stale[name] += [unit] if name in old else []
                    fresh[name] += [unit] if name in new else []
            if old != new and unit.kind.is_reported:
                changes = self.changes
                (changes.removed if not new else changes.restated if old else changes.published).append(unit)
        self._record_restatements(stale[metrics.name], new_daily)
        for name, units in stale.items():
            self._warehouse.delete(TABLES[name].table, [TABLES[name].key_of(unit) for unit in units])
        return {name: units for name, units in fresh.items() if units}

    def _record_restatements(self, units: list[Unit], new_daily: DailyCounts) -> None:
        causes = {
            unit: cause_of_change(
                self._plan.decisions.get(unit), self.ledger[unit], self._plan.method, force=self._force
            )
            for unit in units
            if unit.kind is Kind.BACKWARD and unit.stage == RETRIEVED
        }
        if not causes:
            return
        table = metrics.table
        published = self._warehouse.select(table, "day", "signal", "provider", "covered", "matches").where(
            table.c.day.between(min(causes).day, max(causes).day),
            table.c.direction == Kind.BACKWARD.value,
            table.c.stage == RETRIEVED,
            table.c.dimension == ALL,
        )
        rows = []
        for day, signal, provider, covered, matches in self._warehouse.connection.execute(published):
            unit = Unit(day, signal=signal)
            new_covered, new_matches = new_daily.get((unit, provider), (None, None))
            if unit in causes and (new_covered, new_matches) != (covered, matches):
                rows.append(
                    {"day": day, "signal": signal, "provider": provider, "old_covered": covered, "old_matches": matches}
                    | {"new_covered": new_covered, "new_matches": new_matches}
                    | {"cause": causes[unit], "restated_at": self._now}
                )
        self._warehouse.add(tables.restatements, rows)

    def _write(self, entries: dict[Unit, Entry]) -> None:
        write_entries(self._warehouse, entries)
        self.ledger.update(entries)

    def _record(self, checks: Sequence[CheckResult]) -> None:
        self._warehouse.add(tables.checks, [asdict(check) | {"checked_at": self._now} for check in checks])
