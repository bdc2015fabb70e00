"""The built-in dimensions `user_activity` and `item_popularity`."""

import logging
from contextlib import closing
from datetime import date

import pytest

from recall import pipeline
from recall.core.names import segment_order
from recall.engines.duckdb.session import DuckDB
from recall.pipeline.activity import activity_bands
from support.project import CLICKS, at, filler, march

pytestmark = pytest.mark.slow

BOTH = ["user_activity", "item_popularity"]


@pytest.fixture
def site(project):
    """Only the bands need the clicks of the days before March 4. Those of the 1st and 3rd are u's, of the item a."""
    project.set(lookback_days=3, repeat_days=0, segments=BOTH, relevant={"click": {"path": "c/{day}.csv"}})
    project.retrieved(*filler(1, 2, 3, 4, 5))
    clicks = {1: ["u,a"], 2: ["x,x"], 3: ["u,a", "u,a"], 4: ["u,b", "v,a", "v,b"]}
    for day, pairs in clicks.items():
        project.clicks(*(f"{pair},{at(day)}" for pair in pairs), file=f"c/{march(day)}.csv")
    return project


def bands(project, day=4):
    rows = project.rows(f"select user_id, item_id, attributes from recall_dataset where day = '{march(day)}'")
    return {user + item: tuple(map(attributes.get, BOTH)) for user, item, attributes in rows}


def test_the_edges_of_the_bands_and_of_the_lookback(tmp_path):
    expected = {0: "0", 1: "1-2", 2: "1-2", 3: "3-9", 9: "3-9", 10: "10-29", 29: "10-29", 30: "30-99", 99: "30-99"}
    expected |= {100: "100-999", 999: "100-999", 1000: "1000+"}
    rows = [(user, date(2026, 3, 2 + number % 2), number) for user in expected for number in range(user)]
    rows += [(user, date(2026, 3, day), 0) for user in expected for day in (1, 4)]
    with closing(DuckDB(200_000_000, tmp_path)) as db:
        events = db.values("user_id integer, day date, happened_at bigint", rows * 2)
        relevant = f"(select *, 'click' as log, 'a' as item_id from {events})"
        asked = db.values("day date, user_id integer", [(date(2026, 3, 4), user) for user in expected])
        found = db.rows(f"select user_id, band from {activity_bands('user_activity', asked, relevant, 2)}")
    assert sorted(found) == list(expected.items())
    in_order = [*dict.fromkeys(expected.values()), "(unknown)"]
    assert sorted(sorted(in_order), key=lambda band: segment_order("user_activity", band)) == in_order


def test_a_day_waits_for_the_days_that_its_bands_count_and_a_late_event_restates_them(site):
    site.path(f"c/{march(1)}.csv").rename(site.path("held"))
    assert march(1) in pipeline.awaited(site.settings, date(2026, 3, 4)).reason
    assert march(1) in site.run(5, code=3)
    site.path("held").rename(site.path(f"c/{march(1)}.csv"))
    site.run(5)
    assert bands(site) == {"ub": ("1-2", "0"), "va": ("0", "1-2"), "vb": ("0", "0")}

    site.clicks(f"u,a,{at(1)}", f"u,a,{at(1, '13:00')}", file=f"c/{march(1)}.csv")
    site.run(5)
    assert bands(site) == {"ub": ("3-9", "0"), "va": ("0", "3-9"), "vb": ("0", "0")}
    assert (site.revisions()[4], site.rows("select * from recall_restatements")) == (2, [])


def test_adding_them_joins_nothing_again_and_needs_no_expired_file(site, caplog):
    site.set(segments=None, dataset_retention_days=4).run(5)
    site.delete(f"c/{march(1)}.csv", f"c/{march(2)}.csv")
    caplog.clear()
    with caplog.at_level(logging.INFO, "recall"):
        said = site.set(segments=BOTH).run(5) + caplog.text
    assert ("Found the matches" in said, "Joined" in said) == (True, False)
    assert bands(site)["ub"] == ("1-2", "0")


def test_bands_are_never_counted_from_what_is_left_of_their_days(site):
    site.set(segments=None, dataset_retention_days=4)
    site.clicks(f"u,c,{at(5)}", file=f"c/{march(5)}.csv")
    site.run(6)
    site.delete(f"c/{march(1)}.csv")
    site.set(segments=BOTH).run(6)
    assert [site.status(6)[day]["status"] for day in (4, 5)] == ["frozen", "published"]
    assert (bands(site, 4)["ub"], bands(site, 5)) == ((None, None), {"uc": ("1-2", "0")})


def test_a_kept_attribute_of_the_same_name_keeps_its_own_values(site):
    site.write("users.csv", "user_id,user_activity", "u,keen")
    site.set(attributes={"users": {"path": "users.csv", "keep": ["user_activity"]}}).run(5)
    assert bands(site) == {"ub": ("keen", "0"), "va": (None, "1-2"), "vb": (None, "0")}


def test_without_a_lookback_every_band_is_zero(project):
    project.write("clicks.csv", CLICKS, f"u,a,{at(1)}", f"u,b,{at(2)}")
    project.retrieved(*filler(1, 2))
    project.set(lookback_days=0, segments=BOTH).run(3)
    assert bands(project, 2) == {"ub": ("0", "0")}


def test_a_misspelt_one_is_suggested(project):
    assert "Did you mean 'user_activity'?" in project.set(segments=["user_activty"]).run(code=2)
