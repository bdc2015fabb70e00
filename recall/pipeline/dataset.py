"""Build the dataset: each day's matches, then what each stage's log says of them."""

import logging
from collections.abc import Sequence

from recall.core.days import describe
from recall.core.limits import MAX_SEGMENTS
from recall.core.queries import literal, query
from recall.core.units import State, Unit
from recall.pipeline.activity import with_band
from recall.pipeline.context import StepContext
from recall.pipeline.retrievals import join_log
from recall.planning.partitions import Matches, Retrievals, Volumes
from recall.planning.plan import Decision
from recall.settings import Log, Role

logger = logging.getLogger(__name__)


def find_matches(context: StepContext, decisions: Sequence[Decision]) -> dict[Unit, str]:
    """Returns the days that are past a limit, with the reason, before anything costly is done with them."""
    stored = context.workspace.partitions()
    matches = {evidence.matches.partition: evidence.matches for each in decisions for evidence in each.evidence}
    if missing := [spec for name, spec in matches.items() if name not in stored]:
        # Days share files, so workers would each copy the same one, over the copy that another is reading.
        context.restore(piece for spec in missing for snapshot in spec.snapshots for piece in snapshot.pieces)
        context.restore(piece for spec in missing for day in (*spec.relevant, *spec.activity) for piece in day.pieces)
        context.each("Finding matches", _find_matches, missing, [spec.events for spec in missing])
        logger.info("Found the matches of %s.", describe(spec.day for spec in missing))
    bases = (each for each in decisions if each.unit.is_base and each.state is State.DUE)
    return {each.unit: reason for each in bases if (reason := _too_many_segments(context, each.evidence[0].matches))}


def build_dataset(context: StepContext, decisions: Sequence[Decision]) -> None:
    """Call once the matches are found."""
    stored = context.workspace.partitions()
    for log in (*context.settings.relevant_logs, *context.settings.stage_logs.values()):
        join_log(context, log, *missing_of(log, decisions, stored))


def missing_of(
    log: Log, decisions: Sequence[Decision], stored: set[str]
) -> tuple[list[tuple[Retrievals, Matches]], list[Volumes]]:
    """The partitions that must still be made from one log."""
    evidence = [each for decision in decisions for each in decision.evidence]
    retrievals = {each.retrievals.partition: (each.retrievals, each.matches) for each in evidence}
    of_units = (each.volumes for each in decisions if each.volumes and each.volumes.maturity_days is None)
    volumes = {each.partition: each for each in (*(own.volumes for own in evidence), *of_units)}
    return (
        [pair for name, pair in retrievals.items() if name not in stored and pair[0].stage == log.name],
        [each for name, each in volumes.items() if name not in stored and each.events and each.events.log is log],
    )


def _find_matches(context: StepContext, spec: Matches) -> None:
    inputs = {"relevant": context.events(spec.relevant)}
    for role in (Role.USERS, Role.ITEMS):
        own = (name for snapshot in spec.snapshots if snapshot.source.role is role for name in snapshot.partitions)
        inputs[role.value] = context.partitions("events", own)
    names = context.settings.attribute_names
    least = ", ".join(f"{literal(name)}: min(attributes[{literal(name)}])" for name in names)
    sql = query("dataset/matches", least_values=f"map {{{least}}}::map(varchar, varchar)", **inputs)
    if not context.settings.activity_dimensions:
        context.save(spec.partition, sql, day=spec.day, names=names)
        return
    with context.db.scope():
        matches, earlier = context.db.temporary(sql, day=spec.day, names=names), context.events(spec.activity)
        for dimension in context.settings.activity_dimensions:
            matches = with_band(dimension, matches, earlier, context.settings.lookback_days)
        context.save(spec.partition, f"from {matches}")


def _too_many_segments(context: StepContext, matches: Matches) -> str | None:
    if matches.events <= MAX_SEGMENTS:
        return None
    sql = query("dataset/most_segments", matches=context.partitions("matches", [matches.partition]))
    [(dimension, count)] = context.db.rows(sql, dimensions=list(context.settings.segments))
    if count <= MAX_SEGMENTS:
        return None
    fix = "Take it out of segments, or group its values." if dimension else "Check columns: {attributed_to: ...}."
    return f"{dimension or 'attributed_to'} has {count:,} values on one day, and the limit is {MAX_SEGMENTS:,}. {fix}"
