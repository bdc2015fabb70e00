import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.experiments import a_a_test, drifting
from recall.analysis.correlation import across_days, across_experiments
from recall.metrics.experiments.inference import days_to_detect, detectable, ratio_estimate, sequential_z


def test_daily_looks_and_drifting_series_rarely_mislead():
    random = np.random.default_rng(0)
    rates = pd.DataFrame([a_a_test(random, 600) | drifting(random) for _ in range(150)]).mean()
    assert rates["A/A false verdicts with a look every day"] <= 0.05 < rates["  the same by the fixed-horizon p-value"]
    assert rates["independent drifting series called correlated"] <= 0.08 < 0.4 < rates["  the same in raw levels"]


@given(st.lists(st.integers(0, 30), min_size=2, max_size=20), st.integers(0, 50))
def test_users_with_nothing_to_count_can_be_left_out(counts, idle):
    everyone = np.array(counts + [0] * idle, dtype=float)
    estimate = ratio_estimate(np.array(counts, dtype=float), None, len(everyone))
    assert estimate[:2] == pytest.approx((everyone.mean(), everyone.var(ddof=1) / len(everyone)))


def test_the_sequential_interval_is_narrowest_at_the_planned_end():
    assert min((0.25, 0.5, 1, 2, 4), key=lambda progress: sequential_z(progress, 0.05)) == 1
    assert sequential_z(1, 0.05) == pytest.approx(3.035, abs=0.001)


def test_half_the_effect_needs_about_four_times_the_days():
    now = detectable(0.01, 0.5, 0.05)
    assert days_to_detect(now, 0.01, 0.5, 14, 28, 0.05) == 0
    assert days_to_detect(now / 2, 0.01, 0.5, 14, 28, 0.05) == pytest.approx(42, abs=2)
    assert days_to_detect(now / 2, 0.01, 0.05, 14, 28, 0.05) is None


def test_a_real_link_shows_through_trends_and_too_little_data_gives_nothing():
    random, days = np.random.default_rng(0), pd.date_range("2026-01-01", periods=90)
    shared = random.normal(size=90)
    one, other = (pd.Series(shared + random.normal(size=90) + slope * np.arange(90), days) for slope in (1, -1))
    found = across_days(one, other)
    assert 0 < found.low < 0.5 < found.high
    assert across_days(one[:15], other[:15]) is across_days(one, other * 0) is None
    assert across_experiments([(i, i + i % 2) for i in range(4)]) is None
    assert across_experiments([(i, i + i % 2) for i in range(8)]).is_clear
