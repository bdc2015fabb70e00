from datetime import UTC, date, datetime

import pytest

from recall import pipeline
from recall.planning.scope import Scope
from support.project import CLICKS, at, filler, march


@pytest.fixture
def dated(project):
    project.set(retrieved={"path": "retrieved/{day}/*.csv"}).clicks(f"u,a,{at(2)}")
    project.retrieved(*filler(2), file="retrieved/2026-03-02/0.csv")
    return project


def test_a_missing_file_is_waited_for_and_never_counted_as_zero(dated):
    assert "retrieved/2026-03-01/*.csv" in dated.run(code=3)
    assert dated.daily() == {}
    assert dated.rows("select status, revision from recall_days") == [("waiting", None)]
    assert "retrieved/2026-03-01" in pipeline.awaited(dated.settings, date(2026, 3, 2)).reason
    dated.retrieved(f"u,a,p,{at(1)}", file="retrieved/2026-03-01/0.csv")
    assert pipeline.awaited(dated.settings, date(2026, 3, 2)) is None
    dated.run()
    assert dated.rows("select status, reason, revision from recall_days") == [("published", None, 1)]


def test_an_empty_retrieval_day_blocks_unless_it_is_declared(dated):
    dated.retrieved(file="retrieved/2026-03-01/0.csv")
    assert "empty_days" in dated.run(code=4)
    assert (dated.daily(), dated.column("select status from recall_days")) == ({}, ["blocked"])
    dated.set(retrieved={"path": "retrieved/{day}/*.csv", "empty_days": [march(1)]}).run()
    assert dated.daily() == {2: (0, 1)}


def test_files_count_only_beside_their_success_marker(dated):
    dated.set(retrieved={"path": "retrieved/{day}/*", "success_marker": "DONE"})
    dated.write("retrieved/2026-03-01/0.csv", "half a head")
    dated.write("retrieved/2026-03-02/DONE")
    assert "DONE" in dated.run(code=3)
    dated.retrieved(f"u,a,p,{at(1)}", file="retrieved/2026-03-01/0.csv")
    for name in ("DONE", "_temporary", ".0.csv.crc"):
        dated.write(f"retrieved/2026-03-01/{name}", "junk")
    dated.run()
    assert dated.daily() == {2: (1, 1)}


def test_an_export_taken_during_the_day_does_not_complete_it(project):
    project.set(end=None).clicks(f"u,a,{at(2, '18:00')}", f"v,b,{at(3)}")
    project.retrieved(*filler(1, 2), "x,x,p,2099-01-01 00:00")
    assert "retrieved.csv" in project.run(code=3)
    project.retrieved(*filler(1, 3), f"u,a,p,{at(2, '17:00')}")
    project.run()
    assert project.daily() == {2: (1, 1)}


def test_a_later_row_that_where_leaves_out_still_shows_that_the_day_is_whole(project):
    project.set(end=None, relevant={"click": {"path": "clicks.csv", "where": "item_id <> 'x'"}})
    project.set(retrieved={"path": "retrieved.csv", "complete": True}).retrieved(*filler(1, 2))
    project.clicks(f"u,a,{at(2)}", f"u,x,{at(3)}")
    project.run()
    assert project.daily() == {2: (0, 1)}


def test_a_stage_holds_up_only_itself_and_a_lost_day_is_no_failure(project):
    sent = {"path": "sent/{day}.csv"}
    project.set(stages={"sent": sent}).clicks(f"u,a,{at(2)}")
    project.retrieved(f"u,a,p,{at(1)}", *filler(2))
    project.clicks(f"u,a,{at(2, '09:00')}", file="sent/2026-03-02.csv")
    assert "sent/2026-03-01.csv" in project.run(code=3)
    assert project.daily() == {2: (1, 1)}
    for excuse in ({"lost_days": [march(1)]}, {"start": march(2)}):
        project.set(stages={"sent": sent | excuse}).run()
        assert project.column("select distinct stage from recall_metrics") == ["retrieved"]
        assert "stage sent is skipped" in project.status()[2]["reason"]


def test_skipped_outranks_blocked_which_outranks_waiting(dated):
    dated.write("clicks.csv", "wrong,header", "1,2")
    dated.run(code=4)
    dated.set(retrieved={"path": "retrieved/{day}/*.csv", "lost_days": [march(1)]}).run()
    assert dated.column("select status from recall_days") == ["skipped"]


def test_a_member_of_a_list_is_needed_only_while_it_exists(project):
    trending = {"path": "trending/{day}.csv", "provider": "trending", "start": march(3)}
    project.set(retrieved=[{"path": "retrieved.csv"}, trending]).retrieved(*filler(1, 2, 3))
    project.clicks(f"u,a,{at(3)}")
    assert "trending/2026-03-03.csv" in project.run(4, code=3)
    assert list(project.daily()) == [2]
    project.write("trending/2026-03-03.csv", CLICKS, f"u,a,{at(3, '08:00')}")
    project.run(4)
    assert project.daily(provider="trending") == {3: (1, 1)}


def test_a_local_day_needs_every_file_date_that_overlaps_it(project):
    project.set(timezone="America/Los_Angeles", relevant={"click": {"path": "clicks/{day}.csv", "timezone": "UTC"}})
    project.retrieved(f"u,a,p,{at(1)}", f"u,b,p,{at(2, '13:00')}")
    project.clicks(file="clicks/2026-03-01.csv")
    project.clicks(f"y,y,{at(2, '03:00')}", f"u,a,{at(2, '20:00')}", file="clicks/2026-03-02.csv")
    assert "clicks/2026-03-03.csv" in project.backfill(2, as_of=4, code=3)
    project.clicks(f"u,b,{at(3, '03:00')}", f"z,z,{at(3, '09:00')}", file="clicks/2026-03-03.csv")
    project.backfill(2, as_of=4)
    assert project.daily() == {2: (2, 2)}


def test_an_event_counts_on_its_own_day_whichever_file_holds_it(dated):
    dated.retrieved(*filler(1), file="retrieved/2026-03-01/0.csv")
    dated.retrieved(f"u,a,p,{at(1)}", *filler(9), file="retrieved/2026-03-09/0.csv")
    dated.backfill(2)
    assert dated.daily() == {2: (1, 1)}


@pytest.mark.parametrize(("now", "last"), [("03T02:59", 1), ("03T03:00", 2), ("20T00:00", 4)])
def test_a_day_is_over_after_it_has_settled_and_as_of_cannot_outrun_the_clock(project, now, last):
    clock = datetime.fromisoformat(f"2026-03-{now}").replace(tzinfo=UTC)
    assert Scope(as_of=date(2026, 3, 5)).last_day_over(project.settings, clock) == date(2026, 3, last)
