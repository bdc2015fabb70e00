"""Judges a log's new days in order, each by the last whole ones, so that one short day does not excuse the next."""

from collections.abc import Sequence
from datetime import date
from functools import cache

from recall.core.days import between, shift, skipped_hours
from recall.planning import completeness
from recall.planning.completeness import FEWEST_USUAL_DAYS, IMPROBABLE_VISITS, USUAL_DAYS, Numbering
from recall.planning.day_state import DayState, has_files
from recall.planning.source_days import SourceDays, is_listed_empty
from recall.settings import Log, Role, Settings
from recall.settings.log import path_on
from recall.sources.globbing import USUAL_MARKER, folder_of


class Shortfalls:
    def __init__(self, log: Log, members: list[SourceDays], settings: Settings) -> None:
        self._log, self._members, self._settings = log, members, settings
        self._next = settings.start
        self._whole: list[date] = []
        self._reasons: dict[date, str] = {}
        self._numbered_folders = cache(_numbered_folders)

    def on(self, day: date) -> str | None:
        # Assignments come in bursts, as experiments start.
        if self._log.role.is_snapshot or self._log.role is Role.ASSIGNMENTS:
            return None
        for each in between(self._next, day):
            self._next = shift(each, 1)
            if not self.has_arrived(each) or any(member.is_unread(each) for member in self._members):
                continue
            if missing := self._missing(each):
                self._reasons[each] = (
                    f"The log {self._log.name} is not whole on {each}: {missing}. "
                    "If nothing more will come, accept the day with recall backfill --force."
                )
            else:
                self._whole.append(each)
        return self._reasons.get(day)

    def existing(self, day: date) -> list[SourceDays]:
        return [member for member in self._members if member.source.spec.exists_on(day)]

    def has_arrived(self, day: date) -> bool:
        return bool(members := self.existing(day)) and not any(member.hold(day) for member in members)

    def _missing(self, day: date) -> str | None:
        if not (members := [each for each in self.existing(day) if not _is_excused(each, day)]):
            return None
        usual = self._whole[-USUAL_DAYS:]
        if not usual and all(each.was_never_seen(shift(day, -1)) for each in members) and day > self._settings.start:
            # Retention may have begun on the first day that is left, and only the days after it can show that.
            usual = list(filter(self.has_arrived, between(shift(day, 1), shift(day, USUAL_DAYS))))
        missing = next(filter(None, (self._of_member(member, day, usual) for member in members)), None)
        if not missing and len(members) == len(self.existing(day)):
            missing = self._empty_hours(members, day, usual)
        spilling = [each for each in members if usual and all(_ends_in_the_next_date(each, own) for own in usual)]
        if len(usual) >= FEWEST_USUAL_DAYS and any(
            shift(each.dates_of(day)[-1], 1) not in each.dates for each in spilling
        ):
            missing = missing or "the next date's file has not come"
        hint = ". Every day ends in the next date's file, so set the log's timezone to that of its file dates"
        return missing and missing + hint * bool(spilling)

    def _of_member(self, member: SourceDays, day: date, usual: list[date]) -> str | None:
        own, before = member.state(day), list(map(member.state, usual))
        is_by_file = has_files(member.source, member.history)
        missing = self._missing_files(member, day, before) if is_by_file else None
        if missing or not before:
            return missing
        # Other members fill a provider's hours, so only fewer files tell its lateness from an outage.
        is_a_provider = self._log.role is Role.RETRIEVED and len(set[str]().union(*(s.providers for s in before))) == 1
        is_one_of_several = len(self._members) > 1
        if is_one_of_several and is_a_provider and len(own.files) >= min(len(each.files) for each in before):
            return None
        if is_one_of_several and (missing := self._empty_hours([member], day, usual)):
            return f"in {path_on(member.source.spec.path, day)}, {missing}"
        return None if is_by_file else completeness.no_rows_yet(own, before)

    def _empty_hours(self, members: Sequence[SourceDays], day: date, usual: list[date]) -> str | None:
        def state(own: date) -> DayState:
            states = [member.state(own) for member in members]
            return DayState([s for each in states for s in each.slices], [f for each in states for f in each.files])

        if len(usual) < USUAL_DAYS:
            return None
        if not state(day).events and completeness.closes_weekly([d for d in self._whole[-14:] if not state(d).events]):
            return None
        before, weekday = list(map(state, usual)), list(map(state, self._same_weekday(day)))
        missing = completeness.empty_hours(state(day), before, weekday, skipped_hours(day, self._settings.zone))
        return missing and f"{missing} ({self._settings.timezone}), which are busy on other days"

    def _same_weekday(self, day: date) -> list[date]:
        return [each for each in (shift(day, -7), shift(day, -14)) if each in self._whole[-14:]]

    def _missing_files(self, member: SourceDays, day: date, before: list[DayState]) -> str | None:
        own, before = member.state(day), [each for each in before if each.files]
        is_marked = all(file.is_marked for file in own.files)
        near = (shift(day, days) for days in range(-USUAL_DAYS, USUAL_DAYS + 1) if days)
        numberings = self._numberings(member, day)
        # Undated days that share their files are no evidence of what is usual.
        others = [self._numberings(member, each) for each in near] if numberings else []
        others = [each for each in others if member.source.spec.dated or each != numberings]
        missing = completeness.missing_parts(numberings, others, is_marked=is_marked and member.source.spec.dated)
        # The files of a date that is not over are still coming.
        if missing or not own.files or member.dates_of(day)[-1] >= member.today:
            return missing
        had_marker = [all(file.is_marked for file in each.files) for each in before[-FEWEST_USUAL_DAYS:]]
        if 2 * sum(had_marker) > len(had_marker) and not (is_marked or member.source.spec.success_marker):
            return f"it has no {USUAL_MARKER}, which recent days had"
        if len(before) < FEWEST_USUAL_DAYS:
            return None
        weekday, skipped = list(map(member.state, self._same_weekday(day))), skipped_hours(day, self._settings.zone)
        return completeness.few_files(own, before) or completeness.missing_names(own, before, weekday, skipped)

    def _numberings(self, member: SourceDays, day: date) -> list[Numbering]:
        if member.source.spec.dated:
            return completeness.numberings(file.name for file in member.state(day).files)
        folders = sorted({folder_of(part.file.name) for part in member.parts.get(day, ())})
        return [each for folder in folders for each in self._numbered_folders(member).get(folder, ())]


def _numbered_folders(member: SourceDays) -> dict[str, list[Numbering]]:
    """Undated files are numbered across their days, and a marker vouches for their gaps."""
    names: dict[str, set[str]] = {}
    for file in (*member.history.parts, *(part.file for kept in member.history.kept.values() for part in kept.parts)):
        names.setdefault(folder_of(file.name), set()).add(file.name)
    marked = member.delivery(member.dates_of(member.today)[0]).marked
    return {folder: completeness.numberings(own) for folder, own in names.items() if folder not in marked}


def _is_excused(member: SourceDays, day: date) -> bool:
    spec = member.source.spec
    is_empty = spec.may_be_empty(day) and not member.state(day).events
    return day in member.history.whole or is_listed_empty(spec, day) or is_empty


def _ends_in_the_next_date(member: SourceDays, day: date) -> bool:
    """Whether the day's last hours are only in a later date's files, as when those are dated in another zone."""
    later = [each.slice for each in member.pieces(day) if each.file_date > member.dates_of(day)[-1]]
    if not later:
        return False
    last = max(DayState([piece for file in member.state(day).files for piece in file.slices]).by_hour, default=-1)
    return sum(visits for hour, visits in DayState(later).visits.items() if hour > last) >= IMPROBABLE_VISITS
