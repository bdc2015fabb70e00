"""How true and how quick `summary`, `compare`, `evaluate` and `budget` are, on simulated users and logs."""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator
from scipy import special, stats

from benchmarks.logs import Shape, own_warehouse, write_logs, write_settings
from benchmarks.timing import RECALL, timed
from recall.analysis import quotas
from recall.analysis.forecast import Budgets
from recall.analysis.matches import Matches, carried_by_few
from recall.analysis.own_change import own_changes
from recall.analysis.quotas import NOT_COVERED, Ranks
from recall.core.days import shift
from recall.core.statistics import Estimates, Floats, Numbers

_DEPTH = 50


class Crowd(NamedTuple):
    users: int
    heaviness: float
    """The sigma of their log-normal numbers of matches."""

    def draw(self, dice: Generator) -> Numbers:
        """The user of each match."""
        return np.repeat(np.arange(self.users), np.ceil(dice.lognormal(1, self.heaviness, self.users)).astype(int))


CROWDS = (Crowd(20, 1.25), Crowd(100, 1.25), Crowd(1000, 1.25), Crowd(1000, 1.75))


def matches_of(user: Numbers, day: Numbers | None = None) -> Matches:
    return Matches(user, user * 0 if day is None else day, np.ones(len(user)))


def _holds(found: Estimates, truth: float) -> bool:
    return bool(found.low[0] <= truth <= found.high[0])


def share_holds(dice: Generator, crowd: Crowd, level: float, weight_sigma: float = 0) -> bool:
    """Each user has a recall of their own. Weights are log-normal."""
    user = crowd.draw(dice)
    own = dice.beta(5 * level, 5 * (1 - level), crowd.users)
    matches = Matches(user, user * 0, dice.lognormal(0, weight_sigma, len(user)))
    return _holds(matches.share(dice.random(len(user)) < own[user]), level)


def gain_holds(dice: Generator, crowd: Crowd, gained: float, lost: float) -> bool:
    user = crowd.draw(dice)
    own, luck = (
        dice.dirichlet(np.array([gained, lost, 1 - gained - lost]) * 8, crowd.users)[user],
        dice.random(len(user)),
    )
    return _holds(matches_of(user).gain(luck > 1 - own[:, 1], luck < own[:, 0]), gained - lost)


def change_holds(dice: Generator, crowd: Crowd, days: int, day_noise: float, change: float = 0.0) -> bool:
    """The same users in both ranges, with a weekly pattern. `day_noise` is the deviation of a day's true recall."""
    user = crowd.draw(dice)
    day = dice.integers(2 * days, size=len(user))
    of_day = dice.normal(0, day_noise, 2 * days) + 0.03 * np.sin(np.arange(2 * days) * 2 * np.pi / 7)
    chance = 0.15 + 0.5 * dice.beta(1, 1.5, crowd.users)[user] + of_day[day] + change * (day >= days)
    return _holds(matches_of(user, day).change(dice.random(len(user)) < chance, day >= days), change)


def own_verdicts(dice: Generator, providers: int, fall: float, days: int = 14, users: int = 3000) -> list[float]:
    """The first provider falls by a share of its recall, and days move all by 10% of theirs.

    Gives whether its plain and its own interval exclude zero, and the share of the others whose own interval does.
    """
    user = Crowd(users, 1.25).draw(dice)
    day = dice.integers(2 * days, size=len(user))
    chance = dice.uniform(0.4, 1.6, users)[user] * dice.lognormal(0, 0.1, 2 * days)[day]
    chances = np.outer(np.linspace(0.35, 0.1, providers), chance)
    chances[0] *= 1 - fall * (day >= days)
    covers = dict(zip("abcdefghij", dice.random(chances.shape) < chances, strict=False))
    matches = Matches(user, day, np.ones(len(user)), covers)
    own = [row["own_ci_low"] * row["own_ci_high"] > 0 for row in own_changes(matches, day >= days).values()]
    return [not _holds(matches.change(covers["a"], day >= days), 0), own[0], float(np.mean(own[1:]))]


