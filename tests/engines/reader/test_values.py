"""How times and ids are understood."""

import json
import sqlite3
import uuid
from datetime import date, datetime
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from support.project import CLICKS, RETRIEVED, at, filler
from support.reading import read, rejected, stored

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


UUID = uuid.UUID("a1b2c3d4-e5f6-4a7b-8c9d-abcdef012341")
SPELT = {
    **dict.fromkeys([str(UUID).upper(), str(UUID), f"\\x{UUID.hex}"], str(UUID)),
    **{"1.2345678E7": "12345678", "2.0E7": "20000000", "2.0E10": "20000000000", "1e+05": "100000", "-7.00": "-7"},
    **{"\\x6a6f62": "job", "\\x00FF": "00ff", "\u3000a\xa0": "a", "a\0b": "a\ufffdb"},
    **{same: same for same in ("3e3", "NA", "none", "dQw4", "X" * 36, "{5F3A}", "\\xyz", "a+b", "e\u0301", "x" * 512)},
    **dict.fromkeys(["NULL", "null", "None", "NaN", "undefined", " None ", "1.23457E+11", "1.2345678901234567E18"]),
    **dict.fromkeys(['{"$oid": "5f3a"}', "{'id': 7}", "é" * 257]),
}


@pytest.mark.parametrize("spelling", SPELT, ids=range(len(SPELT)))
def test_parquet_that_is_read_in_place_gives_the_ids_that_json_does(project, spelling):
    parquet(project, user_id=[spelling])
    row = {"user_id": spelling, "item_id": 7, "provider": "p", "timestamp": NOON}
    project.write("r.jsonl", json.dumps(row))
    (profile, events), (_, from_json) = read(project, "r.parquet"), read(project, "r.jsonl")
    assert events == from_json == ([(SPELT[spelling], "7", NOON, "p", None)] if SPELT[spelling] else [])
    assert profile.in_place == (SPELT[spelling] == spelling and spelling.isascii() and not spelling.startswith("\\x"))


@pytest.mark.parametrize(
    ("column", "value", "event"),
    [
        ("provider", "ge\u0301o", ("7", "g\xe9o", None)),
        ("provider", "None", None),
        ("provider", "\\x71", ("7", "q", None)),
        ("provider", "(all)", ("7", "\\(all)", None)),
        ("item_id", "[deleted]", ("deleted", "p", 1)),
        ("item_id", "[8]", ("8", "p", 1)),
        ("rank", "3", ("7", "p", 3)),
        ("rank", "NA", ("7", "p", None)),
        ("rank", "None", ("7", "p", None)),
        ("rank", float("nan"), ("7", "p", None)),
        ("rank", "top", None),
    ],
)
def test_other_values_of_parquet_that_need_cleaning(project, column, value, event):
    parquet(project, **{column: [value]})
    profile, events = read(project, "r.parquet")
    assert [(item, provider, rank) for _, item, _, provider, rank in events] == ([event] if event else [])
    assert profile.rejected == (not event)


def test_bytes_are_spelt_alike_from_every_source(project):
    spelt = {b"job": "job", "zoë".encode(): "zoë", UUID.bytes: str(UUID), b"\0\x07": "0007", b"\xff\xfe": "fffe"}
    spelt |= {b"sixteen letters!": "sixteen letters!"}
    rows = [(own, own, NOON, own, own) for own in spelt]
    names = [*CLICKS.split(","), "attributed_to", "kept"]
    pq.write_table(pa.table(list(zip(*rows, strict=True)), names=names), project.path("c.parquet"))
    project.write("c.csv", ",".join(names), *(",".join(v if v == NOON else f"\\x{v.hex()}" for v in r) for r in rows))
    with sqlite3.connect(project.path("c.db")) as database:
        database.execute(f"create table c ({', '.join(names)})")
        database.executemany("insert into c values (?, ?, ?, ?, ?)", rows)
    query = {"url": "sqlite:///c.db", "query": "select * from c where timestamp >= :start and timestamp < :end"}
    logs = {"a": {"path": "c.parquet"}, "b": {"path": "c.csv"}, "c": query}
    project.set(relevant={name: log | {"keep": "kept"} for name, log in logs.items()}).retrieved(*filler(1, 2))
    project.run()
    found = project.rows("select user_id, item_id, attributed_to, attributes, event_types from recall_dataset")
    assert sorted(found) == [(own, own, own, {"kept": own}, ["a", "b", "c"]) for own in sorted(spelt.values())]


