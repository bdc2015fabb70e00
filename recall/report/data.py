"""Reads all that the report shows from the warehouse, in one transaction."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import NamedTuple

import pandas as pd

from recall.alerts.incidents import Incident
from recall.alerts.store import read_incidents
from recall.analysis.answer import Row
from recall.analysis.coverage import Coverage, read_coverage
from recall.analysis.experiment_summary import ExperimentSummary, read_segments, read_summaries
from recall.analysis.misses import Matches, read_matches
from recall.analysis.periods import DEFAULT_DAYS, PublishedDay, Selection, past_retention, published_days
from recall.analysis.supply import read_volumes
from recall.core.days import shift
from recall.core.errors import NoResult, UsageError
from recall.core.names import ALL, segment_order
from recall.planning.entry_attributes import user_dimensions
from recall.report.ranges import Range, Window, offered_ranges, window_of
from recall.settings import Settings
from recall.warehouse.database import Warehouse, reading
from recall.warehouse.frames import read_frame
from recall.warehouse.ranges import Days, published_range

MAX_PROVIDERS, MAX_SEGMENTS, EXPERIMENTS_SHOWN = 12, 100, 6
MAX_POOLED_MATCHES = 3_000_000
_MAX_POINTS = 900_000
_MAX_SEARCHED_MATCHES = 150_000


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
RECOMMENDED = Segment("origin", "recommended")


class MatchRows(NamedTuple):
    """The single matches of one signal, which intervals need."""

    coverage: Coverage | None
    lacking: dict[date, str]
    """Why it lacks each of the other days."""


class RangeData(NamedTuple):
    """What is read for each range and signal."""

    window: Window
    reasons: pd.DataFrame
    curves: pd.DataFrame
    overlap: pd.DataFrame


@dataclass(frozen=True)
class ReportData:
    """Unless it says otherwise, a frame holds the rows of the query of its name in `sql/report/`."""

    settings: Settings
    made_at: datetime
    days: Days
    asked: Days
    """Wider than `days`, since what holds up the days around the published ones belongs in the report too."""
    last_published: date
    """It is after `days` in a report of the past."""
    ranges: list[Range]
    signals: list[str]
    """Those with published days, `(all)` first."""
    segments: list[Segment]
    segments_left_out: bool
    providers: list[str]
    """Those that are drawn, which cover the most, without `(all)`."""
    by_range: dict[tuple[Range, str], RangeData]
    match_rows: dict[str, MatchRows]
    recent: dict[str, Matches]
    """By signal, the matches that are searched for patterns."""
    daily: dict[tuple[str, str, Segment], pd.DataFrame]
    """By direction, signal and segment."""
    supply: pd.DataFrame
    """The volumes of the retrieved log."""
    stages: pd.DataFrame
    credit: pd.DataFrame
    delays: pd.DataFrame
    volumes: pd.DataFrame
    warnings: pd.DataFrame
    held: pd.DataFrame
    restatements: pd.DataFrame
    failed_checks: pd.DataFrame
    incidents: list[Incident]
    experiments: list[ExperimentSummary]
    experiment_segments: dict[str, dict[tuple[str, str], list[Row]]]
    """The rows of each experiment's primary metric, by dimension and variant."""

    @property
    def default_range(self) -> Range:
        return next(each for each in self.ranges if each.is_default)


