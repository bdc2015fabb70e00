"""Calendar arithmetic. Ranges include both ends."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from recall.core.errors import UsageError


def parse_day(day: date | str) -> date:
    try:
        found = date.fromordinal(day.toordinal()) if isinstance(day, date) else date.fromisoformat(day)
    except (ValueError, TypeError):
        raise UsageError(f"{day!r} is not a date spelt YYYY-MM-DD") from None
    if not 1970 <= found.year < 2200:
        raise UsageError(f"{found} is not between 1970 and 2199")
    return found


def shift(day: date, days: int) -> date:
    return date.fromordinal(day.toordinal() + days)


def between(first: date, last: date) -> list[date]:
    return [date.fromordinal(number) for number in range(first.toordinal(), last.toordinal() + 1)]


def first_instant(day: date, zone: ZoneInfo) -> datetime:
    return datetime.combine(day, time(), zone).astimezone(UTC)


def instant_at(microseconds: int, zone: tzinfo) -> datetime:
    return (datetime.fromtimestamp(0, UTC) + timedelta(microseconds=microseconds)).astimezone(zone)


def overlapping_dates(day: date, zone: ZoneInfo, other_zone: ZoneInfo) -> list[date]:
    """The dates in `other_zone` that share an instant with `day` in `zone`."""
    if zone.key == other_zone.key:
        return [day]
    last_instant = first_instant(shift(day, 1), zone) - timedelta(microseconds=1)
    return between(first_instant(day, zone).astimezone(other_zone).date(), last_instant.astimezone(other_zone).date())


def skipped_hours(day: date, zone: ZoneInfo) -> list[int]:
    """The hours of a day that its clocks never show, because they go forward."""
    if first_instant(shift(day, 1), zone) - first_instant(day, zone) >= timedelta(days=1):
        return []
    hours = (datetime.combine(day, time(hour), zone) for hour in range(24))
    return [each.hour for each in hours if each.astimezone(UTC).astimezone(zone).hour != each.hour]


def last_day_over(now: datetime, zone: ZoneInfo, settle_hours: float) -> date:
    return shift((now.astimezone(UTC) - timedelta(hours=settle_hours)).astimezone(zone).date(), -1)


def runs(days: Iterable[date]) -> list[list[date]]:
    """Days grouped into unbroken runs."""
    found: list[list[date]] = []
    for day in sorted(set(days)):
        if found and shift(found[-1][-1], 1) == day:
            found[-1].append(day)
        else:
            found.append([day])
    return found


def describe(days: Iterable[date]) -> str:
    """Spell days as runs, such as `2026-03-01..2026-03-04, 2026-03-09`."""
    return ", ".join(str(run[0]) if len(run) == 1 else f"{run[0]}..{run[-1]}" for run in runs(days))
