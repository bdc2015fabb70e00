"""Build the dataset: each day's matches, then what each stage's log says of them."""

import logging
from collections.abc import Iterable

from recall.days import describe
from recall.planning.plan import Decision
from recall.planning.recipes import Matches, Touches, Volumes
from recall.queries import literal, query
from recall.settings import Role
from recall.steps.bench import Bench
from recall.steps.touches import join_log

logger = logging.getLogger(__name__)


def build_dataset(bench: Bench, decisions: Iterable[Decision]) -> None:
    stored = bench.workspace.partitions()
    matches: dict[str, Matches] = {}
    touches: dict[str, tuple[Touches, Matches]] = {}
    volumes: dict[str, Volumes] = {}
    for decision in decisions:
        for evidence in decision.evidence:
            matches[evidence.matches.partition] = evidence.matches
            touches[evidence.touches.partition] = evidence.touches, evidence.matches
            volumes[evidence.volumes.partition] = evidence.volumes
        if decision.volumes and decision.volumes.maturity_days is None:
            volumes[decision.volumes.partition] = decision.volumes

    if missing := [recipe for name, recipe in matches.items() if name not in stored]:
        for recipe in bench.track(missing, "Finding matches"):
            _find_matches(bench, recipe)
        logger.info("Found the matches of %s.", describe(recipe.day for recipe in missing))
    for log in (*bench.settings.relevant_logs, *bench.settings.stage_logs.values()):
        join_log(
            bench,
            log,
            [pair for name, pair in touches.items() if name not in stored and pair[0].stage == log.name],
            [each for name, each in volumes.items() if name not in stored and each.events and each.events.log is log],
        )


def _find_matches(bench: Bench, recipe: Matches) -> None:
    bench.open_events("relevant", recipe.relevant)
    for role in (Role.USERS, Role.ITEMS):
        partitions = [
            name for snapshot in recipe.snapshots if snapshot.source.role is role for name in snapshot.partitions
        ]
        bench.open(role.value, partitions, like="events")
    names = bench.settings.attribute_names
    least = ", ".join(f"{literal(name)}: min(attributes[{literal(name)}])" for name in names)
    sql = query("dataset/matches", least_values=f"map {{{least}}}::map(varchar, varchar)")
    bench.save(recipe.partition, sql, day=recipe.day, names=names)
