"""Whether a day of a log is whole, judged by recent days or by its own earlier state. Pure.

Each rule returns what is missing, in words, or None.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from math import inf
from statistics import median

from recall.core.days import shift
from recall.core.wording import counted
from recall.planning.day_state import DayFile, DayState

USUAL_DAYS = 7
FEWEST_USUAL_DAYS = 3
IMPROBABLE_VISITS = 20
"""So many do not all fail to happen by chance, even on a bursty site. A visit is a user in an hour."""
_NUMBERED = re.compile(
    r"(?P<stem>.*?)(?:"
    r"(?<!\d)(?P<of>\d+)[-_]of[-_](?P<total>\d{1,5})(?!\d)"
    r"|(?<![a-z])(?:part|shard|chunk)[-_.]?(?:[mr]-)?(?P<named>\d{1,5})(?![\da-z])"
    r"|^(?P<hive>0\d{5})_\d"
    r"|(?<!\d)(?P<bigquery>0{7}\d{5})(?!\d))",
    re.IGNORECASE,
)
_DATE_OR_RANDOM = re.compile(r"20\d\d[-_.]\d\d[-_.]\d\d|(?!0{7})[0-9a-f]{8,}(?:-[0-9a-f]{4,})*")


def lost(day: DayState, accepted: DayState, newest: DayState) -> str | None:
    """Why a day that has lost events looks like a rewrite that is half done, and not like a correction."""
    is_rewritten = not {each[:2] for each in day.files} & {each[:2] for each in accepted.files}
    is_marked = all(each.is_marked for each in day.files)
    are_bigger = 4 * day.events * len(accepted.files) > 5 * accepted.events * len(day.files)
    is_busy = sum(accepted.visits.values()) >= IMPROBABLE_VISITS
    if is_busy and is_rewritten and len(day.files) < len(accepted.files) and not (is_marked or are_bigger):
        return f"it is being written anew, and has {len(day.files):,} files of {len(accepted.files):,}"
    return empty_hours(day, [accepted]) or missing_names(day, [accepted, newest], folders_only=True)


def empty_hours(
    day: DayState, usual: Sequence[DayState], same_weekday: Sequence[DayState] = (), skipped: Collection[int] = ()
) -> str | None:
    """Runs of empty hours that would have had many visits, at the pace of the day's other hours and on its weekday."""
    if len(day.by_hour) == 24:
        return None
    expected = [each.by_hour_of(each.providers - _stopped(day, usual)) for each in usual]

    def usual_visits(hours: Collection[int]) -> float:
        pairs = zip(usual, expected, strict=True)
        return median(sum(each.visits.get(hour, 0) for hour in hours if events[hour]) for each, events in pairs)

    def is_improbable(hours: Collection[int]) -> bool:
        on_its_weekday = max((sum(each.visits.get(hour, 0) for hour in hours) for each in same_weekday), default=inf)
        # Bursts even out over several hours, and not within one.
        return min(pace * usual_visits(hours), on_its_weekday) >= IMPROBABLE_VISITS * (1 if len(hours) > 1 else 2)

    elsewhere = usual_visits(day.visits)
    pace = min(1, sum(day.visits.values()) / elsewhere) if elsewhere else 1
    hours = (hour for hour in range(24) if hour not in skipped)
    runs = (list(run) for is_empty, run in groupby(hours, lambda hour: not day.by_hour[hour]) if is_empty)
    empty = [hour for run in filter(is_improbable, runs) for hour in run]
    empty = [hour for hour in empty if usual_visits([hour])] or empty
    if not empty or _are_one_providers(empty, day, usual):
        return None
    # A batch job that ran at another hour has its events there.
    most = {hour: max(events[hour] for events in expected) for hour in day.by_hour}
    moved = sum(day.by_hour[hour] - top for hour, top in most.items() if day.by_hour[hour] > 4 * top)
    if 4 * moved >= pace * median(sum(events[hour] for hour in empty) for events in expected):
        return None
    return f"it has no events in the {'hour' if len(empty) == 1 else 'hours'} {_spell_runs(empty)}"


def closes_weekly(empty_days: Collection[date]) -> bool:
    """A shop that is closed on one weekday is closed on holidays too, so a day with no events is no sign of a loss."""
    return any(shift(day, 7) in empty_days for day in empty_days)


def _stopped(day: DayState, usual: Sequence[DayState]) -> set[str]:
    """The provider that has an outage, if it is the only one."""
    regular = set.intersection(*(each.providers for each in usual))
    return stopped if len(stopped := regular - day.providers) == 1 < len(regular) else set()


def _are_one_providers(hours: Sequence[int], day: DayState, usual: Sequence[DayState]) -> bool:
    """Whether one provider of several has these hours to itself, on a day that lacks no file."""
    owners = {name for each in usual for name in each.providers if each.by_hour_of({name}).keys() & hours}
    others = set.intersection(day.providers, *(each.providers for each in usual)) - owners
    return len(owners) == 1 and bool(others) and len(day.files) >= min(len(each.files) for each in usual)


def few_files(day: DayState, usual: Sequence[DayState]) -> str | None:
    """Under half of both the usual files and the usual events."""
    files = median(len(each.files) for each in usual)
    if 2 * len(day.files) >= files:
        return None
    events = median(each.by_hour_of(each.providers - _stopped(day, usual)).total() for each in usual)
    # Where each of a few visits makes a file, both halve by chance.
    is_sparse = median(sum(each.visits.values()) for each in usual) < 2 * max(files, IMPROBABLE_VISITS)
    if 2 * day.events >= events or (is_sparse and len({len(each.files) for each in usual}) > 1):
        return None
    has = f"{counted(len(day.files), 'file')} and {counted(day.events, 'event')}"
    return f"it has {has}, where {files:,.0f} and {events:,.0f} are usual"


