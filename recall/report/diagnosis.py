"""What the data says over the report's range. Every ratio is a sum over a sum."""

from collections.abc import Mapping
from functools import cached_property
from itertools import combinations
from typing import Any, NamedTuple

import pandas as pd

from recall.analysis.funnel import StageSummary, summarise_funnel
from recall.analysis.patterns import Pattern, find_patterns
from recall.analysis.trends import Change, change
from recall.core.names import ALL
from recall.report.data import ReportData

_NEAR_TIE = 0.95


class Movement(NamedTuple):
    provider: str
    recall: Change
    share: Change | None
    is_new: bool


class Orders(NamedTuple):
    """The providers from best to worst, by two measures."""

    first: list[str]
    second: list[str]
    only_near_ties: bool
    """Whether any two that change places are within 5% of each other by one of the measures."""


class OrganicReading(NamedTuple):
    matches: int
    organic: int
    orders: Orders
    """By recall on all matches, and on organic ones."""


class Diagnosis:
    def __init__(self, data: ReportData) -> None:
        self.data = data

    def matches_by_day(self, signal: str = ALL) -> "pd.Series[int]":
        rows = self.data.recall(signal)
        return rows[rows["provider"] == ALL].set_index("day")["matches"].sort_index()

    def credit_by_day(self, signal: str, column: str) -> pd.DataFrame:
        """A row for each published day, and a column for each provider."""
        rows = self.data.providers[self.data.providers["signal"] == signal]
        return (
            rows.pivot(index="day", columns="provider", values=column)
            .reindex(self.matches_by_day(signal).index)
            .fillna(0)
        )

    def credit(self, signal: str = ALL) -> pd.DataFrame:
        """The sums of `recall_providers` for each provider shown."""
        rows = self.data.providers[self.data.providers["signal"] == signal]
        sums = rows.groupby("provider")[["covered", "covered_organic", "sole", "shapley"]].sum()
        return sums.reindex(self.data.providers_shown, fill_value=0)

    def overall(self, signal: str = ALL) -> tuple[int, int]:
        rows = self.data.recall(signal)
        rows = rows[rows["provider"] == ALL]
        return int(rows["covered"].sum()), int(rows["matches"].sum())

    @cached_property
    def movements(self) -> list[Movement]:
        """`(all)` first."""
        rows, matches = self.data.recall(), self.matches_by_day()
        attributed = self.credit_by_day(ALL, "attributed")
        names = [ALL, *self.data.providers_shown]
        found = []
        for name in names:
            covered = rows[rows["provider"] == name].set_index("day")["covered"]
            if recall := change(covered, matches, len(names)):
                share = change(attributed[name], attributed.sum(axis=1)) if name in attributed else None
                found.append(Movement(name, recall, share, covered.index.min() > matches.index.min()))
        return found

    @cached_property
    def funnels(self) -> dict[str, list[StageSummary]]:
        stages = self.data.stages
        return {signal: summarise_funnel(stages[stages["signal"] == signal]) for signal in self.data.signals}

    @cached_property
    def organic(self) -> OrganicReading | None:
        """None where no match is attributed."""
        attributed, matches, credit = (
            int(self.credit_by_day(ALL, "attributed").to_numpy().sum()),
            self.overall()[1],
            self.credit(),
        )
        orders = compare_orders(credit["covered"].to_dict(), credit["covered_organic"].to_dict())
        return OrganicReading(matches, matches - attributed, orders) if attributed else None

    @cached_property
    def patterns(self) -> list[Pattern]:
        return find_patterns(self.data.recent.rows)

    @cached_property
    def orders(self) -> Orders | None:
        """On the days that have both directions."""
        forward = self.data.recall(direction="forward")
        if forward.empty or len(self.data.providers_shown) < 2:
            return None
        sums = [
            rows[rows["day"].isin(forward["day"])].groupby("provider")["covered"].sum()
            for rows in (self.data.recall(), forward)
        ]
        return compare_orders(*(own.reindex(self.data.providers_shown, fill_value=0).to_dict() for own in sums))


def compare_orders(first: Mapping[Any, int], second: Mapping[Any, int]) -> Orders:
    """Ranks providers by two counts of what they cover."""
    by_first = sorted(first, key=lambda name: (-first[name], -second[name]))
    by_second = sorted(by_first, key=lambda name: -second[name])
    swapped = [(above, below) for above, below in combinations(by_first, 2) if second[below] > second[above]]
    close = all(first[b] >= _NEAR_TIE * first[a] or second[a] >= _NEAR_TIE * second[b] for a, b in swapped)
    return Orders(by_first, by_second, close)
