"""The tasks of the alerts DAG, and the callback that announces a failed daily run."""

from airflow.sdk import Context
from airflow.sdk.exceptions import AirflowException, AirflowSkipException

from recall.plugins.recall_operators import RecallOperator, is_backfilled, task_settings


def _follows_a_backfill(context: Context) -> bool:
    events = [event for own in context["triggering_asset_events"].values() for event in own]
    return is_backfilled(context) or (bool(events) and all(event.extra.get("backfilled") for event in events))


class Detect(RecallOperator):
    def execute(self, context: Context) -> None:
        from recall.alerts import service

        with task_settings(self.settings_file) as settings:
            notifications = service.detect(settings, announce=not _follows_a_backfill(context))
        self.log.info("The incidents are up to date. Pieces of news: %d.", len(notifications))


class Notify(RecallOperator):
    def execute(self, context: Context) -> None:
        from recall.alerts import service
        from recall.alerts.channels import open_channels

        if _follows_a_backfill(context):
            raise AirflowSkipException("A backfill never notifies.")
        with task_settings(self.settings_file) as settings:
            service.notify(settings, open_channels(settings))


def announce_failure(context: Context) -> None:
    """Airflow calls this once a task has no retries left."""
    from recall.alerts import failures

    task, error = context["task"], context.get("exception")
    if isinstance(task, RecallOperator) and not is_backfilled(context):
        # Our own messages hold no secret. Nothing is known of any other.
        cause = str(error) if isinstance(error, AirflowException) else "Its log says why."
        what = f"The task {task.task_id} of {task.dag_id}"
        with task_settings(task.settings_file) as settings:
            failures.announce_failure(settings, what, cause)
