"""Splits a change in recall into a change of the segments' mix and a change of their own rates. Pure."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from recall.core.statistics import Floats, Numbers

_LEAST_RECURRING = 0.2


class Segments(NamedTuple):
    """One dimension's."""

    names: list[str]
    numbers: Numbers
    """For each match or user, its place in `names`."""


class Split(NamedTuple):
    """Each array has a value for each segment."""

    dimension: str
    names: Sequence[str]
    before: float
    mix: float
    rates: Floats
    """The parts of the change of rate."""
    earlier_shares: Floats
    shares: Floats
    """Of the matches."""

    @property
    def rate(self) -> float:
        return float(self.rates.sum())

    @property
    def excess(self) -> Floats:
        """The parts of the change of rate, beyond what each segment's size would give it."""
        return self.rates - self.shares * self.rate

    @property
    def is_mostly_mix(self) -> bool:
        return abs(self.mix) > abs(self.rate)


def split_change(dimension: str, names: Sequence[str], covered: Floats, matches: Floats) -> Split | None:
    """The sums have a row for the earlier days and one for the later. `mix + rate` is exactly the change in recall.

    Rates are weighed by the later mix. A new segment is taken to have changed as the others did. If few matches are of
    segments that both ranges have, as after a release of an app, nothing tells mix from rate, and there is no split.
    """
    if not matches.sum(axis=1).all():
        return None
    earlier, shares = matches / matches.sum(axis=1, keepdims=True)
    if shares[recurs := earlier > 0].sum() < _LEAST_RECURRING:
        return None
    before, now = covered / np.where(matches > 0, matches, 1)
    before = np.where(recurs, before, now - np.average((now - before)[recurs], weights=shares[recurs]))
    mix = float((shares - earlier) @ before)
    return Split(dimension, names, float(earlier @ before), mix, shares * (now - before), earlier, shares)


def most_telling_first(splits: Iterable[Split | None]) -> list[Split]:
    """By their mix, plus their one segment whose rate moved most unusually."""
    return sorted(filter(None, splits), key=lambda each: -abs(each.mix) - np.abs(each.excess).max())
