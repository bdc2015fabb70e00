"""The pipeline's doors, which the command line and every Airflow task share.

Each step's output is named by its inputs, so running a step again costs nothing. A task therefore runs the
pipeline *through* its step, planning afresh under the lock: no plan can go stale between two tasks.
"""

import logging
from contextlib import ExitStack, suppress
from datetime import UTC, date, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from recall.claims import check_name, claim_name
from recall.errors import LogChanged, explained
from recall.planning.plan import Plan
from recall.planning.scope import Scope
from recall.planning.units import Hold, Ledger, State
from recall.progress import Track, track_in_log
from recall.session import Outcome, Session
from recall.settings import Settings
from recall.sources.catalog import Catalog
from recall.steps import Step
from recall.steps.upgrade import upgrade_workspace
from recall.warehouse.database import reading, writing
from recall.warehouse.dialects import NothingPublished
from recall.warehouse.ledger import read_ledger
from recall.workspace import open_workspace

logger = logging.getLogger(__name__)


_CARRIES_ON = " Published rows are whole, and the next run carries on from the work already done."


class Preview(NamedTuple):
    plan: Plan
    ledger: Ledger
    catalog: Catalog


def run(
    settings: Settings,
    scope: Scope,
    *,
    through: Step = Step.LOAD,
    track: Track = track_in_log,
    now: datetime | None = None,
) -> Outcome:
    """Publish all that is due or stale in the scope. Runs of one recommender take turns."""
    scope.check(settings, now or datetime.now(UTC))
    with explained(_CARRIES_ON), ExitStack() as stack:
        workspace = open_workspace(settings)
        warehouse = stack.enter_context(writing(settings))
        workspace.prepare()
        claim_name(settings, warehouse, workspace, take_over=scope.take_over)
        upgrade_workspace(workspace)
        with warehouse.connection.begin():
            ledger = read_ledger(warehouse)
        now = now or datetime.now(UTC)
        session = Session(settings, scope, workspace, ledger, now, track, stack, workspace.scratch, persist=True)
        try:
            return session.advance(session.extract(), warehouse, through)
        except LogChanged:
            logger.info("A file changed while it was being read, so the logs are listed again.")
            return session.advance(session.extract(look_everywhere=True), warehouse, through)


def preview(settings: Settings, scope: Scope, *, track: Track = track_in_log, now: datetime | None = None) -> Preview:
    """What a run would find. It writes nothing and waits for no other run."""
    scope.check(settings, now or datetime.now(UTC))
    with explained(), ExitStack() as stack:
        ledger: Ledger = {}
        with suppress(NothingPublished), reading(settings) as warehouse:
            check_name(settings, warehouse)
            ledger = read_ledger(warehouse)
        session = _read_only_session(settings, scope, ledger, now or datetime.now(UTC), track, stack)
        return Preview(session.extract(), ledger, session.extraction.catalog)


def awaited(settings: Settings, day: date, *, now: datetime | None = None) -> Hold | None:
    """What a day still waits for at stage `retrieved`. Of dated files, it reads at most that day's own."""
    now = now or datetime.now(UTC)
    if not settings.first_reported_day <= day <= (settings.end or day):
        return None
    if day > Scope().last_day_over(settings, now):
        return Hold(State.WAITING, f"The day is not over until {settings.settle_hours:g} hours after it ends.")
    with explained(), ExitStack() as stack:
        return _read_only_session(settings, Scope(), {}, now, track_in_log, stack).awaited(day)


def _read_only_session(
    settings: Settings, scope: Scope, ledger: Ledger, now: datetime, track: Track, stack: ExitStack
) -> Session:
    workspace = open_workspace(settings)
    scratch = Path(stack.enter_context(TemporaryDirectory(prefix="recall-")))
    return Session(settings, scope, workspace, ledger, now, track, stack, scratch, persist=False)
