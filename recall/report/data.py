"""Reads all that the report shows from the warehouse, in one transaction."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cached_property
from typing import NamedTuple

import pandas as pd

from recall.alerts.store import read_incidents, read_standing
from recall.analysis.caveats import FEW
from recall.analysis.dataset import read_matches
from recall.analysis.experiment import read_outcome, read_segments
from recall.analysis.misses import read_described
from recall.analysis.patterns import Pattern, find_patterns, why_no_pattern
from recall.analysis.selection import DEFAULT_DAYS, Period, Question, Selection, past_retention, published_days
from recall.core.days import shift
from recall.core.errors import NoResult, UsageError
from recall.core.names import ALL, segment_order
from recall.metrics.tables import drops
from recall.planning.entry_attributes import user_dimensions
from recall.report.ranges import offered_ranges, window_of
from recall.settings import Settings
from recall.warehouse.database import Warehouse, reading

MAX_PROVIDERS, MAX_SEGMENTS, EXPERIMENTS_SHOWN = 12, 100, 6
MAX_POOLED_MATCHES, _MAX_SEARCHED_MATCHES, _MAX_POINTS = 3_000_000, 150_000, 900_000


class Segment(NamedTuple):
    dimension: str = ALL
    name: str = ALL

    @property
    def address(self) -> str:
        return "all" if self == WHOLE else f"{self.dimension}:{self.name}"

    @property
    def label(self) -> str:
        return "all matches" if self == WHOLE else f"{self.dimension}: {self.name}"

    @property
    def where(self) -> str:
        """To follow a title."""
        return "" if self == WHOLE else f" where {self.dimension} is {self.name}"


WHOLE = Segment()
NO_DAYS = pd.DataFrame(columns=["day", "provider", "covered", "matches"]).astype({"day": "datetime64[s]"})


@dataclass
class Recent:
    """The latest of a range's matches, which are searched for patterns."""

    rows: pd.DataFrame

    @cached_property
    def span(self) -> str:
        first, last = (day.date() for day in self.rows["day"].agg(["min", "max"]))
        return str(first) if first == last else f"{first}..{last}"

    @cached_property
    def patterns(self) -> list[Pattern]:
        return find_patterns(self.rows) if len(self.rows) else []

    @cached_property
    def why_no_pattern(self) -> str:
        return why_no_pattern(self.rows)


def read_report_data(
    settings: Settings, start: date | None = None, end: date | None = None, *, first_screen_only: bool = False
) -> "ReportData":
    with reading(settings) as warehouse:
        return ReportData(settings, warehouse, start, end, first_screen_only)


