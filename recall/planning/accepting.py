"""The catalog once its changes are reconciled, and once a forced backfill has accepted what it can. Pure."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import date, datetime

from recall.core.days import between, overlapping_dates, shift
from recall.core.units import Kind, Ledger
from recall.planning.arrival import Arrivals
from recall.planning.completeness import IMPROBABLE_VISITS
from recall.planning.day_state import DayState, has_files, state_of
from recall.planning.reconcile import Change, Outcome, Retention, Verdict, reconcile
from recall.planning.scope import Scope
from recall.planning.source_days import is_listed_empty
from recall.settings import Role, Settings, SourceConfig
from recall.sources import UNDATED
from recall.sources.catalog import ByDay, Catalog, History, Kept, events_in, found_by_day


def accept(settings: Settings, catalog: Catalog, ledger: Ledger, scope: Scope, now: datetime) -> Catalog:
    last, accepted = scope.last_day_over(settings, now), dict(catalog)
    published = [unit for unit, entry in ledger.items() if unit.kind is Kind.VOLUME and entry.fingerprint]
    for log in settings.logs:
        days = {unit.day for unit in published if unit.stage == log.name}
        # The days that only supply a lookback have no units of their own.
        if (first := settings.first_reported_day) in days:
            days.update(between(shift(first, -_days_before(settings, log.role)), first))
        for source in log.sources:
            history = replace(catalog[source.id], whole=catalog[source.id].whole | days)
            through = max((*history.whole, *(unit.day for unit in published)), default=shift(settings.start, -1))
            retention = _retention(settings, source, last, through)
            accepted[source.id] = replace(history, kept=dict(_still_kept(settings, source, history, scope, retention)))
    if not (scope.force or any(history.published for history in accepted.values())):
        return accepted
    arrivals = Arrivals(settings, accepted, set(), now)
    for log in settings.logs:
        forced = {day for day in forced_days(settings, log.sources[0], scope) if day <= last}
        forced = {day for day in forced if arrivals.has_arrived(log, day)}
        for source in log.sources:
            history = accepted[source.id]
            counts = ((day, count, arrivals.on(log, day).events) for day, count in history.published.items())
            fewer = {day: count for day, count, events in counts if events < count and not (events and day in forced)}
            accepted[source.id] = replace(history, whole=history.whole | forced, published=fewer)
    return accepted


def forced_days(settings: Settings, source: SourceConfig, scope: Scope) -> list[date]:
    """The days of a log that a forced range is computed from."""
    if not (scope.force and scope.start and scope.end):
        return []
    before, after = _days_before(settings, source.role), settings.maturity_of_log(source.log)
    return between(shift(scope.start, -before), shift(scope.end, after))


def _days_before(settings: Settings, role: Role) -> int:
    if role is Role.RELEVANT:
        return max(settings.repeat_days, settings.activity_days)
    return settings.lookback_days if role.is_wide else 0


def _retention(settings: Settings, source: SourceConfig, last_over: date, last_published: date) -> Retention:
    last, lookback = max(last_over, last_published), settings.lookback_days
    # The workspace keeps the events of every log but the wide ones, so those need not outlast the lookback.
    needed_from = shift(last, -lookback) if source.role.is_wide else last
    return Retention(last, source.spec.kept_days, needed_from, shift(min(last, shift(last_published, 1)), -lookback))


def _still_kept(
    settings: Settings, source: SourceConfig, history: History, scope: Scope, retention: Retention
) -> Iterator[tuple[date, Kept]]:
    if not history.kept:
        return
    found, spec = found_by_day(source, history), source.spec
    changes = _changes(source, history, found)
    events = {day: events_in(parts) for day, parts in found.items()}
    newest = max((day for day, count in events.items() if count and day <= retention.last_day), default=UNDATED)
    verdicts = reconcile(changes, events, state_of(source, history, newest, found.get(newest, ())), retention)
    forced, refused = set(forced_days(settings, source, scope)), history.deliveries.get(UNDATED)
    for day, kept in history.kept.items():
        if refused and any(each.has(day) for each in refused.refused_days):
            yield day, kept
        elif verdicts[day].outcome is not Outcome.ACCEPTED:
            change, has_expired = changes[day], verdicts[day].outcome is Outcome.EXPIRED
            # Missing is never zero, and giving up an expiring day before the range would lower that day too.
            is_empty = is_listed_empty(spec, day) or (spec.may_be_empty(day) and not has_expired)
            is_earlier = has_expired and settings.first_reported_day <= day < (scope.start or day)
            if not (day in forced and (is_empty or not change.is_absent) and not is_earlier):
                reason = _reason(settings, source, day, change, verdicts[day])
                yield day, Kept(kept.parts, has_expired, reason)


def _changes(source: SourceConfig, history: History, found: ByDay) -> dict[date, Change]:
    names = {part.file.name for parts in found.values() for part in parts}
    dates = {each for each, delivery in history.deliveries.items() if delivery.live}
    spec, changes = source.spec, {}
    for day, kept in history.kept.items():
        if day == UNDATED:
            changes[day] = Change(DayState(), DayState(), is_absent=day not in found)
            continue
        before = state_of(source, history, day, kept.parts)
        has_lost_files = has_files(source, history) and any(part.file.name not in names for part in kept.parts)
        own_dates: Collection[date] = overlapping_dates(day, source.day_zone, source.zone) if spec.dated else ()
        has_lost_a_date = any(part.file_date in own_dates and part.file_date not in dates for part in kept.parts)
        # Erasing a user can rightly empty a day of a small log.
        is_small = before.events < IMPROBABLE_VISITS and (not source.role.is_wide or spec.may_be_empty(day))
        changes[day] = Change(
            before,
            state_of(source, history, day, found.get(day, ())),
            is_absent=day not in found or has_lost_a_date,
            may_be_absent=is_listed_empty(spec, day) or (is_small and not has_lost_files),
            has_lost_files=has_lost_files,
            has_same_settings=all(part.file.reader_hash == source.reader_hash for part in kept.parts),
            was_expiring=kept.has_expired,
        )
    return changes


def _reason(settings: Settings, source: SourceConfig, day: date, change: Change, verdict: Verdict) -> str | None:
    forced = max(day, settings.first_reported_day)
    force = f"accept it with recall backfill --force --start {forced} --end {forced}."
    if verdict.outcome is Outcome.MISSING:
        what = "is gone" if source.role.is_snapshot and day == UNDATED else f"has nothing left for {day}"
        return f"The log {source.log} {what}, which its retention does not explain. Restore it" + (
            "." if source.role.is_snapshot else ", or list the day in empty_days."
        )
    if verdict.outcome is Outcome.SHORT:
        return f"The log {source.log} is no longer whole on {day}: {verdict.lacks}. If nothing more will come, {force}"
    if change.is_absent:
        return None
    declare = "" if source.spec.kept_days else " Set the log's kept_days to say how long it keeps its events."
    return (
        f"The log {source.log} has lost some events of {day}. That is taken for expiry, so they still count. "
        f"If it was a correction, {force}{declare}"
    )
