"""What is known of a file once it has been read, and whether a date's files are refused."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from recall.core.limits import MAX_PROVIDERS, MAX_SLATE
from recall.settings import SourceConfig
from recall.sources.base import Part
from recall.sources.data_file import DataFile

READING_RULES = 3
"""Raise it when a release reads other events from the same file. Files that are still there are then read again."""
USER_BITS = 63
SNAPSHOT_DAY = date(1970, 1, 1)
"""The nominal day of an attribute file's rows, which have no time."""
TOO_MANY_PROVIDERS = (
    f"has over {MAX_PROVIDERS} providers on one day. Check columns: {{provider: ...}}, or reason in drops."
)
SLATE_TOO_LONG = f"has a slate of over {MAX_SLATE:,} items. Check the log's item column and item_separator."
CHANGED_WHILE_READ = "changed while it was being read. The next run reads it again."


class Volume(NamedTuple):
    """The columns of `recall_volumes`, for one provider or a whole log."""

    event_count: int = 0
    pairs: int = 0
    users: int = 0
    items: int | None = 0
    """None in the rows of warehouse format 0001."""
    deepest_rank: int | None = None


class DayVolumes(NamedTuple):
    """Of one day's events in some files that were read together."""

    digest: int
    by_provider: dict[str, Volume]


@dataclass(frozen=True, slots=True)
class Slice:
    """One file's events on one day, or just those that stay in place, or those that were cleaned.

    Digests are sums over rows, so they ignore order and how files are split.
    """

    day: date
    events: int
    pairs_digest: int
    """Of users, items and times alone: all that decides which matches there are."""
    digest: int
    providers: tuple[str, ...]
    ranked: bool
    first_at: int
    last_at: int
    partition: str | None = None
    """The workspace's copy, or None for a file that is read in place."""
    hours: dict[str, dict[int, int]] = field(default_factory=dict)
    """Events by provider, which is "" where there is none, and then by the hour on the clock of the day's zone."""
    volumes: DayVolumes | None = field(default=None, compare=False)
    user_bits: dict[int, int] = field(default_factory=dict)
    """By the same hour, `USER_BITS` bits of which each of its users has set one, by a hash."""


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    version: str
    reader_hash: str
    """`SourceConfig.reader_hash` when the file was read."""
    rules: int = 1
    """`READING_RULES` then."""
    error: str | None = None
    blank: bool = False
    rows: int = 0
    """Those that `where` leaves in."""
    anonymous: int = 0
    rejected: int = 0
    first_rejected: str | None = None
    rejected_partition: str | None = None
    """Its rejected rows or, with an error, its first line. Only there are a bad row's values kept."""
    cut_short: bool = False
    """Its last row is rejected, and has no line ending."""
    low_ranks: int = 0
    absent: tuple[str, ...] = ()
    unmatched: tuple[str, ...] = ()
    """Optional columns that the settings name and the file lacks."""
    days_seen: tuple[date, ...] = ()
    """Days with any row, taken before `where`."""
    slices: tuple[Slice, ...] = ()
    in_place: bool = False
    """Whether it stays where it is, and has no irregular row."""
    failed_tests: tuple[str, ...] = ()
    """Of a file that stays where it is: the tests that tell its plain rows from the irregular ones."""
    hashed_by: str = ""
    """The release whose own quick hash made the digests. Narrow logs have one that never changes."""
    own_timezone: bool | None = None
    """For a file with INT96 times: whether the log set a `timezone`, which `reader_hash` alone does not always show."""
    data_file: DataFile | None = None

    @property
    def bare(self) -> "Profile":
        """All that is worth remembering of a file that is gone, but for its slices."""
        return Profile(self.name, self.version, self.reader_hash, self.rules, hashed_by=self.hashed_by)

    def was_read_as(self, source: SourceConfig) -> bool:
        """Whether reading the file again under these settings would give the same."""
        return self.reader_hash == source.reader_hash and self.own_timezone in (None, bool(source.spec.timezone))

    def has_the_events_of(self, other: "Profile") -> bool:
        comparable = self.hashed_by == other.hashed_by
        ours, theirs = (
            [(day, *sums[:3], comparable and sums[3]) for day, sums in file._by_day().items()] for file in (self, other)
        )
        return (ours, self.days_seen) == (theirs, other.days_seen)

    def _by_day(self) -> dict[date, tuple[int, int, int, int]]:
        """The events, their first and last time, and their digest."""
        days: dict[date, tuple[int, int, int, int]] = {}
        for own in self.slices:
            events, first, last, digest = days.get(own.day, (0, own.first_at, own.last_at, 0))
            days[own.day] = events + own.events, min(first, own.first_at), max(last, own.last_at), digest + own.digest
        return days

    def with_digests_of(self, earlier: "Profile | None") -> "Profile":
        """A file that is unchanged keeps its digests when a library's hash changes, or its days would be restated."""
        is_the_same = earlier and (earlier.version, earlier.reader_hash) == (self.version, self.reader_hash)
        if not (earlier and is_the_same and earlier.hashed_by != self.hashed_by and self.has_the_events_of(earlier)):
            return self
        digests = {day: sums[3] for day, sums in earlier._by_day().items()}
        slices = (replace(own, digest=digests.pop(own.day, 0)) for own in self.slices)
        return replace(self, slices=tuple(slices), hashed_by=earlier.hashed_by)


class Piece(NamedTuple):
    """Where some of a day's events are."""

    source: SourceConfig
    file: Profile
    slice: Slice
    file_date: date

    @property
    def part(self) -> Part:
        return Part(self.file.name, self.file.version, self.file_date, self.file.data_file)


def refusal(files: Sequence[Profile], max_rejected: float) -> str | None:
    """Why a date's files, or an undated log as a whole, cannot be used."""
    if broken := next((file for file in files if file.error), None):
        return f"{broken.name} {broken.error}"
    if files and all(file.blank for file in files):
        return f"{files[0].name} is empty, without even a header. Export it again, or list the day in empty_days."
    rows = sum(file.rows for file in files)
    anonymous = sum(file.anonymous for file in files)
    rejected = sum(file.rejected for file in files)
    if rejected and (rejected >= rows or (rejected >= 10 and rejected > max_rejected * rows)):
        worst = max(files, key=lambda file: file.rejected)
        return f"{worst.name}: {rejected:,} of {rows:,} rows are rejected. {worst.first_rejected}"
    if cut := next((file for file in files if file.cut_short), None):
        return f"{cut.name} stops in the middle of a row. Export it again or, if it is whole, end it with a newline."
    if anonymous == rows >= 10:
        worst = max(files, key=lambda file: file.anonymous)
        return f"{worst.name}: all {rows:,} rows, from the first on, have no user. Check columns: {{user: ...}}."
    return None
