import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from benchmarks import experiments as simulated
from benchmarks.experiments import Traffic, World
from recall.analysis.correlation import across_days, across_experiments
from recall.metrics.experiments.forecast import Turnout, days_to_detect, days_to_enough, detectable
from recall.metrics.experiments.inference import Arm, cautious_error, compare_adjusted, heterogeneity_p_value
from recall.metrics.experiments.sequential import boundaries, boundary, spending_boundaries


def rates(case, *arguments):
    return {measure: np.mean(values) for measure, values in case(np.random.default_rng(0), *arguments)}


def arm(top, bottom, before=None, users=None):
    return Arm.of(np.float64(users or len(top)), np.array(top, float), np.array(bottom, float), before, np.sum)


@pytest.mark.parametrize("traffic", [Traffic.RETURNING, Traffic.NEW])
def test_daily_looks_spend_most_of_their_alpha_and_no_more(traffic):
    found = rates(simulated.daily_looks, 1500, 300, traffic)
    assert 0.02 <= found["false verdicts with an end"] <= 0.055 < found["false verdicts by the fixed-horizon p-value"]
    assert found["false verdicts without an end"] <= 0.05


def test_a_small_arm_with_a_rare_outcome_gets_few_false_verdicts():
    random, world = np.random.default_rng(0), World(Traffic.NEW, recall=0.01, days=7)
    assert simulated.verdicts(world.arm(random, 400, 900), world.arm(random, 400, 100)).any(axis=1).mean() < 0.05


@pytest.mark.parametrize("is_mean", [False, True])
def test_cuped_is_unbiased_and_its_interval_covers(is_mean):
    found = rates(simulated.coverage, 1500, 500, World(is_mean=is_mean, days=3))
    assert 0.93 <= found["coverage of the CUPED interval"] <= 0.97
    assert abs(found["bias of CUPED, of its standard error"]) < 0.1
    assert found["variance that it saved"] > 0.2


def test_segments_with_one_effect_are_rarely_said_to_differ():
    found = rates(simulated.segments, 300, 120, 4, Traffic.NEW)
    assert max(rate for measure, rate in found.items() if "false" in measure) <= 0.055


def test_drifting_series_rarely_mislead():
    random = np.random.default_rng(0)
    found = pd.DataFrame([simulated.drifting(random) for _ in range(150)]).mean()
    assert found["independent drifting series called correlated"] <= 0.08 < 0.4 < found["  the same in raw levels"]


@given(st.lists(st.tuples(st.integers(0, 9), st.integers(1, 30)), min_size=2, max_size=20), st.integers(0, 50))
def test_users_with_nothing_to_count_can_be_left_out(users, idle):
    top, bottom = np.array(users + [(0, 0)] * idle, dtype=float).T
    linear = (top - top.sum() / bottom.sum() * bottom) / bottom.mean()
    found = arm(*zip(*users, strict=True), users=len(top))
    assert (found.value, found.variance) == pytest.approx((top.sum() / bottom.sum(), linear.var(ddof=1) / len(top)))


def test_the_cautious_error_is_that_of_every_shuffle_where_the_small_arm_looks_steady():
    counts = np.array([0, 0, 0, 1, 0, 9, 2, 0.0])
    shuffles = stats.permutation_test((counts[:2], counts[2:]), lambda one, other: one.mean() - other.mean())
    found = cautious_error(arm(counts[2:], [1] * 6), arm(counts[:2], [1] * 2))
    assert found == pytest.approx(shuffles.null_distribution.std())


def test_a_pre_period_that_does_not_vary_adjusts_nothing():
    arms = (arm(top, [3, 3, 3], np.full(3, 0.1)) for top in ([0, 1, 3], [1, 2, 2]))
    assert np.isnan(compare_adjusted(*arms).difference)


def test_two_segments_differ_as_by_the_test_of_their_difference():
    differences, errors = np.array([0.1, 0.02, np.nan]), np.array([0.03, 0.04, np.nan])
    assert heterogeneity_p_value(differences, errors, np.array([True, True, False])) == pytest.approx(
        2 * stats.norm.sf(1.6)
    )
    assert np.isnan(heterogeneity_p_value(differences, errors, np.array([True, False, False])))


@pytest.mark.parametrize("alpha", [0.05, 1e-4])
def test_boundaries_are_crossed_with_the_chance_that_is_spent(alpha):
    information, spent = np.array([1, 1.5, 4]), alpha * np.array([0.1, 0.5, 1])
    found = spending_boundaries(information, spent)
    correlation = np.sqrt(np.minimum.outer(information, information) / np.maximum.outer(information, information))
    inside = stats.multivariate_normal.cdf(found, cov=correlation, lower_limit=-found, abseps=1e-8, rng=0)
    assert 1 - inside == pytest.approx(alpha, rel=0.01)


@pytest.mark.parametrize("days", [1, 2, 28, 365])
def test_the_interval_at_a_planned_end_is_little_wider_than_the_plain(days):
    assert 0.999 < boundary(days, days, 0.05) / stats.norm.isf(0.025) < 1.15
    assert np.all(np.diff(boundaries(days, days, 1e-7)) < 0)


def test_without_an_end_the_interval_is_narrowest_after_28_days():
    assert min((7, 14, 28, 56, 112), key=lambda days: boundary(days, None, 0.05)) == 28
    assert boundary(28, None, 0.05) == pytest.approx(3.035, abs=0.001)


def test_half_the_effect_needs_about_four_times_the_days_and_none_past_the_end():
    now = detectable(0.01, boundary(14, None, 0.05))
    assert days_to_detect(now, 0.01, 0.5, 14, None, 0.05) == 0
    assert days_to_detect(now / 2, 0.01, 0.5, 14, None, 0.05) == pytest.approx(42, abs=2)
    assert days_to_detect(now / 2, 0.01, 0.05, 14, None, 0.05) is None
    at_the_end = detectable(0.01 * 0.5**0.5, boundary(28, 28, 0.05))
    assert days_to_detect(at_the_end * 1.001, 0.01, 0.5, 14, 28, 0.05) == 14
    assert days_to_detect(at_the_end * 0.999, 0.01, 0.5, 14, 28, 0.05) is None


@pytest.mark.parametrize(
    ("then", "now", "planned_days", "more"),
    [
        ((2, 20, 10), (4, 40, 20), None, 6),
        ((2, 20, 10), (4, 40, 20), 9, None),
        ((2, 1000, 18), (4, 1000, 27), None, 8),
        ((2, 40, 20), (4, 40, 35), None, None),
        ((0, 0, 0), (1, 25, 25), None, 1),
        ((2, 20, 0), (4, 40, 0), None, None),
    ],
)
def test_enough_users_come_as_they_have_been_coming(then, now, planned_days, more):
    assert days_to_enough(Turnout(*then), Turnout(*now), planned_days) == more


def test_a_real_link_shows_through_trends_and_too_little_data_gives_nothing():
    random, days = np.random.default_rng(0), pd.date_range("2026-01-01", periods=90)
    shared = random.normal(size=90)
    one, other = (pd.Series(shared + random.normal(size=90) + slope * np.arange(90), days) for slope in (1, -1))
    found = across_days(one, other)
    assert 0 < found.low < 0.5 < found.high
    assert across_days(one[:15], other[:15]) is across_days(one, other * 0) is None
    assert across_experiments([(i, i + i % 2) for i in range(4)]) is None
    assert across_experiments([(i, i + i % 2) for i in range(8)]).is_clear
