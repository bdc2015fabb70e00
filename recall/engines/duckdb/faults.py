"""Tells a fault of a file, which blocks its days, from a fault of the machine, which ends the run."""

import csv
import re
from collections.abc import Iterator
from contextlib import contextmanager

import duckdb

from recall.core.errors import UnreadableFile, first_line, is_fault_of_the_machine
from recall.settings import SourceConfig

_BEFORE_ANY_ROW = (duckdb.BinderException, duckdb.CatalogException, duckdb.ParserException)
_OF_SQL = (*_BEFORE_ANY_ROW, duckdb.ConversionException, duckdb.OutOfRangeException)


def without_values(error: Exception) -> str:
    """DuckDB quotes the value that it could not use, which may be an id, so only its first plain words are kept."""
    said = first_line(error).rstrip(".")
    if isinstance(error, (OSError, *_BEFORE_ANY_ROW)):
        return said
    words = re.match(r"([A-Za-z ]+ Error: )?([A-Za-z]+( |$|(?=:)))*", said)
    return (words[0].rstrip(": ") if words else "") or type(error).__name__


@contextmanager
def faults_of_the_file(source: SourceConfig) -> Iterator[None]:
    try:
        yield
    except (OSError, duckdb.Error, csv.Error, UnicodeError) as error:
        if is_fault_of_the_machine(error):
            raise
        in_where = source.spec.where and (isinstance(error, _OF_SQL) or "JSON" in str(error))
        fix = "Check the log's where." if in_where else "Export it again."
        raise UnreadableFile(f"cannot be read ({without_values(error)}). {fix}") from None
