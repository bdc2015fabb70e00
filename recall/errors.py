"""Failures that are explained to the user instead of being shown as a traceback."""


class RecallError(Exception):
    """The message says what is wrong, where, and what to do."""

    exit_code = 1


class UsageError(RecallError):
    """The settings or the arguments are wrong, so trying again cannot help."""

    exit_code = 2


class UnreadableFile(RecallError):
    """A log file is refused. It blocks the days that need it, not the run."""


class LogChanged(RecallError):
    """A file changed after it was profiled, so the plan no longer holds."""


def first_line(error: BaseException) -> str:
    """The part of a library's message that is fit to quote: later lines echo SQL or data."""
    return next(iter(str(error).strip().splitlines()), type(error).__name__)[:300]
