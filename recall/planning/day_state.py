"""What a log holds for one day, in the terms that the rules of arrival and expiry use. Pure."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from recall.core.days import overlapping_dates
from recall.settings import SourceConfig
from recall.sources.catalog import DayPart, History, main_day
from recall.sources.globbing import folder_of
from recall.sources.profile import USER_BITS, Slice


class DayFile(NamedTuple):
    name: str
    version: str
    slices: Sequence[Slice]
    is_marked: bool = False


@dataclass(frozen=True)
class DayState:
    slices: Sequence[Slice] = ()
    files: Sequence[DayFile] = ()
    """Those of the day's own date. Queries and tables have none, since their parts' names mean nothing."""

    @cached_property
    def events(self) -> int:
        return sum(piece.events for piece in self.slices)

    @cached_property
    def digest(self) -> int:
        return sum(piece.digest for piece in self.slices)

    @cached_property
    def providers(self) -> set[str]:
        return {name for piece in self.slices for name in piece.hours}

    @cached_property
    def by_hour(self) -> Counter[int]:
        return self.by_hour_of(self.providers)

    def by_hour_of(self, providers: set[str]) -> Counter[int]:
        events = Counter[int]()
        for hours in (piece.hours[name] for piece in self.slices for name in providers & piece.hours.keys()):
            events.update(hours)
        return events

    @cached_property
    def visits(self) -> dict[int, float]:
        """About how many users each hour has, by linear counting. It stops rising at about 300."""
        bits = defaultdict[int, int](int)
        for hour, own in (item for piece in self.slices for item in piece.user_bits.items()):
            bits[hour] |= own
        return {hour: -USER_BITS * math.log(1 - own.bit_count() / (USER_BITS + 0.5)) for hour, own in bits.items()}


def state_of(source: SourceConfig, history: History, day: date, parts: Sequence[DayPart]) -> DayState:
    files = []
    for file_date, file, slices in parts if has_files(source, history) else ():
        dated = source.spec.dated
        if file_date in overlapping_dates(day, source.day_zone, source.zone) if dated else main_day(file) == day:
            marked = history.deliveries[file_date].marked if file_date in history.deliveries else ()
            files.append(DayFile(file.name, file.version, slices, folder_of(file.name) in marked))
    return DayState([piece for part in parts for piece in part.slices], files)


def has_files(source: SourceConfig, history: History) -> bool:
    return not (source.spec.query or (not source.spec.dated and any(d.is_table for d in history.deliveries.values())))
