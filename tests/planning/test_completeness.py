"""The rules for a day that is not whole, from tables of cases."""

from datetime import date
from zoneinfo import ZoneInfo

import pytest

from recall.core.days import skipped_hours
from recall.planning.completeness import empty_hours, few_files, missing_names, missing_parts, no_rows_yet, numberings
from support.states import state as day

BATCH = day(0, nightly=(5000, [3]))
WITH_A_BATCH = day(hours=range(8, 24), nightly=(5000, [3]))
WEEK = [day()] * 7


@pytest.mark.parametrize(
    ("today", "usual", "empty"),
    [
        pytest.param(day(hours=range(6)), WEEK, "6 to 23", id="cut short"),
        pytest.param(day(hours=set(range(24)) - {9}), WEEK, "9", id="one hour"),
        pytest.param(day(150, hours=range(18)), WEEK, "18 to 23", id="busy and cut short"),
        pytest.param(day(0), WEEK, "0 to 23", id="nothing"),
        pytest.param(day(1, [0]), WEEK, "1 to 23", id="one row"),
        pytest.param(day(hours=range(6)), [*WEEK[1:], day(2)], "6 to 23", id="after a day off"),
        pytest.param(day(hours=range(6)), [*WEEK[1:], day(hours=range(3))], "6 to 23", id="after a short day"),
        pytest.param(day(48, range(23), users=2), [day(48, users=2)] * 7, None, id="an hour of two users' slates"),
        pytest.param(day(48, range(6), users=2), [day(48, users=2)] * 7, "6 to 23", id="most of their day"),
        pytest.param(day(3), WEEK, None, id="quiet"),
        pytest.param(day(2, hours=range(2, 24)), WEEK, None, id="a holiday's empty night"),
        pytest.param(day(0, nightly=(5000, [5])), [BATCH] * 7, None, id="a batch at another hour"),
        pytest.param(
            day(hours=range(8, 24), nightly=(5000, [11])), [WITH_A_BATCH] * 7, None, id="a batch among traffic"
        ),
        pytest.param(day(hours=range(8, 24)), [WITH_A_BATCH] * 7, None, id="a provider's outage"),
        pytest.param(day(hours=range(8, 12)), [WITH_A_BATCH] * 7, "12 to 23", id="an outage, and cut short"),
        pytest.param(day(0, nightly=(1500, [5])), [BATCH] * 7, None, id="a quiet day's batch at another hour"),
        pytest.param(day(hours=range(8, 24), nightly=(9, [9])), [WITH_A_BATCH] * 7, None, id="an outage of some hours"),
        pytest.param(day(0, stray=(1, [0])), [BATCH] * 7, "3", id="one stray row"),
    ],
)
def test_empty_hours(today, usual, empty):
    said = empty_hours(today, usual)
    assert (said and said.partition("hour")[2].removeprefix("s").strip()) == empty


def test_a_weekday_may_have_shorter_hours_of_its_own():
    sunday = day(hours=range(10, 16))
    assert not empty_hours(sunday, WEEK, [sunday, sunday])
    assert empty_hours(sunday, WEEK, [sunday, day()])


def test_an_hour_that_the_clocks_skip_is_not_missing():
    skipped = skipped_hours(date(2026, 3, 8), ZoneInfo("America/New_York"))
    assert skipped == [2]
    assert not empty_hours(day(hours=set(range(24)) - {2}), WEEK, skipped=skipped)
    assert skipped_hours(date(2026, 11, 1), ZoneInfo("America/New_York")) == []


def split(names, events=10, marked=False, **others):
    return day(files={str(name): day(events) for name in names} | others, marked=marked)


@pytest.mark.parametrize(
    ("today", "usual", "waits"),
    [
        pytest.param(split(range(11)), split(range(24)), True, id="under half of both"),
        pytest.param(split(range(12)), split(range(24)), False, id="half of the files"),
        pytest.param(split([0], 120), split(range(24)), False, id="compacted"),
        pytest.param(
            split([0]), split([0], **dict.fromkeys("abc", day(0, big=(500, range(24))))), False, id="an outage"
        ),
    ],
)
def test_few_files(today, usual, waits):
    assert bool(few_files(today, [usual] * 3)) == waits


