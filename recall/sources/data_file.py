"""All that it takes to read one file of a Delta Lake or Iceberg table as its snapshot meant it.

It goes with the part to Spark's executors, and with the profile into the catalog, so only a listing reads the table.
"""

from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Literal

import pydantic

STRUCT, LIST, MAP = "struct", "list", "map"
INSTANT, CLOCK_TIME = "TIMESTAMP WITH TIME ZONE", "TIMESTAMP"
_NOT_STORED = pydantic.Field(exclude=True)


@dataclass(frozen=True, slots=True)
class Field:
    """A column of the table, or a field inside one."""

    name: str
    type: str = ""
    """STRUCT, LIST, MAP, or a type as DuckDB spells it. Empty where the file's own type will do."""
    id: int | None = None
    """Finds it in a file that has field ids."""
    stored_names: tuple[str, ...] = ()
    """Find it in any other."""
    children: tuple["Field", ...] = ()
    """A struct's fields, a list's element, or a map's key and value."""
    default: str | None = None
    """Its value in files that are older than it."""


@dataclass(frozen=True, slots=True)
class Deletes:
    """Where some of the positions of a file's deleted rows are."""

    kind: Literal["inline vector", "vector", "puffin", "parquet"]
    location: str
    """A file or, for an inline vector, its text."""
    offset: int = 0
    data_file: str = ""
    """The name by which that file knows the data file."""

    @property
    def file(self) -> str | None:
        return None if self.kind == "inline vector" else self.location


@dataclass(frozen=True, slots=True)
class DataFile:
    fields: tuple[Field, ...]
    """The columns that the log may use."""
    partition: tuple[tuple[str, str | None], ...] = ()
    """Values by column, for where the file lacks the column."""
    deletes: tuple[Deletes, ...] = ()
    needs_ids: bool = False
    """Whether the table has no names by which to read a file without field ids."""
    refusal: str | None = None
    other_fields: Annotated[tuple[Field, ...], _NOT_STORED] = field(default=(), compare=False)
    days: Annotated[tuple[date, date] | None, _NOT_STORED] = field(default=None, compare=False)
    """No row is before the first or after the last, as far as the table's metadata tells."""
