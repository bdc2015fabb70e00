"""Finds a day from which recall lies at another level. Pure.

To a comparison of two ranges, such a step inside one of them looks like noise between days.
"""

from scipy import special

from recall.core.statistics import Floats

_FALSE_FINDING_RATE, _LEAST_CHANGE = 0.01, 0.1
_LEAST_DAYS, _TWO_WEEKS = 6, 14


def find_step(covered: Floats, matches: Floats) -> tuple[int, float, float] | None:
    """The place of the latest step's first day, with the levels before and since. No day is without matches.

    A step must be a tenth of the level, and beyond chance.
    """
    if (days := len(matches)) < _LEAST_DAYS:
        return None
    hits, so_far = covered.cumsum(), matches.cumsum()
    sizes, others, overall = so_far[:-1], so_far[-1] - so_far[:-1], hits[-1] / so_far[-1]
    before, after = hits[:-1] / sizes, (hits[-1] - hits[:-1]) / others
    explained = (after - before) ** 2 / (1 / sizes + 1 / others)
    best = int(explained.argmax())
    left = (float(matches @ (covered / matches - overall) ** 2) - explained[best]) / (days - 2)
    limit = special.stdtrit(days - 2, 1 - _FALSE_FINDING_RATE / 2 / (days - 1))
    if explained[best] <= limit**2 * max(left, overall * (1 - overall)):
        return None
    place = best + 1
    # In under two weeks, a weekend could pass for a step.
    if days - place >= _TWO_WEEKS and (later := find_step(covered[place:], matches[place:])):
        return place + later[0], *later[1:]
    is_large = abs(after[best] - before[best]) > _LEAST_CHANGE * before[best]
    return (place, float(before[best]), float(after[best])) if is_large else None
