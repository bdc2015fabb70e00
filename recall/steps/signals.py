"""Attach signals whose windows have closed. No retrieval log is read."""

import logging
from collections.abc import Iterable, Sequence
from datetime import date

from recall.days import describe
from recall.planning.arrival import LogDay
from recall.planning.batches import spans
from recall.planning.plan import Decision
from recall.queries import query
from recall.steps.bench import Bench

logger = logging.getLogger(__name__)


def attach_signals(bench: Bench, decisions: Sequence[Decision]) -> None:
    stored = bench.workspace.partitions()
    for name in bench.settings.signals:
        _attach(bench, name, decisions, stored)
        _count(bench, name, decisions, stored)


def _attach(bench: Bench, name: str, decisions: Sequence[Decision], stored: set[str]) -> None:
    wanted = {
        signals.day: (signals, evidence.matches)
        for decision in decisions
        for evidence in decision.evidence
        if (signals := evidence.signals) and signals.signal == name and signals.partition not in stored
    }
    busiest = max((matches.events for _, matches in wanted.values()), default=0)
    for days in bench.track(spans(wanted, busiest), f"Attaching {name}"):
        recipes = [wanted[day][0] for day in days]
        bench.open("matches", [wanted[day][1].partition for day in days])
        _open_claims(bench, [each.events for each in recipes], [each.earlier_relevant for each in recipes])
        windows = {
            "maturity_days": bench.settings.signals[name].maturity_days,
            "repeat_days": bench.settings.repeat_days,
        }
        bench.duck.table("by_day", query("signals/attach"), signal=name, **windows)
        _save_days(bench, {each.day: each.partition for each in recipes})
    if wanted:
        logger.info("Attached the signal %s to %s.", name, describe(wanted))


def _count(bench: Bench, name: str, decisions: Sequence[Decision], stored: set[str]) -> None:
    log = bench.settings.signal_logs[name]
    wanted = {
        volumes.events.day: (volumes, volumes.events)
        for decision in decisions
        if (volumes := decision.volumes) and volumes.events and volumes.events.log is log
        if volumes.partition not in stored
    }
    for days in spans(wanted, max((events.events for _, events in wanted.values()), default=0)):
        _open_claims(bench, [[wanted[day][1]] for day in days], [wanted[day][0].relevant for day in days])
        maturity_days = bench.settings.signals[name].maturity_days
        bench.duck.table("by_day", query("signals/volumes"), log=log.name, days=days, maturity_days=maturity_days)
        _save_days(bench, {day: wanted[day][0].partition for day in days})


def _open_claims(bench: Bench, events: Iterable[Sequence[LogDay]], relevant: Iterable[Sequence[LogDay]]) -> None:
    for view, windows in (("signal_events", events), ("relevant", relevant)):
        bench.open_events(view, {(each.log, each.day): each for window in windows for each in window}.values())
    bench.duck.view("claims", query("signals/claims", repeat_days=str(bench.settings.repeat_days)))


def _save_days(bench: Bench, partitions: dict[date, str]) -> None:
    for day, partition in partitions.items():
        bench.save(partition, "from by_day where day = $day", day=day)
