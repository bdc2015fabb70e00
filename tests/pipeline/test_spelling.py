"""Ids that are spelt differently never give a silent zero."""

import re
import uuid

import duckdb
import pytest
import yaml

from recall.pipeline.validate import id_samples
from recall.pipeline.validate.spelling import find_difference
from support.project import CLICKS, at, filler
from support.traffic import WHOLE, Site, clicks, retrievals

pytestmark = pytest.mark.slow
NUMBERS = range(100, 160)


@pytest.mark.parametrize(
    ("first", "second", "shapes"),
    [
        ("job-{}", "{}", ("job-###", "###")),
        ("{}", "it's.{}", ("###", "it's.###")),
        ("{}@site.test", "{}", ("###@site.test", "###")),
        ("Id({})", "{}", ("Id(###)", "###")),
        ("000{}", "{}", ("000###", "###")),
        ("J00{}", "{}", ("J00###", "###")),
        ("j-0{}", "j-{}", ("a-0###", "a-###")),
        ("job-{}", "item-{}", ("aaa-###", "aaaa-###")),
        ("AB{}", "ab{}", ("AA###", "aa###")),
        ("urn:job:X{}", "x{}", ("urn:job:A###", "a###")),
    ],
)
def test_the_shapes_and_a_fix_that_works(first, second, shapes):
    sides = [{pattern.format(n) for n in NUMBERS} for pattern in (first, second)]
    difference = find_difference(*sides)
    assert difference.shapes == shapes
    sql = f"select {difference.mended('id')} from unnest(?) ids(id)"
    first, second = (set(duckdb.execute(sql, [list(ids)]).fetchall()) for ids in sides)
    assert (first, len(first)) == (second, len(NUMBERS))


def test_a_prefix_that_varies_or_is_a_users_id_is_cut_at_its_mark():
    ids = set(map(str, NUMBERS))
    for own, shape in (
        ({f"shop{n % 9}:{n}" for n in NUMBERS}, "aaaa#:###"),
        ({f"ann:{n}" for n in NUMBERS}, "aaa:###"),
    ):
        assert find_difference(own, ids, secret={"ann"})[:2] == ((shape, "###"), ("^.*:",))
    assert find_difference({f"{n}_{n % 30}" for n in NUMBERS}, ids).patterns == ("_.*$",)
    assert find_difference({f"a{n}_{n % 9}" for n in NUMBERS}, {f"{n + 99}_{n % 9}" for n in NUMBERS}) is None


@pytest.mark.parametrize("form", ["{day}-{n}", "d{day}_item{n}", "{n}:{day}"])
def test_each_days_own_items_are_other_ids(form):
    assert find_difference(*({form.format(day=day, n=n) for n in range(50)} for day in (9, 10))) is None


def test_a_uuid_without_its_dashes():
    ids = [uuid.uuid5(uuid.NAMESPACE_DNS, str(n)) for n in NUMBERS]
    assert find_difference({each.hex for each in ids}, set(map(str, ids))).functions == ("replace({}, '-', '')",)


@pytest.mark.parametrize(("first", "second"), [("u{}", "v{}"), ("9{}", "{}"), ("{}0", "{}"), ("job-1{}", "{}")])
def test_other_ids_are_no_evidence(first, second):
    assert find_difference(*({pattern.format(n) for n in NUMBERS} for pattern in (first, second))) is None


def respelt(rows, pattern, column=1):
    cells = (row.split(",") for row in rows)
    return [",".join([*row[:column], pattern.format(row[column]), *row[column + 1 :]]) for row in cells]


def fix_in(said):
    return yaml.safe_load(re.search(r"set (columns: .*\}\})", said)[1])


@pytest.fixture
def site(project):
    site = Site(project)
    site.deliver(1, 2, 3)
    return site


