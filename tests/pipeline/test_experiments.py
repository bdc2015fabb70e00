import random

import numpy as np
import pytest
from scipy import stats

from recall import open as open_project
from recall.report.data import read_report_data
from recall.report.diagnosis import Diagnosis
from support.project import CLICKS, at, filler, march

pytestmark = pytest.mark.slow
ASSIGNMENTS = "user_id,experiment,variant,timestamp"
TOO_FEW = "too few users"
RESULT = "select users, control_value, variant_value, verdict from recall_experiments where metric = '{}' and signal = '{}' and stage = '{}' and provider = '(all)'"


def experiment(project, *assignments, **settings):
    project.write("assignments.csv", ASSIGNMENTS, *assignments)
    planned = {"control": "c", "start": march(2), "end": march(3), **settings}
    return project.set(assignments={"path": "assignments.csv"}, experiments={"x": planned})


def result(project, metric="recall", signal="(all)", stage="retrieved"):
    return project.rows(RESULT.format(metric, signal, stage))


@pytest.fixture
def small(on_both):
    """Control: c1 has 1 of 2 covered, and c2 no match. Treatment: t1 has 2 of 3 from its entry on."""
    entered = [
        f"c1,x,c,{at(1)}",
        f"t2,x,t,{at(1)}",
        f"c2,x,c,{at(2)}",
        f"t1,x,t,{at(3)}",
        f"t1,x,t,{at(2, '11:00')}",
        f"t2,x,t,{at(2)}",
        f"t2,x,c,{at(4)}",
    ]
    experiment(on_both, *entered, f"both,x,c,{at(1)}", f"both,x,t,{at(3)}", f"c1,other,t,{at(1)}", f"late,x,t,{at(4)}")
    clicks = [
        ("c1,a", 2),
        ("c1,b", 3),
        ("c1,after", 4),
        ("t1,a", 2),
        ("t1,b", 3),
        ("t1,c", 3),
        ("both,a", 2),
        ("stranger,a", 2),
    ]
    on_both.clicks(*(f"{pair},{at(day)}" for pair, day in clicks), f"t1,before,{at(2, '10:00')}")
    on_both.retrieved(
        *filler(1, 3, 4), *(f"{pair},p,{at(2, '08:00')}" for pair in ("c1,a", "t1,a", "t1,b", "t1,before", "both,a"))
    )
    sent = [
        f"c1,a,{at(2, '09:00')}",
        f"c1,z,{at(2, '09:00')}",
        f"t1,a,{at(2, '09:00')}",
        f"t1,b,{at(2, '11:30')}",
        f"t2,z,{at(3)}",
        f"t2,y,{at(3)}",
        f"t2,w,{at(3)}",
    ]
    on_both.clicks(*sent, file="sent.csv")
    on_both.clicks(f"t1,a,{at(4)}", f"t1,b,{at(4)}", file="replies.csv")
    reply = {"maturity_days": 2, "log": {"path": "replies.csv"}}
    on_both.set(stages={"sent": {"path": "sent.csv", "empty_days": "any"}}, signals={"reply": reply}).run(5)
    return on_both


def test_users_enter_once_and_matches_count_from_then_on(small):
    assert result(small) == [(2, 1 / 2, 2 / 3, TOO_FEW)]
    assert result(small, "per_user") == [(2, 1, 1.5, TOO_FEW)]
    assert result(small, "click_through", stage="sent") == [(2, 1 / 2, 1 / 4, TOO_FEW)]
    assert result(small, "recall", "reply") == [(2, None, 1, TOO_FEW)]
    assert result(small, "per_user", "reply") == [(2, 0, 0.5, TOO_FEW)]
    said = small.recall("experiment x").out
    assert "1 user seen in two variants" in said
    assert "t has too few users for a verdict on overall recall" in said
    assert "All its days are in, so there will not be enough." in said
    assert "nan" not in said.lower().replace("dominan", "")


def test_results_follow_maturing_signals_outlive_the_logs_and_go_with_their_settings(small):
    small.delete("sent.csv", "retrieved.csv")
    small.run(6, code=3)
    assert result(small, "per_user", "reply") == [(2, 0, 1, TOO_FEW)]
    assert result(small, "click_through", stage="sent") == [(2, 1 / 2, 1 / 4, TOO_FEW)]
    small.set(experiments=None).run(5)
    assert small.rows("select * from recall_experiments") == small.rows("select * from recall_experiment_status") == []


