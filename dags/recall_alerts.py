"""`recall_alerts_<name>`: looks for drops after each daily load, and every hour for a pipeline that has stalled."""

from airflow.sdk import DAG, AssetOrTimeSchedule, CronTriggerTimetable, chain

from recall.plugins.recall_alerting import Detect, Notify
from recall.plugins.recall_discovery import load_folder
from recall.plugins.recall_operators import common_arguments, reporting_tables

for file, settings in load_folder().recommenders.items():
    hourly = CronTriggerTimetable("15 * * * *", timezone=settings.timezone)
    with DAG(
        f"recall_alerts_{settings.name}",
        description=f"Alerts on the retrieval recall of {settings.name}",
        schedule=AssetOrTimeSchedule(timetable=hourly, assets=reporting_tables(settings)),
        **common_arguments(file, settings),
    ):
        chain(Detect(task_id="detect"), Notify(task_id="notify"))
