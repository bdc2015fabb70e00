import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from recall import pipeline
from recall.metrics.tables import TABLES
from recall.planning.scope import Scope
from support.project import CLICKS, at, filler, march

pytestmark = pytest.mark.slow
DATED = {"path": "retrieved/{day}/*.csv"}


@pytest.fixture
def published(project):
    """Three days. The 2nd has two matches, covered by two files of the 1st."""
    project.set(retrieved=DATED).clicks(f"u,a,{at(2)}", f"u,b,{at(2)}", f"u,c,{at(4)}")
    project.retrieved(f"u,a,p,{at(1)}", file="retrieved/2026-03-01/a.csv")
    project.retrieved(f"u,b,q,{at(1)}", file="retrieved/2026-03-01/b.csv")
    for day in (2, 3, 4):
        project.retrieved(*filler(day), file=f"retrieved/{march(day)}/0.csv")
    project.run(5)
    assert project.daily() == {2: (2, 2), 3: (0, 0), 4: (0, 1)}
    return project


def test_a_late_file_restates_only_its_days_and_the_change_is_recorded(published):
    published.retrieved(f"u,c,p,{at(3)}", file="retrieved/2026-03-03/late.csv")
    assert published.status(5)[4]["status"] == "stale"
    published.run(5)
    assert published.daily()[4] == (1, 1)
    assert published.revisions() == {2: 1, 3: 1, 4: 2}
    assert published.rows(
        "select day, provider, old_covered, new_covered, cause from recall_restatements order by 2"
    ) == [(march(4), provider, 0, 1, "changed files: retrieved") for provider in ("(all)", "p")]


def test_a_corrected_file_leaves_no_old_rows(published):
    published.retrieved(f"u,z,p,{at(1)}", file="retrieved/2026-03-01/b.csv")
    published.run(5)
    assert (published.daily()[2], published.daily(provider="q")) == ((1, 2), {})
    assert published.rows("select old_covered, new_covered from recall_restatements where provider = 'q'") == [
        (1, None)
    ]


def test_compacted_or_touched_files_change_nothing(published):
    before = published.published()
    published.delete("retrieved/2026-03-01/a.csv", "retrieved/2026-03-01/b.csv")
    published.retrieved(f"u,b,q,{at(1)}", f"u,a,p,{at(1)}", file="retrieved/2026-03-01/all.csv")
    published.path("clicks.csv").touch()
    assert "No recall has changed" in published.run(5)
    assert published.published() == before


def test_restate_days_bounds_the_search_for_changed_files_but_not_known_staleness(published):
    published.set(restate_days=2).retrieved(f"u,z,q,{at(1)}", file="retrieved/2026-03-01/b.csv")
    published.run(5)
    assert published.daily()[2] == (2, 2)
    published.set(min_lead_seconds=1).run(5)
    assert published.daily()[2] == (1, 2)
    assert published.column("select distinct cause from recall_restatements") == ["changed settings"]


def test_a_backfill_finds_old_changes_and_mends_earlier_forward_rows(published):
    published.set(restate_days=0).retrieved(f"u,c,p,{at(3)}", file="retrieved/2026-03-03/0.csv")
    published.backfill(4, as_of=5)
    assert published.daily()[4] == (1, 1)
    assert published.column(
        "select covered from recall_metrics where direction = 'forward' and day = '2026-03-03' and provider = 'p'"
    ) == [1]


@pytest.mark.parametrize("gone", [["a"], ["a", "b"]])
def test_expired_files_keep_their_rows_take_signals_and_freeze_what_needs_them(published, gone):
    published.delete(*(f"retrieved/2026-03-01/{name}.csv" for name in gone))
    published.set(signals={"reply": {"maturity_days": 1, "log": {"path": "replies.csv"}}})
    published.clicks(f"u,a,{at(3)}", file="replies.csv")
    published.run(5)
    assert (published.daily()[2], published.daily("reply")[2]) == ((2, 2), (1, 1))

    published.clicks(f"u,a,{at(2)}", f"u,b,{at(2)}", f"u,new,{at(2)}", f"u,c,{at(4)}")
    assert "Frozen" in published.run(5)
    assert (published.daily()[2], published.status(5)[2]["status"]) == ((2, 2), "frozen")
    assert published.column("select distinct status from recall_days") == ["published"]


