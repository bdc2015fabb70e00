import json
import sqlite3
from datetime import date

import numpy as np
import pyarrow.parquet as pq
import pytest
from trino.types import NamedRowTuple

from recall.sources import Part, open_source
from recall.sources.answers import save_answer
from support.postgres import free_port
from support.project import at, filler, march

QUERY = "select * from {} where timestamp >= :start and timestamp < :end"


@pytest.fixture
def crm(project, postgres):
    """Clicks and replies are in Postgres. Returns a function that runs SQL there."""
    url = postgres.new_database()

    def execute(sql):
        postgres.execute(sql, url.rsplit("/", 1)[1])

    execute(
        "create table clicks (user_id numeric, item_id text, timestamp timestamptz); create table replies (user_id int, item_id text, timestamp timestamp)"
    )
    execute(
        f"insert into clicks values (7.0, 'a', '{at(2)}+00'), (7, 'b', '{at(2, '23:30')}+00'), (null, 'c', '{at(2)}+00')"
    )
    project.set(relevant={"click": {"url": url, "query": QUERY.format("clicks"), "refresh_days": 2}})
    project.set(
        signals={
            "reply": {"maturity_days": 5, "log": {"url": url, "query": QUERY.format("replies"), "refresh_days": 1}}
        }
    )
    project.retrieved(f"7,a,p,{at(1)}", *filler(*range(2, 10)))
    return execute


def test_recent_days_are_read_again_and_older_ones_only_by_a_backfill(project, crm):
    project.run(3)
    assert "No recall has changed" in project.run(3)
    crm(f"insert into clicks values (8, 'a', '{at(2)}+00')")
    project.run(4)
    assert project.daily() == {2: (1, 3), 3: (0, 0)}
    crm(f"insert into clicks values (9, 'a', '{at(2)}+00')")
    project.run(5)
    assert project.daily()[2] == (1, 3)
    project.backfill(2, as_of=5)
    assert (project.daily()[2], project.revisions()[2]) == ((1, 4), 3)


def test_a_signals_whole_window_is_read_again_when_it_matures(project, crm):
    project.run(7)
    crm(f"insert into replies values (7, 'a', '{at(3)}')")
    project.run(8)
    assert project.daily("reply") == {2: (1, 1)}


def test_a_day_that_comes_back_empty_has_expired(project, crm):
    project.run(3)
    crm("delete from clicks")
    project.run(3)
    assert project.daily() == {2: (1, 2)}
    assert "expired" in {row["state"] for row in project.records("logs")}


def test_days_are_bounded_in_the_logs_zone(project, crm):
    project.set(timezone="Asia/Tokyo").run(4)
    assert project.daily() == {2: (1, 1), 3: (0, 1)}


def test_a_database_that_is_down_blocks_only_its_units_and_keeps_its_password(project, crm):
    down = {"url": f"postgresql://me:hunter2@127.0.0.1:{free_port()}/crm", "query": QUERY.format("replies")}
    said = project.set(signals={"reply": {"maturity_days": 0, "log": down}}).run(3, code=4)
    assert "Check the log's url" in said
    assert "hunter2" not in said + project.recall(f"status --as-of {march(3)}").out
    assert (project.daily(), project.daily("reply")) == ({2: (1, 2)}, {})


def test_sqlite_works_too_and_a_query_needs_both_bounds(project):
    with sqlite3.connect(project.path("my logs.db")) as database:
        database.execute(
            "create table clicks as select 'u' as user_id, 'a' as item_id, '2026-03-02T00:00:00' as timestamp"
        )
    project.set(relevant={"click": {"url": "sqlite:///my logs.db", "query": QUERY.format("clicks")}}).retrieved(
        *filler(1, 2)
    )
    project.run()
    assert project.daily() == {2: (0, 1)}
    assert ":start" in project.set(
        relevant={"click": {"url": "sqlite:///my logs.db", "query": "select * from clicks"}}
    ).run(code=2)


def test_a_date_that_was_read_before_it_ended_is_read_again_however_old(project, crm):
    project.set(
        relevant={"click": project.values["relevant"]["click"] | {"timezone": "Asia/Tokyo", "refresh_days": 0}}
    ).run(3)
    crm(f"insert into clicks values (8, 'a', '{at(3, '11:00')}+00')")
    project.run(9)
    assert project.daily()[3] == (0, 1)


