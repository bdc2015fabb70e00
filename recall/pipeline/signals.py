"""Attach signals whose windows have closed. No retrieval log is read."""

import logging
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import groupby

from recall.core.days import describe
from recall.core.queries import query, subquery
from recall.pipeline.aliases import Aliases, aliases_around
from recall.pipeline.context import StepContext
from recall.planning.batches import spans
from recall.planning.partitions import values_beside
from recall.planning.plan import Decision
from recall.planning.source_days import Snapshot

logger = logging.getLogger(__name__)


def attach_signals(context: StepContext, decisions: Sequence[Decision]) -> None:
    stored = context.workspace.partitions()
    for name in context.settings.signals:
        _attach(context, name, decisions, stored)
        _count(context, name, decisions, stored)


def _attach(context: StepContext, name: str, decisions: Sequence[Decision], stored: set[str]) -> None:
    wanted = {
        signals.day: (signals, evidence.matches)
        for decision in decisions
        for evidence in decision.evidence
        if (signals := evidence.signals) and signals.signal == name and not stored.issuperset(signals.partitions)
    }
    busiest = max((matches.events for _, matches in wanted.values()), default=0)
    settings, groups = context.settings, _spans({day: own.links for day, (own, _) in wanted.items()}, busiest)
    for days in context.track(groups, f"Attaching {name}"):
        specs = [wanted[day][0] for day in days]
        events = context.events(day for each in specs for day in each.events)
        earlier = context.events(day for each in specs for day in each.earlier_relevant)
        matches = context.partitions("matches", [wanted[day][1].partition for day in days])
        with aliases_around(context, specs[0].links, events, matches) as aliases:
            own = aliases.folded(f"(select *, user_id as own_user_id, item_id as own_item_id from {matches})")
            # Only links that came later can put two matches of one pair within `repeat_days`.
            apart = 0 if specs[0].links else settings.repeat_days
            outputs = {"signals/attach": (events, {each.day: each.partition for each in specs})}
            if values := {each.day: partition for each in specs for partition in values_beside(each.partition)}:
                outputs["values/sums"] = context.valued_events(day for each in specs for day in each.events), values
            for output, (logged, partitions) in outputs.items():
                found = subquery("signals/own_events", matches=own, **_pair_matches(context, aliases, logged, earlier))
                sql, maturity = query(output, matches=matches, own_events=found), settings.maturity_days[name]
                _save_days(context, partitions, sql, signal=name, maturity_days=maturity, apart=apart)
    if wanted:
        logger.info("Attached the signal %s to %s.", name, describe(wanted))


def _count(context: StepContext, name: str, decisions: Sequence[Decision], stored: set[str]) -> None:
    log = context.settings.signal_logs[name]
    wanted = {
        volumes.events.day: (volumes, volumes.events)
        for decision in decisions
        if (volumes := decision.volumes) and volumes.events and volumes.events.log is log
        if volumes.partition not in stored
    }
    busiest, maturity = max((own.events for _, own in wanted.values()), default=0), context.settings.maturity_days[name]
    for days in _spans({day: own.links for day, (own, _) in wanted.items()}, busiest):
        events = context.events(wanted[day][1] for day in days)
        relevant = context.events(each for day in days for each in wanted[day][0].relevant)
        with aliases_around(context, wanted[days[0]][0].links, events) as aliases:
            own = f"(select *, user_id as logged_user_id, item_id as logged_item_id from {events})"
            sql = query("signals/volumes", **_pair_matches(context, aliases, own, relevant))
            partitions = {day: wanted[day][0].partition for day in days}
            _save_days(context, partitions, sql, log=log.name, days=days, maturity_days=maturity)


def _spans(links: Mapping[date, Sequence[Snapshot]], events_a_day: int) -> list[list[date]]:
    """Groups of days that fit in memory and have the same links."""
    grouped = (
        groupby(days, lambda day: [each.partitions for each in links[day]]) for days in spans(links, events_a_day)
    )
    return [list(days) for groups in grouped for _, days in groups]


def _pair_matches(context: StepContext, aliases: Aliases, events: str, relevant: str) -> dict[str, str]:
    """The inputs `signal_events` and `pair_matches`."""
    own, earlier, repeat = aliases.folded(events), aliases.folded(relevant), str(context.settings.repeat_days)
    matches = subquery("signals/pair_matches", signal_events=own, relevant=earlier, repeat_days=repeat)
    return {"signal_events": own, "pair_matches": matches}


def _save_days(context: StepContext, partitions: dict[date, str], sql: str, **parameters: object) -> None:
    with context.db.scope():
        by_day = context.db.temporary(sql, **parameters)
        for day, partition in partitions.items():
            context.save(partition, f"from {by_day} where day = $day", day=day)
