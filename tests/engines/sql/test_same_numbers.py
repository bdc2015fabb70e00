"""The join in Postgres and in Trino gives what the brute-force reference, and the same rows in Parquet, give."""

import random
from datetime import UTC, date, datetime, timedelta

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from recall.engines.sql.adapters import ADAPTERS
from support.databases import COLUMNS, PostgresLogs
from support.large_sites import large_world, write_large_world
from support.project import Project, at
from support.reference import amount
from support.worlds import assert_matches_reference, random_world, with_values_and_drops, write_world

STREAMED = "are streamed"
NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)
NAMES = ["user_id", "item_id", "at_time", "provider", "rank"]


def in_database(world, project, database):
    database.create("retrieved", COLUMNS, [event[:5] for event in world.stages["retrieved"]])
    later = [(*event[:3], stage) for stage in ("filtered", "sent") for event in world.stages[stage]]
    database.create(
        "events", "user_id varchar, item_id varchar, at_time timestamp(6) with time zone, stage varchar", later
    )
    return write_world(world, project).set(
        retrieved=database.log("retrieved", timezone="UTC", empty_days="any"),
        stages={
            name: database.log("events", where=f"stage = '{name}'", empty_days="any") for name in ("filtered", "sent")
        },
    )


@pytest.mark.parametrize("seed", [1, 2])
def test_every_table_equals_the_reference(project, database, seed):
    world = random_world(seed)
    said = in_database(world, project, database).run(20)
    assert STREAMED not in said
    assert_matches_reference(project, world)


def test_drops_are_joined_in_the_database_and_values_are_read_from_it(project, database):
    world = with_values_and_drops(large_world(2), 2)
    # A few reasons need cleaning.
    rows = [(*e[:3], " " * (i % 40 == 0) + e.provider) for i, e in enumerate(world.drops["filtered"])]
    ids = ", ".join(COLUMNS.split(", ")[:3])
    database.create("dropped", f"{ids}, rule varchar", rows)
    rows = [(*e[:4], e.device, e.value and float(amount(e.value))) for e in world.relevant["click"]]
    database.create("clicks", f"{ids}, attributed_to varchar, device varchar, amount decimal(10,2)", rows)
    write_large_world(world, project)
    clicks = database.log("clicks", timezone="UTC", keep=["device"], columns={"value": "amount"})
    drops = {"filtered": database.log("dropped", timezone="UTC", columns={"reason": "rule"})}
    assert STREAMED not in project.set(drops=drops, relevant=project.values["relevant"] | {"click": clicks}).run(20)
    assert_matches_reference(project, world)


@pytest.mark.parametrize("seed", [1, 3])
def test_populations_requests_and_aliases_equal_the_reference(project, database, seed):
    """The second world has no ids of requests. In the first, a few of them need cleaning."""
    world = large_world(seed)
    rows = [
        (*event[:5], event.request and " " * (number % 40 == 0) + event.request)
        for number, event in enumerate(world.stages["retrieved"])
    ]
    database.create("retrieved", f"{COLUMNS}, request_id varchar", rows)
    log = database.log(
        "retrieved", timezone="UTC", empty_days="any", columns={"request": "request_id"} if seed == 1 else {}
    )
    assert STREAMED not in write_large_world(world, project).set(retrieved=log).run(20)
    assert_matches_reference(project, world)


def both_ways(tmp_path, database, columns, rows, clicks, *, schema=None, code=0, **log):
    """Runs on the rows in the database and on the same in Parquet, and returns what the first run said."""
    names = [column.split()[0] for column in columns.split(", ")]
    database.create("retrieved", f"{columns}, dt date", [(*row, date(2026, 3, 1)) for row in rows])
    zone = {"timezone": log.pop("day_zone", None)}
    common = {"columns": {"time": "at_time"} | log.pop("columns", {}), "empty_days": "any", **log}
    query = "select * from retrieved where dt >= cast(:start as date) and dt < cast(:end as date)"
    projects = [
        Project(tmp_path / name).set(
            retrieved=own | common, max_rejected=0.9, lookback_days=9, start="2026-02-28", end="2026-03-10", **zone
        )
        for name, own in (("query", {"url": database.url, "query": query}), ("file", {"path": "r/{day}.parquet"}))
    ]
    table = pa.table(dict(zip(names, map(list, zip(*rows, strict=True)), strict=True)), schema=schema)
    pq.write_table(table, projects[1].path("r/2026-03-01.parquet"))
    said, found = [], []
    for project in projects:
        project.clicks(*(f'"{user}","{item}",{time}' for user, item, time in clicks), f"z,z,{at(1)}")
        said.append(project.run(11, code=code))
        counts = [(row["events"], row["rejected"]) for row in project.records("logs") if row["log"] == "retrieved"]
        rejected = sorted((row["problem"], row["column"]) for row in project.records("logs --rejected"))
        found.append((project.published(), [each for each in counts if any(each)], rejected))
    assert found[0] == found[1]
    return said[0], projects[0]


