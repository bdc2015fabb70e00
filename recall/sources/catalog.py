"""What is remembered of each source: the parts that it has, and those that it had."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from recall.settings import SourceConfig
from recall.sources.base import UNDATED
from recall.sources.profile import Piece, Profile


class RefusedDays(NamedTuple):
    first: date
    last: date
    reason: str

    def has(self, day: date) -> bool:
        return self.first <= day <= self.last


@dataclass(frozen=True, slots=True)
class Delivery:
    """A source's parts for one date, or an undated source as a whole."""

    live: tuple[Profile, ...] = ()
    """The parts last accepted that are still there."""
    refused: tuple[Profile, ...] = ()
    """What is there now, if it cannot be accepted."""
    refusal: str | None = None
    marked: frozenset[str] = frozenset()
    """The folders that a success marker has vouched for since their files last changed."""
    awaits_marker: bool = False
    """Files are being written, and are left unread until their marker stands."""
    inherited: bool = False
    """It was found under an earlier path, and has not been compared with what the new one finds."""
    is_table: bool = False
    """The parts are the files of a table's snapshot, so only their rows mean anything."""
    days_unread: tuple[date, ...] = ()
    """`Listing.days_unread`."""
    refused_days: tuple[RefusedDays, ...] = ()
    """Of a table whose other days are accepted. `refused` then has only the files of these."""

    @property
    def parts(self) -> tuple[Profile, ...]:
        return (*self.live, *self.refused)


@dataclass(frozen=True, slots=True)
class Loss:
    """What one date held and holds no longer. Its events still count."""

    parts: tuple[Profile, ...] = ()
    on_purpose: bool = False
    """Retention cannot have taken them, and nothing else is left of the date."""
    newer: frozenset[str] = frozenset()
    """The live parts that came with the loss or after it."""
    remnants: frozenset[str] = frozenset()
    """The live parts that are only what is left of the lost ones, and so do not count again."""


@dataclass
class History:
    """All that is remembered of one source."""

    deliveries: dict[date, Delivery] = field(default_factory=dict)
    losses: dict[date, Loss] = field(default_factory=dict)
    """By the date of the parts or, in an undated log of events, by the day of the events."""
    accepted: dict[date, int] = field(default_factory=dict)
    """Days that count as whole by force, with the events that they had then."""
    published: dict[date, int] = field(default_factory=dict)
    """After the workspace was lost: days that the log had more events for when they were published."""
    forgone: set[date] = field(default_factory=set)
    """Days whose lost events a forced backfill has given up."""
    read_ahead: dict[str, Profile] = field(default_factory=dict)
    """By name, the parts that are read of a date that is not yet read whole. A run that is killed leaves them."""

    @property
    def parts(self) -> Iterator[Profile]:
        yield from (part for delivery in self.deliveries.values() for part in delivery.parts)
        yield from (part for loss in self.losses.values() for part in loss.parts)


Catalog = dict[str, History]
"""By the id of the source."""


class Counted(NamedTuple):
    piece: Piece
    loss: Loss | None


def is_split_by_day(source: SourceConfig) -> bool:
    """An undated log of events has no dates of its own, so what it loses is judged by the day of the events."""
    return not (source.spec.dated or source.role.is_snapshot)


def split_by_day(parts: Iterable[Profile]) -> dict[date, list[Profile]]:
    """Each part as one for each day that it has rows on."""
    days: dict[date, list[Profile]] = {}
    for part in parts:
        slices = {piece.day: (piece,) for piece in part.slices}
        bare = Profile(part.name, part.version, part.reader_hash, part.rules, hashed_by=part.hashed_by)
        for day in part.days_seen:
            days.setdefault(day, []).append(replace(bare, days_seen=(day,), slices=slices.get(day, ())))
    return days


def main_day(part: Profile) -> date | None:
    """The date of an undated file: the day that most of its events are on."""
    return max(part.slices, key=lambda piece: piece.events).day if part.slices else min(part.days_seen, default=None)


def events_in(parts: Iterable[Profile]) -> int:
    return sum(piece.events for part in parts for piece in part.slices)


def partitions_of(parts: Iterable[Profile]) -> set[str]:
    names = (name for part in parts for name in (part.rejected_partition, *(each.partition for each in part.slices)))
    return set(filter(None, names))


def counted_pieces(source: SourceConfig, history: History) -> Iterator[Counted]:
    """Every slice whose events count, live or lost."""
    by_day = is_split_by_day(source)
    for part_date, delivery in history.deliveries.items():
        for part in delivery.live:
            for piece in part.slices:
                loss = history.losses.get(piece.day if by_day else part_date)
                if not (loss and part.name in loss.remnants):
                    yield Counted(Piece(source, part, piece, part_date), None)
    for part_date, loss in history.losses.items():
        for part in loss.parts:
            for piece in part.slices:
                yield Counted(Piece(source, part, piece, UNDATED if by_day else part_date), loss)
