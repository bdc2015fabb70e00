"""Names with a fixed meaning in the reporting tables."""

import re

ALL = "(all)"
RETRIEVED = "retrieved"
BUILT_IN_DIMENSIONS = ("origin", "item_age")


def unmarked(name: str) -> str:
    """Set a user's own `(all)` or `(unknown)` apart with a backslash, as the SQL macro `unmarked` does."""
    return "\\" + name if re.fullmatch(r"\\*\((all|unknown)\)", name) else name
