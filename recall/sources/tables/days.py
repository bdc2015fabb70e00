"""The days that a data file can have rows on, by the table's metadata alone. Pure."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from recall.core.days import first_instant, instant_at, shift
from recall.core.limits import LATE_DAYS
from recall.settings import SourceConfig
from recall.sources.tables.snapshot import LiveFile

# Another date, such as that of a user's signing up, says nothing of when the events were.
_DATE_OF_THE_ROWS = re.compile(r"dt|ds|((event|log|partition|p)_?)?(date|day)", re.IGNORECASE)
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d(?!\d)")
_UNIX_SECONDS = (631_152_000, 7_258_118_400)
"""As in the macro `unix_instant`."""


def days_of(file: LiveFile, source: SourceConfig, time_column: str | None) -> tuple[date, date] | None:
    """By the bounds of its times. Without those, a partition's date is trusted as far as a date in a path is."""
    lowest, highest = (file.partition[time_column],) * 2 if time_column in file.partition else file.bounds
    with suppress(OverflowError, ValueError):
        instants = _instants(lowest, highest, source)
        # Bounds outside these years may be in another unit: Iceberg's add_files copies milliseconds as they are.
        if instants and instants[1].timestamp() >= _UNIX_SECONDS[0] and instants[0].timestamp() <= _UNIX_SECONDS[1]:
            return instants[0].astimezone(source.day_zone).date(), instants[1].astimezone(source.day_zone).date()
    for name, value in file.partition.items():
        with suppress(OverflowError, ValueError):
            if _DATE_OF_THE_ROWS.fullmatch(name):
                day = date.fromisoformat(str(value))
                return shift(day, -LATE_DAYS), shift(day, 1)
    return None


def _instants(lowest: object, highest: object, source: SourceConfig) -> tuple[datetime, datetime] | None:
    if isinstance(lowest, datetime) and isinstance(highest, datetime):
        # Of a clock time that occurs twice, the reader takes the later.
        return lowest.replace(tzinfo=lowest.tzinfo or source.zone), highest.replace(
            tzinfo=highest.tzinfo or source.zone, fold=1
        )
    if isinstance(lowest, date) and isinstance(highest, date):
        end = first_instant(shift(highest, 1), source.zone)
        return first_instant(lowest, source.zone), end - timedelta(microseconds=1)
    if source.spec.time_format:
        return None
    if isinstance(lowest, int | float) and isinstance(highest, int | float):
        for unit in (1, 10**3, 10**6, 10**9):
            if _UNIX_SECONDS[0] * unit <= lowest <= highest <= _UNIX_SECONDS[1] * unit:
                return instant_at(int(lowest * 10**6 // unit), UTC), instant_at(int(highest * 10**6 // unit) + 1, UTC)
    if (first := _ISO_DATE.match(str(lowest))) and (last := _ISO_DATE.match(str(highest))):
        # Text is in the order of its dates, but each time may have an offset of its own.
        midnights = [datetime.fromisoformat(f"{each[0]}T00:00Z") for each in (first, last)]
        return midnights[0] - timedelta(hours=14), midnights[1] + timedelta(hours=24 + 12)
    return None
