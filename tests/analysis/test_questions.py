"""The four questions against brute force, on random worlds and from both warehouses."""

import json
import random
import re
from collections import Counter
from datetime import timedelta
from itertools import product

import pandas as pd
import pytest

import recall
from recall.analysis.evaluate import spanned_days
from support.project import Project
from support.reference import ALL, Event, bands, covering, days, matches_on
from support.worlds import random_world, write_world

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=[(2, "sqlite"), (4, "postgres"), (7, "sqlite")], ids=str)
def published(request, tmp_path_factory):
    seed, warehouse = request.param
    world = random_world(seed)
    world.lookback = 2
    url = request.getfixturevalue("postgres").new_database() if warehouse == "postgres" else None
    project = write_world(world, Project(tmp_path_factory.mktemp("world"), url))
    project.run(31)
    return project, world


def matches_of(world, first=None, last=None):
    own = days(first or world.start + timedelta(world.lookback), last or world.end)
    return [match for day in own for match in matches_on(world, day)]


def rows_of(world, match, lookback=None):
    return covering(world, "retrieved", match, match.day - timedelta(world.lookback if lookback is None else lookback))


def providers_of(world, match):
    return {row.provider for row in rows_of(world, match)}


def segment_of(world, match, dimension):
    if dimension == "locale":
        return world.locales.get(match.user, "(unknown)")
    if dimension == "origin":
        return "recommended" if match.attributed_to else "organic"
    return bands(type(world)(**vars(world) | {"banded": (dimension,)}), match)[dimension]


@pytest.mark.parametrize("dimension", [None, "locale", "origin", "user_activity", "item_popularity"])
def test_summary_counts_what_brute_force_counts(published, dimension):
    project, world = published
    expected = Counter()
    for match in matches_of(world):
        segment, own = dimension and segment_of(world, match, dimension), providers_of(world, match)
        expected[segment, "matches"] += 1
        for provider in (*own, ALL) if own else ():
            expected[segment, provider, "covered"] += 1
            expected[segment, provider, "sole"] += len(own) == 1
    rows = project.records("summary", *(["--by", dimension] if dimension else []))
    assert {row.get("segment") for row in rows} == {key[0] for key in expected}
    for row in rows:
        key = row.get("segment"), row["provider"]
        assert (row["covered"], row["sole"]) == (expected[*key, "covered"], expected[*key, "sole"])
        assert row["matches"] == expected[key[0], "matches"]
        assert 0 <= row["ci_low"] <= row["recall"] <= row["ci_high"] <= 1
        assert 0 <= row["sole_ci_low"] <= row["sole_share"] <= row["sole_ci_high"] <= 1


@pytest.mark.parametrize("signal", [ALL, "quick", "slow"])
def test_every_question_counts_the_published_matches_of_a_signal(published, signal):
    project, _ = published
    [(covered, matches)] = project.rows(
        f"select sum(covered), sum(matches) from recall_daily where provider = '(all)' and signal = '{signal}'"
    )
    summary = project.records("summary --signal", signal)[0]
    [evaluated] = project.records("evaluate --without a --signal", signal)
    best = project.records("budget 5 --signal", signal)[0]
    assert (summary["covered"], evaluated["covered_before"], best["covered_today"]) == (covered,) * 3
    assert (summary["matches"], evaluated["matches"], best["matches"]) == (matches,) * 3


def test_compare_splits_the_change_exactly(published):
    project, world = published
    overall, *providers = project.records("compare --last 4")
    for when, first in (("before", world.end - timedelta(7)), ("after", world.end - timedelta(3))):
        own = matches_of(world, first, first + timedelta(3))
        assert overall[when] == pytest.approx(sum(bool(providers_of(world, each)) for each in own) / len(own))
        for row in providers:
            assert row[f"covered_{when}"] == sum(row["provider"] in providers_of(world, each) for each in own)
    assert overall["ci_low"] < overall["change"] < overall["ci_high"]
    assert overall["mix"] + overall["rate"] == pytest.approx(overall["change"])
    assert sum(row["credit_change"] for row in providers) == pytest.approx(overall["change"])
    named = (
        f"compare --start {world.end - timedelta(3)} --against {world.end - timedelta(7)} {world.end - timedelta(4)}"
    )
    assert project.records(named) == [overall, *providers]


@pytest.mark.parametrize(("size", "lookback"), [(1, None), (3, None), (9, 0), (33, None), (10, 4)])
def test_the_best_quotas_are_the_optimum(published, size, lookback):
    project, world = published
    first = world.start + timedelta(4)
    hits = [[row for row in rows_of(world, match, lookback) if row.rank] for match in matches_of(world, first)]

    def covered(quotas):
        return sum(any(row.rank <= quotas.get(row.provider, 0) for row in own) for own in hits)

    plans = {row["plan"]: row for row in recall.open(project.config).budget(size, lookback=lookback, start=first).rows}
    assert list(plans) == ["best", "equal", "single"]
    for row in plans.values():
        assert (row["covered"], row["matches"]) == (covered(row["quotas"]), len(hits))
        assert sum(row["quotas"].values()) <= size
    splits = [dict(zip("abc", each, strict=True)) for each in product([0, 1, 2, 7, 30], repeat=3)]
    assert plans["best"]["covered"] == max(covered(each) for each in splits if sum(each.values()) <= size)
    assert plans["single"]["covered"] == max(covered({name: size}) for name in "abc")
    enough = [each for each in splits if covered(each) >= 0.95 * plans["best"]["covered_today"]]
    assert plans["best"]["fewest_candidates"] == min((sum(each.values()) for each in enough), default=None)


