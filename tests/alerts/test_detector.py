from datetime import date

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.traffic import observe, true_recall
from recall.alerts.controls import detect_with_controls
from recall.alerts.detector import Panel, Thresholds, detect
from recall.alerts.incidents import DROPS, Found, Incident, Series, reconcile
from recall.alerts.notifications import inert
from recall.alerts.quiet_days import is_outage, public_holidays
from recall.core.mix import split_change


def panel(factor, size=50_000, series=20, seed=0):
    random = np.random.default_rng(seed)
    return observe(random, true_recall(random, series, len(factor), 0.02) * np.array(factor), size)


def episodes(found, **options):
    return [(each.series, each.opened, each.resolved) for each in detect(found, Thresholds(), **options).episodes]


def volume(counts):
    counts = np.array([counts], dtype=float)
    return Panel(counts, counts.copy(), counts, np.array([True]))


@pytest.mark.parametrize("size", [130, 2000, 50_000])
def test_quiet_series_rarely_open_an_incident(size):
    assert len(episodes(panel([1] * 393, size, series=40))) <= 0.5 * 40


def test_a_drop_opens_once_stays_open_against_its_frozen_baseline_and_resolves_on_recovery():
    found = [each for each in episodes(panel([1] * 60 + [0.7] * 150 + [1] * 12)) if 60 <= each[1] < 210]
    assert [(series, opened) for series, opened, _ in found] == [(series, 60) for series in range(20)]
    assert all(210 <= resolved <= 217 for _, _, resolved in found)


def test_a_partial_recovery_does_not_resolve():
    assert {
        resolved for _, opened, resolved in episodes(panel([1] * 60 + [0.1] * 5 + [0.75] * 30)) if opened == 60
    } == {None}


def test_slow_drift_is_caught():
    assert (
        len(
            {
                series
                for series, opened, _ in episodes(panel([1] * 140 + list(np.linspace(1, 0.85, 90))))
                if opened > 140
            }
        )
        == 20
    )


@pytest.mark.parametrize(("onset", "level", "size"), [(27, 0.2, 50_000), (60, 0.2, 60), (60, 1.5, 50_000)])
def test_young_small_and_rising_series_are_left_alone(onset, level, size):
    changed = panel([1] * onset + [level] * (1 if onset < 28 else 40), size, series=3)
    assert [opened for _, opened, _ in episodes(changed) if opened >= onset] == []


def test_a_drop_below_min_drop_is_ignored_however_certain():
    matches = np.full((1, 70), 1e7)
    assert episodes(Panel(matches * np.array([0.4] * 60 + [0.385] * 10), matches, matches, np.array([False]))) == []


def test_a_day_is_judged_from_earlier_days_alone():
    whole = panel([1] * 50 + [0.8] * 4 + [1] * 40, 2000)
    so_far = episodes(Panel(*(values[:, :56] for values in whole[:3]), whole.is_volume))
    assert [each[:2] for each in so_far] == [each[:2] for each in episodes(whole) if each[1] < 56] != []


def test_after_accepting_a_level_only_a_further_drop_opens():
    assert episodes(panel([1] * 60 + [0.7] * 80 + [0.4], series=1), accepted={(0, 66)}) == [(0, 60, 66), (0, 140, None)]


def test_a_volume_knows_its_closed_days_and_missing_days_are_no_drop():
    week = [1000, 1100, 900, 1000, 950, 0, 400]
    assert episodes(volume([*week * 6, np.nan, np.nan, *week[2:]])) == []
    assert episodes(volume([*week * 6, 1000, 1100, 900, 0, 0, 0, 0, *week])) == [(0, 45, 49)]


@given(st.lists(st.tuples(*[st.integers(0, 50)] * 4), min_size=1, max_size=6))
def test_mix_and_rate_add_up_to_the_change(cells):
    counts = np.array(cells, dtype=float)
    covered, matches = counts[:, :2], counts[:, :2] + counts[:, 2:]
    found = split_change("", [], covered.T, matches.T)
    assert (found is None) == (not matches.sum(axis=0).all())
    if found:
        assert found.mix + found.rate == pytest.approx(np.diff(covered.sum(axis=0) / matches.sum(axis=0))[0])


