"""A log file as a table of named columns, whatever its format."""

import re
from dataclasses import dataclass
from urllib.parse import unquote

from recall.errors import UnreadableFile
from recall.queries import literal


def normal(name: str) -> str:
    return name.strip().casefold()


@dataclass(frozen=True)
class Column:
    name: str
    sql: str
    type: str = "VARCHAR"
    untyped: bool = True
    """Text that may stand for a number or a date, as in a CSV file."""

    @property
    def is_list(self) -> bool:
        return self.type.endswith("]")

    @property
    def scalar_type(self) -> str:
        return re.sub(r"\[\d*\]$", "", self.type)


@dataclass(frozen=True)
class Table:
    sql: str
    columns: list[Column]
    """Earlier ones win: a column with a dot in its name comes before a nested field, and both before a folder."""
    line_number: str = "row_number() over ()"
    malformed: str = "null::varchar"
    """The text of a row that could not be parsed."""
    sparse: bool = False
    """Whether a column can be absent merely because no row has a value for it."""
    unended_line: int | None = None

    def find(self, name: str) -> Column | None:
        found = next((column for column in self.columns if normal(column.name) == normal(name)), None)
        if found and found.type == "AMBIGUOUS":
            raise UnreadableFile(f"has two columns named {name!r}. Rename one of them.")
        return found

    def need(self, name: str, fix: str) -> Column:
        if found := self.find(name):
            return found
        names = ", ".join(column.name.strip()[:60] for column in self.columns[:40] if column.name.strip())
        raise UnreadableFile(f"has no column {name!r}; it has: {names}. {fix}")


def hive_values(path: str) -> list[tuple[str, str | None]]:
    """The folders of a path that are spelt `name=value`, innermost first."""
    pairs = (folder.split("=", 1) for folder in reversed(path.split("/")[:-1]) if "=" in folder)
    return [(unquote(name), None if value == "__HIVE_DEFAULT_PARTITION__" else unquote(value)) for name, value in pairs]


def hive_columns(path: str) -> list[Column]:
    return [Column(name, literal(value)) for name, value in hive_values(path)]


def header_columns(names: list[str], sql: list[str]) -> list[Column]:
    spelt = [normal(name) for name in names]
    return [
        Column(name, field, "AMBIGUOUS" if spelt.count(normal(name)) > 1 else "VARCHAR")
        for name, field in zip(names, sql, strict=True)
    ]
