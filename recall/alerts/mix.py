"""Splits a change in recall into a change of mix and a change of rate. Pure."""

from typing import NamedTuple

import numpy as np

from recall.alerts.detector import Days, Episode
from recall.core.statistics import Floats

_CLEARANCE = 0.75
"""Without the mix, this much of the alarm's threshold must be left. Below 1, since the mix is itself an estimate."""


class Segments(NamedTuple):
    """One dimension of one series: a row a segment, a column a day, zero where a segment has no matches."""

    names: list[str]
    covered: Floats
    matches: Floats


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


def split(segments: Segments, reference: Days, window: Days) -> Split | None:
    """`mix + rate` is exactly the change in recall. Rates are weighed by today's mix; a new segment is all mix."""
    (c0, n0), (c1, n1) = (
        (segments.covered[:, days].sum(axis=1), segments.matches[:, days].sum(axis=1)) for days in (reference, window)
    )
    if not n0.sum() or not n1.sum():
        return None
    now = c1 / np.maximum(n1, 1)
    before = np.where(n0 > 0, c0 / np.maximum(n0, 1), now)
    w0, w1 = n0 / n0.sum(), n1 / n1.sum()
    return Split(float(w0 @ before), float((w1 - w0) @ before), w1 * (now - before), w1)


def is_more_than_mix(episode: Episode, dimensions: list[Segments]) -> bool:
    """Whether the drop stands once each dimension's change of mix is taken out."""
    splits = (split(segments, episode.reference, episode.window) for segments in dimensions)
    return all(
        episode.drop + min(each.mix, 0) / each.before >= _CLEARANCE * episode.needed
        for each in splits
        if each and each.before
    )
