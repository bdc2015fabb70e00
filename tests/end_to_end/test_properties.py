import math
import random
import threading

import pytest

from recall.engines.duckdb import encoded, engine
from support.project import Project
from support.worlds import assert_matches_reference, random_world, write_world

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", range(9))
def test_every_table_equals_brute_force(project, seed):
    world = random_world(seed)
    write_world(world, project).run(20)
    assert_matches_reference(project, world)


def test_days_worked_on_at_once_and_counted_in_shares_give_the_same_rows(project, monkeypatch):
    monkeypatch.setattr(engine, "_LEAST_FOR_A_POOL", 1)
    monkeypatch.setattr(engine, "MAX_EVENTS", 20)
    monkeypatch.setattr(engine, "_MAX_HALVING", 4)
    monkeypatch.setattr(encoded, "_BYTES_AN_ID", 50_000_000)
    counted, count = [], engine._DayScan._count

    def noting(scan, share, shares):
        counted.append((threading.get_ident(), shares, math.ceil(scan._scan.log_day.events / 20)))
        count(scan, share, shares)

    monkeypatch.setattr(engine._DayScan, "_count", noting)
    world = random_world(9)
    write_world(world, project).run(20)
    assert len({thread for thread, *_ in counted} - {threading.get_ident()}) > 1, "no days were worked on at once"
    assert any(planned > 1 for *_, planned in counted), "no day was counted in shares"
    assert any(shares > planned for _, shares, planned in counted), "no share was halved"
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


@pytest.mark.parametrize("seed", range(20, 24))
def test_other_logs_and_settings_heal_to_the_rows_of_a_clean_run(project, seed):
    before, after = random_world(seed), random_world(seed + 100)
    after.locales = before.locales
    if seed % 2:
        after.zone, after.lookback, after.repeat, after.lead = before.zone, before.lookback, before.repeat, before.lead
    write_world(before, project).run(20)
    write_world(after, project).run(20)
    assert_matches_reference(project, after)
