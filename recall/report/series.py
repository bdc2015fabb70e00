"""Daily recall for every signal and segment, packed so that the browser unpacks only the one that it shows."""

import base64
import gzip
import json
from datetime import date
from typing import Any

import numpy as np
import pandas as pd

from recall.core.names import ALL
from recall.report.data import ReportData


def day_number(data: ReportData, day: date) -> int:
    return (day - data.days.first).days


def packed(value: Any) -> str:
    """JSON as gzip and base64: a year of every series stays small, and no text can close the script element."""
    text = json.dumps(value, separators=(",", ":"), allow_nan=False)
    return base64.b64encode(gzip.compress(text.encode(), compresslevel=4, mtime=0)).decode()


def packed_series(data: ReportData) -> dict[str, str]:
    """By `<direction>/<signal's number>/<segment's number>`."""
    return {
        f"{direction}/{data.signals.index(signal)}/{data.segments.index(segment)}": packed(_grid(data, rows))
        for (direction, signal, segment), rows in data.daily.items()
        if signal in data.signals
    }


def _grid(data: ReportData, rows: pd.DataFrame) -> dict[str, Any]:
    """Each day's matches, and for each day and provider three numbers: covered, which is -1 for no row, and two ends.

    An interval's ends are rounded once, to the thousandths that are shown. They are kept as their distances from
    recall's own thousandths, which are small and so compress well.
    """
    providers = pd.Index([ALL, *data.providers])
    provider = providers.get_indexer(pd.Index(rows["provider"]))
    day = (rows["day"].to_numpy().astype("datetime64[D]") - np.datetime64(data.days.first)).astype(int)
    covered, matches = (rows[name].to_numpy(np.int64) for name in ("covered", "matches"))
    low, high = (np.rint(rows[name].to_numpy(float, na_value=0) * 1000) for name in ("ci_low", "ci_high"))
    thousandths = 1000 * covered // np.maximum(matches, 1)

    days = day_number(data, data.days.last) + 1
    grid, sizes = np.full((days, len(providers), 3), -1), np.zeros(days, int)
    drawn = (provider >= 0) & (day >= 0)
    grid[day[drawn], provider[drawn]] = np.column_stack([covered, thousandths - low, high - thousandths])[drawn]
    sizes[day[drawn]] = matches[drawn]
    return {"matches": sizes.tolist(), "grid": grid.ravel().tolist()}
