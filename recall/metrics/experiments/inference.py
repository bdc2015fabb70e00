"""The statistics of an A/B test in which the user is the unit. Pure.

Every metric is a ratio of two sums over users. The functions take arrays, such as one value for each segment, and give
NaN where there is no answer.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Self

import numpy as np
from scipy import special

from recall.core.statistics import Flags, Floats

ALPHA = 0.05
SPLIT_ALPHA = 0.001
MIN_USERS = 50
"""In each arm's denominator, for a verdict. `benchmarks/experiments.py` measures false verdicts on both sides of it."""
_ROUNDING = 1e-12
_nan_if_undefined = np.errstate(divide="ignore", invalid="ignore")


class Arm(NamedTuple):
    """Sums over an arm's users. `before` is a value from each user's pre-period."""

    users: Floats
    counted: Floats
    """Users in the metric's denominator."""
    top: Floats
    bottom: Floats
    top_top: Floats
    top_bottom: Floats
    bottom_bottom: Floats
    before: Floats
    before_before: Floats
    before_top: Floats
    before_bottom: Floats

    @classmethod
    def of(
        cls, users: Floats, top: Floats, bottom: Floats, before: Floats | None, add: Callable[[Floats], Floats]
    ) -> Self:
        """`add` sums over users. Those whose values are all zero may be left out."""
        products = (add(one * other) for one, other in ((top, top), (top, bottom), (bottom, bottom)))
        earlier = [users * 0] * 4 if before is None else [add(before * each) for each in (1, before, top, bottom)]
        return cls(users, add(np.sign(bottom)), add(top), add(bottom), *products, *earlier)

    @property
    @_nan_if_undefined
    def value(self) -> Floats:
        return np.where(self.bottom > 0, self.top / self.bottom, np.nan)

    @property
    @_nan_if_undefined
    def variance(self) -> Floats:
        """Of the value, by the delta method."""
        return self.squares(self.value) / self.bottom**2 * self.users / (self.users - 1)

    def squares(self, ratio: Floats) -> Floats:
        """The sum of (top - ratio * bottom) squared."""
        squares = self.top_top - 2 * ratio * self.top_bottom + ratio**2 * self.bottom_bottom
        return np.where(squares < _ROUNDING * self.top_top, 0, squares)


class Difference(NamedTuple):
    """Variant minus control, with Welch's interval and p-value at a fixed horizon."""

    difference: Floats
    error: Floats
    ci_low: Floats
    ci_high: Floats
    p_value: Floats


def compare(control: Arm, variant: Arm) -> Difference:
    return _welch(variant.value - control.value, (control, variant), (control.variance, variant.variance))


@_nan_if_undefined
def compare_adjusted(control: Arm, variant: Arm) -> Difference:
    """CUPED: the difference, less the part that the arms' pre-periods predict. NaN if those do not vary."""
    arms = (control, variant)
    # For each arm, the variance of the mean of `before`, and its covariance with the value.
    spreads = [(arm.before_before - arm.before**2 / arm.users) / arm.users / (arm.users - 1) for arm in arms]
    links = [(arm.before_top - arm.value * arm.before_bottom) / arm.bottom / (arm.users - 1) for arm in arms]
    spread, link = (control.users**2 * one + variant.users**2 * other for one, other in (spreads, links))
    slope = np.where(spread > _ROUNDING * (control.before_before + variant.before_before), link / spread, np.nan)
    imbalance = variant.before / variant.users - control.before / control.users
    left = [arm.variance - 2 * slope * links[i] + slope**2 * spreads[i] for i, arm in enumerate(arms)]
    left = [np.where(own < _ROUNDING * arm.variance, 0, own) for arm, own in zip(arms, left, strict=True)]
    return _welch(variant.value - control.value - slope * imbalance, arms, (left[0], left[1]))


