"""How should a request's candidates be split among the providers?"""

from typing import NamedTuple

import numpy as np

from recall.analysis.forecast import Allocation, Budgets
from recall.analysis.matches import Matches
from recall.analysis.quotas import NOT_COVERED, UNRANKED, Ranks, covers
from recall.analysis.replay import replaying
from recall.analysis.selection import Question, Selection
from recall.core.errors import NoResult, UsageError
from recall.core.limits import MAX_BUDGET
from recall.core.progress import Track, track_in_log
from recall.core.rows import Row
from recall.core.statistics import direction
from recall.settings import Settings

KEPT_SHARE = 0.95
_ROUND_SIZES = [step * 10**power for power in range(6) for step in (1, 2, 5)]
_MAX_POINTS = 8
_VALUE_UNITS = 10**9
"""The search takes whole numbers, so all value is split into this many."""


class Budget(NamedTuple):
    days: Selection
    rows: list[Row]
    """For the plans `best`, `equal` and `single`."""
    providers: list[Row]
    lead: Row | None
    """Of `best` over the better simple plan, on held-out users. None with one user."""
    same_day_covered: tuple[float, float]
    """What the same day's retrievals cover, under `same_day_quotas` and under the best quotas."""


def budget(
    settings: Settings, size: int | None, question: Question, lookback: int | None = None, track: Track = track_in_log
) -> Budget:
    """With no size, it gives the report's outline: a quick search, for half of what the deepest ranks add up to."""
    if size is not None and not 1 <= size <= MAX_BUDGET:
        raise UsageError(f"A budget must be from 1 to {MAX_BUDGET:,} candidates.")
    per_request, by_value = question.per_request, question.by_value
    if per_request and lookback is not None:
        raise UsageError("Recall for each request has a horizon, so --lookback cannot go with it.")
    with replaying(settings, question, track, lookback) as replay:
        days, matches, ranks = replay.selection, replay.matches, replay.ranks(replay.lookback)
        lookback = None if per_request else replay.lookback
        same_day = replay.ranks(0) if size and lookback else ranks
    providers = _providers(days, replay.providers, ranks, same_day)
    today = np.asarray((ranks < NOT_COVERED).any(axis=0))
    weights = np.ceil(matches.weight * (_VALUE_UNITS / matches.value_of() if by_value else 1)).astype(np.intp)
    deepest = np.array([row["deepest"] for row in providers])
    if not (names := [row["provider"] for row in providers if row["deepest"]]):
        raise NoResult(
            f"No provider has ranks on {days.span}, so a budget cannot be split. "
            "If the retrieved log has them, name their column with columns: {rank: ...}."
        )
    ranks, same_day, deepest = ranks[deepest > 0], same_day[deepest > 0], deepest[deepest > 0]
    full, is_quick = min(int(deepest.sum()), MAX_BUDGET), size is None
    size = size or max(full // 2, 1)
    budgets = Budgets(ranks, matches.user, deepest, max(size, full), weights, is_quick=is_quick)
    best, equal, single = budgets.best(size), budgets.equal(size), budgets.single(size)
    sizes = [*[each for each in _ROUND_SIZES if each < full][-_MAX_POINTS:], full]
    curve = {each: budgets.on_curve(each) for each in track(sizes, "Trying other sizes")} | {size: best}
    fewest = budgets.fewest(KEPT_SHARE * weights[today].sum(), curve) if weights[today].any() else {}
    other = (
        Budgets(same_day, matches.user, deepest, size, weights).searched(size) if lookback and not is_quick else best
    )
    ours = covers(same_day, best.quotas)
    if other.held_out is None or direction(matches.gain(ours, other.held_out).rows("gain")[0]) <= 0:
        other = best

    def row(plan: Allocation) -> Row:
        own: Row = {"quotas": dict(zip(names, plan.quotas.tolist(), strict=True))}
        own["covered"] = int((found := covers(ranks, plan.quotas)).sum())
        own |= {"covered_value": matches.value_of(found), "value": matches.value_of()} if by_value else {}
        own |= {"matches": len(matches), "held_out_recall": None, "ci_low": None, "ci_high": None}
        return own if plan.held_out is None else own | matches.share(plan.held_out).rows("held_out_recall")[0]

    shared: Row = {"budget": size, "lookback_days": lookback, "covered_today": int(today.sum())}
    shared |= {"covered_value_today": matches.value_of(today)} if by_value else {}
    shared |= {"first_day": days.first, "last_day": days.last}
    points = [{"candidates": each} | row(plan) for each, plan in sorted((curve | fewest | {size: best}).items())]
    of_best = {"fewest_candidates": min(fewest, default=None), "same_day_quotas": row(other)["quotas"], "curve": points}
    simple = {"equal": equal, "single": single}
    rows = [{"plan": "best"} | row(best) | shared | of_best]
    rows += [{"plan": name} | row(plan) | shared | dict.fromkeys(of_best) for name, plan in simple.items()]
    same_day_covered = matches.value_of(covers(same_day, other.quotas)), matches.value_of(ours)
    return Budget(days, rows, providers, _lead(matches, best, simple), same_day_covered)


def _providers(days: Selection, names: list[str], ranks: Ranks, same_day: Ranks) -> list[Row]:
    """A provider's `deepest` rank is the deepest that it logged, or that covers a match."""
    logged = np.array([max(deepest_ranks(days, name), default=0) for name in names], int)
    columns = {"logged": logged, "deepest": np.maximum(ranks.max(axis=1, where=ranks < UNRANKED, initial=0), logged)}
    columns["unranked"] = (ranks == UNRANKED).sum(axis=1)
    for column, found in (("sole", ranks < NOT_COVERED), ("same_day_sole", same_day < NOT_COVERED)):
        columns[column] = (found & (found.sum(axis=0) == 1)).sum(axis=1)
    return [{"provider": name} | {key: int(own[i]) for key, own in columns.items()} for i, name in enumerate(names)]


def _lead(matches: Matches, best: Allocation, simple: dict[str, Allocation]) -> Row | None:
    rivals = {name: plan.held_out for name, plan in simple.items() if plan.held_out is not None}
    if best.held_out is None:
        return None
    name = max(rivals, key=lambda each: matches.value_of(rivals[each]))
    [gain] = matches.gain(rivals[name], best.held_out).rows("gain")
    return {"plan": name, "is_same": np.array_equal(rivals[name], best.held_out)} | gain


def deepest_ranks(days: Selection, provider: str) -> list[int]:
    """On each day that has one."""
    return [rank for each in days.days if provider in each.volumes and (rank := each.volumes[provider].deepest_rank)]
