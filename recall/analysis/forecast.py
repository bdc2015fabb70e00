"""What quotas would cover for users that they were not fitted to, by cross-validation over users. Pure."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from recall.analysis import quotas as search
from recall.analysis.quotas import Patterns, Ranks
from recall.core.statistics import Flags, Numbers

FOLDS = 10
_MAX_FITTED = 30_000
"""More matches than this would improve a fold's quotas by too little to show."""
Search = Callable[[Patterns, int], Numbers]


class Allocation(NamedTuple):
    quotas: Numbers
    """Fitted to all users."""
    covered: int
    held_out: Flags | None
    """For each match, whether it is covered by quotas that were fitted without its user. None with one user."""


class Budgets:
    def __init__(
        self,
        ranks: Ranks,
        user: Numbers,
        deepest: Numbers,
        largest: int,
        weights: Numbers | None = None,
        *,
        is_quick: bool = False,
    ) -> None:
        """`deepest` is each provider's deepest rank, and `largest` the largest budget that will be asked for.

        A quick search only gives out slots greedily, and fits each fold to fewer matches, which bounds its time.
        """
        self._ranks, self._deepest = ranks, deepest
        self._patterns = search.patterns_of(ranks, largest, weights)
        users, number = np.unique(user, return_inverse=True)
        generator = np.random.default_rng(0)
        fold, order = generator.permutation(len(users))[number] % FOLDS, generator.permutation(len(user))
        order = order[search.covers(ranks, np.full(len(ranks), largest))[order]]
        most = _MAX_FITTED // 3 if is_quick else _MAX_FITTED
        fitted = [order[fold[order] != i][:most] for i in range(min(FOLDS, len(users)) if len(users) > 1 else 0)]
        self._folds = [
            (
                np.flatnonzero(fold == i),
                search.patterns_of(ranks[:, own], largest, None if weights is None else weights[own]),
            )
            for i, own in enumerate(fitted)
        ]
        thorough = search.improved_greedy_quotas, search.searched_quotas, search.best_quotas
        self._rough, self._good, self._best = (search.greedy_quotas,) * 3 if is_quick else thorough

    def best(self, size: int) -> Allocation:
        return self._fitted(self._best(self._patterns, size), size, self._good)

    def searched(self, size: int) -> Allocation:
        """As `best`, without the solver."""
        return self._fitted(self._good(self._patterns, size), size, self._good)

    def on_curve(self, size: int) -> Allocation:
        return self._fitted(self._good(self._patterns, size), size, self._rough)

    def equal(self, size: int) -> Allocation:
        quotas = search.equal_quotas(len(self._ranks), size)
        return Allocation(quotas, self._patterns.covered(quotas), search.covers(self._ranks, quotas))

    def single(self, size: int) -> Allocation:
        quotas = next(search.single_quotas(self._patterns, size))
        return self._fitted(quotas, size, lambda own, _: next(search.single_quotas(own, size)))

    def fewest(self, covered: float, known: Mapping[int, Allocation]) -> dict[int, Allocation]:
        """The smallest budget that covers so many, if any, by bisection between the sizes that are known."""
        if not (size := min((size for size, plan in known.items() if plan.covered >= covered), default=0)):
            return {}
        quotas, too_few = known[size].quotas, max((each for each in known if each < size), default=0)
        while size - too_few > 1:
            middle = (size + too_few) // 2
            if self._patterns.covered(found := self._good(self._patterns, middle)) >= covered:
                size, quotas = middle, found
            else:
                too_few = middle
        # The solver is slow, so it only confirms the last step.
        while size > 1 and self._patterns.covered(found := self._best(self._patterns, size - 1)) >= covered:
            size, quotas = int(found.sum()), found
        return {size: self._fitted(quotas, size, self._good)}

    def _fitted(self, quotas: Numbers, size: int, fit: Search) -> Allocation:
        held_out = np.zeros(self._ranks.shape[1], bool)
        for members, others in self._folds:
            own = search.with_spare_slots(fit(others, size), size, self._deepest)
            held_out[members] = search.covers(self._ranks[:, members], own)
        quotas = search.with_spare_slots(quotas, size, self._deepest)
        return Allocation(quotas, self._patterns.covered(quotas), held_out if self._folds else None)
