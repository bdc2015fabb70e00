"""Build the dataset: each day's matches, then what each stage's log says of them."""

import logging
from collections.abc import Sequence

from recall.days import describe
from recall.limits import MAX_SEGMENTS
from recall.planning.plan import Decision
from recall.planning.recipes import Matches, Touches, Volumes
from recall.planning.units import State, Unit
from recall.queries import literal, query
from recall.settings import Role
from recall.steps.bench import Bench
from recall.steps.touches import join_log

logger = logging.getLogger(__name__)


def find_matches(bench: Bench, decisions: Sequence[Decision]) -> dict[Unit, str]:
    """Returns the days that are past a limit, with the reason, before anything costly is done with them."""
    stored = bench.workspace.partitions()
    matches = {evidence.matches.partition: evidence.matches for each in decisions for evidence in each.evidence}
    if missing := [recipe for name, recipe in matches.items() if name not in stored]:
        for recipe in bench.track(missing, "Finding matches"):
            _find_matches(bench, recipe)
        logger.info("Found the matches of %s.", describe(recipe.day for recipe in missing))
    bases = (each for each in decisions if each.unit.is_base and each.state is State.DUE)
    return {each.unit: reason for each in bases if (reason := _too_many_segments(bench, each.evidence[0].matches))}


def build_dataset(bench: Bench, decisions: Sequence[Decision]) -> None:
    """Call once the matches are found."""
    stored = bench.workspace.partitions()
    touches: dict[str, tuple[Touches, Matches]] = {}
    volumes: dict[str, Volumes] = {}
    for decision in decisions:
        for evidence in decision.evidence:
            touches[evidence.touches.partition] = evidence.touches, evidence.matches
            volumes[evidence.volumes.partition] = evidence.volumes
        if decision.volumes and decision.volumes.maturity_days is None:
            volumes[decision.volumes.partition] = decision.volumes

    for log in (*bench.settings.relevant_logs, *bench.settings.stage_logs.values()):
        join_log(
            bench,
            log,
            [pair for name, pair in touches.items() if name not in stored and pair[0].stage == log.name],
            [each for name, each in volumes.items() if name not in stored and each.events and each.events.log is log],
        )


def _find_matches(bench: Bench, recipe: Matches) -> None:
    bench.open_events("relevant", recipe.relevant)
    bench.restore_pieces(piece for snapshot in recipe.snapshots for piece in snapshot.pieces)
    for role in (Role.USERS, Role.ITEMS):
        partitions = [
            name for snapshot in recipe.snapshots if snapshot.source.role is role for name in snapshot.partitions
        ]
        bench.open(role.value, partitions, like="events")
    names = bench.settings.attribute_names
    least = ", ".join(f"{literal(name)}: min(attributes[{literal(name)}])" for name in names)
    sql = query("dataset/matches", least_values=f"map {{{least}}}::map(varchar, varchar)")
    bench.save(recipe.partition, sql, day=recipe.day, names=names)


def _too_many_segments(bench: Bench, matches: Matches) -> str | None:
    if matches.events <= MAX_SEGMENTS:
        return None
    bench.open("matches", [matches.partition])
    [(dimension, count)] = bench.duck.rows(query("dataset/most_segments"), dimensions=list(bench.settings.segments))
    if count <= MAX_SEGMENTS:
        return None
    fix = "Take it out of segments, or group its values." if dimension else "Check columns: {attributed_to: ...}."
    return f"{dimension or 'attributed_to'} has {count:,} values on one day, and the limit is {MAX_SEGMENTS:,}. {fix}"
