"""Compares the miss rate of many groups of matches with that of the rest, allowing for users and items.

Matches of one user fail together, and so do matches of one item, so neither is an independent trial.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from recall.core.statistics import Flags, Floats, Numbers


class Contrasts(NamedTuple):
    """One value for each group. Sizes are sums of weights."""

    size: Floats
    effective_size: Floats
    missed: Floats
    rest_size: Floats
    difference: Floats
    """The group's miss rate minus that of the rest."""
    error: Floats


def contrasts(
    missed: Flags, groups: sparse.csc_array, clusters: list[Numbers], weights: Floats | None = None
) -> Contrasts:
    """`groups` has a row a match and a column a group. Each of `clusters` numbers the matches' users or items.

    The variance is the larger of two. The cluster-robust one assumes nothing but collapses for a group with few
    clusters; the random-effects one borrows the clusters' variance from all matches.
    """
    weights = np.ones(len(missed)) if weights is None else weights
    columns = np.array([weights, weights * missed, weights**2, weights**2 * missed])
    size, hits, squares, missed_squares = inside = (groups.T @ columns.T).T
    rest_size, rest_hits, rest_squares, rest_missed_squares = columns.sum(axis=1)[:, None] - inside
    with np.errstate(divide="ignore", invalid="ignore"):
        rate, rest_rate, overall = hits / size, rest_hits / rest_size, columns[1].sum() / weights.sum()
        weight, spread = 1 / size + 1 / rest_size, squares / size**2 + rest_squares / rest_size**2
        within = missed_squares * (1 - 2 * rate) + squares * rate**2
        rest_within = rest_missed_squares * (1 - 2 * rest_rate) + rest_squares * rest_rate**2
        independent = within / size**2 + rest_within / rest_size**2
        robust, modelled = independent.copy(), overall * (1 - overall) * spread
        for cluster in clusters:
            sums = _ClusterSums(columns[:2], groups, cluster)
            influence = sums.of_squares(
                -rate / size - rest_rate / rest_size, weight, rest_rate / rest_size, -1 / rest_size
            )
            robust += np.maximum(influence - independent, 0)
            residuals = sums.of_squares(rest_rate - rate, 0 * rate, -rest_rate, 1 + 0 * rate)
            shared = np.maximum(residuals - within - rest_within, 0) / max(sums.pairs, 1)
            modelled += shared * np.maximum(sums.of_squares(weight, 0 * rate, -1 / rest_size, 0 * rate) - spread, 0)
        error = np.sqrt(np.maximum(robust, modelled))
        return Contrasts(size, size**2 / squares, hits, rest_size, rate - rest_rate, error)


class _ClusterSums:
    """For each cluster: its matches and misses inside a group, and its matches and misses in all."""

    def __init__(self, columns: Floats, groups: sparse.csc_array, cluster: Numbers) -> None:
        inside = [sparse.csr_array((each, (cluster, np.arange(len(cluster))))) @ groups for each in columns]
        overall = [np.bincount(cluster, each) for each in columns]
        self.pairs = float(overall[0] @ overall[0] - columns[0] @ columns[0])
        self._products = np.empty((4, 4, groups.shape[1]))
        for i in range(2):
            for j in range(2):
                self._products[i, j] = (inside[i] * inside[j]).sum(axis=0)
                self._products[i, 2 + j] = self._products[2 + j, i] = inside[i].T @ overall[j]
                self._products[2 + i, 2 + j] = overall[i] @ overall[j]

    def of_squares(self, *coefficients: Floats) -> Floats:
        """The sum over clusters of a squared linear combination of the four counts."""
        stacked = np.stack(coefficients)
        total: Floats = np.einsum("ig,ijg,jg->g", stacked, self._products, stacked)
        return total