def plain(count, *more):
    return [(f"user{n % 7}", f"item{n}", NOON + timedelta(minutes=n), "p", n % 5 + 1, *more) for n in range(count)]


IDS = [
    *("7", "7.0", " 7 ", "007", "1.2345678E7", "1e+05", "3e3", "1.23457E+11", "-7.00", "7.5", "a.b", "a+b"),
    *("A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11", "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11", "\\x6a6f62", "job"),
    *("é", "e\u0301", "職", "\u00a0nb", "nb\u3000", "nb", "tab\t", "line\n", "in\nside", "😀", "x" * 200, "x" * 513),
    *("", " ", "NULL", "None", "undefined", None, "NA", "[deleted]", '{"id": 7}', "{5F3A}", "[7]"),
    *("\\N", "\\\\N", "<NA>", "0" * 32, "00000000-0000-0000-0000-000000000000", "(7, 0.9)", "Row(id=7)", "f(x)"),
    *(
        "o'; drop table retrieved; --",
        'say "hi"',
        "back\\slash\\",
        "100%s",
        ":start",
        "$users",
        "a,b",
        "{0}",
        "a b",
        "?",
    ),
]


def test_ids_are_cleaned_rejected_and_stay_data_as_in_a_file(tmp_path, database):
    rows = [(id_, "item", NOON, "p", 1) for id_ in IDS] + [("user", id_, NOON, "q", 2) for id_ in IDS]
    ids = [id_.replace('"', '""') for id_ in IDS if id_ and id_.strip()]
    clicks = [*((id_, "item", at(9)) for id_ in ids), *(("user", id_, at(9)) for id_ in ids)]
    said, project = both_ways(tmp_path, database, COLUMNS, rows + plain(120), clicks)
    covered, matches = project.daily()[9]
    assert (STREAMED in said, covered == matches > 50) == (False, True)


def test_providers_ranks_and_times_that_need_the_reader(tmp_path, database):
    providers = [
        "é",
        "e\u0301",
        "人気",
        " p",
        "(all)",
        "7.0",
        "",
        None,
        "NULL",
        "two words",
        "it's",
        "x" * 513,
        "{p,q}",
    ]
    rows = [("user0", "item0", NOON, provider, 3) for provider in providers]
    rows += [("user1", f"rank{n}", NOON, "p", rank) for n, rank in enumerate([None, 0, -1, 2**31 - 1])]
    rows += [("user2", "item2", time, "p", 1) for time in (None, NOON.replace(year=1970), NOON.replace(year=2200))]
    rows += [("user3", "late", NOON + timedelta(8, microseconds=n), "p", 9 - n) for n in (-1, 0, 1)]
    clicks = [("user0", "item0", at(9)), ("user3", "late", at(9)), *(("user1", f"rank{n}", at(9)) for n in range(4))]
    said, project = both_ways(tmp_path, database, COLUMNS, rows + plain(60), clicks, first_rank=0)
    assert (STREAMED in said, project.daily()[9]) == (False, (6, 6))


@pytest.mark.parametrize(
    ("kind", "times"),
    [
        # New York's clocks skip from 02:00 to 03:00 on the 8th.
        (
            "timestamp(6)",
            [datetime(2026, 3, 1, 23, 59, 59, 999_999), datetime(2026, 3, 3, 1), datetime(2026, 3, 8, 2, 30)],
        ),
        ("date", [date(2026, 3, 1), date(2026, 3, 2), date(2026, 3, 8)]),
        ("bigint", [1772366400, 1772366400_001, 1772366400_000_001, 1772366400_000_001_999, 20260301120000]),
    ],
)
def test_times_of_every_type(tmp_path, database, kind, times):
    rows = [(n % 3, n, time, "p", 1) for n, time in enumerate([*times, *times[:1] * 20])]
    columns = f"user_id integer, item_id bigint, at_time {kind}, provider varchar, rank integer"
    clicks = [(n % 3, n, at(9)) for n in range(5)]
    said, _ = both_ways(
        tmp_path, database, columns, rows, clicks, timezone="America/New_York", day_zone="Asia/Kathmandu"
    )
    assert STREAMED not in said


