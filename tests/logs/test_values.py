"""How times and ids are understood."""

import json
from datetime import date, datetime
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from support.project import CLICKS, at
from support.reading import read

NOON = "2026-03-02 12:00:00"
UNIX = 1772452800
SPELLINGS = {
    NOON: [
        *(f"2026-03-02{rest}" for rest in (" 13:00", "T13:00:00", "T12:00Z", " 12:00:00 UTC", "T14:00:00+02:00")),
        *("2026-03-02 07:00:00 -0500", "2026-03-02 12:00:00+00", "2026-03-02 07:00:00 America/New_York"),
        *("2026/03/02 13:00:00", "2026/3/2 13:00", "2026.03.02 13:00", "2 Mar 2026 13:00", "March 2, 2026 1:00 PM"),
        *("02-Mar-2026 13:00:00", "2026-03-02 01:00:00 PM", f" {UNIX} ", f"{UNIX}.0", "1.7724528e9"),
        *(str(UNIX * 10**power) for power in (0, 3, 6, 9)),
    ],
    f"{NOON}.250000": ["2026-03-02T12:00:00.25Z", "2026-03-02 13:00:00.250000999", f"{UNIX}.25"],
    "2026-03-01 23:00:00": ["2026-03-02", "2026/03/02", "2 March 2026"],
    None: [
        *("02/03/2026 12:00", "31/03/2026", "03-02-26", "26-03-02 12:00:00", "2 Mar 26", "20260302", "20260302120000"),
        *("46083.5", "1.77245E+12", "2026-02-30 12:00", "2026-03-02 12:00:00 CST", "infinity", "epoch", "soon", ""),
    ],
}


def test_every_spelling_of_a_time(project):
    rows = [(spelling, instant) for instant, spellings in SPELLINGS.items() for spelling in spellings]
    project.clicks(*(f'u,{i},"{spelling}"' for i, (spelling, _) in enumerate(rows)))
    profile, events = read(project, "clicks.csv", "relevant", timezone="Europe/Paris")
    found = {int(item): time for _, item, time, *_ in events}
    assert [(spelling, found.get(i)) for i, (spelling, _) in enumerate(rows)] == rows
    assert profile.rejected == len(SPELLINGS[None])


@pytest.mark.parametrize(
    ("time_format", "text", "instant"),
    [
        ("%d/%m/%Y %H:%M", "02/03/2026 12:00", NOON),
        ("%d/%m/%Y %H:%M %z", "02/03/2026 13:00 +0100", NOON),
        ("%Y%m%d", "20260302", "2026-03-02 23:59:59.999999"),
    ],
)
def test_a_time_format_settles_the_spelling(project, time_format, text, instant):
    project.retrieved(f"u,a,p,{text}")
    assert read(project, "retrieved.csv", time_format=time_format)[1] == [("u", "a", instant, "p", None)]


def test_with_dates_alone_only_earlier_days_cover(project):
    project.clicks("u,a,2026-03-02", "u,b,2026-03-02")
    project.retrieved("u,a,p,2026-03-01", "u,b,p,2026-03-02")
    project.run()
    assert project.daily() == {2: (1, 2)}


def test_ids_are_text(project):
    ids = {
        "007": "007",
        " 7\u00a0": "7",
        "7.0": "7",
        "7.50": "7.50",
        "NA": "NA",
        "12e5": "12e5",
        "12345678901234567890": "12345678901234567890",
    }
    unreadable = ["1.23457E+19", "1.23457E+11", "\\N", "9007199254740994.0", "x" * 513, " "]
    project.retrieved(*(f"{i},{item},p,{at(2)}" for i, item in enumerate([*ids, *unreadable])))
    profile, events = read(project, "retrieved.csv")
    assert [item for _, item, *_ in events] == list(ids.values())
    assert profile.rejected == len(unreadable)


def test_ids_correspond_however_each_log_types_them(project):
    project.clicks(f"1,12345678901234567890,{at(2)}", f"1,007,{at(2)}", f"2.0,5,{at(2)}", f",5,{at(2)}")
    project.retrieved(f"1,12345678901234567891,p,{at(1)}", f"1,7,p,{at(1)}", f"2, 5 ,p,{at(2, '08:00')}")
    assert "1 anonymous row" in project.run()
    assert project.daily() == {2: (1, 3)}