def read_report_data(
    settings: Settings, start: date | None = None, end: date | None = None, *, first_screen_only: bool = False
) -> ReportData:
    with reading(settings) as warehouse:
        days = published_range(settings, warehouse, start, end, length=365)
        asked = Days(start or shift(days.last, -364), end or date.max)

        def read(name: str, within: Days = days, **parameters: object) -> pd.DataFrame:
            return read_frame(warehouse, f"report/{name}", **within._asdict(), **parameters)

        published = _published(settings, warehouse, [ALL] if first_screen_only else [ALL, *settings.signals], days)
        ranges = offered_ranges(sum(each.day >= days.first for each in published[ALL]), has_start=bool(start))
        ranges = [each for each in ranges if each.is_default or not first_screen_only]
        windows = {
            signal: {each: window_of(own, days.first, each.last, signal) for each in ranges}
            for signal, own in published.items()
        }
        needed = sorted({day for own in windows.values() for window in own.values() for day in window.dates})

        daily = read("daily", Days(min(needed[0], days.first), days.last))
        providers = _most_covering(daily[daily["day"] >= pd.Timestamp(days.first)])
        points = ((days.last - days.first).days + 1) * (len(providers) + 1) * len(published)
        room = 0 if first_screen_only else min(MAX_SEGMENTS, _MAX_POINTS // points)
        largest = read("segment_sizes", limit=room + 1)
        segmented = {
            str(dimension): read("segments", dimension=dimension, segments=list(names), providers=[ALL, *providers])
            for dimension, names in largest.head(room).groupby("dimension")["segment"]
        }
        segments = [Segment(*pair) for pair in largest.head(room)[["dimension", "segment"]].itertuples(index=False)]
        sizes = {each.day: each.matches for each in published[ALL]}
        experiments = [each for each in read_summaries(settings, warehouse) if each.experiment.start <= days.last]
        return ReportData(
            settings,
            datetime.now(UTC),
            days,
            asked,
            warehouse.rows("alerts/published")[0].day,
            ranges,
            list(published),
            [WHOLE, *sorted(segments, key=lambda each: (each.dimension, segment_order(*each)))],
            len(largest) > room,
            providers,
            {(each, signal): _read_range(warehouse, own[each]) for signal, own in windows.items() for each in own},
            {signal: _read_match_rows(settings, warehouse, own, sizes) for signal, own in windows.items()},
            {signal: _read_recent(warehouse, own[ranges[-1]].days) for signal, own in windows.items()},
            _by_series(daily, segmented),
            read_volumes(warehouse, needed),
            **{name: read(name) for name in ("stages", "credit", "delays", "volumes", "warnings")},
            **{name: read(name, asked) for name in ("held", "restatements", "failed_checks")},
            incidents=[
                each
                for each in read_incidents(warehouse)
                if each.opened_on <= asked.last and (each.resolved_on or date.max) >= asked.first
            ],
            experiments=experiments,
            experiment_segments={
                each.name: _primary_by_segment(settings, warehouse, each.name)
                for each in experiments[: 0 if first_screen_only else EXPERIMENTS_SHOWN]
            },
        )


def _published(
    settings: Settings, warehouse: Warehouse, signals: Iterable[str], days: Days
) -> dict[str, list[PublishedDay]]:
    """Up to the report's end, for each signal that has a day within it."""
    found = {}
    for signal in signals:
        try:
            own = [each for each in published_days(settings, warehouse, signal) if each.day <= days.last]
        except NoResult:
            continue
        if own and own[-1].day >= days.first:
            found[signal] = own
    return found


def _most_covering(daily: pd.DataFrame) -> list[str]:
    rows = daily[(daily["signal"] == ALL) & (daily["direction"] == "backward") & (daily["provider"] != ALL)]
    by_coverage = rows.groupby("provider")["covered"].sum().sort_values(ascending=False, kind="stable")
    return [str(name) for name in by_coverage.index[:MAX_PROVIDERS]]


def _by_series(daily: pd.DataFrame, segmented: dict[str, pd.DataFrame]) -> dict[tuple[str, str, Segment], pd.DataFrame]:
    whole = {(str(way), str(signal), WHOLE): rows for (way, signal), rows in daily.groupby(["direction", "signal"])}
    return whole | {
        ("backward", str(signal), Segment(dimension, str(name))): rows
        for dimension, frame in segmented.items()
        for (signal, name), rows in frame.groupby(["signal", "segment"])
    }


def _primary_by_segment(settings: Settings, warehouse: Warehouse, name: str) -> dict[tuple[str, str], list[Row]]:
    groups: dict[tuple[str, str], list[Row]] = {}
    for dimension in user_dimensions(settings):
        for row in read_segments(settings, warehouse, name, dimension):
            if row["is_primary"]:
                groups.setdefault((dimension, row["variant"]), []).append(row)
    return groups


def _read_range(warehouse: Warehouse, window: Window) -> RangeData:
    """Curves and overlap are kept for all matches only."""
    signal, days = window.days.signal, window.days.dates
    return RangeData(
        window,
        read_frame(warehouse, "report/reasons", signal=signal, days=days),
        *(
            read_frame(warehouse, f"report/{name}", days=days) if signal == ALL else pd.DataFrame()
            for name in ("curves", "overlap")
        ),
    )


def _read_recent(warehouse: Warehouse, longest: Selection) -> Matches:
    """On the days that `recall misses` takes by default."""
    last = longest.dates[-1]
    days = Days(min(day for day in longest.dates if day > shift(last, -DEFAULT_DAYS)), last)
    return read_matches(warehouse, days, longest.signal, _MAX_SEARCHED_MATCHES)


def _read_match_rows(
    settings: Settings, warehouse: Warehouse, windows: dict[Range, Window], sizes: dict[date, int]
) -> MatchRows:
    """As many ranges as fit in memory, the default first."""
    wanted: dict[date, PublishedDay] = {}
    lacking: dict[date, str] = {}
    for _, window in sorted(windows.items(), key=lambda each: not each[0].is_default):
        for selection in (window.days, *(window.compared or ())):
            if sum(sizes.get(day, 0) for day in {*wanted, *selection.dates}) <= MAX_POOLED_MATCHES:
                wanted |= {each.day: each for each in selection.days}
            else:
                too_many = (
                    f"the report reads at most {MAX_POOLED_MATCHES:,} matches, and the commands have no such limit"
                )
                lacking |= dict.fromkeys(selection.dates, too_many)
    gone = past_retention(settings) if settings.dataset_retention_days else "recall_dataset lacks their matches"
    signal = next(iter(windows.values())).days.signal
    coverage, kept = _read_coverage(settings, warehouse, Selection(signal, [wanted[day] for day in sorted(wanted)]))
    lacking |= dict.fromkeys(wanted, gone)
    return MatchRows(coverage, {day: why for day, why in lacking.items() if day not in kept})


def _read_coverage(settings: Settings, warehouse: Warehouse, days: Selection) -> tuple[Coverage | None, set[date]]:
    origin = [RECOMMENDED.dimension]
    for dimensions in (list(dict.fromkeys([*settings.segments, *origin])), origin) if days.days else ():
        try:
            coverage, [kept] = read_coverage(settings, warehouse, [days], dimensions)
        except NoResult:
            break
        except UsageError:  # A dimension has too many segments over these days, so only the whole is pooled.
            continue
        return coverage, set(kept.dates)
    return None, set()
