"""What a release did: its weeks, a provider's own change, and where it is named."""

from datetime import date

import numpy as np
import pytest

import recall
from benchmarks.questions import own_verdicts
from recall.analysis.matches import Matches
from recall.analysis.own_change import own_changes
from recall.analysis.releases import naming_releases, weeks_around
from recall.analysis.selection import PublishedDay, Selection
from recall.core.days import between, shift
from recall.core.errors import NoResult, UsageError
from recall.settings.sections import Release
from support.project import Project, at, march

DAY = date(2026, 3, 15)


def release(offset, provider=None, name="other"):
    return Release(day=shift(DAY, offset), name=name, provider=provider)


def around(before, after, *others, named="index"):
    days = [PublishedDay(day, 0, 0, None) for day in between(shift(DAY, -before), shift(DAY, after - 1))]
    return weeks_around(Selection("(all)", days), [release(0, "a", "index"), *others], named)


@pytest.mark.parametrize(
    ("before", "after", "others", "weeks"),
    [
        (60, 60, [], 4),
        (60, 20, [], 2),
        (7, 60, [], 1),
        (60, 60, [release(14, "a")], 2),
        (60, 60, [release(-13, "a")], 1),
        (60, 60, [release(3, "b"), release(0, "a")], 4),
    ],
)
def test_whole_weeks_on_each_side_stop_at_another_release_of_the_provider(before, after, others, weeks):
    later, earlier = around(before, after, *others)
    assert (*earlier[:2], *later[:2]) == tuple(shift(DAY, each) for each in (-7 * weeks, -1, 0, 7 * weeks - 1))
    assert around(before, after, *others, named="2026-03-15") == (later, earlier)


def test_a_release_that_cannot_be_judged_says_why():
    with pytest.raises(NoResult, match="the published days end on 2026-03-20"):
        around(30, 6)
    with pytest.raises(NoResult, match=r"there is other \(a\) on 2026-03-18"):
        around(30, 30, release(3, "a"))
    with pytest.raises(UsageError, match="2026-03-15, 2026-03-24"):
        around(30, 30, release(9, name="index"))
    with pytest.raises(UsageError, match=r"neither a release nor a date.*index"):
        around(30, 30, named="indx")


def test_only_releases_within_two_days_are_named_and_only_once():
    releases = [release(offset, name=f"r{offset}") for offset in (-3, -2, 2, 3)]
    said = naming_releases("It fell.", releases, DAY)
    assert [each.name for each in releases if f"{each.name} on" in said] == ["r-2", "r2"]
    assert (naming_releases(said, releases, DAY), naming_releases(said, [], DAY)) == (said, "It fell.")


def own(changes, shared=1.0, released=()):
    """Each provider covers 30%, times its change and the shared one in the later of two weeks."""
    dice, user = np.random.default_rng(0), np.arange(140_000)
    day = user % 14
    covers = {
        name: dice.random(len(user)) < 0.3 * np.where(day >= 7, change * shared, 1)
        for name, change in zip("abcde", changes, strict=False)
    }
    return own_changes(Matches(user, day, np.ones(len(user)), covers), day >= 7, released)


@pytest.mark.parametrize(
    "changes", [(1, 1, 1), (0.7, 1, 1), (1, 0, 1), (1.3, 1, 0.6, 1, 1), (1.6, 1.6, 1, 1, 1), (1.5, 1.5, 1, 1)]
)
@pytest.mark.parametrize("shared", [1, 0.9])
def test_what_is_shared_is_taken_out_and_one_providers_change_is_no_others(changes, shared):
    found = [row["own_change"] for row in own(changes, shared).values()]
    assert found == pytest.approx([0.3 * (change - 1) * shared for change in changes], abs=0.016)


def test_a_provider_that_stayed_as_it_was_is_not_blamed_when_all_the_others_rose():
    row = own((1.3, 1.3, 1.3, 1))["d"]
    assert row["own_ci_low"] < row["own_change"] < 0 < row["own_ci_high"]


def test_of_two_that_move_apart_only_a_release_tells_which_changed():
    assert [row["own_control"] for row in own((0.7, 1)).values()] == [[], []]
    assert [row["own_control"] for row in own((0.7, 1), released=["a"]).values()] == [["b"], []]
    assert own((0.7,)) == {}


def test_no_provider_with_a_release_is_a_control():
    found = own((0.5, 0.5, 1), released=["a", "b"])
    assert [row["own_control"] for row in found.values()] == [["c"], ["c"], []]
    assert [row["own_change"] for row in found.values()] == pytest.approx([-0.15, -0.15, 0], abs=0.01)


def test_own_verdicts_are_seldom_false():
    dice = np.random.default_rng(0)
    assert np.mean([own_verdicts(dice, 4, 0, users=300)[2] for _ in range(60)]) < 0.1


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """Days move all four providers by up to a third, and from the 16th, a has lost a fifth."""
    project, dice = Project(tmp_path_factory.mktemp("released")), np.random.default_rng(1)
    clicks, retrieved = [], []
    for day in range(1, 31):
        level = 0.45 * (1 + [-1, 1, 0][day % 3] / 3)
        clicks += [f"u{user},{day},{at(day)}" for user in range(600)]
        for name in "abcd":
            hits = np.flatnonzero(dice.random(600) < level * (0.8 if name == "a" and day >= 16 else 1))
            retrieved += [f"u{user},{day},{name},{at(day, '08:00')}" for user in hits]
    project.clicks(*clicks)
    project.retrieved(*retrieved)
    project.run(31)
    before = project.rows("select * from recall_units")
    project.set(releases=[{"day": march(16), "name": "smaller <index>", "provider": "a"}]).run(31)
    assert project.rows("select * from recall_units") == before
    return project


@pytest.mark.slow
def test_a_release_that_noisy_days_hide_shows_against_the_other_providers(released):
    answer = recall.open(released.config).compare(at="smaller <index>")
    rows = {row["provider"]: row for row in answer.rows}
    assert [str(rows["a"][name]) for name in ("before_start", "after_start", "after_end")] == [*map(march, (2, 16, 29))]
    assert rows["a"]["verdict"] == "too noisy to be sure"
    assert rows["a"]["own_ci_low"] < -0.09 < rows["a"]["own_ci_high"] < 0
    assert all(rows[name]["own_ci_low"] < 0 < rows[name]["own_ci_high"] for name in "bcd")
    assert f"the recall of a fell by {-100 * rows['a']['own_change']:.1f} points" in answer.sentence
    assert "assumes that the others did not change" in answer.sentence
    assert [row["own_change"] for row in released.records("compare --at", march(16))] == [
        row["own_change"] for row in answer.rows
    ]
    assert "cannot go with" in released.recall("compare --last 7 --at", march(16), code=2).err


@pytest.mark.slow
def test_the_reports_finding_names_the_release(released):
    said = recall.open(released.config).report(format="markdown").text
    assert ("The recall of a fell" in said, "Released about then: smaller" in said) == (True, True), said
