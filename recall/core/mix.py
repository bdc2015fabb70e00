"""Splits a change in recall into a change of mix and a change of rate. Pure."""

from typing import NamedTuple

import numpy as np

from recall.core.statistics import Floats


class Split(NamedTuple):
    before: float
    mix: float
    rates: Floats
    """Each segment's part of the change of rate."""
    weights: Floats
    """Each segment's share of the matches now."""

    @property
    def rate(self) -> float:
        return float(self.rates.sum())


def split_change(covered_before: Floats, matches_before: Floats, covered: Floats, matches: Floats) -> Split | None:
    """Takes each segment's sums. `mix + rate` is exactly the change in recall.

    Rates are weighed by today's mix, and a new segment is all mix.
    """
    if not matches_before.sum() or not matches.sum():
        return None
    now = covered / np.maximum(matches, 1)
    before = np.where(matches_before > 0, covered_before / np.maximum(matches_before, 1), now)
    earlier, weights = matches_before / matches_before.sum(), matches / matches.sum()
    return Split(float(earlier @ before), float((weights - earlier) @ before), weights * (now - before), weights)
