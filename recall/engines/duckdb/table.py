"""A log file as a table of named columns, whatever its format."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple
from urllib.parse import unquote

from recall.core.errors import UnreadableFile
from recall.core.queries import literal
from recall.settings.fields import normal

OBJECT = "OBJECT"
"""The type of a JSON file's objects."""


def is_word(name: str) -> bool:
    """Whether a key looks more like the name of a field than like an id in a map."""
    return bool(re.fullmatch(r"[^\d@]+\d{0,2}[^\d@]*", name))


@dataclass(frozen=True)
class Column:
    name: str
    sql: str
    type: str = "VARCHAR"
    untyped: bool = True
    """Text that may stand for a number or a date, as in a CSV file."""
    listed: bool = True
    """Whether its name is surely no id, so that a message may show it."""
    ambiguous: bool = False
    """Whether another column has the same name."""

    @property
    def is_list(self) -> bool:
        return self.type.endswith("]")

    @property
    def scalar_type(self) -> str:
        return re.sub(r"\[\d*\]$", "", self.type)

    @property
    def holds_objects(self) -> bool:
        return self.type.startswith(("STRUCT", "MAP", OBJECT))


class FirstLine(NamedTuple):
    number: int
    text: str
    advice: str = ""


class UnknownColumns(UnreadableFile):
    """What stands where the names of columns should may be ids, so the message leaves it out."""

    def __init__(self, message: str, line: FirstLine) -> None:
        super().__init__(message)
        self.line = line


class Unsuitable(UnreadableFile):
    """Files cannot be streamed, or read together, so each must be loaded by itself. It says why."""


class WrongSetting(UnreadableFile):
    """By its first bytes, a file needs another setting. That is good advice only if the log's other files do too."""

    def __init__(self, fault: str, setting: str) -> None:
        super().__init__(fault)
        self.setting = setting


@dataclass(frozen=True)
class LogTable:
    sql: str
    columns: list[Column]
    """Earlier ones win: a column with a dot in its name comes before a nested field, and both before a folder."""
    line_number: str = "row_number() over ()"
    malformed: str = "null::varchar"
    """The text of a row that could not be parsed."""
    sparse: bool = False
    """Whether a column can be absent merely because no row has a value for it."""
    unended_line: int | None = None
    unrecognised: FirstLine | None = None
    """Set if the file names none of the columns that the log uses."""
    can_stay: bool = False
    """Whether it is Parquet that can be read as it lies."""
    has_int96: bool = False
    has_a_row_a_line: bool = False
    """Whether each line of a text file was read by itself."""
    row_count: int | None = None
    """How many rows it must turn out to have, if it is streamed."""
    file_number: str = "0"
    """Where several files are read together."""
    is_excerpt: bool = False
    """Whether it is a few rows of many more, none of which has text in brackets."""
    file_date: date | None = None
    """That of its path, where it is read alone."""

    def find(self, name: str) -> Column | None:
        found = next((column for column in self.columns if normal(column.name) == normal(name)), None)
        if found and found.ambiguous:
            raise UnreadableFile(f"has two columns named {name!r}. Rename one of them.")
        return found

    def need(self, name: str, fix: str) -> Column:
        if found := self.find(name):
            return found
        if line := self.unrecognised:
            shown = "`recall logs --rejected` shows its first line after a run."
            raise UnknownColumns(f"has no column {name!r}. {line.advice}{fix} {shown}", line)
        names = [column.name.strip()[:60] for column in self.columns if column.listed and column.name.strip()]
        others = f"; it has: {', '.join(names[:40])}" if names else ""
        raise UnreadableFile(f"has no column {name!r}{others}. {fix}")


def folder_values(path: str) -> list[tuple[str, str | None]]:
    """Of the folders of a path that are spelt `name=value`, innermost first."""
    pairs = (folder.split("=", 1) for folder in reversed(path.split("/")[:-1]) if "=" in folder)
    return [(unquote(name), None if value == "__HIVE_DEFAULT_PARTITION__" else unquote(value)) for name, value in pairs]


def folder_columns(paths: Sequence[str], file_number: str = "0") -> list[Column]:
    """The paths must have the same names of folders."""
    columns = []
    for folders in zip(*map(folder_values, paths), strict=True):
        values = [literal(value) for _, value in folders]
        sql = f"[{', '.join(values)}][{file_number} + 1]" if len(set(values)) > 1 else values[0]
        columns.append(Column(folders[0][0], sql))
    return columns
