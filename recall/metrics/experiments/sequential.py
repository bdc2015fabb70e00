"""How many standard errors a difference must reach when it is looked at every day. Pure."""

import math
from functools import cache, lru_cache

import numpy as np
from scipy import optimize, special

from recall.core.statistics import Floats

# Alpha is spent as this power of the days. That keeps most for the end, much as O'Brien and Fleming do.
_SPENDING_POWER = 4
# Information is taken to grow as this power of the days. Steady traffic gives at most 1, and a ramp-up gives more.
_INFORMATION_POWER = 1.5
# These make the always-valid interval narrowest after 28 days, for alpha = 0.05.
_TUNING, _TUNED_DAYS = 8.2, 28


def boundary(days: int, planned_days: int | None, alpha: float) -> float:
    return float(boundaries(days, planned_days, alpha)[-1])


@lru_cache(maxsize=256)
def boundaries(days: int, planned_days: int | None, alpha: float) -> Floats:
    """One for each day so far. With no true difference, the chance that any is ever crossed is `alpha` at most."""
    looks = np.arange(1.0, days + 1)
    if planned_days:
        return spending_boundaries(looks**_INFORMATION_POWER, alpha * (looks / planned_days) ** _SPENDING_POWER)
    tuned = _TUNING * looks / _TUNED_DAYS
    robbins_mixture: Floats = np.sqrt((1 + 1 / tuned) * np.log((1 + tuned) / alpha**2))
    return robbins_mixture


def spending_boundaries(information: Floats, spent: Floats) -> Floats:
    """Lan and DeMets: the two-sided boundaries that Brownian motion has crossed by each look with the chance `spent`.

    `places` and `mass` are a quadrature of the paths that have not crossed yet.
    """
    places, mass, found = np.zeros(1), np.ones(1), []
    steps, chances = np.sqrt(np.diff(information, prepend=0)), np.diff(spent, prepend=0)
    for spread, step, chance in zip(np.sqrt(information), steps, chances, strict=True):
        farthest = (1 - special.ndtri(chance / 2)) * spread
        edge = optimize.brentq(_excess, 0, farthest, args=(places, mass, step, chance), xtol=1e-6)
        found.append(edge / spread)
        nodes, weights = _quadrature(16 * math.ceil(edge / step / 4))
        density = np.exp(-(((edge * nodes[:, None] - places) / step) ** 2) / 2) @ mass / math.sqrt(math.tau) / step
        places, mass = edge * nodes, edge * weights * density
    return np.array(found)


def _excess(edge: float, places: Floats, mass: Floats, step: float, chance: float) -> float:
    return float(2 * mass @ special.ndtr((places - edge) / step) / chance - 1)


@cache
def _quadrature(points: int) -> tuple[Floats, Floats]:
    return np.polynomial.legendre.leggauss(points)