def controls(runs: int) -> None:
    dice = np.random.default_rng(4)
    print("| providers | true fall of one | plain verdicts on it | own verdicts on it | own verdicts on each other |")
    for providers, fall in product((2, 3, 6), (0, 0.05, 0.1)):
        rates = np.mean([own_verdicts(dice, providers, fall) for _ in range(runs)], axis=0)
        print(f"| {providers} | {fall:.0%} |", *(f"{each:.1%} |" for each in rates), flush=True)


def value_holds(dice: Generator, users: int, draw: Callable[[int], Floats], middle: float, tilt: float) -> list[bool]:
    """Whether the interval holds, and whether a few matches are said to carry the result.

    Recall is 30%, and `tilt` more for the matches over the value `middle`, which hold half of all value.
    """
    user = Crowd(users, 1.25).draw(dice)
    value = draw(len(user))
    chance = dice.beta(1.5, 3.5, users)[user]
    matches = Matches(user, user * 0, value)
    found = matches.share(dice.random(len(user)) < chance + (1 - chance) * tilt / 0.7 * (value > middle))
    return [_holds(found, 0.3 + tilt / 2), carried_by_few(value) > 0]


def values(runs: int) -> None:
    dice = np.random.default_rng(5)
    laws: dict[str, tuple[Callable[..., Any], float]] = {}
    for sigma in (1, 2):
        laws[f"log-normal, sigma {sigma}"] = partial(dice.lognormal, 0, sigma), np.exp(sigma**2)
    for shape in (2.5, 1.5, 1.2):
        laws[f"Pareto, shape {shape}"] = partial(stats.pareto(shape).rvs, random_state=dice), 2 ** (1 / (shape - 1))
    print("| values | users | coverage | with large ones covered more often | cautioned | coverage without a caution |")
    for (name, (draw, middle)), users in product(laws.items(), (100, 1000)):
        even, tilted = (
            np.array([value_holds(dice, users, draw, middle, tilt) for _ in range(runs)]) for tilt in (0, 0.3)
        )
        rates = even[:, 0], tilted[:, 0], tilted[:, 1], tilted[~tilted[:, 1], 0]
        print(f"| {name} | {users:,} |", *(f"{each.mean():.1%} |" if len(each) else "|" for each in rates), flush=True)


def draw_ranks(dice: Generator, user: Numbers, world: int, providers: int) -> Ranks:
    """Providers come in families that find the same matches. Some put them near the top, and some deep."""
    fixed = np.random.default_rng(world)
    family, skill = fixed.integers(3, size=providers), fixed.uniform(-2.6, -1.2, providers)
    shapes = np.column_stack([fixed.choice([0.5, 0.7, 1, 4], providers), fixed.uniform(1, 3, providers)])
    ease = dice.normal(size=(3, len(user))) + dice.normal(size=(3, user.max() + 1))[:, user] * 0.7
    found = dice.random((providers, len(user))) < special.expit(skill[:, None] + 1.2 * ease[family] - 1)
    rank = np.ceil(_DEPTH * dice.beta(shapes[:, :1], shapes[:, 1:], found.shape)).clip(1)
    return np.where(found, rank, NOT_COVERED).astype(np.int32)


def forecast_errors(dice: Generator, crowd: Crowd, world: int, everyone: Ranks) -> tuple[float, float, bool]:
    """Of the forecast and of the fitted recall, against what the fitted quotas cover for everyone."""
    user = crowd.draw(dice)
    ranks = draw_ranks(dice, user, world, len(everyone))
    plan = Budgets(ranks, user, np.full(len(ranks), _DEPTH), 60).searched(60)
    assert plan.held_out is not None
    truth, forecast = float(quotas.covers(everyone, plan.quotas).mean()), matches_of(user).share(plan.held_out)
    return float(forecast.value[0]) - truth, plan.covered / len(user) - truth, _holds(forecast, truth)


def shortfalls(dice: Generator, world: int, matches: int) -> tuple[float, float]:
    """How far the search alone, and `best`, fall short of the optimum that an integer program proves."""
    size = int(dice.choice([20, 60, 100]))
    patterns = quotas.patterns_of(draw_ranks(dice, np.arange(matches), world, 10), size)
    solved = quotas.solved_quotas(patterns, size, gap=0)
    assert solved is not None
    found = [patterns.covered(each(patterns, size)) for each in (quotas.searched_quotas, quotas.best_quotas)]
    return 1 - found[0] / patterns.covered(solved), 1 - found[1] / patterns.covered(solved)


