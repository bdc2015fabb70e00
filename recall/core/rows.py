"""The form in which results pass from calculators to tables, sentences and JSON."""

from typing import Any

Row = dict[str, Any]


def share_of(row: Row, name: str) -> float | None:
    """A count such as `covered_before` as a share of the row's matches, or by value if the row has one."""
    first, joint, rest = name.partition("_")
    part, whole = (f"{first}_value{joint}{rest}", "value") if "value" in row else (name, "matches")
    return row[part] / row[whole] if row[whole] else None
