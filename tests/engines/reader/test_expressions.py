"""A log's `where`, and columns that are expressions."""

import json
import sqlite3
from datetime import UTC, datetime
from decimal import Decimal

import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet as pq
import pytest

from support.project import CLICKS, at, filler
from support.reading import read, rejected

NOON = f"{at(2)}:00"
KEPT = {
    "score > 9": "b",
    "score between 1 and 9.5 or score is null": "ac",
    "coalesce(score, 0) * 2 < 1": "cd",
    "score > floor": "b",
    "zip = '007'": "a",
    "zip not in ('7', null)": "",
    "zip like '0%'": "a",
    "kind ilike 'Y'": "ab",
    "kind not like 'y'": "bc",
    "not bot and kind <> 'x'": "b",
    "bot is not true": "bcd",
    "bot = false": "bc",
    "kind is distinct from 'y'": "bcd",
    "timestamp >= date '2026-03-03'": "cd",
    "timestamp < timestamp '2026-03-02 12:00:01'": "ab",
    "lower(kind) = 'y'": "ab",
    "true": "abcd",
    "length(zip) = 3": "a",
    "abs(-score) - 1 >= 1": "ab",
    "ends_with(zip, '1')": "c",
    "share = 0.1": "ac",
    "regexp_matches(zip, '^0+7$')": "a",
    "price in (0.35, 1.51)": "bc",
    "price * 2 >= 0.7": "abc",
    "odd > 0.5": "b",
    "odd <= 1": "bc",
    "flag = true": "a",
    "floor > 0.5 + 9": "a",
    "ds = 'a'": "abcd",
    "score / floor > 1": "b",
    "plan is null": "abd",
    "plan = 'None'": "a",
    "lower(plan) in ('none', 'paid')": "ac",
    "plan <> 'None' and kind is not null": "c",
}


@pytest.mark.parametrize("name", ["ds=a/r.csv", "ds=a/r.parquet"])
@pytest.mark.slow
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
        "plan": ["None", "NULL", "paid", None],
    }
    table = pa.table(columns)
    if name.endswith("csv"):
        pyarrow.csv.write_csv(table, project.path(name))
    else:
        pq.write_table(table, project.path(name))
    assert {where: "".join(event[1] for event in read(project, name, where=where)[1]) for where in KEPT} == KEPT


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


@pytest.mark.parametrize("name", ["r.csv", "r.jsonl", "r.parquet", "map.parquet"])
def test_every_role_may_be_an_expression(project, name):
    row = {"who": "User-7", "context": '{"job": "a", "by": {"name": "p"}}', "seconds": 1772452800, "pos": 4}
    if name == "r.csv":
        pyarrow.csv.write_csv(pa.Table.from_pylist([row]), project.path(name))
    elif name == "r.jsonl":
        project.write(name, json.dumps(row | {"context": json.loads(row["context"])}))
    else:
        pq.write_table(pa.Table.from_pylist([row]), project.path(name))
    provider = "context ->> '$.by.name'" if name != "map.parquet" else "context['by']"
    if name == "map.parquet":
        context = pa.array([[("job", "a"), ("by", "p")]], pa.map_(pa.string(), pa.string()))
        pq.write_table(pa.Table.from_pylist([row]).set_column(1, "context", context), project.path(name))
    columns = {"user": "replace(WHO, 'User-', '')", "item": "upper(context['job'])", "provider": provider}
    columns |= {"time": "to_timestamp(seconds + 0)", "rank": "pos + 1"}
    profile, events = read(project, name, columns={role: {"sql": sql} for role, sql in columns.items()})
    assert (events, profile.in_place) == ([("7", "A", NOON, "p", 5)], name.endswith("parquet"))


@pytest.mark.parametrize(
    "sql",
    [
        "[job.id for job in jobs]",
        "list_transform(jobs, lambda job: job ->> 'id')",
        "list_transform(jobs.id, x -> lower(x))",
        "json_keys(scores)",
        "string_split(text, '/')",
        "json_extract(saved, '$[*].id')",
        "json_extract(saved, '$[*].id')::varchar",
    ],
)
def test_an_expression_may_give_a_slate(project, sql):
    jobs = [{"id": "a"}, {"id": "b"}]
    row = {"jobs": jobs, "scores": {"a": 1, "b": 2}, "text": "a/b", "saved": json.dumps(jobs)}
    project.write("r.jsonl", json.dumps(row | {"user_id": "u", "provider": "p", "timestamp": NOON}))
    assert [event[1::3] for event in read(project, "r.jsonl", columns={"item": {"sql": sql}})[1]] == [
        ("a", 1),
        ("b", 2),
    ]


@pytest.mark.parametrize("sql", ["user_id::integer", "user_id * 1"])
def test_a_row_that_an_expression_fails_on_is_rejected_not_anonymous(project, sql):
    project.clicks(*(f"{user},a,{NOON}" for user in ("007", "x", "", "bot")))
    profile, events = read(
        project, "clicks.csv", "relevant", columns={"user": {"sql": sql}}, where="user_id is distinct from 'bot'"
    )
    assert ([event[0] for event in events], profile.anonymous) == (["7"], 1)
    assert rejected(project, profile) == [(3, "sql", "columns.user", "x")]


def test_an_expression_for_every_log_reaches_a_query_and_restates_when_it_changes(project):
    with sqlite3.connect(project.path("c.db")) as database:
        database.execute(f"create table c as select 'u' as user_id, 'job-a' as item_id, '{NOON}' as timestamp")
    query = {"url": "sqlite:///c.db", "query": "select * from c where timestamp >= :start and timestamp < :end"}
    project.set(relevant={"click": query}).retrieved(f"u,A,p,{at(1)}", *filler(2))
    for sql, covered in (("replace(item_id, 'job-', '')", 0), ("lower(replace(item_id, 'job-', ''))", 1)):
        project.set(columns={"item": {"sql": sql}}).run()
        assert project.daily() == {2: (covered, 1)}


@pytest.mark.parametrize(
    ("item", "code", "said"),
    [
        ({"sql": "lower("}, 2, "sql of columns.item of the log click"),
        ({"sql": "(select 1)"}, 2, "on one row"),
        ({"sql": "max(item_id)"}, 2, "on one row"),
        ({"sql": "1; drop table parsed"}, 2, "on one row"),
        ({"sql": "columns(*)"}, 2, "on one row"),
        ({"sq": "a"}, 2, "columns.item: unknown key 'sq'"),
        (["a"], 2, "columns.item: expected a column's name"),
        ({"sql": "lower(job)"}, 4, "no column 'job'; it has: user_id"),
        ({"sql": "lowr(item_id)"}, 4, "Check the log's sql of columns.item"),
    ],
)
def test_a_wrong_expression_is_named(project, item, code, said):
    project.set(relevant={"click": {"path": "clicks.csv", "columns": {"item": item}}}).retrieved(*filler(1, 2))
    project.write("clicks.csv", CLICKS, f"u,a,{NOON}")
    assert said in project.run(code=code)
