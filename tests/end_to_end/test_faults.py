"""Real processes on Postgres. After each fault, the next run needs no help and ends with the rows of a clean one."""

import random
import resource
import shutil
import signal
import threading
from contextlib import closing, suppress

import psycopg2
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from recall.engines.duckdb.engine import DuckDBEngine
from recall.engines.duckdb.reader import Reader
from support.processes import CONTEXT, Process, die_after, limit, pause_after
from support.project import RETRIEVED, Project, at, march

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("faults")]
RUN = "run --as-of 2026-03-09"
IN_A_LOAD = "recall.warehouse.dialects:Postgres.copy"
PARTIAL_UNITS = """
select count(*) from recall_units unit
where kind = 'backward' and matches is not null and (
    (matches, covered) is distinct from (
        select (matches, covered) from recall_daily
        where (recommender, day, signal, provider) = (unit.recommender, unit.day, unit.signal, '(all)')
    )
    or matches - covered <> (
        select coalesce(sum(missed), 0) from recall_misses
        where (recommender, day, signal) = (unit.recommender, unit.day, unit.signal)
    )
    or signal = '(all)' and covered <> (
        select count(*) from recall_dataset where (recommender, day) = (unit.recommender, unit.day) and miss_reason is null
    )
)
union all
select count(*) from recall_metrics rows where not exists (
    select from recall_units
    where (recommender, day, kind, signal) = (rows.recommender, rows.day, rows.direction, rows.signal)
)
"""


def write_retrievals(project, day, covered):
    rows = [
        (f"u{i}", f"{day + 1}-{i}", "pq"[i % 2], pa.scalar(at(day)).cast(pa.timestamp("us")).as_py())
        for i in range(covered)
    ]
    draft = project.path(f"r/_{day}")
    pq.write_table(pa.table(list(zip(*rows, strict=True)), names=RETRIEVED.split(",")), draft)
    draft.replace(project.path(f"r/{march(day)}.parquet"))


def write_logs(project, covered=3):
    for day in range(1, 9):
        write_retrievals(project, day, covered)
    project.clicks(*(f"u{i},{day}-{i},{at(day)}" for day in range(1, 9) for i in range(6)))
    project.clicks(*(f"u0,{day}-0,{at(day + 1)}" for day in range(1, 8)), file="replies.csv")
    signals = {"reply": {"maturity_days": 1, "log": {"path": "replies.csv"}}}
    return project.set(retrieved={"path": "r/{day}.parquet"}, signals=signals)


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    """The rows of an untroubled run, by how many matches a day are covered."""
    found = {}
    for covered in (3, 5):
        project = write_logs(Project(tmp_path_factory.mktemp("clean")), covered)
        project.run(9)
        found[covered] = project.published()
    assert found[3] != found[5]
    return found


@pytest.fixture
def watched(tmp_path, postgres):
    """A project whose tables a reader polls all the while."""
    url, answers, done = postgres.new_database(), [], threading.Event()

    def poll():
        while not done.is_set():
            with suppress(psycopg2.Error), closing(psycopg2.connect(url)) as connection:
                connection.autocommit = True
                cursor = connection.cursor()
                while not done.wait(0.02):
                    cursor.execute(PARTIAL_UNITS)
                    answers.append(cursor.fetchall())
            done.wait(0.1)

    reader = threading.Thread(target=poll)
    reader.start()
    yield write_logs(Project(tmp_path, url))
    done.set()
    reader.join()
    assert answers
    assert [answer for answer in answers if answer != [(0,), (0,)]] == []


def test_killed_at_every_step_boundary(watched, clean):
    boundaries = [
        "recall.warehouse.schema:_define_views",
        "recall.pipeline.extract:Extraction.refresh",
        "recall.pipeline.runner:build_dataset",
        "recall.pipeline.runner:attach_signals",
        "recall.pipeline.runner:compute_metrics",
        "recall.pipeline.runner:validate",
        IN_A_LOAD,
        "recall.pipeline.load:Loader.load",
        "recall.pipeline.load:Loader.finish",
    ]
    for boundary in boundaries:
        assert Process(watched, RUN, die_after, boundary).wait().code == -signal.SIGKILL, boundary
    watched.run(9)
    assert watched.published() == clean[3]
    assert set(watched.revisions().values()) == {1}


def test_killed_at_random_moments_of_a_restatement(watched, clean):
    watched.run(9)
    write_logs(watched, 5)
    chance = random.Random(7)
    codes = [Process(watched, RUN).kill_after(chance.uniform(0.1, 1.5)).code for _ in range(8)]
    assert -signal.SIGKILL in codes
    watched.run(9)
    assert watched.published() == clean[5]
    assert set(watched.revisions().values()) == {2}


