"""Statistics, as pure functions on sums."""

from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike, NDArray

Z_95 = NormalDist().inv_cdf(0.975)
Floats = NDArray[np.float64]


def effective_size(covered: ArrayLike, matches: ArrayLike, users: ArrayLike, spread: ArrayLike) -> Floats:
    """How many independent matches would give the variance that these users give.

    `spread` is the sum over users of (covered - recall * matches) squared. The variance is the delta-method
    variance of a ratio of sums, with the usual correction users / (users - 1).
    """
    hits, size, clusters, squares = (np.asarray(value, dtype=float) for value in (covered, matches, users, spread))
    with np.errstate(divide="ignore", invalid="ignore"):
        variance = clusters / (clusters - 1) * squares / size**2
        implied = hits / size * (1 - hits / size) / variance
    return np.where((clusters > 1) & (variance > 0), np.minimum(implied, size), clusters)


def size_behind(share: Floats, bound: Floats) -> Floats:
    """The size at which Wilson's 95% interval around a share has this end, which must not be the share itself."""
    size: Floats = Z_95**2 * bound * (1 - bound) / (share - bound) ** 2
    return size


def wilson_interval(share: ArrayLike, size: ArrayLike, z: float = Z_95) -> tuple[Floats, Floats]:
    """NaN where the size is zero."""
    p, n = np.asarray(share, dtype=float), np.asarray(size, dtype=float)
    with np.errstate(divide="ignore", invalid="ignore"):
        centre = (p + z**2 / (2 * n)) / (1 + z**2 / n)
        half = z * np.sqrt(p * (1 - p) / n + z**2 / (4 * n**2)) / (1 + z**2 / n)
    # Rounding must not leave a share of 0 or 1 outside its own interval.
    return np.clip(centre - half, 0, p), np.clip(centre + half, p, 1)
