"""Recognises a table of impressions, whose rows each list the items shown and the items clicked."""

from collections.abc import Sequence
from typing import NamedTuple

from recall.onboarding.names import names_a_response, names_items
from recall.onboarding.sample import Sample


class Impressions(NamedTuple):
    shown: str
    clicked: str
    separator: str | None


def find_impressions(sample: Sample, names: Sequence[str]) -> Impressions | None:
    """The clicked list is named as a response, or is a part of the shown one. A pair that is both comes first."""
    lists = [name for name in names if sample.is_list(name)]
    separators = {name: sample.separator(name) for name in names if names_items(name)}
    found = []
    for shown in (name for name in names if (name in lists or separators.get(name)) and not names_a_response(name)):
        separator = separators.get(shown)
        for clicked in (name for name in (separators if separator else lists) if name != shown):
            share, is_longer = sample.containment(clicked, shown, separator)
            is_named = names_a_response(clicked) and (share > 0 or names_items(shown))
            if is_named or (share > 0.9 and is_longer and names_items(shown)):
                found.append((is_named, share, Impressions(shown, clicked, separator)))
    return max(found, key=lambda each: each[:2])[2] if found else None