@pytest.mark.parametrize("seed", range(6))
def test_evaluate_counts_what_brute_force_counts(published, seed):
    project, world = published
    dice, first = random.Random(seed), world.start + timedelta(4)
    without, depth = dice.sample("abc", dice.choice([0, 1, 2])), dice.choice([None, None, 2, 7])
    lookback = [None, 0, 1, 4, None, 3][seed]
    offline = [event._replace(provider="new", rank=dice.choice([1, 5, 9])) for event in world.stages["sent"]]
    frame = pd.DataFrame(offline, columns=Event._fields).rename(
        columns={"user": "user_id", "item": "item_id", "time": "timestamp"}
    )
    tried = type(world)(**vars(world) | {"stages": {"retrieved": world.stages["retrieved"] + offline}})
    expected, served = Counter(), []
    for match in matches_of(world, first):
        rows = [row for row in rows_of(tried, match, lookback) if not depth or (row.rank or 99) <= depth]
        found = {
            "matches": 1,
            "alone": any(row.provider == "new" for row in rows),
            "covered_before": bool(rows_of(world, match, lookback)),
            "covered_after": any(row.provider not in without for row in rows),
        }
        own = (each for each in offline if each.user == match.user)
        reach = world.lookback if lookback is None else lookback
        if any(0 <= (match.day - world.day_of(each)).days <= reach for each in own):
            served.append(match)
        expected.update({(segment_of(world, match, "locale"), name): count for name, count in found.items()})
    answer = recall.open(project.config).evaluate(
        frame, without=without, depth=depth, lookback=lookback, start=first, by="locale"
    )
    assert {(row["segment"], name): row[name] for row in answer.rows for name in found} == dict(expected)
    for row in answer.rows:
        assert row["gain"] == pytest.approx((row["covered_after"] - row["covered_before"]) / row["matches"])
    batches = sorted({day for each in offline if first - timedelta(reach) <= (day := world.day_of(each)) <= world.end})
    whole, spanned = matches_of(world, first), [each for each in served if each.day in spanned_days(batches, reach)]
    sizes = [[len(own), len({each.user for each in own}), len({each.day for each in own})] for own in (spanned, whole)]
    told = [count for pair in zip(*sizes, strict=True) for count in pair] if len(spanned) < len(whole) else []
    assert counts_in(*(note for note in answer.notes if "span only" in note)) == told
    gained, unserved = (sum(row[name] for row in answer.rows) for name in ("gained", "gained_unserved"))
    told = counts_in(answer.sentence.partition(" would have ")[2])
    assert told[-3:] == ([len(whole), gained, unserved] if 2 * unserved > gained else [len(whole)])


@pytest.mark.parametrize("lookback", [0, 4])
def test_a_lookback_alone_is_the_change_and_beside_another_it_is_on_both_sides(published, lookback):
    project, world = published
    first = world.start + timedelta(4)
    stored, tried = (sum(bool(rows_of(world, m, each)) for m in matches_of(world, first)) for each in (None, lookback))
    alone, beside = (
        recall.open(project.config).evaluate(lookback=lookback, start=first, without=names) for names in ([], ["a"])
    )
    assert (alone.rows[0]["covered_before"], alone.rows[0]["covered_after"]) == (stored, tried)
    assert (beside.rows[0]["covered_before"], beside.rows[0]["gained"]) == (tried, 0)
    assert ("on both sides" in alone.sentence, "on both sides" in beside.sentence) == (False, True)


def counts_in(*sentences):
    """The whole numbers, without dates, shares and points."""
    return [int(n.replace(",", "")) for n in re.findall(r"(?<= )\d[\d,]*(?= )", " " + " ".join(sentences))]


@pytest.mark.parametrize("signal", [ALL, "quick"])
def test_each_count_in_a_sentence_is_that_of_the_rows(published, signal):
    project, _ = published
    opened = recall.open(project.config)
    rows = [
        row for row in opened.query("select * from recall_dataset").rows if signal == ALL or loaded(row).get(signal)
    ]
    missed = sum(bool(row["miss_reason"]) for row in rows)
    assert counts_in(opened.summary(signal=signal).sentence) == [len(rows), len({row["user_id"] for row in rows})]
    assert counts_in(opened.misses(signal=signal).sentence)[:2] == [missed, len(rows)]
    assert counts_in(opened.misses(signal=signal, sample=3).sentence) == [min(3, missed), missed]


def loaded(row):
    return json.loads(row["signals"]) if isinstance(row["signals"], str) else row["signals"]


def test_a_day_has_the_same_interval_in_the_tables_and_from_summary(published):
    project, world = published
    stored = project.rows(
        f"select provider, ci_low, ci_high from recall_daily where signal = '(all)' and day = '{world.end}'"
    )
    found = {row["provider"]: (row["ci_low"], row["ci_high"]) for row in project.records("summary --last 1")}
    assert found == {name: pytest.approx(ends) for name, *ends in stored}


def test_questions_change_nothing(published):
    project, _ = published

    def state():
        files = {file: file.stat().st_mtime_ns for file in project.path(".recall/recommenders").rglob("*")}
        return files, project.published(), project.rows("select * from recall_units")

    before = state()
    for command in ("summary", "compare --last 3", "budget 4", "evaluate --lookback 3"):
        assert project.recall(command).out.rstrip().endswith(".")
    project.recall("evaluate", project.path("quick.csv"))
    assert state() == before
