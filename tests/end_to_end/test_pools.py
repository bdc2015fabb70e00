"""Runs that work on several days at once, which small logs do only when they are made to."""

import random
import threading
from collections import Counter
from datetime import timedelta

import pytest

from recall.core.errors import RecallError
from recall.engines import batching
from recall.engines.duckdb import engine, pool, scanning, session
from recall.engines.duckdb.reader import Reader
from recall.pipeline import compute, context, dataset, load, retrievals, runner
from recall.planning import batches
from recall.planning.scope import Scope
from support.project import at, filler
from support.worlds import assert_matches_reference, random_world, write_world

pytestmark = pytest.mark.slow


@pytest.fixture
def in_workers(monkeypatch):
    """Starts every pool, on any machine. It gives the names of the functions that workers have run."""
    for module in (engine, context):
        monkeypatch.setattr(module, "_LEAST_FOR_A_POOL", 1)
    monkeypatch.setattr(batching, "_MAX_DATES", 2)
    monkeypatch.setattr(batches, "_MAX_DAYS", 4)
    monkeypatch.setattr(pool, "_LEAST_MEMORY", 1)
    opened, names = session.DuckDB.__init__, set()
    monkeypatch.setattr(session.DuckDB, "__init__", lambda db, limit, folder, n=3: opened(db, limit, folder, n))

    def note(owner, name):
        work = getattr(owner, name)

        def noted(*arguments):
            names.update([] if threading.current_thread() is threading.main_thread() else [name])
            return work(*arguments)

        monkeypatch.setattr(owner, name, noted)

    note(Reader, "profiles")
    note(dataset, "_find_matches")
    note(engine.DuckDBEngine, "_scan")
    note(retrievals, "_save_retrievals")
    note(compute, "_stage")
    note(load, "_totals")
    return names


def test_a_run_that_uses_every_pool_equals_brute_force(project, in_workers):
    world = random_world(13)
    world.lookback, world.signals = 2, {"quick": world.signals["quick"]}
    world.end = world.start + timedelta(6)
    write_world(world, project).run(20)
    assert in_workers == {"profiles", "_find_matches", "_scan", "_save_retrievals", "_stage", "_totals"}
    assert_matches_reference(project, world)
    assert not [each for each in project.folder.rglob("scratch/**/*") if each.is_file()]


def test_odd_providers_that_come_and_go_and_a_lowered_lookback_equal_brute_force(project, monkeypatch):
    world, dice = random_world(14), random.Random(14)
    world.lookback, world.signals = 2, {}
    names = [["a", "A", "o'x"], ["b\\", "$day", "a"], ["a{{rows}}", "--", "x,y"], ["日本", "1", "0"]]
    world.stages["retrieved"] = [
        each._replace(provider=dice.choice(names[each.time.day // 4])) for each in world.stages["retrieved"]
    ]
    monkeypatch.setattr(batching, "_MAX_DATES", 1)
    providers, has_others = scanning._providers, set()

    def noted(expected, others):
        has_others.update([bool(expected.null_count)] if len(expected) and len(expected.dictionary) > 2 else [])
        return providers(expected, others)

    monkeypatch.setattr(scanning, "_providers", noted)
    write_world(world, project).run(20)
    assert has_others == {True, False}, "no file had only the expected names, or none had a new one"
    # The first two days only supplied the lookback, so their volumes were not counted.
    world.lookback = 0
    project.set(lookback_days=0).run(20)
    assert_matches_reference(project, world)


def write_days(project):
    days = range(1, 7)
    project.clicks(*(f"u{day},a,{at(day)}" for day in days))
    project.retrieved(*(f"u{day},a,p,{at(day, '09:00')}" for day in days), *filler(7))
    return project.set(end="2026-03-06")


def test_copies_that_retention_removed_are_made_once_before_workers_read_them(project, in_workers, monkeypatch):
    monkeypatch.setattr(batches, "_MAX_DAYS", 32)
    write_days(project).set(repeat_days=1, dataset_retention_days=3).run(20)
    profiles, read = Reader.profiles, Counter()

    def counted(reader, source, parts):
        read.update([(source.log, threading.current_thread() is threading.main_thread())])
        return profiles(reader, source, parts)

    monkeypatch.setattr(Reader, "profiles", counted)
    project.set(repeat_days=0).backfill(2, 6)
    assert read == {("click", True): 1, ("retrieved", True): 1}
    assert project.daily() == dict.fromkeys(range(2, 7), (1, 1))


def test_a_failure_to_save_is_not_blamed_on_the_log_and_ends_the_progress_bar(project, in_workers, monkeypatch):
    shown = []

    def track(items, label):
        shown.append(label)
        try:
            yield from items
        finally:
            shown.remove(label)

    def broken_disk(*_):
        raise OSError(5, "Input/output error", "the workspace")

    monkeypatch.setattr(retrievals, "_save_retrievals", broken_disk)
    with pytest.raises(RecallError, match="Cannot use the workspace: Input/output error") as failure:
        runner.run(write_days(project).settings, Scope(), track=track)
    assert shown == [], failure
