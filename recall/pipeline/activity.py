"""The bands of `user_activity` and `item_popularity`. Arguments and results are inputs of queries."""

from recall.core.names import ACTIVITY_BANDS, ACTIVITY_DIMENSIONS
from recall.core.queries import literal, subquery


def activity_bands(dimension: str, asked: str, relevant: str, lookback_days: int) -> str:
    """The columns day, the dimension's id and band, for each day and id in `asked`.

    `relevant` must hold the relevant logs' events of the `lookback_days` before each of those days, and may hold more.
    """
    return subquery(
        "dataset/activity",
        asked=asked,
        relevant=relevant,
        id=ACTIVITY_DIMENSIONS[dimension],
        lookback=str(lookback_days),
        bands=" ".join(f"when events <= {most} then {literal(band)}" for most, band in ACTIVITY_BANDS),
    )


def with_band(dimension: str, matches: str, relevant: str, lookback_days: int) -> str:
    """The matches, each with its band in `attributes` under the dimension's name."""
    return subquery(
        "dataset/with_band",
        unbanded=matches,
        bands=activity_bands(dimension, matches, relevant, lookback_days),
        dimension=literal(dimension),
        id=ACTIVITY_DIMENSIONS[dimension],
    )
