"""The series that alerts watch, read from the reporting tables."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import Any

import numpy as np

from recall.alerts.detector import Panel
from recall.alerts.incidents import RECALL_DROP, VOLUME_DROP, Series
from recall.alerts.mix import Segments
from recall.alerts.quiet_days import is_outage, public_holidays
from recall.core.days import shift
from recall.core.names import ALL, RETRIEVED
from recall.core.statistics import Floats, size_behind
from recall.settings import Settings
from recall.warehouse.database import Warehouse

_SHORT_LOOKBACKS = (0, 1)
_MAX_SEGMENTS = 200


class WatchedSeries:
    """Arrays have a column for each day from the first reported one to `last`."""

    def __init__(self, settings: Settings, warehouse: Warehouse, last: date) -> None:
        self.settings, self._warehouse, self.last = settings, warehouse, last
        self._first = settings.first_reported_day
        self._length = (last - self._first).days + 1
        self.segments = cache(self._segments)
        self.credit = cache(self._credit)
        self._values: dict[Series, Floats] = defaultdict(lambda: np.full((3, self._length), np.nan))
        self._read_recall()
        self._read_volumes()
        self._fill_absent_providers()
        self._leave_out_quiet_days()
        self.series = sorted(self._values, key=lambda series: (*map(str, series[:-1]), -(series.lookback_days or -1)))
        self.rows = {series: row for row, series in enumerate(self.series)}
        part, whole, effective = (
            np.array([self._values[each] for each in self.series]).reshape(-1, 3, self._length).swapaxes(0, 1)
        )
        self.panel = Panel(
            part, whole, effective, np.array([each.kind == VOLUME_DROP for each in self.series], dtype=bool)
        )

    def day(self, number: int) -> date:
        return shift(self._first, int(number))

    def number(self, day: date) -> int:
        return (day - self._first).days

    def dimensions_of(self, series: Series) -> dict[str, Segments]:
        """The other dimensions of a series. A segment or a short lookback has none, and borrows those of its whole."""
        if series.kind != RECALL_DROP:
            return {}
        found = self.segments(series.signal, series.stage, series.provider)
        return {name: segments for name, segments in found.items() if name != series.dimension}

    def _read(self, name: str, **parameters: Any) -> Sequence[Any]:
        return self._warehouse.rows(f"alerts/{name}", first=self._first, last=self.last, **parameters)

    def _read_recall(self) -> None:
        alerts = self.settings.alerts
        signals = [ALL, *alerts.signals]
        rows = list(self._read("recall", signals=signals, dimension=ALL, least=0, most=1))
        for dimension in alerts.dimensions:
            rows += self._read(
                "recall", signals=signals, dimension=dimension, least=alerts.min_matches, most=_MAX_SEGMENTS
            )
        for day, *key, covered, matches, low, high in rows:
            self._values[Series(RECALL_DROP, None, *key)][:, self.number(day)] = (
                covered,
                matches,
                low if covered else high,
            )
        for values in self._values.values():
            with np.errstate(all="ignore"):
                values[2] = size_behind(values[0] / values[1], values[2])
        cutoffs = [cutoff for cutoff in _SHORT_LOOKBACKS if cutoff < self.settings.lookback_days]
        for day, provider, cutoff, covered in self._read("short_lookbacks", cutoffs=cutoffs):
            series, column = Series(RECALL_DROP, provider=provider), self.number(day)
            self._values[series._replace(lookback_days=cutoff)][:, column] = covered, *self._values[series][1:, column]

    def _read_volumes(self) -> None:
        logs = {log.name: log for log in self.settings.logs}
        for day, name, provider, count in self._read("volumes"):
            log = logs.get(name)
            declared_empty = (
                not count and log and provider == ALL and all(each.spec.may_be_empty(day) for each in log.sources)
            )
            if log and not declared_empty:
                series = Series(
                    VOLUME_DROP, name, stage=name if name in self.settings.stages else RETRIEVED, provider=provider
                )
                self._values[series][:, self.number(day)] = count

    def _fill_absent_providers(self) -> None:
        """A provider that vanishes has no rows. From its first day on, that is zero wherever `(all)` has a value."""
        for series, values in list(self._values.items()):
            if series.provider != ALL:
                overall = self._values[series._replace(provider=ALL)]
                absent = np.isnan(values[0]) & (np.cumsum(~np.isnan(values[0])) > 0)
                values[:, absent] = (
                    overall * np.array([[0], [0], [0]] if series.kind == VOLUME_DROP else [[0], [1], [1]])
                )[:, absent]
                values[:, np.isnan(overall[0])] = np.nan

    def _leave_out_quiet_days(self) -> None:
        """Their volumes become gaps, but for that of a provider that is out."""
        alerts, years = self.settings.alerts, range(self._first.year, self.last.year + 1)
        days = {*alerts.quiet_days, *(public_holidays(alerts.holidays, years) if alerts.holidays else ())}
        quiet = sorted(self.number(day) for day in days if self._first <= day <= self.last)
        volumes = [series for series in self._values if series.kind == VOLUME_DROP]
        matches = (
            self._values[Series(RECALL_DROP)][1] if Series(RECALL_DROP) in self._values else np.zeros(self._length)
        )
        for series in sorted(volumes, key=lambda series: series.provider == ALL):
            values, log = self._values[series], self._values[series._replace(provider=ALL)]
            out = [day for day in quiet if series.provider != ALL and is_outage(values[0], log[0], matches, day)]
            values[:, [day for day in quiet if day not in out]] = np.nan

    def _segments(self, signal: str, stage: str, provider: str) -> dict[str, Segments]:
        cells: dict[str, dict[str, Floats]] = defaultdict(lambda: defaultdict(lambda: np.zeros((2, self._length))))
        for dimension in self.settings.segments:
            for day, segment, covered, matches in self._read(
                "segments", signal=signal, stage=stage, provider=provider, dimension=dimension
            ):
                cells[dimension][segment][:, self.number(day)] = covered, matches
        return {name: Segments(list(own), *np.array(list(own.values())).swapaxes(0, 1)) for name, own in cells.items()}

    def _credit(self, signal: str) -> dict[str, Floats]:
        """For each provider, its daily Shapley and sole credit."""
        credit: dict[str, Floats] = defaultdict(lambda: np.zeros((2, self._length)))
        for day, provider, shapley, sole in self._read("credit", signal=signal):
            credit[provider][:, self.number(day)] = shapley, sole
        return dict(credit)
