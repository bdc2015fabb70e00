"""What each log has for each day, and whether that day can be used. Pure."""

from collections.abc import Sequence
from datetime import date, datetime

from recall.core.days import between, shift, skipped_hours
from recall.core.units import Hold, State, worst
from recall.core.wording import counted
from recall.planning import completeness
from recall.planning.completeness import USUAL_DAYS, Volume
from recall.planning.source_days import Snapshot, SourceDays, is_listed_empty
from recall.settings import Log, Role, Settings
from recall.settings.log import path_on
from recall.sources.catalog import Catalog, History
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
        self._wholeness = {log: _Wholeness(log, members, settings) for log, members in self._sources.items()}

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
        return self._wholeness[log].shortfall(day)

    def days_with_events(self, log: Log) -> list[date]:
        return sorted({day for member in self._sources[log] for day in member.pieces})

    def refusal(self, log: Log, through: date) -> str | None:
        """Why any of a log's files up to a date are refused."""
        deliveries = (item for member in self._sources[log] for item in member.history.deliveries.items())
        return next((each.refusal for part_date, each in deliveries if each.refusal and part_date <= through), None)

    def snapshots(self, log: Log, day: date) -> list[Snapshot]:
        return [member.snapshot(day, self._stored) for member in _existing(self._sources[log], day)]

    def _look_up(self, log: Log, day: date) -> LogDay:
        members = _existing(self._sources[log], day)
        pieces = tuple(piece for member in members for piece, _ in member.pieces.get(day, ()))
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
        unknown = "".join(member.source.reader_hash for member in members if member.unknown_since(day))
        if log.role.is_wide and not (hold or pieces or unknown):
            hold = self._unexpectedly_empty(log, day, members)
        has_lost = any(member.losses_of(day) or _never_seen(member, day) for member in self._sources[log])
        return LogDay(
            log,
            day,
            hold and hold._replace(log=log.name, day=day),
            pieces,
            digest=f"{events}:{sum(piece.slice.digest for piece in pieces):x}{unknown}",
            pairs_digest=f"{events}:{sum(piece.slice.pairs_digest for piece in pieces):x}{unknown}",
            expired=next(filter(None, (member.expired_part(day, self._stored) for member in members)), None),
            is_intact=not (has_lost or is_short),
            is_forgone=any(day in member.history.forgone for member in members),
        )

    def _unexpectedly_empty(self, log: Log, day: date, members: Sequence[SourceDays]) -> Hold | None:
        allowed = [member.source.spec.may_be_empty(day) for member in members or self._sources[log]]
        if all(allowed) if members else any(allowed):
            return None
        paths = ", ".join(path_on(source.spec.path, day) for source in log.sources)
        reason = f"The log {log.name} ({paths}) has no events on {day}."
        return Hold(State.BLOCKED, f"{reason} If that is right, list the day in empty_days.")


def _existing(members: Sequence[SourceDays], day: date) -> list[SourceDays]:
    return [member for member in members if member.source.spec.exists_on(day)]


def _never_seen(member: SourceDays, day: date) -> bool:
    return any(hold.never_seen for hold in member.arrival_holds(day))


