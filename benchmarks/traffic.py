"""Simulated daily recall, for benchmarks of the statistics. Nothing here is real."""

import numpy as np
from scipy.stats import betabinom

from recall.alerts.detector import Panel
from recall.core.statistics import Floats, UserSums

RECALL = 0.35
WEEKDAY_TRAFFIC = np.array([1.25, 1.2, 1.1, 1.05, 0.95, 0.7, 0.75])
WEEKDAY_RECALL = np.array([1.03, 1.02, 1.01, 1.0, 0.99, 0.93, 0.95])
CARRY_OVER = 0.5
USER_CORRELATION = 0.2
# Users come in sizes of 1 to 64 matches a day. The heaviest 4% make a quarter of the matches.
_SIZES = 2 ** np.arange(7)
_SIZE_SHARES = 0.34 ** np.arange(7) / (0.34 ** np.arange(7)).sum()


def true_recall(random: np.random.Generator, series: int, days: int, day_noise: float) -> Floats:
    """Weekday effects, and noise of `day_noise` relative to the level that carries over from day to day."""
    noise = random.normal(size=(series, days))
    for day in range(1, days):
        noise[:, day] = CARRY_OVER * noise[:, day - 1] + np.sqrt(1 - CARRY_OVER**2) * noise[:, day]
    recall: Floats = RECALL * WEEKDAY_RECALL[np.arange(days) % 7] * (1 + day_noise * noise)
    return recall


def observe(random: np.random.Generator, recall: Floats, matches_a_day: float | Floats) -> Panel:
    """Users of each size draw their covered counts from a beta-binomial, so one user's matches fail together."""
    traffic = np.broadcast_to(matches_a_day * WEEKDAY_TRAFFIC[np.arange(recall.shape[1]) % 7], recall.shape)
    strength = 1 / USER_CORRELATION - 1
    grid = np.linspace(0, 1, 2001).clip(1e-9, 1 - 1e-9)[:, None]
    nearest = np.rint(recall * 2000).astype(int)
    drawn = []
    for size, share in zip(_SIZES, _SIZE_SHARES, strict=True):
        outcomes = np.arange(size + 1)
        chances = betabinom.pmf(outcomes, size, grid * strength, (1 - grid) * strength)
        chances /= chances.sum(axis=1, keepdims=True)
        count = random.poisson(traffic * share / (_SIZES @ _SIZE_SHARES))
        drawn.append(random.multinomial(count, chances[nearest]).astype(float))
    users = np.concatenate(drawn, axis=-1)
    covered, matches = np.array([(hits, size) for size in _SIZES for hits in range(size + 1)], float).T
    effective = np.array([UserSums(covered, matches, matches, each).effective_size for each in users])
    return Panel(users @ covered, users @ matches, effective, np.zeros(len(recall), dtype=bool))
