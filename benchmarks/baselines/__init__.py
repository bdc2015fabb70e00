"""What a user would write instead of the product. Each gives a day's counts, by measure and provider or reason."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from recall.core.days import between, shift

WINDOW = 7
Counts = dict[tuple[str, str], int]
Baseline = Callable[[Path, date, bool], Counts]
"""Takes the logs' folder, the day, and whether the day's forward window has closed."""


def files(folder: Path, log: str, day: date, before: int = 0, after: int = 0) -> list[str]:
    return [str(folder / log / f"{each}.parquet") for each in between(shift(day, -before), shift(day, after))]
