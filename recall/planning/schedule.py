"""Which days an orchestrator's run is about."""

from datetime import date, datetime
from typing import NamedTuple

from recall.core.days import last_day_over, shift
from recall.core.errors import UsageError
from recall.planning.scope import Scope
from recall.settings import Settings

CHUNK_DAYS = 31


class DailyRun(NamedTuple):
    day: date
    scope: Scope


def daily_run(
    settings: Settings, interval_start: datetime | None, run_after: datetime, *, backfilled: bool
) -> DailyRun:
    """A run with no date takes the last day that was over when it was triggered."""
    if interval_start:
        day = interval_start.astimezone(settings.zone).date()
    else:
        day = last_day_over(run_after, settings.zone, settings.settle_hours)
    return DailyRun(day, Scope(start=day, end=day) if backfilled else Scope(as_of=shift(day, 1)))


def chunks(settings: Settings, scope: Scope, now: datetime) -> list[tuple[date, date]]:
    """The reported days of a range that are over, a month at a time, so that a retry repeats little."""
    scope.check(settings, now)
    first, last = scope.days(settings, now)
    if last < first:
        raise UsageError(f"{scope.start}..{scope.end} has no reported day that is over. {reported_days(settings, now)}")
    starts = (shift(first, offset) for offset in range(0, (last - first).days + 1, CHUNK_DAYS))
    return [(start, min(shift(start, CHUNK_DAYS - 1), last)) for start in starts]


def reported_days(settings: Settings, now: datetime) -> str:
    """Why a range was clipped."""
    first, last = Scope().days(settings, now)
    if last < first:
        return f"The first reported day is {first}, which is start plus lookback_days, and it is not over yet."
    why = "the setting end" if last == settings.end else f"a day is over {settings.settle_hours:g} hours after it ends"
    return f"Days can be backfilled from {first} (start plus lookback_days) to {last} ({why})."