@pytest.mark.parametrize("kind", ["double precision", "real"])
def test_ranks_that_are_floats_stay_in_the_database(tmp_path, database, kind):
    ranks = [None, 1.0, 2.5, 3.5, 1e12, *map(float, range(1, 40))]
    rows = [("u", f"i{n}", NOON, "p", rank) for n, rank in enumerate(ranks)]
    columns, clicks = COLUMNS.replace("rank integer", f"rank {kind}"), [("u", f"i{n}", at(9)) for n in range(9)]
    said, project = both_ways(tmp_path, database, columns, rows, clicks)
    assert (STREAMED in said, project.daily()[9]) == (False, (9, 9))


def test_slates_with_lists_of_providers_and_ranks(tmp_path, database):
    lists = [
        (["a", "b"], ["p", "q"], [5, None]),
        (["a", None, " c "], ["p", "q", "q"], [1, 2, 3]),
        (["a", "b"], ["p"], [1, 2]),
        (["d"], ["e\u0301"], [1]),
        ([], [], []),
        (None, None, None),
        *(([f"i{n}", "b"], ["q", "p"], [2, 1]) for n in range(12)),
    ]
    texts, numbers = database.text_list, database.integer_list
    columns = f"user_id varchar, item_id {texts}, at_time timestamp(6) with time zone, provider {texts}, rank {numbers}"
    rows = [(f"u{n % 2}", items, NOON, providers, ranks) for n, (items, providers, ranks) in enumerate(lists)]
    said, project = both_ways(
        tmp_path, database, columns, rows, [(f"u{n}", item, at(9)) for n in (0, 1) for item in "abcd"]
    )
    assert (STREAMED in said, project.daily()[9]) == (False, (6, 8))


@pytest.mark.parametrize("lists", [(None, ["p"], [1]), (["a"], ["p"], None)])
def test_the_only_row_that_needs_the_reader_lacks_a_list(tmp_path, postgres, lists):
    columns = "at_time timestamptz, user_id varchar, item_id varchar[], provider varchar[], rank integer[]"
    rows = [(NOON, "u", *lists), *((NOON, "u", [f"i{n}", "b"], ["q", "p"], [2, 1]) for n in range(3))]
    assert STREAMED not in both_ways(tmp_path, PostgresLogs(postgres), columns, rows, [("u", "a", at(9))])[0]


def test_providers_in_brackets_are_those_of_a_slates_items(tmp_path, postgres):
    rows = [("u", "a;b", NOON, '["p", "q"]', 1)] * 3
    _, project = both_ways(tmp_path, PostgresLogs(postgres), COLUMNS, rows, [("u", "b", at(9))], item_separator=";")
    assert project.daily(provider="q")[9] == (1, 1)


def test_slates_of_separated_text_rank_by_position(tmp_path, database):
    slates = ["a;b;c", "b;;a", " a ;d", "[c, d]", "a;...", "(a, 1);b", "", None, *(f"i{n};b" for n in range(12))]
    rows = [(f"u{n % 2}", slate, NOON, "p", 77) for n, slate in enumerate(slates)]
    clicks = [(f"u{n}", item, at(9)) for n in (0, 1) for item in "abcd"]
    assert STREAMED not in both_ways(tmp_path, database, COLUMNS, rows, clicks, item_separator=";")[0]


@pytest.mark.parametrize(
    ("where", "is_pushed_down"),
    [
        ("stage in ('sent', 'é') and not (score < 0.5 or bot) or stage is null and score between -1 and 0.3", True),
        ("stage not like 's_n%' and bot = false and score is not null and rank <> 2", True),
        ("lower(stage) = 'sent'", False),
    ],
)
def test_where_leaves_out_the_same_rows(tmp_path, database, where, is_pushed_down):
    dice = random.Random(3)
    stages = ["sent"] * 6 + ["seen"] * 6 + [None, "Sent", "NULL", "e\u0301"]
    rows = [
        (*row, dice.choice(stages), dice.choice([0.1, 0.5, 0.9, None]), dice.choice([True, False, False, None]))
        for row in plain(120)
    ]
    columns = f"{COLUMNS}, stage varchar, score double precision, bot boolean"
    said, project = both_ways(tmp_path, database, columns, rows, [(*row[:2], at(9)) for row in rows], where=where)
    assert (STREAMED not in said, 10 < project.daily()[9][0] < 100) == (is_pushed_down, True)


def test_a_day_of_ids_that_all_need_cleaning_is_streamed(tmp_path, database):
    rows = [(f" {user} ", *rest) for user, *rest in plain(9)]
    said, project = both_ways(tmp_path, database, COLUMNS, rows, [("user1", "item1", at(9))])
    assert "streamed for 2026-03-01, because too many of its rows need cleaning" in said
    assert project.daily()[9] == (1, 1)


