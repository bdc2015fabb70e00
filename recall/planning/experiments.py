"""What each experiment is to be analysed from."""

from datetime import date
from typing import NamedTuple

from recall.core.days import describe
from recall.core.fingerprint import fingerprint
from recall.core.units import Kind, Ledger, State, Unit
from recall.planning.arrival import Arrivals
from recall.planning.partitions import Evidence
from recall.settings import Settings
from recall.sources.log_day import LogDay


class ExperimentInputs(NamedTuple):
    question: str
    """A fingerprint of the experiment's own settings."""
    fingerprint: str
    published: dict[Unit, Evidence]
    assignments: list[LogDay]
    notes: list[str]
    problem: str | None
    """Why there can be no new result."""


def experiment_inputs(
    settings: Settings, name: str, ledger: Ledger, arrivals: Arrivals, stored: set[str], method: int
) -> ExperimentInputs:
    experiment, log = settings.experiments[name], settings.assignment_log
    assert log
    recorded = {
        unit: Evidence.from_json(entry.sources, unit.day, unit.stage, unit.signal)
        for unit, entry in sorted(ledger.items())
        if unit.kind is Kind.BACKWARD and entry.sources and experiment.start <= unit.day <= (experiment.end or date.max)
    }
    # A stage or signal that is held may still stand on matches that its day no longer has.
    published = {
        unit: evidence
        for unit, evidence in recorded.items()
        if (base := recorded.get(Unit(unit.day))) and base.matches.pairs_key == evidence.matches.pairs_key
    }
    last = max(published).day if published else experiment.start
    days = [arrivals.on(log, day) for day in arrivals.days_with_events(log) if day <= (experiment.end or last)]
    holds = [each.hold for each in arrivals.window(log, experiment.start, last) if each.hold]
    partitions = [partition for day in days for partition in day.partitions]

    problem = None
    if refusal := arrivals.refusal(log, last):
        problem = f"The assignments are refused: {refusal}"
    elif not published:
        problem = "None of its days is published yet."
    elif not partitions:
        problem = f"There are no assignments yet at {', '.join(source.spec.path for source in log.sources)}."
    elif any(day.expired for day in days) or not all(stored.issuperset(each.partitions) for each in published.values()):
        problem = "It is frozen: some of what it was computed from has expired, or is gone from the workspace."
    missing = [hold.day for hold in holds if hold.day and hold.state is State.WAITING and hold.never_seen]
    notes = (
        [f"The assignments have no file for {describe(missing)}, so users who entered then may be missing."]
        if missing and not problem
        else []
    )
    parts = [(*map(str, unit), evidence.key) for unit, evidence in published.items()]
    question = fingerprint(experiment.model_dump_json())
    key = fingerprint(method, question, list(settings.stage_logs), parts, partitions, notes, problem)
    return ExperimentInputs(question, key, published, days, notes, problem)
