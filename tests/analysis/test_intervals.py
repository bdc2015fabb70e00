from datetime import date

import numpy as np
import pytest

from benchmarks.questions import Crowd, change_holds, gain_holds, matches_of, share_holds, value_holds
from recall.analysis.compare import Verdict, verdict_of
from recall.analysis.evaluate import spanned_days
from recall.analysis.steps import find_step
from recall.core.mix import split_change
from recall.core.statistics import direction, wilson_interval

CROWD = Crowd(300, 1.25)


@pytest.mark.parametrize(
    "holds",
    [
        lambda dice: share_holds(dice, CROWD, 0.3),
        lambda dice: share_holds(dice, CROWD, 0.3, weight_sigma=1),
        lambda dice: gain_holds(dice, CROWD, 0.08, 0.05),
        lambda dice: change_holds(dice, CROWD, 14, 0),
        lambda dice: change_holds(dice, CROWD, 14, 0.04, 0.05),
    ],
    ids=["recall", "recall by weight", "gain", "no change", "change between noisy days"],
)
def test_intervals_hold_the_truth_nineteen_times_in_twenty_with_heavy_users(holds):
    dice = np.random.default_rng(0)
    assert 0.925 <= np.mean([holds(dice) for _ in range(600)]) <= 0.98


def test_intervals_by_value_hold_with_heavy_tails():
    dice = np.random.default_rng(0)
    runs = [value_holds(dice, 100, lambda size: 1 + dice.pareto(1.5, size), 4, 0.3) for _ in range(400)]
    assert 0.92 < np.mean(runs, axis=0)[0] < 0.99


def test_with_one_match_for_each_user_the_interval_is_wilsons():
    found = matches_of(np.arange(5000)).share(np.arange(5000) < 1500)
    assert np.ravel(found[1:]) == pytest.approx(wilson_interval(0.3, 5000), abs=1e-5)


def test_copies_of_each_users_match_tell_nothing_more():
    once = matches_of(np.arange(200)).share(np.arange(200) < 60)
    copied = matches_of(np.arange(200).repeat(50)).share((np.arange(200) < 60).repeat(50))
    assert np.ravel(copied) == pytest.approx(np.ravel(once))


def test_no_interval_claims_certainty():
    users, nothing = matches_of(np.arange(100)), np.zeros(100, bool)
    assert users.share(nothing).high > 0.03
    assert users.gain(nothing, nothing).low < 0 < users.gain(nothing, nothing).high
    assert users.gain(nothing, nothing, may_lose=False).low == 0
    assert matches_of(np.arange(100), np.arange(100) // 25).change(nothing, np.arange(100) >= 50).high > 0.03


def test_a_weekly_pattern_is_no_noise_between_whole_weeks():
    day = np.arange(14).repeat(2000)
    chosen = np.random.default_rng(0).random(len(day)) < np.where(day % 7 < 2, 0.1, 0.6)
    change = matches_of(np.arange(len(day)), day).change(chosen, day >= 7)
    assert change.high - change.low < 0.04


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ((-0.28, -0.6, 0.04), Verdict.UNSURE),
        ((0.0, None, None), Verdict.UNSURE),
        ((0.002, -0.01, 0.014), Verdict.STEADY),
        ((0.01, 0.001, 0.019), Verdict.ROSE),
        ((-0.1, -0.15, -0.05), Verdict.FELL),
    ],
)
def test_steady_needs_a_narrow_interval(change, expected):
    assert verdict_of(0.4, dict(zip(("change", "ci_low", "ci_high"), change, strict=True))) == expected


@pytest.mark.parametrize(
    ("batches", "expected"),
    [([3, 4, 5], [3, 4, 5]), ([3, 6], [3, 4, 5, 6, 7, 8]), ([3], [3, 4, 5, 6]), ([1, 9], [1, 2, 3, 4, 9, 10, 11, 12])],
)
def test_the_days_that_candidates_span(batches, expected):
    assert [day.day for day in spanned_days([date(2026, 3, each) for each in batches], 3)] == expected


@pytest.mark.parametrize("flips", [0.5, 1, 3, 10])
def test_a_few_matches_that_happen_to_change_one_way_are_no_gain(flips):
    dice, users = np.random.default_rng(0), matches_of(np.arange(2000))
    gains = (users.gain(*(dice.random((2, 2000)) < flips / 2000)) for _ in range(400))
    signs = [direction(each.rows("gain")[0]) for each in gains]
    assert np.mean(np.abs(signs)) <= 0.05


def test_a_step_is_found_on_its_day_and_seldom_in_noise():
    dice, matches = np.random.default_rng(0), np.full(56, 5000.0)

    def step_in(level):
        return find_step(dice.binomial(5000, level + dice.normal(0, 0.01, 56)).astype(float), matches)

    assert step_in(np.where(np.arange(56) < 55, 0.327, 0.209))[0] == 55
    assert step_in(np.repeat([0.2, 0.4, 0.25], [28, 26, 2]))[0] == 54
    assert sum(bool(step_in(0.327)) for _ in range(500)) <= 8


def test_segments_that_do_not_recur_tell_nothing_of_mix():
    def split(covered_before, matches_before, covered, matches):
        return split_change("d", "ab", np.array([covered_before, covered]), np.array([matches_before, matches]))

    assert split([50.0, 0], [100.0, 0], [0.0, 20], [0.0, 100]) is None
    halved = split([50.0, 0], [100.0, 0], [10.0, 10], [50.0, 50])
    assert (halved.mix, halved.rate) == pytest.approx((0, -0.3))
    joined = split([50.0, 0], [100.0, 0], [25.0, 5], [50.0, 50])
    assert (joined.mix, joined.rate) == pytest.approx((-0.2, 0))
