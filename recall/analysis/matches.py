"""A range's matches as arrays, and the estimates that they give. Pure."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

import numpy as np
import pandas as pd

from recall.analysis.caveats import FEW
from recall.analysis.day_noise import day_variance
from recall.analysis.selection import Selection
from recall.core.errors import NoResult
from recall.core.mix import Segments
from recall.core.names import segment_order
from recall.core.statistics import Estimates, Flags, Floats, Numbers, UserSums, sums_by

_FEW_CARRY = 0.1


def few_carry(share: float, effective_matches: float, matches: int) -> float:
    """The share of the value that the `FEW` largest matches have, if it is large and values are uneven, or else 0."""
    return share if share > _FEW_CARRY and 2 * effective_matches < matches else 0


def carried_by_few(values: Floats) -> float:
    return few_carry(np.sort(values)[-FEW:].sum() / values.sum(), values.sum() ** 2 / (values @ values), len(values))


def weighed(days: Selection, values: Floats) -> Selection:
    """`values` are those of its matches."""
    if days.by_value and not values.any():
        raise NoResult(f"The {days.counted(len(values))} on {days.span} have no value.")
    return replace(days, carried=carried_by_few(values)) if days.by_value else days


@dataclass(frozen=True)
class Matches:
    """Each array has one value for each match. An estimate takes flags for them, or several rows of flags."""

    user: Numbers
    day: Numbers
    """As `date.toordinal` gives it."""
    weight: Floats
    covers: Mapping[str, Flags] = field(default_factory=dict)
    """By provider."""
    segments: Mapping[str, Segments] = field(default_factory=dict)
    """By dimension."""
    unserved: Flags | None = None
    """Whether nothing was retrieved for its user, where that is known."""

    def __len__(self) -> int:
        return len(self.user)

    @cached_property
    def sharers(self) -> Numbers:
        """How many providers cover each."""
        return np.zeros(len(self), np.intp) + np.sum([*self.covers.values()], axis=0, dtype=np.intp)

    @cached_property
    def series(self) -> Flags:
        """A row for `(all)`, and one for each provider."""
        return np.array([self.sharers > 0, *self.covers.values()])

    @cached_property
    def users(self) -> int:
        return int(self._user_number.max(initial=-1)) + 1

    def value_of(self, chosen: Flags | None = None) -> float:
        return float(self.weight.sum() if chosen is None else self.weight[chosen].sum())

    @property
    def by_day(self) -> dict[date, int]:
        return {date.fromordinal(day): int(n) for day, n in zip(*np.unique_counts(self.day), strict=True)}

    def take(self, chosen: Flags | Numbers) -> "Matches":
        chosen = np.flatnonzero(chosen) if chosen.dtype == bool else chosen
        covers = {name: own[chosen] for name, own in self.covers.items()}
        segments = {name: own._replace(numbers=own.numbers[chosen]) for name, own in self.segments.items()}
        unserved = None if self.unserved is None else self.unserved[chosen]
        return Matches(self.user[chosen], self.day[chosen], self.weight[chosen], covers, segments, unserved)

    def covered_by(self, providers: Iterable[str]) -> "Matches":
        return replace(self, covers={name: self.covers.get(name, np.zeros(len(self), bool)) for name in providers})

    def within(self, *selections: Selection) -> "Matches":
        """Those of these days, with their providers."""
        own = self.covered_by(sorted({name for each in selections for name in each.providers}))
        chosen = own.on([day for each in selections for day in each.dates])
        return own if chosen.all() else own.take(chosen)

    def on(self, days: Sequence[date]) -> Flags:
        return np.isin(self.day, [day.toordinal() for day in days], kind="table")

    def groups(self, dimension: str) -> dict[str, Numbers]:
        """The matches of each segment that has any: bands in order, and other segments by size."""
        names, numbers = self.segments[dimension]
        sizes = np.bincount(numbers, minlength=len(names))
        members = np.split(np.argsort(numbers, kind="stable"), np.cumsum(sizes)[:-1])
        order = sorted(
            np.flatnonzero(sizes), key=lambda i: (segment_order(dimension, names[i])[0], -sizes[i], names[i])
        )
        return {names[i]: members[i] for i in order}

    def share(self, chosen: Flags) -> Estimates:
        return self._sums(chosen, self.weight).ratio()

    def gain(self, before: Flags, after: Flags, *, may_gain: bool = True, may_lose: bool = True) -> Estimates:
        """The paired change in the share. Where it can go only one way, it is a share itself."""
        gained, lost = (self._sums(each, self.weight) for each in (after & ~before, before & ~after))
        if may_gain and may_lose:
            return gained.gain(lost)
        value, low, high = (lost if may_lose else gained).ratio()
        return Estimates(0 - value, 0 - high, 0 - low) if may_lose else Estimates(value, low, high * may_gain)

    def change(self, chosen: Flags | Floats, is_later: Flags) -> Estimates:
        """Of the share between two ranges, allowing for users and for whatever moves a whole day at once."""
        if not self.weight.all():
            return self.take(self.weight > 0).change(chosen[..., self.weight > 0], is_later[self.weight > 0])
        earlier, later = (self._sums(chosen, self.weight * side) for side in (~is_later, is_later))
        days = day_variance(
            self._user_number, self.day, self.weight, is_later, chosen[None] if chosen.ndim == 1 else chosen
        )
        return later.difference(earlier, *days)

    @cached_property
    def _user_number(self) -> Numbers:
        return pd.factorize(self.user, sort=True)[0]

    def _sums(self, chosen: Flags | Floats, weight: Floats) -> UserSums:
        wholes = (np.bincount(self._user_number, each).astype(float) for each in (weight, weight**2))
        return UserSums(sums_by(self._user_number, self.users, weight, chosen), *wholes)
