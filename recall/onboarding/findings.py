"""What `recall check` finds."""

from dataclasses import dataclass, field
from datetime import date

from recall.core.rows import Row


@dataclass
class Findings:
    logs: list[Row] = field(default_factory=list)
    events: list[Row] = field(default_factory=list)
    id_overlap: list[Row] = field(default_factory=list)
    day: date | None = None
    """The one whose matches were looked for in the other logs."""
    blocked: list[str] = field(default_factory=list)
    waiting: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
