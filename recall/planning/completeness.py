"""Whether a day of a log is whole, judged by the days around it. Pure.

Each rule returns what is missing, in words, or None.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median

from recall.core.wording import counted

USUAL_DAYS = 7
STEADY_EVENTS = 20
"""An hour is steady if it had this many events on each of the usual days."""
_FEWEST_USUAL_DAYS_OF_FILES = 3
# Fewer than this can all fail to happen by chance.
_FEWEST_EXPECTED = 10
_FEWEST_HOURS_FOR_A_PACE = 3
_NUMBERED = re.compile(
    r"(?P<stem>.*?)(?:"
    r"(?<!\d)(?P<of>\d+)[-_]of[-_](?P<total>\d{1,5})(?!\d)"
    r"|(?<![a-z])(?:part|shard|chunk)[-_.]?(?:[mr]-)?(?P<named>\d{1,5})(?![\da-z])"
    r"|^(?P<hive>0\d{5})_\d"
    r"|(?<!\d)(?P<bigquery>0{7}\d{5})(?!\d))",
    re.IGNORECASE,
)

Hours = Mapping[str, Mapping[int, int]]
"""Events by provider and hour."""


@dataclass(frozen=True)
class Volume:
    """What one day or date holds."""

    hours: Hours
    files: int = 0

    @cached_property
    def events(self) -> int:
        return sum(sum(hours.values()) for hours in self.hours.values())

    @cached_property
    def by_hour(self) -> Counter[int]:
        return sum(map(Counter, self.hours.values()), Counter[int]())

    def without(self, provider: str | None) -> "Volume":
        return Volume({name: hours for name, hours in self.hours.items() if name != provider}, self.files)


def merged(all_hours: Iterable[Hours]) -> Hours:
    total: dict[str, Counter[int]] = defaultdict(Counter)
    for hours in all_hours:
        for provider, own in hours.items():
            total[provider].update(own)
    return total


def empty_hours(day: Volume, usual: Sequence[Volume], skipped: Collection[int] = ()) -> list[int]:
    """The steady hours that are empty, unless their events have moved. Clocks went forward over the `skipped` ones."""
    if len(usual) < USUAL_DAYS:
        return []
    usual = _but_for_an_outage(day, usual)
    today, before = day.by_hour, [each.by_hour for each in usual]
    steady = {
        hour: median(each[hour] for each in before)
        for hour in range(24)
        if hour not in skipped and min(each[hour] for each in before) >= STEADY_EVENTS
    }
    empty = [hour for hour in steady if not today[hour]]
    ratios = [today[hour] / events for hour, events in steady.items() if today[hour]]
    pace = median(ratios) if len(ratios) >= _FEWEST_HOURS_FOR_A_PACE else 1
    expected = pace * sum(steady[hour] for hour in empty)
    most = {hour: pace * max(each[hour] for each in before) for hour in today}
    moved = sum(today[hour] - top for hour, top in most.items() if today[hour] > top + 3 * math.sqrt(top))
    # With no steady hour left to show the day's pace, a batch that moved may be that of a quiet day.
    has_moved = moved >= expected * (0.5 if ratios else 0.1)
    return [] if expected < _FEWEST_EXPECTED or has_moved or _are_one_providers(empty, day, usual) else empty


def _are_one_providers(hours: Sequence[int], day: Volume, usual: Sequence[Volume]) -> bool:
    """Whether one provider of several has these hours to itself, on a day that lacks no file."""
    owners = {name for each in usual for name, own in each.hours.items() if any(own.get(hour) for hour in hours)}
    others = set.intersection(set(day.hours), *(set(each.hours) for each in usual)) - owners
    return len(owners) == 1 and bool(others) and day.files >= min(each.files for each in usual)


def few_files(day: Volume, usual: Sequence[Volume]) -> str | None:
    """Under half of both the usual files and the usual events."""
    if len(usual) < _FEWEST_USUAL_DAYS_OF_FILES:
        return None
    files = median(each.files for each in usual)
    events = median(each.events for each in _but_for_an_outage(day, usual))
    # Where each of a few events makes a file, both halve by chance.
    is_sparse = events < STEADY_EVENTS and len({each.files for each in usual}) > 1
    if is_sparse or 2 * day.files >= files or 2 * day.events >= events:
        return None
    has = f"{counted(day.files, 'file')} and {counted(day.events, 'event')}"
    return f"it has {has}, where {files:,.0f} and {events:,.0f} are usual"


def no_rows_yet(day: Volume, usual: Sequence[Volume]) -> str | None:
    """For a query or a table, which has no file whose absence would show that it is late."""
    if day.events or not usual or (fewest := min(each.events for each in usual)) < STEADY_EVENTS:
        return None
    return f"it has no events, where each recent day had {fewest:,} or more"


def _but_for_an_outage(day: Volume, usual: Sequence[Volume]) -> Sequence[Volume]:
    """The usual days without the provider that has stopped, if it is the only one."""
    regular = set.intersection(*(set(each.hours) for each in usual))
    stopped = regular - set(day.hours)
    return [each.without(*stopped) for each in usual] if len(stopped) == 1 < len(regular) else usual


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


def missing_parts(own: Sequence[Numbering], neighbours: Sequence[Sequence[Numbering]]) -> str | None:
    """Gaps in the numbers, unless most dates have them, as where a job writes no empty parts."""
    others = [each for of_a_date in neighbours for each in of_a_date]
    has_gaps = [any(each.gaps for each in of_a_date) for of_a_date in neighbours if of_a_date]
    gaps_are_usual = 2 * sum(has_gaps) > len(has_gaps)
    firsts = {min(each.numbers) for each in others}
    for each in own:
        lowest = min(each.numbers)
        if each.total and len(each.numbers) < each.total:
            return f"it has {len(each.numbers):,} of its {counted(each.total, 'numbered part')}"
        continues = any(max(other.numbers) + 1 == lowest for other in others if max(other.numbers) < max(each.numbers))
        first = min(firsts) if len(firsts) == 1 and firsts <= {0, 1} and not continues else lowest
        if not gaps_are_usual and (missing := [*range(first, lowest), *each.gaps]):
            return f"it lacks the {'part' if len(missing) == 1 else 'parts'} numbered {spell_runs(missing)}"
    return None


def missing_last_parts(
    own: Sequence[Numbering], day: Volume, usual: Sequence[tuple[Sequence[Numbering], Volume]]
) -> str | None:
    """The numbers stop short of where they always end, and the events fall with them, which compaction's do not."""
    lasts = {max(each.numbers) for numbered, _ in usual for each in numbered}
    if len(usual) < _FEWEST_USUAL_DAYS_OF_FILES or len(lasts) != 1 or not own or not all(each for each, _ in usual):
        return None
    last, usual_last = min(max(each.numbers) for each in own), lasts.pop()
    volumes = _but_for_an_outage(day, [volume for _, volume in usual])
    share = day.files / median(each.files for each in volumes)
    if last >= usual_last or day.events >= (1 + share) / 2 * median(each.events for each in volumes):
        return None
    return f"its numbered parts stop at {last}, where those of recent days go on to {usual_last}"


def spell_runs(numbers: Sequence[int]) -> str:
    """Sorted numbers as `2, 5 to 9`."""
    present = set(numbers)
    firsts, lasts = ([number for number in numbers if number + step not in present] for step in (-1, 1))
    runs = [str(a) + f" to {b}" * (a < b) for a, b in zip(firsts, lasts, strict=True)]
    return ", ".join(runs[:8]) + " and more" * (len(runs) > 8)
