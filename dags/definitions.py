"""The DAGs. Airflow reaches them through `recall_dags.py`, so that upgrading the package upgrades them."""

from datetime import timedelta
from pathlib import Path
from typing import Any

from airflow.sdk import (
    DAG,
    AssetOrTimeSchedule,
    CronDataIntervalTimetable,
    CronTriggerTimetable,
    Param,
    TriggerRule,
    chain,
    task_group,
)

from recall.core.steps import Step
from recall.plugins.recall_alerting import DETECT, Detect, Notify
from recall.plugins.recall_discovery import load_folder
from recall.plugins.recall_failures import AnnounceBrokenSettings, AnnounceFailure
from recall.plugins.recall_operators import (
    BackfillStep,
    DailyStep,
    Forget,
    SplitRange,
    WaitForLogs,
    common_arguments,
    reporting_tables,
)
from recall.settings import Settings


def all_dags() -> dict[str, DAG]:
    recommenders = load_folder().recommenders.items()
    dags = [make(file, settings) for file, settings in recommenders for make in (daily, backfill, alerts, forget)]
    return {dag.dag_id: dag for dag in (*dags, settings_alerts())}


def daily(file: Path, settings: Settings) -> DAG:
    """Publishes the day that just ended, and anything else that is due or stale."""
    with DAG(
        f"recall_daily_{settings.name}",
        description=f"Daily retrieval recall of {settings.name}",
        # At midnight, with a sensor for the settling time: a later hour makes `airflow backfill` drop its last day.
        schedule=CronDataIntervalTimetable("0 0 * * *", settings.timezone),
        **common_arguments(file, settings),
    ) as dag:
        wait = WaitForLogs(
            task_id="wait_for_logs",
            mode="reschedule",
            poke_interval=timedelta(minutes=settings.airflow.poke_minutes),
            timeout=timedelta(hours=settings.settle_hours + settings.airflow.wait_hours),
        )
        # When the day's logs never come, signals still mature and late files still restate. `load` then fails.
        extract = DailyStep(task_id="extract", trigger_rule=TriggerRule.ALL_DONE)
        compute = [DailyStep(task_id=step.task_id) for step in Step if Step.EXTRACT < step < Step.LOAD]
        load = DailyStep(task_id="load", outlets=[reporting_tables(settings)])
        announce = AnnounceFailure(task_id="announce_failure", trigger_rule=TriggerRule.ONE_FAILED)
        chain(wait, extract, *compute, load, announce)
    return dag


def backfill(file: Path, settings: Settings) -> DAG:
    """Brings a range of days up to date, a month at a time."""

    @task_group(prefix_group_id=False)
    def chunk(days: Any) -> None:
        compute = [BackfillStep(task_id=step.task_id, days=days) for step in Step if step < Step.LOAD]
        chain(*compute, BackfillStep(task_id="load", days=days, outlets=[reporting_tables(settings)]))

    with DAG(
        f"recall_backfill_{settings.name}",
        description=f"Backfill the retrieval recall of {settings.name}",
        schedule=None,
        # Steps of one recommender take turns, so a second task would only wait in a slot.
        max_active_tasks=1,
        params={
            "start": Param(type="string", format="date", description="The first day."),
            "end": Param(type="string", format="date", description="The last day, included."),
            "force": Param(False, type="boolean", description="Accept halved counts and expired files."),
        },
        **common_arguments(file, settings),
    ) as dag:
        chunk.expand(days=SplitRange(task_id="split_range").output)
    return dag


def alerts(file: Path, settings: Settings) -> DAG:
    """Looks for drops after each load, and every hour for a pipeline that has stalled."""
    hourly = CronTriggerTimetable("15 * * * *", timezone=settings.timezone)
    with DAG(
        f"recall_alerts_{settings.name}",
        description=f"Alerts on the retrieval recall of {settings.name}",
        schedule=AssetOrTimeSchedule(timetable=hourly, assets=reporting_tables(settings)),
        **common_arguments(file, settings),
    ) as dag:
        announce = AnnounceFailure(task_id="announce_failure", trigger_rule=TriggerRule.ONE_FAILED)
        chain(Detect(task_id=DETECT), [Notify(task_id="notify"), announce])
    return dag


def forget(file: Path, settings: Settings) -> DAG:
    """Erases users. Their ids come in a file, because Airflow keeps a run's parameters."""
    with DAG(
        f"recall_forget_{settings.name}",
        description=f"Erase users from the retrieval recall of {settings.name}",
        schedule=None,
        params={
            "file": Param(type="string", description="A path or URL of a file with one id on each line."),
            "dry_run": Param(False, type="boolean", description="Only say what would be removed."),
        },
        **common_arguments(file, settings),
    ) as dag:
        Forget(task_id="forget")
    return dag


def settings_alerts() -> DAG:
    """Announces a settings file that broke, which takes its own alerts DAG with it."""
    with DAG(
        "recall_settings_alerts",
        description="Alerts on recommenders whose settings no longer load",
        schedule=CronTriggerTimetable("*/15 * * * *", timezone="UTC"),
        catchup=False,
        max_active_runs=1,
        # Whoever switches a recommender on would not think to switch this on too.
        is_paused_upon_creation=False,
        tags=["recall"],
    ) as dag:
        AnnounceBrokenSettings(task_id="announce", retries=0)
    return dag
