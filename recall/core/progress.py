"""How long steps show their progress, without knowing whether a terminal or a task log is watching."""

import logging
import time
from collections.abc import Iterator, Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")
logger = logging.getLogger(__name__)


class Track(Protocol):
    def __call__(self, items: Sequence[T], label: str) -> Iterator[T]: ...


def track_in_log(items: Sequence[T], label: str) -> Iterator[T]:
    reported_at = time.monotonic()
    for done, item in enumerate(items):
        if time.monotonic() - reported_at > 30:
            logger.info("%s: %d of %d", label, done, len(items))
            reported_at = time.monotonic()
        yield item
