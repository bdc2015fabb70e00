"""How estimates are spelt in tables and sentences."""

from collections.abc import Sequence

from recall.analysis.intervals import Estimate
from recall.core.wording import percent, points

_MAX_LISTED = 5


def share_interval(estimate: Estimate) -> str:
    return "n/a" if estimate.low is None else f"{percent(estimate.low)} to {percent(estimate.high)}"


def points_interval(estimate: Estimate) -> str:
    return "n/a" if estimate.low is None else f"{points(estimate.low)} to {points(estimate.high)}"


def listed(parts: Sequence[str]) -> str:
    if len(parts) > _MAX_LISTED + 1:
        parts = [*parts[:_MAX_LISTED], f"{len(parts) - _MAX_LISTED} more"]
    return f"{', '.join(parts[:-1])} and {parts[-1]}" if parts[1:] else "".join(parts)
