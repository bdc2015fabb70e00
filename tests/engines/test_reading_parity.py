"""Spark's executors and DuckDB each have their own code for values. `read` fails unless both give the same events."""

import csv
import json
import random
from datetime import UTC, date, datetime
from decimal import Decimal

import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet as pq
import pytest

from support.project import RETRIEVED, at
from support.reading import read

IDS = [
    *(
        "a",
        " a ",
        "\u3000a\xa0",
        "a\0b",
        "\0",
        "",
        "\\N",
        "NA",
        "李",
        "٧.٠",
        "007",
        "7.0",
        "-7.00",
        "7.50",
        "007.0",
        "1e5",
    ),
    *("1.2E+3", "1.23457E+11", "1.2345678901E+11", "9007199254740992.0", "9007199254740994.0", "x" * 512, "é" * 257),
    *("(all)", "\\(all)", "(unknown)", "a.b", "\va"),
]
RANKS = ["", "1", " 2 ", "0", "-1", "3.0", "2.5", "3.5", "1e2", "+4", "x", "99999999999", "nan", "inf", "３", "1_0"]


def random_time(chance):
    """Near the changes of the clocks, in every spelling that is understood and some that are not."""
    year, month, day = chance.choice([(2026, 3, 8), (2026, 11, 1), (2026, 3, 29), (2026, 10, 25), (2026, 2, 30)])
    hour, minute = chance.choice([0, 1, 2, 3, 12, 23, 24, 25]), chance.choice([0, 30, 59, 60])
    dates = [f"{year}-{month:02}-{day:02}", f"{year}/{month}/{day}", f"{year}.{month}.{day}", f"{day}/{month}/{year}"]
    dates += [f"{day} Mar {year}", f"november {day}, {year}", f"{year}-{month}/{day}"]
    clocks = [f"{hour}:{minute:02}", f"{hour:02}:{minute:02}:07", f"{hour:02}:{minute:02}:07.1234567"]
    zones = ["", "", "", "Z", " UTC", " GMT", "+05:30", " -0800", "+01", "+00 UTC", " Asia/Tokyo", " No/Where", " PM"]
    seconds = chance.choice([1772452800, 631151999, 20260101])
    numbers = [f"{seconds}", f"{seconds}.25", f"{seconds}123", f"{seconds}123456", f"{seconds}123456789", "1.7e9"]
    spelt = chance.choice(dates) + chance.choice(" T") + chance.choice(clocks) + chance.choice(zones)
    return chance.choices([spelt, chance.choice(dates), chance.choice(numbers)], [6, 1, 1])[0]


@pytest.mark.parametrize("zone", ["UTC", "America/New_York", "Europe/Paris"])
def test_random_text_rows(project, zone):
    chance = random.Random(zone)
    names = [*RETRIEVED.split(","), "rank"]
    rows = [[f"u{i}", "a", "p", random_time(chance), "1"] for i in range(2000)]
    rows += [[*chance.choices(IDS, k=3), at(2), chance.choice(RANKS)] for _ in range(1000)]
    with project.path("r.csv").open("w", newline="") as file:
        csv.writer(file).writerows([names, *rows])
    project.write("r.jsonl", *(json.dumps(dict(zip(names, row, strict=True))) for row in rows))
    project.set(timezone="Asia/Kathmandu")
    for name in ("r.csv", "r.jsonl"):
        profile, events = read(project, name, timezone=zone)
        assert len(events) > 500 < profile.rejected


def test_json_of_every_shape(project):
    values = ["7", "7.0", "7.5", "1e3", "12345678901234567890", '"a"', "null", "true", "[1]", '{"id": 1}']
    lines = [
        f'{{"user_id": {v}, "Item": {{"id": {w}}}, "provider": 7.0, "timestamp": 1772452800.5}}'
        for v in values
        for w in values
    ]
    lines += ['{"USER_ID": "u", "item.id": "a", "provider": "p", "timestamp": 1772452800}', "[1]", "{cut", "7"]
    lines += ['{"user_id": ",}", "item.id": "a", "provider": "p", "timestamp": 1772452800, "tags": [1, ], }']
    project.write("r.jsonl", *lines)
    assert len(read(project, "r.jsonl", columns={"item": "item.id"})[1]) == 7 * 7 + 2


def test_slates_with_faults(project):
    slates = ["a|b", "", "|", f"a|{'x' * 513}|{'y' * 513}|b", " a | 7.0"]
    project.retrieved(*(f"{user},{slate},p,{at(2)}" for user in ("u", "") for slate in slates))
    profile, events = read(project, "retrieved.csv", item_separator="|")
    assert (len(events), profile.rejected, profile.rows) == (6, 6, 10)
    columns = {"user_id": ["u"] * 4, "item_id": [None, [], ["a", None], [" b"]], "timestamp": [date(2026, 3, 2)] * 4}
    pq.write_table(pa.table(columns), project.path("r.parquet"), row_group_size=3)
    assert read(project, "r.parquet", provider="p")[0].rejected == 1


