"""How should a request's candidates be split among the providers?"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from recall.analysis import charts
from recall.analysis.answer import Answer, Row, Table
from recall.analysis.forecast import Budgets, Plan
from recall.analysis.intervals import Estimate, Users
from recall.analysis.matches import Numbers
from recall.analysis.periods import Period, Selection
from recall.analysis.quotas import Ranks, covers
from recall.analysis.replay import NOT_COVERED, UNRANKED, replaying
from recall.analysis.spelling import listed, points_interval, share_interval
from recall.analysis.supply import changes_within, read_volumes
from recall.core.days import shift
from recall.core.errors import NoResult, UsageError
from recall.core.limits import MAX_BUDGET
from recall.core.names import ALL
from recall.core.progress import Track, track_in_log
from recall.core.wording import counted, percent, points
from recall.settings import Settings
from recall.warehouse.database import reading

KEPT_SHARE = 0.95
_ROUND_SIZES = [step * 10**power for power in range(6) for step in (1, 2, 5)]
_MAX_POINTS = 8


def budget(
    settings: Settings,
    size: int | None,
    period: Period,
    signal: str = ALL,
    lookback: int | None = None,
    track: Track = track_in_log,
) -> Answer:
    """With no size, it splits half of what the providers' deepest ranks add up to."""
    if size is not None and not 1 <= size <= MAX_BUDGET:
        raise UsageError(f"A budget must be from 1 to {MAX_BUDGET:,} candidates.")
    with replaying(settings, period, signal, track, lookback=lookback) as replay:
        ranks, same_day = replay.ranks(replay.lookback), replay.ranks(0)
    dates = replay.selection.dates
    with reading(settings) as warehouse:
        volumes = read_volumes(warehouse, [shift(dates[0], -replay.lookback), dates[-1]])
    logged = volumes.dropna(subset="deepest_rank").groupby("provider")["deepest_rank"].max()
    deepest = {str(name): int(rank) for name, rank in logged.items()}
    selection = replay.selection
    if changes := changes_within(volumes, dates, replay.lookback):
        note = f"Within the range, {listed(changes)}. The plans pool all its days, so try a later --start."
        selection = replace(selection, notes=[*selection.notes, note])
    return _Budget(
        selection, replay.lookback, replay.providers, deepest, replay.matches.user, ranks, same_day, size
    ).answer()