def no_rows_yet(day: DayState, usual: Sequence[DayState]) -> str | None:
    """For a query or a table, which has no file whose absence would show that it is late."""
    if day.events or min(sum(each.visits.values()) for each in usual) < IMPROBABLE_VISITS:
        return None
    return f"it has no events, where each recent day had {min(each.events for each in usual):,} or more"


def missing_names(
    day: DayState,
    usual: Sequence[DayState],
    same_weekday: Sequence[DayState] = (),
    skipped: Collection[int] = (),
    *,
    folders_only: bool = False,
) -> str | None:
    """A sub-folder or a file name that nearly all usual days have is missing, and its events with it."""
    # A job writes fewer parts on a quiet day, and its marker says that those are all.
    is_marked = all(each.is_marked for each in day.files)
    last = max((each.name.rpartition("/")[2] for each in day.files), default="")

    def names_of(file: DayFile) -> set[str]:
        *folders, name = _DATE_OR_RANDOM.sub("*", file.name).split("/")
        return {*folders} if folders_only or (is_marked and name > last and _NUMBERED.match(name)) else {*folders, name}

    def parts_named(state: DayState) -> set[str]:
        """A name that all of a day's files share, such as their date's folder, tells none of them apart."""
        each = list(map(names_of, state.files)) or [set()]
        return set.union(*each) - set.intersection(*each)

    def events(files: Iterable[DayFile]) -> int:
        """A provider that has nothing on the day has an outage."""
        hours = (own for file in files for piece in file.slices for own in piece.hours.items())
        return sum(n for name, own in hours if name in day.providers for hour, n in own.items() if hour not in skipped)

    named = list(map(parts_named, usual))
    regular = {name for name in set[str]().union(*named) if 4 * sum(name in each for each in named) > 3 * len(usual)}
    regular &= set[str]().union(*map(parts_named, same_weekday)) if same_weekday else regular
    if not (missing := regular.difference(*map(names_of, day.files))):
        return None
    files = [[file for file in each.files if missing & names_of(file)] for each in usual]
    lacking, total = median(map(events, files)), median(events(each.files) for each in usual)
    visits = median(sum(DayState([piece for file in own for piece in file.slices]).visits.values()) for own in files)
    pace = min(1, events(file for file in day.files if regular & names_of(file)) / max(1, total - lacking)) or 1
    # Files under other names, as after compaction, may have taken the events over.
    renamed = events(file for file in day.files if not regular & names_of(file))
    if pace * visits < IMPROBABLE_VISITS or 2 * renamed >= pace * lacking or events(day.files) >= total - lacking / 2:
        return None
    return f"it lacks {', '.join(sorted(missing)[:3])}{' and more' * (len(missing) > 3)}, which other days have"


@dataclass(frozen=True)
class Numbering:
    """The files of one folder that are numbered alike."""

    numbers: frozenset[int]
    total: int | None

    @property
    def gaps(self) -> list[int]:
        return sorted(set(range(min(self.numbers), max(self.numbers))) - self.numbers)


def numberings(names: Iterable[str]) -> list[Numbering]:
    numbers: dict[tuple[str, str, str | None], set[int]] = defaultdict(set)
    for path in names:
        folder, _, name = path.rpartition("/")
        if hit := _NUMBERED.match(name):
            total = hit["total"] or next(iter(re.findall(r"^[-_]of[-_](\d{1,5})(?!\d)", name[hit.end() :])), None)
            numbers[folder, hit["stem"], total].add(int(hit["of"] or hit["named"] or hit["hive"] or hit["bigquery"]))
    return [Numbering(frozenset(own), int(total) if total else None) for (*_, total), own in numbers.items()]


def missing_parts(
    own: Sequence[Numbering], neighbours: Sequence[Sequence[Numbering]], *, is_marked: bool = False
) -> str | None:
    """Gaps in the numbers. Spark writes no empty part, so a marker vouches for them, as does their being usual."""
    others = [each for of_a_date in neighbours for each in of_a_date]
    has_gaps = [any(each.gaps for each in of_a_date) for of_a_date in neighbours if of_a_date]
    may_have_gaps = is_marked or 2 * sum(has_gaps) > len(has_gaps)
    firsts = {min(each.numbers) for each in others}
    for each in own:
        lowest = min(each.numbers)
        if each.total and len(each.numbers) < each.total:
            return f"it has {len(each.numbers):,} of its {counted(each.total, 'numbered part')}"
        continues = any(max(other.numbers) + 1 == lowest for other in others if max(other.numbers) < max(each.numbers))
        first = min(firsts) if len(firsts) == 1 and firsts <= {0, 1} and not continues else lowest
        if not may_have_gaps and (missing := [*range(first, lowest), *each.gaps]):
            return f"it lacks the {'part' if len(missing) == 1 else 'parts'} numbered {_spell_runs(missing)}"
    return None


def _spell_runs(numbers: Sequence[int]) -> str:
    """Sorted numbers as `2, 5 to 9`."""
    present = set(numbers)
    firsts, lasts = ([number for number in numbers if number + step not in present] for step in (-1, 1))
    runs = [str(a) + f" to {b}" * (a < b) for a, b in zip(firsts, lasts, strict=True)]
    return ", ".join(runs[:8]) + " and more" * (len(runs) > 8)
