"""Whether recall moves with a business metric. Pure. Raw levels are never correlated: any two trends would be."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from recall.core.statistics import Z_95, Floats

MIN_DAYS, MIN_EXPERIMENTS = 21, 5
_LAGS = 3


class Correlation(NamedTuple):
    value: float
    low: float
    high: float
    points: int

    @property
    def is_clear(self) -> bool:
        return self.low > 0 or self.high < 0


def across_days(one: "pd.Series[float]", other: "pd.Series[float]") -> Correlation | None:
    """Of changes from one day to the next, less each weekday's mean change. Both are indexed by day."""
    levels = pd.concat([one, other], axis=1, sort=True).replace([np.inf, -np.inf], np.nan).dropna()
    changes = levels.asfreq("D").diff().dropna() if len(levels) > MIN_DAYS else levels.head(0)
    if len(changes) < MIN_DAYS:
        return None
    weekdays = pd.DatetimeIndex(changes.index).day_of_week
    x, y = (changes - changes.groupby(weekdays).transform("mean")).to_numpy().T
    if min(x.std(), y.std()) < 1e-12:
        return None
    # Differencing makes neighbouring changes depend on each other. Bartlett's formula says what the days are worth.
    dependence = 1 + 2 * sum(_autocorrelation(x, lag) * _autocorrelation(y, lag) for lag in range(1, _LAGS + 1))
    return _pearson(x, y, (len(x) - weekdays.nunique() + 1) / max(dependence, 1))


def across_experiments(lifts: Sequence[tuple[float, float]]) -> Correlation | None:
    """Of one pair of lifts from each experiment."""
    if len(lifts) < MIN_EXPERIMENTS or np.array(lifts).std(axis=0).min() < 1e-12:
        return None
    x, y = np.array(lifts).T
    return _pearson(x, y, len(lifts))


def _pearson(x: Floats, y: Floats, worth: float) -> Correlation:
    """With Fisher's interval, for points that are worth so many independent ones."""
    value = float(np.corrcoef(x, y)[0, 1])
    centre, margin = np.arctanh(np.clip(value, -0.999999, 0.999999)), Z_95 / np.sqrt(max(worth - 3, 1))
    return Correlation(value, float(np.tanh(centre - margin)), float(np.tanh(centre + margin)), len(x))


def _autocorrelation(values: Floats, lag: int) -> float:
    return float(values[lag:] @ values[:-lag] / (values @ values))
