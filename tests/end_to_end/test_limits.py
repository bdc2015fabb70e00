"""Input past a limit is refused, and extreme input within them is handled, all under a cap on memory."""

import resource

import duckdb
import pytest

from support.processes import Process, limit
from support.project import at, filler

pytestmark = pytest.mark.slow

CAP = 3 << 30


def capped_run(project):
    return Process(project, "run --as-of 2026-03-03", limit, resource.RLIMIT_DATA, CAP).wait()


def write(project, name, rows, **columns):
    defaults = {"user_id": "'u' || i", "item_id": "'a' || i", "timestamp": f"timestamp '{at(2)}'"}
    listed = ", ".join(f"{sql} as {column}" for column, sql in (defaults | columns).items())
    duckdb.execute(f"copy (select {listed} from range({rows}) numbers(i)) to '{project.path(name)}'")


@pytest.mark.parametrize(
    ("rows", "column", "said"),
    [(1_000_000, "city", "city has 1,000,000 values"), (2001, "attributed_to", "attributed_to has 2,001 values")],
)
def test_a_dimension_with_too_many_values(project, rows, column, said):
    write(project, "c.parquet", rows, **{"city": "'here'", column: "'c' || i"})
    project.set(relevant={"click": {"path": "c.parquet", "keep": ["city"]}}, segments=["city"]).retrieved(*filler(1, 2))
    outcome = capped_run(project)
    assert (outcome.code, said in outcome.err, "Joined" in outcome.err) == (4, True, False), outcome.err


def test_a_bot_with_a_million_clicks(project):
    write(project, "c.parquet", 1_000_000, user_id="'bot'", item_id="'a' || i % 200000")
    project.set(relevant={"click": {"path": "c.parquet"}}).retrieved(f"bot,a1,p,{at(1)}", *filler(2))
    assert capped_run(project).code == 0
    assert project.daily() == {2: (1, 200_000)}


def test_too_many_providers_in_a_file_or_in_a_lookback(project):
    project.clicks(f"u,a,{at(2)}")
    write(project, "r.parquet", 1_000_000, provider="'p' || i")
    outcome = capped_run(project.set(retrieved={"path": "r.parquet", "empty_days": "any"}))
    assert (outcome.code, "r.parquet has over 500 providers" in outcome.err) == (4, True)
    write(project, "r.parquet", 600, provider="'p' || i", timestamp=f"timestamp '{at(1)}' + to_days(i % 2)")
    assert "lookback has over 500 providers" in project.run(code=4)


def test_volumes_of_many_providers(project):
    project.clicks(f"u,a,{at(2)}")
    write(project, "r.parquet", 260, user_id="'u'", item_id="'a' || i % 4", provider="'p' || i % 130")
    project.set(retrieved={"path": "r.parquet", "empty_days": "any"}).run()
    volumes = "select event_count, pairs, users, count(*) from recall_volumes where log = 'retrieved' group by 1, 2, 3 order by 1"
    assert project.rows(volumes) == [(2, 2, 1, 130), (260, 4, 1, 1)]


@pytest.mark.parametrize(
    ("items", "said"), [(100_001, "slate of over 100,000 items"), (9_000_000, "line of over 16 MB")]
)
def test_too_long_a_slate_or_line(project, items, said):
    project.clicks(f"u,a,{at(2)}")
    project.set(retrieved={"path": "retrieved.csv", "item_separator": "|"}).retrieved(
        f"u,{'|'.join('a' * items)},p,{at(2)}"
    )
    outcome = capped_run(project)
    assert (outcome.code, said in outcome.err) == (4, True)


def test_too_long_a_range_of_dates(project):
    assert "over 20 years" in project.set(start="1970-01-01", end=None).run(code=2)
