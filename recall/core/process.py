"""What a whole process shares, and a library must therefore leave as it was: environment, logging and collector."""

import gc
import inspect
import logging
import os
import threading
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, _GeneratorContextManager, contextmanager
from functools import wraps
from typing import ParamSpec, TypeVar

T = TypeVar("T")
P = ParamSpec("P")

_is_ours = False
_lock = threading.Lock()
_holders = Counter[object]()
_undoing: dict[object, ExitStack] = {}


def claim_process() -> None:
    """For the command line, whose process is its own. Libraries' warnings mean nothing to its user."""
    global _is_ours
    _is_ours = True
    logging.captureWarnings(True)


def _shared(change: Callable[P, Iterator[None]]) -> Callable[P, _GeneratorContextManager[None]]:
    """As `contextmanager`. The first thread in makes the change and the last one out undoes it."""

    @contextmanager
    @wraps(change)
    def while_any_is_inside(*arguments: P.args, **keywords: P.kwargs) -> Iterator[None]:
        key = change, arguments
        with _lock:
            if not _holders[key]:
                _undoing[key] = ExitStack()
                _undoing[key].enter_context(contextmanager(change)(*arguments, **keywords))
            _holders[key] += 1
        try:
            yield
        finally:
            with _lock:
                _holders[key] -= 1
                if not _holders[key]:
                    _undoing.pop(key).close()

    return while_any_is_inside


@_shared
def collector_paused() -> Iterator[None]:
    """For work that makes many objects and no cycles. In our own process, later collections skip those that last."""
    was_enabled = gc.isenabled()
    gc.disable()
    yield
    if _is_ours:
        gc.freeze()
    if was_enabled:
        gc.enable()


@_shared
def environment_restored() -> Iterator[None]:
    before = dict(os.environ)
    yield
    for name in os.environ.keys() - before.keys():
        del os.environ[name]
    os.environ.update(before.items() - os.environ.items())


@_shared
def warnings_restored() -> Iterator[None]:
    """Many libraries add filters when they are first imported, and one sends all warnings to the log."""
    shown_by = warnings.showwarning
    with warnings.catch_warnings():
        yield
        if warnings.showwarning is not shown_by:
            logging.captureWarnings(False)


def restoring_warnings(kind: type[T]) -> type[T]:
    """Runs every public method of a class under `warnings_restored`, since any may be the first to import a library."""
    for name, method in inspect.getmembers(kind, inspect.isfunction):
        if not name.startswith("_"):
            setattr(kind, name, warnings_restored()(method))
    return kind


@_shared
def silenced(name: str) -> Iterator[None]:
    """Meanwhile, what a library logs reaches none of the caller's handlers."""
    logger = logging.getLogger(name)
    before = logger.handlers, logger.propagate
    logger.handlers, logger.propagate = [logging.NullHandler()], False
    yield
    logger.handlers, logger.propagate = before
