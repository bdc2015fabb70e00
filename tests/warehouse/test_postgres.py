"""Postgres as an administrator sets it up: with timeouts, and a role that has few rights."""

import time
import uuid
from concurrent.futures import ThreadPoolExecutor

import psycopg2
import pytest

from recall.metrics.tables import METADATA
from recall.warehouse import database, dialects
from support.airflow import until
from support.project import Project
from support.worlds import assert_matches_reference, random_world, write_world


def observer(url):
    connection = psycopg2.connect(url)
    connection.autocommit = True
    return connection.cursor()


def test_a_role_that_owns_its_schema_and_nothing_else_can_run_it_all(tmp_path, postgres):
    name, role = postgres.new_database().rpartition("/")[2], f"role_{uuid.uuid4().hex[:12]}"
    postgres.execute(
        f"create role {role} login password 'pw'; revoke all on database {name} from public; "
        f"grant connect on database {name} to {role}; revoke all on schema public from public; "
        f"create schema reports authorization {role}; alter role {role} set search_path = reports",
        name,
    )
    world = random_world(10)
    project = write_world(world, Project(tmp_path, f"postgresql://{role}:pw@127.0.0.1:{postgres.port}/{name}"))
    project.run(20)
    assert_matches_reference(project, world)
    project.recall("report --out", tmp_path / "report.html")
    assert project.column("select distinct schemaname from pg_tables where tablename like 'recall%'") == ["reports"]


@pytest.mark.parametrize("timeout", ["statement_timeout", "lock_timeout"])
def test_the_wait_for_the_lock_outlasts_a_timeout_that_still_limits_other_statements(tmp_path, postgres, timeout):
    url = postgres.new_database()
    holder = Project(tmp_path / "one", url).settings
    waiter = Project(tmp_path / "other", f"{url}?options=-c{timeout}%3D1500").settings

    def wait():
        with database.writing(waiter, METADATA) as warehouse:
            return warehouse.connection.exec_driver_sql(f"show {timeout}").scalar()

    def has_waited_past_the_timeout():
        cursor.execute(
            "select 1 from pg_stat_activity where datname = current_database() and wait_event = 'advisory' "
            "and query_start < now() - interval '2 s'"
        )
        return cursor.fetchall() or waiting.done()

    cursor = observer(url)
    with ThreadPoolExecutor() as pool:
        with database.writing(holder, METADATA):
            waiting = pool.submit(wait)
            until(has_waited_past_the_timeout)
            assert not waiting.done(), waiting.exception()
        assert waiting.result() == "1500ms"


def test_the_lock_outlasts_the_idle_session_timeout(tmp_path, postgres):
    url = postgres.new_database()
    cursor = observer(url)
    with database.writing(Project(tmp_path, f"{url}?options=-cidle_session_timeout%3D1500").settings, METADATA):
        time.sleep(2)
        cursor.execute(
            "select count(*) from pg_locks join pg_database on oid = database "
            "where datname = current_database() and classid = %s",
            [dialects.Postgres._LOCK_SPACE],
        )
        assert cursor.fetchone() == (1,)


def test_libpqs_parameters_are_passed_on_and_others_are_refused_by_name(tmp_path, postgres):
    url = postgres.new_database()
    assert "not read-only" in Project(tmp_path, f"{url}?target_session_attrs=read-only").run(code=1)
    said = Project(tmp_path, f"{url}?connect_timeout=5&iam=hunter2&cursor=dict").run(code=2)
    assert "cursor, iam." in said
    assert "hunter2" not in said
