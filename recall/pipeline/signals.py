"""Attach signals whose windows have closed. No retrieval log is read."""

import logging
from collections.abc import Iterable, Sequence
from datetime import date

from recall.core.days import describe
from recall.core.queries import query, subquery
from recall.pipeline.context import StepContext
from recall.planning.batches import spans
from recall.planning.plan import Decision
from recall.sources.log_day import LogDay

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
        if (signals := evidence.signals) and signals.signal == name and signals.partition not in stored
    }
    busiest = max((matches.events for _, matches in wanted.values()), default=0)
    for days in context.track(spans(wanted, busiest), f"Attaching {name}"):
        specs = [wanted[day][0] for day in days]
        inputs = _pair_matches(context, [each.events for each in specs], [each.earlier_relevant for each in specs])
        sql = query(
            "signals/attach",
            matches=context.partitions("matches", [wanted[day][1].partition for day in days]),
            **inputs,
        )
        windows = {"maturity_days": context.settings.maturity_days[name], "repeat_days": context.settings.repeat_days}
        _save_days(context, {each.day: each.partition for each in specs}, sql, signal=name, **windows)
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
    for days in spans(wanted, max((events.events for _, events in wanted.values()), default=0)):
        inputs = _pair_matches(context, [[wanted[day][1]] for day in days], [wanted[day][0].relevant for day in days])
        partitions, maturity = {day: wanted[day][0].partition for day in days}, context.settings.maturity_days[name]
        _save_days(
            context, partitions, query("signals/volumes", **inputs), log=log.name, days=days, maturity_days=maturity
        )


def _pair_matches(
    context: StepContext, events: Iterable[Sequence[LogDay]], relevant: Iterable[Sequence[LogDay]]
) -> dict[str, str]:
    """The inputs `signal_events` and `pair_matches`."""
    own, earlier = (context.events(day for window in windows for day in window) for windows in (events, relevant))
    repeat = str(context.settings.repeat_days)
    matches = subquery("signals/pair_matches", signal_events=own, relevant=earlier, repeat_days=repeat)
    return {"signal_events": own, "pair_matches": matches}


def _save_days(context: StepContext, partitions: dict[date, str], sql: str, **parameters: object) -> None:
    with context.db.scope():
        by_day = context.db.temporary(sql, **parameters)
        for day, partition in partitions.items():
            context.save(partition, f"from {by_day} where day = $day", day=day)
