"""Finds the quotas that cover the most matches. Pure.

This is maximum coverage, on which giving out one slot at a time can fall far short: a provider's best candidates may
lie deep, and two providers may find the same matches.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import optimize, sparse

from recall.analysis.solver import solve
from recall.core.statistics import Flags, Numbers

Ranks = NDArray[np.int32]
"""A row for each provider and a column for each match: the best rank of a covering row, or more than any quota."""
NOT_COVERED = int(np.iinfo(np.int32).max)
UNRANKED = NOT_COVERED - 1

_SAMPLE = 10_000
"""Starting points are tried on this many matches, and only the best is improved on all."""
_MAX_STARTS = 12
_MAX_SHARED_FOR_SOLVER = 5_000
_SOLVER_GAP, _SOLVER_SECONDS = 0.005, 30


@dataclass(frozen=True)
class Patterns:
    """Matches that have the same ranks stand once, with their weight. It is a whole number, so that a search ends."""

    ranks: Ranks
    weights: Numbers

    def covered(self, quotas: Numbers) -> int:
        return int(self.weights[covers(self.ranks, quotas)].sum())

    def sample(self, size: int) -> "Patterns":
        if len(self.weights) <= size:
            return self
        drawn = np.random.default_rng(0).multinomial(size, self.weights / self.weights.sum())
        return Patterns(np.ascontiguousarray(self.ranks[:, drawn > 0]), drawn[drawn > 0])

    @cached_property
    def greedy_order(self) -> Numbers:
        """The provider of each slot in turn. Each step takes the run of slots that covers the most for its length."""
        ranks, weights = self.ranks, self.weights
        deepest = int(ranks.max(where=ranks < NOT_COVERED, initial=0))
        cell = np.minimum(ranks, deepest + 1).astype(np.intp) + (deepest + 2) * np.arange(len(ranks))[:, None]

        def by_rank(chosen: Flags) -> Numbers:
            counts = np.bincount(
                cell[:, chosen].ravel(), np.tile(weights[chosen], len(ranks)), len(ranks) * (deepest + 2)
            )
            return counts.reshape(len(ranks), -1)[:, :-1].cumsum(axis=1)

        missed, quotas, order = np.ones(len(weights), bool), np.zeros(len(ranks), np.intp), []
        gains = by_rank(missed)
        while gains.any():
            for_each_slot = gains / np.maximum(np.arange(deepest + 1) - quotas[:, None], 1)
            provider, rank = np.unravel_index(for_each_slot.argmax(), gains.shape)
            order += [provider] * (rank - quotas[provider])
            quotas[provider], found = rank, missed & (ranks[provider] <= rank)
            gains, missed = gains - by_rank(found), missed & ~found
        return np.array(order, np.intp)


def covers(ranks: Ranks, quotas: Numbers) -> Flags:
    return np.asarray((ranks <= quotas.astype(np.int32)[:, None]).any(axis=0))


def patterns_of(ranks: Ranks, size: int, weights: Numbers | None = None) -> Patterns:
    """For budgets up to `size`. Without `weights`, each match counts once."""
    reached = (ranks <= size).any(axis=0) & (True if weights is None else weights > 0)
    within = np.minimum(ranks[:, reached], size + 1)
    number = np.zeros(within.shape[1], np.int64)
    for own in within:
        number = pd.factorize(number * (size + 2) + own)[0]
    first = np.unique(number, return_index=True)[1]
    sums = np.bincount(number, None if weights is None else weights[reached])
    return Patterns(np.ascontiguousarray(np.where(within > size, NOT_COVERED, within)[:, first]), sums.astype(np.intp))


def equal_quotas(providers: int, size: int) -> Numbers:
    return size // providers + (np.arange(providers) < size % providers)


def single_quotas(patterns: Patterns, size: int) -> Iterator[Numbers]:
    """The whole budget for each provider in turn, the best first."""
    alone = [patterns.weights[own <= size].sum() for own in patterns.ranks]
    for provider in np.argsort(np.negative(alone), kind="stable"):
        yield size * (np.arange(len(alone)) == provider)


def greedy_quotas(patterns: Patterns, size: int) -> Numbers:
    return np.bincount(patterns.greedy_order[:size], minlength=len(patterns.ranks))


def improved_greedy_quotas(patterns: Patterns, size: int) -> Numbers:
    return improved(patterns, size, greedy_quotas(patterns, size))


def searched_quotas(patterns: Patterns, size: int) -> Numbers:
    """The best that moving slots finds, from equal quotas and from single providers."""
    sample = patterns.sample(_SAMPLE)
    starts = [equal_quotas(len(patterns.ranks), size), *single_quotas(sample, size)][:_MAX_STARTS]
    found = max((improved(sample, size, start) for start in starts), key=sample.covered)
    return found if sample is patterns else improved(patterns, size, max(found, *starts[:2], key=patterns.covered))


def best_quotas(patterns: Patterns, size: int) -> Numbers:
    """Few patterns make a rough landscape, in which a search can stall. They are also few enough for a solver."""
    found = searched_quotas(patterns, size)
    is_proven = patterns.covered(found) >= (1 - _SOLVER_GAP) * patterns.covered(np.full(len(found), size))
    if is_proven or _is_shared(patterns, size).sum() > _MAX_SHARED_FOR_SOLVER:
        return found
    solved = solved_quotas(patterns, size)
    return found if solved is None else max(found, improved(patterns, size, solved), key=patterns.covered)


def improved(patterns: Patterns, size: int, start: Numbers) -> Numbers:
    """Splits the slots of two providers, and the spare ones, in the best way, until no pair gains by that."""
    ranks, weights = patterns.ranks, patterns.weights
    quotas, has_gained = start.copy(), True
    while has_gained:
        inside = ranks <= quotas.astype(np.int32)[:, None]
        sharers, has_gained = inside.sum(axis=0, dtype=np.int16), False
        for provider, own in enumerate(ranks):
            # Slots below a provider's last sole match are spare.
            quotas[provider] = own[inside[provider] & (sharers == 1)].max(initial=0)
            _recount(inside, sharers, provider, own <= quotas[provider])
        for a, b in combinations(range(len(ranks)), 2):
            if not (slots := int(size - quotas.sum() + quotas[a] + quotas[b])):
                continue
            open_ = np.flatnonzero(sharers - inside[a] - inside[b] == 0)
            missed = _missed_by_split(ranks[a][open_], ranks[b][open_], weights[open_], slots)
            if missed.min() < weights[open_[sharers[open_] == 0]].sum():
                quotas[[a, b]], has_gained = (missed.argmin(), slots - missed.argmin()), True
                for provider in (a, b):
                    _recount(inside, sharers, provider, ranks[provider] <= quotas[provider])
    return quotas if len(ranks) > 1 else np.array([ranks[ranks <= size].max(initial=0)])


def _recount(inside: Flags, sharers: NDArray[np.int16], provider: int, now: Flags) -> None:
    sharers += now
    sharers -= inside[provider]
    inside[provider] = now


def _missed_by_split(first: Ranks, second: Ranks, weights: Numbers, slots: int) -> Numbers:
    """For each number of slots that the first provider may get. Each match is missed over one run of those."""
    opens, closes = np.maximum(slots + 1 - second, 0), np.minimum(first, slots + 1)
    counted = weights * (opens < closes)
    return np.cumsum(np.bincount(opens, counted, slots + 2) - np.bincount(closes, counted, slots + 2))[:-1]


def _is_shared(patterns: Patterns, size: int) -> Flags:
    return np.asarray((patterns.ranks <= size).sum(axis=0) > 1)


def solved_quotas(patterns: Patterns, size: int, gap: float = _SOLVER_GAP) -> Numbers | None:
    """An integer program, with a variable for each provider and rank that its quota may reach, and each pattern."""
    provider, pattern = np.nonzero(patterns.ranks <= size)
    steps, step = np.unique(provider * (size + 1) + patterns.ranks[provider, pattern], return_inverse=True)
    owner, rank = np.divmod(steps, size + 1)
    follows = np.flatnonzero(owner[1:] == owner[:-1]) + 1
    slots = rank.copy()
    slots[follows] -= rank[follows - 1]
    reaches = sparse.csr_array((np.ones(len(step)), (pattern, step)), (len(patterns.weights), len(steps)))
    shared, each_step = _is_shared(patterns, size), sparse.eye_array(len(steps), format="csr")
    limits = sparse.block_array(
        [
            [sparse.csr_array(slots[None, :]), None],
            [each_step[follows] - each_step[follows - 1], None],
            [-reaches[shared], sparse.eye_array(int(shared.sum()))],
        ]
    )
    worth = np.concatenate([(patterns.weights * ~shared) @ reaches, patterns.weights[shared]])
    solution = solve(
        c=-worth,
        constraints=optimize.LinearConstraint(limits, ub=size * (np.arange(limits.shape[0]) == 0)),
        integrality=np.arange(len(worth)) < len(steps),
        bounds=optimize.Bounds(0, 1),
        options={"mip_rel_gap": gap, "time_limit": _SOLVER_SECONDS},
    )
    if solution is None:
        return None
    return np.bincount(owner, slots * (solution[: len(steps)] > 0.5), len(patterns.ranks)).astype(np.intp)


def with_spare_slots(quotas: Numbers, size: int, deepest: Numbers) -> Numbers:
    """Other users' matches lie at other ranks, so spare slots go to those with a quota, as deep as they have logged."""
    quotas = quotas.copy()
    while (spare := size - quotas.sum()) and len(growing := np.flatnonzero((quotas > 0) & (quotas < deepest))):
        quotas[growing] = np.minimum(quotas[growing] + equal_quotas(len(growing), spare), deepest[growing])
    return quotas
