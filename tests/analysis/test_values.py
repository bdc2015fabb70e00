"""The questions by value, against brute force and on a shop where value changes the answers."""

from collections import defaultdict
from datetime import timedelta
from itertools import product

import pytest

import recall
from support.large_sites import large_world, write_large_world
from support.project import CLICKS, RETRIEVED, Project, at, march
from support.reference import ALL, Reference, covering, interval
from support.worlds import with_values_and_drops

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=[(0, "sqlite"), (4, "postgres")], ids=str)
def published(request, tmp_path_factory):
    seed, warehouse = request.param
    world = with_values_and_drops(large_world(seed, aliases=bool(seed)), 0)
    url = request.getfixturevalue("postgres").new_database() if warehouse == "postgres" else None
    project = write_large_world(world, Project(tmp_path_factory.mktemp("world"), url))
    project.run(31)
    return recall.open(project.config), Reference(world)


def worth(reference, signal=ALL, first=None, last=None):
    """Each match with its value, and the rows that cover it."""
    days = [
        own
        for day, name, own in reference.populations("backward")
        if name == signal and (first or day) <= day <= (last or day)
    ]
    matches = [match for own in days for match in own]
    return [
        (each, float(reference.value(each, signal)), covering(reference.world, "retrieved", each)) for each in matches
    ]


def share(matches, is_covered):
    return sum(value for _, value, rows in matches if any(map(is_covered, rows))) / sum(each[1] for each in matches)


@pytest.mark.parametrize("signal", [ALL, "slow"])
def test_summary_and_misses(published, signal):
    project, reference = published
    matches = worth(reference, signal)
    for row in (rows := project.summary(weight="value", signal=signal).rows):
        flags, values = defaultdict(list), defaultdict(list)
        for match, value, own in matches:
            flags[match.user].append(any(row["provider"] in (ALL, each.provider) for each in own))
            values[match.user].append(value)
        assert (row["recall"], row["ci_low"], row["ci_high"]) == pytest.approx(interval(flags, values)[:3])
        assert (row["matches"], row["covered_value"] / row["value"]) == (len(matches), pytest.approx(row["recall"]))
    by_locale = project.summary(weight="value", signal=signal, by="locale").rows
    assert sum(row["covered_value"] for row in by_locale if row["provider"] == ALL) == pytest.approx(
        rows[0]["covered_value"]
    )
    assert (
        f"They have {1 - rows[0]['recall']:.1%} of the value." in project.misses(weight="value", signal=signal).sentence
    )
    sampled = project.misses(weight="value", signal=signal, sample=1000).rows
    assert sorted(row["value"] for row in sampled) == sorted(value for _, value, own in matches if value and not own)


def test_compare(published):
    project, reference = published
    end = reference.world.end
    sides = [worth(reference, ALL, end - timedelta(back + 2), end - timedelta(back)) for back in (3, 0)]
    overall, *providers = rows = project.compare(weight="value", last=3).rows
    for row in rows:
        shares = [share(own, lambda each, name=row["provider"]: name in (ALL, each.provider)) for own in sides]
        assert [row["before"], row["after"], row["change"]] == pytest.approx([*shares, shares[1] - shares[0]])
        assert (row["matches_after"], row["ci_low"] <= row["change"] <= row["ci_high"]) == (len(sides[1]), True)
    assert sum(row["credit_change"] for row in providers) == pytest.approx(overall["change"])
    by_origin = project.compare(weight="value", last=3, by="origin").rows
    assert sum(row["value_after"] for row in by_origin if row["provider"] == ALL) == pytest.approx(
        overall["value_after"]
    )


def test_evaluate_and_budget(published):
    project, reference = published
    matches = worth(reference)
    answer = project.evaluate(without="a", weight="value")
    before, after = share(matches, bool), share(matches, lambda row: row.provider != "a")
    assert answer.rows[0]["gain"] == pytest.approx(after - before)
    assert f"recall by value from {before:.1%} to {after:.1%}" in answer.sentence

    def covered(quotas):
        return share(matches, lambda row: (row.rank or 99) <= quotas.get(row.provider, 0))

    best = project.budget(9, weight="value").rows[0]
    splits = [dict(zip("abc", each, strict=True)) for each in product([0, 1, 2, 7], repeat=3) if sum(each) <= 9]
    assert best["covered_value"] / best["value"] == pytest.approx(covered(best["quotas"]))
    assert covered(best["quotas"]) >= 0.995 * max(map(covered, splits))


