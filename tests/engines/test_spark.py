"""A real Spark. All but the last test share one JVM."""

import os
import sys
from datetime import date, datetime

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from deltalake import WriterProperties

from recall.engines.duckdb import engine as duckdb_engine
from recall.engines.duckdb.reader import Reader
from recall.engines.spark import engine
from recall.pipeline.context import read_only_context
from recall.sources import Part, open_source
from support import lakehouse, processes
from support.large_sites import large_world, write_large_world
from support.project import CHECKOUT, RETRIEVED, Project, at, filler
from support.reference import Event
from support.worlds import assert_matches_reference, random_world, with_values_and_drops, write_world

pytestmark = [pytest.mark.service, pytest.mark.xdist_group("spark")]


@pytest.fixture(scope="module")
def spark(s3_environment):
    """The workers take their environment from the JVM, so S3's must be there when it starts."""
    yield {
        "spark": {"master": "local[2]", "conf": {"spark.sql.shuffle.partitions": 2, "spark.driver.maxResultSize": "1m"}}
    }
    from pyspark import SparkContext
    from pyspark.sql import SparkSession

    if session := SparkSession.getActiveSession():
        gateway = SparkContext._gateway
        session.stop()
        gateway.shutdown()
        gateway.proc.kill()
        SparkContext._gateway = SparkContext._jvm = None


@pytest.fixture(scope="module")
def s3_environment(request):
    with pytest.MonkeyPatch.context() as patch:
        try:
            for name, value in request.getfixturevalue("s3_server").environment.items():
                patch.setenv(name, value)
        except pytest.skip.Exception:
            pass
        yield


@pytest.fixture
def no_big_log_in_duckdb(monkeypatch):
    profile, events = Reader.profiles, duckdb_engine.events_of

    def narrow_profile(self, source, *rest):
        assert not source.role.is_wide
        return profile(self, source, *rest)

    def narrow_events(db, workspace, pieces):
        assert not any(piece.source.role.is_wide for piece in pieces)
        return events(db, workspace, pieces)

    monkeypatch.setattr(Reader, "profiles", narrow_profile)
    monkeypatch.setattr(duckdb_engine, "events_of", narrow_events)


def test_the_executors_copies_leave_out_a_user_who_is_forgotten(project, spark):
    project.clicks(f"u,a,{at(2)}", f"gone,a,{at(2)}")
    project.retrieved(f"u,a,p,{at(1)}", f"gone,a,p,{at(1)}", *filler(2))
    project.set(engine=spark).recall("forget gone")
    project.run()
    copies = project.folder.glob(".recall/recommenders/test/events/*.parquet")
    assert {user for file in copies for user in pq.read_table(file)["user_id"].to_pylist()} == {"u", "x"}
    assert project.daily() == {2: (1, 1)}


def test_every_table_equals_brute_force(project, spark, no_big_log_in_duckdb, monkeypatch):
    monkeypatch.setattr(engine, "_EVENTS_A_BUCKET", 6)
    world = random_world(1)
    write_world(world, project).set(engine=spark).run(20)
    assert_matches_reference(project, world)


def test_populations_requests_aliases_values_and_drops_equal_brute_force(project, spark, no_big_log_in_duckdb):
    world = with_values_and_drops(large_world(1), 1)
    write_large_world(world, project).set(engine=spark).run(20)
    assert_matches_reference(project, world)


def test_no_retrieval_row_passes_through_the_driver(project, spark):
    """The fixture lets the driver take in 1 MB, and a broadcast of this log would be several."""
    rows = f"""select md5(i::varchar) as user_id, md5(user_id) as item_id, 'p' as provider,
        timestamp '{at(1)}' + to_days(i % 2) as timestamp from range(100000) numbers(i)"""
    duckdb.execute(f"copy ({rows}) to '{project.path('r.parquet')}'")
    duckdb.execute(
        f"copy (select user_id, item_id, '{at(2)}' as timestamp from ({rows}) limit 200) to '{project.path('clicks.csv')}'"
    )
    project.set(engine=spark, retrieved={"path": "r.parquet"}).run()
    assert project.daily() == {2: (100, 200)}


def test_logs_and_workspace_on_s3(tmp_path, spark, s3, postgres, no_big_log_in_duckdb):
    world = random_world(2)
    project = write_world(world, Project(tmp_path, postgres.new_database())).set(engine=spark)
    s3.move_in(project)
    project.run(20)
    assert_matches_reference(project, world)


