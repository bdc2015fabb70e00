"""Days on which a low volume is expected."""

from collections import Counter
from collections.abc import Callable, Collection
from datetime import date
from itertools import pairwise

import numpy as np

from recall.alerts.incidents import STOPPED_BELOW
from recall.core.days import between
from recall.core.statistics import Floats

_USUAL_DAYS = 28
_LEAST_EXPECTED = 10
"""With fewer events expected, a provider may have none by chance."""


def public_holidays(places: Collection[str], years: Collection[int]) -> set[date]:
    """A country's are those of the whole country, or of most of its parts. `GB-SCT` names one part.

    A weekend between two holidays, such as Easter's, is one too.
    """
    import holidays  # It is slow to import, and seldom needed.

    days: set[date] = set()
    for country, _, part in (place.partition("-") for place in places):
        whole = holidays.country_holidays(country, subdiv=part or None, years=years)
        parts = () if part else whole.subdivisions
        kept = Counter(day for each in parts for day in holidays.country_holidays(country, subdiv=each, years=years))
        own = {*whole, *(day for day, count in kept.items() if 2 * count > len(parts))}
        days |= own | _enclosed_weekends(own, whole.is_weekend)
    return days


def _enclosed_weekends(holidays: set[date], is_weekend: Callable[[date], bool]) -> set[date]:
    gaps = (between(first, last)[1:-1] for first, last in pairwise(sorted(holidays)))
    return {day for gap in gaps if all(map(is_weekend, gap)) for day in gap}


def is_outage(provider: Floats, log: Floats, matches: Floats, day: int) -> bool:
    """Whether a provider all but stopped, going by the other providers' volume, or by the matches if it is alone.

    Each array has a count for each day.
    """
    others = log - provider
    guide = others if np.nansum(others[:day][-_USUAL_DAYS:]) else matches
    with np.errstate(all="ignore"):
        ratios = provider[:day] / guide[:day]
    usual = ratios[np.isfinite(ratios)][-_USUAL_DAYS:]
    expected = np.median(usual) * guide[day] if len(usual) else 0
    return bool(expected >= _LEAST_EXPECTED and provider[day] < STOPPED_BELOW * expected)
