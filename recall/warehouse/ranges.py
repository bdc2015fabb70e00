"""The published days that an analysis is about."""

from datetime import date
from typing import NamedTuple

from recall.core.days import shift
from recall.core.errors import RecallError, UsageError
from recall.core.names import ALL
from recall.settings import Settings
from recall.settings.fields import suggestion
from recall.warehouse.database import Warehouse
from recall.warehouse.ledger import read_published


class Days(NamedTuple):
    first: date
    last: date


def check_signal(settings: Settings, signal: str) -> None:
    if signal not in [ALL, *settings.signals]:
        raise UsageError(f"There is no signal {signal!r}. {suggestion(str(signal), [ALL, *settings.signals])}")


def published_range(
    settings: Settings, warehouse: Warehouse, start: date | None, end: date | None, *, length: int, signal: str = ALL
) -> Days:
    """Without `start`, the last `length` days. Ends are moved in to days that are published."""
    check_signal(settings, signal)
    if start and end and end < start:
        raise UsageError(f"The range ends on {end}, before it starts on {start}.")
    published = [row.day for row in read_published(warehouse, signal)]
    what = settings.name if signal == ALL else f"the signal {signal}"
    if not published:
        raise RecallError(f"No day of {what} is published yet. `recall status` says why.")
    inside = [day for day in published if (start or day) <= day <= (end or day)]
    if not inside:
        raise RecallError(f"No day of {what} is published in that range. Its days are {published[0]}..{published[-1]}.")
    return Days(min(day for day in inside if start or day > shift(inside[-1], -length)), inside[-1])
