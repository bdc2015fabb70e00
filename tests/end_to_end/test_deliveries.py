"""Logs as they really arrive and go: late, in part, corrected, moved and expired."""

import shutil
from datetime import date

import pytest

from recall import pipeline
from support.project import CLICKS, RETRIEVED, at, march
from support.traffic import HOURS, QUERY, WHOLE, Site, clicks, retrievals

pytestmark = pytest.mark.slow

WEEK = range(1, 8)


@pytest.fixture
def site(project):
    return Site(project.set(warehouse="sqlite:///tables.sqlite"))


@pytest.mark.parametrize(
    ("closed", "hours", "waits"),
    [((2, 9), (), False), ((2, 9), range(6), True), ((9,), (), True)],
    ids=["a holiday", "a day cut short", "after one day off"],
)
def test_a_shop_that_closes_each_week_may_close_on_a_holiday(site, closed, hours, waits):
    site.set(relevant={"click": {"path": "c/{day}/*", "empty_days": [march(9)] * (len(closed) == 1)}})
    site.deliver(*range(1, 12))
    site.deliver(*closed, logs="c", hours=())
    site.deliver(11, logs="c", hours=hours)
    site.run(12, code=3 * waits)
    assert site.held() == ({11: "waiting"} if waits else {})
    assert site.daily()[10] == WHOLE


def test_a_day_with_empty_hours_waits_until_it_is_delivered_or_forced(site):
    site.deliver(*WEEK, 10)
    site.deliver(8, 9, logs="c")
    site.deliver(8, 9, logs="r", hours=range(6))
    site.run(8)
    assert "hours 6 to 23" in pipeline.awaited(site.settings, date(2026, 3, 8)).reason
    said = site.run(11, code=3)
    assert "The log retrieved is not whole on 2026-03-08: it has no events in the hours 6 to 23" in said
    assert site.held() == dict.fromkeys((8, 9, 10), "waiting")

    site.deliver(8, logs="r")
    site.run(11, code=3)
    assert (site.daily()[8], site.held()) == (WHOLE, {9: "waiting", 10: "waiting"})
    site.backfill(9, 9, 11, "--force")
    site.run(11)
    assert (site.daily()[9], site.daily()[10]) == ((120, 720), WHOLE)
    shutil.rmtree(site.path(".recall"))
    site.run(11)


def test_a_quiet_day_an_outage_and_a_clock_change_are_published(site):
    site.set(timezone="America/New_York")
    site.deliver(*WEEK)
    site.deliver(8, hours=[hour for hour in HOURS if hour != 2])
    site.deliver(9, users=6)
    site.deliver(10, logs="c")
    site.deliver(10, logs="r", providers="b")
    site.run(11)
    assert [site.daily()[day] for day in (8, 9, 10)] == [(460, 690), (96, 144), (240, 720)]


@pytest.mark.parametrize(("hours", "cause"), [([], "no events"), (range(20), "hours 20 to 23")])
def test_a_query_waits_for_its_rows_however_long_they_take(site, hours, cause):
    site.set(relevant={"click": QUERY | {"refresh_days": 0}})
    site.deliver(*WEEK, 8, logs="r")
    site.insert([row for day in WEEK for row in clicks(day)] + clicks(8, hours))
    assert cause in site.run(9, code=3)
    site.insert(clicks(8, set(HOURS) - set(hours)))
    site.run(9)
    assert site.daily()[8] == WHOLE


@pytest.mark.parametrize(
    ("parts", "marker", "cause"),
    [
        ((0, 1, 3), True, "lacks part-00002.csv"),
        ((0, 1, 2), False, "no _SUCCESS"),
        ((0,), True, "1 file and 360 events"),
    ],
)
def test_missing_parts_a_missing_marker_and_too_few_files(site, parts, marker, cause):
    def deliver(day, parts=range(4), marker=True):
        for part in parts:
            site.put("r", day, retrievals(day, range(6 * part, 6 * part + 6)), f"hour=all/part-{part:05}.csv")
        if marker:
            site.write(f"r/{march(day)}/_SUCCESS")

    site.set(retrieved={"path": "r/{day}"}).write("r/_SUCCESS")
    site.deliver(1, 2, 3, 4, logs="c")
    for day in (1, 2, 3):
        deliver(day)
    deliver(4, parts, marker)
    assert cause in site.run(5, code=3)
    deliver(4)
    site.run(5)
    assert site.daily() == dict.fromkeys((2, 3, 4), WHOLE)


@pytest.mark.parametrize(("parts", "users", "code"), [(3, 18, 3), (3, 30, 0)], ids=["cut short", "compacted"])
def test_the_last_numbered_parts_are_missing_if_the_events_fall_with_them(site, parts, users, code):
    site.deliver(1, 2, 3, 4, logs="c")
    for day, count, rows in [*((day, 5, retrievals(day)) for day in (1, 2, 3)), (4, parts, retrievals(4, users=users))]:
        for part in range(count):
            site.put("r", day, rows[part::count], f"part-{part}.csv")
    assert ("lacks part-3.csv, part-4.csv" in site.run(5, code=code)) == bool(code)


