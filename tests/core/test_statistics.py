import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from recall.core.statistics import effective_size, wilson_interval


def size_of(covered, matches):
    covered, matches = np.array(covered), np.array(matches)
    spread = ((covered * matches.sum() - covered.sum() * matches) ** 2).sum() / matches.sum() ** 2
    return effective_size(covered.sum(), matches.sum(), len(matches), spread)


def test_wilsons_interval_for_81_of_263():
    assert wilson_interval(81 / 263, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_users_whose_matches_all_agree_count_about_once():
    assert size_of([50, 0] * 10, [50] * 20) == pytest.approx(19)


@pytest.mark.parametrize(("covered", "matches"), [([3], [9]), ([0, 0], [4, 5]), ([1, 2, 3], [3, 6, 9])])
def test_without_a_variance_the_size_is_the_number_of_users(covered, matches):
    assert size_of(covered, matches) == len(matches)


@given(st.lists(st.tuples(st.integers(0, 40), st.integers(0, 40)).filter(any), min_size=1, max_size=30))
def test_an_interval_holds_its_estimate_and_is_never_narrower_than_the_binomial(users):
    covered, matches = [hit for hit, _ in users], [hit + miss for hit, miss in users]
    share = sum(covered) / sum(matches)
    low, high = wilson_interval(share, size_of(covered, matches))
    narrow_low, narrow_high = wilson_interval(share, sum(matches))
    assert 0 <= low <= narrow_low + 1e-12 <= share + 2e-12
    assert share - 2e-12 <= narrow_high - 1e-12 <= high <= 1