def test_postgres_restarted_in_the_middle_of_a_load(watched, clean, postgres):
    watched.run(9)
    write_logs(watched, 5)
    reached, go_on = CONTEXT.Event(), CONTEXT.Event()
    process = Process(watched, RUN, pause_after, IN_A_LOAD, reached, go_on)
    assert reached.wait(300)
    postgres.stop()
    postgres.start()
    go_on.set()
    said = process.wait()
    assert (said.code, "Cannot use the warehouse" in said.err, postgres.password in said.err) == (1, True, False)
    assert watched.published() == clean[3]
    watched.run(9)
    assert watched.published() == clean[5]


def test_a_disk_that_takes_no_more(watched, clean):
    watched.run(9)
    write_logs(watched, 5)
    watched.path("clicks.csv").touch()
    for size in (900, 2000, 3500):
        said = Process(watched, RUN, limit, resource.RLIMIT_FSIZE, size).wait()
        assert (said.code, "File too large. Published rows are whole" in said.err) == (1, True), said.err
        assert watched.published() == clean[3]
        assert set(watched.column("select status from recall_days")) == {"published"}
    watched.run(9)
    assert watched.published() == clean[5]


def test_a_truncated_file_blocks_its_days_until_it_is_whole(watched, clean):
    watched.run(9)
    file = watched.path("r/2026-03-04.parquet")
    whole = file.read_bytes()
    file.write_bytes(whole[:-20])
    assert "r/2026-03-04.parquet cannot be read" in watched.run(9, code=4)
    assert watched.published() == clean[3]
    file.write_bytes(whole)
    watched.run(9)
    assert watched.published() == clean[3]


@pytest.mark.parametrize(
    ("moment", "code", "said", "days"),
    [
        ((Reader, "_scanned"), 4, "r/2026-03-01.parquet changed while it was being read", ()),
        ((DuckDBEngine, "scan"), 0, "the logs are listed again", range(2, 9)),
    ],
    ids=["profile", "join"],
)
def test_files_that_change_while_they_are_read(watched, clean, monkeypatch, moment, code, said, days):
    original, changes = getattr(*moment), iter([True])

    def changing(self, *arguments, **options):
        if "r/2026" in repr(arguments) and next(changes, False):
            write_logs(watched, 5)
        return original(self, *arguments, **options)

    monkeypatch.setattr(*moment, changing)
    assert said in watched.run(9, code=code)
    assert watched.daily() == dict.fromkeys(days, (5, 6))
    watched.run(9)
    assert watched.published() == clean[5]


def test_ten_backfills_beside_a_daily_run_while_files_are_corrected(watched, clean):
    reached, go_on = CONTEXT.Event(), CONTEXT.Event()
    outdated = Process(watched, RUN, pause_after, "recall.pipeline.runner:validate", reached, go_on)
    assert reached.wait(300)
    backfills = [f"backfill --start {march(2 + i % 5)} --end {march(4 + i % 5)} --as-of 2026-03-09" for i in range(10)]
    processes = [Process(watched, command) for command in backfills[:5]]
    write_logs(watched, 5)
    processes += [Process(watched, command) for command in backfills[5:]]
    go_on.set()
    assert [process.wait().code for process in (outdated, *processes)] == [0] * 11
    assert watched.published() == clean[5]
    assert watched.rows("select * from recall_restatements where new_covered < old_covered") == []


def test_a_deleted_workspace_is_rebuilt(watched, clean):
    watched.run(6)
    shutil.rmtree(watched.folder / ".recall")
    watched.run(9)
    assert watched.published() == clean[3]
    assert set(watched.revisions().values()) == {1}


def test_a_warehouse_restored_from_an_older_backup_catches_up(tmp_path, clean, postgres):
    url = postgres.new_database()
    name, project = url.rpartition("/")[2], write_logs(Project(tmp_path, url))
    project.run(6)
    postgres.execute(f"create database {name}_backup template {name}")
    write_logs(project, 5).run(9)
    postgres.execute(f"drop database {name} with (force)")
    postgres.execute(f"alter database {name}_backup rename to {name}")
    project.run(9)
    assert project.published() == clean[5]


def test_two_recommenders_at_once_in_one_new_warehouse(watched, clean):
    other = write_logs(Project(watched.folder / "other", watched.values["warehouse"]), 5).set(name="other")
    assert [process.wait().code for process in [Process(watched, RUN), Process(other, RUN)]] == [0, 0]
    for name, covered in (("test", 3), ("other", 5)):
        own = {
            table: [("test", *row[1:]) for row in rows if row[0] == name] for table, rows in watched.published().items()
        }
        assert own == clean[covered]
