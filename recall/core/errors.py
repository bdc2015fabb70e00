"""Failures that are explained to the user instead of being shown as a traceback."""

import errno
import re
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import date


class RecallError(Exception):
    """The message says what is wrong, where, and what to do."""

    exit_code = 1


class UsageError(RecallError):
    """The settings or the arguments are wrong, so trying again cannot help."""

    exit_code = 2


class UnreadableFile(RecallError):
    """A log file is refused. It blocks the days that need it, not the run."""


class Unreachable(UnreadableFile):
    """No other part of the same source would fare better."""


class StorageError(RecallError):
    """Storage failed, which says nothing about the files on it."""


class NoResult(RecallError):
    """The data cannot answer the question, such as an experiment with an empty control."""


class LogChanged(RecallError):
    """A file changed after it was profiled, so the plan no longer holds."""


class QueryChanged(LogChanged):
    """What a database gives for these dates of a log's sources is not what it was when they were profiled."""

    def __init__(self, message: str, dates: Collection[tuple[str, date]]) -> None:
        super().__init__(message)
        self.dates = dates
        """Each with the id of its source."""


def how_to_install(extra: str) -> str:
    return f'In a checkout, run `make install-all`, or `pip install ".[{extra}]"` for an environment of your own.'


def first_line(error: BaseException) -> str:
    """The part of a library's message that is fit to quote: later lines echo SQL or data."""
    return next(iter(str(error).strip().splitlines()), type(error).__name__)[:300]


def is_fault_of_the_machine(error: BaseException) -> bool:
    """Such a fault ends the run. A fault of a file only blocks the days that need it."""
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EMFILE, errno.ENOMEM)
    return (
        isinstance(error, StorageError | MemoryError)
        or type(error).__name__ in ("OutOfMemoryException", "InterruptException")
        or (type(error).__name__ == "IOException" and "Could not write" in str(error))
    )


@contextmanager
def explained(carries_on: str = "") -> Iterator[None]:
    """Turn the machine's failures into messages, which end with `carries_on`."""
    try:
        yield
    except StorageError as error:
        raise RecallError(f"{error}{carries_on}") from None
    except MemoryError:
        raise RecallError(f"The machine is out of memory. Lower memory_limit.{carries_on}") from None
    except OSError as error:
        raise RecallError(
            f"Cannot use {error.filename or 'the disk'}: {error.strerror or error}.{carries_on}"
        ) from None
    except Exception as error:
        duckdb = sys.modules.get("duckdb")  # An idle run never imports it.
        if duckdb and isinstance(error, duckdb.OutOfMemoryException):
            raise RecallError(f"{first_line(error)}. Raise memory_limit, or free some disk.{carries_on}") from None
        if duckdb and isinstance(error, duckdb.IOException):
            # A failed write comes wrapped in JSON.
            write = re.search(r'Could not write file \\?"(.*?)\\?": ([^"\n]+)', str(error))
            cause = f"write {write[1]}: {write[2]}" if write else f"use the workspace: {first_line(error)}"
            raise RecallError(f"Cannot {cause}.{carries_on}") from None
        if duckdb and isinstance(error, duckdb.Error) and (file := re.search(r"[^'\"]+\.parquet", str(error))):
            raise RecallError(f"{file[0]} is damaged. If it is in the workspace, delete it.") from None
        raise