def test_force_accepts_a_partial_loss_but_never_counts_a_missing_day_as_zero(published):
    published.delete("retrieved/2026-03-01/a.csv")
    published.backfill(2, 2, 5, "--force")
    published.run(5)
    assert published.daily()[2] == (1, 2)
    published.delete("retrieved/2026-03-01/b.csv")
    assert "Frozen" in published.set(min_lead_seconds=1).backfill(2, 2, 5, "--force")
    published.run(5)
    assert published.daily()[2] == (1, 2)


def test_a_late_file_restates_a_day_whose_other_files_have_expired(published):
    for day in (1, 2, 3):
        shutil.rmtree(published.path(f"retrieved/{march(day)}"))
    published.retrieved(f"u,c,p,{at(4, '09:00')}", file="retrieved/2026-03-04/late.csv")
    published.run(5)
    assert published.daily()[4] == (1, 1)


def test_a_new_segment_needs_no_expired_retrievals(published):
    shutil.rmtree(published.path("retrieved"))
    published.set(segments=["origin"]).run(5)
    assert published.rows(
        "select segment, covered from recall_metrics where dimension = 'origin' and provider = 'q' and direction = 'backward'"
    ) == [("organic", 1)]


def test_a_rolling_file_that_sheds_days_and_hours_keeps_history(project):
    clicks = [f"u,{day}{hour},{at(day, f'{hour}:00')}" for day in range(1, 7) for hour in (10, 20)]
    project.retrieved(*filler(*range(1, 7)))
    project.clicks(*clicks[:8])
    project.run(5)
    for shed in (3, 5, 6):
        project.clicks(*clicks[shed:])
        project.retrieved(*filler(*range(3, 7)))
        project.run(7)
        assert project.daily() == dict.fromkeys(range(2, 7), (0, 2))


def test_changed_files_may_not_halve_a_count_unless_forced_but_settings_may(project):
    rows = [f"u{i},a,{at(2)}" for i in range(100)]
    project.retrieved(*filler(1, 2), f"u0,a,p,{at(1)}")
    project.clicks(*rows)
    project.run()
    project.clicks(*rows[:50])
    assert "--force" in project.run(code=4)
    assert (project.daily(), project.status()[2]["status"]) == ({2: (1, 100)}, "blocked")
    project.set(providers=["q"], retrieved={"path": "retrieved.csv", "empty_days": [march(25)]}).run(code=4)
    project.backfill(2, 2, 3, "--force")
    assert project.daily() == {2: (1, 50)}
    project.clicks(*rows)
    project.run()
    project.set(relevant={"click": {"path": "clicks.csv", "where": "user_id = 'u0'"}}).run()
    assert project.daily() == {2: (1, 1)}


def test_restoring_a_refused_file_unblocks_its_days_without_a_new_revision(published):
    published.write("retrieved/2026-03-01/a.csv", CLICKS, f"u,a,{at(1)}")
    assert "provider" in published.run(5, code=4)
    assert published.daily()[2] == (2, 2)
    published.retrieved(f"u,a,p,{at(1)}", file="retrieved/2026-03-01/a.csv")
    published.run(5)
    assert published.rows("select distinct status, revision from recall_days") == [("published", 1)]


def test_days_that_are_no_longer_reported_are_withdrawn(published):
    published.set(lookback_days=2, end=march(3)).run(5)
    assert published.daily() == {3: (0, 0)}
    assert published.revisions().keys() == {3}
    assert published.column("select count(*) from recall_metrics where direction = 'forward'") == [0]


def test_an_earlier_as_of_takes_nothing_back(published):
    before = published.published()
    published.run(3)
    published.run(1)
    assert published.published() == before


