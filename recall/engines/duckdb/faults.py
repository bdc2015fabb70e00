"""Tells a fault of a file, which blocks its days, from a fault of the machine, which ends the run."""

import csv
import re
from collections.abc import Iterator
from contextlib import contextmanager

import duckdb

from recall.core.errors import UnreadableFile, first_line, is_fault_of_the_machine
from recall.settings import SourceConfig
from recall.sources.profile import SLATE_TOO_LONG

BEFORE_ANY_ROW = (duckdb.BinderException, duckdb.CatalogException, duckdb.ParserException)
_OF_A_VALUE = (duckdb.ConversionException, duckdb.OutOfRangeException)


class FaultOfOurs(UnreadableFile):
    """One of our own queries failed on a file."""


def without_values(error: Exception) -> str:
    """DuckDB quotes the value that it could not use, which may be an id. A number may be one without quotes."""
    if isinstance(error, (OSError, *BEFORE_ANY_ROW)):
        return first_line(error).rstrip(".")
    said = re.sub(r""" ?['"]/[^'"\n]*['"]""", "", str(error).partition("\n\nLINE ")[0])  # The message names the file.
    said = re.sub(r"""(?s)(?<![A-Za-z])['"](.*['"]|.*)""", "***", said)
    return re.sub(r"(?<!\S)(?![A-Z]+-?\d+\b)\S*[\d@]\S*", "***", first_line(Exception(said))).rstrip(".:")


@contextmanager
def faults_of_the_file(source: SourceConfig) -> Iterator[None]:
    try:
        yield
    except (OSError, duckdb.Error, csv.Error, UnicodeError) as error:
        if is_fault_of_the_machine(error):
            raise
        if str(error).startswith(f"Invalid Input Error: {SLATE_TOO_LONG}"):
            raise UnreadableFile(SLATE_TOO_LONG) from None
        said = f"cannot be read ({without_values(error)})."
        if source.spec.where and (isinstance(error, _OF_A_VALUE) or "JSON" in str(error)):
            raise UnreadableFile(f"{said} Check the log's where.") from None
        if isinstance(error, BEFORE_ANY_ROW + _OF_A_VALUE):
            raise FaultOfOurs(f"{said} The fault is in Retrieval Recall's own SQL, so please report it.") from None
        raise UnreadableFile(f"{said} Export it again.") from None
