"""Compares the miss rate of many groups of matches with that of the rest, allowing for users and items.

Matches of one user fail together, and so do matches of one item, so neither is an independent trial.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from recall.core.statistics import Floats


class Contrasts(NamedTuple):
    """One value for each group."""

    size: Floats
    missed: Floats
    rest_size: Floats
    difference: Floats
    """The group's miss rate minus that of the rest."""
    error: Floats


def contrasts(missed: NDArray[np.bool_], groups: sparse.csc_array, clusters: list[NDArray[np.intp]]) -> Contrasts:
    """`groups` has a row a match and a column a group. Each of `clusters` numbers the matches' users or items.

    The variance is the larger of two. The cluster-robust one assumes nothing but collapses for a group with few
    clusters; the random-effects one borrows the clusters' variance from all matches.
    """
    outcome = missed.astype(float)
    size, hits = groups.sum(axis=0), groups.T @ outcome
    rest_size = len(outcome) - size
    with np.errstate(divide="ignore", invalid="ignore"):
        rate, rest_rate = hits / size, (outcome.sum() - hits) / rest_size
        weight = 1 / size + 1 / rest_size
        within, rest_within = size * rate * (1 - rate), rest_size * rest_rate * (1 - rest_rate)
        independent = within / size**2 + rest_within / rest_size**2
        robust, modelled = independent.copy(), outcome.var() * weight
        for cluster in clusters:
            sums = _ClusterSums(outcome, groups, cluster)
            influence = sums.of_squares(
                -rate / size - rest_rate / rest_size, weight, rest_rate / rest_size, -1 / rest_size
            )
            robust += np.maximum(influence - independent, 0)
            residuals = sums.of_squares(rest_rate - rate, 0 * rate, -rest_rate, 1 + 0 * rate)
            shared = np.maximum(residuals - within - rest_within, 0) / max(sums.pairs, 1)
            modelled += shared * np.maximum(sums.of_squares(weight, 0 * rate, -1 / rest_size, 0 * rate) - weight, 0)
    return Contrasts(size, hits, rest_size, rate - rest_rate, np.sqrt(np.maximum(robust, modelled)))


class _ClusterSums:
    """For each cluster: its matches and misses inside a group, and its matches and misses in all."""

    def __init__(self, outcome: Floats, groups: sparse.csc_array, cluster: NDArray[np.intp]) -> None:
        rows = np.arange(len(outcome))
        inside = [sparse.csr_array((weights, (cluster, rows))) @ groups for weights in (np.ones(len(rows)), outcome)]
        overall = [np.bincount(cluster).astype(float), np.bincount(cluster, outcome)]
        self.pairs = float(overall[0] @ (overall[0] - 1))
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