def test_tables_on_s3_are_read_by_the_executors(project, spark, s3, no_big_log_in_duckdb):
    world = random_world(3)
    lakehouse.write_world(world, project, s3.new_bucket()).set(engine=spark).run(20)
    assert_matches_reference(project, world)


def test_a_day_of_a_table_is_split_over_tasks_without_its_deleted_rows(project, spark, monkeypatch):
    monkeypatch.setattr(engine, "_EVENTS_A_TASK", 20)
    table = lakehouse.Delta(project.path("r"))
    events = [Event(f"u{user}", "i", lakehouse.on(day, 8), "p") for day in (1, 2) for user in range(60)]
    table.append(events, writer_properties=WriterProperties(max_row_group_size=10))
    table.delete_rows(lambda row: int(row["user_id"][1:]) % 3 == 0)
    project.clicks(*(f"u{user},i,{at(2)}" for user in range(60)))
    project.set(engine=spark, retrieved=table.log, end="2026-03-02").run()
    assert project.daily() == {2: (40, 60)}
    assert project.column("select event_count from recall_volumes where provider = 'p'") == [40]


def test_switching_engine_restates_nothing_and_either_carries_on_from_the_other(project, spark):
    project.set(retrieved={"path": "r/{day}.csv"}, relevant={"click": {"path": "c/{day}.csv"}})
    for day in range(1, 6):
        project.retrieved(f" u ,{day + 1}.0,p,{at(day)}", file=f"r/2026-03-0{day}.csv")
        project.clicks(f"u,{day},{at(day)}", f"v,{day},{at(day)}", file=f"c/2026-03-0{day}.csv")
    hidden = {day: project.path(f"r/2026-03-0{day}.csv").rename(project.path(str(day))) for day in (3, 4, 5)}
    project.run(3)
    for day, chosen in ((3, spark), (4, "duckdb"), (5, spark)):
        assert (
            project.set(engine=chosen).records(
                "backfill --start 2026-03-02 --end 2026-03-09 --dry-run --as-of", f"2026-03-0{day}"
            )
            == []
        )
        hidden[day].rename(project.path(f"r/2026-03-0{day}.csv"))
        project.path(f"r/2026-03-0{day - 1}.csv").touch()
        project.run(day + 1)
    assert project.daily() == dict.fromkeys((2, 3, 4, 5), (1, 2))
    assert set(project.revisions().values()) == {1}
    assert project.rows("select * from recall_restatements") == []
    assert [row["credited"] for row in project.records("explain u 4") if row["subject"] == "provider"] == [True]


def test_large_files_are_split_and_faults_are_told_as_by_duckdb(tmp_path, spark, monkeypatch):
    monkeypatch.setattr(engine, "_EVENTS_A_TASK", 10)
    monkeypatch.setattr(engine, "_EVENTS_A_BUCKET", 10)
    said = []
    for name, chosen in (("duck", "duckdb"), ("spark", spark)):
        project = Project(tmp_path / name).set(engine=chosen, retrieved={"path": "r/{day}.*"}, end="2026-03-05")
        rows = [("u", None if i == 30 else str(i), "p", at(1)) for i in range(40)]
        table = pa.table(list(zip(*rows, strict=True)), names=RETRIEVED.split(","))
        pq.write_table(table, project.path("r/2026-03-01.parquet"), row_group_size=7)
        project.retrieved(*filler(2), "cut,short", file="r/2026-03-02.csv")
        project.retrieved("u,a,p,03/03/2026", file="r/2026-03-03.csv")
        project.write("r/2026-03-04.csv", "user_id,timestamp")
        project.path("r/2026-03-05.csv").write_text(f"{RETRIEVED}\n{filler(5)[0]}\nu,a")
        project.clicks(f"u,39,{at(2)}", f"u,30,{at(2)}")
        project.run(6, code=4)
        reasons = project.rows("select day, reason from recall_days order by day")
        said.append((project.daily(), reasons, project.records("logs"), project.records("logs --rejected")))
    assert said[0] == said[1]
    assert said[1][0] == {2: (1, 2)}
    assert [row["state"] for row in said[1][2] if "03-05" in row["file"]] == ["refused"]


