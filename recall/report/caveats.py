"""What undermines recall on some days, in words to stand beside it. Pure."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

import numpy as np
import pandas as pd

from recall.core.days import describe
from recall.core.wording import percent

_OF_TIMING = ("few matches only tie with a retrieval", "most retrievals of a match come before it")
_MOST_NAMED = 5
"""A check records no more pieces of advice, so it may then have left a provider unnamed."""
_NEARLY_ALL, _LEAST_MATCHES = 0.95, 20
_MOSTLY_OUR_OWN = 0.25
_FROM_SLATES = "came from the recommender's own slates"


class Caveat(NamedTuple):
    text: str
    providers: Sequence[str] = ()
    """Those that it names."""
    is_about_all: bool = True
    is_of_timing: bool = False
    """Whether matches may be counted as missed only because of how the logs' times compare."""


class Attributed(NamedTuple):
    """The matches that the relevant logs attribute to a provider."""

    matches: int
    covered: int | None
    """None where the single matches are not at hand."""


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


def stopped_providers(volumes: pd.DataFrame, last: date) -> dict[str, date]:
    """The last day of each provider that, by `last`, has had no rows for longer than it had ever paused."""
    rows = volumes[(volumes["event_count"] > 0) & (volumes["day"] <= last)]
    days, stopped = sorted(set(rows["day"])), {}
    for name, own in rows.groupby("provider")["day"]:
        places = np.flatnonzero(pd.Index(days).isin(own))
        if len(days) - places[-1] > np.diff(places).max(initial=1):
            stopped[str(name)] = days[places[-1]]
    return stopped


def stop(provider: str, since: date, last: date, lookback: int) -> str:
    said = f"The provider {provider} has stopped: it retrieved nothing after {since}."
    if (last - since).days <= lookback:
        return f"{said} Its earlier retrievals are still in the lookback, so recall may yet fall."
    return said


def uncovered_slates(covered: int, attributed: Attributed) -> str | None:
    """What the recommender showed was retrieved first, so where most of it is not covered, the logs are at fault."""
    most = covered if attributed.covered is None else attributed.covered
    if attributed.matches < _LEAST_MATCHES or 2 * most >= attributed.matches:
        return None
    how_many = f"{'at most' if attributed.covered is None else 'only'} {most:,}" if most else "none"
    return (
        f"Of the {attributed.matches:,} matches that are attributed to a provider, {how_many} had been logged as "
        "retrieved. That points to a fault in the logs: check that the retrieved log is whole, and that its ids and "
        "times agree with the relevant logs'."
    )


def on_level(
    covered: int, matches: int, attributed: Attributed, *, is_timing_in_doubt: bool = False, is_whole: bool = True
) -> str | None:
    """Why recall may say more about the logs than about retrieval. A segment may well have none covered."""
    if matches < _LEAST_MATCHES:
        return None
    if fault := uncovered_slates(covered, attributed):
        return None if is_timing_in_doubt else fault
    if not covered and is_whole and not is_timing_in_doubt:
        return (
            "No match is covered at all, which usually means that the logs do not join. Check that they spell users' "
            "and items' ids alike, and that their clocks agree."
        )
    if attributed.matches == matches and not is_whole:
        verb = "are" if covered >= _NEARLY_ALL * matches else "should be"
        return f"These matches {_FROM_SLATES}, and such matches {verb} covered by construction."
    if attributed.matches >= _MOSTLY_OUR_OWN * matches:
        own = f"{percent(attributed.matches / matches)} of these matches {_FROM_SLATES}"
        if attributed.covered is None:
            return f"Recall may be inflated: {own}, and such matches should be covered by construction."
        if attributed.covered * matches >= covered * attributed.matches:
            share = percent(attributed.covered / attributed.matches)
            return f"Recall is inflated: {own}, and {share} of those are covered."
    if covered >= _NEARLY_ALL * matches:
        return (
            "Recall this near 100% usually means that the clicks come from the slate itself, and so are covered by "
            "construction. To measure retrieval, the relevant logs must also hold what users found elsewhere."
        )
    return None
