"""What is remembered of each source: the parts that it has, and the days that count as they were before a change."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from recall.settings import SourceConfig
from recall.sources.profile import Profile, Slice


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
    """The parts that were there when it was last not refused."""
    refused: tuple[Profile, ...] = ()
    """What is there now, if it is refused."""
    refusal: str | None = None
    marked: frozenset[str] = frozenset()
    """The folders that a success marker has vouched for since their files last changed."""
    awaits_marker: bool = False
    """Files are being written, and are left unread until their marker stands."""
    is_unread: bool = False
    """A command that writes nothing has seen it listed, and takes it for whole and unchanged."""
    is_table: bool = False
    """The parts are the files of a table's snapshot, so only their rows mean anything."""
    days_unread: tuple[date, ...] = ()
    """`Listing.days_unread`."""
    refused_days: tuple[RefusedDays, ...] = ()
    """Of a table whose other days are accepted. `refused` then has only the files of these."""

    @property
    def parts(self) -> tuple[Profile, ...]:
        return (*self.live, *self.refused)


class DayPart(NamedTuple):
    """A part, as far as it bears on one day."""

    file_date: date
    file: Profile
    slices: tuple[Slice, ...]


@dataclass(frozen=True, slots=True)
class Kept:
    """A day's accepted state, while its source has another."""

    parts: tuple[DayPart, ...]
    has_expired: bool = False
    reason: str | None = None
    """Why the other state is not accepted, and what to do. A day that has wholly expired needs none."""

    @classmethod
    def of(cls, parts: Iterable[DayPart], *, has_expired: bool = False) -> "Kept":
        return cls(tuple(each._replace(file=each.file.bare) for each in parts), has_expired)


@dataclass
class History:
    """All that is remembered of one source."""

    deliveries: dict[date, Delivery] = field(default_factory=dict)
    kept: dict[date, Kept] = field(default_factory=dict)
    """On every other day, the accepted state is what the deliveries have."""
    whole: frozenset[date] = frozenset()
    """The days that were published or forced. They are no longer compared with other days."""
    published: dict[date, int] = field(default_factory=dict)
    """After the workspace was lost: days that the log had more events for when they were published."""
    read_ahead: dict[str, Profile] = field(default_factory=dict)
    """By name, parts that are read and are in no delivery yet, as after a run that was killed."""

    @property
    def parts(self) -> Iterator[Profile]:
        return (part for delivery in self.deliveries.values() for part in delivery.parts)


Catalog = dict[str, History]
"""By the id of the source."""
ByDay = dict[date, list[DayPart]]


def by_day(source: SourceConfig, parts: Iterable[tuple[date, Profile]]) -> ByDay:
    """Attributes are of their file's date. A dated file bears on its date even if it has no row on it."""
    days: ByDay = defaultdict(list)
    is_snapshot, has_dated_files = source.role.is_snapshot, source.spec.dated and not source.spec.query
    for file_date, file in parts:
        if is_snapshot:
            days[file_date].append(DayPart(file_date, file, file.slices))
            continue
        slices = dict.fromkeys((*file.days_seen, file_date) if has_dated_files else file.days_seen, tuple[Slice, ...]())
        for piece in file.slices:
            slices[piece.day] = (*slices.get(piece.day, ()), piece)
        for day, own in slices.items():
            days[day].append(DayPart(file_date, file, own))
    return dict(days)


def found_by_day(source: SourceConfig, history: History) -> ByDay:
    return by_day(source, ((each, part) for each, delivery in history.deliveries.items() for part in delivery.live))


def accepted_by_day(source: SourceConfig, history: History) -> ByDay:
    return found_by_day(source, history) | {day: list(kept.parts) for day, kept in history.kept.items()}


def main_day(part: Profile) -> date | None:
    """The date of an undated file: the day that most of its events are on."""
    return max(part.slices, key=lambda piece: piece.events).day if part.slices else min(part.days_seen, default=None)


def events_in(parts: Iterable[Profile | DayPart]) -> int:
    return sum(piece.events for part in parts for piece in part.slices)


def partitions_of(parts: Iterable[Profile]) -> set[str]:
    names = (name for part in parts for name in (part.rejected_partition, *(each.partition for each in part.slices)))
    return set(filter(None, names))
