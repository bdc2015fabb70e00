"""The interface of every source."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from recall.settings import SourceConfig
from recall.sources.data_file import DataFile

if TYPE_CHECKING:
    import pyarrow.parquet as pq

UNDATED = date.min
"""The one date of a source whose path has no `{day}`."""
ANSWER = "answer"
"""The format of a query's rows."""


class Part(NamedTuple):
    """What is read in one go: a file, or a query's answer for one date."""

    name: str
    version: str
    """Changes whenever the content may have."""
    date: date
    data_file: DataFile | None = None
    """Set for a file of a table."""


UnusedChunks = Callable[[Part, "pq.FileMetaData"], Iterable["pq.ColumnChunkMetaData"]]
"""What will not be read of a Parquet file, and so need not be fetched."""


@dataclass(frozen=True)
class Listing:
    """What a source has for one date."""

    versions: dict[str, str]
    """By the name of each part."""
    marked: frozenset[str] = frozenset()
    """The parts' folders that a success marker vouches for."""
    refusal: str | None = None
    """Why none of it may be read."""
    tables: dict[str, str] = field(default_factory=dict)
    """The tables that a path has reached into, in which not every file counts: the format of each, by its folder."""
    snapshot: str | None = None
    """Says which, if the parts are the files of a table's snapshot. Their names and their number then mean nothing."""
    data_files: dict[str, DataFile] = field(default_factory=dict)
    """By name, all the files of that snapshot, including those that `within` has left out of the parts."""
    days_unread: tuple[date, ...] = ()
    """The nearest days, before and after those that are needed, that the files left out have rows on."""

    def parts(self, day: date) -> list[Part]:
        return [Part(name, version, day, self.data_files.get(name)) for name, version in self.versions.items()]

    def within(self, first: date, last: date, kept: Collection[str] = ()) -> "Listing":
        """Without the files that have no row on these days, but for those that are to be `kept`."""
        bounded = {name: file.days for name, file in self.data_files.items() if file.days and name not in kept}
        earlier = {name: days[1] for name, days in bounded.items() if days[1] < first}
        later = {name: days[0] for name, days in bounded.items() if days[0] > last}
        versions = {name: own for name, own in self.versions.items() if name not in earlier and name not in later}
        nearest = (max(earlier.values(), default=None), min(later.values(), default=None))
        return replace(self, versions=versions, days_unread=tuple(filter(None, nearest)))


class QueryAnswer(NamedTuple):
    """What a query gave. Its file has two columns for the n-th name: `text_n`, and `json_n` for lists and objects."""

    names: Sequence[str]
    nested: frozenset[str]
    """The names that have any list or object."""
    ambiguous: frozenset[str]
    """The names that several columns with differing values have."""
    is_excerpt: bool = False
    """Whether it holds only the few rows that the database could not judge."""


class Content(NamedTuple):
    """A part's bytes on this machine, and what the source knows of them."""

    file: Path
    name: str
    """A file's path, whose ending tells its format and whose folders may be columns. Empty for an answer."""
    format: str | None = None
    """Set where the settings do not decide it. Text is then UTF-8 and not compressed."""
    data_file: DataFile | None = None
    deleted: Path | None = None
    """Parquet with the `position` of each of its rows that its table has deleted."""
    answer: QueryAnswer | None = None


class Source(ABC):
    has_versions: ClassVar[bool]
    """Whether a listing shows what has changed. If not, only reading does."""

    def __init__(self, config: SourceConfig) -> None:
        self.config = config

    @abstractmethod
    def listing(self, dates: Sequence[date], attempt: str = "") -> dict[date, Listing]:
        """Those of the dates that have parts. Without versions of its own, a source gives each part `attempt`.

        A listing that fails is an error, never an empty or expired log.
        """

    @abstractmethod
    def version_of(self, part: Part) -> str | None:
        """The part's version now, or None if it is gone."""

    @abstractmethod
    def size_of(self, part: Part) -> int | None:
        """In bytes, if it is known without reading."""

    @abstractmethod
    def fetch(self, parts: Sequence[Part], unused: UnusedChunks | None = None) -> AbstractContextManager[list[Content]]:
        """Raises UnreadableFile for a fault of a part, and Unreachable if no other part would fare better."""

    @abstractmethod
    def nothing_for(self, day: date) -> str:
        """A sentence that says where nothing was found for a date."""

    def is_current(self, part: Part) -> bool:
        return self.version_of(part) == part.version
