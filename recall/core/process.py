"""What a whole process shares, and a library must therefore leave as it was: environment, logging and collector."""

import gc
import inspect
import logging
import os
import threading
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import TypeVar

T = TypeVar("T")

_is_ours = False
_lock = threading.Lock()
_holders = Counter[str]()
_undoing: dict[str, ExitStack] = {}


def claim_process() -> None:
    """For the command line, whose process is its own. Libraries' warnings mean nothing to its user."""
    global _is_ours
    _is_ours = True
    logging.captureWarnings(True)


@contextmanager
def collector_paused() -> Iterator[None]:
    """For work that makes many objects and no cycles. In our own process, later collections skip those that last."""
    with _shared("collector", _collector_paused):
        yield


@contextmanager
def environment_restored() -> Iterator[None]:
    with _shared("environment", _environment_restored):
        yield


@contextmanager
def warnings_restored() -> Iterator[None]:
    """Many libraries add filters when they are first imported, and one sends all warnings to the log."""
    with _shared("warnings", _warnings_restored):
        yield


def restoring_warnings(kind: type[T]) -> type[T]:
    """Runs every public method of a class under `warnings_restored`, since any may be the first to import a library."""
    for name, method in inspect.getmembers(kind, inspect.isfunction):
        if not name.startswith("_"):
            setattr(kind, name, warnings_restored()(method))
    return kind


@contextmanager
def silenced(logger: str) -> Iterator[None]:
    """Meanwhile, what a library logs reaches none of the caller's handlers."""
    with _shared(f"logger {logger}", lambda: _silenced(logging.getLogger(logger))):
        yield


@contextmanager
def _shared(name: str, change: Callable[[], AbstractContextManager[None]]) -> Iterator[None]:
    """The first thread in makes the change and the last one out undoes it, so none restores another's state."""
    with _lock:
        if not _holders[name]:
            _undoing[name] = ExitStack()
            _undoing[name].enter_context(change())
        _holders[name] += 1
    try:
        yield
    finally:
        with _lock:
            _holders[name] -= 1
            if not _holders[name]:
                _undoing.pop(name).close()


@contextmanager
def _collector_paused() -> Iterator[None]:
    was_enabled = gc.isenabled()
    gc.disable()
    yield
    if _is_ours:
        gc.freeze()
    if was_enabled:
        gc.enable()


@contextmanager
def _environment_restored() -> Iterator[None]:
    before = dict(os.environ)
    yield
    for name in os.environ.keys() - before.keys():
        del os.environ[name]
    os.environ.update(before.items() - os.environ.items())


@contextmanager
def _warnings_restored() -> Iterator[None]:
    shown_by = warnings.showwarning
    with warnings.catch_warnings():
        yield
        if warnings.showwarning is not shown_by:
            logging.captureWarnings(False)


@contextmanager
def _silenced(logger: logging.Logger) -> Iterator[None]:
    before = logger.handlers, logger.propagate
    logger.handlers, logger.propagate = [logging.NullHandler()], False
    yield
    logger.handlers, logger.propagate = before
