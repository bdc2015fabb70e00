"""Sums over users, and the 95% intervals that come from them. Pure.

One user's matches fail together, so variances come from the jackknife over users. Student's t has fewer degrees of
freedom where a few users give most of the variance, which keeps the coverage when some users are very heavy.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from recall.core.rows import Row

Z_95 = NormalDist().inv_cdf(0.975)
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Numbers = NDArray[np.intp]
_ROUNDING = 1e-24
_nan_if_undefined = np.errstate(divide="ignore", invalid="ignore")


class Estimates(NamedTuple):
    """A value is NaN without matches, and an end is NaN where too little is known to give one."""

    value: Floats
    low: Floats
    high: Floats

    def rows(self, name: str, prefix: str = "") -> list[Row]:
        names = (name, f"{prefix}ci_low", f"{prefix}ci_high")
        return [
            {column: None if number != number else number for column, number in zip(names, own, strict=True)}
            for own in np.column_stack(self).tolist()
        ]


def direction(row: Row) -> int:
    """1 or -1 if the whole of the row's interval is on that side of zero, and else 0."""
    return 0 if row["ci_low"] is None else int(row["ci_low"] > 0) - int(row["ci_high"] < 0)


@dataclass(frozen=True)
class UserSums:
    """Each user's part of one or more ratios, along the last axis. Where matches are counted, each weighs 1."""

    part: Floats
    whole: Floats
    """The weight of the user's matches."""
    squares: Floats
    """The sum of those weights' squares."""
    copies: Floats | float = 1.0
    """How many users have these very sums."""
    ratio_number: Numbers | None = None
    """Which ratio each user belongs to, where several lie along one axis."""

    @_nan_if_undefined
    def ratio(self) -> Estimates:
        """Wilson's interval, at the effective size."""
        variance, freedom = self._spread
        z = np.where(variance > 0, _student(freedom), Z_95)
        return Estimates(self._value, *wilson_interval(self._value, self.effective_size, z))

    @_nan_if_undefined
    def gain(self, lost: "UserSums") -> Estimates:
        """The paired change in a ratio, where `self` has what the same matches gained."""
        net, changed, size = replace(self, part=self.part - lost.part), self._value + lost._value, self._size
        variance, freedom = net._spread
        # One more changed match, so that a few that happen to go one way are no proof.
        margin = _student(freedom) * np.sqrt(np.maximum(variance, (changed + 1 / size - net._value**2) / size))
        return _around(net._value, np.where(changed > 0, margin, self.ratio().high))

    @_nan_if_undefined
    def difference(self, earlier: "UserSums", added: Floats, added_uncertainty: Floats) -> Estimates:
        """Between two sets of matches, in which the same users stand in the same places.

        `added` is variance that users do not explain. Its uncertainty is its square over its degrees of freedom.
        """
        variance, freedom = self._jackknife(self._moves - earlier._moves, self._total(self.whole + earlier.whole > 0))
        # One match more on each side, so that a share of 0 or 1 does not pass for certainty.
        total = variance + added + 1 / (self._size + 2) ** 2 + 1 / (earlier._size + 2) ** 2
        margin = _student(total**2 / (variance**2 / freedom + added_uncertainty)) * np.sqrt(total)
        has_users = np.minimum(self._users, earlier._users) > 1
        return _around(self._value - earlier._value, np.where(has_users, margin, np.nan))

    @cached_property
    @_nan_if_undefined
    def effective_size(self) -> Floats:
        """How many independent matches would give the ratio's variance. Without a variance, each user counts once."""
        variance = self._spread[0]
        return np.fmin(np.where(variance > 0, self._value * (1 - self._value) / variance, self._users), self._size)

    @cached_property
    @_nan_if_undefined
    def _value(self) -> Floats:
        return self._total(self.part) / self._total(self.whole)

    @cached_property
    def _users(self) -> Floats:
        return self._total(self.whole > 0)

    @cached_property
    @_nan_if_undefined
    def _size(self) -> Floats:
        """The number of matches, or of equal weights that would be as precise, by Kish's formula."""
        return self._total(self.whole) ** 2 / self._total(self.squares)

    @cached_property
    @_nan_if_undefined
    def _moves(self) -> Floats:
        """How far the ratio falls when each user is left out."""
        part, whole = (self._for_each_user(self._total(each)) for each in (self.part, self.whole))
        return np.where(whole > self.whole, (self.part * whole - part * self.whole) / whole / (whole - self.whole), 0)

    @cached_property
    def _spread(self) -> tuple[Floats, Floats]:
        return self._jackknife(self._moves, self._users)

    @_nan_if_undefined
    def _jackknife(self, moves: Floats, users: Floats) -> tuple[Floats, Floats]:
        """The variance, and its degrees of freedom by Satterthwaite's rule."""
        total = self._total(squares := moves**2)
        variance = np.where(total > _ROUNDING, total * (users - 1) / users, 0)
        return variance, np.fmin(users - 1, 2 * total**2 / self._total(squares**2))

    def _total(self, values: Floats | Flags) -> Floats:
        own = values * self.copies
        return np.asarray(own.sum(axis=-1) if self.ratio_number is None else np.bincount(self.ratio_number, own), float)

    def _for_each_user(self, totals: Floats) -> Floats:
        return totals[..., None] if self.ratio_number is None else totals[self.ratio_number]


def sums_by(group: Numbers, groups: int, weight: Floats, chosen: Flags | Floats) -> Floats:
    """For each row of flags, the weight that it chooses in each group. Numbers multiply the weights."""
    if chosen.dtype != bool:
        return np.array([np.bincount(group, weight * each, groups) for each in np.atleast_2d(chosen)], float)
    places = map(np.flatnonzero, np.atleast_2d(chosen))
    return np.array([np.bincount(group[each], weight[each], groups) for each in places], float)


@_nan_if_undefined
def wilson_interval(share: ArrayLike, size: ArrayLike, z: Floats | float = Z_95) -> tuple[Floats, Floats]:
    """NaN where the size is zero."""
    p, n = np.asarray(share, dtype=float), np.asarray(size, dtype=float)
    centre = (p + z**2 / (2 * n)) / (1 + z**2 / n)
    half = z * np.sqrt(p * (1 - p) / n + z**2 / (4 * n**2)) / (1 + z**2 / n)
    # Rounding must not leave a share of 0 or 1 outside its own interval.
    return np.clip(centre - half, 0, p), np.clip(centre + half, p, 1)


def _student(freedom: Floats) -> Floats:
    from scipy import special  # Alerts use this module's types, and need not wait for SciPy.

    return np.asarray(special.stdtrit(np.minimum(freedom, 1e9), 0.975))


def _around(value: Floats, margin: Floats) -> Estimates:
    return Estimates(value, np.maximum(value - margin, -1), np.minimum(value + margin, 1))
