"""Narrows a plan of all days to what a backfill does. Pure."""

from dataclasses import replace
from datetime import date

from recall.core.days import between, shift
from recall.core.units import Entry, Hold, Kind, Ledger, State, Unit
from recall.planning.entries import has_settings, standing_entry
from recall.planning.partitions import Evidence
from recall.planning.plan import Decision

_OUT_OF_DATE = Hold(State.FROZEN, "It is out of date, and was outside the range of a backfill. Run recall run.")


def within_range(
    decisions: dict[Unit, Decision], ledger: Ledger, first: date, last: date, lookback: int
) -> dict[Unit, Decision]:
    """The range, the published days whose logs have changed, and the forward rows that depend on any of those.

    Of any other day, only the reason why its published rows are not current is recorded.
    """
    days = {*between(first, last), *(unit.day for unit, each in decisions.items() if _has_other_logs(each, ledger))}
    forward_days = {shift(day, -back) for day in days for back in range(lookback + 1)}

    def is_available(unit: Unit) -> bool:
        is_published = unit in ledger and ledger[unit].fingerprint
        state = decisions[unit].state if unit in decisions else State.DUE
        return unit.day in days or state is State.SKIPPED or (bool(is_published) and state is not State.DUE)

    def is_wanted(unit: Unit) -> bool:
        if unit.kind is not Kind.FORWARD or unit.day not in forward_days:
            return unit.day in days and unit.kind is not Kind.FORWARD
        window = between(unit.day, shift(unit.day, lookback))
        return all(is_available(Unit(day, Kind.BACKWARD, unit.stage, unit.signal)) for day in window)

    wanted = {}
    for unit, decision in decisions.items():
        if is_wanted(unit):
            wanted[unit] = decision
        elif unit.kind.is_reported and (entry := ledger.get(unit)) and entry.fingerprint:
            if decision.state in (State.DUE, State.SKIPPED):
                decision = replace(decision, state=State.FROZEN, hold=_OUT_OF_DATE)
            if standing_entry(decision, entry):
                wanted[unit] = decision
    return wanted


def _has_other_logs(decision: Decision, ledger: Ledger) -> bool:
    unit, entry = decision.unit, ledger.get(decision.unit, Entry(""))
    if not (decision.state is State.DUE and entry.sources and has_settings(entry, decision.settings_key)):
        return False
    old, new = Evidence.from_json(entry.sources, unit.day, unit.stage, unit.signal), decision.evidence[0]
    has_other_attributes = any(old.matches.captured.get(key, own) != own for key, own in new.matches.captured.items())
    return has_other_attributes or (old.logs, old.retrievals.digests) != (new.logs, new.retrievals.digests)