class _Budget:
    def __init__(
        self,
        selection: Selection,
        lookback: int,
        providers: Sequence[str],
        logged: Mapping[str, int],
        user: Numbers,
        ranks: Ranks,
        same_day: Ranks,
        size: int | None,
    ) -> None:
        self._selection, self._lookback, self._logged, self._users = selection, lookback, logged, Users(user)
        covering = ranks.max(axis=1, where=ranks < UNRANKED, initial=0)
        deepest = np.maximum(covering, [logged.get(name, 0) for name in providers])
        if not (ranked := deepest > 0).any():
            raise NoResult(
                f"No provider has ranks on {selection.span}, so a budget cannot be split. "
                "If the retrieved log has them, name their column with columns: {rank: ...}."
            )
        self._names = [name for name, is_ranked in zip(providers, ranked, strict=True) if is_ranked]
        self._unranked = {name: int((own == UNRANKED).sum()) for name, own in zip(providers, ranks, strict=True)}
        self._today = int((ranks < NOT_COVERED).any(axis=0).sum())
        self._ranks, self._same_day, self._deepest = ranks[ranked], same_day[ranked], deepest[ranked]
        covered = (each < NOT_COVERED for each in (ranks, same_day))
        self._sole = [(each & (each.sum(axis=0) == 1)).sum(axis=1)[ranked].tolist() for each in covered]
        self._user = user
        self._full = min(int(self._deepest.sum()), MAX_BUDGET)
        self._size = size = size or max(self._full // 2, 1)
        self._budgets = budgets = Budgets(self._ranks, user, self._deepest, max(size, self._full))
        self._plans = {"best": budgets.best(size), "equal": budgets.equal(size), "single": budgets.single(size)}
        self._best = self._plans["best"]
        sizes = [each for each in _ROUND_SIZES if each < self._full][-_MAX_POINTS:]
        self._curve = budgets.curve([*sizes, self._full]) | {size: self._best}
        fewest = budgets.fewest(KEPT_SHARE * self._today, self._curve) if self._today else None
        self._fewest = fewest[0] if fewest else None
        self._curve |= [fewest] if fewest and fewest[0] != size else []

    def answer(self) -> Answer:
        curve = [{"candidates": size} | self._row(plan) for size, plan in sorted(self._curve.items())]
        rows = [{"plan": name} | self._row(plan) for name, plan in self._plans.items()]
        shared: Row = {"budget": self._size, "lookback_days": self._lookback, "covered_today": self._today}
        shared |= {"first_day": self._selection.dates[0], "last_day": self._selection.dates[-1]}
        same_day = self._named(self._same_day_best)
        of_best = {"fewest_candidates": self._fewest, "same_day_quotas": same_day, "curve": curve}
        title = f"{counted(self._size, 'candidate')} a request, on {self._selection.span}"
        return Answer(
            [row | shared | (of_best if row["plan"] == "best" else dict.fromkeys(of_best)) for row in rows],
            self._sentence(),
            [*self._selection.notes, *self._on_ranks(), *self._on_same_day(), *self._on_fewest()],
            [
                Table("Recall against the size of the budget", [_shown(row, "candidates") for row in curve]),
                Table("The providers' quotas", list(self._by_provider())),
                Table(title, [_shown(row, "plan") for row in rows]),
            ],
            charts.curve(curve, "candidates", "held_out_recall"),
        )

    @cached_property
    def _same_day_best(self) -> Numbers:
        """The quotas of `best`, unless others cover more from the same day's retrievals, on held-out users."""
        if not self._lookback:
            return self._best.quotas
        plan = Budgets(self._same_day, self._user, self._deepest, self._size).searched(self._size)
        gain = plan.held_out is not None and self._users.gain(covers(self._same_day, self._best.quotas), plan.held_out)
        return plan.quotas if gain and gain.sign > 0 else self._best.quotas

    def _named(self, quotas: Numbers) -> dict[str, int]:
        return dict(zip(self._names, quotas.tolist(), strict=True))

    def _forecast(self, plan: Plan) -> Estimate:
        return Estimate(None, None, None) if plan.held_out is None else self._users.share(plan.held_out)

    def _row(self, plan: Plan) -> Row:
        row = {"quotas": self._named(plan.quotas), "covered": plan.covered, "matches": self._users.matches}
        return row | dict(zip(("held_out_recall", "ci_low", "ci_high"), self._forecast(plan), strict=True))

    def _by_provider(self) -> Iterator[Row]:
        sole, same_day_sole = self._sole
        for i, name in enumerate(self._names):
            row: Row = {"provider": name} | {plan: int(each.quotas[i]) for plan, each in self._plans.items()}
            row |= {"deepest rank": self._logged.get(name), "sole matches": sole[i]}
            yield row | ({"on the same day": same_day_sole[i]} if self._lookback else {})

    def _spell(self, quotas: Numbers) -> str:
        given = sorted(((-quota, name) for name, quota in self._named(quotas).items() if quota))
        return listed([f"{name} {-quota:,}" for quota, name in given]) or "nothing to any provider"

    def _sentence(self) -> str:
        best, forecast = self._best, self._forecast(self._best)
        if not best.covered:
            return f"No split of {counted(self._size, 'candidate')} covers any match on {self._selection.span}."
        text = f"The best split of {counted(self._size, 'candidate')} is {self._spell(best.quotas)}"
        text += f", with {spare:,} to spare." if (spare := self._size - int(best.quotas.sum())) else "."
        simple = {
            name: plan.held_out for name, plan in self._plans.items() if name != "best" and plan.held_out is not None
        }
        if best.held_out is None:
            return f"{text} All the matches are of one user, which is too few to forecast its recall."
        name = max(simple, key=lambda each: int(simple[each].sum()))
        rival = "equal quotas" if name == "equal" else f"{self._names[self._plans[name].quotas.argmax()]} alone"
        text += f" On users that it was not fitted to, it covers {percent(forecast.value)}"
        text += f" (95% interval {share_interval(forecast)})"
        if np.array_equal(simple[name], best.held_out):
            return f"{text}. There it does no better than {rival}, the simple plan `{name}`: both cover the same."
        gain = self._users.gain(simple[name], best.held_out)
        lead = f"{points(gain.value, '' if gain.sign > 0 else '+')} points ({points_interval(gain)})"
        if gain.sign > 0:
            return f"{text}, and leads {rival} by {lead}."
        beyond = " beyond chance" if (gain.value or 0) > 0 else ""
        return f"{text}. There it does no better{beyond} than {rival}, the simple plan `{name}`: {lead}."

    def _on_ranks(self) -> Iterator[str]:
        quotas = self._named(self._best.quotas)
        at_limit = [name for name, deepest in self._named(self._deepest).items() if quotas[name] == deepest]
        for is_known, what in ((True, "logged"), (False, "that covers a match")):
            if names := [f"{name} ({quotas[name]:,})" for name in at_limit if (name in self._logged) == is_known]:
                yield f"A quota sits at the deepest rank {what} for {listed(names)}. Deeper ranks are untested."
        if spare := self._size - int(self._best.quotas.sum()):
            yield f"It leaves {counted(spare, 'slot')} unused: no provider is known to cover more with them."
        if names := [name for name in self._unranked if name not in quotas]:
            yield f"There are no ranks for {listed(names)}, and no plan counts a provider without them."
        if names := [f"{name} ({count:,})" for name, count in self._unranked.items() if count and name in quotas]:
            yield f"No quota counts the matches that a provider covers only by rows with no rank: {listed(names)}."

    def _on_same_day(self) -> Iterator[str]:
        if (quotas := self._same_day_best) is not self._best.quotas:
            theirs, ours = (int(covers(self._same_day, each).sum()) for each in (quotas, self._best.quotas))
            yield (
                f"The same-day answer differs. With --lookback 0 the best split is {self._spell(quotas)}, which covers "
                f"{theirs:,} matches where these quotas cover {ours:,}. "
                "A longer lookback favours providers that reshuffle."
            )

    def _on_fewest(self) -> Iterator[str]:
        today = (
            f"{KEPT_SHARE:.0%} of today's recall, which is {percent(self._today / self._users.matches)} on these days,"
        )
        if self._fewest:
            plan = self._curve[self._fewest]
            said = f"Fitted to these matches, the fewest candidates that keep {today} are {self._fewest:,}: "
            said += f"{self._spell(plan.quotas)}."
            if plan.held_out is not None:
                covered = int(plan.held_out.sum())
                said += (
                    " On users that it was not fitted to, that budget covers "
                    f"{percent(covered / self._users.matches)}, which is {percent(covered / self._today)} of today's."
                )
            yield said
        elif self._today:
            yield f"No budget of ranked candidates keeps {today[:-1]}."


def _shown(row: Row, key: str) -> Row:
    return {
        key: row[key],
        "covered": row["covered"],
        "matches": row["matches"],
        "fitted recall": percent(row["covered"] / row["matches"]),
        "held-out recall": percent(row["held_out_recall"]),
        "95% interval": share_interval(Estimate(row["held_out_recall"], row["ci_low"], row["ci_high"])),
    }
