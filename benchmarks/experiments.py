"""Error rates of the experiment statistics on simulated, heavy-tailed users.

Run it with `python -m benchmarks.experiments`.
"""

import argparse
from collections.abc import Iterator
from enum import Enum
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy import stats

from benchmarks.traffic import RECALL, USER_CORRELATION, WEEKDAY_RECALL
from recall.analysis.correlation import across_days
from recall.core.statistics import Z_95, Flags, Floats
from recall.metrics.experiments import forecast, inference
from recall.metrics.experiments.inference import ALPHA, MIN_USERS, Arm
from recall.metrics.experiments.sequential import boundaries

DAYS, PRE_PERIOD_DAYS = 28, 14
_VALUES_AT_ONCE = 2_000_000
Random = np.random.Generator
Rates = Iterator[tuple[str, ArrayLike]]
"""Each measure, with its value in every run."""


class Traffic(Enum):
    RETURNING = "users return day after day"
    NEW = "each day has new users"
    RAMP = "new users, more of them each day"


class World(NamedTuple):
    """Activity is log-normal, and each user has a recall of their own."""

    traffic: Traffic = Traffic.RETURNING
    recall: float = RECALL
    is_mean: bool = False
    """Whether the metric is the covered matches per user, as for a signal, and not their share."""
    days: int = DAYS

    def arm(self, random: Random, runs: int, users: int, effect: float = 0) -> Arm:
        """By run and day, the sums so far."""
        size = max(1, _VALUES_AT_ONCE // (users * self.days))
        parts = [self._arm(random, min(size, runs - done), users, effect) for done in range(0, runs, size)]
        return Arm(*map(np.concatenate, zip(*parts, strict=True)))

    def _arm(self, random: Random, runs: int, users: int, effect: float) -> Arm:
        strength, each = 1 / USER_CORRELATION - 1, (runs, 1, users)
        usual = random.beta(self.recall * strength, (1 - self.recall) * strength, each)
        own, activity = usual + (1 - usual) * effect / (1 - self.recall), random.lognormal(-1.5, 1.25, each)
        # A third of the users have no pre-period.
        earlier = random.poisson(activity * PRE_PERIOD_DAYS) * (random.random(each) > 1 / 3)
        before = earlier if self.is_mean else random.binomial(earlier, usual) - self.recall * earlier
        if self.traffic is Traffic.RETURNING:
            daily = random.poisson(activity, (runs, self.days, users))
            covered, matches = random.binomial(daily, own).cumsum(axis=1), daily.cumsum(axis=1)
            entered: Floats = np.ones(matches.shape)
        else:
            entry = random.random(each) ** (0.5 if self.traffic is Traffic.RAMP else 1) * self.days
            entered = (entry < np.arange(1, self.days + 1)[:, None]).astype(float)
            matches = random.poisson(activity * 7)
            covered = random.binomial(matches, own)
        bottom = entered if self.is_mean else matches * entered
        return Arm.of(entered.sum(axis=-1), covered * entered, bottom, before * entered, lambda own: own.sum(axis=-1))


def verdicts(control: Arm, variant: Arm, alpha: float = ALPHA, *, planned: bool = True) -> Flags:
    """By run and day, whether the sequential interval excludes zero. The floor is not applied."""
    days = control.users.shape[-1]
    plain, cautious = inference.compare(control, variant), inference.cautious_error(control, variant)
    low, high = inference.sequential_interval(plain, cautious, boundaries(days, days if planned else None, alpha))
    return (low > 0) | (high < 0)


def daily_looks(random: Random, runs: int, users: int, traffic: Traffic) -> Rates:
    control, variant = (World(traffic).arm(random, runs, users) for _ in range(2))
    plain, enough = inference.compare(control, variant), inference.has_enough_users(control, variant)
    yield "false verdicts with an end", (verdicts(control, variant) & enough).any(axis=1)
    yield "false verdicts without an end", (verdicts(control, variant, planned=False) & enough).any(axis=1)
    yield "false verdicts by the fixed-horizon p-value", (plain.p_value < ALPHA).any(axis=1)
    yield "false positives at a fixed horizon", plain.p_value[:, -1] < ALPHA
    pooled = (control.top + variant.top)[:, -1] / (control.bottom + variant.bottom)[:, -1]
    binomial = np.sqrt(pooled * (1 - pooled) * (1 / control.bottom[:, -1] + 1 / variant.bottom[:, -1]))
    yield "false positives by a per-match binomial test", np.abs(plain.difference[:, -1]) > Z_95 * binomial
    low, high = inference.sequential_interval(
        plain, inference.cautious_error(control, variant), boundaries(DAYS, DAYS, ALPHA)
    )
    yield (
        "the sequential interval's width at the end, of the plain",
        ((high - low) / (plain.ci_high - plain.ci_low))[:, -1],
    )


def coverage(random: Random, runs: int, users: int, world: World, effect: float = 0.03) -> Rates:
    control, variant = world.arm(random, runs, users), world.arm(random, runs, users, effect)
    truth = effect * np.exp(-1.5 + 1.25**2 / 2) * world.days if world.is_mean else effect
    plain, adjusted = inference.compare(control, variant), inference.compare_adjusted(control, variant)
    for name, found in (("plain", plain), ("CUPED", adjusted)):
        yield f"coverage of the {name} interval", ((found.ci_low <= truth) & (truth <= found.ci_high))[:, -1]
    yield "bias of CUPED, of its standard error", (adjusted.difference[:, -1] - truth) / adjusted.error[:, -1].mean()
    yield "variance that CUPED says it saved", 1 - (adjusted.error / plain.error)[:, -1] ** 2
    yield "variance that it saved", 1 - adjusted.difference[:, -1].var() / plain.difference[:, -1].var()


def power(random: Random, runs: int, users: int) -> Rates:
    world = World()
    control = world.arm(random, runs, users)
    error = np.sqrt(2 * control.variance[:, -1].mean())
    smallest = float(forecast.detectable(error, boundaries(DAYS, DAYS, ALPHA)[-1]))
    for name, effect in (("detectable", smallest), ("5 standard errors", 5 * error)):
        variant = world.arm(random, runs, users, effect)
        found = verdicts(control, variant) & inference.has_enough_users(control, variant)
        yield f"verdicts at the end for an effect of {name} ({effect * 100:.1f} points)", found[:, -1]
        yield f"verdicts by half time for an effect of {name}", found[:, : DAYS // 2].any(axis=1)


def floor(random: Random, runs: int, world: World, ratio: int) -> Rates:
    """False verdicts under other floors, in experiments whose smaller arm ends at about twice the floor."""
    for low in (2, 5, 10, 20, MIN_USERS, 150):
        control, variant = (world.arm(random, runs, size) for size in (3 * low * ratio, 3 * low))
        counts = np.minimum(control.counted, variant.counted) >= low
        # A row that shares its 5% with 19 others needs the tails to be right.
        yield f"a floor of {low}, a primary row", (verdicts(control, variant) & counts).any(axis=1)
        yield f"a floor of {low}, 20 rows", 20 * (verdicts(control, variant, ALPHA / 20) & counts).any(axis=1)


def segments(random: Random, runs: int, users: int, count: int, traffic: Traffic) -> Rates:
    """`users` are in each arm of each segment."""
    world = World(traffic)

    def arms(effects: list[float]) -> Arm:
        parts = [world.arm(random, runs, users, effect) for effect in effects]
        return Arm(*(np.stack(own, axis=1) for own in zip(*parts, strict=True)))

    def differs(variant: Arm, planned: int | None) -> Flags:
        plain, cautious = inference.compare(control, variant), inference.cautious_error(control, variant)
        tested = inference.has_enough_users(control, variant) & ~np.isnan(plain.error)
        p_values = inference.heterogeneity_p_value(
            plain.difference.swapaxes(1, 2), cautious.swapaxes(1, 2), tested.swapaxes(1, 2)
        )
        return np.asarray(inference.is_heterogeneous(p_values, boundaries(DAYS, planned, ALPHA)).any(axis=1))

    control, same, shifted = arms([0] * count), arms([0] * count), arms([0.03] * count)
    found = verdicts(control, same, ALPHA / count) & inference.has_enough_users(control, same)
    yield "a false verdict in any segment", found.any(axis=(1, 2))
    yield "a false differs, with no effect", differs(same, DAYS)
    yield "a false differs, with one effect in all", differs(shifted, DAYS)
    yield "a false differs, without an end", differs(shifted, None)
    plain = inference.compare(control, shifted)
    yield "coverage of a segment's interval", ((plain.ci_low <= 0.03) & (plain.ci_high >= 0.03))[..., -1]


def many_arms(random: Random, runs: int, users: int, count: int, traffic: Traffic) -> Rates:
    """No arm differs."""
    each = [World(traffic).arm(random, runs, users) for _ in range(count)]
    p_values = inference.any_difference_p_value(Arm(*(np.stack(own, axis=-1) for own in zip(*each, strict=True))))
    yield "any difference at p < 0.05, at a fixed horizon", p_values[:, -1] < ALPHA
    for name, planned in (("with", DAYS), ("without", None)):
        found = inference.is_heterogeneous(p_values, boundaries(DAYS, planned, ALPHA))
        yield f"the arms are said to differ, {name} an end", found.any(axis=1)
    pairs = list(combinations(each, 2))
    found = np.array([verdicts(*pair, ALPHA / len(pairs)) & inference.has_enough_users(*pair) for pair in pairs])
    yield "a false verdict against any arm", found.any(axis=(0, 2))


def drifting(random: Random, days: int = 90) -> dict[str, bool]:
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


def cases(random: Random, runs: int, users: int) -> dict[str, dict[str, Rates]]:
    """By part and then by setting. Nothing is simulated until its rates are read."""
    new = World(Traffic.NEW, days=14)
    outcomes = {
        "recall of 35%": new,
        "recall of 1%": new._replace(recall=0.01),
        "a rare signal per user": new._replace(recall=0.03, is_mean=True),
    }
    metrics = {"recall": World(days=14), "recall of new users": new, "a count per user": World(is_mean=True, days=14)}
    return {
        "looks": {
            f"{size:,} users an arm, {traffic.value}": daily_looks(random, runs, size, traffic)
            for size in (300, users)
            for traffic in Traffic
        },
        "power": {f"{size:,} users an arm": power(random, runs, size) for size in (300, users)},
        "coverage": {
            f"{name}, {size:,} users an arm": coverage(random, runs, size, world)
            for name, world in metrics.items()
            for size in (300, users)
        },
        "floor": {
            f"{name}, arms {ratio}:1": floor(random, runs, world, ratio)
            for name, world in outcomes.items()
            for ratio in (1, 9)
        },
        "segments": {
            f"{count} segments of {size:,} users an arm, {traffic.value}": segments(random, runs, size, count, traffic)
            for count, size in ((3, 600), (20, 200))
            for traffic in (Traffic.RETURNING, Traffic.NEW)
        },
        "arms": {
            f"{count} arms of 300 users, {traffic.value}": many_arms(random, runs, 300, count, traffic)
            for count in (3, 12)
            for traffic in (Traffic.RETURNING, Traffic.NEW)
        },
        "drift": {"90 days": _drift(random, runs)},
    }


def _drift(random: Random, runs: int) -> Rates:
    for measure, found in pd.DataFrame([drifting(random) for _ in range(runs)]).items():
        yield str(measure), found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="looks, power, coverage, floor, segments, arms or drift. Default: all")
    parser.add_argument("--runs", type=int, default=2000)
    parser.add_argument("--users", type=int, default=2000, help="in each arm")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    parts = cases(np.random.default_rng(arguments.seed), arguments.runs, arguments.users)
    for part in arguments.parts or parts:
        for setting, rates in parts[part].items():
            for measure, values in rates:
                print(f"| {setting} | {measure} | {np.mean(np.asarray(values)):.1%} |", flush=True)


if __name__ == "__main__":
    main()
