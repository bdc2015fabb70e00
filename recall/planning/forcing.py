"""What `backfill --force` accepts, which the catalog then remembers."""

from collections.abc import Callable
from datetime import date, datetime

from recall.core.days import between, overlapping_dates, shift
from recall.planning.arrival import Arrivals
from recall.planning.scope import Scope
from recall.settings import Log, Role, Settings, SourceConfig
from recall.sources.catalog import Catalog, History, is_split_by_day


def days_needed(settings: Settings, source: SourceConfig, scope: Scope) -> list[date]:
    """The days of a log that a backfill's range is computed from."""
    assert scope.start and scope.end
    before = settings.lookback_days if source.role.is_wide else 0
    if source.role is Role.RELEVANT:
        before = max(settings.repeat_days, settings.activity_days)
    return between(shift(scope.start, -before), shift(scope.end, settings.maturity_of_log(source.log)))


def settle(settings: Settings, catalog: Catalog, arrivals: Callable[[], Arrivals], scope: Scope, now: datetime) -> None:
    """Update the catalog for a forced backfill, and for days that are again as they were published."""
    if scope.force:
        for source in (source for log in settings.logs for source in log.sources):
            _give_up_losses(settings, source, catalog[source.id], scope)
    known, last = arrivals(), scope.last_day_over(settings, now)
    to_accept = []
    for log in settings.logs:
        forced = set(days_needed(settings, log.sources[0], scope)) if scope.force else set()
        for history in (catalog[source.id] for source in log.sources):
            for day, published in list(history.published.items()):
                events = known.on(log, day).events
                if events >= published:
                    to_accept += [(log, day)] * (events == published)
                    del history.published[day]
                elif day in forced and events:
                    history.forgone.add(day)
                    del history.published[day]
        to_accept += [(log, day) for day in forced if day <= last]
    # Accepting a day changes what the next is compared with.
    while short := [(log, day) for log, day in to_accept if known.shortfall(log, day)]:
        for log, day in short:
            _accept(log, day, catalog, known)
        to_accept, known = [each for each in to_accept if each not in short], arrivals()


def _accept(log: Log, day: date, catalog: Catalog, arrivals: Arrivals) -> None:
    pieces = arrivals.on(log, day).pieces
    for source in log.sources:
        catalog[source.id].accepted[day] = sum(piece.slice.events for piece in pieces if piece.source is source)


def _give_up_losses(settings: Settings, source: SourceConfig, history: History, scope: Scope) -> None:
    """Those of the range, and the retrievals that it looks back on. Something must be left: missing is never zero."""
    assert scope.start and scope.end
    live = {each: delivery.live for each, delivery in history.deliveries.items()}
    if is_split_by_day(source):
        left = {day for parts in live.values() for part in parts for day in part.days_seen}
    else:
        left = {each for each, parts in live.items() if any(part.days_seen or not source.spec.query for part in parts)}
    days = set(between(shift(scope.start, -settings.lookback_days * source.role.is_wide), scope.end))
    dates = {each for day in days for each in overlapping_dates(day, settings.zone, source.zone)}
    for each, loss in list(history.losses.items()):
        may_be_empty = source.spec.may_be_empty(each) and (loss.on_purpose or source.spec.empty_days != "any")
        is_in_range = each in (dates if source.spec.dated else days) or each == date.min
        if is_in_range and (each in left or may_be_empty):
            history.forgone |= {piece.day for part in loss.parts for piece in part.slices}
            del history.losses[each]
