"""One committed state of a table, whatever its format."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.util import find_spec
from typing import Any, NamedTuple

from recall.core.errors import RecallError, UsageError, how_to_install
from recall.sources.data_file import Deletes, Field

DELTA, ICEBERG, HUDI = "Delta Lake", "Iceberg", "Hudi"


class RefusedTable(RecallError):
    """The table cannot be read rightly. The message goes on from its name. It blocks the days that need the table."""


class LiveFile(NamedTuple):
    name: str
    size: int
    added: int | None
    """Tells it from an earlier file of the same name."""
    partition: dict[str, Any]
    """The columns that have one value in all of it."""
    bounds: tuple[Any, Any]
    """Of the column that was asked for, or Nones."""
    deletes: tuple[Deletes, ...] = ()
    refusal: str | None = None


@dataclass
class Snapshot(ABC):
    format: str
    version: str
    """Such as `version 12`."""
    committed_ms: int | None
    fields: tuple[Field, ...]
    needs_ids: bool

    @abstractmethod
    def files(self, bounded: Sequence[Field]) -> Iterator[LiveFile]:
        """`bounded` leads from a column down to the field whose bounds are wanted. It may be empty."""

    def __str__(self) -> str:
        if not self.committed_ms:
            return f"{self.format}, {self.version}"
        committed = datetime.fromtimestamp(self.committed_ms // 1000, UTC)
        return f"{self.format}, {self.version}, committed {committed:%Y-%m-%d %H:%M:%S} UTC"


def require(extra: str, table: str, *packages: str) -> None:
    if not all(map(_is_installed, packages)):
        raise UsageError(f"{table} needs the extra retrieval-recall[{extra}]. {how_to_install(extra)}")


def _is_installed(package: str) -> bool:
    try:
        return bool(find_spec(package))
    except ImportError:
        return False


def as_path(uri: str) -> str:
    """A table's spelling of a file, as `storage` knows it."""
    return re.sub(r"^s3[an]:", "s3:", re.sub(r"^file:(//(localhost(?=/))?)?", "", uri))


def decimal_type(name: str) -> str:
    """Both formats spell a decimal as SQL does. Empty for any other type."""
    return name.upper().replace(" ", "") if re.fullmatch(r"decimal\(\d+, ?\d+\)", name) else ""


def as_text(value: object) -> str | None:
    """A value as SQL can cast it. Bytes are spelt as Postgres does, which the reader understands in any text."""
    return None if value is None else f"\\x{value.hex()}" if isinstance(value, bytes) else str(value)
