"""One pass over the logs, from listing them to loading what they give."""

import logging
from contextlib import ExitStack
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from recall.checks.results import CheckResult, Verdict
from recall.checks.suite_files import SuiteFile, read_suites, suites_key
from recall.days import describe
from recall.planning.arrival import Arrivals
from recall.planning.batches import Batch, batches_of
from recall.planning.cookbook import Cookbook
from recall.planning.keeping import holds_user_ids, partitions_in_use
from recall.planning.plan import Plan
from recall.planning.planner import Facts, make_plan
from recall.planning.scope import Scope
from recall.planning.units import Hold, Ledger, State, Unit
from recall.progress import Track
from recall.settings import Settings
from recall.steps import Step
from recall.steps.experiments import forget_removed_experiments, refresh_experiments
from recall.steps.extract import Extraction
from recall.steps.load import Changes, Loader
from recall.steps.upgrade import respell_stored_ids
from recall.warehouse.database import Warehouse
from recall.warehouse.ledger import published_events
from recall.workspace import Workspace

if TYPE_CHECKING:
    from recall.steps.bench import Bench

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outcome:
    plan: Plan
    changes: Changes = field(default_factory=Changes)


@dataclass
class Session:
    """Modules that need DuckDB or pandas are imported where they are first used, so that an idle run is quick."""

    settings: Settings
    scope: Scope
    workspace: Workspace
    ledger: Ledger
    now: datetime
    track: Track
    cleanup: ExitStack
    scratch: Path
    persist: bool
    _failures: dict[Unit, str] = field(default_factory=dict)

    @cached_property
    def suites(self) -> list[SuiteFile]:
        return read_suites(self.settings)

    @cached_property
    def extraction(self) -> Extraction:
        return Extraction(
            self.settings,
            self.workspace,
            lambda: self.bench,
            self.track,
            persist=self.persist,
            published_events=lambda log: published_events(self.settings, self.ledger, log),
        )

    @cached_property
    def bench(self) -> "Bench":
        from recall.engines.duckdb.session import Duck
        from recall.steps.bench import Bench

        duck = Duck(self.settings.memory_limit, self.scratch / "spill")
        self.cleanup.callback(duck.close)
        return Bench(self.settings, self.workspace, duck, self.track, self.persist)

    def extract(self, *, look_everywhere: bool = False) -> Plan:
        self.extraction.refresh(self.scope, self.now, look_everywhere=look_everywhere)
        if self.persist:
            respell_stored_ids(self.workspace, self.extraction.catalog, lambda: self.bench)
        while True:
            plan = self._plan()
            needs = [day for each in plan.unsettled for day in each.needs]
            if not self.extraction.look_at(needs, self.scope, self.now, confirm=plan.to_confirm):
                return plan

    def awaited(self, day: date) -> Hold | None:
        """The day's own files are read only once every log has some."""
        return self._awaited(day, read=None) or self._awaited(day, read=day)

    def _awaited(self, day: date, read: date | None) -> Hold | None:
        extraction = self.extraction
        extraction.skim(self.now, read)
        arrivals = self._arrivals(extraction.stored)
        needs = Cookbook(self.settings, arrivals, extraction.stored).base(day, None, recapture=False).needs
        holds = {need.hold.state: need.hold for need in reversed(needs) if need.hold}
        return None if State.SKIPPED in holds else holds.get(State.WAITING)

    def advance(self, plan: Plan, warehouse: Warehouse, through: Step) -> Outcome:
        """A unit that fails a check holds up those that need it, so the rest are planned and staged again."""
        failed_checks: list[CheckResult] = []
        while True:
            batches = batches_of(plan, whole_days=bool(self.suites))
            verdicts = self._prepare(batches, through) if batches and through > Step.EXTRACT else []
            failures = dict(reversed([failure for verdict in verdicts for failure in verdict.blocked]))
            if not failures:
                break
            failed_checks += [
                result
                for verdict in verdicts
                if verdict.blocked
                for result in verdict.results
                if not result.success and result.severity == "block"
            ]
            self._failures |= failures
            plan = self._plan()
        _report_warnings(verdicts)
        if through < Step.LOAD:
            return Outcome(plan)

        loader = Loader(warehouse, plan, self.ledger, self.now, force=self.scope.force)
        for batch, verdict in self.track(list(zip(batches, verdicts, strict=True)), "Loading"):
            loader.load(self.bench, batch, verdict.results)
            self.workspace.remove_staged(batch.staged(""))
        loader.finish(failed_checks)
        forget_removed_experiments(self.settings, warehouse)
        if self.settings.experiments:
            stored = self.workspace.partitions()
            arrivals = self._arrivals(stored)
            refresh_experiments(self.settings, warehouse, loader.ledger, arrivals, stored, lambda: self.bench, self.now)
        self._tidy(plan, loader.ledger)
        return Outcome(plan, loader.changes)

    def _arrivals(self, stored: set[str]) -> Arrivals:
        today = self.now.astimezone(self.settings.zone).date()
        return Arrivals(self.settings, self.extraction.catalog, stored, today)

    def _plan(self) -> Plan:
        catalog, stored = self.extraction.catalog, self.extraction.stored
        facts = Facts(self.now, catalog, stored, self.ledger, suites_key(self.suites), self._failures)
        return make_plan(self.settings, self.scope, facts)

    def _prepare(self, batches: list[Batch], through: Step) -> list[Verdict]:
        from recall.steps.dataset import build_dataset, find_matches
        from recall.steps.metrics import compute_metrics
        from recall.steps.signals import attach_signals
        from recall.steps.validate import validate

        bench = self.bench
        decisions = [decision for batch in batches for decision in batch.decisions]
        if past_limits := find_matches(bench, decisions):
            return [Verdict(blocked=list(past_limits.items()))]
        build_dataset(bench, decisions)
        if through >= Step.ATTACH_SIGNALS:
            attach_signals(bench, decisions)
        if through >= Step.COMPUTE_METRICS:
            compute_metrics(bench, batches)
        if through < Step.VALIDATE:
            return []
        return validate(bench, batches, self.ledger, self.suites, force=self.scope.force)

    def _tidy(self, plan: Plan, ledger: Ledger) -> None:
        has_retention = self.settings.dataset_retention_days is not None
        if self.scope.start and not has_retention:
            return
        used = partitions_in_use(self.settings, self.extraction.catalog, plan, ledger)
        if has_retention:
            self.workspace.remove(filter(holds_user_ids, self.workspace.partitions() - used))
        if not self.scope.start:
            self.workspace.remove_unused(used, self.now)


def _report_warnings(verdicts: list[Verdict]) -> None:
    warnings = [warning for verdict in verdicts for warning in verdict.warnings]
    for message in dict.fromkeys(message for _, message in warnings):
        logger.warning("%s: %s", describe(day for day, said in warnings if said == message), message)