@pytest.mark.parametrize(
    ("assignments", "words"),
    [
        (None, "no assignments yet at assignments.csv"),
        (["user_id,timestamp", f"u,{at(2)}"], "no column 'experiment'"),
        ([ASSIGNMENTS, f"u,y,c,{at(2)}"], "no user"),
        ([ASSIGNMENTS, f"u,x,A,{at(2)}", f"v,x,B,{at(2)}"], "The control 'c' has no users. The assignments have: A, B"),
        ([ASSIGNMENTS, f"u,x,c,{at(2)}"], "Only the control"),
    ],
)
def test_bad_assignments_get_a_plain_message_and_never_hold_up_recall(project, assignments, words):
    experiment(project).clicks(f"u,a,{at(2)}")
    project.retrieved(*filler(1, 2))
    project.write("assignments.csv", *assignments) if assignments else project.delete("assignments.csv")
    assert words in project.run()
    assert project.daily() == {2: (0, 1)}
    assert words in project.recall("experiment x", code=1).err
    assert "Choose from: x" in project.recall("experiment y", code=2).err
    project.recall("report --out", project.path("report.html"))


def trial(project, arms, seed=0, **settings):
    """`arms` gives each variant's users and recall. Returns each user's covered and matches."""
    dice, assigned, clicks, retrieved, sums = random.Random(seed), [], [], filler(1, 2), {}
    for arm, (users, recall) in arms.items():
        for user in (f"{arm}{i}" for i in range(users)):
            covered = [dice.random() < recall for _ in range(dice.choice([0, 1, 1, 2, 6]))]
            assigned.append(f"{user},x,{arm},{at(1)}")
            clicks += [f"{user},{item},{at(2)}" for item in range(len(covered))]
            retrieved += [f"{user},{item},p,{at(1)}" for item, hit in enumerate(covered) if hit]
            sums.setdefault(arm, []).append((sum(covered), len(covered)))
    experiment(project, *assigned, **settings).clicks(*clicks)
    project.retrieved(*retrieved)
    return {arm: np.array(pairs).T for arm, pairs in sums.items()}


def test_intervals_are_the_delta_methods_and_verdicts_follow_the_effects(project):
    sums = trial(
        project,
        {"c": (900, 0.3), "down": (900, 0.2), "same": (900, 0.3), "up": (900, 0.4)},
        split=dict.fromkeys(["c", "down", "same", "up"], 1),
    )
    project.run()
    assert [row[3] for row in project.rows(RESULT.format("recall", "(all)", "retrieved") + " order by variant")] == [
        "worse",
        "inconclusive",
        "better",
    ]
    linear = [c.sum() / n.sum() + (c - c.sum() / n.sum() * n) / n.mean() for c, n in (sums["up"], sums["c"])]
    welch = stats.ttest_ind(*linear, equal_var=False)
    row = next(row for row in project.records("experiment x") if row["variant"] == "up" and row["is_primary"])
    assert (row["ci_low"], row["ci_high"], row["p_value"]) == pytest.approx(
        (*welch.confidence_interval(), welch.pvalue)
    )
    assert row["sequential_low"] < row["ci_low"]
    assert (row["cuped_difference"], row["variance_saved"]) == (None, None)
    said = project.recall("experiment x --lift 0.05").out
    assert ("would need" in said, "There is no pre-period" in said) == (True, True)


@pytest.mark.parametrize(("treated", "verdict"), [(700, "invalid"), (40, TOO_FEW)])
def test_a_broken_split_or_a_small_arm_gets_no_verdict(project, treated, verdict):
    trial(project, {"c": (900, 0.2), "t": (treated, 0.6)}, split={"c": 9, "t": 9 if verdict == "invalid" else 0.4})
    project.run()
    assert project.column("select distinct verdict from recall_experiments") == [verdict]


