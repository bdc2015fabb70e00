"""Replays daily series and finds the episodes in which each was below normal. Pure.

Each day is judged from earlier days alone, so a backtest and a year of daily runs find the same episodes, and a
restatement simply changes what the replay finds.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from recall.alerts.baseline import HISTORY_DAYS, Baseline, fit, latest, median, window_mean
from recall.core.statistics import Floats

WINDOWS = (1, 2, 3, 7)
DRIFT_DAYS = 28
_DRIFT_REFERENCE = (126, 63)
"""Drift compares the last 28 days with those from this many to this many days ago."""
_FALSE_ALARMS_A_YEAR, _MOST_FOR_ONE_SERIES = 4.0, 0.4
_POWER_Z = NormalDist().inv_cdf(0.8)
Days = NDArray[np.intp]


class Panel(NamedTuple):
    """A row a series, a column a day, NaN where there is no value. A volume has its count in `part` and `whole`."""

    part: Floats
    whole: Floats
    effective: Floats
    """How many independent matches `whole` is worth."""
    is_volume: NDArray[np.bool_]


class Thresholds(NamedTuple):
    min_history_days: int = 28
    min_matches: float = 100
    min_drop: float = 0.05
    min_volume_drop: float = 0.3


@dataclass
class Episode:
    series: int
    opened: int
    window: Days
    """The days that raised the alarm."""
    reference: Days
    """Normal days to compare them with."""
    drop: float
    """Relative to what was expected."""
    needed: float
    """The least such drop that would have raised it."""
    is_drift: bool
    resolved: int | None = None
    accepted: bool = False


class Detection(NamedTuple):
    episodes: list[Episode]
    history_days: NDArray[np.intp]
    typical_size: Floats
    detectable: Floats
    """The relative drop that one day, and a week, would catch four times in five. NaN for an unarmed series."""
    judged: NDArray[np.bool_]
    """For each series and day, whether it was armed and had a value."""


def detect(
    panel: Panel,
    thresholds: Thresholds,
    confirm: Callable[[Episode], bool] = lambda _: True,
    accepted: Collection[tuple[int, int]] = (),
    watched: int | None = None,
) -> Detection:
    """`confirm` can veto an alarm. `accepted` holds the series and days on which a new level became normal.

    `watched` is how many series share the budget of false alarms; by default, those of the panel that are armed.
    """
    with np.errstate(all="ignore"):
        return _Replay(panel, thresholds, confirm, watched).run(accepted)


class _Replay:
    def __init__(
        self, panel: Panel, thresholds: Thresholds, confirm: Callable[[Episode], bool], watched: int | None
    ) -> None:
        self._panel, self._limits, self._confirm, self._watched = panel, thresholds, confirm, watched
        self._count, self._length = panel.part.shape
        self._values, self._sampling = _stabilised(panel)
        self._normal = self._values.copy()
        self._history = np.cumsum(~np.isnan(self._values), axis=1)
        self._baseline = Baseline.empty(self._count)
        self._size, self._older, self._older_variance, self._depth, self._expected = np.full((5, self._count), np.nan)
        self._opened = np.full(self._count, -1)
        self._open: dict[int, Episode] = {}
        self._episodes: list[Episode] = []

    def run(self, accepted: Collection[tuple[int, int]]) -> Detection:
        judged = np.zeros((self._count, self._length), dtype=bool)
        for day in range(self._limits.min_history_days, self._length):
            self._refit(day)
            armed = self._size >= self._limits.min_matches
            judged[:, day] = armed & ~np.isnan(self._values[:, day])
            if armed.any() or self._open:
                self._resolve(day)
                self._alarm(day, armed)
            for series in [series for series in self._open if (series, day) in accepted]:
                self._accept(series, day)
        self._refit(self._length)
        armed = self._size >= self._limits.min_matches
        return Detection(
            self._episodes,
            self._history[:, -1],
            median(self._panel.whole[:, -28:], axis=1),
            self._detectable(armed),
            judged,
        )

    def _refit(self, day: int, only: int | None = None) -> None:
        """Weekly, leaving out the last week, which may hold the start of a drop. Frozen while an incident is open."""
        least = self._limits.min_history_days
        history = self._history[:, min(day, self._length) - 1]
        young = (history >= least) & np.isnan(self._baseline.level)
        weekly = (history >= least + 7) & (self._opened < 0) & (day % 7 == 0)
        groups = (
            [(young, day), (weekly & ~young, day - 7)] if only is None else [(np.arange(self._count) == only, day + 1)]
        )
        for chosen, end in groups:
            rows = np.flatnonzero(chosen)
            values = _columns(self._normal, rows, end - HISTORY_DAYS, end)
            usable = (~np.isnan(values)).sum(axis=1) >= min(least, 28)
            if not usable.any():
                continue
            rows, base = rows[usable], self._baseline
            base.update(rows, fit(values[usable], _columns(self._sampling, rows, end - HISTORY_DAYS, end), end))
            sizes = np.where(
                np.isnan(values[usable]), np.nan, _columns(self._panel.whole, rows, end - HISTORY_DAYS, end)
            )
            self._size[rows] = median(latest(sizes, 56), axis=1)
            first, last = day - _DRIFT_REFERENCE[0], max(day - _DRIFT_REFERENCE[1], 0)
            older = _columns(self._normal, rows, first, last) - base.weekday[rows][:, np.arange(first, last) % 7]
            mean, variance = window_mean(
                older, _columns(self._sampling, rows, first, last), base.day_variance[rows], base.carry_over[rows]
            )
            self._older[rows] = np.where((~np.isnan(older)).sum(axis=1) >= 14, mean, np.nan)
            self._older_variance[rows] = variance

    def _window(self, values: Floats, day: int, length: int) -> tuple[Floats, Floats]:
        """The mean of the last days apart from their weekdays, and its variance."""
        base, days = self._baseline, np.arange(max(0, day + 1 - length), day + 1)
        own = slice(days[0], day + 1)
        mean, variance = window_mean(
            values[:, own] - base.weekday[:, days % 7], self._sampling[:, own], base.day_variance, base.carry_over
        )
        return mean, variance + base.weekday_variance * max(1 / length - 1 / 7, 0)

    def _critical(self, armed: NDArray[np.bool_]) -> Floats:
        """A one-sided z for the budget of false alarms, widened as Student's t where history is short."""
        a_year = min(_MOST_FOR_ONE_SERIES, _FALSE_ALARMS_A_YEAR / max(self._watched or armed.sum(), 1))
        z = -NormalDist().inv_cdf(a_year / 365 / len(WINDOWS))
        base = self._baseline
        estimated_share = np.maximum(base.day_variance / (base.weekday_variance * np.maximum(base.days / 7, 2)), 0.5)
        widened: Floats = z * (1 + (z**2 + 1) / (2 * base.days) * np.minimum(estimated_share, 1) ** 2)
        return widened

    def _relative(self, level: Floats, fall: Floats) -> Floats:
        """A fall on the stabilised scale, as a share of the level."""
        share = 1 - (np.sin(np.maximum(level - fall, 0)) / np.sin(level)) ** 2
        return np.where(self._panel.is_volume, -np.expm1(-fall), share)

    def _least_drop(self) -> Floats:
        return np.where(self._panel.is_volume, self._limits.min_volume_drop, self._limits.min_drop)

    def _alarm(self, day: int, armed: NDArray[np.bool_]) -> None:
        base, is_volume = self._baseline, self._panel.is_volume
        usual_today = np.where(
            is_volume, np.exp(base.level + base.weekday[:, day % 7]) >= self._limits.min_matches / 2, True
        )
        watching = armed & usual_today & (self._opened < 0) & ~np.isnan(self._normal[:, day])
        critical, least = self._critical(armed), self._least_drop()
        best: dict[int, tuple[float, int, float, float, float, float]] = {}
        for length in (*WINDOWS, DRIFT_DAYS):
            is_drift = length == DRIFT_DAYS
            level, level_variance = (
                (self._older, self._older_variance) if is_drift else (base.level, base.level_variance)
            )
            mean, variance = self._window(self._normal, day, length)
            fall, error = level - mean, np.sqrt(variance + level_variance)
            drop, needed = self._relative(level, fall), np.maximum(self._relative(level, critical * error), least)
            fires = watching & (fall >= critical * error) & (drop >= least) & ~(is_volume & is_drift)
            for series in np.flatnonzero(fires).tolist():
                # A step is the better account where both fit.
                strength = 0 if is_drift else fall[series] / error[series]
                found = (strength, length, drop[series], needed[series], level[series], fall[series])
                best[series] = max(best.get(series, found), found)
        for series, (_, length, drop_, needed_, level_, fall_) in best.items():
            is_drift = length == DRIFT_DAYS
            window = self._normal_days(series, day + 1 - length, day + 1)
            episode = Episode(
                series, day, window, self._reference(series, day, window, is_drift), drop_, needed_, is_drift
            )
            if self._confirm(episode):
                self._episodes.append(episode)
                self._open[series], self._opened[series] = episode, day
                self._expected[series], self._depth[series] = level_, fall_
                self._normal[series, window] = np.nan

    def _normal_days(self, series: int, first: int, end: int) -> Days:
        first = max(first, 0)
        return first + np.flatnonzero(~np.isnan(self._normal[series, first : max(end, 0)]))

    def _reference(self, series: int, day: int, window: Days, is_drift: bool) -> Days:
        if is_drift:
            return self._normal_days(series, day - _DRIFT_REFERENCE[0], day - _DRIFT_REFERENCE[1])
        earlier = self._normal_days(series, 0, window[0])[-56:]
        same_weekdays: Days = earlier[np.isin(earlier % 7, window % 7)]
        return same_weekdays if len(same_weekdays) >= 2 else earlier

    def _resolve(self, day: int) -> None:
        """An episode ends once the latest days are near normal, and clearly unlike the drop or a whole week long."""
        if not self._open:
            return
        recovered = np.zeros(self._count, dtype=bool)
        for length in WINDOWS:
            mean, variance = self._window(self._values, day, length)
            fall, error = self._expected - mean, np.sqrt(variance)
            near = (fall < 1.5 * error) | (self._relative(self._expected, fall) < self._least_drop() / 2)
            unlike = (self._depth - fall > 3 * error) | (length == WINDOWS[-1])
            recovered |= (day - length >= self._opened) & near & unlike & (fall < self._depth / 2)
        # A weekday on which a log is always empty says nothing about it.
        quiet = self._panel.is_volume & (
            np.exp(self._expected + self._baseline.weekday[:, day % 7]) < self._limits.min_matches / 2
        )
        for series in list(self._open):
            if recovered[series] and not quiet[series] and not np.isnan(self._values[series, day]):
                self._close(series, day)
            else:
                self._normal[series, day] = np.nan

    def _close(self, series: int, day: int) -> Episode:
        episode = self._open.pop(series)
        episode.resolved, self._opened[series] = day, -1
        return episode

    def _accept(self, series: int, day: int) -> None:
        """History moves down to the new level, so the series keeps what is known of its weekdays and noise."""
        episode = self._close(series, day)
        episode.accepted = True
        level = self._window(self._values, day, min(7, day + 1 - int(episode.window[0])))[0][series]
        if np.isnan(level):
            return
        self._normal[series, : day + 1] += level - self._expected[series]
        self._baseline.level[series] = self._older[series] = level
        if self._panel.is_volume[series]:
            self._panel.whole[series, : day + 1] *= np.exp(level - self._expected[series])
            self._size[series] = np.exp(level)

    def _detectable(self, armed: NDArray[np.bool_]) -> Floats:
        base, z = self._baseline, self._critical(armed) + _POWER_Z
        typical = median(self._sampling[:, -56:], axis=1)[:, None]
        columns = []
        for length in (1, 7):
            _, variance = window_mean(np.zeros((self._count, length)), typical, base.day_variance, base.carry_over)
            error = np.sqrt(variance + base.level_variance + base.weekday_variance * (1 / length - 1 / 7))
            columns.append(
                np.where(armed, np.maximum(self._relative(base.level, z * error), self._least_drop()), np.nan)
            )
        return np.stack(columns, axis=1)


