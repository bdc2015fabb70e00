"""Load: the only writer of metrics. One transaction replaces units' rows and records them in the ledger."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, field
from datetime import date, datetime
from typing import TYPE_CHECKING

from recall.checks.results import CheckResult
from recall.markers import ALL, RETRIEVED
from recall.planning.batches import STAGED_TABLES, Batch
from recall.planning.entries import Digests, cause_of_change, digests_of, published_entry, standing_entry
from recall.planning.plan import Plan
from recall.planning.units import Entry, Kind, Ledger, State, Unit
from recall.queries import identifier, query
from recall.warehouse import tables
from recall.warehouse.database import Warehouse
from recall.warehouse.ledger import delete_entries, write_entries
from recall.warehouse.ownership import OWNED, Owned

if TYPE_CHECKING:
    from recall.steps.bench import Bench

DailyCounts = dict[tuple[Unit, str], tuple[int, int]]
"""Rows of `recall_daily`: covered and matches, by unit and provider."""

# A day's revision follows its matches and their providers, but not the stages and signals that arrive later.
_MATCHES_DIGEST = "matches"
_LATER_COLUMNS = ("stages", "signals")


@dataclass
class Changes:
    published: list[Unit] = field(default_factory=list)
    restated: list[Unit] = field(default_factory=list)
    removed: list[Unit] = field(default_factory=list)


class Loader:
    """Carries out a plan. The caller holds the recommender's lock from before the ledger was read."""

    def __init__(self, warehouse: Warehouse, plan: Plan, ledger: Ledger, now: datetime, *, force: bool) -> None:
        self._warehouse, self._plan, self._now, self._force = warehouse, plan, now, force
        self.ledger = dict(ledger)
        self.changes = Changes()

    def load(self, bench: "Bench", batch: Batch, checks: Sequence[CheckResult]) -> None:
        """Publish a batch, with whatever else changes on its days."""
        duck = bench.duck
        bench.open_staged(batch)
        digests = self._digests(bench, batch)
        counts = {Unit(d, Kind(kind), s, g): (c, n) for d, kind, s, g, c, n in duck.rows(query("load/overall"))}
        entries = {
            unit: published_entry(decision, self.ledger.get(unit), digests[unit], counts.get(unit), self._now)
            for unit, decision in batch.due.items()
        }
        new_daily = {
            (Unit(day, signal=signal), provider): (covered, matches)
            for day, signal, provider, covered, matches in duck.rows(query("load/daily"))
        }
        with self._warehouse.connection.begin():
            self._settle(set(batch.days), batch.direction)
            changed = self._clear(entries, new_daily)
            for name, units in changed.items():
                columns = {"day": "date", "unit_kind": "varchar", "unit_stage": "varchar", "unit_signal": "varchar"}
                duck.values(
                    "changed", columns, [(unit.day, unit.kind.value, unit.stage, unit.signal) for unit in units]
                )
                duck.view("changed_rows", query("load/changed_rows", table=name, unit=OWNED[name].unit_columns))
                self._warehouse.dialect.copy(
                    self._warehouse.connection, OWNED[name].table, duck, "changed_rows", bench.workspace.scratch
                )
            self._write(entries)
            self._record(checks)

    def finish(self, checks: Sequence[CheckResult]) -> None:
        """Record the units that got no new rows, and the checks that blocked any."""
        with self._warehouse.connection.begin():
            self._settle(None, None)
            self._record(checks)

    def _digests(self, bench: "Bench", batch: Batch) -> dict[Unit, Digests]:
        def of_rows(owned: Owned, leaving_out: Collection[str] = ()) -> dict[Unit, str]:
            names = [identifier(column.name) for column in owned.table.columns if column.name not in leaving_out]
            sql = query("load/digests", table=owned.table.name, unit=owned.unit_columns, columns=", ".join(names))
            return {Unit(d, Kind(kind), s, g): digest for d, kind, s, g, digest in bench.duck.rows(sql)}

        digests: dict[Unit, Digests] = defaultdict(dict)
        for name in STAGED_TABLES[batch.direction]:
            for unit, digest in of_rows(OWNED[name]).items():
                digests[unit][name] = digest
        if bases := [unit for unit in batch.due if unit.is_base]:
            of_matches = of_rows(OWNED[tables.dataset.name], _LATER_COLUMNS)
            for unit in bases:
                dataset, before = Unit(unit.day, Kind.DATASET), digests_of(self.ledger.get(unit))
                known = of_matches.get(dataset, "") if dataset in batch.due else before.get(_MATCHES_DIGEST, "")
                digests[unit][_MATCHES_DIGEST] = known
        return digests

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
            for name in OWNED if old != new else ():
                if old.get(name) != new.get(name):
                    stale[name] += [unit] if name in old else []
                    fresh[name] += [unit] if name in new else []
            if old != new and unit.kind.is_recall:
                changes = self.changes
                (changes.removed if not new else changes.restated if old else changes.published).append(unit)
        self._record_restatements(stale[tables.metrics.name], new_daily)
        for name, units in stale.items():
            self._warehouse.delete(OWNED[name].table, [OWNED[name].key_of(unit) for unit in units])
        return {name: units for name, units in fresh.items() if units}

    def _record_restatements(self, units: list[Unit], new_daily: DailyCounts) -> None:
        causes = {
            unit: cause_of_change(self._plan.decisions.get(unit), self.ledger[unit], force=self._force)
            for unit in units
            if unit.kind is Kind.BACKWARD and unit.stage == RETRIEVED
        }
        if not causes:
            return
        metrics = tables.metrics
        published = self._warehouse.select(metrics, "day", "signal", "provider", "covered", "matches").where(
            metrics.c.day.between(min(causes).day, max(causes).day),
            metrics.c.direction == Kind.BACKWARD.value,
            metrics.c.stage == RETRIEVED,
            metrics.c.dimension == ALL,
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
