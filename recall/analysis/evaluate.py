"""What would a change to retrieval have done to the same matches?"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from recall.analysis.candidates import CandidateLog, Candidates, read_candidates
from recall.analysis.quotas import NOT_COVERED, UNRANKED
from recall.analysis.replay import replaying
from recall.analysis.selection import Question, Selection
from recall.core.days import between, shift
from recall.core.errors import NoResult, UsageError
from recall.core.names import unmarked
from recall.core.progress import Track
from recall.core.rows import Row
from recall.core.statistics import Numbers
from recall.settings import Settings
from recall.settings.fields import suggestion


@dataclass(frozen=True)
class Change:
    candidates: CandidateLog | None = None
    without: Sequence[str] = ()
    depth: int | None = None
    """For every provider, and for the candidates."""
    lookback: int | None = None
    """Beside another change it is a way of measuring, and applies to both sides."""

    @property
    def alters_retrieval(self) -> bool:
        return self.candidates is not None or bool(self.without) or self.depth is not None

    def __post_init__(self) -> None:
        if isinstance(self.candidates, list | tuple) and not self.candidates:
            raise UsageError("The list of the candidates' paths is empty.")
        if not self.alters_retrieval and self.lookback is None:
            raise UsageError("Name a change to evaluate: a path of candidates, --without, --depth or --lookback.")
        if self.depth is not None and self.depth < 1:
            raise UsageError("A depth must be at least 1.")


class Evaluation(NamedTuple):
    change: Change
    days: Selection
    lookback: int
    candidates: Candidates | None
    overall: Row
    served: Row
    """The same, for the matches whose user some provider had served."""
    by_segment: list[Row]
    deepest_rank: int
    """That covers a match, or 0."""
    unranked: list[str]
    """The providers that cover some match only by rows with no rank."""


def evaluate(settings: Settings, change: Change, question: Question, track: Track) -> Evaluation:
    adds, by, by_value = change.candidates is not None, question.by, question.by_value
    with replaying(settings, question, track, change.lookback, joins_anew=adds) as replay:
        days, providers, matches, lookback = replay.selection, replay.providers, replay.matches, replay.lookback
        if unknown := [name for name in change.without if unmarked(name) not in providers]:
            raise UsageError(f"There is no provider {unknown[0]!r} on {days.span}. {suggestion(unknown[0], providers)}")
        candidates = None if change.candidates is None else read_candidates(replay, change.candidates)
        ranks, lookback_before = replay.ranks(lookback), lookback if change.alters_retrieval else days.lookback_days
        unchanged = ranks if lookback_before == lookback else replay.ranks(lookback_before)
        unserved = replay.unserved(lookback)
    lists = {name: own for name, own in zip(providers, ranks, strict=True) if name not in map(unmarked, change.without)}
    lists |= {"the candidates": candidates.ranks} if candidates else {}
    deepest = max((int(own.max(where=own < UNRANKED, initial=0)) for own in lists.values()), default=0)
    unranked = [name for name, own in lists.items() if (own == UNRANKED).any()]
    if change.depth and unranked and not deepest:
        raise NoResult(f"The retrievals of {days.span} have no ranks, so a depth cannot be tried.")
    limit = UNRANKED if change.depth is None else min(change.depth, UNRANKED - 1)
    before = np.asarray((unchanged < NOT_COVERED).any(axis=0))
    after = np.array([own <= limit for own in lists.values()], bool).reshape(-1, len(matches)).sum(axis=0) > 0
    spanned = candidates.is_served & matches.on(spanned_days(candidates.days, lookback)) if candidates else None
    may_gain = adds or lookback > lookback_before
    may_lose = bool(change.without or change.depth) or lookback < lookback_before

    def counts(members: Numbers) -> Row:
        own, was, now = matches.take(members), before[members], after[members]
        alone = candidates.ranks[members] <= limit if candidates else None
        values = {"value": own.value_of(), "alone_value": candidates and own.value_of(alone)}
        values |= {"covered_value_before": own.value_of(was), "covered_value_after": own.value_of(now)}
        return {
            "matches": len(own),
            "alone": None if alone is None else int(alone.sum()),
            "covered_before": int(was.sum()),
            "covered_after": int(now.sum()),
            **own.gain(was, now, may_gain=may_gain, may_lose=may_lose).rows("gain")[0],
            "gained": int((now & ~was).sum()),
            "gained_unserved": int((now & ~was & unserved[members]).sum()),
            "lost": int((was & ~now).sum()),
            "users": own.users,
            "days": len(np.unique(own.day)),
        } | (values if by_value else {})

    def row(members: Numbers) -> Row:
        whole = counts(members)
        part = dict.fromkeys(whole) if spanned is None else counts(members[spanned[members]])
        return whole | {f"spanned_{name}": value for name, value in part.items()}

    rows = [{"dimension": by, "segment": name} | row(own) for name, own in (matches.groups(by).items() if by else ())]
    overall, served = row(np.arange(len(matches))), counts(np.flatnonzero(~unserved))
    return Evaluation(change, days, lookback, candidates, overall, served, rows, deepest, unranked)


def spanned_days(days: Sequence[date], lookback: int) -> list[date]:
    """The days that batches of candidates serve: each for the longest gap between two, or else for the lookback."""
    lasts = max(((later - day).days - 1 for day, later in pairwise(days)), default=lookback)
    return sorted({each for day in days for each in between(day, shift(day, min(lasts, lookback)))})
