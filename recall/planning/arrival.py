"""What each log has for each day, and whether that day can be used. Pure."""

from collections.abc import Sequence
from datetime import date, datetime

from recall.core.days import between
from recall.core.units import Hold, State, worst
from recall.core.wording import counted
from recall.planning.shortfalls import Shortfalls
from recall.planning.source_days import Snapshot, SourceDays
from recall.settings import Log, Role, Settings
from recall.settings.log import path_on
from recall.sources.catalog import Catalog, History, events_in
from recall.sources.log_day import LogDay


class Arrivals:
    def __init__(self, settings: Settings, catalog: Catalog, stored: set[str], now: datetime) -> None:
        today = now.astimezone(settings.zone).date()
        self._settings, self._stored = settings, stored
        self._sources = {
            log: [SourceDays(source, catalog.get(source.id) or History(), settings, today) for source in log.sources]
            for log in settings.logs
        }
        self._days: dict[Log, dict[date, LogDay]] = {log: {} for log in settings.logs}
        self._shortfalls = {log: Shortfalls(log, members, settings) for log, members in self._sources.items()}

    def window(self, log: Log, first: date, last: date) -> list[LogDay]:
        """Days before `start` are never needed."""
        known = self._days[log]
        return [known.get(day) or self.on(log, day) for day in between(max(first, self._settings.start), last)]

    def on(self, log: Log, day: date) -> LogDay:
        if day not in self._days[log]:
            self._days[log][day] = self._look_up(log, day)
        return self._days[log][day]

    def shortfall(self, log: Log, day: date) -> str | None:
        """Why a day that has arrived is not whole."""
        return self._shortfalls[log].on(day)

    def has_arrived(self, log: Log, day: date) -> bool:
        return self._shortfalls[log].has_arrived(day)

    def days_with_events(self, log: Log) -> list[date]:
        return sorted({day for member in self._sources[log] for day, own in member.parts.items() if events_in(own)})

    def refusal(self, log: Log, through: date) -> str | None:
        """Why any of a log's files up to a date are refused."""
        deliveries = (item for member in self._sources[log] for item in member.history.deliveries.items())
        return next((each.refusal for part_date, each in deliveries if each.refusal and part_date <= through), None)

    def snapshots(self, log: Log, day: date) -> list[Snapshot]:
        return [member.snapshot(day, self._stored) for member in self._shortfalls[log].existing(day)]

    def _look_up(self, log: Log, day: date) -> LogDay:
        members = self._shortfalls[log].existing(day)
        pieces = tuple(piece for member in members for piece in member.pieces(day))
        events = sum(piece.slice.events for piece in pieces)
        hold = worst(member.hold(day) for member in members)
        if not members and log.role.is_optional:
            hold = Hold(State.SKIPPED, f"The log {log.name} does not exist on {day}.")
        is_short = events < max(member.history.published.get(day, 0) for member in self._sources[log])
        if is_short and members and not hold:
            hold = Hold(
                State.FROZEN,
                f"The log {log.name} has {counted(events, 'event')} on {day}, fewer than were published, and the "
                "workspace has no record of the others. Restore them, or accept the loss with recall backfill --force.",
            )
        if not hold and (reason := self.shortfall(log, day)):
            hold = Hold(State.WAITING, reason)
        # Events read with other settings must not pass for current ones.
        unknown = "".join(member.source.reader_hash for member in members if member.outdated_part(day))
        is_unread = any(member.is_unread(day) for member in members)
        if log.role in (Role.RETRIEVED, Role.STAGE) and not (hold or pieces or unknown or is_unread):
            hold = self._unexpectedly_empty(log, day, members)
        is_kept = any(day in member.history.kept for member in self._sources[log])
        return LogDay(
            log,
            day,
            hold and hold._replace(log=log.name, day=day),
            pieces,
            digest=f"{events}:{sum(piece.slice.digest for piece in pieces):x}{unknown}",
            pairs_digest=f"{events}:{sum(piece.slice.pairs_digest for piece in pieces):x}{unknown}",
            expired=next(filter(None, (member.expired_part(day, self._stored) for member in members)), None),
            difference=worst(member.difference(day) for member in members),
            is_kept=is_kept,
            is_intact=not (is_kept or is_short or any(member.was_never_seen(day) for member in self._sources[log])),
            is_unread=is_unread,
        )

    def _unexpectedly_empty(self, log: Log, day: date, members: Sequence[SourceDays]) -> Hold | None:
        allowed = [member.source.spec.may_be_empty(day) for member in members or self._sources[log]]
        if all(allowed) if members else any(allowed):
            return None
        paths = ", ".join(path_on(source.spec.path, day) for source in log.sources)
        reason = f"The log {log.name} ({paths}) has no events on {day}."
        return Hold(State.BLOCKED, f"{reason} If that is right, list the day in empty_days.")