def test_text_cannot_become_markup_a_link_or_a_mention():
    text = inert("<!channel> @here *a* _b_ `c` [d](https://e) &lt; ~f~ similar_seekers")
    assert not set(text) & set("<>@*`[]&~")
    assert ("://" in text, text.count("_"), "similar_seekers" in text) == (False, 1, True)


def test_a_series_stays_armed_after_a_long_incident():
    assert episodes(panel([1] * 120 + [0.6] * 70 + [1] * 8 + [0.3], series=1))[-1][1:] == (198, None)


@pytest.mark.parametrize(
    ("log", "provider", "days_later", "causes"),
    [("click", "(all)", 4, 2), ("retrieved", "a", 4, 1), ("retrieved", "a", 14, 2)],
)
def test_a_drop_shares_the_cause_of_an_earlier_one_only_if_that_could_explain_it(log, provider, days_later, causes):
    day, later = date(2026, 3, 1), date(2026, 3, 1 + days_later)
    quiet_day = Incident(Series("volume_drop", log, provider=provider), day, day, day, "", resolved_on=date(2026, 3, 2))
    drop = Incident(Series("recall_drop"), day, later, later, "")
    assert len({each.cause_id for each in reconcile([], [Found(quiet_day), Found(drop)], DROPS, later, 7)}) == causes


def test_a_countrys_holidays_include_those_that_most_of_it_keeps():
    days = public_holidays(["GB"], [2011])
    assert {date(2011, 4, 22), date(2011, 4, 29), date(2011, 5, 30), date(2011, 8, 29)} <= days
    assert date(2011, 11, 30) in public_holidays(["GB-SCT"], [2011]) - days


@pytest.mark.parametrize(
    ("usual", "today", "is_out"),
    [
        pytest.param((500, 1000, 200), (50, 100, 20), False, id="all fall alike"),
        pytest.param((500, 1000, 200), (0, 50, 20), True, id="one of two stops"),
        pytest.param((500, 1000, 200), (0, 500, 0), True, id="one stops while the shop is closed"),
        pytest.param((9500, 10_000, 200), (190, 690, 200), True, id="the largest stops"),
        pytest.param((200, 10_000, 200), (0, 20, 2), False, id="a small one has none by chance"),
        pytest.param((400, 400, 200), (8, 8, 200), True, id="the only one stops"),
        pytest.param((400, 400, 200), (40, 40, 20), False, id="the only one falls with the matches"),
    ],
)
def test_an_outage_on_a_quiet_day(usual, today, is_out):
    """Each day has the provider's events, its log's and the matches."""
    assert is_outage(*np.array([usual] * 28 + [today], dtype=float).T, 28) is is_out


def test_a_weekend_is_quiet_only_between_two_holidays():
    days = public_holidays(["GB"], [2011])
    assert {date(2011, 4, 23), date(2011, 4, 24)} <= days
    assert not {date(2011, 4, 26), date(2011, 5, 29), date(2011, 8, 28)} & days


def against_each_other(factor, providers=4, seed=0):
    """The providers share 4% of noise between days. `factor` has a row for the first few, from day 100 on."""
    dice = np.random.default_rng(seed)
    levels = true_recall(dice, 1, 130, 0.04).repeat(providers, axis=0)
    levels[: len(factor), 100:] *= np.array(factor)[:, None]
    found = detect_with_controls(observe(dice, levels, 50_000), [range(providers)], Thresholds(), watched=25)
    return [(each.series, each.opened - 99) for each in found.episodes]


def test_a_small_drop_of_one_provider_shows_against_the_others_within_days():
    firsts = [against_each_other([0.9], seed=seed)[0] for seed in range(5)]
    assert {series for series, _ in firsts} == {0}
    assert 1 <= np.median([day for _, day in firsts]) <= 3


@pytest.mark.parametrize("providers", [2, 3, 5])
def test_a_rise_of_some_is_no_drop_of_the_others_and_a_drop_of_all_is_still_seen(providers):
    assert against_each_other([1.4], providers) == against_each_other([1.4] * (providers - 1), providers) == []
    assert {series for series, _ in against_each_other([0.7] * providers, providers)} == {*range(providers)}
