"""The statistics of an A/B test in which the user is the unit. Pure."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from scipy import stats

from recall.core.statistics import Floats

ALPHA = 0.05
MIN_USERS = 500
SPLIT_ALPHA = 0.001
_POWER_Z = float(stats.norm.ppf(0.8))
# Makes the sequential interval narrowest at the planned end, for alpha = 0.05.
_TUNING = 8.2
_MAX_DAYS_AHEAD = 365


class Estimate(NamedTuple):
    value: float
    variance: float
    users: int


class Comparison(NamedTuple):
    """Variant minus control, with Welch's interval and p-value at a fixed horizon."""

    difference: float
    error: float
    ci_low: float
    ci_high: float
    p_value: float


def ratio_estimate(top: Floats, bottom: Floats | None, users: int) -> Estimate | None:
    """A ratio of sums with its delta-method variance, or a mean over users if there is no `bottom`.

    The arrays may leave out users for whom both are zero. None if the ratio has no value.
    """
    total = float(users if bottom is None else bottom.sum())
    if not total:
        return None
    value = float(top.sum()) / total
    if bottom is None:
        squares = float(((top - value) ** 2).sum()) + (users - len(top)) * value**2
    else:
        squares = float(((top - value * bottom) ** 2).sum())
    return Estimate(value, squares / total**2 * users / (users - 1) if users > 1 else math.nan, users)


def compare(control: Estimate, variant: Estimate) -> Comparison | None:
    """None without any variance: an interval of no width would claim certainty."""
    variance = control.variance + variant.variance
    if not variance > 1e-24:
        return None
    freedom = variance**2 / sum(arm.variance**2 / (arm.users - 1) for arm in (control, variant))
    difference, error = variant.value - control.value, math.sqrt(variance)
    margin = float(stats.t.isf(ALPHA / 2, freedom)) * error
    return Comparison(
        difference,
        error,
        difference - margin,
        difference + margin,
        float(2 * stats.t.sf(abs(difference) / error, freedom)),
    )


def sequential_z(progress: float, alpha: float) -> float:
    """How many standard errors wide an interval must be to hold on every day at once: Robbins's normal mixture.

    `progress` is the share of the planned days that have passed, and may exceed 1.
    """
    spent = _TUNING * progress
    return math.sqrt((1 + 1 / spent) * math.log((1 + spent) / alpha**2))


def split_p_value(users: Mapping[str, int], split: Mapping[str, float]) -> float | None:
    """The chance of arms this far from their planned shares."""
    observed, shares = np.array([users.get(name, 0) for name in split]), np.array(list(split.values()))
    if len(split) < 2 or not observed.sum():
        return None
    return float(stats.chisquare(observed, shares / shares.sum() * observed.sum()).pvalue)


def detectable(error: float, progress: float, alpha: float) -> float:
    """The smallest true difference that would have a verdict by now four times in five."""
    return (sequential_z(progress, alpha) + _POWER_Z) * error


def error_decay(error_then: float, days_then: int, error_now: float, days_now: int) -> float:
    """The power of the days by which the error shrinks. Returning users keep it below the textbook's one half."""
    return min(0.5, max(0.05, math.log(error_then / error_now) / math.log(days_now / days_then)))


def days_to_detect(
    difference: float, error: float, decay: float, days: int, planned_days: int, alpha: float
) -> int | None:
    """About how many more days until this difference is detectable. None if not within a year."""
    for total in range(days, days + _MAX_DAYS_AHEAD + 1):
        if detectable(error * (days / total) ** decay, total / planned_days, alpha) <= abs(difference):
            return total - days
    return None
