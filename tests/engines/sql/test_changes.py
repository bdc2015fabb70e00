"""What is asked of the database, and what happens when it changes or fails."""

import re
import signal
import sqlite3
import time
from contextlib import closing
from datetime import UTC, date, datetime

import pytest

from benchmarks.proxy import Proxy
from recall.core.steps import Step
from recall.engines.sql import engine
from recall.pipeline import runner
from recall.planning.scope import Scope
from support.databases import COLUMNS, QUERY, PostgresLogs
from support.postgres import Postgres
from support.project import at, march


def on(day, hour=8):
    return datetime(2026, 3, day, hour, tzinfo=UTC)


def fill(project, database, url=None, **log):
    """On each of the days 2 to 4, one of two matches is covered."""
    database.create("retrieved", COLUMNS, [("u", f"a{day}", on(day), "p", 1) for day in range(1, 5)])
    project.clicks(*(f"u,{item}{day},{at(day)}" for day in range(2, 5) for item in "ab"))
    return project.set(retrieved=database.log("retrieved", url=url or database.url, **log))


@pytest.fixture
def logs(postgres):
    return PostgresLogs(postgres)


@pytest.fixture
def proxy(database):
    with closing(Proxy(database.url)) as own:
        yield own


def before_each_join(monkeypatch, change):
    build_dataset = runner.build_dataset
    monkeypatch.setattr(runner, "build_dataset", lambda *given: (change(), build_dataset(*given)))


def test_only_a_day_whose_rows_changed_is_joined_again(project, database):
    fill(project, database).run(5)
    assert "Joined" not in project.run(5)
    database.replace(
        "retrieved", "select user_id, replace(item_id, 'a3', 'c3') as item_id, at_time, provider, rank from retrieved"
    )
    assert "Joined the log retrieved of 2026-03-03 to" in project.run(5)
    assert (project.daily(), project.revisions()) == ({2: (1, 2), 3: (0, 2), 4: (1, 2)}, {2: 1, 3: 2, 4: 1})


def test_the_tasks_of_one_run_ask_for_each_statement_once(project, logs):
    with closing(Proxy(logs.url)) as proxy:
        fill(project, logs, proxy.url)
        for step in Step:
            runner.run(project.settings, Scope(date(2026, 3, 5), run_id="one"), through=step)
    statements = [proxy.sent.count(word) for word in (b"300001", b"of_users", b"AS hashed")]
    assert (statements, project.daily()[4]) == ([4, 4, 3], (1, 2))


def test_only_what_is_the_size_of_the_matches_comes_back_and_no_copy_is_made(project, logs):
    with closing(Proxy(logs.url)) as proxy:
        fill(project, logs, proxy.url)
        logs.execute(
            "insert into retrieved select md5((n / 50)::text), md5(n::text), timestamptz '2026-03-01 00:00+00' + n * interval '4 s', "
            "'p', 1 from generate_series(0, 80000) as n"
        )
        logs.insert("retrieved", [("u", f"a{day + 1}", on(day), "p", 1) for day in range(1, 4)])
        project.run(5)
    assert project.daily()[3] == (1, 2)
    assert proxy.received < 100_000
    assert sum(file.stat().st_size for file in project.folder.rglob("events/*")) < 20_000


def test_a_lost_connection_publishes_nothing_and_the_next_run_carries_on(project, database, proxy):
    fill(project, database, proxy.url).run(3)
    proxy.drops_at = b"of_users"
    said = project.run(5, code=4)
    assert ("Check the log's url and query" in said, "s3cret" in said, project.daily()) == (True, False, {2: (1, 2)})
    proxy.drops_at = None
    project.run(5)
    assert (project.daily(), set(project.revisions().values())) == ({2: (1, 2), 3: (1, 2), 4: (1, 2)}, {1})


def test_a_stage_whose_join_times_out_holds_up_only_that_stage(project, logs, monkeypatch):
    fill(project, logs)
    logs.execute("create table pauses as select 0.0 as seconds")
    slow = f"{QUERY.format('retrieved')} and (select pg_sleep(seconds) from pauses) is not null"
    project.set(stages={"sent": logs.log("retrieved", query=slow, url=f"{logs.url}?options=-cstatement_timeout%3D300")})
    before_each_join(monkeypatch, lambda: logs.execute("update pauses set seconds = 5"))
    assert "statement timeout" in project.run(3, code=4)
    assert project.column("select distinct stage from recall_metrics") == ["retrieved"]


