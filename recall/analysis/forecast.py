"""What quotas would cover for users that they were not fitted to, by cross-validation over users. Pure."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from recall.analysis import quotas as search
from recall.analysis.matches import Flags, Numbers
from recall.analysis.quotas import Patterns, Ranks

FOLDS = 10
_MAX_FITTED = 30_000
"""More matches than this would improve a fold's quotas by too little to show."""


class Plan(NamedTuple):
    quotas: Numbers
    """Fitted to all users."""
    covered: int
    held_out: Flags | None
    """For each match, whether it is covered by quotas that were fitted without its user. None with one user."""


class Budgets:
    def __init__(self, ranks: Ranks, user: Numbers, deepest: Numbers, largest: int) -> None:
        """`deepest` is each provider's deepest rank, and `largest` the largest budget that will be asked for."""
        self._ranks, self._deepest = ranks, deepest
        self._patterns = search.patterns_of(ranks, largest)
        users, number = np.unique(user, return_inverse=True)
        generator = np.random.default_rng(0)
        fold, order = generator.permutation(len(users))[number] % FOLDS, generator.permutation(len(user))
        order = order[search.covers(ranks, np.full(len(ranks), largest))[order]]
        self._folds = [
            (np.flatnonzero(fold == i), search.patterns_of(ranks[:, order[fold[order] != i][:_MAX_FITTED]], largest))
            for i in range(min(FOLDS, len(users)) if len(users) > 1 else 0)
        ]

    def best(self, size: int) -> Plan:
        return self._fitted(search.best_quotas(self._patterns, size), size)

    def searched(self, size: int) -> Plan:
        """As `best`, without the solver."""
        return self._fitted(search.searched_quotas(self._patterns, size), size)

    def equal(self, size: int) -> Plan:
        quotas = search.equal_quotas(len(self._ranks), size)
        return Plan(quotas, self._patterns.covered(quotas), search.covers(self._ranks, quotas))

    def single(self, size: int) -> Plan:
        def fit(patterns: Patterns) -> Numbers:
            return next(search.single_quotas(patterns, size))

        return self._plan(fit(self._patterns), fit)

    def curve(self, sizes: Sequence[int]) -> dict[int, Plan]:
        """For rising sizes. Each fold starts from its quotas for the size before, which is much quicker."""
        latest = {id(own): np.zeros(len(self._ranks), np.intp) for _, own in self._folds}

        def fit(patterns: Patterns) -> Numbers:
            latest[id(patterns)] = search.improved(patterns, size, latest[id(patterns)])
            return self._filled(latest[id(patterns)], size)

        plans = {}
        for size in sizes:
            plans[size] = self._plan(self._filled(search.searched_quotas(self._patterns, size), size), fit)
        return plans

    def fewest(self, covered: float, known: dict[int, Plan]) -> tuple[int, Plan] | None:
        """The smallest budget that covers so many, by bisection between the sizes that are known."""
        if not (size := min((size for size, plan in known.items() if plan.covered >= covered), default=0)):
            return None
        quotas, too_few = known[size].quotas, max((each for each in known if each < size), default=0)
        while size - too_few > 1:
            middle = (size + too_few) // 2
            if self._patterns.covered(found := search.searched_quotas(self._patterns, middle)) >= covered:
                size, quotas = middle, found
            else:
                too_few = middle
        # The solver is slow, so it only confirms the last step.
        while size > 1 and self._patterns.covered(found := search.best_quotas(self._patterns, size - 1)) >= covered:
            size, quotas = int(found.sum()), found
        return size, self._fitted(quotas, size)

    def _fitted(self, quotas: Numbers, size: int) -> Plan:
        return self._plan(self._filled(quotas, size), lambda own: self._filled(search.searched_quotas(own, size), size))

    def _filled(self, quotas: Numbers, size: int) -> Numbers:
        return search.with_spare_slots(quotas, size, self._deepest)

    def _plan(self, quotas: Numbers, fit: Callable[[Patterns], Numbers]) -> Plan:
        held_out = np.zeros(self._ranks.shape[1], bool)
        for members, others in self._folds:
            held_out[members] = search.covers(self._ranks[:, members], fit(others))
        return Plan(quotas, self._patterns.covered(quotas), held_out if self._folds else None)
