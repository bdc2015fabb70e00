"""Daily recall for every signal and segment, packed so that the browser unpacks only the one that it shows."""

from typing import Any

import numpy as np
import pandas as pd

from recall.core.names import ALL, segment_order
from recall.report.data import ReportData
from recall.report.layout import packed

_INTERVAL_STEPS = 1000


def segment_choices(data: ReportData) -> list[tuple[str, str]]:
    pairs = data.segments[["dimension", "segment"]].drop_duplicates().itertuples(index=False)
    return [(ALL, ALL), *sorted(map(tuple, pairs), key=lambda pair: (pair[0], segment_order(*pair)))]


def packed_series(data: ReportData) -> dict[str, str]:
    """By `<direction>/<signal's number>/<segment's number>`. Each holds, for each provider, a value for each day.

    -1 stands for no row. The interval is kept as its distances from recall, which are small and so compress well.
    """
    rows = pd.concat([data.daily.assign(dimension=ALL, segment=ALL), data.segments.assign(direction="backward")])
    rows = rows[rows["provider"].isin([ALL, *data.providers_shown]) & rows["signal"].isin(data.signals)]
    provider = pd.Index([ALL, *data.providers_shown]).get_indexer(pd.Index(rows["provider"]))
    day = (pd.to_datetime(rows["day"]) - pd.Timestamp(data.days.first)).dt.days.to_numpy()
    covered, matches, low, high = (
        rows[name].to_numpy(float, na_value=np.nan) for name in ("covered", "matches", "ci_low", "ci_high")
    )
    recall = covered / np.maximum(matches, 1)
    values = np.nan_to_num(np.stack([covered, (recall - low) * _INTERVAL_STEPS, (high - recall) * _INTERVAL_STEPS]))
    shape = (len(data.providers_shown) + 1, (data.days.last - data.days.first).days + 1)
    segments = {pair: number for number, pair in enumerate(segment_choices(data))}

    series = {}
    groups: dict[Any, Any] = rows.groupby(["direction", "signal", "dimension", "segment"]).indices
    for (direction, signal, *segment), own in groups.items():
        grid, sizes = np.full((3, *shape), -1), np.zeros(shape[1], int)
        grid[:, provider[own], day[own]] = values[:, own].round()
        sizes[day[own]] = matches[own]
        content = dict(zip(("covered", "below", "above"), grid.tolist(), strict=True)) | {"matches": sizes.tolist()}
        series[f"{direction}/{data.signals.index(signal)}/{segments[tuple(segment)]}"] = packed(content)
    return series
