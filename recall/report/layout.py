"""What a section of the report is made of. The template turns these into HTML, escaping every text."""

import base64
import gzip
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from recall.report.charts import Key, Spec

Row = dict[str, Any]


@dataclass(frozen=True)
class Chart:
    title: str
    spec: Spec
    rows: Sequence[Row] = ()
    """Rows with a `signal` are shown only while that signal is chosen."""
    legend: Sequence[Key] = ()
    series: str | None = None
    """The direction of recall to take rows from instead, for the chosen signal and segment."""
    width: str = "half"
    """`full`, `half` or `third`."""


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    numeric: Sequence[int] = ()
    """The positions of the columns to align right."""
    signal: str | None = None
    """It is shown only while this signal is chosen."""


@dataclass
class Section:
    id: str
    title: str
    lead: str
    switches: Sequence[str] = ()
    """Of `signal` and `segment`."""
    notes: list[str] = field(default_factory=list)
    """What it found, or which setting would fill it."""
    charts: list[Chart] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)


def packed(value: Any) -> str:
    """JSON as gzip and base64: a year of every series stays small, and no text can close the script element."""
    text = json.dumps(value, separators=(",", ":"), allow_nan=False)
    return base64.b64encode(gzip.compress(text.encode(), compresslevel=5, mtime=0)).decode()
