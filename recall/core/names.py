"""Names with a fixed meaning in the reporting tables."""

import re

ALL = "(all)"
UNKNOWN = "(unknown)"
RETRIEVED = "retrieved"
BUILT_IN_DIMENSIONS = ("origin", "item_age")
AGE_BANDS = ((0, "0"), (2, "1-2"), (7, "3-7"), (14, "8-14"), (30, "15-30"), (2**31 - 1, "31+"))
"""The segments of `item_age`, each with its last age in days."""
ACTIVITY_DIMENSIONS = {"user_activity": "user_id", "item_popularity": "item_id"}
"""Each with the id whose relevant events it counts. A kept attribute of the same name takes its place."""
ACTIVITY_BANDS = ((0, "0"), (2, "1-2"), (9, "3-9"), (29, "10-29"), (99, "30-99"), (999, "100-999"), (2**63, "1000+"))
"""Their segments, each with its most events."""
MISS_REASONS = {
    "user_not_served": "nothing was retrieved for the user in the lookback before the match",
    "item_not_in_pool": "the item was retrieved for nobody in the lookback before the match",
    "retrieved_too_late": "the pair was retrieved that day, but too late",
    "not_matched": "the user and the item were each retrieved, but not together",
}


def segment_order(dimension: str, segment: str) -> tuple[int, str]:
    """A key that sorts bands from low to high, and other segments after them by name."""
    bands = AGE_BANDS if dimension == "item_age" else ACTIVITY_BANDS if dimension in ACTIVITY_DIMENSIONS else ()
    return next((place for place, (_, band) in enumerate(bands) if band == segment), len(bands)), segment


def unmarked(name: str) -> str:
    """Set a user's own `(all)` or `(unknown)` apart with a backslash, as the SQL macro `unmarked` does."""
    return "\\" + name if re.fullmatch(r"\\*\((all|unknown)\)", name) else name
