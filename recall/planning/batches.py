"""Groups due units into batches of days that are computed, checked and loaded together."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from recall.core.fingerprint import fingerprint
from recall.core.units import DIRECTIONS, Kind, State, Unit
from recall.planning.plan import Decision, Plan

_MAX_DAYS = 32
_MAX_EVENTS = 1_000_000


@dataclass(frozen=True)
class Batch:
    direction: Kind
    decisions: list[Decision]
    """The due units, and any published ones whose rows the checks must see beside them."""
    method: int

    @cached_property
    def due(self) -> dict[Unit, Decision]:
        return {decision.unit: decision for decision in self.decisions if decision.state is State.DUE}

    @cached_property
    def days(self) -> list[date]:
        return sorted({decision.unit.day for decision in self.decisions})

    @cached_property
    def key(self) -> str:
        return fingerprint(self.method, [(*map(str, each.unit), each.fingerprint) for each in self.decisions])

    @property
    def size(self) -> int:
        return _events(self.decisions)

    def of_kind(self, *kinds: Kind) -> list[Decision]:
        return [decision for decision in self.decisions if decision.unit.kind in kinds]

    def staged(self, table: str) -> str:
        """The partition that holds this batch's rows of a table until they are loaded."""
        return f"staged/{self.key}-{table}"


def spans(days: Iterable[date], events_a_day: int) -> list[list[date]]:
    """Groups of days that fit in memory. They follow the calendar, so a day's absence changes only its own."""
    length = min(_MAX_DAYS, max(1, _MAX_EVENTS // max(1, events_a_day)))
    groups: dict[int, list[date]] = defaultdict(list)
    for day in sorted(days):
        groups[day.toordinal() // length].append(day)
    return list(groups.values())


def batches_of(plan: Plan, *, whole_days: bool) -> list[Batch]:
    """Backward batches come first. With `whole_days`, a day with any due unit brings all of its rows."""
    batches = []
    for direction in DIRECTIONS:
        due = [decision for decision in plan.due if decision.unit.kind.direction is direction]
        by_day: dict[date, list[Decision]] = {decision.unit.day: [] for decision in due}
        for unit, decision in plan.decisions.items() if due else ():
            included = decision.state is State.DUE or (whole_days and decision.state is State.PUBLISHED)
            if included and unit.day in by_day and unit.kind.direction is direction:
                by_day[unit.day].append(decision)
        for days in spans(by_day, max((_events([each]) for each in due), default=0)):
            batches.append(Batch(direction, [decision for day in days for decision in by_day[day]], plan.method))
    return batches


def _events(decisions: Sequence[Decision]) -> int:
    """Their weight: their events, or more where many providers multiply their rows."""
    evidence = [each for decision in decisions for each in decision.evidence]
    events = sum({each.matches.day: each.matches.events for each in evidence}.values())
    providers = max((len(each.providers) for each in evidence), default=0)
    return max(events * max(1, providers // 10), providers**2)
