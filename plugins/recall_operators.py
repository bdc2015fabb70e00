"""The DAGs' tasks. They import the pipeline when they run, so that parsing a DAG file stays light."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pendulum
from airflow.sdk import Asset, BaseOperator, BaseOperatorLink, BaseSensorOperator, Context
from airflow.sdk.exceptions import AirflowException, AirflowFailException, AirflowSkipException

from recall.core.errors import RecallError, UsageError, explained
from recall.core.steps import Step
from recall.core.units import State, Unit
from recall.planning.schedule import DailyRun, chunks, daily_run, reported_days
from recall.planning.scope import Scope
from recall.plugins.recall_connections import with_connection
from recall.plugins.recall_last_good import note_last_good
from recall.plugins.recall_plugin import report_url
from recall.settings import Settings, load_settings

if TYPE_CHECKING:
    from airflow.providers.openlineage.extractors import OperatorLineage

    from recall.pipeline.lineage import Dataset
    from recall.planning.plan import Plan


CAUSE = "cause"
"""The key of the XCom in which a task says why it failed."""


def common_arguments(file: Path, settings: Settings) -> dict[str, Any]:
    first = settings.first_reported_day
    return {
        "start_date": pendulum.datetime(first.year, first.month, first.day, tz=settings.timezone),
        "catchup": False,
        "max_active_runs": 1,
        "tags": ["recall"],
        "default_args": {
            "settings_file": str(file),
            "retries": settings.airflow.retries,
            "retry_delay": timedelta(minutes=settings.airflow.retry_minutes),
        },
    }


def reporting_tables(settings: Settings) -> Asset:
    return Asset(name=f"recall_tables_{settings.name}", uri=f"recall://tables/{settings.name}")


@contextmanager
def task_settings(file: str, *, connect: bool = True) -> Iterator[Settings]:
    """The settings, with the warehouse's connection looked up. Failures that a retry cannot mend get none."""
    try:
        settings = load_settings(Path(file))
        yield with_connection(settings) if connect else settings
    except RecallError as error:
        raise (AirflowFailException if isinstance(error, UsageError) else AirflowException)(str(error)) from None


@contextmanager
def cause_noted(context: Context) -> Iterator[None]:
    """Leaves the reason of a failure for the task that announces it."""
    try:
        yield
    except AirflowSkipException:
        raise
    except AirflowException as error:  # Our own messages hold no secret. Nothing is known of any other.
        context["ti"].xcom_push(CAUSE, str(error))
        raise


def is_backfilled(context: Context) -> bool:
    return bool(context["dag_run"].run_type == "backfill")


def _attempt(context: Context) -> str:
    """The same for all tasks of a run, until it is cleared."""
    run = context["dag_run"]
    return f"{run.dag_id}/{run.run_id}/{run.clear_number}"


def _daily_run(settings: Settings, context: Context) -> DailyRun:
    run = context["dag_run"]
    interval_start = run.data_interval_start if run.logical_date else None
    return daily_run(settings, interval_start, run.run_after, backfilled=is_backfilled(context))


class ReportLink(BaseOperatorLink):
    name = "Recall report"

    def get_link(self, operator: BaseOperator, *, ti_key: Any) -> str:
        return str(report_url(ti_key.dag_id.split("_", 2)[2]))