def test_a_marker_vouches_for_the_parts_that_spark_skipped(site):
    site.set(retrieved={"path": "r/{day}/*", "success_marker": "_SUCCESS"})
    site.deliver(1, 2, 3, 4, 5, logs="c")
    for day, parts, users in [(1, "0123", 30), (2, "0123", 30), (3, "0123", 30), (4, "136", 30), (5, "01", 6)]:
        for place, part in enumerate(parts):
            site.put("r", day, retrievals(day, users=users)[place :: len(parts)], f"part-0000{part}.csv")
        site.write(f"r/{march(day)}/_SUCCESS")
    site.run(6)
    assert (site.daily()[4], site.daily()[5]) == (WHOLE, (96, 720))


def test_a_renamed_log_keeps_what_has_expired(site):
    site.set(lookback_days=0)
    site.deliver(1, 2)
    site.put("c", 1, [f"early,bird,{at(1, '00:00')}"], "more.csv")
    site.run()
    site.delete("c/2026-03-01/more.csv")
    site.set(relevant={"tap": {"path": "c/{day}/*"}}).run()
    assert (site.daily()[1], site.held()[1]) == ((480, 721), "frozen")


def test_a_folder_that_is_being_written_again_is_left_until_its_marker_is_back(site):
    site.deliver(1, 2)
    site.write("r/2026-03-02/_SUCCESS")
    site.run()
    site.remove(2, logs="r")
    site.put("r", 2, retrievals(2, range(20)), "new.csv")
    assert "_SUCCESS" in site.run(code=3)
    assert site.daily() == {2: WHOLE}
    site.backfill(2, 2, 3, "--force")
    site.run()
    assert site.daily() == {2: (400, 720)}


@pytest.mark.parametrize("last", [4, 8])
def test_days_that_end_in_the_next_dates_file_point_at_the_time_zone(site, last):
    site.deliver(*range(1, last + 1), logs="r")
    for day in range(1, last + 1):
        site.put("c", day, clicks(day, range(16)) + (clicks(day - 1, range(16, 24)) if day > 1 else []))
    assert "set the log's timezone" in site.run(last + 1, code=3)
    assert site.held() == {last: "waiting"}


def test_a_member_with_fewer_files_is_late_though_others_fill_its_hours(site):
    site.set(retrieved=[{"path": "r/{day}/a*"}, {"path": "r/{day}/b*"}])
    site.deliver(*WEEK, 8, logs="c")
    for day in (*WEEK, 8):
        site.put("r", day, retrievals(day, providers="a"), "a.csv")
        for first in (0, 8, 16)[: 2 if day == 8 else 3]:
            site.put("r", day, retrievals(day, range(first, first + 8), providers="b"), f"b{first}.csv")
    assert "it lacks b16.csv" in site.run(9, code=3)


def test_a_file_that_is_removed_on_purpose_restates_its_day_or_freezes_it(site):
    site.deliver(1, 2, 3)
    site.put("c", 3, [f"load{n},test,{at(3)}" for n in range(80)], "load-test.csv")
    site.run(4)
    site.delete("c/2026-03-03/load-test.csv")
    site.run(4)
    assert site.daily()[3] == WHOLE
    site.remove(3, logs="c")
    assert "nothing left for 2026-03-03" in site.run(4)
    site.backfill(3, 3, 4, "--force")
    assert (site.daily()[3], site.held()) == (WHOLE, {3: "frozen"})
    site.set(relevant={"click": {"path": "c/{day}/*", "empty_days": [march(3)]}}).backfill(3, 3, 4, "--force")
    assert site.daily()[3] == (0, 0)


def test_a_querys_emptied_day_is_judged_by_asking_for_the_days_before_it(site):
    site.set(relevant={"click": QUERY | {"refresh_days": 1}})
    site.deliver(1, 2, 3, logs="r")
    site.insert(clicks(1) + clicks(2) + clicks(3))
    site.run(4)
    site.sql("delete from c where timestamp >= '2026-03-03'")
    assert "nothing left" in site.run(4)
    site.sql("delete from c")
    site.run(4)
    assert (site.daily(), site.held()) == ({2: WHOLE, 3: WHOLE}, {})


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_corrected_path_keeps_none_of_the_wrong_files_rows(site, is_deleted):
    site.deliver(1, 2, logs="r")
    site.clicks(*clicks(1, users=90), *clicks(2, users=90), file="views.csv")
    site.clicks(*clicks(1), *clicks(2))
    site.set(end=march(2), relevant={"click": {"path": "views.csv"}}).run()
    if is_deleted:
        site.delete("views.csv")
        site.run()
    site.set(relevant={"click": {"path": "clicks.csv"}}).run()
    assert site.daily() == {2: WHOLE}


