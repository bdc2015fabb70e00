"""Finds a day from which recall lies at another level. Pure.

To a comparison of two ranges, such a step inside one of them looks like noise between days.
"""

from typing import NamedTuple

import numpy as np
from scipy import special

from recall.core.statistics import Floats

_FALSE_FINDING_RATE = 0.01
_LEAST_DAYS = 6
_LEAST_CHANGE = 0.1


class Step(NamedTuple):
    place: int
    """Of the first day at the new level."""
    before: float
    after: float


def find_step(covered: Floats, matches: Floats) -> Step | None:
    """Takes each day's counts, none without matches. The step must be a tenth of the level, and beyond chance."""
    if (days := len(matches)) < _LEAST_DAYS:
        return None
    sizes, overall = np.cumsum(matches)[:-1], covered.sum() / matches.sum()
    others = matches.sum() - sizes
    before, after = np.cumsum(covered)[:-1] / sizes, (covered.sum() - np.cumsum(covered)[:-1]) / others
    explained = (after - before) ** 2 / (1 / sizes + 1 / others)
    best = int(explained.argmax())
    left = (float(matches @ (covered / matches - overall) ** 2) - explained[best]) / (days - 2)
    limit = special.stdtrit(days - 2, 1 - _FALSE_FINDING_RATE / 2 / (days - 1))
    is_clear = explained[best] > limit**2 * max(left, overall * (1 - overall))
    is_large = abs(after[best] - before[best]) > _LEAST_CHANGE * before[best]
    return Step(best + 1, float(before[best]), float(after[best])) if is_clear and is_large else None
