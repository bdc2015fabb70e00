"""`recall_daily_<name>`: publishes the day that just ended, and anything else that is due or stale."""

from datetime import timedelta

from airflow.sdk import DAG, CronDataIntervalTimetable, TriggerRule, chain

from recall.core.steps import Step
from recall.plugins.recall_discovery import load_folder
from recall.plugins.recall_failures import AnnounceFailure
from recall.plugins.recall_operators import DailyStep, WaitForLogs, common_arguments, reporting_tables

for file, settings in load_folder().recommenders.items():
    with DAG(
        f"recall_daily_{settings.name}",
        description=f"Daily retrieval recall of {settings.name}",
        # At midnight, with a sensor for the settling time: a later hour makes `airflow backfill` drop its last day.
        schedule=CronDataIntervalTimetable("0 0 * * *", settings.timezone),
        **common_arguments(file, settings),
    ):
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
