"""The rules for a day that is not whole, from tables of cases."""

from datetime import date
from zoneinfo import ZoneInfo

import pytest

from recall.core.days import skipped_hours
from recall.planning.completeness import Volume, empty_hours, few_files, missing_parts, no_rows_yet, numberings


def day(events=50, hours=range(24), files=24, **providers):
    own = {name: dict.fromkeys(at, size) for name, (size, at) in providers.items()}
    return Volume(({"p": dict.fromkeys(hours, events)} if events else {}) | own, files)


BATCH = day(0, nightly=(5000, [3]))
WITH_A_BATCH = day(hours=range(8, 24), nightly=(5000, [3]))


@pytest.mark.parametrize(
    ("today", "usual", "empty"),
    [
        pytest.param(day(hours=range(6)), [day()] * 7, list(range(6, 24)), id="cut short"),
        pytest.param(day(hours=set(range(24)) - {9}), [day()] * 7, [9], id="one hour"),
        pytest.param(day(150, hours=range(18)), [day()] * 7, list(range(18, 24)), id="busy and cut short"),
        pytest.param(day(0), [day()] * 7, list(range(24)), id="nothing"),
        pytest.param(day(hours=range(6)), [day()] * 6, [], id="too little history"),
        pytest.param(day(hours=range(6)), [day()] * 6 + [day(19)], [], id="under 20 on one day"),
        pytest.param(day(hours=range(23)), [day(20)] * 7, [23], id="exactly 20"),
        pytest.param(day(3), [day()] * 7, [], id="quiet"),
        pytest.param(day(2, hours=range(2, 24)), [day()] * 7, [], id="a holiday's empty night"),
        pytest.param(day(0, nightly=(5000, [5])), [BATCH] * 7, [], id="a batch at another hour"),
        pytest.param(day(hours=range(8, 24), nightly=(5000, [11])), [WITH_A_BATCH] * 7, [], id="a batch among traffic"),
        pytest.param(day(hours=range(8, 24)), [WITH_A_BATCH] * 7, [], id="a provider's outage"),
        pytest.param(day(hours=range(8, 12)), [WITH_A_BATCH] * 7, list(range(12, 24)), id="an outage, and cut short"),
        pytest.param(day(0, nightly=(1500, [5])), [BATCH] * 7, [], id="a quiet day's batch at another hour"),
        pytest.param(day(hours=range(8, 24), nightly=(9, [9])), [WITH_A_BATCH] * 7, [], id="an outage of some hours"),
        pytest.param(day(0, stray=(1, [0])), [BATCH] * 7, [3], id="one stray row"),
    ],
)
def test_empty_hours(today, usual, empty):
    assert empty_hours(today, usual) == empty


def test_an_hour_that_the_clocks_skip_is_not_missing():
    skipped = skipped_hours(date(2026, 3, 8), ZoneInfo("America/New_York"))
    assert skipped == [2]
    assert empty_hours(day(hours=set(range(24)) - {2}), [day()] * 7, skipped) == []
    assert skipped_hours(date(2026, 11, 1), ZoneInfo("America/New_York")) == []


@pytest.mark.parametrize(
    ("today", "usual", "waits"),
    [
        pytest.param(day(10, files=11), [day()] * 3, True, id="under half of both"),
        pytest.param(day(10, files=12), [day()] * 3, False, id="half of the files"),
        pytest.param(day(25, files=1), [day()] * 3, False, id="compacted"),
        pytest.param(day(10, files=1), [day()] * 2, False, id="too little history"),
        pytest.param(day(5, files=2), [day(5, big=(500, range(24)))] * 3, False, id="the big provider's outage"),
        pytest.param(day(1, [0], 1), [day(1, range(n), n) for n in (5, 8, 9)], False, id="a file for each event"),
    ],
)
def test_few_files(today, usual, waits):
    assert bool(few_files(today, usual)) == waits


@pytest.mark.parametrize(("usual", "waits"), [([day(1)], True), ([day(), day(1, range(19))], False), ([], False)])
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