def test_files_and_events_halve_by_chance_where_each_visit_makes_a_file():
    today, *usual = (day(files={str(hour): day(1, [hour]) for hour in range(n)}) for n in (1, 5, 8, 9))
    assert not few_files(today, usual)


REGIONS = [f"d/region={name}/0.csv" for name in "nsew"]
HOSTS = "2026-03-0{}-host-{}-{}.gz"


@pytest.mark.parametrize(
    ("today", "usual", "missing"),
    [
        pytest.param(split(REGIONS[:3]), [split(REGIONS)] * 3, "region=w", id="a region"),
        pytest.param(split(REGIONS[:3], 4, True), [split(REGIONS, marked=True)] * 3, "region=w", id="on a quiet day"),
        pytest.param(
            split(REGIONS[:3]), [split(REGIONS)] * 6 + [split(REGIONS[:1])], "region=w", id="after a short day"
        ),
        pytest.param(split(REGIONS[:3], 13), [split(REGIONS)] * 3, None, id="the others took its load"),
        pytest.param(split([*REGIONS[:3], "d/x/0.csv"], 4), [split(REGIONS)] * 3, None, id="renamed on a quiet day"),
        pytest.param(split(REGIONS), [split(REGIONS, own=day(0, q=(50, range(24))))] * 3, None, id="a provider's own"),
        pytest.param(split(REGIONS), [split(REGIONS, rare=day(1, range(5)))] * 3, None, id="a small one"),
        pytest.param(
            split(["04/01/a", "04/01/b"], 2),
            [split([f"03/{n}/a", f"03/{n}/b"]) for n in (29, 30, 31)],
            None,
            id="a new month",
        ),
        pytest.param(
            split(HOSTS.format(4, host, "4" * 12) for host in "xy"),
            [split(HOSTS.format(n, host, f"{n}a" * 6) for host in "xyz") for n in (1, 2, 3)],
            "*-host-z-*.gz",
            id="a host",
        ),
    ],
)
def test_names_that_other_days_have(today, usual, missing):
    said = missing_names(today, usual)
    assert (said and said.removeprefix("it lacks ").partition(",")[0]) == missing


@pytest.mark.parametrize(("usual", "waits"), [([day(1)], True), ([day(), day(1, range(19))], False)])
def test_a_query_with_no_rows(usual, waits):
    assert bool(no_rows_yet(day(0), usual)) == waits


def parts(*numbers, name="d/part-{:05}-8f3a.c000.parquet"):
    return numberings(map(name.format, numbers))


@pytest.mark.parametrize(
    ("own", "neighbours", "missing"),
    [
        (parts(0, 1, 2), [], None),
        (parts(0, 1, 4, 7), [], "numbered 2 to 3, 5 to 6"),
        (parts(1, 2), [parts(0, 1, 2)], "part numbered 0"),
        (parts(1, 2), [parts(1, 2, 3)], None),
        (parts(3, 4, 5), [parts(0, 1, 2)], None),
        (parts(0, 2), [parts(0, 3), parts(1, 4), parts(0, 1)], None),
        (parts(0, 1, name="e-{:05}-of-00003.json"), [], "2 of its 3"),
        (parts(1, 2, name="part-{}-of-3.csv"), [], "2 of its 3"),
        (parts(1, 2, 3, name="part-{}-of-3.csv"), [], None),
        (parts(0, 2, name="{:06}_0"), [], "numbered 1"),
        (parts(0, 2, name="export-{:012}.csv"), [], "numbered 1"),
        (parts(0, 2, name="0000_part_{:02}"), [], "numbered 1"),
        (parts(0, 2, name="{:02}.csv"), [], None),
        (parts(20260301, 20260309, name="part-{}.csv"), [], None),
        (parts(1, 5, name="part-{}a7f.csv"), [], None),
        (parts(1, 5, name="counterpart-{}.csv"), [], None),
        (numberings(["hour=1/part-0.csv", "hour=2/part-2.csv"]), [], None),
    ],
)
def test_numbered_parts(own, neighbours, missing):
    said = missing_parts(own, neighbours)
    assert missing in said if missing else said is None
