"""Whether a ratio has moved between the start and the end of a range. Pure."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import stats

_MAX_WINDOW_DAYS, _MIN_WINDOW_DAYS = 14, 3
_FALSE_FINDING_RATE = 0.01
_LEAST_CHANGE = 0.05


class Change(NamedTuple):
    before: float
    after: float
    window_days: int
    moved: bool
    """Beyond the noise from day to day, and by at least 5% of where it was."""


def change(part: "pd.Series[int]", whole: "pd.Series[int]", tries: int = 1) -> Change | None:
    """Compares the first days with the last, each as a ratio of sums. None if there are too few to tell.

    Both are indexed by day. A day that `part` lacks counts as zero. `tries` is how many ratios are being compared.
    """
    whole = whole[whole > 0].sort_index()
    part = part.reindex(whole.index, fill_value=0)
    length = min(_MAX_WINDOW_DAYS, len(whole) // 2)
    if length < _MIN_WINDOW_DAYS:
        return None
    # Whole weeks, where there are any, so that weekdays cannot pass for a change.
    length -= length % 7 if length >= 7 else 0
    windows = [
        (part.iloc[days].to_numpy(float), whole.iloc[days].to_numpy(float))
        for days in (slice(length), slice(-length, None))
    ]
    before, after = (float(top.sum() / bottom.sum()) for top, bottom in windows)
    pooled = (before + after) / 2
    variance = sum(
        max(((top - level * bottom) ** 2).sum() * length / (length - 1), pooled * (1 - pooled) * bottom.sum())
        / bottom.sum() ** 2
        for (top, bottom), level in zip(windows, (before, after), strict=True)
    )
    margin = stats.t.isf(_FALSE_FINDING_RATE / 2 / tries, 2 * length - 2) * np.sqrt(variance)
    return Change(before, after, length, bool(abs(after - before) > max(margin, _LEAST_CHANGE * before)))
