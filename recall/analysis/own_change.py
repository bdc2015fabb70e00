"""A provider's change, less what it shares with the others, which are measured on the same matches. Pure."""

from collections.abc import Collection

import numpy as np

from recall.analysis.matches import Matches
from recall.core.rows import Row
from recall.core.statistics import Estimates, Flags, direction

NO_OWN_CHANGE: Row = dict.fromkeys(("own_change", "own_ci_low", "own_ci_high", "own_control"))
_SUSPECT = 0.8
"""Of its interval's margin. A change that is not yet certain would already distort the others'."""


def own_changes(matches: Matches, is_later: Flags, released: Collection[str] = ()) -> dict[str, Row]:
    """By provider. What moves a day is taken to move every provider in proportion to its recall.

    One that was `released` is no control. While any other stands out, the one farthest from the median leaves too.
    Of the last two, the data cannot tell which changed, so neither is the other's control.
    """
    names, covers = list(matches.covers), matches.series[1:]
    if len(names) < 2:
        return {}
    levels = np.array([matches.value_of(own) for own in covers]) / matches.value_of()
    plain, others = matches.change(covers, is_later), ~np.eye(len(names), dtype=bool)
    is_control = (levels > 0) & ~np.isin(names, [*released])

    def against(controls: Flags) -> Estimates:
        slopes = levels / np.where(controls.any(axis=1), controls @ levels, np.inf)
        return matches.change((np.eye(len(names)) - slopes[:, None] * controls) @ covers, is_later)

    while True:
        found = against(controls := others & is_control)
        margin = np.where(is_control, np.nan_to_num((found.high - found.low) / 2, nan=np.inf), np.inf)
        if is_control.sum() < 2 or all(np.abs(found.value) <= margin * (_SUSPECT if is_control.sum() > 2 else 1)):
            break
        if is_control.sum() == 2:
            controls[is_control] = False
            found = against(controls)
            break
        # Of two in the middle, the one that moved less counts.
        shared = np.median([*(plain.value[is_control] / levels[is_control]), *[0] * (1 - is_control.sum() % 2)])
        is_control[np.where(is_control, np.abs(plain.value - shared * levels) / margin, -1).argmax()] = False
    # If the control has itself changed beyond noise, a provider may or may not share the cause.
    if direction(matches.change(covers[is_control].sum(axis=0) / max(is_control.sum(), 1), is_later).rows("change")[0]):
        found = Estimates(found.value, np.minimum(found.low, plain.low), np.maximum(found.high, plain.high))
    return {
        name: row | {"own_control": [names[place] for place in np.flatnonzero(own)]}
        for name, row, own in zip(names, found.rows("own_change", "own_"), controls, strict=True)
    }