def test_null_values_replace_the_usual_ones(project):
    project.write("c.csv", f"{CLICKS},plan", *(f"{own},a,{NOON},{own}" for own in ("None", "-", "0", "u")))
    profile, _ = read(project, "c.csv", "relevant", keep="plan", null_values=["-", "0"])
    events = stored(project, profile.slices[0].partition)
    assert ([(row["user_id"], *row["attributes"]) for row in events], profile.anonymous) == (
        [("None", ("plan", "None")), ("u", ("plan", "u"))],
        2,
    )
    parquet(project, user_id=[0])
    assert read(project, "r.parquet", null_values="0")[0].rejected == 1
    assert "Quote it" in project.set(retrieved={"path": "r.csv", "null_values": [None]}).run(code=2)


def test_names_are_compared_in_one_unicode_form(project):
    composed, apart = "Montr\xe9al", "Montre\u0301al"
    project.write("clicks.csv", f"{CLICKS},city", f"u,a,{at(2)},{composed}", f"u,b,{at(2)},{apart}")
    project.retrieved(f"u,a,{apart},{at(1)}", f"x,x,{composed},{at(2)}")
    project.clicks(f"u,b,{at(1)}", file="more.csv")
    project.set(
        relevant={"click": {"path": "clicks.csv", "keep": "city", "where": f"city = '{apart}'"}},
        retrieved=[{"path": "retrieved.csv"}, {"path": "more.csv", "provider": apart, "empty_days": "any"}],
        segments=["city"],
        providers=[apart],
    ).run()
    assert project.rows("select provider, segment, covered, matches from recall_segments order by 1") == [
        ("(all)", composed, 2, 2),
        (composed, composed, 2, 2),
    ]


def test_int96_times_are_instants_until_the_log_sets_its_own_zone(project):
    times = [datetime.fromisoformat(at(day, "10:00")) for day in (1, 2)]
    columns = {"user_id": ["x", "u"], "item_id": ["a", "a"], "provider": ["p", "p"], "timestamp": times}
    parquet(project, {"use_deprecated_int96_timestamps": True}, **columns)
    project.set(timezone="America/New_York", end="2026-03-02", retrieved={"path": "r.parquet"})
    project.clicks(f"u,a,{at(2, '09:00')}")
    project.run(4)
    assert project.daily() == {2: (1, 1)}
    project.set(retrieved={"path": "r.parquet", "timezone": "America/New_York"}).run(4)
    assert project.daily() == {2: (0, 1)}


def test_times_in_float32_are_refused(project):
    parquet(project, timestamp=pa.array([float(UNIX)], pa.float32()))
    assert "'timestamp' as float32" in read(project, "r.parquet")[0].error


@pytest.mark.parametrize(
    ("row", "cause", "shown"),
    [
        (f"u,a,p,{NOON},first", "in 'rank', is no number", ("rank", "rank", "first")),
        ("u,a,p,46083.5,1", "spreadsheet's serial date", ("time", "timestamp", "46083.5")),
        (f"{{'id': 7}},a,p,{NOON},1", "in 'user_id', is wrapped in an object", ("user", "user_id", "{'id': 7}")),
        (f"u,1.23457E+11,p,{NOON},1", "has lost digits", ("item", "item_id", "1.23457E+11")),
        (f"u,a,{'p' * 513},{NOON},1", "over 512 bytes", ("provider", "provider", "p" * 200)),
    ],
    ids=range(5),
)
def test_the_cause_of_a_rejection_is_named(project, row, cause, shown):
    project.write("r.csv", f"{RETRIEVED},rank", row)
    profile, _ = read(project, "r.csv")
    assert (cause in profile.first_rejected, rejected(project, profile)) == (True, [(2, *shown)])


def test_a_column_of_objects_is_named_as_the_cause(project):
    project.write("r.jsonl", json.dumps({"user_id": {"string": "u"}, "item_id": 7, "provider": "p", "timestamp": NOON}))
    parquet(project, user_id=[{"string": "u"}])
    for name in ("r.jsonl", "r.parquet"):
        assert "has an object in each 'user_id'" in read(project, name)[0].error
        assert read(project, name, columns={"user": "user_id.string"})[1] == [("u", "7", NOON, "p", None)]


