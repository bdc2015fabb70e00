from itertools import product

import numpy as np
import pytest

from recall.analysis import quotas
from recall.analysis.forecast import Budgets
from recall.analysis.quotas import NOT_COVERED as NO


def lumpy(seed, providers=4, groups=25, deepest=9):
    dice = np.random.default_rng(seed)
    ranks = np.where(dice.random((providers, groups)) < 0.3, dice.integers(1, deepest + 1, (providers, groups)), NO)
    return np.repeat(ranks, dice.integers(1, 20, groups), axis=1).astype(np.int32)


def optimum(patterns, size):
    splits = (np.array(each) for each in product(range(10), repeat=4) if sum(each) <= size)
    return max(map(patterns.covered, splits))


def test_the_search_comes_close_to_the_optimum_and_stays_within_the_budget():
    shares = []
    for seed in range(30):
        patterns = quotas.patterns_of(lumpy(seed), size := 3 + seed % 12)
        found = quotas.searched_quotas(patterns, size)
        assert found.sum() <= size
        assert patterns.covered(found) == quotas.covers(lumpy(seed), found).sum()
        shares.append(patterns.covered(found) / optimum(patterns, size))
    assert np.mean(shares) > 0.995


def test_one_greedy_pass_stays_within_each_budget_and_comes_near_the_optimum():
    shares = []
    for seed in range(20):
        patterns = quotas.patterns_of(lumpy(seed), 36)
        found = quotas.greedy_quotas(patterns, size := 8 + seed)
        assert found.sum() <= size
        assert patterns.covered(quotas.greedy_quotas(patterns, 36)) == patterns.weights.sum()
        shares.append(patterns.covered(found) / optimum(patterns, size))
    assert np.mean(shares) > 0.9


def test_the_solver_gets_past_where_the_search_stalls(capfd):
    for seed in range(10_000):
        patterns = quotas.patterns_of(lumpy(seed), 14)
        reached = [quotas.improved(patterns, 14, np.random.default_rng(i).multinomial(14, [0.25] * 4)) for i in (0, 1)]
        if (known := max(map(patterns.covered, reached))) > 1.01 * patterns.covered(
            quotas.searched_quotas(patterns, 14)
        ):
            break
    assert patterns.covered(quotas.best_quotas(patterns, 14)) == optimum(patterns, 14) >= known
    assert seed < 9_999
    assert capfd.readouterr().out == ""


def test_candidates_that_lie_deep_beat_a_provider_with_a_good_start():
    ranks = np.array([[1, 2, 3, 4] + [NO] * 9, [NO] * 4 + [10] * 9], np.int32)
    assert quotas.best_quotas(quotas.patterns_of(ranks, 11), 11).tolist() == [1, 10]


def test_of_two_providers_that_duplicate_each_other_one_gets_nothing():
    ranks = np.array([[1, 2, 3, NO, NO], [1, 2, 3, NO, NO], [NO, NO, NO, 1, 3]], np.int32)
    assert sorted(quotas.best_quotas(quotas.patterns_of(ranks, 6), 6)) == [0, 3, 3]


@pytest.mark.parametrize(("size", "expected"), [(6, [3, 0, 3]), (9, [4, 0, 5]), (50, [4, 0, 8])])
def test_spare_slots_go_no_deeper_than_was_logged(size, expected):
    assert quotas.with_spare_slots(np.array([2, 0, 2]), size, np.array([4, 9, 8])).tolist() == expected


def test_quotas_that_fit_only_noise_are_not_forecast_to_win():
    """Every provider and rank is equally good, so every split truly covers 1 - 0.997 ** 40 of the matches."""
    fitted, forecast = [], []
    for seed in range(8):
        ranks = np.random.default_rng(seed).geometric(0.003, (4, 400)).astype(np.int32)
        plan = Budgets(ranks, np.arange(400), np.full(4, 40), 40).on_curve(40)
        fitted.append(plan.covered / 400)
        forecast.append(plan.held_out.mean())
    assert np.mean(fitted) > 0.113 + 0.015
    assert np.mean(forecast) == pytest.approx(0.113, abs=0.015)


def test_a_users_own_matches_never_choose_the_quotas_that_judge_them():
    ranks = np.array([[1] * 50 + [NO] * 20, [NO] * 50 + [1] * 20], np.int32)
    plan = Budgets(ranks, np.array([0] * 50 + list(range(1, 21))), np.array([1, 1]), 1).single(1)
    assert (plan.quotas.tolist(), plan.covered, plan.held_out[:50].sum()) == ([1, 0], 50, 0)
