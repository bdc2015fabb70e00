import csv
import io
import random

import pytest

import recall
from support.project import CLICKS, at, filler, march

pytestmark = pytest.mark.slow
ASSIGNMENTS = "user_id,experiment,variant,timestamp"
USERS = "select segment, control_users, users from recall_experiment_segments where is_primary and dimension = '{}' order by 1"


def experiment(project, *assignments, users="users.csv", segments=("plan",), start=2, end=5):
    project.write("assignments.csv", ASSIGNMENTS, *assignments)
    return project.set(
        assignments={"path": "assignments.csv"},
        experiments={"x": {"control": "c", "start": march(start), "end": march(end)}},
        attributes={"users": {"path": users, "keep": ["plan"]}},
        segments=list(segments),
    )


def three_users(project, **settings):
    """Early enters on the 2nd and matches on the 4th. Late enters on the 4th, and idle never matches."""
    experiment(project, f"early,x,t,{at(2)}", f"idle,x,c,{at(2)}", f"late,x,t,{at(4, '01:00')}", **settings)
    project.clicks(f"early,a,{at(4)}", f"late,a,{at(4)}")
    project.retrieved(*filler(*range(1, 13)))
    return project


def plans(project, file, plan):
    project.write(file, "user_id,plan", *(f"{user},{plan}" for user in ("early", "idle", "late")))


def trial(project, effects, users=300):
    """`effects` gives each plan's gain in recall."""
    dice, assigned, clicks, retrieved, attributes = random.Random(0), [], [], filler(1, 2), []
    for plan, effect in effects.items():
        for number in range(2 * users if plan != "rare" else 10):
            user, treated = f"{plan}{number}", number % 2
            assigned.append(f"{user},x,{'ct'[treated]},{at(1)}")
            attributes.append(f"{user},{plan}")
            for item in range(dice.choice([0, 1, 2, 6])):
                clicks.append(f"{user},{item},{at(2)}")
                retrieved += [f"{user},{item},p,{at(1)}"] * (dice.random() < 0.3 + effect * treated)
    experiment(project, *assigned, end=2).clicks(*clicks)
    project.retrieved(*retrieved)
    project.write("users.csv", "user_id,plan", *attributes)
    project.run()


def test_an_effect_in_one_segment_is_found_there_and_said_to_differ(on_both):
    project = on_both
    trial(project, {"free": 0, "paid": 0.2, "rare": 0.5})
    rows = project.records("experiment x --by plan")
    whole, primary = project.records("experiment x")[0], [row for row in rows if row["is_primary"]]
    assert [(row["segment"], row["verdict"], row["heterogeneity"]) for row in primary] == [
        ("free", "inconclusive", "differs"),
        ("paid", "better", "differs"),
        ("rare", "too few users", "differs"),
    ]
    assert rows[0].keys() - whole.keys() == {"dimension", "segment", "heterogeneity", "heterogeneity_p_value"}
    assert (sum(row["users"] for row in primary), primary[0]["alpha"]) == (whole["users"], 0.05 / 3)
    reversed_ = [row for row in project.records("experiment x --by plan --against t") if row["is_primary"]]
    assert [-row["difference"] for row in reversed_] == pytest.approx([row["difference"] for row in primary])
    said = project.recall("experiment x --by plan").out
    assert "the effect of t on overall recall differs by plan" in said
    assert said.endswith("It is better in the segment paid. There are too few users in 1 of 3 segments.\n")
    assert len(list(csv.DictReader(io.StringIO(project.recall("experiment x --by plan --format csv").out)))) == len(
        rows
    )
    answer = recall.open(project.config).experiment("x", by="plan")
    assert (len(answer.to_pandas()), "<svg" in answer._repr_html_()) == (len(rows), True)

    # A segment's row is that of an experiment of its users alone.
    lines = project.path("assignments.csv").read_text().splitlines()
    project.write("assignments.csv", ASSIGNMENTS, *(line for line in lines if line.startswith("paid")))
    project.run()
    alone = project.records("experiment x")[0]
    for column in ("users", "control_value", "variant_value", "ci_low", "ci_high", "p_value"):
        assert primary[1][column] == pytest.approx(alone[column])
    assert "is not tested" in project.recall("experiment x --by plan").out
    project.set(experiments=None).run()
    assert project.rows("select * from recall_experiment_segments") == []