def test_a_new_version_of_a_table_restates_nothing_until_a_backfill(published, monkeypatch):
    """The rows of the 2nd are made those of an earlier method, which gave provider q no credit."""
    with closing(sqlite3.connect(published.path(".recall/warehouse.sqlite"))) as warehouse, warehouse:
        warehouse.execute("update recall_metrics set covered = 0 where provider = 'q' and day = '2026-03-02'")
        warehouse.execute("update recall_units set digests = json_replace(digests, '$.recall_metrics', 'earlier')")
    published.backfill(2, 2, 5)
    monkeypatch.setitem(TABLES, "recall_metrics", replace(TABLES["recall_metrics"], version=99))
    published.run(5)
    assert published.daily(provider="q")[2] == (0, 2)
    published.backfill(2, 2, 5)
    assert (published.daily(provider="q")[2], published.revisions()) == ((1, 2), {2: 2, 3: 1, 4: 1})
    assert published.rows("select provider, old_covered, new_covered, cause from recall_restatements") == [
        ("q", 0, 1, "upgrade")
    ]


def test_partitions_are_removed_two_days_after_their_last_use_and_no_sooner(published):
    def partitions_after(hours):
        now = datetime.now(UTC) + timedelta(hours=hours)
        pipeline.run(published.settings, Scope(date(2026, 3, 5)), now=now)
        return len(list(published.folder.glob(".recall/**/*.parquet")))

    in_use = partitions_after(0)
    published.retrieved(f"u,z,q,{at(1)}", file="retrieved/2026-03-01/b.csv")
    assert partitions_after(0) == partitions_after(47) > in_use
    assert partitions_after(49) == in_use


def clicks_on(*days, item="a"):
    return [f"u{day}{hour},{item},{at(day, f'{hour}:00')}" for day in days for hour in (10, 20)]


@pytest.fixture
def rolling(project):
    project.set(relevant={"click": {"path": "c/*.csv", "where": "item_id = 'a'"}}).retrieved(*filler(*range(1, 8)))
    project.clicks(*clicks_on(1, 2, 3, 4), file="c/all.csv")
    project.run(5)
    return project


@pytest.mark.parametrize(
    "versions",
    [
        [[], clicks_on(4, 5, 6)],
        [[f"late,a,{at(2)}", *clicks_on(4, 5, 6)]],
        [[f"u,left_out,{at(3, '23:00')}", *clicks_on(4, 5, 6)]],
    ],
    ids=["emptied for a moment", "with a late row", "cut where only left-out rows remain"],
)
def test_a_rolling_file_keeps_history_however_it_rolls(rolling, versions):
    for rows in versions:
        rolling.clicks(*rows, file="c/all.csv")
        rolling.run(5)
    rolling.run(7)
    assert rolling.daily() == dict.fromkeys(range(2, 7), (0, 2))


def test_history_survives_a_new_path_and_a_forced_backfill_of_later_days(rolling):
    rolling.clicks(*clicks_on(4, 5, 6), file="c/all.csv")
    rolling.run(7)
    rolling.path("c/all.csv").rename(rolling.path("moved.csv"))
    rolling.set(relevant={"click": {"path": "typo.csv"}}).run(7, code=3)
    rolling.set(relevant={"click": {"path": "moved.csv", "where": "item_id = 'a'"}}).run(7)
    rolling.backfill(5, 5, 7, "--force")
    rolling.run(7)
    assert rolling.daily() == dict.fromkeys(range(2, 7), (0, 2))


def test_undated_files_expire_one_by_one_while_others_arrive(project):
    project.set(relevant={"click": {"path": "c/*.csv"}}).retrieved(*filler(*range(1, 6)))
    for day in range(1, 5):
        project.clicks(*clicks_on(day), *([f"late,a,{at(2)}"] if day == 4 else []), file=f"c/{day}.csv")
    project.run(5)
    project.delete("c/1.csv", "c/2.csv", "c/3.csv")
    project.clicks(*clicks_on(5), file="c/5.csv")
    project.run(6)
    assert project.daily() == {2: (0, 3), 3: (0, 2), 4: (0, 2), 5: (0, 2)}


