"""The series that alerts watch, read from the reporting tables."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import date
from functools import cache
from typing import Any

import numpy as np
import sqlalchemy as sa

from recall.alerts.detector import Panel
from recall.alerts.incidents import POPULATION, RECALL_DROP, REQUESTS, VOLUME_DROP, Series
from recall.alerts.mix import SegmentCounts
from recall.alerts.quiet_days import is_outage, public_holidays
from recall.core.days import shift
from recall.core.names import ALL, RETRIEVED
from recall.core.statistics import Floats
from recall.metrics import tables
from recall.metrics.spec import TableSpec
from recall.settings import Role, Settings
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
        self._read_samples()
        self._read_volumes()
        self._fill_absent_providers()
        self._leave_out_quiet_days()
        self.series = sorted(self._values, key=lambda series: (*map(str, series[:-1]), -(series.lookback_days or -1)))
        self.rows = {series: row for row, series in enumerate(self.series)}
        values = np.array([self._values[each] for each in self.series]).reshape(-1, 3, self._length)
        part, whole, effective = values.swapaxes(0, 1)
        self.panel = Panel(part, whole, effective, np.array([each.kind == VOLUME_DROP for each in self.series], bool))

    def day(self, number: int) -> date:
        return shift(self._first, int(number))

    def number(self, day: date) -> int:
        return (day - self._first).days

    def dimensions_of(self, series: Series) -> dict[str, SegmentCounts]:
        """The other dimensions of a series. A segment or a short lookback has none, and borrows those of its whole."""
        if series.kind != RECALL_DROP or series.measure:
            return {}
        found = self.segments(series.signal, series.stage, series.provider)
        return {name: segments for name, segments in found.items() if name != series.dimension}

    def _read(self, spec: TableSpec, names: str, **values: Collection[Any]) -> Iterator[Sequence[Any]]:
        """The day's number, and these columns, of the rows that have one of the given values in each other column."""
        columns = spec.table.c
        selected = self._warehouse.select(spec.table, "day", *names.split()).where(
            columns.day.between(self._first, self.last), *(columns[name].in_(own) for name, own in values.items())
        )
        return ((self.number(day), *row) for day, *row in self._warehouse.connection.execute(selected))

    def _read_recall(self) -> None:
        alerts = self.settings.alerts
        names = "signal stage provider dimension segment covered matches effective_matches"
        for name in (ALL, *alerts.dimensions):
            limits = {"least": 0 if name == ALL else alerts.min_matches, "most": _MAX_SEGMENTS}
            largest = self._warehouse.rows("alerts/largest_segments", dimension=name, **limits)
            chosen = {"signal": [ALL, *alerts.signals], "dimension": [name], "segment": [row[0] for row in largest]}
            rows = self._read(tables.metrics, names, direction=["backward"], **chosen)
            for day, *key, covered, matches, size in rows:
                # A backtest may find a warehouse that no run has yet given the effective sizes.
                self._values[Series(RECALL_DROP, None, *key)][:, day] = covered, matches, size or matches
        cutoffs = [cutoff for cutoff in _SHORT_LOOKBACKS if cutoff < self.settings.lookback_days]
        rows = self._read(tables.curves, "provider cutoff covered", curve=["lookback"], cutoff=cutoffs)
        for day, name, cutoff, covered in rows:
            series = Series(RECALL_DROP, provider=name)
            self._values[series._replace(lookback_days=cutoff)][:, day] = covered, *self._values[series][1:, day]

    def _read_samples(self) -> None:
        """Only a run makes these tables, and a backtest may come before it."""
        has_table = sa.inspect(self._warehouse.connection).has_table
        if self.settings.requests and has_table(tables.requests.name):
            names = "signal provider covered opportunities effective_size"
            signals = [ALL, *self.settings.alerts.signals]
            for day, signal, name, *counts, size in self._read(tables.requests, names, signal=signals):
                series = Series(RECALL_DROP, signal=signal, provider=name, measure=REQUESTS)
                self._values[series][:, day] = *counts, size or 0
        if self.settings.population and has_table(tables.population.name):
            for day, inside, outside, size in self._read(tables.population, "matches left_out effective_size"):
                self._values[Series(RECALL_DROP, measure=POPULATION)][:, day] = inside, inside + outside, size or 0

    def _read_volumes(self) -> None:
        logs = {log.name: log for log in self.settings.logs if log.role is not Role.DROPS}
        for day, name, provider, count in self._read(tables.volumes, "log provider event_count", log=list(logs)):
            is_declared = all(each.spec.may_be_empty(self.day(day)) for each in logs[name].sources)
            if count or provider != ALL or not is_declared:
                stage = name if name in self.settings.stages else RETRIEVED
                self._values[Series(VOLUME_DROP, name, stage=stage, provider=provider)][:, day] = count

    def _fill_absent_providers(self) -> None:
        """A provider that vanishes has no rows. From its first day on, that is zero wherever `(all)` has a value."""
        for series, values in list(self._values.items()):
            if series.provider != ALL:
                overall = self._values[series._replace(provider=ALL)]
                absent = np.isnan(values[0]) & (np.cumsum(~np.isnan(values[0])) > 0)
                values[:, absent] = 0 if series.kind == VOLUME_DROP else overall[:, absent] * [[0], [1], [1]]
                values[:, np.isnan(overall[0])] = np.nan

    def _leave_out_quiet_days(self) -> None:
        """Their volumes become gaps, but for that of a provider that is out."""
        alerts, years = self.settings.alerts, range(self._first.year, self.last.year + 1)
        days = {*alerts.quiet_days, *(public_holidays(alerts.holidays, years) if alerts.holidays else ())}
        quiet = sorted(self.number(day) for day in days if self._first <= day <= self.last)
        volumes = [series for series in self._values if series.kind == VOLUME_DROP]
        matches = self._values.get(Series(RECALL_DROP), np.zeros((3, self._length)))[1]
        for series in sorted(volumes, key=lambda series: series.provider == ALL):
            values, log = self._values[series], self._values[series._replace(provider=ALL)]
            out = [day for day in quiet if series.provider != ALL and is_outage(values[0], log[0], matches, day)]
            values[:, [day for day in quiet if day not in out]] = np.nan

    def _segments(self, signal: str, stage: str, provider: str) -> dict[str, SegmentCounts]:
        """A provider that is absent on a day covered nothing."""
        cells: dict[str, dict[str, Floats]] = defaultdict(lambda: defaultdict(lambda: np.zeros((2, self._length))))
        chosen = {"direction": ["backward"], "signal": [signal], "stage": [stage], "dimension": self.settings.segments}
        for place, (own, count) in enumerate([(provider, "covered"), (ALL, "matches")]):
            rows = self._read(tables.metrics, f"dimension segment {count}", provider=[own], **chosen)
            for day, name, segment, n in rows:
                cells[name][segment][place, day] = n
        return {name: SegmentCounts(list(own), *np.stack([*own.values()], axis=1)) for name, own in cells.items()}

    def _credit(self, signal: str) -> dict[str, Floats]:
        """For each provider, its daily Shapley and sole credit."""
        credit: dict[str, Floats] = defaultdict(lambda: np.zeros((2, self._length)))
        for day, provider, *both in self._read(tables.providers, "provider shapley sole", signal=[signal]):
            credit[provider][:, day] = both
        return dict(credit)
