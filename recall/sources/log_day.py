"""One day of one log: where its events are, and whether they can be used."""

from dataclasses import dataclass
from datetime import date

from recall.core.units import Hold
from recall.settings import Log
from recall.sources.profile import Piece, Volume


@dataclass(frozen=True, slots=True)
class LogDay:
    log: Log
    day: date
    hold: Hold | None
    pieces: tuple[Piece, ...]
    """The last accepted events, even while the log is held."""
    digest: str
    pairs_digest: str
    expired: str | None
    """A part that is gone, if this day's events cannot be read without it."""
    is_intact: bool = True
    """Whether the log still has all that it ever had for the day."""
    is_forgone: bool = False
    """Whether a forced backfill has given up some of its events."""

    @property
    def events(self) -> int:
        return sum(piece.slice.events for piece in self.pieces)

    @property
    def partitions(self) -> list[str]:
        return [piece.slice.partition for piece in self.pieces if piece.slice.partition]

    @property
    def volumes(self) -> dict[str, Volume] | None:
        """By provider, if all the day's events were counted when their files were profiled."""
        digest = sum(piece.slice.digest for piece in self.pieces)
        counted = (piece.slice.volumes for piece in self.pieces)
        return next((each.by_provider for each in counted if each and each.digest == digest), None)


def events_of(digest: str) -> int:
    return int(digest.partition(":")[0])
