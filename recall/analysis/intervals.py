"""95% intervals over a range of days, with the user as the unit. Pure.

Variances come from the jackknife over users. Student's t has fewer degrees of freedom where a few users give most of
the variance, which keeps the coverage when some users are very heavy.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, special

from recall.analysis.matches import Flags, Matches, Numbers
from recall.core.statistics import Z_95, Floats, wilson_interval


class Estimate(NamedTuple):
    """A value is None without matches, and an end is None where too little is known to give one."""

    value: float | None
    low: float | None
    high: float | None

    @property
    def sign(self) -> int:
        """1 or -1 if the whole interval is on that side of zero, and else 0."""
        return 0 if self.low is None or self.high is None else (self.low > 0) - (self.high < 0)


_UNKNOWN = Estimate(None, None, None)


class Users:
    """Some matches, grouped by their users."""

    def __init__(self, user: Numbers) -> None:
        _, self._user, self._sizes = np.unique(user, return_inverse=True, return_counts=True)
        self.matches, self.count = len(user), len(self._sizes)

    def share(self, chosen: Flags) -> Estimate:
        """Wilson's interval, at the number of independent matches that would give the same variance."""
        if not self.matches:
            return _UNKNOWN
        share = int(chosen.sum()) / self.matches
        variance, freedom = self._variance(chosen)
        size = min(share * (1 - share) / variance, self.matches) if variance else self.count
        low, high = wilson_interval(share, size, _student(freedom) if variance else Z_95)
        return Estimate(share, float(low), float(high))

    def gain(self, before: Flags, after: Flags, *, may_gain: bool = True, may_lose: bool = True) -> Estimate:
        """The paired change in the share. Where it can go only one way, it is a share itself."""
        gained, lost = after & ~before, before & ~after
        if not self.matches:
            return _UNKNOWN
        if not may_lose:
            return self.share(gained) if may_gain else Estimate(0.0, 0.0, 0.0)
        if not may_gain:
            value, low, high = (0.0 - (each or 0.0) for each in self.share(lost))
            return Estimate(value, high, low)
        if not (changed := int((gained | lost).sum())):
            unseen = self.share(gained).high or 0.0
            return Estimate(0.0, -unseen, unseen)
        value = (int(gained.sum()) - int(lost.sum())) / self.matches
        variance, freedom = self._variance(gained.astype(float) - lost)
        # One more changed match, so that a few that happen to go one way are no proof.
        independent = ((changed + 1) / self.matches - value**2) / self.matches
        return _around(value, max(variance, independent), freedom) if self.count > 1 else Estimate(value, None, None)

    def _variance(self, values: Flags | Floats) -> tuple[float, float]:
        if self.count < 2:
            return 0.0, 0.0
        return _jackknife(_leaving_out(np.bincount(self._user, values), self._sizes), self.count)


class TwoRanges:
    """The matches of two ranges of days. A user may have some in both."""

    def __init__(self, matches: Matches, is_after: Flags) -> None:
        self._sides = (~is_after, is_after)
        users, self._user = np.unique(matches.user, return_inverse=True)
        days, first, self._day = np.unique(matches.day, return_index=True, return_inverse=True)
        self._sizes = [np.bincount(self._user[side], minlength=len(users)) for side in self._sides]
        self._day_sizes, later = np.bincount(self._day, minlength=len(days)), is_after[first]
        self._can_tell = min(*map(np.count_nonzero, (*self._sizes, later, ~later))) >= 2
        if self._can_tell:
            self._weights = self._day_sizes / np.where(later, is_after.sum(), (~is_after).sum())
            self._fit = _fit(days, later, self._day_sizes)
            self._day_freedom = len(days) - self._fit.shape[1]
            cells, self._cell = np.unique(self._user * len(days) + self._day, return_inverse=True)
            self._cell_places = np.divmod(cells, len(days))

    def change(self, chosen: Flags) -> Estimate:
        """Of the share, allowing for users and for whatever moves a whole day at once."""
        if not all(side.any() for side in self._sides):
            return _UNKNOWN
        before, after = (float(chosen[side].mean()) for side in self._sides)
        if not self._can_tell:
            return Estimate(after - before, None, None)
        moves = [
            _leaving_out(np.bincount(self._user[side], chosen[side], len(sizes)), sizes)
            for side, sizes in zip(self._sides, self._sizes, strict=True)
        ]
        of_users, freedom = _jackknife(moves[1] - moves[0], len(moves[0]))
        scatter, explained = (each * float(self._weights @ self._weights) for each in self._day_variances(chosen))
        of_days = max(0.0, scatter - explained)
        # One match more on each side, so that a share of 0 or 1 does not pass for certainty.
        variance = of_users + of_days + sum(1 / (int(side.sum()) + 2) ** 2 for side in self._sides)
        uncertainty = of_users**2 / freedom + of_days * scatter / self._day_freedom
        return _around(after - before, variance, variance**2 / uncertainty if uncertainty else math.inf)

    def _day_variances(self, chosen: Flags) -> tuple[float, float]:
        """How much the days' shares scatter, and how much of that their users explain, by the method of moments."""
        shares = np.bincount(self._day, chosen) / self._day_sizes
        residuals = np.bincount(self._cell, (chosen - shares[self._day]) / self._day_sizes[self._day])
        by_user = sparse.csr_array((residuals, self._cell_places))
        scale = float(self._day_sizes.sum() - (self._fit**2).sum())
        scatter = self._day_sizes @ shares**2 - ((shares @ self._fit) ** 2).sum()
        explained = self._day_sizes[self._cell_places[1]] @ residuals**2 - ((by_user @ self._fit) ** 2).sum()
        return float(scatter) / scale, float(explained) / scale


def _fit(days: NDArray[np.datetime64], is_after: Flags, sizes: Numbers) -> Floats:
    """For days' shares x, `sizes @ x**2` less the squares of `x @ fit` is their weighted squares around their ranges'.

    Where both ranges have the same weekdays, a weekly pattern cancels in the change, so it does not count as noise.
    """
    weekdays = np.eye(7)[days.astype(int) % 7]
    in_each = [weekdays[side].sum(axis=0) for side in (is_after, ~is_after)]
    levels = weekdays if in_each[0].all() and np.array_equal(*in_each) else np.ones((len(days), 1))
    root = np.sqrt(sizes)[:, None]
    design = np.column_stack([levels, is_after]) * root
    return np.asarray(root * np.linalg.qr(design).Q, float)


def _leaving_out(sums: NDArray[np.number], sizes: Numbers) -> Floats:
    """How far a ratio of sums falls when each user is left out."""
    total = sizes.sum()
    return np.asarray((sums * total - sums.sum() * sizes) / total / (total - sizes), float)


def _jackknife(moves: Floats, users: int) -> tuple[float, float]:
    """The variance, and its degrees of freedom by Satterthwaite's rule."""
    squares = moves**2
    if not (total := float(squares.sum())):
        return 0.0, users - 1
    return total * (users - 1) / users, min(users - 1, 2 / float(((squares / total) ** 2).sum()))


def _student(freedom: float) -> float:
    return float(special.stdtrit(min(freedom, 1e9), 0.975))


def _around(value: float, variance: float, freedom: float) -> Estimate:
    margin = _student(freedom) * math.sqrt(variance)
    return Estimate(value, max(value - margin, -1.0), min(value + margin, 1.0))
