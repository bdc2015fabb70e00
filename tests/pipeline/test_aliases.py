"""Several ids for one user or item."""

import pyarrow.parquet as pq
import pytest

from recall.pipeline import aliases, dataset
from support.project import at, filler, march
from support.reference import leads_to

USERS = {"users": {"path": "links.csv"}}


def linked(project, *links, file="links.csv"):
    project.write(file, "alias,user_id", *links)
    return project


def matched_users(project):
    return project.column("select user_id from recall_dataset order by day, item_id")


def test_chains_are_followed_and_forks_and_circles_stay_themselves(project):
    links = ["a,b", "b,c", "a,c", "c,c", "kiosk,c", "kiosk,d", "x,kiosk", "p,q", "q,p", "r,p", "7.0, 8 ", ",c"]
    ids = ["a", "b", "c", "kiosk", "x", "p", "r", "7"]
    project.clicks(*(f"{user},{number},{at(2)}" for number, user in enumerate(ids)))
    project.retrieved(*filler(1, 2))
    said = linked(project, *links).set(aliases=USERS).run()
    assert matched_users(project) == ["c", "c", "c", "kiosk", "x", "p", "r", "8"]
    assert matched_users(project)[:7] == [leads_to(each, [own.split(",") for own in links]) for each in ids[:7]]
    assert "Kept 4 aliases unresolved" in said


def test_tonights_links_rewrite_no_history_until_a_day_is_forced(project):
    project.clicks(f"phone,a,{at(2)}", f"phone,b,{at(3)}")
    project.retrieved(f"u,a,p,{at(1)}", f"u,b,p,{at(2)}", *filler(3))
    linked(project, "other,v").set(aliases=USERS).run(3)
    linked(project, "phone,u").run(4)
    assert (project.daily(), matched_users(project)) == ({2: (0, 1), 3: (1, 1)}, ["phone", "u"])
    project.backfill(2, 2, 4, "--force")
    assert project.daily()[2] == (1, 1)


@pytest.mark.parametrize("path", ["links.csv", "links/{day}.csv"])
def test_a_signal_uses_the_links_of_the_day_on_which_it_matures(project, path):
    """The user clicks on two devices, registers, and then applies. The earlier click has the application."""
    project.clicks(f"phone,a,{at(2)}", f"tablet,a,{at(2, '13:00')}")
    project.clicks(f"u,a,{at(3)}", file="applied.csv")
    project.retrieved(f"phone,a,p,{at(1)}", *filler(2, 3, 4, 5))
    signals = {"applied": {"maturity_days": 2, "log": {"path": "applied.csv"}}}
    project.set(aliases={"users": {"path": path}}, signals=signals)
    linked(project, "other,v", file=path.format(day=march(1))).run(3)
    linked(project, "phone,u", "tablet,u", file=path.format(day=march(4))).run(5)
    assert (project.daily()[2], project.daily("applied")[2]) == ((1, 2), (1, 1))
    linked(project, "phone,w", file=path.format(day=march(5))).run(6)
    assert project.daily("applied")[2] == (1, 1)


def test_assignments_and_attributes_follow_the_links(project):
    project.clicks(*(f"u{n},a,{at(2)}" for n in range(4)))
    project.retrieved(*filler(1), *(f"d{n},a,p,{at(2, '08:00')}" for n in range(3)))
    arms = (
        f"{user},x,{arm},{at(2, '00:00')}"
        for user, arm in (("d0", "a"), ("d1", "b"), ("u1", "b"), ("d2", "a"), ("u2", "b"))
    )
    project.write("arms.csv", "user_id,experiment,variant,timestamp", *arms)
    project.write("users.csv", "user_id,locale", "d0,fr")
    linked(project, *(f"d{n},u{n}" for n in range(4))).set(
        aliases=USERS,
        attributes={"users": {"path": "users.csv", "keep": ["locale"]}},
        segments=["locale"],
        assignments={"path": "arms.csv"},
        experiments={"x": {"control": "a", "start": march(2)}},
    ).run()
    assert project.rows("select segment, matches from recall_segments where provider = 'p' order by 1") == [
        ("(unknown)", 3),
        ("fr", 1),
    ]
    assert project.column("select users_in_two_variants from recall_experiment_status") == [1]
    recall = "select control_value, variant_value from recall_experiments where is_primary"
    assert project.rows(recall) == [(1, 1)]


