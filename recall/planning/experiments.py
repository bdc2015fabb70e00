"""What each experiment is to be analysed from."""

from collections import Counter
from datetime import date
from itertools import product
from typing import NamedTuple

from recall.core.days import describe, shift
from recall.core.fingerprint import fingerprint
from recall.core.names import ALL
from recall.core.units import Kind, Ledger, State, Unit
from recall.planning.arrival import Arrivals
from recall.planning.entry_attributes import EntryAttributes, entry_attributes
from recall.planning.partitions import Evidence
from recall.settings import Settings
from recall.settings.experiment import Experiment
from recall.sources.log_day import LogDay

PRE_PERIOD_DAYS = 28
# Raise it when the same inputs give other results. The next run then analyses every experiment that is not frozen.
_RULES = 3


class ExperimentInputs(NamedTuple):
    question: str
    """A fingerprint of the experiment's own settings."""
    fingerprint: str
    published: dict[Unit, Evidence]
    earlier: dict[Unit, Evidence]
    """Each stage on the days before the start, as far as the workspace still has them."""
    days_to_come: dict[tuple[str, str], int] | None
    assignments: list[LogDay]
    attributes: EntryAttributes
    notes: list[str]
    problem: str | None
    """Why there can be no new result."""


def experiment_inputs(
    settings: Settings, name: str, ledger: Ledger, arrivals: Arrivals, stored: set[str], method: int
) -> ExperimentInputs:
    experiment, log = settings.experiments[name], settings.assignment_log
    assert log
    recorded = _recorded(ledger, experiment.start, experiment.end or date.max)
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
    before = _recorded(ledger, shift(experiment.start, -PRE_PERIOD_DAYS), shift(experiment.start, -1))
    before = {unit: evidence for unit, evidence in before.items() if unit.signal == ALL}
    to_come = _days_to_come(settings, experiment, ledger, published)
    attributes = entry_attributes(settings, [each.day for each in days], last, ledger, arrivals, stored)

    # What expires from before the start changes no fingerprint, so a finished experiment keeps its result.
    parts = [(*map(str, unit), evidence.key) for unit, evidence in (before | published).items()]
    parts += [(*series, str(count)) for series, count in (to_come or {}).items()]
    question = fingerprint(experiment.model_dump_json())
    key = fingerprint(
        method, _RULES, question, list(settings.stage_logs), parts, partitions, attributes.key, notes, problem
    )
    earlier = {unit: evidence for unit, evidence in before.items() if stored.issuperset(evidence.partitions)}
    return ExperimentInputs(question, key, published, earlier, to_come, days, attributes, notes, problem)


def _recorded(ledger: Ledger, first: date, last: date) -> dict[Unit, Evidence]:
    own = (item for item in ledger.items() if item[0].kind is Kind.BACKWARD and first <= item[0].day <= last)
    return {
        unit: Evidence.from_json(entry.sources, unit.day, unit.stage, unit.signal)
        for unit, entry in sorted(own)
        if entry.sources
    }


def _days_to_come(
    settings: Settings, experiment: Experiment, ledger: Ledger, published: dict[Unit, Evidence]
) -> dict[tuple[str, str], int] | None:
    """By stage and signal. Days past the logs' `end` count, since that may be moved and each look must be paid for."""
    if not experiment.end:
        return None
    skipped = (unit for unit, entry in ledger.items() if unit.kind is Kind.BACKWARD and entry.status == State.SKIPPED)
    settled, first = {*published, *skipped}, max(experiment.start, settings.first_reported_day)
    length = (experiment.end - first).days + 1
    inside = Counter((unit.stage, unit.signal) for unit in settled if first <= unit.day <= experiment.end)
    series = product(settings.stage_logs, settings.maturity_days)
    return {each: max(0, length - inside[each]) for each in series}