class _Wholeness:
    """Judges a log's days in order, each by the last whole ones, so that one short day does not excuse the next."""

    def __init__(self, log: Log, members: list[SourceDays], settings: Settings) -> None:
        self._log, self._members, self._settings = log, members, settings
        self._next = settings.start
        self._whole: list[date] = []
        self._shortfalls: dict[date, str] = {}
        self._volumes: dict[tuple[SourceDays, date], Volume | None] = {}

    def shortfall(self, day: date) -> str | None:
        # Assignments come in bursts, as experiments start.
        if self._log.role.is_snapshot or self._log.role is Role.ASSIGNMENTS:
            return None
        for each in between(self._next, day):
            self._next = shift(each, 1)
            if not self._has_arrived(each):
                continue
            if missing := self._missing(each):
                self._shortfalls[each] = (
                    f"The log {self._log.name} is not whole on {each}: {missing}. "
                    "If nothing more will come, accept the day with recall backfill --force."
                )
            else:
                self._whole.append(each)
        return self._shortfalls.get(day)

    def _has_arrived(self, day: date) -> bool:
        members = _existing(self._members, day)
        return bool(members) and not any(member.hold(day) for member in members)

    def _missing(self, day: date) -> str | None:
        members = [each for each in _existing(self._members, day) if not self._is_excused(each, day)]
        usual = self._whole[-USUAL_DAYS:]
        for member in members:
            if missing := member.missing_files(day, usual):
                return missing + self._zone_hint(members, usual)
        spilling = (each for each in members if len(usual) >= 3 and not each.has_the_next_date(day))
        if len(usual) < USUAL_DAYS and (hint := self._zone_hint(list(spilling), usual)):
            return f"the next date's file has not come{hint}"
        if not usual and day > self._settings.start:
            # Retention may have begun on the first day that is left, and only the days after it can show that.
            usual = list(filter(self._has_arrived, between(shift(day, 1), shift(day, USUAL_DAYS))))
            usual = usual if all(_never_seen(each, shift(day, -1)) for each in members) else []
        if not members or not usual:
            return None
        own = self._volume(members, day)
        before = [volume for each in usual if (volume := self._volume(members, each))]
        if (
            own
            and len(members) == len(_existing(self._members, day))
            and (missing := self._no_events(own, before, day))
        ):
            return missing + self._zone_hint(members, usual)
        return next(filter(None, (self._missing_of_member(member, day, usual) for member in members)), None)

    def _missing_of_member(self, member: SourceDays, day: date, usual: list[date]) -> str | None:
        """Other members fill its hours, so only fewer files or no rows tell its lateness from a provider's outage."""
        own = self._volume([member], day)
        before = [volume for each in usual if (volume := self._volume([member], each))]
        if not own or not before:
            return None
        is_a_provider = self._log.role is Role.RETRIEVED and len({name for each in before for name in each.hours}) == 1
        if not member.has_files and not (is_a_provider and len(self._members) > 1):
            return self._no_events(own, before, day) or completeness.no_rows_yet(own, before)
        may_be_late = not is_a_provider or own.files < min(each.files for each in before)
        missing = len(self._members) > 1 and may_be_late and self._no_events(own, before, day)
        return f"in {path_on(member.source.spec.path, day)}, {missing}" if missing else None

    def _no_events(self, own: Volume, usual: Sequence[Volume], day: date) -> str | None:
        if hours := completeness.empty_hours(own, usual, skipped_hours(day, self._settings.zone)):
            return (
                f"it has no events in the {'hour' if len(hours) == 1 else 'hours'} {completeness.spell_runs(hours)} "
                f"({self._settings.timezone}), which had {completeness.STEADY_EVENTS} or more on each of "
                f"{USUAL_DAYS} other days"
            )
        return None

    def _zone_hint(self, members: Sequence[SourceDays], usual: Sequence[date]) -> str:
        if usual and any(all(map(member.ends_in_the_next_date, usual)) for member in members):
            return ". Every day ends in the next date's file, so set the log's timezone to that of its file dates"
        return ""

    def _is_excused(self, member: SourceDays, day: date) -> bool:
        events, source = member.events_on(day), member.source
        is_accepted = day in member.history.accepted and events >= member.history.accepted[day]
        return is_accepted or is_listed_empty(source, day) or (not events and source.spec.may_be_empty(day))

    def _volume(self, members: Sequence[SourceDays], day: date) -> Volume | None:
        for member in members:
            if (member, day) not in self._volumes:
                self._volumes[member, day] = member.volume(day)
        known = [volume for member in members if (volume := self._volumes[member, day])]
        if len(known) < len(members):
            return None
        return (
            known[0]
            if len(known) == 1
            else Volume(completeness.merged(each.hours for each in known), sum(each.files for each in known))
        )