def test_each_opportunity_has_its_matchs_value(published):
    project, reference = published
    expected = sum(value * len(list(reference.opportunities(match))) for match, value, _ in worth(reference))
    assert project.summary(weight="value", per="request").rows[0]["value"] == pytest.approx(expected)


def test_explain_names_the_rules_of_a_lost_match(published):
    project, reference = published
    lost = {m: own for m, _, _ in worth(reference) if (own := reference.drop_reasons("filtered", m))}
    for match in sorted(lost, key=lambda each: -len(lost[each]))[:2]:
        rows = project.explain(match.user, match.item).rows
        [why] = [row["why"] for row in rows if (row["day"], row["name"]) == (match.day, "filtered")]
        assert {name for name in ("far", "pay", "it's old") if name in why} == lost[match] - {"(unknown)"}


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    """Toys cost 1, pens nothing and sofas 50. `cheap` finds most toys, `dear` the red sofas, and nobody the blue ones."""
    project, orders, retrieved = Project(tmp_path_factory.mktemp("shop")), [], []
    kinds = (
        [("toy", 1, "cheap")] * 5 + [("toy", 1, None)] * 2 + [("pen", 0, None), ("red", 50, "dear"), ("blue", 50, None)]
    )
    for day, user in product(range(1, 6), range(400)):
        kind, price, provider = kinds[user % 10]
        orders.append(f"u{user},{day}-{user},{at(day)},{kind},{price}")
        retrieved.append(f"u{user},{f'{day}-{user}' if provider else 'x'},{provider or 'cheap'},{at(day, '08:00')},1")
    project.write("orders.csv", f"{CLICKS},kind,amount", *orders)
    project.write("retrieved.csv", f"{RETRIEVED},rank", *retrieved)
    order = {"path": "orders.csv", "keep": ["kind"], "columns": {"value": "amount"}}
    reply = {"maturity_days": 0, "log": {"path": "orders.csv"}}
    project.set(relevant={"order": order}, signals={"reply": reply}, segments=["kind"], end=march(5)).run(6)
    return project


def test_value_changes_the_order_the_budget_and_the_patterns(shop):
    orders = [[row["provider"] for row in shop.records(f"summary --weight {each}")] for each in ("count", "value")]
    assert orders == [[ALL, "cheap", "dear"], [ALL, "dear", "cheap"]]
    quotas = [shop.records(f"budget 1 --weight {each}")[0]["quotas"] for each in ("count", "value")]
    assert quotas == [{"cheap": 1, "dear": 0}, {"cheap": 0, "dear": 1}]
    first = shop.records("misses --weight value")[0]
    assert (first["pattern"], first["excess_value"]) == ("kind is blue", pytest.approx(160 * 50 * 55 / 57))
    assert [row["kind"] for row in shop.records("misses --weight value --sample 50")].count("blue") >= 42
    report = recall.open(shop.config).report()
    assert "By count it is cheap, dear; by value, dear, cheap." in " ".join(report.first_screen.split())
    assert ("Recall by count and by value" in report.text, "carry the result" in report.text) == (True, False)


@pytest.mark.parametrize("command", ["summary", "compare --last 2", "evaluate --without dear"])
def test_a_segment_without_value_has_no_share(shop, command):
    rows = [row for row in shop.records(f"{command} --weight value --by kind") if row["segment"] == "pen"]
    assert {row["ci_low"] for row in rows} == {None}
    assert "by value" in shop.recall(f"{command} --weight value --by kind").out


def test_a_signal_without_a_value_says_what_to_set(shop):
    assert (
        "Give the log of the signal reply columns" in shop.recall("summary --weight value --signal reply", code=2).err
    )


@pytest.mark.parametrize(("largest", "code", "words"), [(9000, 0, "the 5 largest have 99.0%"), (0, 1, "have no value")])
def test_it_says_when_a_few_matches_carry_the_result_or_none_has_value(project, largest, code, words):
    rows = [f"u{i},a,{at(2)},{min(largest, 1) if i else largest}" for i in range(100)]
    project.write("orders.csv", f"{CLICKS},amount", *rows)
    project.retrieved(f"u0,a,p,{at(1)}", f"u1,a,p,{at(2, '08:00')}")
    project.set(relevant={"order": {"path": "orders.csv", "columns": {"value": "amount"}}}).run()
    assert words in "".join(project.recall("summary --weight value", code=code)[1:])
    assert ("carry the result" in recall.open(project.config).report().text) == bool(largest)
