"""The tasks of the alerts DAG."""

from airflow.sdk import Context
from airflow.sdk.exceptions import AirflowSkipException

from recall.plugins.recall_operators import RecallOperator, cause_noted, is_backfilled, task_settings

DETECT = "detect"


def _follows_a_backfill(context: Context) -> bool:
    events = [event for own in context["triggering_asset_events"].values() for event in own]
    return is_backfilled(context) or (bool(events) and all(event.extra.get("backfilled") for event in events))


class Detect(RecallOperator):
    def execute(self, context: Context) -> None:
        from recall.alerts import service

        with cause_noted(context), task_settings(self.settings_file) as settings:
            notifications = service.detect(settings, announce=not _follows_a_backfill(context))
        self.log.info("The incidents are up to date. Notifications: %d.", len(notifications))


class Notify(RecallOperator):
    def execute(self, context: Context) -> None:
        from recall.alerts.channels import open_channels
        from recall.alerts.failures import ALERTS_FAILED, SETTINGS_BROKEN, resolve_failure
        from recall.project import notify

        if _follows_a_backfill(context):
            raise AirflowSkipException("A backfill never notifies.")
        with task_settings(self.settings_file) as settings:
            channels = open_channels(settings)
            resolve_failure(settings, SETTINGS_BROKEN, ALERTS_FAILED)
            notify(settings, channels)
