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
    """A part that is gone or changed, if this day's events cannot be read without it."""
    difference: Hold | None = None
    """Why these events are not those that the log has now, unless they have wholly expired."""
    is_kept: bool = False
    """Whether they are those of an earlier state of the log."""
    is_intact: bool = True
    """Whether the log is known to have all that the day was published from."""
    is_unread: bool = False
    """`Delivery.is_unread`."""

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
