"""The pipeline's steps, in order. The command line and every Airflow task come through here.

Each step's output is named by its inputs, so running a step again costs nothing. A task therefore runs the
pipeline *through* its step, planning afresh under the lock: no plan can go stale between two tasks.
"""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from functools import partial
from typing import NamedTuple

from recall.core.days import overlapping_dates
from recall.core.errors import LogChanged, QueryChanged, explained
from recall.core.progress import Track, track_in_log
from recall.core.steps import Step
from recall.core.units import Hold, Ledger, State, Unit
from recall.metrics import tables
from recall.pipeline.compute import compute_metrics
from recall.pipeline.context import StepContext, read_only_context
from recall.pipeline.dataset import build_dataset, find_matches
from recall.pipeline.experiments import refresh_experiments
from recall.pipeline.extract import Extraction
from recall.pipeline.forgetting import finish_forgetting
from recall.pipeline.load import Changes, load, remove_unused
from recall.pipeline.ownership import check_name, claim_name
from recall.pipeline.population import check_population
from recall.pipeline.query_costs import describe_queries, is_cheap
from recall.pipeline.signals import attach_signals
from recall.pipeline.upgrade import respell_stored_ids, upgrade_workspace
from recall.pipeline.validate.results import CheckResult, Validation
from recall.pipeline.validate.step import importing_checks, log_warnings, validate
from recall.pipeline.validate.suite_files import read_suites, suites_key
from recall.planning.batches import Batch, batches_of
from recall.planning.plan import Plan
from recall.planning.planner import Facts, make_plan
from recall.planning.scope import Scope
from recall.planning.unit_inputs import InputFinder
from recall.settings import Role, Settings, SourceConfig
from recall.sources import UNDATED
from recall.sources.catalog import Catalog
from recall.warehouse.database import Warehouse, reading, writing
from recall.warehouse.dialects import NothingPublished
from recall.warehouse.ledger import read_ledger
from recall.workspace import open_workspace

logger = logging.getLogger(__name__)

_CARRIES_ON = " Published rows are whole, and the next run carries on from the work already done."
_MAX_REREADINGS = 2
"""By then a date has been streamed or refused."""


@dataclass(frozen=True)
class RunResult:
    plan: Plan
    changes: Changes = field(default_factory=Changes)


class Preview(NamedTuple):
    plan: Plan
    ledger: Ledger
    catalog: Catalog
    queries: list[str]
    """For a range of days, sentences on how many would be queried."""


class _Run:
    def __init__(self, context: StepContext, scope: Scope, ledger: Ledger, now: datetime) -> None:
        self._context, self._scope, self._ledger, self._now = context, scope, ledger, now
        self._suites = read_suites(context.settings)
        self._failures: dict[Unit, str] = {}
        self.extraction = Extraction(context, scope, now, ledger)

    def through(self, last: Step, warehouse: Warehouse) -> RunResult:
        """It starts over once for changed files, and for each date of a query that changes or fails."""
        look_everywhere, readings = False, Counter[tuple[str, date]]()
        while True:
            try:
                return self._attempt(last, warehouse, look_everywhere=look_everywhere)
            except QueryChanged as change:
                readings.update(change.dates)
                if max(readings.values()) > _MAX_REREADINGS:
                    raise
                self.extraction.mark_changed(change.dates)
            except LogChanged:
                if look_everywhere:
                    raise
                logger.info("A file changed while it was being read, so the logs are listed again.")
                look_everywhere = True

    def _attempt(self, last: Step, warehouse: Warehouse, *, look_everywhere: bool) -> RunResult:
        context, failed_checks = self._context, list[CheckResult]()
        self.extraction.will_join = last > Step.EXTRACT
        plan = self.extract(look_everywhere=look_everywhere)
        if context.workspace.is_forgetting:  # A new link leads to a user who is forgotten.
            finish_forgetting(context, warehouse)
            with warehouse.connection.begin():
                self._ledger.update(read_ledger(warehouse))
        while True:
            batches = batches_of(plan, whole_days=bool(self._suites))
            validations = self._stage(batches, last) if batches and last > Step.EXTRACT else []
            if not any(each.blocked for each in validations):
                break
            # A unit that fails a check holds up those that need it, so the rest are planned and staged again.
            self._failures |= reversed([failure for each in validations for failure in each.blocked])
            failed_checks += [check for each in validations for check in each.blocking_checks]
            plan = self._plan()
        log_warnings(validations)
        if last < Step.LOAD:
            return RunResult(plan)
        staged = list(zip(batches, validations, strict=True))
        changes, ledger = load(context, warehouse, plan, self._ledger, staged, failed_checks, self._scope, self._now)
        refresh_experiments(context, warehouse, ledger, self.extraction.catalog, self._now)
        remove_unused(context, self.extraction.catalog, plan, ledger, self._scope, self._now)
        return RunResult(plan, changes)

    def extract(self, *, look_everywhere: bool = False) -> Plan:
        self.extraction.refresh(look_everywhere=look_everywhere)
        if self._context.persist:
            respell_stored_ids(self._context, self.extraction.catalog)
        while self.extraction.read_needed_by(plan := self._plan()):
            pass
        return plan

    def _stage(self, batches: list[Batch], last: Step) -> list[Validation]:
        context, decisions = self._context, [decision for batch in batches for decision in batch.decisions]
        check_population(context)
        if past_limits := find_matches(context, decisions):
            return [Validation(blocked=list(past_limits.items()))]
        with importing_checks(context) if last >= Step.VALIDATE else nullcontext():
            build_dataset(context, decisions)
        if last >= Step.ATTACH_SIGNALS:
            attach_signals(context, decisions)
        with closing(compute_metrics(context, batches)) as computed:
            if last >= Step.VALIDATE:
                return validate(context, computed, self._ledger, self._suites, force=self._scope.force)
            if last >= Step.COMPUTE_METRICS:
                list(computed)
        return []

    def _plan(self) -> Plan:
        catalog, stored, checks_key = self.extraction.catalog, self.extraction.stored, suites_key(self._suites)
        facts = Facts(self._now, catalog, stored, self._ledger, checks_key, self._failures, tables.method_version())
        return make_plan(self._context.settings, self._scope, facts)


