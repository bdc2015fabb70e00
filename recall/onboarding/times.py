"""Which of a sample's columns hold times, and how they are spelt."""

import re
from collections.abc import Sequence
from datetime import date

from recall.core.queries import query
from recall.onboarding.sample import Sample

_INSTANT = re.compile(r"^[\d.]+$|:\d\d(\.\d+)? ?(Z|UTC|GMT|[+-]\d|\w+/)")
_DATE_SPELLINGS = [
    f"{first}{gap}{second}{gap}{year}"
    for year in ("%y", "%Y")
    for gap in "/.-"
    for first, second in (("%d", "%m"), ("%m", "%d"))
]
_CLOCKS = ("", " %H:%M", " %H:%M:%S", " %H:%M:%S.%f", " %I:%M %p", " %I:%M:%S %p")
_TIME_FORMATS = [*(day + clock for day in _DATE_SPELLINGS for clock in _CLOCKS), "%Y%m%d", "%Y%m%d%H%M%S"]


def is_readable(sample: Sample, name: str) -> bool:
    """Whether nearly all values are times with no time_format."""
    if _is_typed(sample, name):
        return True
    return bool((sample.db.rows(query("onboarding/readable_times"), values=sample.values(name))[0][0] or 0) > 0.9)


def times_first(sample: Sample, named: list[str], free: Sequence[str]) -> list[str]:
    """Columns whose values are times, the well named first. Failing those, the ones that are only named so."""

    def holds_times(name: str) -> bool:
        looks_spelt = name in named or not all(value.isdigit() for value in sample.values(name))
        return looks_spelt and (is_readable(sample, name) or bool(fitting_formats(sample, name)))

    others = [name for name in free if name not in named and not sample.columns[name].is_list][:50]
    return list(filter(holds_times, named)) or list(filter(holds_times, others)) or named


def fitting_formats(sample: Sample, name: str) -> dict[str, date]:
    """The formats that read nearly all values, each with the day that most then fall on."""
    values = sample.values(name)
    fits: dict[str, date] = {}
    for time_format in _TIME_FORMATS if values else ():
        [(share, day)] = sample.db.rows(query("onboarding/formatted_times"), values=values, format=time_format)
        fits |= {time_format: day} if share > 0.99 else {}
    return fits


def is_zoneless(sample: Sample, name: str, *, has_format: bool) -> bool:
    """Unix times and times with an offset are instants wherever they are read."""
    if _is_typed(sample, name) or has_format:
        return "ZONE" not in sample.columns[name].type
    return not any(map(_INSTANT.search, sample.values(name)))


def _is_typed(sample: Sample, name: str) -> bool:
    return sample.columns[name].type.startswith(("TIMESTAMP", "DATE"))
