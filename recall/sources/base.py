"""The interface of every source."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import ClassVar, NamedTuple

from recall.settings import SourceConfig

UNDATED = date.min
"""The one date of a source whose path has no `{day}`."""


class Part(NamedTuple):
    """What is read in one go: a file, or a query's answer for one date."""

    name: str
    version: str
    """Changes whenever the content may have."""
    date: date


@dataclass(frozen=True)
class Listing:
    """What a source has for one date."""

    versions: dict[str, str]
    """By the name of each part."""
    marked: frozenset[str] = frozenset()
    """The parts' folders that a success marker vouches for."""
    table_format: str | None = None
    """Delta Lake, Iceberg or Hudi, if the files belong to such a table, in which not every file counts."""

    @property
    def table_refusal(self) -> str:
        return (
            f"{min(self.versions)} is part of a table in the {self.table_format} format. Its folder also holds deleted "
            "and replaced rows, so reading its files would give wrong counts. Export the table, or read it by a query."
        )


class Content(NamedTuple):
    """A part's bytes on this machine, and what the source knows of them."""

    file: Path
    name: str
    """A file's path, whose ending tells its format and whose folders may be columns. Empty for an answer."""
    format: str | None = None
    """Set where the source decides it. The text is then UTF-8 and not compressed, whatever the settings say."""
    ambiguous: frozenset[str] = frozenset()
    """Names that several columns with differing values have."""


class Source(ABC):
    has_versions: ClassVar[bool]
    """Whether a listing shows what has changed. If not, only reading does, and what is read must be copied."""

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
    def fetch(self, parts: Sequence[Part]) -> AbstractContextManager[list[Content]]:
        """Raises UnreadableFile for a fault of a part, and Unreachable if no other part would fare better."""

    @abstractmethod
    def nothing_for(self, day: date) -> str:
        """A sentence that says where nothing was found for a date."""

    def is_current(self, part: Part) -> bool:
        return self.version_of(part) == part.version