def test_many_arms_are_tested_together_listed_in_order_and_compared_with_any_one(project):
    recalls = {"c": 0.3, "a": 0.25, "b": 0.35, "d": 0.25, "e": 0.35, "h": 0.9}
    sums = trial(project, {arm: (500, own) for arm, own in recalls.items()}, end=march(2), holdout="h")
    project.run()
    del sums["h"]
    values = {arm: c.sum() / n.sum() for arm, (c, n) in sums.items()}
    weights = np.array([n.sum() ** 2 / ((c - values[arm] * n) ** 2).sum() for arm, (c, n) in sums.items()])
    q = weights @ (np.array([*values.values()]) - np.average([*values.values()], weights=weights)) ** 2
    [p_value] = project.column("select any_difference_p_value from recall_experiment_status")
    assert stats.chi2.isf(p_value, 4) == pytest.approx(q, rel=0.1)

    opened, stored = open_project(project.config), project.rows("select * from recall_experiments")
    answer = opened.experiment("x")
    assert answer.sentence.startswith("The arms of x differ on overall recall (p ")
    assert [row["variant"] for row in answer.shown[0].rows] == [*sorted(values, key=values.get, reverse=True), "h"]
    assert opened.experiment("x", against="c").rows == answer.rows
    rows = {row["variant"]: row for row in project.records("experiment x --against a") if row["is_primary"]}
    assert {arm: row["difference"] for arm, row in rows.items()} == pytest.approx(
        {arm: value - values["a"] for arm, value in values.items() if arm != "a"}
    )
    assert (list(rows["b"]), rows["b"]["verdict"]) == (list(answer.rows[0]), "better")
    assert rows["b"]["alpha"] == pytest.approx(0.05 / 10)
    assert project.rows("select * from recall_experiments") == stored
    assert "has no arm 'z'" in project.recall("experiment x --against z", code=2).err
    project.recall("report --out", project.path("report.html"))


def arms_and_notes(project, *assignments, **settings):
    experiment(project, *assignments, **{"end": march(5)} | settings).clicks(f"u,a,{at(2)}")
    project.retrieved(*filler(1, 2, 3, 4, 5))
    project.run(6)
    [(arms, in_two, notes)] = project.rows("select arms, users_in_two_variants, notes from recall_experiment_status")
    return {arm: own["users"] for arm, own in (arms or {}).items()}, in_two, notes


@pytest.mark.parametrize("split", [{"c": 1, "t": 1}, {}])
def test_with_a_split_a_stray_variant_is_no_assignment(project, split):
    rows = [
        f"{user},x,{arm},{at(2)}"
        for user, arm in zip("uuvvwyz", ["c", "false", "t", "off", "false", "c", "h"], strict=True)
    ]
    arms, in_two, notes = arms_and_notes(project, *rows, split=split, holdout="h")
    assert (arms, in_two) == (({"c": 2, "t": 1, "h": 1}, 0) if split else ({"c": 1, "false": 1, "h": 1}, 2))
    assert ("false and off, logged for 3 users" in notes) == bool(split)


@pytest.mark.parametrize(
    ("start", "arms", "words"),
    [
        (4, {"c": 1, "t": 1}, "before start, 2026-03-04, are all to c"),
        (2, {}, "Through 2026-03-03, every assignment is to c, and t first appears on 2026-03-04"),
        (5, {}, "Only the control"),
    ],
)
def test_an_opening_phase_is_ignored_before_the_start_and_named_after_it(project, start, arms, words):
    rows = [f"{user},x,c,{at(day)}" for user in ("u", "v", "gone") for day in (1, 3)]
    found = arms_and_notes(project, *rows, f"u,x,c,{at(4)}", f"v,x,t,{at(4)}", start=march(start))
    assert found[0] == arms
    assert (words in found[2], "phase is ignored" in found[2]) == (True, start < 5)


@pytest.mark.parametrize(
    ("phase", "start", "tester", "words"),
    [
        ([at(3), at(4, "01:00")], 4, False, "is ignored"),
        ([at(2)], 5, False, "is ignored"),
        ([at(2)], 4, True, "is ignored"),
        ([at(2)], 3, True, "biases the result"),
    ],
)
def test_a_phase_ends_when_users_begin_to_leave_it(project, phase, start, tester, words):
    rows = [f"u{user},x,c,{time}" for user in range(60) for time in phase] + [f"qa,x,t,{at(1)}"] * tester
    rows += [f"u{user},x,{'ct'[user % 2]},{at(4, '09:00')}" for user in range(60)]
    arms, _, notes = arms_and_notes(project, *rows, start=march(start))
    assert words in notes
    assert arms == ({"c": 30, "t": 30} if start > 3 else {"c": 30, "t": 1})


def test_a_clear_effect_with_300_users_an_arm_gets_its_verdict_and_so_does_a_new_provider(project):
    trial(project, {"c": (300, 0), "t": (300, 0.15)}, end=march(29))
    project.run()
    assert project.rows(
        "select provider, days, planned_days, verdict from recall_experiments where metric = 'recall' order by 1"
    ) == [
        ("(all)", 1, 28, "better"),
        ("p", 1, 28, "better"),
    ]


