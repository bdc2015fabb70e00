"""A range's matches as arrays, with their users, days and segments."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from recall.core.errors import UsageError
from recall.core.limits import MAX_SEGMENTS
from recall.core.names import AGE_BANDS, ALL
from recall.core.queries import query
from recall.engines.duckdb.session import DuckDB
from recall.settings import Settings
from recall.settings.fields import suggestion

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

    def groups(self, dimension: str | None) -> dict[str, Numbers]:
        """The matches of each segment that has any, the largest first. With no dimension, all are in one."""
        if dimension is None:
            return {ALL: np.arange(len(self))}
        names, numbers = self.segments[dimension]
        sizes = np.bincount(numbers, minlength=len(names))
        members = np.split(np.argsort(numbers, kind="stable"), np.cumsum(sizes)[:-1])
        return {names[i]: members[i] for i in sorted(np.flatnonzero(sizes), key=lambda i: (-sizes[i], names[i]))}


def check_dimension(settings: Settings, dimension: str | None) -> None:
    known = [*settings.segments, *settings.attribute_names, "origin"]
    if dimension is not None and dimension not in known:
        raise UsageError(f"There is no dimension {dimension!r}. {suggestion(dimension, list(dict.fromkeys(known)))}")


def matches_of(db: DuckDB, numbered: str, dimensions: Sequence[str]) -> Matches:
    """`numbered` is a table of `sql/inputs/numbered.sql`."""
    found = db.run(query("questions/match_numbers", numbered=numbered)).fetchnumpy()
    segments = {name: _segments(db, numbered, name) for name in dimensions}
    return Matches(np.asarray(found["user"], np.intp), np.asarray(found["day"]).astype("datetime64[D]"), segments)


def _segments(db: DuckDB, numbered: str, dimension: str) -> Segments:
    inputs = {"age_bands": db.values("last_age integer, band varchar", AGE_BANDS), "numbered": numbered}
    sql = query("inputs/segmented", day_dimensions=db.values("dimension varchar", [[dimension]]), **inputs)
    found = pc.dictionary_encode(
        db.arrow(f"select segment from ({sql}\n) order by match_no")["segment"]
    ).combine_chunks()
    if len(found.dictionary) > MAX_SEGMENTS:
        raise UsageError(f"{dimension} has {len(found.dictionary):,} values, and the limit is {MAX_SEGMENTS:,}.")
    return Segments(found.dictionary.to_pylist(), found.indices.to_numpy().astype(np.intp))
