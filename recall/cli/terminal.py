"""Messages and progress bars, on standard error."""

import logging
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from recall.cli.output import printable
from recall.core.progress import track_in_log

if TYPE_CHECKING:
    from rich.progress import Progress, TaskID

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


@contextmanager
def working(label: str) -> Iterator[None]:
    """For work of unknown length. Print results after it, since only messages know to stay clear of its line."""
    with _progress_line(label, None) if sys.stderr.isatty() else nullcontext():
        yield


def track(items: Sequence[T], label: str) -> Iterator[T]:
    if not (items and sys.stderr.isatty()):
        yield from track_in_log(items, label)
        return
    with _progress_line(label, len(items)) as task:
        yield from _display().track(items, task_id=task)


@contextmanager
def _progress_line(label: str, total: int | None) -> "Iterator[TaskID]":
    display = _display()
    task = display.add_task(printable(label), total=total)
    is_outermost = not display.live.is_started
    display.start()
    try:
        yield task
    finally:
        display.remove_task(task)
        if is_outermost:  # After an error, an inner step may never be closed.
            display.stop()


@cache
def _display() -> "Progress":
    """One for all steps, so that those inside others show beneath them."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    count = TaskProgressColumn("{task.completed:.0f}/{task.total}")
    columns = TextColumn("{task.description}", markup=False), BarColumn(), count, TimeElapsedColumn()
    return Progress(*columns, console=Console(stderr=True, soft_wrap=True), transient=True, redirect_stdout=False)
