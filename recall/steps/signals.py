"""Attach signals whose windows have closed. No retrieval log is read."""

import logging
from collections.abc import Sequence

from recall.days import describe
from recall.planning.arrival import LogDay
from recall.planning.plan import Decision
from recall.queries import query
from recall.steps.bench import Bench

logger = logging.getLogger(__name__)


def attach_signals(bench: Bench, decisions: Sequence[Decision]) -> None:
    stored = bench.workspace.partitions()
    wanted = {
        evidence.signals.partition: (evidence.signals, evidence.matches)
        for decision in decisions
        for evidence in decision.evidence
        if evidence.signals and evidence.signals.partition not in stored
    }
    for signals, matches in bench.track(list(wanted.values()), "Attaching signals"):
        bench.open("matches", [matches.partition])
        _open_claims(bench, signals.events, signals.earlier_relevant)
        maturity_days = bench.settings.signals[signals.signal].maturity_days
        bench.save(signals.partition, query("signals/attach"), signal=signals.signal, maturity_days=maturity_days)
    for name in bench.settings.signals:
        if days := [signals.day for signals, _ in wanted.values() if signals.signal == name]:
            logger.info("Attached the signal %s to %s.", name, describe(days))

    to_count = [each.volumes for each in decisions if each.volumes and each.volumes.partition not in stored]
    for volumes in bench.track(to_count, "Counting signals"):
        assert volumes.events
        _open_claims(bench, [volumes.events], volumes.relevant)
        log, day = volumes.events.log.name, volumes.events.day
        bench.save(volumes.partition, query("signals/volumes"), log=log, day=day, maturity_days=volumes.maturity_days)


def _open_claims(bench: Bench, events: Sequence[LogDay], relevant: Sequence[LogDay]) -> None:
    bench.open_events("signal_events", events)
    bench.open_events("relevant", relevant)
    bench.duck.view("claims", query("signals/claims", repeat_days=str(bench.settings.repeat_days)))
