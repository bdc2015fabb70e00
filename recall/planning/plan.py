"""What the planner decides."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from recall.core.units import Hold, State, Unit
from recall.planning.partitions import Evidence, Volumes
from recall.sources.log_day import LogDay


@dataclass(slots=True)
class Decision:
    unit: Unit
    state: State
    hold: Hold | None
    """A unit that is due has one if it counts a day of a log as it was, and not as it is now."""
    needs_through: date
    settings_key: str = ""
    fingerprint: str = ""
    evidence: Sequence[Evidence] = ()
    """Backward: the day's own. Forward: that of each day in the window. Dataset: each stage's and each signal's.
    Drops: that of their log, and then the funnel's."""
    volumes: Volumes | None = None
    needs: Sequence[LogDay] = ()
    """The days of its own logs that it reads."""

    @property
    def reason(self) -> str | None:
        return self.hold.reason if self.hold else None

    @property
    def partitions(self) -> list[str]:
        names = [name for evidence in self.evidence for name in evidence.partitions]
        return [*names, self.volumes.partition] if self.volumes else names


@dataclass(frozen=True)
class Plan:
    first_day: date
    last_day: date
    decisions: dict[Unit, Decision]
    withdrawn: list[Unit]
    """Units of the ledger that the settings no longer call for."""
    kept_from: date
    """The first day whose rows with user ids are kept."""
    newest_day: date
    """The last that can have events yet."""
    retained: set[Unit]
    """Units that the settings no longer call for, and that are frozen because they could not be rebuilt."""
    to_confirm: list[LogDay]
    """The days of the logs that must still be there for units to be withdrawn or skipped."""
    method: int

    @cached_property
    def due(self) -> list[Decision]:
        return [decision for decision in self.decisions.values() if decision.state is State.DUE]

    @property
    def unsettled(self) -> list[Decision]:
        return [each for each in self.decisions.values() if each.state in (State.DUE, State.WAITING, State.BLOCKED)]

    def in_state(self, state: State) -> list[Decision]:
        """The units of recall in range that are in a state."""
        return [
            decision
            for unit, decision in self.decisions.items()
            if (decision.hold or decision).state is state and unit.kind.is_reported
            if unit.day >= self.first_day or unit in self.retained
        ]

    @property
    def exit_code(self) -> int:
        return 4 if self.in_state(State.BLOCKED) else 3 if self.in_state(State.WAITING) else 0