@pytest.mark.parametrize(
    "change",
    [
        {"start": march(4)},
        {"lookback_days": 3},
        {"retrieved": {"path": "r/{day}/*", "lost_days": [march(1)]}},
        {"relevant": {"click": {"path": "c/{day}/*", "start": march(4)}}},
    ],
    ids=["start", "lookback", "lost_days", "the log's start"],
)
def test_settings_take_no_rows_that_could_not_be_rebuilt_until_forced(site, change):
    site.deliver(1, 2, 3, 4, 5)
    site.run(6)
    site.remove(1, 2)
    settings = dict(site.values)
    assert "Frozen" in site.set(**change).run(6, code=None)
    assert (site.daily()[2], site.held()[2], site.status(6)[2]["status"]) == (WHOLE, "frozen", "frozen")
    site.set(**settings).run(6)
    assert (site.daily(), site.held()) == (dict.fromkeys((2, 3, 4, 5), WHOLE), {})
    if "relevant" not in change:
        site.set(**change).backfill(2, 2, 6, "--force", code=None)
        assert 2 not in site.daily()


def test_a_signal_that_is_taken_out_of_the_settings_stays_where_its_logs_have_expired(site):
    site.deliver(1, 2, 3)
    site.set(signals={"again": {"maturity_days": 0, "log": {"path": "c/{day}/*"}}}).run(4)
    site.remove(1)
    site.set(signals=None).run(4)
    assert (site.daily("again"), site.status(4)[2]["status"]) == ({2: WHOLE}, "published")
    site.recall("report --out", site.path("report.html"))


@pytest.mark.parametrize("log", "cr")
def test_a_lost_workspace_freezes_the_days_that_now_have_fewer_events(site, log):
    site.set(lookback_days=0, repeat_days=0)
    site.deliver(1, 2, 3, hours=range(6))
    for day in (1, 2, 3):
        site.put("c", day, clicks(day, range(6, 24)), "rest.csv")
        site.put("r", day, retrievals(day, range(6, 24)), "rest.csv")
    site.run(4)
    site.remove(1)
    site.delete(f"{log}/2026-03-02/all.csv")
    shutil.rmtree(site.path(".recall"))
    for _ in range(2):
        assert "fewer than were published" in site.run(4) + site.status(4)[2]["reason"]
        assert (site.daily(), site.held()) == (dict.fromkeys((1, 2, 3), WHOLE), {1: "frozen", 2: "frozen"})
    site.backfill(1, 3, 4, "--force")
    assert site.daily() == {1: WHOLE, 2: (360, 540 if log == "c" else 720), 3: WHOLE}


def test_forcing_one_day_lowers_no_other(site):
    site.deliver(1, 2, 3, 4)
    site.put("r", 2, [f"001,2001,a,{at(2, '00:00')}"], "more.csv")
    site.run(5)
    site.remove(1)
    site.delete("r/2026-03-02/more.csv")
    site.backfill(3, 3, 5, "--force")
    assert "--force --start 2026-03-02 --end 2026-03-02" in site.run(5)
    assert (site.daily()[2], site.held()) == ((481, 720), {2: "frozen", 3: "frozen"})
    site.backfill(2, 2, 5, "--force")
    assert (site.daily()[2], site.held()) == (WHOLE, {})


def test_days_before_a_rolling_files_first_row_are_missing(site):
    site.deliver(1, 2, 3, 4, 5, logs="r")
    site.set(repeat_days=0, relevant={"click": {"path": "clicks.csv", "complete": True}})
    site.write("clicks.csv", CLICKS, *clicks(4), *clicks(5))
    assert "no row before 2026-03-04" in site.backfill(2, 5, 6, "--force", code=3)
    assert site.daily() == {4: WHOLE, 5: WHOLE}


def test_the_first_day_that_retention_has_left_is_judged_by_the_days_after_it(site):
    site.set(lookback_days=0, repeat_days=0)
    site.deliver(*range(2, 10))
    site.deliver(2, logs="r", hours=range(12, 24))
    site.run(10, code=3)
    assert site.held() == {1: "waiting", 2: "waiting"}


@pytest.mark.parametrize(
    ("kind", "evidence", "path"),
    [
        ("Delta Lake", "t/_delta_log/0.json", "t/data/dt={day}/*.csv"),
        ("Hudi", "t/.hoodie/hoodie.properties", "t/**/*.csv"),
        ("Iceberg", "t/metadata/v1.metadata.json", "t/data/*/*.csv"),
    ],
)
def test_the_files_of_a_table_are_refused(site, kind, evidence, path):
    site.deliver(1, 2, logs="c")
    for day in (1, 2):
        site.write(f"t/data/dt={march(day)}/0.csv", RETRIEVED, *retrievals(day))
    site.write(evidence, "{}")
    assert kind in site.set(end=march(2), retrieved={"path": path}).run(code=4)
    assert kind in site.recall("check", code=4).err
    assert site.daily() == {}
