"""The ranges of days that a reader can choose from, and what each is compared with. Pure.

Daily intervals cannot be pooled, so each range's are computed beforehand, and only a few ranges are offered.
"""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from recall.analysis.compare import LEAST_DAYS, choose_ranges, half_length
from recall.analysis.selection import DEFAULT_DAYS, Period, Selection
from recall.core.errors import NoResult
from recall.core.wording import counted

_LENGTHS = (7, DEFAULT_DAYS, 90)


class Range(NamedTuple):
    last: int | None
    """How many published days, or None for all of the report's."""
    label: str
    is_default: bool

    @property
    def address(self) -> str:
        return str(self.last or "all")


@dataclass(frozen=True)
class Window:
    """A range's days for one signal."""

    days: Selection
    compared: tuple[Selection, Selection] | None
    """The earlier and the later days of its change."""
    remark: str = ""
    """Why there is no change, or why it is not against the days before."""

    @cached_property
    def dates(self) -> list[date]:
        """All that its figures need."""
        return sorted({day for each in (self.days, *(self.compared or ())) for day in each.dates})


def offered_ranges(published: int, *, has_start: bool) -> list[Range]:
    """The default is that of the commands: the range that was asked for, or else the last 28 published days."""
    shorter = [Range(n, f"Last {n} days", n == DEFAULT_DAYS and not has_start) for n in _LENGTHS if n < published]
    return [*shorter, Range(None, f"All {counted(published, 'day')}", not any(each.is_default for each in shorter))]


def window_of(report: Selection, last: int | None) -> Window:
    """The days before the report's are only compared with."""
    days = report.pooled(Period(last=min(last or len(report.days), len(report.days))))
    with suppress(NoResult):
        return Window(days, choose_ranges(report.with_earlier, Period(days.first)))
    if (length := half_length(len(days.days))) >= LEAST_DAYS:
        remark = f"No earlier days are published, so the last {length} days are compared with the {length} before."
        with suppress(NoResult):
            return Window(days, choose_ranges(days, Period(last=length)), remark)
    return Window(days, None, f"A change needs {LEAST_DAYS} published days with matches on each side.")
