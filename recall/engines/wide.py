"""What an engine does: everything that reads the big logs. All that it hands back is the size of the matches."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from recall.logs.profile import FileProfile
from recall.planning.arrival import LogDay
from recall.settings import Source

if TYPE_CHECKING:
    import pyarrow as pa


class File(NamedTuple):
    path: str
    signature: str
    file_date: date


class Scan(NamedTuple):
    """What is wanted of one day of a log."""

    log_day: LogDay
    matches: list[str]
    """The partitions to join it to."""
    counted: bool


class Engine(Protocol):
    days_at_a_time: int
    """Work is saved after each such group of days."""

    def profile(self, source: Source, files: Sequence[File]) -> list[FileProfile]: ...

    def scan(self, scans: Sequence[Scan]) -> None:
        """Add to DuckDB's tables `new_touches` and `new_volumes`. Volumes may come in parts, to be summed."""

    def select(self, name: str, days: Sequence[LogDay], **parameters: Any) -> "pa.Table":
        """Run a query of `sql/` that both engines understand on the view `events`."""
