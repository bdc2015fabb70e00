"""Reads all that the report shows, in one transaction."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

import pandas as pd

from recall.alerts.incidents import Incident
from recall.alerts.store import read_incidents
from recall.analysis.experiment_summary import ExperimentSummary, read_summaries
from recall.analysis.misses import Matches, read_matches
from recall.core.days import shift
from recall.core.names import ALL
from recall.settings import Settings
from recall.warehouse.database import reading
from recall.warehouse.frames import read_frame
from recall.warehouse.ranges import Days, published_range

MAX_PROVIDERS, MAX_SEGMENTS = 12, 100
_MAX_POINTS = 1_000_000
_MISS_DAYS, _MAX_MATCHES = 28, 150_000


@dataclass(frozen=True)
class ReportData:
    """Each frame holds the rows of the query of its name in `sql/report/`."""

    settings: Settings
    days: Days
    providers_shown: list[str]
    """Those that cover the most, without `(all)`."""
    segments_left_out: bool
    daily: pd.DataFrame
    segments: pd.DataFrame
    stages: pd.DataFrame
    providers: pd.DataFrame
    overlap: pd.DataFrame
    curves: pd.DataFrame
    reasons: pd.DataFrame
    delays: pd.DataFrame
    held: pd.DataFrame
    restatements: pd.DataFrame
    failed_checks: pd.DataFrame
    incidents: list[Incident]
    volumes: pd.DataFrame
    experiments: list[ExperimentSummary]
    recent: Matches

    @cached_property
    def signals(self) -> list[str]:
        """Those with rows, `(all)` first."""
        return [name for name in (ALL, *self.settings.signals) if name in set(self.daily["signal"].unique())]

    def recall(self, signal: str = ALL, direction: str = "backward") -> pd.DataFrame:
        daily = self.daily
        return daily[(daily["signal"] == signal) & (daily["direction"] == direction)]


def read_report_data(settings: Settings, start: date | None, end: date | None) -> ReportData:
    with reading(settings) as warehouse:
        days = published_range(settings, warehouse, start, end, length=365)

        def read(name: str, within: Days = days, **parameters: object) -> pd.DataFrame:
            return read_frame(warehouse, f"report/{name}", **within._asdict(), **parameters)

        daily = read("daily")
        overall = daily[(daily["signal"] == ALL) & (daily["direction"] == "backward") & (daily["provider"] != ALL)]
        by_coverage = overall.groupby("provider")["covered"].sum().sort_values(ascending=False, kind="stable")
        providers = [str(name) for name in by_coverage.index[:MAX_PROVIDERS]]

        points = ((days.last - days.first).days + 1) * (len(providers) + 1) * (len(settings.signals) + 1)
        room = min(MAX_SEGMENTS, _MAX_POINTS // points)
        largest = read("segment_sizes", limit=room + 1)
        segments = [
            read("segments", dimension=dimension, segments=list(names), providers=[ALL, *providers]).assign(
                dimension=dimension
            )
            for dimension, names in largest.head(room).groupby("dimension")["segment"]
        ]
        # What holds up the days around the published ones belongs in the report too.
        asked = Days(start or shift(days.last, -364), end or date.max)
        return ReportData(
            settings,
            days,
            providers,
            len(largest) > room,
            daily,
            pd.concat(segments) if segments else pd.DataFrame(columns=[*daily.columns, "dimension", "segment"]),
            **{
                name: read(name)
                for name in ("stages", "providers", "overlap", "curves", "reasons", "delays", "volumes")
            },
            **{name: read(name, asked) for name in ("held", "restatements", "failed_checks")},
            incidents=[
                each
                for each in read_incidents(warehouse)
                if each.opened_on <= asked.last and (each.resolved_on or date.max) >= asked.first
            ],
            experiments=[each for each in read_summaries(settings, warehouse) if each.experiment.start <= days.last],
            recent=read_matches(
                warehouse, Days(max(days.first, shift(days.last, 1 - _MISS_DAYS)), days.last), ALL, _MAX_MATCHES
            ),
        )
