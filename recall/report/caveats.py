"""What undermines recall on some days, in words to stand beside it. Pure."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pandas as pd

from recall.core.days import describe
from recall.core.wording import percent

_OF_TIMING = ("few matches only tie with a retrieval", "most retrievals of a match come before it")
_MOST_NAMED = 5
"""A check records no more pieces of advice, so it may then have left a provider unnamed."""
_NEARLY_ALL, _LEAST_MATCHES = 0.95, 20
_MOSTLY_OUR_OWN = 0.25


class Caveat(NamedTuple):
    text: str
    providers: Sequence[str] = ()
    """Those that it names."""
    is_about_all: bool = True
    is_of_timing: bool = False
    """Whether matches may be counted as missed only because of how the logs' times compare."""


def failed_checks(warnings: pd.DataFrame, providers: Sequence[str]) -> Iterator[Caveat]:
    """One for each check, from the rows of `sql/report/warnings.sql` on a range's days."""
    for (table, name), rows in warnings.groupby(["table_name", "name"], sort=False):
        # A failure is recorded from its first day to its last, and the days between may have passed.
        days = f"{'on' if rows['day'].nunique() == 1 else 'within'} {describe(rows['day'].dt.date)}"
        observed = list(rows["observed_value"].unique())
        if table != "inputs":
            yield Caveat(f"The check {name} failed on {table} {days}: {observed[-1].rstrip('.')}.")
            continue
        # A built-in check stores how many rows failed, and then its advice, which names the providers at fault.
        named = [each for each in providers if any(f"The provider {each} " in text for text in observed)]
        is_about_all = not named or any(text.count("The provider ") >= _MOST_NAMED for text in observed)
        yield Caveat(
            f"A check failed {days}. {observed[-1].partition('. ')[2]}", named, is_about_all, name in _OF_TIMING
        )


def own_clicks(covered: int, matches: int, attributed: int | None) -> str | None:
    """A click on what the recommender showed is covered by construction. `attributed` is None where it is unknown."""
    if matches < _LEAST_MATCHES:
        return None
    if attributed and attributed >= _MOSTLY_OUR_OWN * matches:
        return (
            f"Recall is inflated: {percent(attributed / matches)} of these matches came from the recommender's own "
            "slates, and such matches are covered by construction."
        )
    if covered >= _NEARLY_ALL * matches:
        return (
            "Recall this near 100% usually means that the clicks come from the slate itself, and so are covered by "
            "construction. To measure retrieval, the relevant logs must also hold what users found elsewhere."
        )
    return None
