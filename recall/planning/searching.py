"""Which of a source's dates a command lists, and on which of them it looks for changes. Pure."""

from datetime import date, datetime

from recall.core.days import between, overlapping_dates, shift
from recall.core.limits import LATE_DAYS
from recall.core.units import Ledger
from recall.planning.scope import Scope
from recall.settings import Role, Settings, SourceConfig


def dates_to_list(settings: Settings, source: SourceConfig, scope: Scope, now: datetime) -> list[date]:
    if source.spec.query:
        days = settings.start, _last_day(settings, scope, now)
        first, last = (overlapping_dates(day, settings.zone, source.zone) for day in days)
        return between(first[0], last[-1])
    last_date = now.astimezone(source.zone).date()
    if settings.end:
        last_date = min(last_date, shift(settings.end, LATE_DAYS))
    # A snapshot from long before `start` may be the latest that there is, and an assignment a user's first.
    reaches_back = source.role.is_snapshot or source.role is Role.ASSIGNMENTS
    return between(shift(settings.start, -366 if reaches_back else -1), last_date)


def days_to_read(
    settings: Settings, source: SourceConfig, scope: Scope, now: datetime, ledger: Ledger
) -> tuple[date, date]:
    """The first and last day whose rows are needed of a table. An earlier as-of date takes nothing back."""
    if source.role.is_snapshot or source.role is Role.ASSIGNMENTS:
        return date.min, date.max
    published = (entry.needs_through for entry in ledger.values() if entry.needs_through)
    return settings.start, min(max([scope.last_day_over(settings, now), *published]), settings.end or date.max)


def unfinished_dates(settings: Settings, source: SourceConfig, scope: Scope, now: datetime) -> list[date]:
    """In another zone, the last date that is needed also reaches into a day that is not over."""
    return overlapping_dates(shift(_last_day(settings, scope, now), 1), settings.zone, source.zone)


def is_looked_for(settings: Settings, source: SourceConfig, part_date: date, scope: Scope, now: datetime) -> bool:
    """Whether a change on this date is looked for even though no unit is known to need it."""
    spec = source.spec
    days = spec.refresh_days if spec.query else settings.restate_days
    if not spec.dated or days is None:
        return True
    if not scope.start or not scope.end:
        return part_date > shift(scope.last_day_over(settings, now), -days)
    maturity = max(settings.maturity_days.values())
    before = max(settings.lookback_days, settings.repeat_days + maturity) + 1
    if spec.query and source.role.is_wide:  # Its days cost the most, and repeats and signals need none of them.
        maturity, before = 0, settings.lookback_days + 1
    # A later file can hold late events of the range. A query's later days cannot.
    last = shift(scope.end, settings.lookback_days + maturity + 1) if spec.query else date.max
    return shift(scope.start, -before) <= part_date <= last


def _last_day(settings: Settings, scope: Scope, now: datetime) -> date:
    return min(scope.last_day_over(settings, now), settings.end or date.max)
