"""A retrieved log that holds a sample of the users."""

import numpy as np
import pytest

from recall.metrics.experiments.left_out import unequal_shares
from support.project import at, march

RULE = {"where": "try_cast(user_id as bigint) % 10 = 3"}


def sampled(project, users=200):
    """A tenth of the users are logged, and half of their matches are covered."""
    project.clicks(*(f"{user},{item},{at(2)}" for user in range(users) for item in "ab"))
    project.retrieved(*(f"{user},a,p,{at(day, '08:00')}" for user in range(3, users, 10) for day in (1, 2)))
    return project


@pytest.mark.parametrize("population", [RULE, "served", {"where": "cast(user_id as integer) % 10 = 3 -- by the id"}])
def test_matches_outside_count_nowhere_and_are_counted(project, population):
    said = sampled(project).set(population=population).run()
    assert "Left out 360 of 400 matches on 2026-03-02" in said
    assert (project.daily(), len(project.rows("select * from recall_dataset"))) == ({2: (20, 40)}, 40)
    assert project.rows("select matches, left_out, left_out_share from recall_population") == [(40, 360, 0.9)]
    summary = project.recall("summary")
    assert "leaves out 360 matches" in summary.out + summary.err and "sample?" not in summary.out + summary.err
    assert "outside the population" in project.records("explain", 14, "a")[-1]["why"]


def test_a_population_is_applied_to_days_whose_logs_have_expired(project):
    sampled(project).run()
    project.delete("retrieved.csv")
    project.set(population=RULE).run()
    assert project.daily() == {2: (20, 40)}
    assert project.column("select distinct cause from recall_restatements") == ["changed settings"]


@pytest.mark.parametrize(
    "where", ["user_id % 10 = 3", "locale = 'fr'", "true) or (true", "random() < 0.1", "(select true)"]
)
def test_a_condition_that_is_not_of_one_user_is_refused(project, where):
    assert "The population's where is wrong" in sampled(project).set(population={"where": where}).run(code=2)


def test_served_does_not_hide_ids_that_do_not_correspond(project):
    sampled(project).retrieved(*(f"other,a,p,{at(day)}" for day in (1, 2)))
    assert "ids don't correspond" in project.set(population="served").run(code=4)


def test_an_undeclared_sample_is_asked_about_and_gets_no_advice_to_serve_more(project):
    sampled(project).run()
    overall = project.records("summary")[0]
    assert (overall["recall"], overall["served_matches"], overall["served_recall"]) == (0.05, 40, 0.5)
    for command in ("check", "summary", "report --format markdown"):
        said = " ".join(" ".join(project.recall(command)[1:]).split())
        assert "5.0% of all, and 50.0% among served users. Is that log a sample?" in said and "population" in said
        assert "Retrieve for more users" not in said and "may not correspond" not in said


def test_evaluate_leads_with_served_users_where_most_of_the_gain_is_of_others(project):
    sampled(project).run()
    project.clicks(*(f"{user},a,{at(2, '08:00')}" for user in range(200)), file="copy.csv")
    [row] = project.records("evaluate", project.path("copy.csv"))
    assert (row["gained"], row["gained_unserved"]) == (180, 180)
    said = " ".join(" ".join(project.recall("evaluate", project.path("copy.csv"))[1:]).split())
    assert "Among served users, adding the candidates would have left recall at 50.0%" in said


@pytest.mark.slow
def test_a_fall_in_the_share_of_served_users_is_an_incident_though_their_recall_holds(project):
    days, served = range(1, 15), {day: 300 if day < 12 else 200 for day in range(1, 15)}
    project.clicks(*(f"{user},{day}-{item},{at(day)}" for day in days for user in range(400) for item in "ab"))
    project.retrieved(*(f"{u},{day}-a,p,{at(day, '08:00')}" for day in days for u in range(served[day])))
    alerts = {"min_history_days": 7, "min_volume_drop": 0.9}
    project.set(population="served", lookback_days=0, end=march(14), alerts=alerts).run(15)
    [(measure, explanation)] = project.rows("select measure, explanation from recall_incidents")
    assert measure == "population" and "inside the population fell from 75.0% to 50.0%" in explanation


def test_an_experiment_says_that_its_arms_are_served_unequally(project):
    project.clicks(*(f"{user},a,{at(2)}" for user in range(400)))
    project.retrieved(*(f"{u},a,p,{at(day, '08:00')}" for u in range(400) if u % 4 != 1 for day in (1, 2)))
    arms = (f"{user},x,{'ab'[user % 2]},{at(2, '00:00')}" for user in range(400))
    project.write("arms.csv", "user_id,experiment,variant,timestamp", *arms)
    experiments = {"x": {"control": "a", "start": march(2)}}
    project.set(population="served", assignments={"path": "arms.csv"}, experiments=experiments).run()
    [notes] = project.column("select notes from recall_experiment_status")
    assert "leaves out 50.0% of the matches in b and 0.0% in a" in notes


def test_equal_arms_are_seldom_called_unequal():
    dice, said = np.random.default_rng(1), 0
    for _ in range(400):
        matches = dice.geometric(0.3, 900).astype(float)
        left_out = matches * (dice.random(900) < 0.8)
        said += bool(unequal_shares(dict.fromkeys("abc", 500), "a", np.arange(900) % 3, matches, left_out))
    assert said <= 0.07 * 400