def test_matches_and_cleaned_rows_that_outgrow_a_statement(tmp_path, database, monkeypatch):
    for adapter in ADAPTERS.values():
        monkeypatch.setattr(adapter, "room", 500)
    rows = plain(60)
    said, project = both_ways(tmp_path / "a", database, COLUMNS, rows, [(*row[:2], at(9)) for row in rows])
    assert (STREAMED in said, project.daily()[9]) == (False, (60, 60))
    database.execute("drop table retrieved")
    rows += [(f" {user}", f"new{item}", *rest) for user, item, *rest in plain(20)]
    said, project = both_ways(tmp_path / "b", database, COLUMNS, rows, [("user1", "newitem1", at(9))])
    assert (STREAMED in said, project.daily()[9]) == (True, (1, 1))


def test_many_providers_are_counted_as_few_are(tmp_path, postgres):
    rows = [(user, item[:5], time, f"p{n % 20}", rank) for n, (user, item, time, _, rank) in enumerate(plain(200))]
    assert STREAMED not in both_ways(tmp_path, PostgresLogs(postgres), COLUMNS, rows, [("user1", "item1", at(9))])[0]


def test_separated_providers_are_those_of_a_slates_items(tmp_path, postgres):
    rows = [("u", "a;b", NOON, "p;q", 1), ("u", "{c,d}", NOON, "{p,q}", 1), *[("u", "e;f", NOON, "p", 1)] * 3]
    clicks = [("u", item, at(9)) for item in "abcdef"]
    said, project = both_ways(tmp_path, PostgresLogs(postgres), COLUMNS, rows, clicks, item_separator=";")
    assert (STREAMED in said, project.daily(provider="q")[9]) == (False, (2, 6))


@pytest.mark.parametrize("version", [None, "CockroachDB CCL v24.1.0 (x86_64-pc-linux-gnu)"])
def test_arrays_of_enums_and_a_date_in_text_whether_joined_or_streamed(project, postgres, version):
    database = PostgresLogs(postgres)
    database.execute("create type origin as enum ('geo', 'popular')")
    rows = [("u", [item, "z"], at(day, "08:00"), "{geo,popular}", at(day)[:10]) for day, item in ((1, "a"), (2, "b"))]
    database.create("r", "user_id text, item_id text[], at_time timestamp, provider origin[], dt text", rows)
    if version:
        database.execute("alter function pg_catalog.version() rename to own_version")
        database.execute(f"create function pg_catalog.version() returns text language sql as $$select '{version}'$$")
    project.clicks(*(f"u,{item},{at(2)}" for item in "abc"))
    said = project.set(retrieved=database.log("r", query="select * from r where dt >= :start and dt < :end")).run()
    assert (STREAMED in said, project.daily(provider="geo")) == (bool(version), {2: (2, 3)})


def test_evaluate_and_click_through_answer_as_from_a_file(tmp_path, postgres):
    rows = [(f"u{n % 60}", f"i{n % 170}", NOON + timedelta(days=n % 3), "pq"[n % 2], n % 5 + 1) for n in range(900)]
    rows.append((" u1 ", "padded", NOON + timedelta(days=2), "p", 1))
    (database := PostgresLogs(postgres)).create("retrieved", COLUMNS, rows)
    answers = []
    for name, log in (("query", database.log("retrieved")), ("file", {"path": "r.csv", "complete": True})):
        project = Project(tmp_path / name)
        project.write("r.csv", "user_id,item_id,timestamp,provider,rank", *(",".join(map(str, each)) for each in rows))
        project.clicks(
            f"z,z,{at(1)}", f"z,y,{at(2)}", *(f"u{n % 60},i{n},{at(3, '23:00')}" for n in range(170)), f"z,x,{at(4)}"
        )
        project.write("new.csv", "user_id,item_id,timestamp", *(f"u{n},i{n},{at(3, '08:00')}" for n in range(30)))
        project.write(
            "a.csv", "user_id,timestamp,experiment,variant", *(f"u{n},{at(1)},x,{'ab'[n % 2]}" for n in range(60))
        )
        experiment = {"control": "a", "start": "2026-03-03", "primary": {"metric": "click_through"}}
        project.set(retrieved=log, stages={"sent": log | {"where": "rank <= 2"}})
        said = project.set(assignments={"path": "a.csv"}, experiments={"x": experiment}).run(4)
        assert STREAMED not in said
        asked = (f"evaluate {project.path('new.csv')}", "evaluate --lookback 2 --last 1", "experiment x")
        answers.append([project.records(each) for each in asked])
    assert answers[0] == answers[1]
    assert any(row["metric"] == "click_through" and row["control_value"] > 0 for row in answers[0][2])