def test_days_that_can_never_be_published_are_not_waited_for(project):
    """The 1st is before the first reported day, the 3rd is lost to the stage, and replies lag by two days."""
    trial(project, {"c": (300, 0.3), "t": (300, 0.3)}, start=march(1), end=march(4))
    sent = {"path": "retrieved.csv", "lost_days": [march(3)], "empty_days": "any"}
    reply = {"maturity_days": 2, "log": {"path": "clicks.csv"}}
    project.set(
        retrieved={"path": "retrieved.csv", "empty_days": "any"}, stages={"sent": sent}, signals={"reply": reply}
    )
    looks = "select stage, signal, days, planned_days from recall_experiments where metric = 'recall' and provider = '(all)' order by 1, 2"
    project.run(5)
    assert project.rows(looks)[:3] == [
        ("retrieved", "(all)", 3, 3),
        ("retrieved", "reply", 1, 3),
        ("sent", "(all)", 1, 1),
    ]
    project.run(7)
    assert [days for *_, days, planned in project.rows(looks) if days == planned] == [3, 3, 1, 1]
    [row] = [row for row in project.records("experiment x") if row["is_primary"]]
    assert 1 < (row["sequential_high"] - row["sequential_low"]) / (row["ci_high"] - row["ci_low"]) < 1.25
    said = project.recall("experiment x").out
    assert "A lift of 2.0% would need more users than it has by its planned end." in said


@pytest.mark.parametrize(
    ("end", "words"),
    [(31, "there should be enough in about 6 more days"), (8, "there will not be enough by its planned end")],
)
def test_below_the_floor_it_says_when_there_should_be_enough(project, end, words):
    users = [(f"{arm}{day}_{i}", arm, day) for arm in "ct" for day in range(2, 6) for i in range(5)]
    experiment(project, *(f"{user},x,{arm},{at(day, '01:00')}" for user, arm, day in users), end=march(end))
    project.clicks(*(f"{user},a,{at(day)}" for user, _, day in users))
    project.retrieved(*filler(*range(1, 6)), *(f"{user},a,p,{at(day, '08:00')}" for user, _, day in users[::2]))
    project.run(6)
    assert words in project.recall("experiment x").out
    assert project.rows("select verdict, detectable from recall_experiments where is_primary") == [(TOO_FEW, None)]


def test_cuped_adjusts_by_matches_from_before_entry_alone(project):
    """Users enter on the 3rd or the 4th, and a quarter are new. Those who entered early are treated before the start."""
    dice, assigned, clicks, retrieved, sums = random.Random(0), [], [], filler(1, 2, 3, 4), []
    for user in range(600):
        arm, entry, own, counts = user % 2, dice.choice([2, 3, 4]), dice.betavariate(1, 2), np.zeros(4)
        assigned.append(f"{user},x,{'ct'[arm]},{at(entry, '01:00')}")
        for day in range(entry if user % 8 < 2 else 2, 5):
            for item in range(dice.choice([0, 3, 9])):
                hit = dice.random() < own + 0.1 * arm * (day >= entry)
                clicks.append(f"{user},{day}{item},{at(day)}")
                retrieved += [f"{user},{day}{item},p,{at(day, '08:00')}"] * hit
                counts += (0, 0, hit, 1) if day < entry else (hit, 1, 0, 0) if day >= 3 else 0
        sums.append(counts)
    experiment(project, *assigned, start=march(3), end=march(4)).clicks(*clicks)
    project.retrieved(*retrieved)
    project.run(5)

    covered, matches, covered_before, matches_before = np.array(sums).T.reshape(4, 300, 2)
    recall = covered.sum(axis=0) / matches.sum(axis=0)
    linear = recall + (covered - recall * matches) / matches.mean(axis=0)
    before = covered_before - matches_before * covered_before.sum() / matches_before.sum()
    slope = ((before - before.mean(axis=0)) * linear).sum() / ((before - before.mean(axis=0)) ** 2).sum()
    adjusted = linear - slope * before
    [row] = [row for row in project.records("experiment x") if row["is_primary"]]
    assert (row["cuped_ci_low"], row["cuped_ci_high"]) == pytest.approx(
        stats.ttest_ind(adjusted[:, 1], adjusted[:, 0], equal_var=False).confidence_interval()
    )
    assert row["difference"] == pytest.approx(recall[1] - recall[0])
    assert row["variance_saved"] == pytest.approx(1 - adjusted.var(axis=0).sum() / linear.var(axis=0).sum())
    assert f"That saves {row['variance_saved']:.0%} of the variance." in project.recall("experiment x").out