def parquet(project, options=None, **columns):
    defaults = {"user_id": ["u"], "item_id": ["7"], "provider": ["p"], "timestamp": [datetime.fromisoformat(NOON)]}
    pq.write_table(pa.table(defaults | columns), project.path("r.parquet"), **options or {})


@pytest.mark.parametrize(
    "item",
    [
        pa.array([7], pa.uint64()),
        pa.array([7], pa.int8()),
        pa.array([7.0]),
        pa.array([7.0], pa.float32()),
        pa.array([Decimal("7.00")]),
        pa.array([" 7"]).dictionary_encode(),
        pa.array(["7.00"], pa.large_string()),
        pa.array([b"7"]),
    ],
    ids=lambda array: str(array.type),
)
def test_parquet_ids_of_any_type(project, item):
    parquet(project, item_id=item)
    assert read(project, "r.parquet")[1] == [("u", "7", NOON, "p", None)]


@pytest.mark.parametrize(
    "item", [pa.array([2.0**53 + 2]), pa.array([2.0**24 + 2], pa.float32()), pa.array([float("nan")]), pa.array([""])]
)
def test_a_float_too_large_to_be_exact_is_no_id(project, item):
    parquet(project, item_id=item)
    assert read(project, "r.parquet")[0].rejected == 1


@pytest.mark.parametrize(
    ("time", "options", "instant"),
    [
        (pa.array([UNIX * 10**9 + 5], pa.timestamp("ns")), {}, "2026-03-02 03:00:00"),
        (pa.array([UNIX * 10**9], pa.timestamp("ns", "Asia/Tokyo")), {}, NOON),
        (pa.array([UNIX], pa.timestamp("s")), {"use_deprecated_int96_timestamps": True}, "2026-03-02 03:00:00"),
        (pa.array([UNIX], pa.uint32()), {}, NOON),
        (pa.array([UNIX * 1000]), {}, NOON),
        (pa.array([UNIX * 10**9]), {}, NOON),
        (pa.array([float(UNIX)]), {}, NOON),
        (pa.array([Decimal(UNIX)]), {}, NOON),
        (pa.array([date(2026, 3, 2)]), {}, "2026-03-02 14:59:59.999999"),
    ],
)
def test_parquet_times_of_any_type(project, time, options, instant):
    parquet(project, options, timestamp=time)
    assert read(project, "r.parquet", timezone="Asia/Tokyo")[1] == [("u", "7", instant, "p", None)]


def test_tidy_parquet_is_read_where_it_lies_and_gives_the_same_digest_as_a_copy(project):
    parquet(project, rank=[0])
    project.write("r.csv", f"{CLICKS},provider,rank", f"u,7,{NOON},p,0")
    (lying, events), (copied, same_events) = (read(project, name, first_rank=0) for name in ("r.parquet", "r.csv"))
    assert events == same_events == [("u", "7", NOON, "p", 1)]
    assert lying.slices[0].digest == copied.slices[0].digest
    assert (lying.slices[0].partition, bool(copied.slices[0].partition)) == (None, True)


def test_slates_in_every_form(project):
    project.write(
        "r.jsonl",
        *(
            json.dumps({"Seeker": {"id": 7}, "provider": "p", "jobs": jobs, "ts": UNIX * 1000})
            for jobs in ([10, None, 30], [])
        ),
    )
    project.write("r.csv", "seeker.id,provider,jobs,ts", f"7,p,10| |30|,{UNIX}", f"7,p,,{UNIX}")
    columns = {"seeker": [{"id": 7}] * 2, "provider": ["p"] * 2, "jobs": [[10, None, 30], []], "ts": [UNIX] * 2}
    pq.write_table(pa.table(columns), project.path("r.parquet"))
    pq.write_table(pa.table(columns | {"jobs": [[{"id": 10}, None, {"id": 30}], []]}), project.path("nested.parquet"))
    for name, item in [("r.jsonl", "jobs"), ("r.csv", "jobs"), ("r.parquet", "jobs"), ("nested.parquet", "jobs.id")]:
        profile, events = read(
            project, name, columns={"user": "seeker.id", "item": item, "time": "ts"}, item_separator="|"
        )
        assert events == [("7", "10", NOON, "p", 1), ("7", "30", NOON, "p", 3)], name
        assert profile.rejected == 0
