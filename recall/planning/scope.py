"""Which days a command is about."""

from dataclasses import dataclass, field
from datetime import date, datetime

from recall.core.days import last_day_over, shift
from recall.core.errors import UsageError
from recall.core.limits import MAX_YEARS
from recall.settings import Settings


@dataclass(frozen=True)
class Scope:
    """A run has no range. A backfill has both ends."""

    as_of: date | None = None
    start: date | None = None
    end: date | None = None
    force: bool = False
    take_over: bool = False
    run_id: str | None = field(default=None, compare=False)
    """Shared by the tasks of one DAG run, so that only the first of them queries a database."""

    def last_day_over(self, settings: Settings, now: datetime) -> date:
        by_clock = last_day_over(now, settings.zone, settings.settle_hours)
        return min(by_clock, shift(max(self.as_of, settings.start), -1)) if self.as_of else by_clock

    def days(self, settings: Settings, now: datetime) -> tuple[date, date]:
        """The first and last reported day that is in range and over. The last is earlier if there is none."""
        last = min(self.last_day_over(settings, now), self.end or date.max, settings.end or date.max)
        return max(settings.first_reported_day, self.start or date.min), last

    def check(self, settings: Settings, now: datetime) -> None:
        last = min(now.date(), settings.end or date.max)
        if (last - settings.start).days > MAX_YEARS * 366:
            raise UsageError(
                f"{settings.file}: {settings.start}..{last} is over {MAX_YEARS} years. "
                "Correct start, or set end if the logs are finished history."
            )
        if not self.start or not self.end:
            return
        if self.end < self.start:
            raise UsageError(f"The range ends on {self.end}, before it starts on {self.start}.")
        # Only force can remove the frozen rows of days that are no longer reported.
        if not self.force and (self.end < settings.first_reported_day or (settings.end and self.start > settings.end)):
            raise UsageError(
                f"No day of {self.start}..{self.end} is reported. Reported days run from "
                f"{settings.first_reported_day} (start plus lookback_days) to {settings.end or 'yesterday'}."
            )
