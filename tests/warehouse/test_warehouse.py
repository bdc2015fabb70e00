import csv
import io

import pytest

from recall.metrics.tables import METADATA
from recall.warehouse import database, dialects, schema
from support.formats import assert_has_todays_tables
from support.postgres import free_port
from support.project import CLICKS, Project, at, filler

ODD = [
    "o'hara",
    'a,"b\\',
    'p\'); drop table recall_days; --{"x",}',
    "NULL",
    "line\n\\.\nbreak",
    "%s :x $y {{z}}",
    "=1+1",
]


@pytest.fixture
def loaded(on_both):
    on_both.clicks(f"u,a,{at(2)}", f"u,b,{at(2)}")
    on_both.retrieved(f"u,a,p,{at(1)}", *filler(2))
    on_both.run()
    return on_both


def test_a_new_warehouse_has_the_declared_tables_with_every_column_described(loaded):
    assert_has_todays_tables(loaded)


def test_a_newer_format_is_refused(loaded):
    with database.writing(loaded.settings, METADATA) as warehouse, warehouse.connection.begin():
        warehouse.connection.exec_driver_sql(f"update {schema.VERSION_TABLE} set version_num = '9999'")
    assert "newer release" in loaded.run(code=1)


def test_both_warehouses_print_the_same(loaded):
    assert (
        loaded.records("query", "select * from recall_dataset where item_id = 'a';")[0].items()
        >= {
            "day": "2026-03-02",
            "matched_at": "2026-03-02T12:00:00+00:00",
            "providers": ["p"],
            "stages": [],
            "signals": {},
        }.items()
    )
    assert loaded.rows(
        "select sum(matches), count(*), count(*), max(recall) from recall_daily where provider like 'p%'"
    ) == [(2, 1, 1, 0.5)]
    assert loaded.recall(
        "query --format csv", "select providers, attributed_to from recall_dataset order by item_id"
    ).out == ('providers,attributed_to\n"[""p""]",\n[],\n')


def test_users_text_stays_text(on_both):
    def table(header, rows):
        text = io.StringIO()
        csv.writer(text).writerows([header.split(","), *rows])
        return text.getvalue()

    on_both.set(relevant={"it's": {"path": "clicks.csv", "keep": ["it's"], "null_values": []}}, segments=["it's"])
    on_both.set(retrieved={"path": "retrieved.csv", "null_values": []})
    on_both.write("clicks.csv", table(f"{CLICKS},it's", [[text, text, at(2), text] for text in ODD]))
    on_both.write(
        "retrieved.csv", table(f"{CLICKS},provider", [[text, text, at(day), text] for text in ODD for day in (1, 2)])
    )
    on_both.run()
    assert on_both.rows("select user_id, item_id, providers, attributes from recall_dataset order by 1") == [
        (text, text, [text], {"it's": text}) for text in sorted(ODD)
    ]
    assert "\n'=1+1\n" in on_both.recall("query --format csv", "select user_id from recall_dataset").out


@pytest.mark.parametrize(
    "sql",
    [
        "delete from recall_metrics",
        "select 1; commit; set transaction read write; delete from recall_metrics",
        "with gone as (delete from recall_metrics returning *) select * from gone",
        "select * into copied from recall_metrics",
        "vacuum into 'copied.db'",
        "attach 'copied.db' as other",
        "select nonsense from nowhere",
        "",
    ],
)
def test_a_query_cannot_write(loaded, sql):
    loaded.recall("query", sql, code=2)
    assert loaded.daily() == {2: (1, 2)}


def test_a_load_that_fails_midway_changes_nothing_and_a_reader_sees_none_of_it(loaded, monkeypatch):
    before, seen = loaded.published(), []
    for dialect in (dialects.Postgres, dialects.SQLite):

        def failing(self, connection, table, *rest, copy=dialect.copy):
            copy(self, connection, table, *rest)
            seen.append(loaded.published())
            if len(seen) == 2:
                connection.exec_driver_sql("select no_such_column")

        monkeypatch.setattr(dialect, "copy", failing)
    loaded.clicks(f"u,a,{at(2)}")
    loaded.run(code=1)
    assert seen == [before, before]
    assert (loaded.published(), loaded.revisions()) == (before, {2: 1})
    monkeypatch.undo()
    loaded.run()
    assert (loaded.daily(), loaded.revisions()) == ({2: (1, 1)}, {2: 2})


def test_two_recommenders_share_a_warehouse(loaded):
    loaded.set(name="other", lookback_days=0, start="2026-03-02").run()
    assert loaded.rows("select recommender, covered from recall_daily where provider = '(all)' order by 1") == [
        ("other", 0),
        ("test", 1),
    ]


def test_two_runs_at_once_take_turns(on_both):
    on_both.clicks(f"u,a,{at(2)}")
    on_both.retrieved(*filler(1, 2))
    runs = [on_both.spawn("run --as-of 2026-03-03") for _ in range(2)]
    said = [run.communicate()[1] for run in runs]
    assert [run.returncode for run in runs] == [0, 0], said
    assert sum("Published" in text for text in said) == 1


@pytest.mark.parametrize(
    ("url", "code", "words"),
    [
        ("postgresql://me:hunter2@127.0.0.1:{closed}/x", 1, "x on 127.0.0.1"),
        ("postgres://recall:hunter2@127.0.0.1:{open}/postgres", 1, "password authentication failed"),
        ("postgresql://me:a@hunter2@127.0.0.1:{closed}/x", 2, "%40"),
        ("postgresql://me:hunter2", 2, "not a URL"),
        ("mysql://me:hunter2@127.0.0.1:{closed}/x", 2, "Postgres"),
    ],
)
def test_a_warehouse_that_cannot_be_used_is_named_without_its_password(tmp_path, postgres, url, code, words):
    project = Project(tmp_path, url.format(closed=free_port(), open=postgres.port))
    for said in (project.run(code=code), project.recall("status", code=code).err):
        assert words in said
        assert "hunter2" not in said
