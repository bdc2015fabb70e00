"""What is read is not read again: for its counts, after an interruption, or when a library's hash changes."""

from datetime import date

import duckdb
import numpy as np
import pytest

from recall.engines import batching, hashing
from recall.engines.duckdb import engine, reader, session
from recall.engines.duckdb.lookahead import Lookahead
from recall.engines.duckdb.reader import Reader
from recall.engines.hashing import Ids
from recall.pipeline import extract
from recall.sources import profile, store
from support.project import at, march

pytestmark = pytest.mark.slow


def write_day(project, day, parts=2, ending="parquet"):
    for part in range(parts):
        rows = f"""select 'u' || i as user_id, 'i' || i % 3 as item_id, 'p' as provider,
            timestamp '{at(day, "08:00")}' as timestamp from range({part}, {part + 5}) numbers(i)"""
        duckdb.execute(f"copy ({rows}) to '{project.path(f'r/{march(day)}/{part}.{ending}')}'")
    project.clicks(f"u1,i1,{at(day)}", f"v,{day},{at(day)}", file=f"c/{march(day)}.csv")


@pytest.fixture
def site(project):
    return project.set(relevant={"click": {"path": "c/{day}.csv"}}, retrieved={"path": "r/{day}/*"}, repeat_days=0)


def volumes(project, day):
    own = f"log = 'retrieved' and provider = 'p' and day = '{march(day)}'"
    return project.rows(f"select event_count, pairs, users, items from recall_volumes where {own}")


def test_a_day_is_counted_as_it_is_profiled_unless_its_files_come_apart(site, monkeypatch):
    counted, count = [], engine.count_events
    monkeypatch.setattr(engine, "count_events", lambda db, sql: counted.append("/r/" in sql) or count(db, sql))
    for day in (1, 2):
        write_day(site, day)
    site.run()
    assert (volumes(site, 2), any(counted)) == ([(10, 6, 6, 3)], False)
    duckdb.execute(f"copy (from '{site.path('r/2026-03-02/1.parquet')}') to '{site.path('r/2026-03-02/2.parquet')}'")
    site.run()
    assert (volumes(site, 2), any(counted)) == ([(15, 6, 6, 3)], True)


@pytest.mark.parametrize("ending", ["parquet", "csv"])
def test_a_backfill_reads_each_day_once_and_a_later_day_only_its_lookback_again(site, monkeypatch, ending):
    again, events_of = [], engine.events_of

    def noting(db, workspace, pieces):
        again.extend(each.slice.day.day for each in pieces if each.source.role.is_wide)
        return events_of(db, workspace, pieces)

    monkeypatch.setattr(engine, "events_of", noting)
    monkeypatch.setattr(batching, "_MAX_DATES", 1)
    for day in (1, 2, 3):
        write_day(site, day, parts=1, ending=ending)
    site.run(4)
    assert again == []
    write_day(site, 4, parts=1, ending=ending)
    site.run(5)
    assert (again, site.daily()) == ([3], dict.fromkeys((2, 3, 4), (1, 2)))


def test_what_was_set_aside_for_other_matches_is_not_trusted(site, monkeypatch):
    upcoming = extract.Extraction._upcoming

    def only_the_first_day(extraction, source):
        own = upcoming(extraction, source)
        return own and (lambda day: own(date(2026, 3, 1))[:1])

    monkeypatch.setattr(extract.Extraction, "_upcoming", only_the_first_day)
    for day in (1, 2):
        write_day(site, day)
    site.clicks(f"u2,i2,{at(2)}", file="c/2026-03-02.csv")
    site.run()
    assert site.daily() == {2: (1, 1)}


def test_coverage_is_confirmed_on_the_ids_when_all_hashes_collide(site, monkeypatch):
    monkeypatch.setattr(hashing, "_hash_of", hashing._hash_of.__wrapped__)
    monkeypatch.setattr(Ids, "_hashed", lambda ids: np.ones(len(ids._lengths), np.uint64))
    for day in (1, 2):
        write_day(site, day)
    site.run()
    assert site.daily() == {2: (1, 2)}


def test_a_run_that_is_killed_keeps_the_files_that_it_had_read(site, monkeypatch):
    write_day(site, 1, parts=6)
    write_day(site, 2)
    monkeypatch.setattr(batching, "_MAX_PARTS", 2)
    monkeypatch.setattr(extract.Extraction, "_save_now_and_then", extract.Extraction._save)
    read, profiles, write = [], Reader.profiles, store.write_history

    def dying(self, source, parts):
        if source.role.is_wide and len(read) == 4:
            # Nothing more is saved, as after a SIGKILL.
            monkeypatch.setattr(store, "write_history", lambda *_: None)
            read.append("killed")
            raise RuntimeError
        read.extend(part.name for part in parts if source.role.is_wide)
        return profiles(self, source, parts)

    monkeypatch.setattr(Reader, "profiles", dying)
    with pytest.raises(RuntimeError):
        site.run()
    monkeypatch.setattr(store, "write_history", write)
    site.path("r/2026-03-01/0.parquet").touch()
    assert "Kept 3 files of the log retrieved" in site.run()
    assert [name[-12:-8] for name in read[5:]] == ["01/0", "01/4", "01/5", "02/0", "02/1"]
    assert site.daily() == {2: (1, 2)}


@pytest.mark.parametrize("ending", ["parquet", "csv"])
def test_a_release_of_duckdb_with_another_hash_changes_nothing(site, monkeypatch, ending):
    for day in range(1, 5):
        write_day(site, day, ending=ending)
    site.run(5)
    site.delete(*(f"r/{name}.{ending}" for name in ("2026-03-01/0", "2026-03-01/1", "2026-03-02/0")))
    site.run(5)
    units = "select distinct status, revision from recall_units order by 1"
    published, before = site.published(), site.rows(units)

    start = session.DuckDB.__init__

    def with_another_hash(db, *given):
        start(db, *given)
        db.run("create macro hash(a) as system.hash(a), (a, b, c, d, e) as md5_number_lower(concat(a, b, c, d, e))")

    monkeypatch.setattr(session.DuckDB, "__init__", with_another_hash)
    monkeypatch.setattr(duckdb, "__version__", "99")
    for module in (reader, extract):
        monkeypatch.setattr(module, "READING_RULES", profile.READING_RULES + 1)
    said = site.run(5)
    assert ("Read 5 files of the log retrieved" in said, "Joined" in said) == (True, False)
    site.path(f"r/2026-03-03/0.{ending}").touch()
    site.run(5)
    assert site.published() == published
    assert site.rows(units) == before == [("frozen", 1), ("published", 1)]


def test_what_is_set_aside_gives_its_room_back_even_if_a_file_is_scanned_twice(site, monkeypatch):
    rooms, keep = {}, Lookahead.keep

    def keeping_twice(lookahead, *given):
        before = rooms.setdefault(lookahead, lookahead.room)
        for _ in range(2):
            keep(lookahead, *given)
        assert lookahead.room < before

    monkeypatch.setattr(Lookahead, "keep", keeping_twice)
    for day in (1, 2):
        write_day(site, day)
    site.run()
    assert [each.room for each in rooms] == [site.settings.memory_limit // 4]
