"""The funnel over a range of days, and its bottlenecks. Pure."""

from datetime import date
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import special

_FALSE_FINDING_RATE = 0.01
LEAST_FALL = 0.1
"""Of precision, for a stage to be a bottleneck."""


class StageSummary(NamedTuple):
    stage: str
    passed: int
    injected: int
    """Matches that it covers although an earlier stage does not."""
    cumulative_recall: float | None
    share_of_retrieved: float | None
    survival: float | None
    hits: int
    candidates: int
    bottleneck: bool

    @property
    def precision(self) -> float | None:
        return ratio(self.hits, self.candidates)


class Funnel(NamedTuple):
    stages: list[StageSummary]
    days: list[date]
    """Those that have every stage."""
    precision_days: list[date]
    """Those of them that have every stage's precision too."""


def ratio(part: float, whole: float) -> float | None:
    return float(part / whole) if whole else None


def summarise_funnel(rows: pd.DataFrame) -> Funnel:
    """`rows` are one signal's rows of `recall_stages`. Every stage is summed over the same days."""
    if rows.empty:
        return Funnel([], [], [])
    stages = rows.sort_values(["day", "position"]).groupby("day")["stage"].agg(tuple)
    order = max(reversed(stages.tolist()), key=len)
    rows = rows[rows["day"].isin(stages.index[stages.map(lambda own: own == order)])]
    by_day = rows.pivot(
        index="day", columns="stage", values=["matches", "seen", "passed", "candidates", "hits"]
    ).astype(float)
    totals, forward = by_day.sum(), by_day.dropna()
    summaries = []
    for previous, stage in zip((None, *order), order, strict=False):
        passed = totals["passed"][stage]
        summaries.append(
            StageSummary(
                stage,
                int(passed),
                int(totals["seen"][stage] - passed),
                ratio(passed, totals["matches"][stage]),
                ratio(passed, totals["passed"][order[0]]),
                ratio(passed, totals["passed"][previous]) if previous else None,
                int(forward["hits"][stage].sum()),
                int(forward["candidates"][stage].sum()),
                previous is not None and _precision_falls(forward, previous, stage, tries=len(order) - 1),
            )
        )
    return Funnel(summaries, *([*pd.DatetimeIndex(each.index).date] for each in (by_day, forward)))


def _precision_falls(by_day: pd.DataFrame, previous: str, stage: str, tries: int) -> bool:
    """Whether a stage keeps fewer hits than one that dropped as many candidates at random, beyond noise."""
    by_day = by_day[by_day["candidates"][previous] > 0]
    hits_before, hits = by_day["hits"][previous].to_numpy(), by_day["hits"][stage].to_numpy()
    kept = (by_day["candidates"][stage] / by_day["candidates"][previous]).to_numpy()
    expected = hits_before * kept
    if not expected.sum():
        return False
    # A match is a hit on each day that retrieved it, and those hits are kept or dropped together.
    repeats = max(1, hits_before.sum() / max(1, by_day["seen"][previous].sum())) if len(by_day) > 1 else 1
    variance = min(2 * repeats - 1, len(by_day)) * (expected * np.abs(1 - kept)).sum()
    weeks = np.bincount(np.arange(len(hits)) // 7, hits - expected * hits.sum() / expected.sum())
    if len(weeks) > 2:
        variance = max(variance, (weeks**2).sum() * len(weeks) / (len(weeks) - 1))
    margin = -special.ndtri(_FALSE_FINDING_RATE / tries) * np.sqrt(variance)
    return bool(expected.sum() - hits.sum() > max(margin, LEAST_FALL * expected.sum()))
