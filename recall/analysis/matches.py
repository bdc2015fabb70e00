"""A range's matches as arrays, with their users, days and segments."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from recall.analysis.periods import Selection
from recall.core.days import shift
from recall.core.errors import UsageError
from recall.core.limits import MAX_SEGMENTS
from recall.core.names import ACTIVITY_DIMENSIONS, AGE_BANDS, segment_order
from recall.core.queries import query
from recall.engines.duckdb.session import DuckDB
from recall.pipeline.activity import with_band
from recall.pipeline.context import StepContext, read_only_context
from recall.pipeline.retrievals import is_at_hand, last_arrivals
from recall.settings import Settings
from recall.settings.fields import suggestion
from recall.sources.log_day import LogDay

Flags = NDArray[np.bool_]
Numbers = NDArray[np.intp]


class Segments(NamedTuple):
    names: list[str]
    numbers: Numbers
    """For each match, its place in `names`."""


@dataclass(frozen=True)
class Matches:
    """Each array has one value for each match."""

    user: Numbers
    day: NDArray[np.datetime64]
    segments: Mapping[str, Segments]
    """By dimension."""

    def __len__(self) -> int:
        return len(self.user)

    def take(self, chosen: Flags | Numbers) -> "Matches":
        segments = {name: own._replace(numbers=own.numbers[chosen]) for name, own in self.segments.items()}
        return Matches(self.user[chosen], self.day[chosen], segments)

    def on(self, days: Sequence[date]) -> Flags:
        return np.isin(self.day, np.array(days, "datetime64[D]"))

    def groups(self, dimension: str) -> dict[str, Numbers]:
        """The matches of each segment that has any: bands in order, and other segments by size."""
        names, numbers = self.segments[dimension]
        sizes = np.bincount(numbers, minlength=len(names))
        members = np.split(np.argsort(numbers, kind="stable"), np.cumsum(sizes)[:-1])
        order = sorted(
            np.flatnonzero(sizes), key=lambda i: (segment_order(dimension, names[i])[0], -sizes[i], names[i])
        )
        return {names[i]: members[i] for i in order}


def check_dimension(settings: Settings, dimension: str | None) -> None:
    known = [*settings.segments, *settings.attribute_names, "origin", *ACTIVITY_DIMENSIONS]
    known += ["item_age"] if settings.attributes.items else []
    if dimension is not None and dimension not in known:
        raise UsageError(
            f"There is no dimension {dimension!r}. {suggestion(str(dimension), list(dict.fromkeys(known)))}"
        )


def matches_of(settings: Settings, db: DuckDB, numbered: str, dimensions: Sequence[str]) -> Matches:
    """`numbered` is a table of `sql/inputs/numbered.sql`."""
    for name in _unstored(settings, dimensions):
        numbered = _with_band(settings, db, numbered, name)
    found = db.run(query("questions/match_numbers", numbered=numbered)).fetchnumpy()
    segments = {name: _segments(db, numbered, name) for name in dimensions}
    return Matches(np.asarray(found["user"], np.intp), np.asarray(found["day"]).astype("datetime64[D]"), segments)


def with_bands_at_hand(settings: Settings, selection: Selection, dimensions: Sequence[str]) -> Selection:
    """Without the days for which a built-in dimension can no longer be worked out."""
    if not (names := _unstored(settings, dimensions)):
        return selection
    with read_only_context(settings) as context:
        stored = context.workspace.partitions()
        needed = _earlier_events(context, stored, selection.dates)
    lacking = {each.day for each in needed if each.hold or not is_at_hand(each, stored)}
    return selection.only(
        lambda each: not any(0 < (each.day - day).days <= settings.lookback_days for day in lacking),
        f"{names[0]} needs the relevant events of their lookback, which the workspace no longer has",
    )


def _unstored(settings: Settings, dimensions: Sequence[str]) -> list[str]:
    """The built-in dimensions that no run stores. They come from the workspace's copies of the relevant events."""
    return sorted(ACTIVITY_DIMENSIONS.keys() & {*dimensions} - {*settings.segments, *settings.attribute_names})


def _earlier_events(context: StepContext, stored: set[str], days: Sequence[date]) -> list[LogDay]:
    settings, arrivals = context.settings, last_arrivals(context, stored)
    earlier = sorted({shift(day, -back) for day in days for back in range(1, settings.lookback_days + 1)})
    return [arrivals.on(log, day) for log in settings.relevant_logs for day in earlier if day >= settings.start]


def _with_band(settings: Settings, db: DuckDB, numbered: str, dimension: str) -> str:
    days = [day for (day,) in db.rows(f"select distinct day from {numbered}")]
    with read_only_context(settings) as context:
        events = context.events(_earlier_events(context, context.workspace.partitions(), days))
        return db.temporary(f"from {with_band(dimension, numbered, events, settings.lookback_days)}")


def _segments(db: DuckDB, numbered: str, dimension: str) -> Segments:
    inputs = {"age_bands": db.values("last_age integer, band varchar", AGE_BANDS), "numbered": numbered}
    sql = query("inputs/segmented", day_dimensions=db.values("dimension varchar", [[dimension]]), **inputs)
    found = pc.dictionary_encode(
        db.arrow(f"select segment from ({sql}\n) order by match_no")["segment"]
    ).combine_chunks()
    if len(found.dictionary) > MAX_SEGMENTS:
        raise UsageError(f"{dimension} has {len(found.dictionary):,} values, and the limit is {MAX_SEGMENTS:,}.")
    return Segments(found.dictionary.to_pylist(), found.indices.to_numpy().astype(np.intp))