class ReportData:
    """A frame holds the rows of the query of its name in `sql/report/`."""

    def __init__(
        self, settings: Settings, warehouse: Warehouse, start: date | None, end: date | None, is_brief: bool
    ) -> None:
        self.settings, self.made_at, self._warehouse = settings, datetime.now(UTC), warehouse
        published = {ALL: published_days(settings, warehouse)}
        self.last_published, last = published[ALL].last, published[ALL].within(Period(start, end)).last
        # What holds up the days around the published ones belongs in the report too.
        self.asked_first, self.asked_last = start or shift(last, -364), end or date.max
        self.days = days = published[ALL].within(Period(self.asked_first, last))
        for signal in () if is_brief else settings.signals:
            with suppress(NoResult):
                published[signal] = published_days(settings, warehouse, Question(signal=signal)).within(
                    Period(days.first, last)
                )
        published[ALL], self.signals = days, list(published)
        ranges = offered_ranges(len(days.days), has_start=bool(start))
        self.ranges = [each for each in ranges if each.is_default or not is_brief]
        self.default_range = next(each for each in ranges if each.is_default)
        self.windows = {
            (each, name): window_of(own, each.last) for name, own in published.items() for each in self.ranges
        }
        needed = {day for window in self.windows.values() for day in window.dates}

        self._searched: dict[tuple[str, int], Recent] = {}
        self._read_daily(min(*needed, days.first), 0 if is_brief else MAX_SEGMENTS)
        self._read_matches(published, needed)
        self.sums = {
            (each, signal, name): warehouse.frame(f"report/{name}", signal=signal, days=window.days.dates)
            for (each, signal), window in self.windows.items()
            for name in ("reasons", "curves", "overlap")
        }
        self.requests = {
            key: warehouse.frame("report/requests", signal=key[1], days=[each.day for each in own])
            for key, window in self.windows.items()
            if (own := window.days.with_requests)
        }
        self.values = {
            key: warehouse.frame("report/values", signal=key[1], days=[each.day for each in own], few=FEW)
            for key, window in self.windows.items()
            if (own := window.days.with_values)
        }
        self.drops = self._read("drops", days.first) if settings.drops and warehouse.has(drops.table) else None
        self.stages, self.credit, self.delays, self.volumes = (
            self._read(name, days.first) for name in ("stages", "credit", "delays", "volumes")
        )
        asked = {"first": self.asked_first, "last": self.asked_last}
        self.restatements = warehouse.frame("report/restatements", **asked)
        self.failed_checks = warehouse.frame("report/failed_checks", **asked)
        ledger = read_standing(warehouse).items()
        self.held = {
            unit: own for unit, own in ledger if own.reason and self.asked_first <= unit.day <= self.asked_last
        }
        self.incidents = [
            each
            for each in read_incidents(warehouse)
            if each.opened_on <= self.asked_last and (each.resolved_on or date.max) >= self.asked_first
        ]
        begun = [name for name, each in settings.experiments.items() if each.start <= last]
        begun.sort(key=lambda name: settings.experiments[name].start, reverse=True)
        self.experiments = [read_outcome(settings, warehouse, name) for name in begun]
        self.experiment_segments = {
            (each.name, name): [
                rows for rows in read_segments(settings, warehouse, each, name) if rows[0]["is_primary"]
            ]
            for each in self.experiments[: 0 if is_brief else EXPERIMENTS_SHOWN]
            for name in user_dimensions(settings)
        }

    def recent(self, days: Selection) -> Recent:
        """The longer ranges all have the same, which are searched once."""
        rows = self._recent.get(days.signal, NO_DAYS)
        rows = rows[rows["day"] >= pd.Timestamp(days.first)].reset_index(drop=True)
        return self._searched.setdefault((days.signal, len(rows)), Recent(rows))

    def _read(self, name: str, first: date, **parameters: object) -> pd.DataFrame:
        return self._warehouse.frame(f"report/{name}", first=first, last=self.days.last, **parameters)

    def _read_daily(self, earliest: date, most_segments: int) -> None:
        """`daily` is by direction, signal and segment. `providers` are those that are drawn, which cover the most."""
        daily, first = self._read("daily", earliest), self.days.first
        self.daily = {
            (str(way), str(name), WHOLE): rows for (way, name), rows in daily.groupby(["direction", "signal"])
        }
        overall = self.daily["backward", ALL, WHOLE]
        covered = overall[overall["day"] >= pd.Timestamp(first)].groupby("provider")["covered"].sum().drop(ALL)
        self.providers = list(map(str, covered.sort_values(ascending=False, kind="stable").index[:MAX_PROVIDERS]))
        points = ((self.days.last - first).days + 1) * (len(self.providers) + 1) * len(self.signals)
        room = min(most_segments, _MAX_POINTS // points)
        largest = [Segment(*pair) for pair in self._read("segment_sizes", first, limit=room + 1).to_numpy()[:, :2]]
        self.segments = [WHOLE, *sorted(largest[:room], key=lambda each: (each.dimension, segment_order(*each)))]
        self.segments_left_out = len(largest) > room
        series = {"signals": self.signals, "providers": [ALL, *self.providers]}
        for dimension in {each.dimension for each in largest[:room]}:
            names = [each.name for each in largest[:room] if each.dimension == dimension]
            own = self._read("segments", first, dimension=dimension, segments=names, **series)
            for (signal, name), rows in own.groupby(["signal", "segment"]):
                self.daily["backward", str(signal), Segment(dimension, str(name))] = rows

    def _read_matches(self, published: dict[str, Selection], needed: set[date]) -> None:
        """By signal: the `matches` that intervals need, why each other day is `lacking`, and the `recent` ones."""
        settings, warehouse = self.settings, self._warehouse
        wanted = [day for day in self.days.with_earlier.latest(MAX_POOLED_MATCHES) if day in needed]
        try:
            self.matches = read_matches(settings, warehouse, wanted, settings.segments, self.signals)
        except UsageError:  # A dimension has too many segments over these days, so only the whole is pooled.
            self.matches = read_matches(settings, warehouse, wanted, (), self.signals)
        gone = past_retention(settings) or "recall_dataset lacks their matches"
        too_many = f"the report reads at most {MAX_POOLED_MATCHES:,} matches, and the commands have no such limit"
        self.lacking, self._recent = {}, {}
        for signal, days in published.items():
            found = self.matches[signal].by_day
            short = (each.day for each in days.with_earlier.days if found.get(each.day, 0) != each.stored)
            self.lacking[signal] = {day: gone if day in wanted else too_many for day in short}
            with suppress(NoResult):
                latest = days.pooled(Period(last=DEFAULT_DAYS))
                self._recent[signal] = read_described(settings, warehouse, latest, _MAX_SEARCHED_MATCHES).rows