def intervals(runs: int) -> None:
    dice = np.random.default_rng(1)
    cases: dict[str, Callable[[Crowd], bool]] = {
        "recall of 30%": lambda crowd: share_holds(dice, crowd, 0.3),
        "the same, with log-normal weights of sigma 1": lambda crowd: share_holds(dice, crowd, 0.3, 1),
        "sole credit, or a gain with no loss, of 5%": lambda crowd: share_holds(dice, crowd, 0.05),
        "a gain of 8% with a loss of 5%": lambda crowd: gain_holds(dice, crowd, 0.08, 0.05),
        "no change between two weeks": lambda crowd: change_holds(dice, crowd, 7, 0),
        "the same, with days that differ by 3 points": lambda crowd: change_holds(dice, crowd, 7, 0.03),
        "a change of 5 points between 28 such days and 28 more": lambda crowd: change_holds(
            dice, crowd, 28, 0.03, 0.05
        ),
    }
    print("| coverage of |", *(f"{each.users:,} users, sigma {each.heaviness} |" for each in CROWDS))
    print("| --- |", *("---: |" for _ in CROWDS))
    for name, case in cases.items():
        print(f"| {name} |", *(f"{np.mean([case(crowd) for _ in range(runs)]):.1%} |" for crowd in CROWDS), flush=True)


def forecasts(runs: int) -> None:
    dice = np.random.default_rng(2)
    print("| users | bias of the forecast, in points | bias of the fitted recall | coverage |")
    print("| --- | ---: | ---: | ---: |")
    for crowd in CROWDS[1:3]:

        def each_run(crowd: Crowd = crowd) -> Iterator[tuple[float, float, bool]]:
            for world in range(10):
                everyone = draw_ranks(dice, np.arange(300_000), world, 5)
                yield from (forecast_errors(dice, crowd, world, everyone) for _ in range(runs // 10))

        errors = np.array(list(each_run()))
        (forecast, fitted, coverage), margin = errors.mean(axis=0), 1.96 * errors[:, 0].std() / len(errors) ** 0.5
        print(
            f"| {crowd.users:,} | {forecast * 100:+.2f} ± {margin * 100:.2f} | {fitted * 100:+.2f} | {coverage:.1%} |"
        )


def optimum(runs: int) -> None:
    dice = np.random.default_rng(3)
    for matches in (300, 3000):
        search, best = np.array([shortfalls(dice, world, matches) for world in range(runs)]).max(axis=0)
        print(f"With {matches:,} matches, `best` is at most {best:.2%} short, and the search alone {search:.2%}.")


def speed(folder: Path) -> None:
    """One million matches in the 28 days that are asked about, and as many in the 28 before."""
    shape = Shape(63, 500_000, 45_000, providers=10, items=20_000)
    if not (folder / "recall.yaml").exists():
        write_logs(folder, shape, users=shape.served)
    config = ["--config", write_settings(folder, segments=["locale"], **own_warehouse())]
    timed(None, RECALL, "run", *config, "--as-of", shift(shape.day(-1), 1))
    print(timed(None, RECALL, "summary", *config).output.splitlines()[-1], "\n| command | time | peak memory |")
    for command in ("summary", "summary --by locale", "compare --last 14", "compare", "budget 100"):
        timed(f"`recall {command}`", RECALL, *command.split(), *config)
    timed("`recall evaluate`", RECALL, "evaluate", folder / "retrieved" / "{day}.parquet", *config)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="+", choices=["intervals", "values", "controls", "forecasts", "optimum", "speed"]
    )
    parser.add_argument("--folder", type=Path, default=Path(".bench"), help="keeps the logs for the next time")
    given = parser.parse_args()
    parts: dict[str, Callable[[], None]] = {
        "intervals": lambda: intervals(2000),
        "values": lambda: values(1000),
        "controls": lambda: controls(400),
        "forecasts": lambda: forecasts(1200),
        "optimum": lambda: optimum(10),
        "speed": lambda: speed(given.folder.absolute() / "questions"),
    }
    for name in given.parts:
        parts[name]()


if __name__ == "__main__":
    main()
