"""Values and drops against brute force, and what happens when their logs are late, wrong or gone."""

import shutil

import pytest

from support.large_sites import large_world, write_large_world
from support.project import CLICKS, at, filler, march
from support.worlds import assert_matches_reference, random_world, with_values_and_drops, write_world

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", range(4))
def test_every_table_equals_brute_force(project, seed):
    """The odd worlds also have aliases, and one of them a population."""
    world = with_values_and_drops(large_world(seed) if seed % 2 else random_world(seed), seed)
    write_large_world(world, project).run(20)
    assert_matches_reference(project, world)


def test_setting_them_later_restates_no_recall_and_unsetting_them_removes_their_rows(on_both):
    plain, world = (with_values_and_drops(random_world(4), 4) for _ in range(2))
    plain.valued, plain.drops = (), {}
    write_world(plain, on_both).run(9)
    for each in (world, plain):
        write_world(each, on_both).run(20)
        assert_matches_reference(on_both, each)
    assert (on_both.rows("select * from recall_restatements"), on_both.rows("select * from recall_held")) == ([], [])


@pytest.fixture
def filtered(project):
    """Each day, u's match is retrieved and then dropped by the rule far."""
    for day in (1, 2, 3):
        project.clicks(f"u,a{day},{at(day)}", file=f"c/{march(day)}.csv")
        project.retrieved(f"u,a{day},p,{at(day, '08:00')}", file=f"r/{march(day)}.csv")
        project.retrieved(*filler(day), file=f"f/{march(day)}.csv")
        project.write(f"d/{march(day)}.csv", f"{CLICKS},reason", f"u,a{day},{at(day, '08:00')},far")
    return project.set(
        relevant={"click": {"path": "c/{day}.csv"}},
        retrieved={"path": "r/{day}.csv"},
        stages={"filtered": {"path": "f/{day}.csv"}},
        drops={"filtered": {"path": "d/{day}.csv"}},
        signals={"reply": {"maturity_days": 1, "log": {"path": "c/{day}.csv"}}},
    )


def lost(project, signal="(all)"):
    return project.rows(f"select day, reason, lost from recall_drops where signal = '{signal}' order by day")


def test_a_late_log_of_drops_holds_up_only_its_table_and_a_correction_restates_it(filtered):
    filtered.delete("d/2026-03-03.csv")
    assert "Waiting: drops, stage filtered for 2026-03-03" in filtered.run(4, code=3)
    assert filtered.rows("select day, direction from recall_held") == [(march(3), "drops")]
    assert filtered.column("select max(day) from recall_funnel where stage = 'filtered'") == [march(3)]
    assert lost(filtered) == [(march(2), "far", 1)]
    assert "d/2026-03-03.csv" in filtered.status(4)[3]["reason"]
    filtered.write("d/2026-03-03.csv", f"{CLICKS},reason")
    filtered.write("d/2026-03-02.csv", f"{CLICKS},reason", f"u,a2,{at(2, '08:00')},pay")
    filtered.run(4)
    assert lost(filtered) == [(march(2), "pay", 1), (march(3), "(unknown)", 1)]
    filtered.recall("report --out", filtered.path("report.html"))


def test_drops_outlive_their_log_and_still_get_their_signals(filtered):
    filtered.run(3)
    filtered.delete("d/2026-03-01.csv")
    filtered.run(4)
    assert (len(lost(filtered)), lost(filtered, "reply")) == (2, [(march(2), "far", 1)])
    shutil.rmtree(filtered.path("d"))
    [said] = [row["why"] for row in filtered.records("explain u a2") if row["name"] == "filtered"]
    assert said.endswith("It was lost here, dropped by far.")


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ([f"{CLICKS},rule", f"u,a,{at(3)},far"], "columns: {reason: ...}"),
        ([f"{CLICKS},reason", f"u,a,{at(3)},"], "Row 2 has no reason in 'reason'"),
    ],
)
def test_a_log_of_drops_without_reasons_is_refused_by_that_name(filtered, lines, words):
    filtered.write("d/2026-03-03.csv", *lines)
    assert words in filtered.run(4, code=4)
    assert filtered.daily() == {2: (1, 1), 3: (1, 1)}
    assert "Choose from: filtered" in filtered.set(drops={"sent": {"path": "d.csv"}}).run(4, code=2)


def test_a_value_that_is_no_number_is_counted_and_its_row_is_still_an_event(project):
    amounts = ["12.5", '"1,200"', "free", "inf", "NA", ""]
    project.write("orders.csv", f"{CLICKS},amount", *(f"u{i},a,{at(2)},{each}" for i, each in enumerate(amounts)))
    project.retrieved(*filler(1, 2), f"u0,a,p,{at(1)}")
    said = project.set(relevant={"order": {"path": "orders.csv", "columns": {"value": "amount"}}}).run()
    assert "3 had a value that is no number" in said
    assert (project.daily(), project.column("select distinct value from recall_values")) == ({2: (1, 6)}, [12.5])
    assert "no number" in project.recall("summary --weight value").out
    assert "no number" not in project.recall("summary").out