@pytest.mark.parametrize("separator", [None, ",", "|"])
def test_slates_saved_as_bracketed_lists(project, separator):
    slates = ["[10, 20]", "['10', '20']", '[""10"",""20""]', "[10 20]", "['10'\n '20']", "[10.0, 20.0, None]", "[]"]
    slates += {None: [], ",": ["{10,20}", "10,20"], "|": ["[10|20]"]}[separator]
    project.retrieved(*(f'u,"{slate}",p,{NOON}' for slate in [*slates, "[10, 2", "[1 2 ... 8 9]"]))
    profile, events = read(project, "retrieved.csv", item_separator=separator)
    assert [(item, rank) for _, item, _, _, rank in events] == sorted([("10", 1), ("20", 2)] * (len(slates) - 1))
    assert [row[1:] for row in rejected(project, profile)] == [
        ("item", "item_id", v) for v in ("[10, 2", "[1 2 ... 8 9]")
    ]


def test_a_few_ids_in_brackets_make_no_slate(project):
    project.retrieved(*(f"[deleted],{item},p,{NOON}" for item in ("a", "b", "[removed]")))
    assert [event[:2] for event in read(project, "retrieved.csv")[1]] == [
        ("[deleted]", v) for v in ("[removed]", "a", "b")
    ]


def test_a_rank_and_a_provider_on_each_element_of_a_slate(project):
    slate = [{"id": "a", "at": 7, "by": "p"}, {"at": 8}, {"id": "c", "by": "q"}, {"id": "d", "at": 20, "by": "p"}]
    rows = [{"user_id": "u", "timestamp": NOON, "jobs": jobs} for jobs in (slate, [])]
    project.write("r.jsonl", *map(json.dumps, rows))
    pq.write_table(pa.Table.from_pylist(rows), project.path("r.parquet"))
    lists = '"[a, None, c, d]","[7, 8, None, 20]","[p, None, q, p]"'
    project.write("r.csv", "user_id,timestamp,jobs.id,jobs.at,jobs.by", f"u,{NOON},{lists}", f"u,{NOON},[],[],[]")
    columns = {"item": "jobs.id", "rank": "jobs.at", "provider": "jobs.by"}
    for name in ("r.jsonl", "r.parquet", "r.csv"):
        profile, events = read(project, name, columns=columns, first_rank=0)
        assert events == [("u", "a", NOON, "p", 8), ("u", "c", NOON, "q", None), ("u", "d", NOON, "p", 21)], name
        assert (profile.rows, profile.rejected) == (2, 0)
    project.write("r.csv", "user_id,timestamp,jobs.id,jobs.at,jobs.by", f'u,{NOON},[a],[1],"[p, q]"')
    profile, events = read(project, "r.csv", columns=columns)
    assert (events, profile.rows, "one value in 'jobs.by' for each item" in profile.first_rejected) == ([], 1, True)


def test_slates_with_faults(project):
    slates = ["a|b", "", "|", f"a|{'x' * 513}|{'y' * 513}|b", " a | 7.0"]
    project.retrieved(*(f"{user},{slate},p,{at(2)}" for user in ("u", "") for slate in slates))
    profile, events = read(project, "retrieved.csv", item_separator="|")
    assert (len(events), profile.rejected, profile.rows) == (6, 6, 10)
    columns = {"user_id": ["u"] * 4, "item_id": [None, [], ["a", None], [" b"]], "timestamp": [date(2026, 3, 2)] * 4}
    pq.write_table(pa.table(columns), project.path("r.parquet"), row_group_size=3)
    assert read(project, "r.parquet", provider="p")[0].rejected == 1


def test_offsets_in_a_time_format_and_a_clock_that_is_half_of_each_kind(project):
    project.retrieved(*(f"u,a,p,02/03/2026 {time}" for time in ("12:00Z", "13:00+01", "13:30+0130", "07:00-05:00")))
    _, events = read(project, "retrieved.csv", time_format="%d/%m/%Y %H:%M%z")
    assert [event[2] for event in events] == ["2026-03-02 12:00:00"] * 4
    for time_format in ("%d/%m/%Y %I:%M", "%d/%m/%Y %H:%M %p"):
        assert "12-hour" in project.set(retrieved={"path": "r.csv", "time_format": time_format}).run(code=2)