def test_one_effect_in_all_segments_is_not_called_the_same(project):
    trial(project, {"free": 0.2, "paid": 0.2})
    said = project.recall("experiment x --by plan").out
    assert "no clear evidence that the effect of t on overall recall differs by plan" in said
    assert "does not show that it is the same. It is better in the segments free and paid." in said


def test_dated_attributes_are_those_in_force_at_entry(project):
    three_users(project, users="users/{day}.csv")
    for day, plan in ((1, "first"), (3, "(unknown)"), (5, "last")):
        plans(project, f"users/{march(day)}.csv", plan)
    project.run(6)
    assert project.rows(USERS.format("plan")) == [("\\(unknown)", 0, 1), ("first", 1, 1)]


def test_users_who_entered_before_the_first_snapshot_are_unknown(project):
    plans(three_users(project, users="users/{day}.csv"), f"users/{march(3)}.csv", "later")
    project.run(6)
    assert project.rows(USERS.format("plan")) == [("(unknown)", 1, 1), ("later", 0, 1)]
    assert "plan is (unknown) for 2 users" in project.recall("experiment x --by plan").out


def test_undated_attributes_stay_as_they_were_captured_on_the_day_of_entry(project):
    three_users(project)
    for as_of, plan in ((3, "first"), (5, "second"), (6, "last")):
        plans(project, "users.csv", plan)
        project.run(as_of)
    assert project.rows(USERS.format("plan")) == [("first", 1, 1), ("second", 0, 1)]


def test_activity_is_that_of_the_days_before_entry(project):
    plans(three_users(project, segments=["user_activity"]), "users.csv", "free")
    project.clicks(
        *(f"late,{item},{at(3)}" for item in "abc"), f"early,a,{at(1)}", f"early,b,{at(3)}", f"idle,a,{at(2)}"
    )
    project.run(6)
    assert project.rows(USERS.format("user_activity")) == [("0", 1, 0), ("1-2", 0, 1), ("3-9", 0, 1)]


def test_a_finished_experiment_keeps_its_segments_and_its_pre_period_as_they_expire(project):
    three_users(project, users="users/{day}.csv", start=4).set(dataset_retention_days=5)
    project.clicks(f"late,z,{at(2)}", f"early,a,{at(4)}", f"late,a,{at(4)}")
    for day in range(1, 13):
        plans(project, f"users/{march(day)}.csv", f"of{day}")
    tables = ("select * from recall_experiments", "select * from recall_experiment_segments")
    project.run(6)
    finished = list(map(project.rows, tables))
    assert project.column("select users_with_pre_period from recall_experiment_status") == [1]
    for as_of in (8, 13):
        project.delete(f"users/{march(1 if as_of == 8 else 2)}.csv")
        project.run(as_of)
        assert list(map(project.rows, tables)) == finished


def test_an_experiment_with_no_matches_yet_has_its_segments(project):
    plans(three_users(project, segments=["plan", "user_activity"]), "users.csv", "free")
    project.clicks(f"stranger,a,{at(2)}")
    project.run(3)
    assert project.rows(USERS.format("plan")) == [("free", 1, 2)]
    assert "There are too few users in 1 of 1 segment." in project.recall("experiment x --by plan").out


def test_only_attributes_of_users_can_split_an_experiment(project):
    plans(three_users(project, segments=["device", "origin"]), "users.csv", "free")
    project.write("clicks.csv", f"{CLICKS},device", f"early,a,{at(4)},phone")
    project.set(relevant={"click": {"path": "clicks.csv", "keep": ["device"]}}).run(6)
    for dimension in ("device", "origin"):
        assert "A treatment can change" in project.recall("experiment x --by", dimension, code=2).err
    assert "'plan' is not in segments" in project.recall("experiment x --by plan", code=2).err
    project.set(segments=["plan"])
    assert "`recall run` analyses it" in project.recall("experiment x --by plan", code=1).err
    project.run(6)
    assert project.rows(USERS.format("plan")) == [("free", 1, 2)]