def test_a_day_that_is_reloaded_under_the_join_is_never_published_in_part(project, database, monkeypatch):
    fill(project, database)
    database.execute("create table whole as select * from retrieved")
    changes = ["select * from whole where item_id <> 'a3'", "select * from whole"]
    mark_changed = runner.Extraction.mark_changed
    before_each_join(monkeypatch, lambda: changes[1:] and database.replace("retrieved", changes.pop(0)))
    monkeypatch.setattr(
        runner.Extraction,
        "mark_changed",
        lambda *given: (database.replace("retrieved", changes.pop()), mark_changed(*given)),
    )
    project.run(5)
    assert (changes, project.daily()[3]) == ([], (1, 2))


def test_a_day_that_keeps_gaining_rows_is_streamed(project, logs, monkeypatch):
    fill(project, logs)
    before_each_join(monkeypatch, lambda: logs.insert("retrieved", [("u", "b3", on(3), "p", 2)]))
    assert "streamed for 2026-03-03, because they keep changing" in project.run(5)
    assert project.daily()[3] == (2, 2)


def test_a_day_in_the_lookback_is_checked_though_it_is_too_old_to_refresh(project, logs):
    fill(project, logs, refresh_days=0).run(4)
    logs.insert("retrieved", [("u", "b4", on(3), "p", 2)])
    project.run(5)
    assert project.daily()[4] == (2, 2)


def test_old_days_expire_and_a_short_day_waits(project, logs):
    logs.create("retrieved")
    logs.execute(
        "insert into retrieved select concat('u', nullif(n % 10, 0)), 'a', timestamptz '2026-03-01 00:00+00' + n * interval '2 min', 'p', 1 "
        "from generate_series(0, 8 * 720 + 180) as n"
    )
    project.clicks(f"u,a,{at(2)}")
    project.set(retrieved=logs.log("retrieved", refresh_days=30))
    assert "no events in the hours 7 to 23" in project.run(10, code=3)
    logs.execute("delete from retrieved where at_time < '2026-03-02 12:00+00'")
    project.run(10, code=3)
    assert (project.daily()[2], set(project.revisions().values()) - {None}) == ((1, 1), {1})


def test_a_read_only_role_on_a_replica(project):
    primary = Postgres()
    try:
        logs = PostgresLogs(primary)
        fill(project, logs)
        logs.insert("retrieved", [(" u ", "b3", on(3), "p", 2), ("x", "x", on(3), "p", 2)])
        name = logs.url.rpartition("/")[2]
        logs.execute(
            f"create role reader login password 'pw'; grant select on retrieved to reader; revoke temp on database {name} from public"
        )
        replica = Postgres(replica_of=primary)
        try:
            said = project.set(
                retrieved=logs.log("retrieved", url=f"postgresql://reader:pw@127.0.0.1:{replica.port}/{name}")
            ).run(5)
        finally:
            replica.remove()
    finally:
        primary.remove()
    assert ("streamed" in said, project.daily()) == (False, {2: (1, 2), 3: (2, 2), 4: (1, 2)})


