"""A provider's change, less what it shares with the others, which are measured on the same matches. Pure."""

from collections.abc import Collection

import numpy as np

from recall.analysis.matches import Matches
from recall.core.rows import Row
from recall.core.statistics import Estimates, Flags

NO_OWN_CHANGE: Row = dict.fromkeys(("own_change", "own_ci_low", "own_ci_high", "own_control"))
_SUSPECT = 0.8
"""Of its interval's margin. A change that is not yet certain would already distort the others'."""


def own_changes(matches: Matches, is_later: Flags, released: Collection[str] = ()) -> dict[str, Row]:
    """By provider. What moves a day is taken to move every provider in proportion to its recall.

    The provider that stands out most leaves the control, until none does. Of the last two, the data cannot tell which
    one changed. If just one of them was `released`, that one leaves, and otherwise neither is the other's control.
    """
    names, covers = list(matches.covers), matches.series[1:]
    if len(names) < 2:
        return {}
    is_control, others = np.array([matches.value_of(own) > 0 for own in covers]), ~np.eye(len(names), dtype=bool)
    while True:
        found = _against(matches, is_later, controls := others & is_control)
        standing_out = np.nan_to_num(np.abs(found.value) / (found.high - found.low) * 2) * is_control
        if standing_out.max() <= (_SUSPECT if is_control.sum() > 2 else 1) or is_control.sum() < 2:
            break
        if is_control.sum() == 2:
            leaving = is_control & np.isin(names, [*released])
            controls[is_control & ~leaving if leaving.sum() == 1 else is_control] = False
            found = _against(matches, is_later, controls)
            break
        is_control[standing_out.argmax()] = False
    return {
        name: row | {"own_control": [names[place] for place in np.flatnonzero(own)]}
        for name, row, own in zip(names, found.rows("own_change", "own_"), controls, strict=True)
    }


def _against(matches: Matches, is_later: Flags, controls: Flags) -> Estimates:
    """Each row of `controls` says which providers are one provider's control."""
    covers = matches.series[1:]
    levels = np.array([matches.value_of(own) for own in covers])
    slopes = levels / np.where(controls.any(axis=1), controls @ levels, np.inf)
    return matches.change((np.eye(len(covers)) - slopes[:, None] * controls) @ covers, is_later)
