"""The sentences, against simulated matches whose truth is known."""

from datetime import date
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from recall.analysis.coverage import Coverage
from recall.analysis.matches import Matches
from recall.analysis.periods import PublishedDay
from recall.core.days import shift
from recall.report.caveats import own_clicks
from recall.report.figures import figures_of, restricted
from recall.report.findings import compare_orders, fall, leading_reasons, movers
from recall.report.ranges import offered_ranges, window_of
from recall.report.redundancy import redundant

FIRST = date(2026, 3, 2)


class World:
    """Some users are heavy, and each user and each day has a luck of its own. `after` scales the later half's shares."""

    def __init__(self, seed, shares, *, days=14, a_day=300, after=None, copies=None, day_noise=0.03):
        dice, size = np.random.default_rng(seed), days * a_day
        weights = dice.lognormal(0, 1, max(a_day, 10))
        user, day = dice.choice(len(weights), size, p=weights / weights.sum()), np.arange(size) // a_day
        luck = dice.uniform(0.6, 1.4, len(weights))[user] * dice.normal(1, day_noise, days)[day]
        covers = {
            name: dice.random(size) < share * luck * np.where(day >= days // 2, (after or {}).get(name, 1), 1)
            for name, share in shares.items()
        }
        covers |= {name: covers[model] & (dice.random(size) < part) for name, (model, part) in (copies or {}).items()}
        names = sorted(covers)
        self.coverage = Coverage(
            Matches(user, np.datetime64(FIRST) + day, {}), names, np.array([covers[name] for name in names])
        )
        evidence, found = SimpleNamespace(providers=names, rules=""), self.coverage.covers.any(axis=0)
        published = [PublishedDay(shift(FIRST, n), int(found[day == n].sum()), a_day, evidence) for n in range(days)]
        self.window = window_of(published, FIRST, None, "(all)")
        self.figures = figures_of(self.window, self.coverage, {}, pd.DataFrame(), None, {})

    @property
    def verdict(self):
        return self.figures.changes["(all)"]["verdict"]

    @property
    def movers(self):
        return [each.headline for each in movers(self.figures.changes, *self.figures.compared, {}, {})]

    def redundant(self, doubted=(), has_rows=True):
        coverage = restricted(self.coverage, self.window.days) if has_rows else None
        return list(redundant(self.figures.rows, coverage, self.window.days, doubted))


@pytest.mark.parametrize("a_day", [5, 300])
def test_a_world_where_nothing_changes_seldom_has_a_finding(a_day):
    worlds = [World(seed, dict.fromkeys("abcdefgh", 0.1), a_day=a_day) for seed in range(100)]
    assert sum(bool(each.movers) for each in worlds) <= 3
    assert sum(each.verdict in ("rose", "fell") for each in worlds) <= 9
    assert not any(each.redundant() for each in worlds)


def test_a_large_change_in_a_small_world_is_never_called_steady():
    worlds = [World(seed, {"p": 0.686}, a_day=5, after={"p": 0.58}) for seed in range(100)]
    assert {each.verdict for each in worlds} == {"fell", "too noisy to be sure"}
    unsure = next(each for each in worlds if each.verdict != "fell")
    assert "too noisy to be sure" in unsure.figures.sentences[0]
    assert "95% interval" in unsure.figures.sentences[0]
    assert not list(fall(unsure.figures.changes["(all)"], *unsure.figures.compared))


def test_only_a_large_quiet_world_is_steady():
    assert World(1, {"p": 0.5}, a_day=5000, day_noise=0).verdict == "steady"


def test_the_provider_that_fell_is_named_and_the_stake_is_the_matches_lost():
    for seed in range(10):
        world = World(seed, {"a": 0.4, "b": 0.2}, a_day=1000, after={"a": 0.5})
        assert [headline.split(" from ")[0] for headline in world.movers] == ["The recall of a fell"]
        [found] = fall(world.figures.changes["(all)"], *world.figures.compared)
        assert found.stake == pytest.approx(7000 * 0.2 * 0.8, rel=0.25)


def test_of_two_twins_only_one_can_go():
    world = World(1, {"main": 0.3, "a": 0.22}, copies={"b": ("a", 1), "part": ("main", 0.5)})
    covers = dict(zip(world.coverage.providers, world.coverage.covers, strict=True))
    lost = int((covers["a"] & ~covers["main"]).sum())
    said = {each.headline: each for each in world.redundant()}
    twins = said.pop("The providers a and b duplicate each other, so only one can go.")
    assert (twins.stake, f"dropping both loses {lost / 42:.1f} points" in twins.detail) == (lost, True)
    assert list(said) == ["The provider part adds nothing alone."]


def test_two_pairs_of_twins_are_told_apart_and_triplets_are_not():
    copies = {"a2": ("a", 1), "b2": ("b", 1), "b3": ("b", 1)}
    assert [each.headline for each in World(1, {"a": 0.2, "b": 0.2}, copies=copies).redundant()] == [
        "The providers a and a2 duplicate each other, so only one can go.",
        "The providers b, b2 and b3 duplicate each other, so not all can go.",
    ]


def test_a_doubted_twin_gets_no_advice_and_unseen_twins_get_a_caution():
    world = World(1, {"a": 0.3}, copies={"b": ("a", 1)})
    assert world.redundant(doubted=["a", "b"]) == []
    assert all("at most one" in each.advice for each in world.redundant(has_rows=False))


@pytest.mark.parametrize(
    ("published", "has_start", "offered", "default"),
    [
        (1, False, "all", "all"),
        (28, False, "7 all", "all"),
        (29, False, "7 28 all", "28"),
        (365, True, "7 28 90 all", "all"),
    ],
)
def test_the_page_opens_on_the_commands_days(published, has_start, offered, default):
    ranges = offered_ranges(published, has_start=has_start)
    assert [each.address for each in ranges] == offered.split()
    assert [each.address for each in ranges if each.is_default] == [default]


@pytest.mark.parametrize(
    ("covered", "matches", "attributed", "words"),
    [(500, 1000, 100, None), (3, 3, 0, None), (990, 1000, 0, "the slate itself"), (600, 1000, 400, "40.0% of these")],
)
def test_the_recommenders_own_clicks_are_told_of(covered, matches, attributed, words):
    said = own_clicks(covered, matches, attributed)
    assert words in said if words else said is None


def test_only_a_particular_reason_with_many_misses_is_a_finding():
    assert [
        each.stake for each in leading_reasons({"not_matched": 600, "user_not_served": 350, "item_not_in_pool": 50})
    ] == [350]
    assert list(leading_reasons({"user_not_served": 20})) == []


def test_providers_that_swap_within_noise_keep_their_order():
    assert compare_orders({"a": 12, "b": 9}, {"a": 5, "b": 8}).only_near_ties
    assert not compare_orders({"a": 1200, "b": 900}, {"a": 500, "b": 800}).only_near_ties