def _stabilised(panel: Panel) -> tuple[Floats, Floats]:
    """Recall as its arcsine and volume as its logarithm, with their sampling variances."""
    known = ~np.isnan(panel.part) & (panel.is_volume[:, None] | (panel.whole > 0))

    def so_far(values: Floats) -> Floats:
        mean: Floats = np.cumsum(np.where(known, values, 0), axis=1) / np.cumsum(known, axis=1)
        return mean

    # One day's own design effect is noisy, so it can make the day count for less than usual but never for more.
    usual = panel.whole * so_far(panel.effective / panel.whole)
    # The added hit and miss keep a day with few expected hits from looking like a collapse when it has none.
    share = np.arcsin(np.sqrt((panel.part / panel.whole * usual + 1) / (usual + 2)))
    values = np.where(panel.is_volume[:, None], np.log1p(panel.part), share)
    sampling = np.where(
        panel.is_volume[:, None], 1 / (so_far(panel.part) + 1), 0.25 / np.minimum(usual, panel.effective)
    )
    return np.where(known, values, np.nan), np.where(known, sampling, np.nan)


def _columns(values: Floats, rows: Days, first: int, end: int) -> Floats:
    """These days of these rows, with NaN for days before the first."""
    inside = values[rows, max(first, 0) : max(end, 0)]
    return np.pad(inside, ((0, 0), (end - first - inside.shape[1], 0)), constant_values=np.nan)