def test_explain_and_evaluate_know_every_spelling(project):
    project.clicks(f"phone,a,{at(2)}", f"u,b,{at(2)}")
    project.retrieved(f"tablet,a,p,{at(1)}", *filler(2))
    linked(project, "phone,u", "tablet,u").set(aliases=USERS).run()
    for user in ("phone", "u"):
        rows = project.records("explain", user, "a")
        assert [row["logged_as"] for row in rows if row["subject"] == "event"] == ["tablet, a", "phone, a"]
        whys = {row["subject"]: row["why"] for row in rows}
        assert "The user u stands for phone, tablet and u" in whys["aliases"] and "Covered by p" in whys["match"]
    project.clicks(f"phone,b,{at(2, '08:00')}", file="new.csv")
    [row] = project.records("evaluate", project.path("new.csv"))
    assert (row["covered_before"], row["covered_after"], row["gained_unserved"]) == (1, 2, 0)


def test_an_id_with_too_many_aliases_blocks_only_its_days(project, monkeypatch):
    monkeypatch.setattr(dataset, "MAX_SPELLINGS", 50)
    project.clicks(f"d1,a,{at(2)}", f"v,b,{at(3)}")
    project.retrieved(*filler(1, 2, 3))
    linked(project, *(f"d{n},nobody" for n in range(50))).set(aliases=USERS)
    for _ in range(2):
        said = project.run(4, code=4)
        assert "user has 51 ids" in said and "nobody" not in said and list(project.daily()) == [3]


def test_an_endless_chain_is_refused(project, monkeypatch):
    monkeypatch.setattr(aliases, "MAX_CHAIN", 5)
    project.clicks(f"0,a,{at(2)}")
    project.retrieved(*filler(1, 2))
    linked(project, *(f"{n},{n + 1}" for n in range(6))).set(aliases=USERS)
    assert "a chain of over 5 links" in project.run(code=1)
    linked(project, *(f"{n},{n + 1}" for n in range(5))).run()
    assert matched_users(project) == ["5"]


@pytest.mark.slow
def test_retention_removes_old_links_and_spellings(project):
    for day in range(1, 9):
        project.clicks(f"device-{day},a,{at(day)}", file=f"c/{march(day)}.csv")
        project.retrieved(f"member-{day},a,p,{at(day, '08:00')}", file=f"r/{march(day)}.csv")
        linked(project, f"device-{day},member-{day}", file=f"l/{march(day)}.csv")
    logs = {"relevant": {"click": {"path": "c/{day}.csv"}}, "retrieved": {"path": "r/{day}.csv"}}
    project.set(**logs, aliases={"users": {"path": "l/{day}.csv"}}, repeat_days=0, dataset_retention_days=2).run(9)
    stored = "".join(repr(pq.read_table(file).to_pylist()) for file in project.folder.glob(".recall/**/*.parquet"))
    assert [day for day in range(1, 9) if f"device-{day}" in stored or f"member-{day}" in stored] == [7, 8]
    assert set(project.daily().values()) == {(1, 1)}


def test_check_and_init_see_signs_of_aliases_requests_and_samples(project):
    project.clicks(*(f"{kind}{n},a,{at(2)}" for kind in ("member", "anon-") for n in range(30)))
    rows = (f"member{n},{'xa'[day - 1]},p,{at(day, '11:50')},r{n},0.1" for n in range(30) for day in (1, 2))
    project.write("retrieved.csv", "user_id,item_id,provider,timestamp,request_id,sample_rate", *rows)
    said = " ".join(" ".join(project.recall("check")[1:]).split())
    assert "30 users of the matches are spelt like anon" in said and "Set requests" in said
    project.write("devices.csv", "device_id,member_id", "anon-1,member1")
    project.delete("recall.yaml")
    project.recall("init", project.folder)
    drafted = project.config.read_text()
    assert '#   users: {"path": "devices.csv", "columns": {"user": "member_id", "alias": "device_id"}}' in drafted
    assert all(each in drafted for each in ('"request": "request_id"', "# requests:", "# population: served"))
