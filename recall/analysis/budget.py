"""How should a request's candidates be split among the providers?"""

from typing import NamedTuple

import numpy as np

from recall.analysis.forecast import Allocation, Budgets
from recall.analysis.quotas import NOT_COVERED, UNRANKED, covers
from recall.analysis.replay import replaying
from recall.analysis.selection import Period, Selection
from recall.core.errors import NoResult, UsageError
from recall.core.limits import MAX_BUDGET
from recall.core.names import ALL
from recall.core.progress import Track, track_in_log
from recall.core.rows import Row
from recall.core.statistics import direction
from recall.settings import Settings

KEPT_SHARE = 0.95
_ROUND_SIZES = [step * 10**power for power in range(6) for step in (1, 2, 5)]
_MAX_POINTS = 8


class Budget(NamedTuple):
    days: Selection
    rows: list[Row]
    """For the plans `best`, `equal` and `single`."""
    providers: list[Row]
    lead: Row | None
    """Of `best` over the better simple plan, on held-out users. None with one user."""
    same_day_covered: tuple[int, int]
    """What the same day's retrievals cover, under `same_day_quotas` and under the best quotas."""


def budget(
    settings: Settings,
    size: int | None,
    period: Period,
    signal: str = ALL,
    lookback: int | None = None,
    track: Track = track_in_log,
) -> Budget:
    """With no size, it gives the report's outline: a quick search, for half of what the deepest ranks add up to."""
    if size is not None and not 1 <= size <= MAX_BUDGET:
        raise UsageError(f"A budget must be from 1 to {MAX_BUDGET:,} candidates.")
    with replaying(settings, period, signal, track, lookback=lookback) as replay:
        days, matches, ranks, same_day = (
            replay.selection,
            replay.matches,
            replay.ranks(replay.lookback),
            replay.ranks(0),
        )
    found = [each < NOT_COVERED for each in (ranks, same_day)]
    today, sole = int(found[0].any(axis=0).sum()), [(each & (each.sum(axis=0) == 1)).sum(axis=1) for each in found]
    logged = [max(deepest_ranks(days, name), default=0) for name in replay.providers]
    deepest = np.maximum(ranks.max(axis=1, where=ranks < UNRANKED, initial=0), logged)
    unranked = (ranks == UNRANKED).sum(axis=1)
    providers = [
        {"provider": name, "deepest": int(deepest[i]), "logged": logged[i], "unranked": int(unranked[i])}
        | {"sole": int(sole[0][i]), "same_day_sole": int(sole[1][i])}
        for i, name in enumerate(replay.providers)
    ]
    if not (names := [row["provider"] for row in providers if row["deepest"]]):
        raise NoResult(
            f"No provider has ranks on {days.span}, so a budget cannot be split. "
            "If the retrieved log has them, name their column with columns: {rank: ...}."
        )
    ranks, same_day, deepest = (each[deepest > 0] for each in (ranks, same_day, deepest))
    full, is_quick = min(int(deepest.sum()), MAX_BUDGET), size is None
    size = size or max(full // 2, 1)
    budgets = Budgets(ranks, matches.user, deepest, max(size, full), is_quick=is_quick)
    plans = {"best": (best := budgets.best(size)), "equal": budgets.equal(size), "single": budgets.single(size)}
    sizes = [*[each for each in _ROUND_SIZES if each < full][-_MAX_POINTS:], full]
    curve = {each: budgets.on_curve(each) for each in track(sizes, "Trying other sizes")} | {size: best}
    fewest = budgets.fewest(KEPT_SHARE * today, curve) if today else {}
    other = (
        Budgets(same_day, matches.user, deepest, size, is_quick=is_quick).searched(size) if replay.lookback else best
    )
    lead, same_day_quotas = None, best.quotas
    simple = {name: plan.held_out for name, plan in plans.items() if plan is not best and plan.held_out is not None}
    if best.held_out is not None and other.held_out is not None:
        rival = max(simple, key=lambda name: simple[name].sum())
        lead = {"plan": rival, "is_same": np.array_equal(simple[rival], best.held_out)}
        lead |= matches.gain(simple[rival], best.held_out).rows("gain")[0]
        [gain] = matches.gain(covers(same_day, best.quotas), other.held_out).rows("gain")
        same_day_quotas = other.quotas if direction(gain) > 0 else best.quotas

    def row(plan: Allocation) -> Row:
        own = {"quotas": dict(zip(names, plan.quotas.tolist(), strict=True)), "covered": plan.covered}
        own |= {"matches": len(matches), "held_out_recall": None, "ci_low": None, "ci_high": None}
        return own if plan.held_out is None else own | matches.share(plan.held_out).rows("held_out_recall")[0]

    shared: Row = {"budget": size, "lookback_days": replay.lookback, "covered_today": today}
    shared |= {"first_day": days.first, "last_day": days.last}
    of_best: Row = {
        "fewest_candidates": min(fewest, default=None),
        "same_day_quotas": dict(zip(names, same_day_quotas.tolist(), strict=True)),
        "curve": [{"candidates": each} | row(plan) for each, plan in sorted((curve | fewest | {size: best}).items())],
    }
    rows = [{"plan": name} | row(plan) | shared | dict.fromkeys(of_best) for name, plan in plans.items()]
    theirs, ours = (int(covers(same_day, each).sum()) for each in (same_day_quotas, best.quotas))
    return Budget(days, [rows[0] | of_best, *rows[1:]], providers, lead, (theirs, ours))


def deepest_ranks(days: Selection, provider: str) -> list[int]:
    """On each day that has one."""
    return [rank for each in days.days if provider in each.volumes and (rank := each.volumes[provider].deepest_rank)]
