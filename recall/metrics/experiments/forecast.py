"""What an experiment could show by now, and how much longer it needs. Pure."""

import math
from typing import NamedTuple

import numpy as np
from scipy import special

from recall.core.statistics import Flags, Floats
from recall.metrics.experiments.inference import MIN_USERS
from recall.metrics.experiments.sequential import boundaries

MAX_DAYS_AHEAD = 365
_POWER_Z = float(special.ndtri(0.8))
_SQUARE_ROOT = 0.5


class Turnout(NamedTuple):
    """An arm after some days."""

    days: int
    entered: float
    counted: float
    """Users in the metric's denominator."""


def detectable(error: Floats, boundary: Floats | float) -> Floats:
    """The smallest true difference that would have a verdict by now four times in five."""
    return (boundary + _POWER_Z) * error


def error_decay(error_then: float, days_then: int, error_now: float, days_now: int) -> float:
    """The power of the days by which the error shrinks. Returning users keep it below the textbook's one half."""
    if math.isnan(error_then):
        return _SQUARE_ROOT
    return min(_SQUARE_ROOT, max(0.05, math.log(error_then / error_now) / math.log(days_now / days_then)))


def days_to_detect(
    difference: float, error: float, decay: float, days: int, planned_days: int | None, alpha: float
) -> int | None:
    """About how many more days until this difference is detectable. None if not by the end, or within a year."""
    totals = _days_ahead(days, planned_days)
    ahead = boundaries(int(totals[-1]), planned_days, alpha)[days - 1 :]
    return _first(detectable(error * (days / totals) ** decay, ahead) <= abs(difference))


def days_to_enough(then: Turnout, now: Turnout, planned_days: int | None) -> int | None:
    """About how many more days until an arm has enough users. None if not by the end, or within a year.

    Users keep entering at their rate since `then`, and the share who count keeps growing as a power of the days.
    """
    if now.counted >= MIN_USERS:
        return 0
    if not (now.counted and now.entered):
        return None
    totals, share, growth = _days_ahead(now.days, planned_days), now.counted / now.entered, _SQUARE_ROOT
    if then.counted and then.entered:
        growth = min(1, max(0, math.log(share * then.entered / then.counted) / math.log(now.days / then.days)))
    entered = now.entered + (now.entered - then.entered) / (now.days - then.days) * (totals - now.days)
    return _first(entered * np.minimum(1, share * (totals / now.days) ** growth) >= MIN_USERS)


def _days_ahead(days: int, planned_days: int | None) -> Floats:
    return np.arange(days, min(days + MAX_DAYS_AHEAD, planned_days or math.inf) + 1, dtype=float)


def _first(flags: Flags) -> int | None:
    return int(flags.argmax()) if flags.any() else None
