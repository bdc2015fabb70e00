"""`recall_settings_alerts`: announces a settings file that broke, which takes its own alerts DAG with it."""

from airflow.sdk import DAG, CronTriggerTimetable

from recall.plugins.recall_failures import AnnounceBrokenSettings

with DAG(
    "recall_settings_alerts",
    description="Alerts on recommenders whose settings no longer load",
    schedule=CronTriggerTimetable("*/15 * * * *", timezone="UTC"),
    catchup=False,
    max_active_runs=1,
    # Whoever switches a recommender on would not think to switch this on too.
    is_paused_upon_creation=False,
    tags=["recall"],
):
    AnnounceBrokenSettings(task_id="announce", retries=0)
