import random
import threading

import pytest

from recall.engines import batching, counting
from recall.engines.duckdb import engine
from support.project import Project
from support.worlds import assert_matches_reference, random_world, write_world

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", range(9))
def test_every_table_equals_brute_force(project, seed):
    world = random_world(seed)
    write_world(world, project).run(20)
    assert_matches_reference(project, world)


def test_days_worked_on_at_once_and_counted_on_disk_give_the_same_rows(project, monkeypatch):
    monkeypatch.setattr(engine, "_LEAST_FOR_A_POOL", 1)
    monkeypatch.setattr(batching, "_MAX_DATES", 2)
    monkeypatch.setattr(counting, "_SPILL_BUCKETS", 3)
    threads, add = set(), counting.DayCounter.add

    def spilling(counter, *batch):
        counter._most = 0
        add(counter, *batch)
        threads.update([threading.get_ident()] if counter._spilt else [])

    monkeypatch.setattr(counting.DayCounter, "add", spilling)
    world = random_world(9)
    write_world(world, project).run(20)
    assert len(threads - {threading.get_ident()}) > 1, "no days were worked on at once, or none was counted on disk"
    assert_matches_reference(project, world)


def test_postgres_holds_the_same_rows(tmp_path, postgres):
    world = random_world(10)
    project = write_world(world, Project(tmp_path, postgres.new_database()))
    project.run(20)
    assert_matches_reference(project, world)


@pytest.mark.parametrize("seed", [11, 12])
def test_daily_runs_one_backfill_and_shuffled_backfills_agree(tmp_path, seed):
    world = random_world(seed)
    daily, whole, shuffled = (write_world(world, Project(tmp_path / name)) for name in "abc")
    for as_of in range(4, 14):
        daily.run(as_of)
    whole.backfill(1, 31)
    days = list(range(3 + world.lookback, 13))
    random.Random(seed).shuffle(days)
    for day in days:
        shuffled.backfill(day)
    assert daily.published() == whole.published() == shuffled.published()
    assert set(daily.revisions().values()) == {1}
    assert daily.rows("select * from recall_restatements") == []


def kept_for_a_year(value):
    if isinstance(value, dict):
        return {key: kept_for_a_year(own) for key, own in value.items()} | (
            {"kept_days": 365} if "path" in value else {}
        )
    return list(map(kept_for_a_year, value)) if isinstance(value, list) else value


@pytest.mark.parametrize("seed", range(20, 24))
def test_other_logs_and_settings_heal_to_the_rows_of_a_clean_run(project, seed):
    before, after = random_world(seed), random_world(seed + 100)
    after.locales = before.locales
    if seed % 2:
        after.zone, after.lookback, after.repeat, after.lead = before.zone, before.lookback, before.repeat, before.lead
    write_world(before, project).run(20)
    # Without a declared retention, fewer events on a log's first days would be taken for expiry.
    write_world(after, project).set(**kept_for_a_year(project.values)).run(20)
    assert_matches_reference(project, after)