def test_both_engines_give_one_profile_whatever_the_sql(tmp_path, spark, monkeypatch):
    monkeypatch.setattr(engine, "_EVENTS_A_TASK", 10)
    log = {"path": "r/{day}.*", "where": "n / 2 >= 1", "columns": {"item": {"sql": "replace(job, 'job-', '')"}}}
    project = Project(tmp_path).set(retrieved=log, workspace="a")
    times = [datetime.fromisoformat(at(1, f"{n % 24:02}:00")) for n in range(40)]
    columns = {"user_id": ["u"] * 40, "job": [f"job-{n}" for n in range(40)], "provider": ["p"] * 40, "n": range(40)}
    pq.write_table(pa.table(columns | {"timestamp": times}), project.path("r/2026-03-01.parquet"), row_group_size=7)
    project.write("r/2026-03-02.csv", "user_id,job,provider,n,timestamp", f"u,job-x,q,2,{at(2, '08:00')}", "cut")
    project.clicks(*(f"u,{item},{at(2)}" for item in (*range(40), "x")))
    found = []
    for name, chosen in (("a", "duckdb"), ("b", spark)):
        project.set(workspace=name, engine=chosen).run()
        [source] = project.settings.stage_logs["retrieved"].sources
        parts = [
            Part(*file, day)
            for day, own in open_source(source).listing([date(2026, 3, 1), date(2026, 3, 2)]).items()
            for file in own.versions.items()
        ]
        with read_only_context(project.settings) as context:
            profiles = list(context.engine_for(source.role).profile(source, parts))
        found.append(
            (profiles, project.daily(), project.rows("select * from recall_volumes order by log, day, provider"))
        )
    assert found[0] == found[1]
    assert ([file.in_place for file in profiles], profiles[1].slices[0].hours) == ([True, False], {"q": {8: 1}})
    assert project.daily() == {2: (39, 41)}


def test_executors_query_a_database_and_either_engine_reads_their_copies(project, spark, postgres, request):
    url = postgres.new_database()
    table = f"""create table r as select * from (values (7.0, 'a', 'p', timestamp '{at(1)}'), (7, null, 'p', '{at(1)}'),
        (8, 'b', 'q', '{at(2, "08:00")}'), (8, 'c', 'q', '{at(3, "08:00")}')) rows ({RETRIEVED})"""
    postgres.execute(table, url.rpartition("/")[2])
    log = {"url": url, "query": "select * from r where timestamp >= :start and timestamp < :end", "refresh_days": 0}
    project.set(engine=spark, retrieved=log).clicks(f"7,a,{at(2)}", f"8,c,{at(2)}", f"8,b,{at(3)}")
    request.getfixturevalue("no_big_log_in_duckdb")
    assert project.status()[2]["status"] == "due"
    assert not project.path(".recall").exists()
    project.run(3)
    request.getfixturevalue("monkeypatch").undo()
    project.set(engine="duckdb").run(4)
    assert project.daily() == {2: (1, 2), 3: (1, 1)}
    assert [row["problem"] for row in project.records("logs --rejected")] == ["item"]

    said = project.set(engine=spark, retrieved=log | {"url": f"{url}_gone"}).run(4, code=4)
    assert ("Check the log's url" in said, postgres.password in said) == (True, False)


def test_a_missing_extra_or_java_is_named(project, monkeypatch, tmp_path):
    project.set(engine="spark").retrieved(*filler(1, 2))
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    assert "needs Java" in project.run(code=2)
    monkeypatch.setitem(sys.modules, "pyspark.sql", None)
    assert "retrieval-recall[spark]" in project.run(code=2)


def test_separate_executors_with_no_broadcast_carry_on_after_losing_one(project):
    conf = {
        "spark.sql.autoBroadcastJoinThreshold": -1,
        "spark.sql.shuffle.partitions": 2,
        "spark.task.maxFailures": 1,
        "spark.executorEnv.PYTHONPATH": os.fspath(CHECKOUT / "tests"),
    }
    project.set(engine={"spark": {"master": "local-cluster[2,1,1024]", "conf": conf}})
    project.clicks(f"u,a,{at(2)}", f"u,b,{at(2)}")
    project.retrieved(f"u,a,p,{at(1)}", *filler(2))
    command = "run --as-of 2026-03-03"
    words = [*command.split(), "--config", str(project.config)]
    said = processes.Process(project, command, processes.lose_an_executor_then_run_again, words).wait()
    first, second = said.err.split("The first run exited with 1.")
    assert "Spark failed" in first
    assert "Published" not in first.replace("Published rows are whole", "")
    assert "of the log retrieved" not in second, "its profile was kept"
    assert (said.code, project.daily()) == (0, {2: (1, 2)})
