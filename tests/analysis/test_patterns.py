import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from recall.analysis.contrasts import contrasts
from recall.analysis.funnel import summarise_funnel
from recall.analysis.patterns import find_patterns, why_no_pattern


def matches(seed, penalty=lambda rows: 0, size=6000):
    """Heavy users and popular items that each have a miss rate of their own, unrelated to any attribute."""
    random = np.random.default_rng(seed)

    def popular(count):
        weights = random.lognormal(0, 1.2, count)
        return random.choice(count, size, p=weights / weights.sum())

    user, item = popular(800), popular(500)
    titles = np.array(
        [f"{level} {job}" for level in ("Senior", "Night", "Lead") for job in ("Nurse", "Cook", "Driver", "Tutor")]
    )
    rows = pd.DataFrame({"user_id": user, "item_id": item, "item_title": random.choice(titles, 500)[item]})
    rows["item_age_days"] = random.integers(0, 45, size)
    rows["locale"] = random.choice(["en", "fr", "de"], 800)[user]
    rows["attributes"] = [{"locale": locale} for locale in rows["locale"]]
    odds = random.normal(0, 1, 800)[user] + random.normal(0, 1, 500)[item] + penalty(rows)
    rows["miss_reason"] = np.where(random.logistic(size=size) < odds, "not_matched", None)
    return rows


def test_data_with_no_pattern_gives_none_despite_heavy_users_and_items():
    assert sum(bool(find_patterns(matches(seed))) for seed in range(60)) <= 1


@pytest.mark.parametrize(
    ("penalty", "named"),
    [
        (lambda rows: 3 * rows["item_title"].str.contains("Cook"), {'the title has "cook"'}),
        (lambda rows: 3 * (rows["item_age_days"] == 0), {"item_age is 0 days"}),
        (
            lambda rows: 4 * ((rows["locale"] == "fr") & (rows["item_age_days"] > 30)),
            {"locale is fr", "item_age is 31+ days"},
        ),
    ],
)
def test_a_planted_pattern_is_found_once(penalty, named):
    [pattern] = find_patterns(matches(1, penalty))
    assert set(pattern.pattern.split(" and ")) == named
    assert pattern.gap_low < pattern.recall - pattern.rest_recall < pattern.gap_high < 0
    assert pattern.excess_misses == round(pattern.missed - pattern.matches * (1 - pattern.rest_recall))


def test_too_few_or_featureless_matches_give_no_pattern():
    assert find_patterns(matches(1).head(0)) == find_patterns(matches(1).head(20)) == []
    assert find_patterns(matches(1).assign(item_title=None, item_age_days=None, attributes=[{}] * 6000)) == []
    assert why_no_pattern(matches(1).head(20)).startswith("No pattern could be tested.")
    assert "kinds of match tested, none is missed more" in why_no_pattern(matches(1))


def test_with_no_shared_users_the_error_is_the_binomial_one():
    missed, group = np.arange(1000) % 4 == 0, np.arange(1000) < 200
    found = contrasts(missed, sparse.csc_array(group[:, None] * 1.0), [np.arange(1000)])
    assert found.error[0] == pytest.approx(np.sqrt(0.25 * 0.75 * (1 / 200 + 1 / 800)))


@pytest.mark.parametrize(("hits_kept", "flagged"), [(0.5, 0), (0.8, 0), (0.3, 40)])
def test_a_stage_is_a_bottleneck_only_if_it_does_worse_than_chance(hits_kept, flagged):
    def funnel(seed):
        random = np.random.default_rng(seed)
        hits = random.poisson(100, 28)
        stages = {"retrieved": (10_000, hits), "filtered": (5000, random.binomial(hits, hits_kept))}
        return pd.concat(
            pd.DataFrame(
                {
                    "day": pd.date_range("2026-03-01", periods=28),
                    "stage": name,
                    "position": i,
                    "matches": 300,
                    "seen": n,
                    "passed": n,
                    "candidates": size,
                    "hits": n,
                }
            )
            for i, (name, (size, n)) in enumerate(stages.items())
        )

    assert sum(summarise_funnel(funnel(seed)).stages[1].bottleneck for seed in range(40)) == flagged