def test_a_complete_file_that_vanishes_does_not_make_later_days_empty(rolling):
    rolling.delete("c/all.csv")
    rolling.run(5)
    assert "c/*.csv" in rolling.run(7, code=3)
    assert list(rolling.daily()) == [2, 3, 4]


def test_a_backfill_restates_the_other_days_that_depend_on_what_it_found_changed(published):
    published.retrieved(f"u,c,p,{at(3)}", file="retrieved/2026-03-03/0.csv")
    assert "Restated backward recall for 2026-03-04" in published.backfill(3, as_of=4)
    assert (published.daily()[4], published.rows("select * from recall_held")) == ((1, 1), [])


def test_a_backfill_under_new_settings_says_which_days_it_left_out_of_date(published):
    published.set(min_lead_seconds=60).backfill(3, as_of=5)
    reasons = published.column("select reason from recall_days order by day")
    assert [bool(each and "recall run" in each) for each in reasons] == [True, False, True]
    published.run(5)
    assert published.rows("select * from recall_held") == []


def test_an_earlier_as_of_leaves_a_waiting_signal_waiting(published):
    published.set(signals={"reply": {"maturity_days": 2, "log": {"path": "replies/{day}.csv"}}}).run(5, code=3)
    published.run(4)
    assert published.rows("select day, status from recall_held") == [(march(2), "waiting")]
    assert published.column("select resolved_on from recall_incidents") == [None]


def test_copies_of_expired_retrievals_are_removed(published):
    shutil.rmtree(published.path("retrieved"))
    for hours in (0, 49):
        pipeline.run(published.settings, Scope(date(2026, 3, 5)), now=datetime.now(UTC) + timedelta(hours=hours))
    assert len(list(published.folder.glob(".recall/**/events/*"))) == len({2, 4})
    assert published.daily()[2] == (2, 2)


@pytest.mark.parametrize("path", ["c/*/*.csv", "c/{day}/*.csv"])
@pytest.mark.parametrize(("rows", "matches"), [(1, 10), (11, 11)], ids=["a late row", "a new export"])
def test_only_a_whole_export_replaces_a_day_that_has_expired(project, path, rows, matches):
    project.set(relevant={"click": {"path": path}}, end=march(3)).retrieved(*filler(1, 2, 3))
    for day in (1, 2, 3):
        project.clicks(*(f"u{i},{day},{at(day)}" for i in range(10)), file=f"c/{march(day)}/first.csv")
    project.run(4)
    project.delete("c/2026-03-01/first.csv", "c/2026-03-02/first.csv")
    project.run(4)
    project.clicks(*(f"v{i},2,{at(2)}" for i in range(rows)), file="c/2026-03-02/second.csv")
    project.run(4)
    assert project.daily() == {2: (0, matches), 3: (0, 10)}


def test_a_late_row_in_another_days_undated_file_replaces_nothing_but_compaction_does(project):
    project.set(relevant={"click": {"path": "c/*.csv"}}).retrieved(*filler(*range(1, 6)))
    for day in (2, 3):
        project.clicks(*clicks_on(day), file=f"c/{day}.csv")
    project.run(4)
    project.delete("c/2.csv")
    project.clicks(*clicks_on(4), f"late,a,{at(2)}", file="c/4.csv")
    project.run(5)
    assert project.daily() == {2: (0, 2), 3: (0, 2), 4: (0, 2)}
    project.delete("c/3.csv", "c/4.csv")
    project.clicks(f"late,a,{at(2)}", *clicks_on(3, 4, item="b"), file="c/all.csv")
    project.run(5)
    assert project.daily() == {2: (0, 2), 3: (0, 2), 4: (0, 2)}
    assert project.column("select distinct item_id from recall_dataset where day > '2026-03-02'") == ["b"]


def test_files_that_a_narrowed_path_leaves_out_have_not_expired(published):
    published.set(retrieved={"path": "retrieved/{day}/[0a].csv"}).run(5)
    assert (published.daily()[2], published.daily(provider="q")) == ((1, 2), {})
