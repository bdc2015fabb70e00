"""The ranges of days that a reader can choose from, and what each is compared with. Pure.

Daily intervals cannot be pooled, so each range's are computed beforehand, and only a few ranges are offered.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from recall.analysis.compare import LEAST_DAYS, choose_ranges
from recall.analysis.periods import DEFAULT_DAYS, Period, PublishedDay, Selection, select_days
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


class Window(NamedTuple):
    """A range's days for one signal."""

    days: Selection
    compared: tuple[Selection, Selection] | None
    """The earlier and the later days of its change."""
    remark: str = ""
    """Why there is no change, or why it is not against the days before."""

    @property
    def dates(self) -> set[date]:
        """All that its figures need."""
        return {day for each in (self.days, *(self.compared or ())) for day in each.dates}


def offered_ranges(published: int, *, has_start: bool) -> list[Range]:
    """The default is that of the commands: the range that was asked for, or else the last 28 published days."""
    shorter = [Range(n, f"Last {n} days", n == DEFAULT_DAYS and not has_start) for n in _LENGTHS if n < published]
    return [*shorter, Range(None, f"All {counted(published, 'day')}", not any(each.is_default for each in shorter))]


def window_of(published: Sequence[PublishedDay], first: date, last: int | None, signal: str) -> Window:
    """`published` ends with the report. Its days before `first` are only compared with."""
    inside = [each for each in published if each.day >= first]
    days = select_days(inside, Period(last=min(last or len(inside), len(inside))), signal)
    with suppress(NoResult):
        return Window(days, choose_ranges(published, Period(days.dates[0]), signal))
    half = len(days.days) // 2
    if half >= LEAST_DAYS:
        # Whole weeks, where there are any, so that weekdays cannot pass for a change.
        length = half - half % 7 or half
        remark = (
            f"With nothing earlier to compare, the change is of the last {length} days against the {length} before."
        )
        with suppress(NoResult):
            return Window(days, choose_ranges(days.days, Period(last=length), signal), remark)
    return Window(days, None, f"A change needs {LEAST_DAYS} published days with matches on each side.")
