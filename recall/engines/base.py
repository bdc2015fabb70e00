"""What an engine does: everything that reads the big logs. All that it hands back is the size of the matches."""

from collections.abc import Callable, Generator, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from recall.settings import SourceConfig
from recall.sources import Part
from recall.sources.log_day import LogDay
from recall.sources.profile import Profile, Slice, Volume

if TYPE_CHECKING:
    import pyarrow as pa

Upcoming = Callable[[date], Sequence[Slice]]
"""The relevant events whose matches may look back on a day."""


class Scan(NamedTuple):
    """What is wanted of one day of a log."""

    log_day: LogDay
    matches: list[str]
    """The partitions to join it to."""
    counted: bool
    reach: int
    """No match that it is joined to is more days later."""
    request_days: int | None = None
    """If given, the requests are wanted too, for the matches that are at most so many days later."""


class Scanned(NamedTuple):
    days: list[LogDay]
    retrievals: list["pa.Table"]
    volumes: dict[date, dict[str, Volume]]
    """By day and provider."""


class Engine(Protocol):
    """Results come in order and as they are ready, so that the caller can save them. It closes the generator."""

    def profile(
        self, source: SourceConfig, parts: Sequence[Part], upcoming: Upcoming | None = None
    ) -> Generator[Profile]:
        """With `upcoming`, a scan will follow, and the engine may prepare for it."""

    def scan(self, scans: Sequence[Scan]) -> Generator[Scanned]: ...

    def select(self, name: str, days: Sequence[LogDay], first: int = 0, **parameters: Any) -> "pa.Table":
        """Run a query of `sql/` that both engines understand on the input `events`.

        With `first`, the query only samples, so the engine may leave out all but about so many events.
        """
