"""Error rates of the experiment statistics on simulated, heavy-tailed users.

Run it with `python -m benchmarks.experiments`.
"""

import argparse

import numpy as np
import pandas as pd
from scipy import stats

from benchmarks.traffic import RECALL, USER_CORRELATION, WEEKDAY_RECALL
from recall.analysis.correlation import across_days
from recall.core.statistics import Floats, effective_size, wilson_interval
from recall.metrics.experiments.inference import ALPHA, Comparison, compare, ratio_estimate, sequential_z

DAYS = 28


def arm(random: np.random.Generator, users: int, recall: float = RECALL, days: int = DAYS) -> tuple[Floats, Floats]:
    """Covered and matches so far, by day and user. Activity is log-normal, and each user has a recall of their own."""
    strength = 1 / USER_CORRELATION - 1
    own_recall = random.beta(recall * strength, (1 - recall) * strength, users)
    matches = random.poisson(random.lognormal(-1.5, 1.25, users), (days, users))
    return random.binomial(matches, own_recall).cumsum(axis=0) * 1.0, matches.cumsum(axis=0) * 1.0


def compared(control: tuple[Floats, Floats], variant: tuple[Floats, Floats], day: int) -> Comparison:
    before, after = (ratio_estimate(top[day], bottom[day], top.shape[1]) for top, bottom in (control, variant))
    found = before and after and compare(before, after)
    assert found
    return found


def a_a_test(random: np.random.Generator, users: int) -> dict[str, bool]:
    control, variant = arm(random, users), arm(random, users)
    looks = [compared(control, variant, day) for day in range(DAYS)]
    table = [[top[-1].sum(), (bottom[-1] - top[-1]).sum()] for top, bottom in (control, variant)]
    return {
        "A/A false positives at a fixed horizon": looks[-1].p_value < ALPHA,
        "  the same by a per-match binomial test": stats.chi2_contingency(table, correction=False).pvalue < ALPHA,
        "A/A false verdicts with a look every day": any(
            abs(look.difference) > sequential_z(day / DAYS, ALPHA) * look.error for day, look in enumerate(looks, 1)
        ),
        "  the same by the fixed-horizon p-value": any(look.p_value < ALPHA for look in looks),
    }


def coverage(random: np.random.Generator, users: int) -> dict[str, bool]:
    found = compared(arm(random, users, days=14), arm(random, users, RECALL + 0.03, days=14), -1)
    covers = {"coverage of an experiment's interval": found.ci_low <= 0.03 <= found.ci_high}
    for size in (200, 2000, 20_000):
        covered, matches = (values[0] for values in arm(random, size * 2, days=1))
        share = covered.sum() / matches.sum()
        worth = effective_size(
            covered.sum(), matches.sum(), np.count_nonzero(matches), ((covered - share * matches) ** 2).sum()
        )
        low, high = wilson_interval(share, worth)
        covers[f"coverage in recall_metrics, about {size:,} matches a day"] = bool(low <= RECALL <= high)
    return covers


def drifting(random: np.random.Generator, days: int = 90) -> dict[str, bool]:
    """Two unrelated random walks with daily noise, which share their weekdays."""
    index = pd.date_range("2026-01-01", periods=days)
    one, other = (
        pd.Series(
            random.normal(size=days).cumsum() + 2 * random.normal(size=days) + 50 * WEEKDAY_RECALL[np.arange(days) % 7],
            index,
        )
        for _ in range(2)
    )
    found = across_days(one, other)
    return {
        "independent drifting series called correlated": bool(found and found.is_clear),
        "  the same in raw levels": stats.pearsonr(one, other).pvalue < ALPHA,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=2000)
    parser.add_argument("--users", type=int, default=5000, help="in each arm")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    random = np.random.default_rng(arguments.seed)
    runs = [
        a_a_test(random, arguments.users) | coverage(random, arguments.users) | drifting(random)
        for _ in range(arguments.runs)
    ]
    for measure, rate in pd.DataFrame(runs).mean().items():
        print(f"| {measure} | {rate:.1%} |")


if __name__ == "__main__":
    main()
