"""Splits a change in recall into a change of mix and a change of rate. Pure."""

from typing import NamedTuple

import numpy as np

from recall.core.statistics import Floats

_LEAST_RECURRING = 0.2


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

    Rates are weighed by today's mix. A new segment is taken to have changed as the others did. If few matches are of
    segments that both ranges have, as after a release of an app, nothing tells mix from rate, and there is no split.
    """
    if not matches_before.sum() or not matches.sum():
        return None
    earlier, weights = matches_before / matches_before.sum(), matches / matches.sum()
    if weights[recurs := matches_before > 0].sum() < _LEAST_RECURRING:
        return None
    now, before = covered / np.maximum(matches, 1), covered_before / np.maximum(matches_before, 1)
    before = np.where(recurs, before, now - np.average((now - before)[recurs], weights=weights[recurs]))
    return Split(float(earlier @ before), float((weights - earlier) @ before), weights * (now - before), weights)
