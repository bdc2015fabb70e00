"""Tells a fault of a file, which blocks its days, from a fault of the machine, which ends the run."""

import csv
from collections.abc import Iterator
from contextlib import contextmanager

from recall.errors import UnreadableFile, first_line, is_fault_of_the_machine
from recall.settings import SourceConfig

_FAULTS_OF_SQL = ("BinderException", "CatalogException", "ConversionException", "OutOfRangeException")


@contextmanager
def faults_of_the_file(source: SourceConfig, engine_error: type[Exception]) -> Iterator[None]:
    try:
        yield
    except UnicodeError:
        raise UnreadableFile(
            f"is not {source.spec.encoding} text. Set the log's encoding, such as cp1252 or utf-16."
        ) from None
    except (OSError, engine_error, csv.Error) as error:
        if is_fault_of_the_machine(error):
            raise
        in_where = source.spec.where and type(error).__name__ in _FAULTS_OF_SQL
        fix = "Check the log's where." if in_where else "Export it again."
        raise UnreadableFile(f"cannot be read ({first_line(error)}). {fix}") from None
