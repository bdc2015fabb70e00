import pytest

from support.project import CLICKS, at, filler

pytestmark = pytest.mark.slow


def test_each_signal_is_pending_until_its_own_window_closes(project):
    windows = {"application": 1, "interview": 3}
    log = {"path": "outcomes.csv"}
    project.set(
        signals={name: {"maturity_days": n, "log": log | {"where": f"kind = '{name}'"}} for name, n in windows.items()}
    )
    project.clicks(*(f"u,{item},{at(2)}" for item in "abc"))
    project.retrieved(f"u,a,p,{at(1)}", *filler(2))
    applied = [
        ("a", at(2)),
        ("a", at(2, "12:30")),
        ("b", at(3, "23:59:59")),
        ("c", at(2, "11:00")),
        ("c", at(4, "00:00")),
    ]
    project.write(
        "outcomes.csv",
        f"{CLICKS},kind",
        *(f"u,{item},{time},application" for item, time in applied),
        f"u,b,{at(5)},interview",
    )

    project.backfill(2, as_of=4)
    assert (project.daily("application"), project.daily("interview")) == ({2: (1, 2)}, {})
    assert project.column("select signals from recall_dataset order by item_id") == [
        {"application": flag, "interview": None} for flag in (True, True, False)
    ]
    assert project.column("select unmatched from recall_volumes where log = 'application'") == [1]
    assert "interview matures after 2026-03-05" in project.status()[2]["signals"]

    project.backfill(2, as_of=6)
    project.backfill(2, as_of=3)
    assert (project.daily("application"), project.daily("interview")) == ({2: (1, 2)}, {2: (0, 1)})
    assert project.revisions() == {2: 1}


@pytest.fixture
def interviewed(project):
    project.set(
        repeat_days=1,
        relevant={"click": {"path": "clicks/*.csv"}},
        retrieved={"path": "retrieved.csv", "empty_days": "any"},
        signals={"interview": {"maturity_days": 5, "log": {"path": "interviews.csv"}}},
    )
    project.clicks(f"u,a,{at(5)}", file="clicks/later.csv")
    project.retrieved(f"u,a,retargeting,{at(4)}")
    project.clicks(f"u,a,{at(6)}", file="interviews.csv")
    return project


@pytest.mark.parametrize(("first_click", "flags"), [(2, [True, False]), (1, [False])])
def test_an_outcome_belongs_to_the_earliest_open_match_even_one_that_arrives_late(interviewed, first_click, flags):
    flagged = "select signals from recall_dataset order by day"
    interviewed.run(11)
    assert interviewed.column(flagged) == [{"interview": True}]
    interviewed.clicks(f"u,a,{at(first_click)}", file="clicks/earlier.csv")
    interviewed.run(11)
    assert interviewed.column(flagged) == [{"interview": flag} for flag in flags]


def test_a_longer_window_makes_a_signal_pending_again_and_a_removed_one_leaves_nothing(interviewed):
    interviewed.run(11)
    interviewed.set(signals={"interview": {"maturity_days": 7, "log": {"path": "interviews.csv"}}}).run(11)
    assert list(interviewed.daily("interview")) == [2, 3]
    assert interviewed.column("select signals from recall_dataset") == [{"interview": None}]
    interviewed.set(signals=None).run(11)
    assert interviewed.column("select distinct signal from recall_metrics") == ["(all)"]
    assert interviewed.column("select signals from recall_dataset") == [{}]


def test_a_refused_signal_log_keeps_its_published_flags_while_the_day_is_restated(interviewed):
    interviewed.run(11)
    interviewed.write("interviews.csv", "who,what", "u,a")
    interviewed.clicks(f"u,b,{at(5)}", file="clicks/more.csv")
    assert "interviews.csv" in interviewed.run(11, code=4)
    assert (interviewed.daily()[5], interviewed.daily("interview")[5]) == ((1, 2), (1, 1))
    assert interviewed.column("select signals from recall_dataset order by item_id") == [
        {"interview": True},
        {"interview": None},
    ]