def run(
    settings: Settings,
    scope: Scope,
    *,
    through: Step = Step.LOAD,
    track: Track = track_in_log,
    now: datetime | None = None,
) -> RunResult:
    """Publish all that is due or stale in the scope. Runs of one recommender take turns."""
    scope.check(settings, now or datetime.now(UTC))
    with explained(_CARRIES_ON), locked(settings, track, take_over=scope.take_over) as (context, warehouse):
        with warehouse.connection.begin():
            ledger = read_ledger(warehouse)
        return _Run(context, scope, ledger, now or datetime.now(UTC)).through(through, warehouse)


@contextmanager
def locked(settings: Settings, track: Track, *, take_over: bool = False) -> Iterator[tuple[StepContext, Warehouse]]:
    """The workspace and the warehouse, in today's formats and with nothing left of a command that was killed."""
    with writing(settings, tables.METADATA) as warehouse:
        workspace = open_workspace(settings)
        workspace.prepare()
        claim_name(settings, warehouse, workspace, take_over=take_over)
        upgrade_workspace(workspace)
        with closing(StepContext(settings, workspace, track, workspace.scratch, persist=True)) as context:
            finish_forgetting(context, warehouse)
            yield context, warehouse


def preview(settings: Settings, scope: Scope, *, track: Track = track_in_log, now: datetime | None = None) -> Preview:
    """What a run would find. It writes nothing and waits for no other run."""
    scope.check(settings, now := now or datetime.now(UTC))
    with read_only_context(settings, track) as context:
        ledger: Ledger = {}
        with suppress(NothingPublished), reading(settings) as warehouse:
            check_name(settings, warehouse)
            ledger = read_ledger(warehouse)
        own = _Run(context, scope, ledger, now)
        if scope.start:
            own.extraction.may_read = partial(is_cheap, settings, Scope(scope.as_of), now)
        plan = own.extract()
        queries = describe_queries(context, own.extraction, plan.due) if scope.start else []
        return Preview(plan, ledger, own.extraction.catalog, queries)


def awaited(settings: Settings, day: date, *, now: datetime | None = None) -> Hold | None:
    """What a day still waits for at stage `retrieved`. Its own files are read only once every log has some."""
    now = now or datetime.now(UTC)
    if not settings.first_reported_day <= day <= (settings.end or day):
        return None
    if day > Scope().last_day_over(settings, now):
        return Hold(State.WAITING, f"The day is not over until {settings.settle_hours:g} hours after it ends.")

    def is_of_the_day(source: SourceConfig, part_date: date) -> bool:
        return part_date in (UNDATED, *overlapping_dates(day, settings.zone, source.zone))

    with read_only_context(settings) as context:
        extraction = Extraction(context, Scope(), now, {})
        for may_read in (lambda _, part_date: part_date == UNDATED, is_of_the_day):
            extraction.may_read = may_read
            extraction.refresh(look_everywhere=True, roles=(Role.RELEVANT, Role.RETRIEVED))
            needs = (
                InputFinder(settings, extraction.arrivals(), extraction.stored).base(day, None, recapture=False).needs
            )
            holds = {need.hold.state: need.hold for need in reversed(needs) if need.hold}
            if State.WAITING in holds and State.SKIPPED not in holds:
                return holds[State.WAITING]
    return None
