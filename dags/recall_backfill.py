"""`recall_backfill_<name>`: brings a range of days up to date, a month at a time."""

from typing import Any

from airflow.sdk import DAG, Param, chain, task_group

from recall.core.steps import Step
from recall.plugins.recall_discovery import load_folder
from recall.plugins.recall_operators import BackfillStep, SplitRange, common_arguments


@task_group(prefix_group_id=False)
def chunk(days: Any) -> None:
    chain(*(BackfillStep(task_id=step.task_id, days=days) for step in Step))


for file, settings in load_folder().recommenders.items():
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
    ):
        chunk.expand(days=SplitRange(task_id="split_range").output)
