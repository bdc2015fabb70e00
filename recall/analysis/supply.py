"""How what providers retrieved has changed: their volume, depth and variety. Pure."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

import numpy as np
from scipy import special

from recall.analysis.selection import Selection
from recall.sources.profile import Volume

MEASURES: dict[str, Callable[[Volume], float | None]] = {
    "depth": lambda own: own.pairs / own.users if own.users else None,
    "deepest_rank": lambda own: own.deepest_rank,
    "users": lambda own: own.users,
    "items": lambda own: own.items,
    "volume": lambda own: own.event_count,
}
PLAIN_CHANGE, _LEAST_CHANGE, _FALSE_FINDING_RATE = 0.3, 0.1, 0.05
_LEAST_DAYS, _LEAST_USERS = 3, 20


class Shift(NamedTuple):
    """A measure's daily mean in each range, or None where no day has it."""

    before: float | None
    after: float | None
    latest: float | None = None
    has_moved: bool = False
    """By over 30%, or by over 10% and beyond the noise between days. Or its last day is far from all earlier ones."""


def supply_change(before: Selection, after: Selection, provider: str) -> dict[str, Shift]:
    """By measure. A provider that has no row on a day retrieved nothing on it."""
    sides = [[each.volumes.get(provider, Volume()) for each in own.days if each.volumes] for own in (before, after)]
    tests = len(MEASURES) * max(len(after.days[-1].volumes), 1)
    return {
        name: shift_of([measure(own) for own in sides[0]], [measure(own) for own in sides[1]], tests)
        for name, measure in MEASURES.items()
    }


def shift_of(earlier: list[float | None], later: list[float | None], tests: int = 1) -> Shift:
    before, after = sides = [np.array([each for each in own if each is not None], float) for own in (earlier, later)]
    was, now = (float(each.mean()) if len(each) else None for each in sides)
    if was is None or now is None or min(map(len, sides)) < 2:
        return Shift(was, now)
    error = sum(each.var(ddof=1) / len(each) for each in sides) ** 0.5
    margin = special.stdtrit(len(before) + len(after) - 2, 1 - _FALSE_FINDING_RATE / tests / 2) * error
    is_outside = not (1 - PLAIN_CHANGE) * before.min() <= after[-1] <= (1 + PLAIN_CHANGE) * before.max()
    is_beyond = abs(now - was) > np.clip(margin, _LEAST_CHANGE * was, PLAIN_CHANGE * was)
    return Shift(was, now, float(after[-1]), bool(is_outside or is_beyond))


def stopped_providers(selection: Selection) -> dict[str, date]:
    """The last day of each that is silent for longer than it ever was, and would usually have served many by now."""
    days = [each for each in selection.with_earlier.days if any(own.users for own in each.volumes.values())]
    stopped = {}
    for name in selection.providers:
        users = np.array([each.volumes[name].users if name in each.volumes else 0 for each in days])
        if len(active := np.flatnonzero(users)) >= _LEAST_DAYS:
            silent = len(days) - 1 - active[-1]
            if silent >= np.diff(active).max() and silent * users[active[0] : active[-1] + 1].mean() >= _LEAST_USERS:
                stopped[name] = days[active[-1]].day
    return stopped