def test_a_bot_is_pointed_out_and_capped(project):
    trial(project, {"c": (900, 0.3), "t": (900, 0.4)})
    with project.path("clicks.csv").open("a") as clicks:
        clicks.writelines(f"t0,bot{i},{at(2)}\n" for i in range(3000))
    project.run()
    said = project.recall("experiment x").out
    assert "A few users dominate t" in said
    [capped] = project.column("select capped_difference from recall_experiments where is_primary")
    assert f"is {capped * 100:+.2f} points (" in said
    [(difference, capped_low)] = project.rows(
        "select difference, capped_ci_low from recall_experiments where is_primary"
    )
    assert difference < 0 < capped_low


def test_organic_and_holdout_readings_recover_a_planted_recall(project):
    """`shown` truly covers 30% of what users want and `rival` 45%. Only shown's jobs are recommended, and clicked."""
    dice, assigned, clicks, retrieved = random.Random(1), [], [], filler(1, 2)
    for user in range(3000):
        holdout = user % 3 == 0
        assigned.append(f"{user},x,{'h' if holdout else 'c'},{at(1)}")
        clicks += [f"{user},{item},{at(2)}," for item in range(3)]
        retrieved += [
            f"{user},{item},{name},{at(1)}"
            for item in range(3)
            for name, p in (("shown", 0.3), ("rival", 0.45))
            if dice.random() < p
        ]
        retrieved += [f"{user},pushed{item},shown,{at(1)}" for item in range(3)]
        clicks += [] if holdout else [f"{user},pushed{item},{at(2)},shown" for item in range(3)]
    experiment(project, *assigned, holdout="h").write("clicks.csv", f"{CLICKS},attributed_to", *clicks)
    project.retrieved(*retrieved)
    project.run()

    data = read_report_data(project.settings)
    diagnosis = Diagnosis(data, data.default_range, "(all)")
    credit = diagnosis.credit.loc["shown"]
    assert credit["covered"] / diagnosis.matches == pytest.approx(0.58, abs=0.02)
    assert credit["covered_organic"] / (diagnosis.matches - diagnosis.attributed) == pytest.approx(0.3, abs=0.02)
    holdout = next(row for row in data.experiments[0].rows[::-1] if row["provider"] == "shown")
    assert (holdout["is_primary"], holdout["variant_value"]) == (False, pytest.approx(0.3, abs=0.02))
    assert "40.0% of matches. On all matches it is shown, rival, p; on organic ones, rival, shown, p." in " ".join(
        map(str, diagnosis.findings)
    )


def test_click_through_can_be_primary_and_its_floor_counts_users_with_deliveries(project):
    users = [(arm, f"{arm}{i}", i < clickers) for arm, clickers in (("c", 5), ("t", 60)) for i in range(600)]
    experiment(project, *(f"{user},x,{arm},{at(1)}" for arm, user, _ in users), primary={"metric": "click_through"})
    project.clicks(*(f"{user},a,{at(2)}" for _, user, clicks in users if clicks))
    project.retrieved(*filler(1), *(f"{user},a,p,{at(2, '08:00')}" for _, user, _ in users))
    project.set(stages={"sent": {"path": "retrieved.csv"}}).run()
    assert project.rows("select metric, variant_value, verdict from recall_experiments where is_primary") == [
        ("click_through", 0.1, "better")
    ]


def test_early_assignments_count_and_a_result_is_kept_through_trouble_only_for_the_same_question(project):
    experiment(project).set(assignments={"path": "assigned/{day}.csv"}).clicks(f"u,a,{at(2)}")
    project.retrieved(*filler(1, 2))
    project.write("assigned/2026-02-20.csv", ASSIGNMENTS, "u,x,c,2026-02-20", "v,x,t,2026-02-20")
    project.run()
    project.write("assigned/2026-03-02.csv", "wrong,header", "1,2")
    project.run()
    assert result(project, "per_user") == [(1, 1, 0, TOO_FEW)]
    assert "refused" in project.recall("experiment x").out
    project.set(experiments={"x": project.values["experiments"]["x"] | {"control": "t"}}).run()
    assert result(project, "per_user") == []
