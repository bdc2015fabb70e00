"""Build the dataset: each day's matches, then what each stage's log says of them."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from recall.core.days import describe
from recall.core.limits import MAX_SEGMENTS, MAX_SPELLINGS
from recall.core.names import ALL
from recall.core.queries import literal, query
from recall.core.units import State, Unit
from recall.core.wording import counted
from recall.pipeline.activity import with_band
from recall.pipeline.aliases import Aliases, aliases_around
from recall.pipeline.context import StepContext
from recall.pipeline.retrievals import join_log
from recall.planning.partitions import DayMatches, Retrievals, Volumes, values_beside
from recall.planning.plan import Decision
from recall.settings import Log, Role

logger = logging.getLogger(__name__)

_TOO_MANY_SPELLINGS = (
    "A match's user has {:,} ids and its item {:,}, and their product may be at most {:,}. The aliases may lead to a "
    "stand-in for unknown ids: leave it out with their where or null_values."
)


def find_matches(context: StepContext, decisions: Sequence[Decision]) -> dict[Unit, str]:
    """Returns the days that are past a limit, with the reason, before anything costly is done with them."""
    stored = context.workspace.partitions()
    matches = {evidence.matches.partition: evidence.matches for each in decisions for evidence in each.evidence}
    missing = [spec for spec in matches.values() if not stored.issuperset(spec.partitions)]
    # Days share files, so workers would each copy the same one, over the copy that another is reading.
    context.restore(piece for spec in missing for snapshot in spec.snapshots for piece in snapshot.pieces)
    context.restore(piece for spec in missing for day in (*spec.relevant, *spec.activity) for piece in day.pieces)
    by_links, refusals, unresolved = defaultdict[str, list[DayMatches]](list), dict[str, str | None](), 0
    for spec in missing:
        by_links[str([each.partitions for each in spec.links])].append(spec)
    for specs in by_links.values():
        events = context.events(day for spec in specs for day in (*spec.relevant, *spec.activity))
        with aliases_around(context, specs[0].links, events) as aliases:
            found = context.each("Finding matches", partial(_find_matches, aliases), specs, [s.events for s in specs])
        refusals |= {spec.partition: refusal for spec, (refusal, _) in zip(specs, found, strict=True)}
        unresolved += sum(count for _, count in found)
    if missing:
        logger.info("Found the matches of %s.", describe(spec.day for spec in missing))
    if unresolved:
        said = "Kept %s unresolved, counting each once a day, because the links lead to two ids or in a circle."
        logger.info(said, counted(unresolved, "alias", "aliases"))
    bases = {each.unit: each.evidence[0].matches for each in decisions if each.unit.is_base and each.state is State.DUE}
    reasons = {unit: refusals.get(own.partition) or _too_many_segments(context, own) for unit, own in bases.items()}
    return {unit: reason for unit, reason in reasons.items() if reason}


def build_dataset(context: StepContext, decisions: Sequence[Decision]) -> None:
    """Call once the matches are found."""
    stored = context.workspace.partitions()
    for log in (*context.settings.relevant_logs, *context.settings.wide_logs.values()):
        join_log(context, log, *missing_of(log, decisions, stored))


def missing_of(
    log: Log, decisions: Sequence[Decision], stored: set[str]
) -> tuple[list[tuple[Retrievals, DayMatches]], list[Volumes]]:
    """The partitions that must still be made from one log."""
    evidence = [each for decision in decisions for each in decision.evidence]
    retrievals = {each.retrievals.partition: (each.retrievals, each.matches) for each in evidence}
    of_units = (each.volumes for each in decisions if each.volumes and each.volumes.maturity_days is None)
    volumes = {each.partition: each for each in (*(own.volumes for own in evidence), *of_units)}
    return (
        [pair for pair in retrievals.values() if pair[0].stage == log.name and {*pair[0].partitions} - stored],
        [each for name, each in volumes.items() if name not in stored and each.events and each.events.log is log],
    )


def _find_matches(aliases: Aliases, context: StepContext, spec: DayMatches) -> tuple[str | None, int]:
    """Returns why they are not saved, if so, and how many of their ids are aliases that stay themselves."""
    settings, db, unresolved = context.settings, context.db, 0
    inputs = {"relevant": aliases.folded(context.events(spec.relevant))}
    for role in (Role.USERS, Role.ITEMS):
        own = (name for snapshot in spec.snapshots if snapshot.source.role is role for name in snapshot.partitions)
        inputs[role.value] = aliases.folded(context.partitions("events", own))
    names = settings.attribute_names
    least = ", ".join(f"{literal(name)}: min(attributes[{literal(name)}])" for name in names)
    sql = query("dataset/matches", least_values=f"map {{{least}}}::map(varchar, varchar)", **inputs)
    if not (settings.activity_dimensions or spec.spellings or values_beside(spec.partition)):
        context.save(spec.partition, sql, day=spec.day, names=names)
        return None, 0
    with db.scope():
        matches = db.temporary(sql, day=spec.day, names=names)
        if spec.spellings:
            [((users, items), unresolved)] = db.rows(query("aliases/counts", matches=matches, **aliases._asdict()))
            if users * items > MAX_SPELLINGS:
                return _TOO_MANY_SPELLINGS.format(users, items, MAX_SPELLINGS), 0
            context.save(spec.spellings, query("aliases/spellings", matches=matches, **aliases._asdict()))
        for partition in values_beside(spec.partition):
            events = aliases.folded(context.valued_events(each for each in spec.relevant if each.day == spec.day))
            own_events = f"(from {events} semi join {matches} using (user_id, item_id))"
            context.save(partition, query("values/sums", own_events=own_events), signal=ALL)
        earlier = aliases.folded(context.events(spec.activity))
        for dimension in settings.activity_dimensions:
            matches = with_band(dimension, matches, earlier, settings.lookback_days)
        context.save(spec.partition, f"from {matches}")
    return None, unresolved


def _too_many_segments(context: StepContext, matches: DayMatches) -> str | None:
    if matches.events <= MAX_SEGMENTS:
        return None
    sql = query("dataset/most_segments", matches=context.partitions("matches", [matches.partition]))
    [(dimension, count)] = context.db.rows(sql, dimensions=list(context.settings.segments))
    if count <= MAX_SEGMENTS:
        return None
    fix = "Take it out of segments, or group its values." if dimension else "Check columns: {attributed_to: ...}."
    return f"{dimension or 'attributed_to'} has {count:,} values on one day, and the limit is {MAX_SEGMENTS:,}. {fix}"
