"""Measures what moves a whole day's recall at once, such as the weather or a campaign. Pure."""

import numpy as np
import pandas as pd
from scipy import sparse

from recall.core.statistics import Flags, Floats, Numbers, sums_by


def day_variance(
    user: Numbers, day: Numbers, weight: Floats, is_later: Flags, values: Flags | Floats
) -> tuple[Floats, Floats]:
    """What that adds to the variance of each row's change, and its square over its degrees of freedom.

    It is how much the days' shares scatter beyond what their users explain. NaN unless each range has two days.
    """
    day, days = pd.factorize(day, sort=True)
    sizes, later = np.bincount(day, weight).astype(float), np.bincount(day, is_later) > 0
    if min(later.sum(), (~later).sum()) < 2:
        return np.full(len(values), np.nan), np.full(len(values), np.nan)
    fit, shares_of_range = _fit(days, later, sizes), sizes / np.where(later, sizes[later].sum(), sizes[~later].sum())
    cell, cells = pd.factorize(user * len(days) + day, sort=True)
    cell_user, cell_day = np.divmod(cells, len(days))
    parts, cell_sizes = sums_by(cell, len(cells), weight, values), np.bincount(cell, weight)
    shares = np.array([np.bincount(cell_day, own) for own in parts]) / sizes
    residuals = (parts - shares[:, cell_day] * cell_sizes) / sizes[cell_day]
    scatter = shares**2 @ sizes - ((shares @ fit) ** 2).sum(axis=1)
    explained = (residuals**2 * sizes[cell_day]).sum(axis=1)
    by_user = sparse.csr_array((cell_sizes, cell_day, np.searchsorted(cell_user, np.arange(cell_user[-1] + 2))))
    for row, own in enumerate(residuals):
        by_user.data = own
        explained[row] -= ((by_user @ fit) ** 2).sum()
    scale = shares_of_range @ shares_of_range / (sizes.sum() - (fit**2).sum())
    variance = np.maximum(scatter - explained, 0) * scale
    return variance, variance * scatter * scale / (len(days) - fit.shape[1])


def _fit(days: Numbers, is_later: Flags, sizes: Floats) -> Floats:
    """For days' shares x, `sizes @ x**2` less the squares of `x @ fit` is their weighted squares around their ranges'.

    Where both ranges have the same weekdays, a weekly pattern cancels in the change, so it does not count as noise.
    """
    weekdays = np.eye(7)[days % 7]
    in_each = [weekdays[side].sum(axis=0) for side in (is_later, ~is_later)]
    levels = weekdays if in_each[0].all() and np.array_equal(*in_each) else np.ones((len(days), 1))
    root = np.sqrt(sizes)[:, None]
    return np.asarray(root * np.linalg.qr(np.column_stack([levels, is_later]) * root).Q, float)
