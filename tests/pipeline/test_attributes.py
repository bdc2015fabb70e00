import pytest

from support.project import at, filler

SEGMENTS = "select day, segment, matches from recall_metrics where direction = 'backward' and provider = '(all)' and dimension <> '(all)' order by 1, 2"


@pytest.fixture
def board(project):
    project.set(attributes={"items": {"path": "jobs.csv", "keep": ["category"]}}, segments=["category"])
    project.clicks(f"u,a,{at(2)}", f"v,a,{at(3)}")
    project.retrieved(*filler(1, 2, 3))
    return project


def test_a_nightly_file_of_live_jobs_rewrites_history_only_when_forced(board):
    board.write("jobs.csv", "item_id,category", "a,nursing", "a,nursing", "a,")
    board.run(3)
    board.write("jobs.csv", "item_id,category", "b,driving")
    board.clicks(f"u,a,{at(2)}", f"w,a,{at(2)}", f"v,a,{at(3)}")
    board.run(4)
    assert board.rows(SEGMENTS) == [("2026-03-02", "nursing", 2), ("2026-03-03", "(unknown)", 1)]
    board.backfill(2, 2, 4, "--force")
    board.run(4)
    assert board.rows(SEGMENTS) == [("2026-03-02", "(unknown)", 2), ("2026-03-03", "(unknown)", 1)]


def test_dated_attributes_come_from_the_latest_snapshot_on_or_before_the_day(board):
    board.set(attributes={"items": {"path": "jobs/{day}.csv", "keep": ["category"]}})
    for day, category in [("2026-02-10", "old"), ("2026-03-04", "future")]:
        board.write(f"jobs/{day}.csv", "item_id,category", f"a,{category}")
    board.run(4)
    assert [row[1] for row in board.rows(SEGMENTS)] == ["old", "old"]
    board.write("jobs/2026-03-03.csv", "item_id,category", "a,late")
    board.delete("jobs/2026-02-10.csv")
    board.run(4)
    assert [row[1] for row in board.rows(SEGMENTS)] == ["old", "late"]


def test_a_missing_attribute_file_is_waited_for_and_a_missing_column_is_named(board):
    assert "jobs.csv" in board.run(code=3)
    board.write("jobs.csv", "item_id,kind", "a,nursing")
    assert "'category'" in board.run(code=4)


def test_several_rows_for_one_id_multiply_no_match_in_any_order(project):
    project.set(attributes={"users": {"path": "users.csv", "keep": ["plan"]}}, segments=["plan"])
    project.clicks(f"u,a,{at(2)}", f"v,a,{at(2)}")
    project.retrieved(*filler(1, 2))
    project.write("users.csv", "user_id,plan", "u,pro", "u,free", "v,free", "v,free", "v,pro")
    project.run()
    assert project.rows("select segment, matches from recall_segments where provider = '(all)'") == [("free", 2)]


def test_item_age_is_banded(project):
    created = [
        "2026-03-02 23:00",
        "2026-02-28",
        "2026-02-27",
        "2026-02-16",
        "2026-01-31",
        "2026-01-30",
        "",
        "2026-03-03",
    ]
    project.set(attributes={"items": {"path": "jobs.csv"}}, segments=["item_age"]).retrieved(*filler(1, 2))
    project.write("jobs.csv", "item_id,created_at", *(f"{i},{day}" for i, day in enumerate(created)))
    project.clicks(*(f"u,{i},{at(2)}" for i in range(len(created))))
    project.run()
    assert {row[1]: row[2] for row in project.rows(SEGMENTS)} == {
        "0": 1,
        "1-2": 1,
        "3-7": 1,
        "8-14": 1,
        "15-30": 1,
        "31+": 1,
        "(unknown)": 2,
    }


def test_an_export_of_attributes_without_rows_is_refused_and_not_captured(project):
    project.clicks(f"u,a,{at(2)}")
    project.retrieved(f"u,a,p,{at(1)}", f"u,a,p,{at(2)}")
    project.write("users.csv", "user_id,locale")
    project.set(attributes={"users": {"path": "users.csv", "keep": ["locale"]}}, segments=["locale"])
    assert "users.csv of the log attributes.users has no rows" in project.run(code=4)
    project.write("users.csv", "user_id,locale", "u,en")
    project.run()
    assert project.column("select distinct segment from recall_segments") == ["en"]