@_nan_if_undefined
def _welch(difference: Floats, arms: tuple[Arm, Arm], variances: tuple[Floats, Floats]) -> Difference:
    variance = variances[0] + variances[1]
    # An interval of no width would claim certainty.
    error = np.sqrt(np.where(variance > 0, variance, np.nan))
    freedom = variance**2 / sum(own**2 / (arm.users - 1) for arm, own in zip(arms, variances, strict=True))
    margin = special.stdtrit(freedom, 1 - ALPHA / 2) * error
    p_value = 2 * special.stdtr(freedom, -np.abs(difference) / error)
    return Difference(difference, error, difference - margin, difference + margin, p_value)


@_nan_if_undefined
def cautious_error(control: Arm, variant: Arm) -> Floats:
    """The larger of Welch's error and the one that shuffling users between the arms would give.

    Welch's alone is too small when an arm has not yet met its share of heavy users, or of a rare outcome.
    """
    users, pooled = control.users + variant.users, (control.top + variant.top) / (control.bottom + variant.bottom)
    squares = (control.squares(pooled) + variant.squares(pooled)) * control.users * variant.users / users / (users - 1)
    shuffled = np.sqrt(squares) * (1 / control.bottom + 1 / variant.bottom)
    larger: Floats = np.maximum(shuffled, np.sqrt(control.variance + variant.variance))
    return larger


def sequential_interval(plain: Difference, cautious: Floats, boundary: Floats | float) -> tuple[Floats, Floats]:
    """It holds the plain interval, and reaches zero unless the cautious error rules that out too."""
    margin = np.maximum(boundary * plain.error, plain.ci_high - plain.difference)
    low, high = plain.difference - margin, plain.difference + margin
    in_doubt = np.abs(plain.difference) <= boundary * cautious
    return np.where(in_doubt, np.minimum(low, 0), low), np.where(in_doubt, np.maximum(high, 0), high)


def has_enough_users(control: Arm, variant: Arm) -> Flags:
    return np.minimum(control.counted, variant.counted) >= MIN_USERS


@_nan_if_undefined
def heterogeneity_p_value(differences: Floats, errors: Floats, tested: Flags) -> Floats:
    """Cochran's Q over the last axis: the chance of differences this far apart, if they are all truly the same."""
    weights, values = np.where(tested, errors**-2.0, 0), np.where(tested, differences, 0)
    common = (weights * values).sum(axis=-1, keepdims=True) / weights.sum(axis=-1, keepdims=True)
    freedom = tested.sum(axis=-1) - 1
    return np.where(freedom > 0, special.chdtrc(freedom, (weights * (values - common) ** 2).sum(axis=-1)), np.nan)


@_nan_if_undefined
def any_difference_p_value(arms: Arm) -> Floats:
    """Cochran's Q over the arms that have enough users, which lie along the last axis.

    The users' variance is pooled. With heavy users, each arm's own would make chance look like a difference.
    """
    tested = arms.counted >= MIN_USERS
    whole = Arm(*(np.where(tested, each, 0).sum(axis=-1, keepdims=True) for each in arms))
    variance = whole.squares(whole.value) / whole.users * arms.users / arms.bottom**2
    return heterogeneity_p_value(arms.value, np.sqrt(variance), tested & (variance > 0))


def is_heterogeneous(p_value: Floats | float, boundary: Floats | float) -> Flags:
    """Q wanders more from day to day than one difference does, so it must reach half the boundary's p-value."""
    return np.asarray(p_value < special.ndtr(-boundary))


def split_p_value(users: Mapping[str, int], split: Mapping[str, float]) -> float | None:
    """The chance of arms this far from their planned shares."""
    observed, shares = np.array([users.get(name, 0) for name in split]), np.array(list(split.values()))
    if len(split) < 2 or not observed.sum():
        return None
    expected = shares / shares.sum() * observed.sum()
    return float(special.chdtrc(len(split) - 1, ((observed - expected) ** 2 / expected).sum()))
