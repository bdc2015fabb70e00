import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from recall.core.statistics import UserSums, wilson_interval
from recall.core.wording import about
from support.reference import interval

USERS = st.lists(st.tuples(st.integers(0, 40), st.integers(0, 40)).filter(any), min_size=1, max_size=30)


def sums(covered, matches, **more):
    return UserSums(np.array(covered, float), np.array(matches, float), np.array(matches, float), **more)


def sums_of(users, **more):
    return sums([hit for hit, _ in users], [hit + miss for hit, miss in users], **more)


def test_wilsons_interval_for_81_of_263():
    assert wilson_interval(81 / 263, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_users_whose_matches_all_agree_count_about_once():
    assert sums([50, 0] * 10, [50] * 20).effective_size == pytest.approx(19)


@pytest.mark.parametrize(("covered", "matches"), [([3], [9]), ([0, 0], [4, 5]), ([1, 2, 3], [3, 6, 9])])
def test_without_a_variance_the_size_is_the_number_of_users(covered, matches):
    assert sums(covered, matches).effective_size == len(matches)


@given(USERS)
def test_an_interval_is_that_of_leaving_out_each_user_and_never_narrower_than_the_binomial(users):
    found = sums_of(users)
    expected = interval({i: [True] * hit + [False] * miss for i, (hit, miss) in enumerate(users)})
    assert (*found.ratio(), found.effective_size) == pytest.approx(expected, abs=1e-9)
    share, low, high = found.ratio()
    narrow_low, narrow_high = wilson_interval(share, found.whole.sum())
    assert 0 <= low <= narrow_low + 1e-12 <= share + 2e-12
    assert share - 2e-12 <= narrow_high - 1e-12 <= high <= 1


@given(USERS, USERS)
def test_counted_users_of_several_ratios_give_what_each_ratio_gives_alone(one, other):
    copies, numbers = np.repeat([3.0, 1], [len(one), len(other)]), np.repeat([0, 1], [len(one), len(other)])
    together = sums_of(one + other, copies=copies, ratio_number=numbers).ratio()
    assert np.column_stack(together) == pytest.approx(np.array([sums_of(one * 3).ratio(), sums_of(other).ratio()]))


@given(USERS, st.sampled_from([0.01, 7.3, 1e6]))
def test_the_unit_of_the_weights_changes_nothing(users, unit):
    counted = sums_of(users)
    weighed = UserSums(counted.part * unit, counted.whole * unit, counted.squares * unit**2)
    assert weighed.ratio() == pytest.approx(counted.ratio(), abs=1e-7)


def test_a_small_mean_is_not_rounded_to_none():
    assert [about(mean, "match", "matches") for mean in (0.3, 1, 1200.4)] == [
        "under one match",
        "about 1 match",
        "about 1,200 matches",
    ]
