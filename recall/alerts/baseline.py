"""What is normal for each series: its level, its weekdays and its noise. Pure.

Arrays have a row a series and a column a day. Values are on a scale where sampling noise does not depend on the
level, and NaN stands for a day that is missing or belongs to an incident.
"""

from dataclasses import dataclass, fields

import numpy as np
from numpy.typing import NDArray

from recall.core.statistics import Floats

HISTORY_DAYS = 112
_LEVEL_DAYS = 28
_CLIP = 3.5
# Few days tell little about how long noise lingers, and assuming too little of that raises false alarms.
_LEAST_CARRY_OVER, _MOST_CARRY_OVER = 0.3, 0.9


@dataclass
class Baseline:
    level: Floats
    level_variance: Floats
    weekday: Floats
    """Seven columns, by the day's number modulo 7."""
    weekday_variance: Floats
    day_variance: Floats
    """Of the true value from day to day, apart from sampling."""
    carry_over: Floats
    """The correlation of that noise with the day before."""
    days: Floats

    @classmethod
    def empty(cls, series: int) -> "Baseline":
        return cls(*(np.full((series, 7) if field.name == "weekday" else series, np.nan) for field in fields(cls)))

    def update(self, rows: NDArray[np.intp], fitted: "Baseline") -> None:
        for field in fields(self):
            getattr(self, field.name)[rows] = getattr(fitted, field.name)


def fit(values: Floats, sampling: Floats, end: int) -> Baseline:
    """From the `HISTORY_DAYS` before day number `end`, which are the columns given."""
    known = ~np.isnan(values)
    days = known.sum(axis=1)
    typical = _mean(np.where(known, sampling, np.nan))
    weeks = values.reshape(len(values), -1, 7)
    repeats = known.reshape(weeks.shape).sum(axis=1)

    # Differences of whole weeks are free of weekdays, and a past step or trend touches few of them.
    weekly = np.concatenate([_centred(values[:, lag:] - values[:, :-lag]) for lag in (7, 14)], axis=1)
    enough = (~np.isnan(weekly)).sum(axis=1) >= 7
    total = np.where(enough, _spread(weekly, 2 * typical) / 2, _spread(_centred(values), typical))
    reach = _CLIP * np.sqrt(np.maximum(total, typical))

    week_level = median(weeks - median(weeks, axis=1)[:, None, :], axis=2)
    weekday = _winsorised_mean(weeks - week_level[:, :, None], reach[:, None, None])
    weekday = np.where(repeats >= 2, weekday - np.nan_to_num(_mean(weekday))[:, None], 0)
    adjusted = values - np.tile(weekday, weeks.shape[1])
    seen = np.maximum(days / np.maximum((repeats > 0).sum(axis=1), 1), 2)

    day_variance = np.maximum(total - typical, 0)
    daily = _spread(np.diff(adjusted, axis=1), 2 * typical) / 2 * seen / (seen - 1)
    carry_over = np.nan_to_num(1 - (daily - typical) / np.maximum(day_variance, 1e-12), nan=_MOST_CARRY_OVER)
    carry_over = carry_over.clip(_LEAST_CARRY_OVER, _MOST_CARRY_OVER)

    recent = latest(adjusted, _LEVEL_DAYS)
    centre = median(recent, axis=1)[:, None]
    level, level_variance = window_mean(
        recent.clip(centre - reach[:, None], centre + reach[:, None]), sampling, day_variance, carry_over
    )
    weekday_variance = np.maximum(total, typical) / seen
    return Baseline(
        level, level_variance, np.roll(weekday, end % 7, axis=1), weekday_variance, day_variance, carry_over, days * 1.0
    )


def window_mean(values: Floats, sampling: Floats, day_variance: Floats, carry_over: Floats) -> tuple[Floats, Floats]:
    """Each row's mean, with small days weighing less, and its variance when day noise carries over as AR(1)."""
    known = ~np.isnan(values)
    weights = np.where(known, 1 / (sampling + day_variance[:, None]), 0)
    weights /= weights.sum(axis=1, keepdims=True)
    days, r = known.sum(axis=1), carry_over
    lingering = ((1 + r) / (1 - r) - 2 * r * (1 - r**days) / (days * (1 - r) ** 2)) / days
    variance = np.where(known, weights**2 * sampling, 0).sum(axis=1) + day_variance * lingering
    return (weights * np.where(known, values, 0)).sum(axis=1), variance


def latest(values: Floats, count: int) -> Floats:
    """Only each row's last values that are not NaN, however long ago they were."""
    return np.where(np.cumsum(~np.isnan(values[:, ::-1]), axis=1)[:, ::-1] <= count, values, np.nan)


def median(values: Floats, axis: int) -> Floats:
    """Ignores NaN, many times faster than `numpy.nanmedian` on short axes."""
    ordered, count = np.sort(values, axis=axis), (~np.isnan(values)).sum(axis=axis, keepdims=True)
    low, high = (np.take_along_axis(ordered, np.maximum(place, 0), axis) for place in ((count - 1) // 2, count // 2))
    middle: Floats = ((low + high) / 2).squeeze(axis)
    return middle


def _mean(values: Floats) -> Floats:
    mean: Floats = np.nansum(values, axis=1) / (~np.isnan(values)).sum(axis=1)
    return mean


def _centred(values: Floats) -> Floats:
    return values - median(values, axis=1)[:, None]


def _winsorised_mean(values: Floats, reach: Floats) -> Floats:
    centre = median(values, axis=1)[:, None]
    return _mean(values.clip(centre - reach, centre + reach))


def _spread(centred: Floats, least_variance: Floats) -> Floats:
    """The mean square, with outliers such as holidays pulled in."""
    reach = _CLIP * np.maximum(1.4826 * median(np.abs(centred), axis=1), np.sqrt(least_variance))[:, None]
    return _mean(centred.clip(-reach, reach) ** 2)
