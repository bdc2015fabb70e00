"""Whether a drop in recall is more than a change of mix. Pure."""

from typing import NamedTuple

from recall.alerts.detector import Days, Episode
from recall.core.mix import Split, split_change
from recall.core.statistics import Floats

_CLEARANCE = 0.75
"""Without the mix, this much of the alarm's threshold must be left. Below 1, since the mix is itself an estimate."""


class Segments(NamedTuple):
    """One dimension of one series: a row a segment, a column a day, zero where a segment has no matches."""

    names: list[str]
    covered: Floats
    matches: Floats


def split(segments: Segments, reference: Days, window: Days) -> Split | None:
    sums = (each[:, days].sum(axis=1) for days in (reference, window) for each in (segments.covered, segments.matches))
    return split_change(*sums)


def is_more_than_mix(episode: Episode, dimensions: list[Segments]) -> bool:
    """Whether the drop stands once each dimension's change of mix is taken out."""
    splits = (split(segments, episode.reference, episode.window) for segments in dimensions)
    return all(
        episode.drop + min(each.mix, 0) / each.before >= _CLEARANCE * episode.needed
        for each in splits
        if each and each.before
    )