CONDITIONS = [
    *("score > 9", "score between 1 and 9.5 or score is null", "coalesce(score, 0) * 2 < 1", "score > floor"),
    *("zip = '007'", "zip in (7, 12345678901234567890)", "zip not in ('7', null)", "zip like '0%'", "kind ilike 'Y'"),
    *("kind not like 'y'", "not bot and kind <> 'x'", "bot is not true", "bot = false", "kind is distinct from 'y'"),
    *("timestamp >= date '2026-03-03'", "timestamp < timestamp '2026-03-02 12:00:01'", "lower(kind) = 'y'", "true"),
    *("length(zip) = 3", "abs(-score) - 1 >= 1", "starts_with(zip, '00')", "ends_with(zip, '1')", "share = 0.1"),
    *("contains(kind, 'x')", "regexp_matches(zip, '^0+7$')", "floor = 9", "kind is null", "price > 1.5", "ds = 'a'"),
    *("price in (0.35, 1.51)", "price * 2 >= 0.7", "odd > 0.5", "odd <= 1", "flag = true", "floor > 0.5 + 9"),
]


@pytest.mark.parametrize("name", ["ds=a/r.csv", "ds=a/r.parquet"])
def test_every_kind_of_condition(project, name):
    columns = {
        "user_id": ["u"] * 4,
        "item_id": list("abcd"),
        "provider": ["p"] * 4,
        "timestamp": [datetime.fromisoformat(at(day)) for day in (2, 2, 3, 3)],
        "score": [2.0, 10.0, None, 0.25],
        "floor": [10, 9, 1, None],
        "zip": ["007", "7", "12345678901234567891", None],
        "bot": [True, False, False, None],
        "kind": ["y", "Y", "x", None],
        "share": pa.array([0.1, 0.2, 0.1, None], pa.float32()),
        "price": [Decimal("1.50"), Decimal("1.51"), Decimal("0.35"), None],
        "odd": [float("nan"), 0.9, 0.1, None],
        "flag": [1, 0, 0, None],
    }
    table = pa.table(columns)
    if name.endswith("csv"):
        pyarrow.csv.write_csv(table, project.path(name))
    else:
        pq.write_table(table, project.path(name))
    kept = set()
    for where in CONDITIONS:
        if not (name.endswith("parquet") and "12345" in where):
            profile, events = read(project, name, where=where)
            assert profile.error is None, where
            kept.add(len(events))
    assert kept == {0, 1, 2, 3, 4}


@pytest.mark.parametrize(
    ("values", "where", "kept"),
    [
        ([True, False], "x = 0", 1),
        ([{"a": 1}, None], "x is not null", 1),
        ([["a"], None], "x is null or length(x) = 1", 2),
        (pa.array([2**64 - 1, 1], pa.uint64()), "x > 5", 1),
        ([float("nan"), 0.9], "x > 0.5", 1),
        ([float("nan"), 0.9], "x <= 1", 1),
        ([2**60, 0], "x > 0.5", 1),
        (pa.nulls(2), "lower(x) = 'a' or x is null", 2),
        ([datetime(2026, 3, 2, hour, tzinfo=UTC) for hour in (9, 11)], "x >= '2026-03-02 11:00:00+01'", 1),
    ],
)
def test_conditions_on_typed_columns(project, values, where, kept):
    columns = {"user_id": ["u", "v"], "item_id": ["a", "b"], "timestamp": [at(2)] * 2, "x": values}
    pq.write_table(pa.table(columns), project.path("r.parquet"))
    assert len(read(project, "r.parquet", provider="p", where=where)[1]) == kept


def test_offsets_in_a_time_format_and_a_clock_that_is_half_of_each_kind(project):
    project.retrieved(*(f"u,a,p,02/03/2026 {time}" for time in ("12:00Z", "13:00+01", "13:30+0130", "07:00-05:00")))
    _, events = read(project, "retrieved.csv", time_format="%d/%m/%Y %H:%M%z")
    assert [event[2] for event in events] == ["2026-03-02 12:00:00"] * 4
    for time_format in ("%d/%m/%Y %I:%M", "%d/%m/%Y %H:%M %p"):
        assert "12-hour" in project.set(retrieved={"path": "r.csv", "time_format": time_format}).run(code=2)


def test_json_that_python_alone_would_read_differently(project):
    ends = ['"user_id": "a", "user_id": "b"', r'"user_id": "c", "x": "\ud83d"', r'"user_id": "\ud83d\ude00"']
    ends += ['"user_id": 1e16', '"user_id": {}']
    project.write("r.jsonl", *(f'{{"item_id": "i", "timestamp": "{at(2)}", {end}}}' for end in ends))
    assert [event[0] for event in read(project, "r.jsonl", provider="p")[1]] == ["a", "😀"]


@pytest.mark.parametrize("log", [{"where": "hash(item_id) % 2 = 0"}, {"where": "a / b > 1"}, {"time_format": "%c"}])
def test_what_spark_might_read_differently_is_refused(project, log):
    project.set(engine="spark", retrieved={"path": "retrieved.csv", **log}).retrieved(f"u,a,p,{at(2)}")
    assert "Spark cannot" in project.run(code=2)