class RecallOperator(BaseOperator):
    def __init__(self, *, settings_file: str, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.settings_file = settings_file

    def pre_execute(self, context: Any) -> None:
        super().pre_execute(context)
        with suppress(Exception):  # The task itself says what is wrong with its settings, and needs no variable.
            note_last_good({(file := Path(self.settings_file)): load_settings(file)})


class WaitForLogs(RecallOperator, BaseSensorOperator):
    """Waits for what the day needs at stage `retrieved`. A late stage or signal must not hold that up."""

    def poke(self, context: Context) -> bool:
        from recall.project import Project

        with task_settings(self.settings_file, connect=False) as settings:
            day = _daily_run(settings, context).day
            # Logs that a past day lacks will not come by waiting, and would stall the rest of the backfill.
            hold = None if is_backfilled(context) else Project(settings).awaited(day)
        self.log.info("%s", f"Waiting for {day}: {hold.reason}" if hold else f"Nothing to wait for on {day}.")
        if hold:
            self.log.info(
                "Unless its time is up, this task looks again at %s. To make it look now, clear it. "
                "A run that you trigger meanwhile stays queued until this one ends.",
                f"{datetime.now(UTC) + timedelta(seconds=self.poke_interval):%H:%M:%S} UTC",
            )
        return not hold


class _PipelineStep(RecallOperator):
    """Runs the pipeline through the step that the task is named after."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.operator_extra_links = (ReportLink(),) if self.step is Step.LOAD else ()
        self._outputs: list[Dataset] = []

    @property
    def step(self) -> Step:
        return Step[self.task_id.upper()]

    def run_step(self, settings: Settings, scope: Scope, context: Context) -> "Plan":
        from recall.pipeline import lineage
        from recall.project import Project

        for asset in self.outlets:
            context["outlet_events"][asset].extra = {"backfilled": bool(scope.start)}
        outcome = Project(settings).run_through(self.step, replace(scope, run_id=_attempt(context)))
        if self.step is Step.LOAD:
            self._outputs = lineage.outputs(settings)
            self.fail_if_held(outcome.plan, State.BLOCKED)
        return outcome.plan

    def get_openlineage_facets_on_start(self) -> "OperatorLineage[Any, Any]":
        """OpenLineage's provider calls this, if it is installed, when the task starts and again when it ends."""
        from airflow.providers.openlineage.extractors import OperatorLineage
        from openlineage.client.event_v2 import Dataset

        from recall.pipeline import lineage

        inputs = lineage.inputs(load_settings(Path(self.settings_file)))
        return OperatorLineage([Dataset(*each) for each in inputs], [Dataset(*each) for each in self._outputs])

    def fail_if_held(self, plan: "Plan", state: State) -> None:
        from recall.pipeline import summary

        if lines := summary.held_lines(plan, state):
            raise AirflowFailException("\n".join([*lines, "Everything else was loaded."]))


class DailyStep(_PipelineStep):
    def execute(self, context: Context) -> None:
        with cause_noted(context):
            self._run(context)

    def _run(self, context: Context) -> None:
        with task_settings(self.settings_file) as settings:
            day, scope = _daily_run(settings, context)
            if scope.start and not settings.first_reported_day <= day <= (settings.end or day):
                raise AirflowSkipException(f"{day} is not a reported day.")
            if scope.start:
                chunks(settings, scope, datetime.now(UTC))  # It refuses a day that is not over.
            self.log.info("This run is for %s%s.", day, " alone" if scope.start else ", and all that is due or stale")
            plan = self.run_step(settings, scope, context)
            if self.step is not Step.LOAD:
                return
            if (own := plan.decisions.get(Unit(day))) and own.state is State.WAITING:
                raise AirflowFailException(f"{day} is not published. {own.reason} The next run tries again.")
            if not is_backfilled(context):
                from recall.alerts.failures import RUN_FAILED, resolve_failure

                resolve_failure(settings, RUN_FAILED)


class Forget(RecallOperator):
    def execute(self, context: Context) -> None:
        from recall.core.id_lists import read_ids
        from recall.core.storage import locate
        from recall.project import Project

        with task_settings(self.settings_file) as settings, explained():
            users = read_ids(locate(settings.folder, context["params"]["file"]))
            self.log.info("%r", Project(settings).forget(users, dry_run=context["params"]["dry_run"]))


class SplitRange(RecallOperator):
    def execute(self, context: Context) -> list[str]:
        start, end = (date.fromisoformat(context["params"][name]) for name in ("start", "end"))
        with task_settings(self.settings_file, connect=False) as settings:
            ranges = chunks(settings, Scope(start=start, end=end), now := datetime.now(UTC))
        if (first := ranges[0][0], last := ranges[-1][1]) != (start, end):
            self.log.warning("%s", f"{start}..{end} is clipped to {first}..{last}. {reported_days(settings, now)}")
        return [f"{first}..{last}" for first, last in ranges]


class BackfillStep(_PipelineStep):
    template_fields = ("days",)

    def __init__(self, *, days: str, **kwargs: Any) -> None:
        super().__init__(map_index_template="{{ task.days }}", **kwargs)
        self.days = days

    def execute(self, context: Context) -> None:
        start, end = map(date.fromisoformat, self.days.split(".."))
        self.log.info("This chunk is %s.", self.days)
        with task_settings(self.settings_file) as settings:
            plan = self.run_step(settings, Scope(start=start, end=end, force=context["params"]["force"]), context)
        if self.step is Step.LOAD:
            self.fail_if_held(plan, State.WAITING)
