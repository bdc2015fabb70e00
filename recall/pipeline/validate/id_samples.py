"""Samples of the ids of a log's days, for which as little of each day is read as will do."""

from collections.abc import Iterator
from datetime import date

import pyarrow as pa
import pyarrow.compute as pc

from recall.pipeline.context import StepContext
from recall.pipeline.retrievals import select_from_day
from recall.settings import Log
from recall.sources.log_day import LogDay

_SAMPLE_IDS, _FEWEST_IDS = 20_000, 100
_EVENTS_AN_ID = 1.5


class IdSamples:
    def __init__(self, context: StepContext) -> None:
        self._context = context
        self._read: dict[tuple[Log, date, str], pa.Table] = {}

    def of(self, log_day: LogDay, provider: str, role: str, sought: set[str]) -> set[str]:
        """As many of a provider's ids as a sample takes, or fewer if one of them is `sought`."""
        size = max(_SAMPLE_IDS // max(1, len(providers_of(log_day)) // 4), _FEWEST_IDS)
        for events in self._first_events(log_day, provider, int(_EVENTS_AN_ID * size)):
            ids = set(pc.unique(events[f"{role}_id"])[:size].to_pylist())
            if len(ids) == size or len(events) == event_count(log_day, provider) or not ids.isdisjoint(sought):
                return ids
        return set(self._rows(log_day, provider, "validate/sampled_ids", role=role, most=size)["id"].to_pylist())

    def _first_events(self, log_day: LogDay, provider: str, most: int) -> Iterator[pa.Table]:
        """A few events usually show a shared id for all providers. A log that is sorted by provider needs more."""
        for first in (own * len(providers_of(log_day)) for own in (most // 8, most)):
            yield (events := self._rows(log_day, provider, "validate/first_ids", first=first, only="", most=first))
        if provider and len(events) < most:
            yield self._rows(log_day, provider, "validate/first_ids", only=provider, most=most)

    def _rows(self, log_day: LogDay, provider: str, name: str, **parameters: object) -> pa.Table:
        if (key := (log_day.log, log_day.day, f"{name} {parameters}")) not in self._read:
            self._read[key] = select_from_day(self._context, name, log_day, **parameters)
        rows = self._read[key]
        return rows.filter(pc.equal(rows["provider"].cast(pa.string()), provider))

    def forget_before(self, day: date) -> None:
        self._read = {key: rows for key, rows in self._read.items() if key[1] >= day}


def providers_of(log_day: LogDay) -> set[str]:
    return {name for piece in log_day.pieces for name in piece.slice.providers or [""]}


def event_count(log_day: LogDay, provider: str) -> int:
    if not provider:
        return log_day.events
    return sum(sum(piece.slice.hours.get(provider, {}).values()) for piece in log_day.pieces)
