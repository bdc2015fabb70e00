"""The sentences, against simulated matches whose truth is known."""

from dataclasses import replace
from datetime import date
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from recall.analysis.caveats import Trouble, caveats_of, of_level, of_segment
from recall.analysis.experiment import Outcome, _in_order
from recall.analysis.matches import Matches
from recall.analysis.selection import PublishedDay, Selection
from recall.analysis.supply import stopped_providers
from recall.analysis.wording import experiments
from recall.analysis.wording.changes import causes, change_sentences
from recall.core.days import shift
from recall.core.mix import Segments
from recall.metrics.experiments.measures import PER_USER
from recall.report.digest import _sparkline
from recall.report.figures import figures_of
from recall.report.findings import changes, compare_orders, distinct, experiment_verdict, leading_reasons, outages
from recall.report.page import shortened
from recall.report.ranges import offered_ranges, window_of
from recall.report.redundancy import redundant
from recall.report.views.forest import forests
from recall.report.views.providers import up_to_rank
from recall.settings.experiment import Experiment
from recall.sources.profile import Volume

FIRST = date(2026, 3, 2)


class World:
    """Some users are heavy, and each user and each day has a luck of its own. `after` scales the later half's shares."""

    def __init__(self, seed, shares, *, days=14, a_day=300, after=None, copies=None, day_noise=0.03, since=None):
        dice, size = np.random.default_rng(seed), days * a_day
        weights = dice.lognormal(0, 1, max(a_day, 10))
        user, day = dice.choice(len(weights), size, p=weights / weights.sum()), np.arange(size) // a_day
        luck = dice.uniform(0.6, 1.4, len(weights))[user] * dice.normal(1, day_noise, days)[day]
        covers = {
            name: dice.random(size)
            < share * luck * np.where(day >= (since or days // 2), (after or {}).get(name, 1), 1)
            for name, share in shares.items()
        }
        covers |= {name: covers[model] & (dice.random(size) < part) for name, (model, part) in (copies or {}).items()}
        sides = {"side": Segments(["x", "y"], np.arange(size) % 2)}
        self.matches = Matches(user, FIRST.toordinal() + day, np.ones(size), dict(sorted(covers.items())), sides)
        evidence, found = SimpleNamespace(providers=sorted(covers), rules="", population=None), self.matches.sharers > 0
        published = [PublishedDay(shift(FIRST, n), int(found[day == n].sum()), a_day, evidence) for n in range(days)]
        self.window = window_of(Selection("(all)", published), None)
        self.figures = self.figures_of(self.matches)
        self.findings = list(changes(self.figures.comparison, (), {}))

    def figures_of(self, matches):
        return figures_of(self.window, matches, {}, pd.DataFrame(), {})

    @property
    def verdict(self):
        return self.figures.changes["(all)"]["verdict"]

    @property
    def movers(self):
        return [each.headline for each in self.findings if each.section != "recall"]

    def redundant(self, unreliable=(), has_rows=True):
        matches = self.matches.within(self.window.days) if has_rows else None
        return list(redundant(self.figures.rows, matches, self.window.days, unreliable, ()))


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
    [said] = change_sentences(unsure.figures.comparison)
    assert ("too noisy to be sure" in said, "95% interval" in said, unsure.findings) == (True, True, [])


@pytest.mark.parametrize("since", [9, 12, 13])
def test_a_collapse_in_the_last_days_leads_and_its_providers_are_not_told_again(since):
    world = World(1, {"a": 0.3, "b": 0.3}, a_day=2000, after={"a": 0.1, "b": 0.1}, since=since)
    assert world.figures.changes["(all)"]["step_day"] == shift(FIRST, since)
    assert "noisy" not in " ".join(change_sentences(world.figures.comparison))
    [found] = distinct(world.findings)
    assert (found.leads, found.stake) == (True, pytest.approx((14 - since) * 2000 * 0.45, rel=0.15))
    assert found.advice and found.command


def test_a_segment_has_its_own_step_or_none():
    world = World(1, {"a": 0.5}, a_day=2000, day_noise=0)
    matches, is_x = world.matches, world.matches.segments["side"].numbers == 0
    matches = replace(matches, covers={"a": matches.covers["a"] & ~(is_x & (matches.day >= FIRST.toordinal() + 12))})
    whole, x, y = (world.figures_of(own).changes["(all)"] for own in (matches, matches.take(is_x), matches.take(~is_x)))
    assert [each["step_day"] for each in (whole, x, y)] == [shift(FIRST, 12), shift(FIRST, 12), None]
    assert (whole["step_after"], x["step_after"]) == pytest.approx((0.25, 0), abs=0.03)


def test_only_a_large_quiet_world_is_steady():
    assert World(1, {"p": 0.5}, a_day=5000, day_noise=0).verdict == "steady"


def test_the_provider_that_fell_is_named_and_the_stake_is_the_matches_lost():
    for seed in range(10):
        world = World(seed, {"a": 0.4, "b": 0.2}, a_day=1000, after={"a": 0.5})
        assert [headline.split(" from ")[0] for headline in world.movers] == ["The recall of a fell"]
        [found] = distinct(world.findings)
        assert found.stake == pytest.approx(7000 * 0.2 * 0.8, rel=0.25)


def test_of_two_twins_only_one_can_go():
    world = World(1, {"main": 0.3, "a": 0.22}, copies={"b": ("a", 1), "part": ("main", 0.5)})
    covers = world.matches.covers
    lost = int((covers["a"] & ~covers["main"]).sum())
    said = {each.headline: each for each in world.redundant()}
    twins = said.pop("The providers a and b duplicate each other, so at most one can go.")
    assert (twins.stake, f"all loses {lost / 42:.1f} points" in twins.detail) == (lost, True)
    assert list(said) == ["The provider part adds nothing alone."]


def test_two_pairs_of_twins_are_told_apart_and_triplets_are_not():
    copies = {"a2": ("a", 1), "b2": ("b", 1), "b3": ("b", 1)}
    assert [each.headline for each in World(1, {"a": 0.2, "b": 0.2}, copies=copies).redundant()] == [
        "The providers a and a2 duplicate each other, so at most one can go.",
        "The providers b, b2 and b3 duplicate each other, so not all can go.",
    ]


def test_a_doubted_twin_gets_no_advice_and_unseen_twins_get_a_caution():
    world = World(1, {"a": 0.3}, copies={"b": ("a", 1)})
    assert world.redundant(unreliable=["a", "b"]) == []
    assert {each.advice for each in world.redundant(has_rows=False)} == {
        "Switch off at most one provider, and look again."
    }


def test_many_providers_that_add_nothing_are_one_finding():
    [found] = World(1, {"a": 0.3}, copies=dict.fromkeys("bcdef", ("a", 0.2))).redundant()
    assert (found.headline.endswith("add nothing alone."), found.stake) == (True, 0)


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
    ("counts", "troubles"),
    [
        ((500, 1000, 100, 100), []),
        ((3, 3), []),
        ((990, 1000), [Trouble.BY_CONSTRUCTION]),
        ((600, 1000, 400, 900), [Trouble.BY_CONSTRUCTION]),
        ((800, 1000, 400, 250), []),
        ((200, 1000, 500, 0), [Trouble.LOGS_DISAGREE]),
        ((200, 1000, 500, 600), [Trouble.LOGS_DISAGREE]),
        ((0, 120), [Trouble.LOGS_DISAGREE]),
    ],
)
def test_a_level_of_recall_that_says_more_of_the_logs_is_told_of(counts, troubles):
    assert [each.trouble for each in of_level("", *counts)] == troubles


def test_only_a_segment_that_is_covered_by_construction_has_a_caveat_of_its_own():
    segments = [("origin", "recommended", 70, 100), ("device", "app", 99, 100), ("origin", "organic", 0, 100)]
    assert [len(of_segment("", *each)) for each in segments] == [1, 1, 0]


def served(length, users=50, **active):
    evidence = SimpleNamespace(providers=list(active), retrievals=SimpleNamespace(digests="ab"), population=None)
    volumes = [{name: Volume(users, users, users) for name, own in active.items() if n in own} for n in range(length)]
    return Selection(
        "(all)", [PublishedDay(shift(FIRST, n), 5, 10, evidence, volumes=volumes[n]) for n in range(length)]
    )


def test_a_provider_has_stopped_once_it_is_silent_for_longer_than_ever_and_than_chance_allows():
    active = {"daily": range(20), "big": range(17), "weekly": range(0, 20, 7), "late": range(15, 20), "twice": (0, 1)}
    assert stopped_providers(served(20, **active)) == {"big": shift(FIRST, 16)}
    assert stopped_providers(served(17, **active)) == stopped_providers(served(20, users=2, **active)) == {}


def test_an_outage_has_a_next_step_and_its_usual_matches_at_stake():
    credit = pd.DataFrame({"day": pd.date_range(FIRST, periods=20), "provider": "big", "sole": [40] * 17 + [9] * 3})
    [found] = outages({"big": shift(FIRST, 16)}, credit, served(20))
    assert (found.stake, bool(found.advice)) == (120, True)


def test_a_day_whose_rows_are_out_of_date_gives_its_reason():
    days = served(3, p=range(3))
    [found] = caveats_of(replace(days, days=[days.days[0]._replace(reason="Its log changed."), *days.days[1:]]))
    assert (found.trouble, str(FIRST) in found.text, found.text.endswith("Its log changed.")) == (
        Trouble.STALE,
        True,
        True,
    )


def test_an_unreliable_provider_is_no_cover_for_another():
    world = World(1, {"big": 0.4, "p": 0.2}, copies={"small": ("big", 0.7), "part": ("p", 0.5)})
    assert {each.headline.split()[2] for each in world.redundant()} == {"small", "part"}
    [found] = world.redundant(unreliable=["big"])
    assert (found.headline, found.advice) == ("The provider part adds nothing alone.", "Consider switching it off.")
    assert found.detail.endswith("That counts no cover from big.")
    assert world.redundant(unreliable=["big"], has_rows=False) == []


def test_with_a_wide_interval_nothing_is_to_be_switched_off():
    found = World(1, {"p": 0.3, "a": 0.3}, a_day=40, copies={"part": ("p", 0.5), "b": ("a", 1)}).redundant()
    assert [each.headline for each in found] == [
        "The providers a and b duplicate each other, so at most one can go.",
        "The provider part may add nothing alone.",
    ]
    assert all(not each.command and "switch" not in each.advice for each in found)


def test_credit_that_offsets_the_change_is_told_and_a_mix_that_is_nothing_is_not():
    world = World(1, {"a": 0.2, "b": 0.2}, a_day=3000, after={"a": 2, "b": 0.6}, day_noise=0)
    comparison = world.figures.comparison
    credit = {row["provider"]: row["credit_change"] * 100 for row in comparison.rows}
    assert list(causes(comparison, is_brief=True)) == [
        f"The credit of a accounts for {credit['a']:+.1f} points.",
        f"The other providers' credit moved by {credit['b']:+.1f} points.",
    ]
    assert list(causes(comparison))[-1].startswith("By side")


def ended_experiment():
    """Of 10 days, and its primary metric is on a signal that has only the first 7."""
    days = [shift(FIRST, n) for n in range(10)]
    row = {"variant": "t", "metric": "recall", "signal": "(all)", "stage": "retrieved", "provider": "(all)"}
    row |= {"is_primary": False, "verdict": "better", "days": 10, "planned_days": 10, "lift": 1.5}
    row |= {"control_value": 0.2, "variant_value": 0.5, "difference": 0.3, "ci_low": 0.25, "ci_high": 0.35}
    row |= {"sequential_low": 0.2, "sequential_high": 0.4, "detectable": 0.1, "error": 0.03, "error_decay": 0.5}
    bought = row | {"signal": "buy", "days": 7, "alpha": 0.05}
    rows = [row, bought | {"is_primary": True}, bought | {"provider": "new"}]
    rows.append(row | {"metric": PER_USER, "verdict": "inconclusive"})
    published = {("retrieved", "(all)"): days, ("retrieved", "buy"): days[:7]}
    experiment = Experiment(control="c", start=days[0], end=days[-1])
    return Outcome("x", experiment, {"first_day": days[0], "last_day": days[-1]}, rows, published)


def test_a_verdict_on_a_signal_gives_its_difference_its_own_days_and_a_stake():
    outcome = ended_experiment()
    found = experiment_verdict(outcome, "", experiments.span_of(outcome), 1000)
    assert found.detail == (
        "It has 50.0% against 20.0% for c: +30.00 points (sequential interval +20.00 to +40.00). "
        "Recall is higher for the provider new. Every metric other than recall is inconclusive. "
        "It is measured on 2026-03-02..2026-03-08."
    )
    assert found.stake == 300
    assert next(experiments.precision(outcome)).startswith("It has ended, with 7 days measured.")


@pytest.mark.parametrize("worse", [0, 2, 3])
def test_a_win_that_makes_another_metric_worse_says_both_at_once(worse):
    outcome = ended_experiment()
    outcome.rows[worse]["verdict"] = "worse"
    other = ["overall recall", "", "recall of new for buy", "matches per user"][worse]
    assert experiments.verdict(outcome)[0] == f"In x, t is better on overall recall for buy, but worse on {other}."


def test_many_arms_are_told_by_their_stakes_in_few_words_with_the_holdout_last():
    outcome = ended_experiment()
    verdicts = {"a_holdout": "better", "b": "inconclusive", "c1": "worse", "d": "better", "e": "better"}
    verdicts |= {f"arm_{n}": "inconclusive" for n in range(12)}
    rows = [
        row
        | {
            "experiment": "x",
            "variant": name,
            "verdict": said,
            "difference": 0.5 if name == "e" else 0.1 * (name == "b"),
        }
        | {"is_primary": row["is_primary"] and name != "a_holdout"}
        for name, said in verdicts.items()
        for row in outcome.rows
    ]
    experiment = outcome.experiment.model_copy(update={"holdout": "a_holdout"})
    settings = SimpleNamespace(experiments={"x": experiment}, signals=["buy"], stage_logs=["retrieved"])
    outcome = replace(outcome, rows=_in_order(settings, rows, rows))
    order = list(dict.fromkeys(row["variant"] for row in outcome.rows))
    assert (order[:4], order[-1]) == (["e", "d", "c1", "b"], "a_holdout")
    assert len(" ".join(experiments.verdict(outcome)).split()) <= 80


@pytest.mark.parametrize("signal", ["(all)", "buy"])
def test_the_primary_metric_is_drawn_once_with_its_own_days(signal):
    labels = [effect.label for chart in forests(ended_experiment(), "t", signal) for effect in chart.effects]
    [label] = [each for each in labels if each.startswith("overall recall for buy")]
    assert label.endswith(", on 2026-03-02..2026-03-08")


def test_the_rank_curve_ends_at_the_deepest_rank():
    shares = pd.DataFrame({"p": [0.1, 0.3, 0.4, 0.4, 0.4]}, [1, 5, 10, 20, 50])
    assert [up_to_rank(shares, deepest).index[-1] for deepest in (3, 6, 20, 99, np.nan)] == [10, 10, 20, 50, 50]


def test_long_names_in_a_dropdown_keep_what_tells_them_apart():
    labels = shortened(["S" * 90 + "1", "S" * 90 + "2", *(f"{'a' * 20}{n}{'a' * 20}" for n in (1, 2))])
    assert [len(each) for each in set(labels) if "S" in each] == [33, 33]
    assert len(set(labels)) == 4


def test_the_digests_sparkline_has_a_scale_and_zero_at_the_bottom():
    assert _sparkline([0, None, 0]) == "▁·▁ (lowest 0.0%, highest 0.0%)"


def test_only_a_particular_reason_with_many_misses_is_a_finding():
    assert [
        each.stake for each in leading_reasons({"not_matched": 600, "user_not_served": 350, "item_not_in_pool": 50})
    ] == [350]
    assert list(leading_reasons({"user_not_served": 20})) == []


def test_providers_that_swap_within_noise_keep_their_order():
    assert compare_orders({"a": 12, "b": 9}, {"a": 5, "b": 8}).only_near_ties
    assert not compare_orders({"a": 1200, "b": 900}, {"a": 500, "b": 800}).only_near_ties
