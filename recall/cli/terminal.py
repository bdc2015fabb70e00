"""Messages and progress bars, on standard error."""

import logging
import sys
from collections.abc import Iterator, Sequence
from typing import TypeVar

from recall.cli.output import printable
from recall.core.progress import track_in_log

T = TypeVar("T")


class _Messages(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say(record.getMessage())


def say(message: str) -> None:
    print(printable(message), file=sys.stderr)


def show_messages() -> None:
    logger = logging.getLogger("recall")
    logger.handlers, logger.propagate = [_Messages()], False
    logger.setLevel(logging.INFO)


def track(items: Sequence[T], label: str) -> Iterator[T]:
    if not (items and sys.stderr.isatty()):
        yield from track_in_log(items, label)
        return

    from rich.console import Console
    from rich.markup import escape
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        yield from progress.track(items, description=escape(label))