def test_a_provider_that_changes_its_spelling_overnight_blocks_every_day_that_looks_back_on_it(site):
    site.put("r", 2, retrievals(2, providers="a") + respelt(retrievals(2, providers="b"), "u:{}", column=0))
    said = site.run(4, code=4)
    assert ("provider b" in said, "u:#### for ####" in said, site.held()) == (True, True, {2: "blocked", 3: "blocked"})
    site.set(retrieved={"path": "r/{day}/*", **fix_in(said)}).run(4)
    assert site.daily() == {2: WHOLE, 3: WHOLE}


@pytest.mark.parametrize("kind", ["stage", "signal", "relevant"])
def test_any_other_log_blocks_its_own_units_until_it_is_mended(site, kind):
    def with_log(**keys):
        log = {"path": "other.csv", "complete": True, **keys}
        return site.set(
            **{
                "stage": {"stages": {"other": log}},
                "signal": {"signals": {"other": {"maturity_days": 0, "log": log}}},
                "relevant": {"relevant": {"click": {"path": "c/{day}/*"}, "other": log}},
            }[kind]
        )

    site.write("other.csv", CLICKS, *respelt(clicks(1) + clicks(2), "00{}"))
    said = with_log().run(code=4)
    assert "The log other shares no item" in said
    assert site.daily() == ({} if kind == "relevant" else {2: WHOLE})
    with_log(**fix_in(said.partition(" and in the log")[0])).run()
    assert (site.daily(), site.held()) == ({2: WHOLE}, {})


def test_without_evidence_it_is_published_with_a_failed_warning(site):
    for day in (1, 2):
        site.put("r", day, retrievals(day, providers="a") + respelt(retrievals(day, providers="b"), "9{}"))
    assert "The provider b has 100 events or more, but no item" in site.run()
    assert site.daily(provider="b") == {2: (0, 720)}
    [(severity, observed)] = site.rows("select severity, observed_value from recall_checks where not success")
    assert (severity, "provider b" in observed) == ("warn", True)


def test_one_providers_late_clock_is_named(site):
    late = [row.replace(":10", ":50") for row in retrievals(2, providers="b")]
    site.put("r", 2, retrievals(2, providers="a") + late)
    said = site.run()
    assert ("provider b retrieved many matches only after" in said, "provider a" in said) == (True, False)


@pytest.mark.parametrize(("own", "warns"), [(20, False), (21, True)])
def test_a_user_with_over_a_fifth_of_the_matches_is_warned_of_but_not_named(project, own, warns):
    project.clicks(*(f"{'robot' if n < own else n},{n},{at(2)}" for n in range(100)))
    project.retrieved(f"99,99,p,{at(1)}", *filler(2))
    said = project.run()
    assert ("over a fifth" in said, "robot" in said) == (warns, False)


def test_the_fix_for_a_prefix_suits_a_slate(site):
    for day in (1, 2):
        site.put("r", day, respelt(retrievals(day), "['job-{}' 'job-0']"))
    said = site.run(code=4).rpartition("in the log retrieved")[2]
    site.set(retrieved={"path": "r/{day}/*", **fix_in(said)}).run()
    assert site.daily() == {2: WHOLE}


@pytest.mark.parametrize(("prefix", "code"), [("", 0), ("job-", 4)])
def test_a_day_is_sampled_from_its_first_events_even_if_it_is_sorted_by_provider(project, monkeypatch, prefix, code):
    monkeypatch.setattr(id_samples, "_SAMPLE_IDS", 100)
    asked, select = [], id_samples.select_from_day
    monkeypatch.setattr(id_samples, "select_from_day", lambda *a, **k: asked.append(a[1]) or select(*a, **k))
    earlier = [f"u{n},{prefix * (name == 'q')}{n + 1},{name},{at(1)}" for name in "pq" for n in range(500)]
    project.retrieved(*earlier, *(f"u0,0,{name},{at(2, '08:00')}" for name in "pq"), *filler(3))
    project.clicks(f"z,z,{at(1)}", *(f"u{n},{n},{at(2)}" for n in range(20)), f"z,y,{at(3)}")
    said = project.run(3, code=code)
    assert (set(asked), "job-#" in said) == ({"validate/first_ids"}, bool(prefix))
