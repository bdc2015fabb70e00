"""The rules by which each stage lost matches, over a range of days. Pure."""

from datetime import date
from itertools import pairwise
from typing import NamedTuple

import pandas as pd

from recall.analysis.funnel import Funnel


class Rule(NamedTuple):
    reason: str
    lost: int
    sole: int
    dropped: int


class StageDrops(NamedTuple):
    days: list[date]
    rules: list[Rule]
    """Those that lost most come first."""
    reached: int
    """The matches that passed the stage before."""
    lost: int
    candidates: int
    """The pairs of the stage before."""


def summarise_drops(
    funnel: Funnel, drops: pd.DataFrame, stages: pd.DataFrame, volumes: pd.DataFrame
) -> dict[str, StageDrops]:
    """By stage. The frames have rows of `recall_drops` and `recall_stages` for one signal, and of `recall_volumes`."""
    found = {}
    for previous, stage in pairwise(each.stage for each in funnel.stages):
        if len(own := drops[(drops["stage"] == stage) & drops["day"].dt.date.isin(funnel.days)]):
            sums = own.groupby("reason")[["lost", "sole", "dropped"]].sum().astype(int)
            rules = [Rule(*row) for row in sums.sort_values("lost", ascending=False, kind="stable").itertuples()]
            passed = stages[stages["day"].isin(own["day"])].groupby("stage")["passed"].sum()
            pairs = volumes.loc[volumes["day"].isin(own["day"]) & (volumes["log"] == previous), "pairs"].sum()
            reached, days = int(passed[previous]), sorted({*own["day"].dt.date})
            found[stage] = StageDrops(days, rules, reached, reached - int(passed[stage]), int(pairs))
    return found