def test_another_database_is_a_changed_setting(project, crm, postgres):
    project.run(9)
    url = postgres.new_database()
    postgres.execute(
        f"create table clicks as select 7 as user_id, 'a' as item_id, timestamp '{at(2)}' as timestamp",
        url.rsplit("/", 1)[1],
    )
    project.set(relevant={"click": project.values["relevant"]["click"] | {"url": url}}).run(9)
    assert project.daily()[2] == (1, 1)
    assert "url" in project.set(relevant={"click": {"url": "a+b+c://x", "query": QUERY.format("clicks")}}).run(
        9, code=2
    )


def test_a_date_whose_query_fails_holds_up_no_other(project, crm):
    crm(f"insert into clicks values (0, 'a', '{at(3)}+00'), (1, 'a', '{at(4)}+00')")
    log = project.values["relevant"]["click"] | {"query": QUERY.format("clicks").replace("*", "*, 1 / user_id")}
    said = project.set(relevant={"click": log}, repeat_days=0, signals=None).run(5, code=4)
    assert ("division by zero" in said, project.daily()) == (True, {2: (1, 2), 4: (0, 1)})


@pytest.mark.parametrize(("extra", "code"), [("user_id, 1 as id, 2 as id", 0), ("5 as user_id", 4)])
def test_two_columns_of_one_name_are_refused_if_it_matters(project, crm, extra, code):
    log = project.values["relevant"]["click"] | {"query": QUERY.format("clicks").replace("*", f"*, {extra}")}
    assert ("two columns named 'user_id'" in project.set(relevant={"click": log}).run(code=code)) == bool(code)


@pytest.mark.parametrize(
    "condition",
    [
        """'{"bot":true}'::jsonb ->> 'bot' = 'true'""",
        "' :start' <> E'it\\'s :x' /* :y */ -- :z\n",
        "$$ :a $$ like '%:a%' and (array[1, 2])[1:2] is not null",
        "'a \\:b' = 'a :b'",
    ],
)
def test_a_colon_in_a_string_or_a_comment_is_no_parameter(project, crm, condition):
    log = project.values["relevant"]["click"] | {"query": f"{QUERY.format('clicks')} and {condition}"}
    project.set(relevant={"click": log}).run()
    assert project.daily() == {2: (1, 2)}


def test_a_value_that_the_database_cannot_use_is_not_quoted(project, crm):
    crm(f"insert into clicks values (1, 'ann@mail.test', '{at(2)}+00')")
    log = project.values["relevant"]["click"] | {
        "query": QUERY.format("clicks") + " and user_id = 1 and item_id::int > 0"
    }
    said = project.set(relevant={"click": log}).run(code=4)
    assert ("invalid input syntax" in said, "ann@" in said) == (True, False)


def test_an_answer_is_taken_a_batch_at_a_time(project, postgres):
    query = (
        "select 1 as user_id, n as item_id, :start as timestamp from generate_series(1, 50000) as n where :start < :end"
    )
    project.set(relevant={"click": {"url": postgres.new_database(), "query": query}})
    [source] = project.settings.relevant_logs[0].sources
    with open_source(source).fetch([Part("", "", date(2026, 3, 1))]) as [content]:
        metadata = pq.read_metadata(content.file)
    assert [metadata.row_group(n).num_rows for n in range(metadata.num_row_groups)] == [20_000, 20_000, 10_000]


@pytest.mark.parametrize(
    ("value", "saved"),
    [
        (np.arange(2000), list(range(2000))),
        (np.array([{"id": np.int64(7), "tags": np.array(["a b"])}]), [{"id": "7", "tags": ["a b"]}]),
        ([NamedRowTuple([7, 0.5], ["id", "score"], ["bigint", "double"])], [{"id": 7, "score": 0.5}]),
        ({date(2026, 3, 1): (b"a", None)}, {"2026-03-01": ["\\x61", None]}),
    ],
)
def test_a_drivers_arrays_and_rows_are_converted_by_type(tmp_path, value, saved):
    content = save_answer(["items"], [[(value,), (None,)]], tmp_path / "answer")
    first, second = pq.read_table(content.file)["json_0"].to_pylist()
    assert (json.loads(first), second, content.answer.nested) == (saved, None, {"items"})
