"""The tasks that announce what cannot announce itself: a task that failed or was killed, and broken settings."""

from contextlib import suppress
from pathlib import Path

from airflow.sdk import BaseOperator, Context
from airflow.sdk.exceptions import AirflowFailException

from recall.core.errors import RecallError
from recall.core.steps import Step
from recall.plugins.recall_alerting import DETECT
from recall.plugins.recall_connections import with_connection
from recall.plugins.recall_discovery import load_folder
from recall.plugins.recall_last_good import note_last_good, read_last_good
from recall.plugins.recall_operators import CAUSE, RecallOperator, is_backfilled, task_settings
from recall.settings import Settings
from recall.settings.last_good import LastGood, stand_ins

_NO_CAUSE = "It left no message, as when it is killed for using too much memory. Its log may say more."


def _connected_if_possible(settings: Settings) -> Settings:
    """The connection may be what failed, and a failure can be announced without the warehouse."""
    with suppress(RecallError):
        settings = with_connection(settings)
    return settings


class AnnounceFailure(RecallOperator):
    """Runs once a step has failed for good. It is a task, because a callback dies with a task that is killed."""

    def execute(self, context: Context) -> None:
        from recall.alerts.failures import ALERTS_FAILED, RUN_FAILED, announce_failure

        own, run_id = context["ti"], context["dag_run"].run_id
        states = own.get_task_states(self.dag_id, run_ids=[run_id])[run_id]
        in_alerts = DETECT in self.upstream_task_ids
        tasks = [DETECT] if in_alerts else [step.task_id for step in Step]
        failed = next((task for task in tasks if states.get(task) == "failed"), tasks[-1])
        if not is_backfilled(context):
            cause = own.xcom_pull(task_ids=failed, key=CAUSE) or _NO_CAUSE
            with task_settings(self.settings_file, connect=False) as settings:
                what, kind = f"The task {failed} of {self.dag_id}", ALERTS_FAILED if in_alerts else RUN_FAILED
                announce_failure(_connected_if_possible(settings), what, cause, kind)
        # A run takes the state of its last task.
        raise AirflowFailException(f"The task {failed} failed, so this run fails too.")


class AnnounceBrokenSettings(BaseOperator):
    """Notes how to reach the channels of each good file, and tells them once it breaks."""

    def execute(self, context: Context) -> None:
        folder, stored, failures = load_folder(), read_last_good(), []
        self.log.info("Settings files that load: %d. Problems: %d.", len(folder.recommenders), len(folder.problems))
        for problem in folder.problems.values():
            self.log.warning("%s", problem)
        working = {settings.name for settings in folder.recommenders.values()}
        broken = {
            file: problem
            for file, last in stored.items()
            if last.name not in working and (problem := folder.problems.get(file) or folder.problems.get(file.parent))
        }
        for file, problem in broken.items():
            try:
                _announce_broken(file, stored[file], problem)
            except RecallError as error:
                failures.append(f"{file}: {error}")
        note_last_good(folder.recommenders, gone=stored.keys() - broken.keys())
        if failures:
            raise AirflowFailException("\n".join(failures))


def _announce_broken(file: Path, last: LastGood, problem: str) -> None:
    from recall.alerts.channels import open_channels
    from recall.alerts.failures import SETTINGS_BROKEN, announce_failure

    settings, with_a_channel = stand_ins(file, last)
    channels = tuple(channel for each in with_a_channel if open_channels(each) for channel in each.alerts.notify)
    settings = settings.model_copy(update={"alerts": settings.alerts.model_copy(update={"notify": channels})})
    announce_failure(_connected_if_possible(settings), f"Loading the settings of {last.name}", problem, SETTINGS_BROKEN)
    if not channels and (last.notify or "notify" in last.withheld):
        raise RecallError("It is broken, and none of its channels can be read, so nobody was told.")
