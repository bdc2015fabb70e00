"""Units, the rows that are published together, and the states that they can be in."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from typing import NamedTuple

from recall.core.names import ALL, RETRIEVED


class Kind(StrEnum):
    BACKWARD = "backward"
    FORWARD = "forward"
    FUNNEL = "funnel"
    DROPS = "drops"
    DATASET = "dataset"
    VOLUME = "volume"

    @property
    def is_recall(self) -> bool:
        return self in (Kind.BACKWARD, Kind.FORWARD)

    @property
    def is_reported(self) -> bool:
        """The other kinds only accompany these, and so never hold up a run on their own."""
        return self.is_recall or self is Kind.DROPS

    @property
    def direction(self) -> "Kind":
        """The kind of recall that such a unit is published with."""
        return self if self is Kind.FORWARD else Kind.BACKWARD


DIRECTIONS = (Kind.BACKWARD, Kind.FORWARD)


class Unit(NamedTuple):
    day: date
    kind: Kind = Kind.BACKWARD
    stage: str = RETRIEVED
    """For a volume unit, the log."""
    signal: str = ALL

    @property
    def is_base(self) -> bool:
        """The unit of which we say "the day is published"."""
        return self.kind is Kind.BACKWARD and self.stage == RETRIEVED and self.signal == ALL

    @property
    def label(self) -> str:
        parts = [] if self.kind is Kind.BACKWARD else [self.kind.value]
        parts += [f"stage {self.stage}"] if self.kind.is_reported and self.stage != RETRIEVED else []
        parts += [f"signal {self.signal}"] if self.signal != ALL else []
        return ", ".join(parts) or "recall"

    @staticmethod
    def root_of(held: "Sequence[Unit]") -> tuple[str, list[date]]:
        """Among units held for one reason, the label and days of those that the others are waiting on."""
        root = min(
            held, key=lambda unit: (unit.kind is not Kind.BACKWARD, (unit.stage != RETRIEVED) + (unit.signal != ALL))
        )
        return root.label, [unit.day for unit in held if unit.label == root.label]


class State(StrEnum):
    DUE = "due"
    """Unpublished or stale, with everything that it needs at hand."""
    PUBLISHED = "published"
    FROZEN = "frozen"
    WAITING = "waiting"
    BLOCKED = "blocked"
    SKIPPED = "skipped"


_RANK = {state: rank for rank, state in enumerate(State)}


class Hold(NamedTuple):
    """Why a unit cannot be computed now."""

    state: State
    reason: str
    never_seen: bool = False
    """It waits for files that this workspace has no memory of."""
    log: str | None = None
    day: date | None = None
    """The day of that log which is at fault."""


def worst(holds: Iterable[Hold | None]) -> Hold | None:
    """Skipped outranks blocked, which outranks waiting. Among equals, the first."""
    found = [hold for hold in holds if hold]
    return max(found, key=lambda hold: (_RANK[hold.state], not hold.never_seen)) if found else None


@dataclass(frozen=True, slots=True)
class Entry:
    """What the ledger holds for a unit. The fields after `held_on` describe its published rows, if it has any."""

    status: str
    reason: str | None = None
    held_by: str | None = None
    held_on: date | None = None
    fingerprint: str | None = None
    settings_key: str | None = None
    method: int | None = None
    needs_through: date | None = None
    sources: str | None = None
    """JSON: the partitions that the rows came from, which outlive the logs."""
    digests: str | None = None
    """JSON: a digest of the rows in each table, so that unchanged rows are left alone."""
    covered: int | None = None
    matches: int | None = None
    revision: int | None = None
    published_at: datetime | None = None
    forgotten: int | None = None
    """How many of the matches have since been erased."""

    @property
    def counts_left(self) -> list[int | None]:
        """The least that can be left of `covered` and `matches`."""
        return [count and max(count - (self.forgotten or 0), 0) for count in (self.covered, self.matches)]


Ledger = dict[Unit, Entry]
