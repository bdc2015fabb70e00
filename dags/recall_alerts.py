"""`recall_alerts_<name>`: looks for drops after each daily load, and every hour for a pipeline that has stalled."""

from airflow.sdk import DAG, AssetOrTimeSchedule, CronTriggerTimetable, TriggerRule, chain

from recall.plugins.recall_alerting import DETECT, Detect, Notify
from recall.plugins.recall_discovery import load_folder
from recall.plugins.recall_failures import AnnounceFailure
from recall.plugins.recall_operators import common_arguments, reporting_tables

for file, settings in load_folder().recommenders.items():
    hourly = CronTriggerTimetable("15 * * * *", timezone=settings.timezone)
    with DAG(
        f"recall_alerts_{settings.name}",
        description=f"Alerts on the retrieval recall of {settings.name}",
        schedule=AssetOrTimeSchedule(timetable=hourly, assets=reporting_tables(settings)),
        **common_arguments(file, settings),
    ):
        announce = AnnounceFailure(task_id="announce_failure", trigger_rule=TriggerRule.ONE_FAILED)
        chain(Detect(task_id=DETECT), [Notify(task_id="notify"), announce])