def test_days_that_were_streamed_before_are_not_restated(project, logs, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(engine, "ADAPTERS", {})
        fill(project, logs).run(5)
    published = project.published()
    assert "No recall has changed" in project.run(5)
    assert (project.published(), set(project.revisions().values())) == (published, {1})


def test_streamed_days_whose_copies_are_removed_are_joined_in_the_database(project, logs, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(engine, "ADAPTERS", {})
        fill(project, logs, refresh_days=0).set(dataset_retention_days=2, end=march(4)).run(20)
    project.clicks(*(f"u,{item}{day},{at(day)}" for day in range(2, 5) for item in "abc"))
    project.run(20)
    assert project.daily() == {2: (1, 3), 3: (1, 3), 4: (1, 3)}


def test_a_streamed_date_does_not_keep_the_later_ones_streamed(project, logs, monkeypatch):
    """Each day has rows of two dates, and too many for a statement."""
    monkeypatch.setattr(engine.ADAPTERS["postgresql"], "room", 110)
    fill(project, logs, timezone="America/Los_Angeles", refresh_days=0)
    logs.insert("retrieved", [("u", f"b{day}", on(day, 2), "p", 1) for day in range(1, 5)])
    with monkeypatch.context() as earlier:
        earlier.setattr(engine, "ADAPTERS", {})
        project.run(3)
    assert re.findall("streamed for (.*?),", project.run(5)) == [march(2)]
    assert project.daily() == {2: (2, 2), 3: (2, 2), 4: (2, 2)}
    assert project.column("select pairs from recall_volumes where day = '2026-03-02' and provider = 'p'") == [2]
    assert "2026-03-02 02:00:00" in project.recall("explain u b2").out


def test_ctrl_c_does_not_wait_for_the_only_statement(project, logs):
    with closing(Proxy(logs.url)) as proxy:
        fill(
            project,
            logs,
            proxy.url,
            start=march(2),
            query=f"{QUERY.format('retrieved')} and (select pg_sleep(600)) is not null",
        )
        process = project.spawn("run --as-of 2026-03-03")
        try:
            while b"300001" not in proxy.sent:
                assert process.poll() is None
                time.sleep(0.1)
            process.send_signal(signal.SIGINT)
            assert "Traceback" not in process.communicate(timeout=60)[1]
        finally:
            process.kill()


def test_members_in_one_database_are_counted_together_and_others_are_streamed(project, logs):
    fill(project, logs)
    logs.create("more", COLUMNS, [("u", f"{item}{day}", on(day), None, 1) for day in range(1, 5) for item in "ab"])
    members = [logs.log("retrieved"), logs.log("more", provider="q")]
    pairs = "select provider, pairs from recall_volumes where log = 'retrieved' and day = '2026-03-03' order by 1"
    assert "streamed" not in project.set(retrieved=members).run(5)
    assert (project.daily()[3], project.rows(pairs)) == ((2, 2), [("(all)", 2), ("p", 1), ("q", 2)])
    project.retrieved(*(f"u,c{day},r,{at(day)}" for day in range(1, 6)))
    assert "because another member of the log" in project.set(retrieved=[*members, {"path": "retrieved.csv"}]).run(5)
    assert project.rows(pairs)[0] == ("(all)", 3)


@pytest.mark.parametrize(
    ("log", "reason"),
    [
        ({"columns": {"item": {"sql": "lower(item_id)"}}}, "it has an sql of columns.item"),
        ({"columns": {"item": "context.job"}}, "'context.job' is a nested field"),
        ({"columns": {"time": "as_text"}}, "of the type of its column 'as_text'"),
        ({"time_format": "%Y-%m-%d %H:%M:%S%z"}, "it has a time_format"),
        ({"columns": {"item": "items"}}, "of the type of its column 'items'"),
    ],
)
def test_what_cannot_be_pushed_down_is_streamed_and_the_run_says_why(project, logs, log, reason):
    more = "*, jsonb_build_object('job', item_id) as context, at_time::text as as_text, jsonb_build_array(item_id) as items"
    said = fill(project, logs, query=QUERY.format("retrieved").replace("*", more), **log).run(5)
    assert (f"because {reason}" in said, project.daily()) == (True, {2: (1, 2), 3: (1, 2), 4: (1, 2)})


def test_a_time_after_the_year_9999_is_rejected_or_named(project, database):
    far = "case when rank = 9 then at_time + interval '50000' year else at_time end as at_time"
    query = QUERY.format("retrieved").replace("*", f"user_id, item_id, provider, {far}")
    fill(project, database, query=query)
    database.insert("retrieved", [("u", "b3", on(3), "p", 9), ("x", "x", on(3), "p", 1)])
    project.run(5)
    assert ([row["problem"] for row in project.records("logs --rejected")], project.daily()[3]) == (["time"], (1, 2))
    project.set(retrieved=database.log("retrieved", query=query, where="lower(provider) = 'p'"))
    assert "the query for 2026-03-03 of the log retrieved" in project.run(5, code=4)


def test_the_second_half_past_one_stays_the_second_in_a_row_that_needs_cleaning(project, database):
    database.create("retrieved", COLUMNS, [(user, "a", "2025-11-02 06:30:00 UTC", "p", 1) for user in (" u", "x", "y")])
    zoned = "at_time" if database.name == "Postgres" else "at_time at time zone 'America/New_York' as at_time"
    query = QUERY.format("retrieved").replace("*", f"user_id, item_id, provider, {zoned}")
    project.clicks("u,a,2025-11-02 06:00", "x,a,2025-11-02 07:00")
    project.set(retrieved=database.log("retrieved", query=query), start="2025-11-02", end="2025-11-02", lookback_days=0)
    project.run()
    assert project.daily() == {2: (1, 2)}


def test_another_database_is_streamed(project):
    with closing(sqlite3.connect(project.path("logs.db"))) as database, database:
        database.execute("create table r (user_id, item_id, provider, at_time)")
        database.executemany("insert into r values (?, 'a', 'p', ?)", [(7, at(1)), (7.0, at(2)), (b"7", at(2))])
    project.clicks(f"7,a,{at(2, '13:00')}")
    log = {"url": "sqlite:///logs.db", "query": QUERY.format("r"), "columns": {"time": "at_time"}}
    assert "because only Postgres and Trino can run the join" in project.set(retrieved=log).run()
    assert project.daily() == {2: (1, 1)}


def test_a_mistake_in_the_query_or_the_columns_is_named(project, database):
    fill(project, database, columns={"item": "job"})
    assert "has no column 'job'; it has: user_id, item_id" in project.run(code=4)
    cast = f"{QUERY.format('retrieved')} and cast(item_id as integer) > 0; -- the end"
    said = project.set(retrieved=database.log("retrieved", query=cast)).run(code=4)
    assert ("Check the log's url and query" in said, "a1" in said, "streamed" in said) == (True, False, False)


def test_check_and_a_dry_run_say_how_many_days_would_be_queried(project, database, proxy):
    fill(project, database, proxy.url, refresh_days=1).set(end=march(4))
    said = project.backfill(2, 4, 5, "--dry-run")
    assert "retrieved would be queried for 4 days. 4 days would be queried once more, for the join" in said
    assert "did not itself query 3 of those 4" in said
    assert [each in proxy.sent for each in (b"'2026-03-04", b"'2026-03-03", b"of_users")] == [True, False, False]
    assert "The next run would query the log retrieved for 4 days" in project.recall("check").err
    project.run(5)
    assert "for 4 days. 0 days would be queried once more" in project.backfill(2, 4, 5, "--dry-run")


def test_questions_that_read_the_log_again(project, database):
    fill(project, database).set(lookback_days=0).run(5)
    database.insert("retrieved", [("u", "b4", on(3), "p", 7)])
    project.run(5)
    events = [row for row in project.records("explain u b4") if row["subject"] == "event"]
    assert [(row["log"], row["rank"]) for row in events] == [("retrieved", 7), ("click", None)]
    longer = "budget 10 --lookback 1 --start 2026-03-04 --end 2026-03-04"
    assert "100.0%" in project.recall(longer).out
    database.insert("retrieved", [("u", "c", on(3), "p", 7)])
    assert "has changed since a run last read it" in project.recall(longer, code=1).err
    assert "Missed" in project.recall("explain u b4").out


def test_ids_that_are_spelt_differently_are_found_in_the_database(project, database):
    database.create(
        "retrieved", COLUMNS, [(f"u{n}", f"job-{n}", on(day), "p", 1) for n in range(110) for day in (1, 2)]
    )
    project.clicks(*(f"u{n},{n},{at(2)}" for n in range(110)))
    assert "job-#" in project.set(retrieved=database.log("retrieved")).run(code=4)


@pytest.mark.parametrize(
    "condition",
    [
        "at_time>=:start and (at_time < :end) order by 1;",
        "at_time + interval '1 h' >= :start + interval '1 h' and at_time < :end at time zone 'Asia/Tokyo'",
        "tsrange(:start, :end) @> cast(at_time as timestamp) and tsrange(null, null) @> :start and ';:end' <> '' -- ;",
    ],
)
def test_the_bounds_are_on_the_logs_clock_wherever_they_stand(project, logs, condition):
    fill(project, logs, query=f"select * from retrieved where {condition}", timezone="Asia/Tokyo", empty_days="any")
    logs.insert("retrieved", [("u", "b3", on(2, 15), "p", 1)])
    assert "streamed" not in project.run(5)
    assert [row["events"] for row in project.records("logs") if row["log"] == "retrieved"][:4] == [1, 1, 2, 1]


def test_a_backfill_asks_only_for_the_days_near_its_range_whatever_the_signals(project, logs):
    fill(project, logs, empty_days="any").set(signals={"again": {"maturity_days": 9, "log": {"path": "clicks.csv"}}})
    project.run(25)
    assert "Read 5 days of the log retrieved" in project.backfill(12, 12, 25)


def test_a_day_in_the_lookback_that_has_been_emptied_is_never_taken_for_no_retrievals(project, database):
    fill(project, database, refresh_days=0).run(4)
    database.replace("retrieved", "select * from retrieved where item_id <> 'a3'")
    project.run(5, code=3)
    assert project.daily() == {2: (1, 2), 3: (1, 2)}
