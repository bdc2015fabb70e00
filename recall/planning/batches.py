"""Groups due units into batches of days that are computed, checked and loaded together."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from recall.fingerprint import fingerprint
from recall.planning.plan import Decision, Plan
from recall.planning.units import METHOD_VERSION, Kind, State, Unit

STAGED_TABLES = {
    Kind.BACKWARD: ("recall_dataset", "recall_volumes", "recall_metrics"),
    Kind.FORWARD: ("recall_metrics",),
}
_MAX_DAYS = 32
_MAX_EVENTS = 1_000_000


@dataclass(frozen=True)
class Batch:
    direction: Kind
    decisions: list[Decision]
    """The due units, and any published ones whose rows the checks must see beside them."""

    @cached_property
    def due(self) -> dict[Unit, Decision]:
        return {decision.unit: decision for decision in self.decisions if decision.state is State.DUE}

    @cached_property
    def days(self) -> list[date]:
        return sorted({decision.unit.day for decision in self.decisions})

    @cached_property
    def key(self) -> str:
        return fingerprint(METHOD_VERSION, [(*map(str, each.unit), each.fingerprint) for each in self.decisions])

    def of_kind(self, kind: Kind) -> list[Decision]:
        return [decision for decision in self.decisions if decision.unit.kind is kind]

    def staged(self, table: str) -> str:
        """The partition that holds this batch's rows of a table until they are loaded."""
        return f"staged/{self.key}-{table}"


def batches_of(plan: Plan, *, whole_days: bool) -> list[Batch]:
    """Backward batches come first. With `whole_days`, a day with any due unit brings all of its rows."""
    batches = []
    for direction in (Kind.BACKWARD, Kind.FORWARD):
        due = [decision for decision in plan.due if decision.unit.kind.direction is direction]
        if not due:
            continue
        days = {decision.unit.day for decision in due}
        members = [
            decision
            for unit, decision in plan.decisions.items()
            if unit.day in days and unit.kind.direction is direction
            if decision.state is State.DUE or (whole_days and decision.state is State.PUBLISHED)
        ]
        # Spans follow the calendar, so that one blocked day leaves the other batches as they were.
        span = min(_MAX_DAYS, max(1, _MAX_EVENTS // max(1, *map(_events, due))))
        spans: dict[int, list[Decision]] = defaultdict(list)
        for decision in members:
            spans[decision.unit.day.toordinal() // span].append(decision)
        batches += [Batch(direction, decisions) for decisions in spans.values()]
    return batches


def _events(decision: Decision) -> int:
    """At least the number of matches that a unit is computed over."""
    matches = {evidence.matches.day: evidence.matches for evidence in decision.evidence}
    return sum(log_day.events for day, each in matches.items() for log_day in each.relevant if log_day.day == day)
