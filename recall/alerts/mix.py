"""Whether a drop in recall is more than a change of mix. Pure."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from recall.alerts.detector import Episode
from recall.core.mix import Split, most_telling_first, split_change
from recall.core.statistics import Floats

_CLEARANCE = 0.75
"""Without the mix, this much of the alarm's threshold must be left. Below 1, since the mix is itself an estimate."""


class SegmentCounts(NamedTuple):
    """One dimension of one series: a row a segment, a column a day, zero where a segment has no matches."""

    names: list[str]
    covered: Floats
    matches: Floats


def splits_of(episode: Episode, dimensions: Mapping[str, SegmentCounts]) -> list[Split]:
    def sums(daily: Floats) -> Floats:
        return np.array([daily[:, days].sum(axis=1) for days in (episode.reference, episode.window)])

    return most_telling_first(
        split_change(name, own.names, sums(own.covered), sums(own.matches)) for name, own in dimensions.items()
    )


def is_more_than_mix(episode: Episode, dimensions: Mapping[str, SegmentCounts]) -> bool:
    """Whether the drop stands once each dimension's change of mix is taken out."""
    splits = (each for each in splits_of(episode, dimensions) if each.before)
    return all(episode.drop + min(each.mix, 0) / each.before >= _CLEARANCE * episode.needed for each in splits)
