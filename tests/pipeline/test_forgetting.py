"""An id is searched for in every table, and in the decoded content of every file."""

import shutil

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import recall
from recall.core.errors import UsageError
from recall.core.id_lists import parse_ids
from recall.metrics.tables import METADATA
from recall.workspace.erasing import rid
from recall.workspace.forgotten import Forgotten
from support.processes import Process, die_after
from support.project import CLICKS, Project, at, filler, march

pytestmark = pytest.mark.slow

USER, DEVICE, OLD_DEVICE, NEW_DEVICE = IDS = "erase.me@example.com", "erase-phone", "erase-tablet", "erase-laptop"


def traces(project, ids=IDS):
    """The tables, and the workspace's folders and files, that hold any of the ids."""
    texts = {name: str(project.rows(f"select * from {name}")) for name in METADATA.tables}
    if project.values.get("warehouse", "").startswith("postgres"):
        texts["pg_stats"] = str(project.rows("select s::text from pg_stats s where tablename like 'recall%'"))
    for file in (each for each in project.path(".recall").rglob("*") if each.is_file()):
        decoded = pq.ParquetFile(file).read().to_pylist() if file.suffix == ".parquet" else ""
        place = file.parent.name if file.suffix == ".parquet" else file.name
        texts[place] = f"{texts.get(place)}{decoded}{file.read_bytes()}"
    return {place for place, text in texts.items() if any(each in text for each in ids)}


def deliver(project, day, users):
    pairs = [(user, f"i{day}-{place}") for place, user in enumerate(users) if user]
    served = [f"{user},{item},p,{at(day, '11:30')}" for user, item in pairs]
    bad = [f"{DEVICE},too,many,fields"] * (DEVICE in users)
    project.write(f"c/{march(day)}.csv", CLICKS, *bad, *(f"{user},{item},{at(day)}" for user, item in pairs))
    project.retrieved(*filler(day), *served[::2], file=f"r/{march(day)}.csv")
    project.retrieved(*filler(day), *served[::2], file=f"sent/{march(day)}.csv")
    project.clicks(*(f"{user},{item},{at(day, '13:00')}" for user, item in pairs), file=f"s/{march(day)}.csv")


def site(project, users=("a", "b", USER, DEVICE, OLD_DEVICE), days=(1, 2, 3)):
    """Every feature that stores user ids. A user who is None leaves the others' events as they would be."""
    project.set(
        relevant={"click": {"path": "c/{day}.csv", "columns": {"value": {"sql": "2"}}}},
        drops={"sent": {"path": "r/{day}.csv", "columns": {"reason": "provider"}}},
        retrieved={"path": "r/{day}.csv"},
        stages={"sent": {"path": "sent/{day}.csv"}},
        signals={"reply": {"maturity_days": 1, "log": {"path": "s/{day}.csv"}}},
        attributes={"users": {"path": "users.csv", "keep": ["locale"]}},
        segments=["locale", "user_activity"],
        aliases={"users": {"path": "links/{day}.csv"}},
        requests={"horizon_minutes": 60},
        assignments={"path": "assigned.csv"},
        experiments={"trial": {"control": "old", "start": march(2)}},
    )
    present = [user for user in users if user]
    project.write("users.csv", "user_id,locale", *(f"{user},en" for user in present))
    arms = (f"{user},trial,{'old' if user == 'a' else 'new'},{at(2, '01:00')}" for user in present)
    project.write("assigned.csv", "user_id,experiment,variant,timestamp", *arms)
    links = [f"{DEVICE},{USER}", f"{OLD_DEVICE},{DEVICE}"] * (USER in users)
    project.write(f"links/{march(1)}.csv", "alias,user_id", "phone-of-b,b", *links)
    for day in days:
        deliver(project, day, users)
    return project


def test_a_user_is_gone_under_every_alias_and_stays_gone(on_both, tmp_path):
    project = site(on_both)
    project.run(4)
    stored = {"events", "rejected", "matches", "touches", "signals", "deliveries", "spellings", "opportunities"}
    assert (held := traces(project)) >= {"recall_dataset", "recall_match_values", "values", *stored}
    before = project.published()

    dry = project.records(f"forget {DEVICE} --dry-run")
    assert traces(project) == held
    said = project.recall(f"forget {DEVICE} nobody").out
    assert ("Forgot 2 ids and 2 linked" in said, "Nothing was stored under 1 id" in said) == (True, True)
    assert f"removed {sum(row['rows'] for row in dry)} rows" in said
    assert ("backups" in said, "erase" in said, traces(project)) == (True, False, set())

    assert "No recall has changed" in project.run(4)
    changed = {name for name, rows in project.published().items() if rows != before[name]}
    assert changed == {"recall_dataset", "recall_match_values"}
    for question in ("summary", "summary --weight value", "misses", "evaluate --without p"):
        assert "Left out 6 matches of forgotten users" in "".join(project.recall(question)[1:]), question
    assert "was erased" in project.recall(f"explain {DEVICE} i2-3", code=1).err

    # The logs still hold the user, and the next day's signals attach to the others alone.
    deliver(project, 4, ("a", "b", USER, DEVICE, OLD_DEVICE))
    project.run(5)
    assert traces(project) == set()
    assert (project.daily(), project.daily("reply")) == ({2: (3, 5), 3: (3, 5), 4: (1, 2)}, {2: (3, 5), 3: (1, 2)})

    shutil.rmtree(project.path(".recall/recommenders"))
    project.run(5)
    assert traces(project) == set()
    assert project.column("select distinct status from recall_days") == ["published"]


def test_a_restated_day_is_as_if_the_user_had_never_been(project, tmp_path):
    never = site(Project(tmp_path / "never"), ("a", "b", None, None, None))
    site(project).run(4)
    recall.open(project.config).forget(USER)
    for each in (project, never):
        for day in (2, 3):
            with each.path(f"c/{march(day)}.csv").open("a") as file:
                file.write(f"late,i{day}-0,{at(day)}\n")
        each.run(4)
    for table in ("recall_dataset", "recall_daily", "recall_segments", "recall_providers"):
        assert sorted(project.rows(f"select * from {table}"), key=repr) == sorted(
            never.rows(f"select * from {table}"), key=repr
        )


def test_a_link_that_comes_later_is_followed_but_a_shared_device_takes_no_other_user_along(project):
    site(project, ("a", "b", USER, NEW_DEVICE, "shared"))
    project.write(f"links/{march(1)}.csv", "alias,user_id", f"shared,{USER}", "shared,b")
    project.run(4)
    assert "were not followed" in project.recall("forget shared --dry-run").out
    project.recall("forget", USER)
    assert project.column("select distinct user_id from recall_dataset order by 1") == ["a", "b", NEW_DEVICE]
    project.write(f"links/{march(3)}.csv", "alias,user_id", f"{NEW_DEVICE},{USER}")
    project.run(4)
    assert (traces(project), project.column("select distinct user_id from recall_dataset order by 1")) == (
        set(),
        ["a", "b"],
    )


def test_forgetting_most_users_blocks_no_day_even_after_its_logs_expire(project):
    users = [f"u{number}" for number in range(300)]
    project.set(relevant={"click": {"path": "c/{day}.csv"}}, retrieved={"path": "r/{day}.csv"})
    project.set(signals={"reply": {"maturity_days": 2, "log": {"path": "s/{day}.csv"}}})
    for day in (1, 2, 3):
        deliver(project, day, users)
    project.run(4)
    project.write("ids.txt", *users[10:], *(f"other{number}" for number in range(100_000)))
    assert "100,290 ids" in project.recall("forget --from", project.path("ids.txt")).out
    project.delete(f"c/{march(1)}.csv", f"r/{march(1)}.csv")
    deliver(project, 3, [*users, "late"])
    deliver(project, 4, users[10:])
    project.run(5)
    assert (project.daily(), project.daily("reply")) == ({2: (150, 300), 3: (6, 11), 4: (0, 0)}, {2: (5, 10)})
    assert project.column("select distinct status from recall_units") == ["published"]


@pytest.mark.parametrize(
    ("moment", "then"),
    [
        ("recall.workspace.partitions:Workspace.begin_forgetting", f"run --as-of {march(4)}"),
        ("recall.workspace.partitions:Workspace.rid", f"forget {OLD_DEVICE}"),
        ("recall.pipeline.forgetting:erase_from_warehouse", f"forget {OLD_DEVICE}"),
    ],
)
def test_one_that_is_killed_is_finished_by_the_next_command(project, moment, then):
    site(project, days=(1, 2)).run(3)
    assert Process(project, f"forget {OLD_DEVICE}", die_after, moment).wait().code == -9
    project.recall(then, code=None)
    assert traces(project) == set()
    assert (
        project.rows("select matches, forgotten from recall_units where kind = 'backward' and matches > 0")
        == [(5, 3)] * 2
    )


@pytest.mark.parametrize("restored", ["recommenders", "warehouse.sqlite"])
def test_a_backup_of_the_warehouse_or_of_the_workspace_brings_nobody_back(project, tmp_path, restored):
    site(project, days=(1, 2)).run(3)
    shutil.copytree(project.path(".recall"), tmp_path / "backup")
    project.recall("forget", USER)
    if restored == "recommenders":
        shutil.rmtree(project.path(".recall/recommenders"))
    (tmp_path / "backup" / restored).replace(project.path(".recall") / restored)
    project.run(3)
    assert traces(project) == set()


def test_a_workspace_in_a_bucket_is_rid_of_them_too(project, s3):
    bucket = s3.new_bucket()
    site(project, days=(1, 2)).set(workspace=f"{bucket}/work", warehouse="sqlite:///recall.sqlite").run(3)
    project.recall("forget", USER)
    deliver(project, 3, ("a", USER, DEVICE))
    project.run(4)
    s3.files.get(f"{bucket}/work", str(project.path(".recall")), recursive=True)
    assert len(traces(project, ["phone-of-b"])) > 1
    assert (traces(project), project.daily()) == (set(), {2: (3, 5), 3: (1, 1)})


def test_ids_are_taken_in_any_spelling_and_a_rounded_one_is_refused(project):
    uuid = "123e4567-e89b-12d3-a456-426614174000"
    project.clicks(*(f"{user},a,{at(2)}" for user in ("7", "-8", "77", uuid, "9")))
    project.retrieved(*filler(1, 2))
    project.run()
    assert "Nothing was done" in project.recall("forget 77 1.23457E+11", code=2).err
    assert "--from" in project.recall("forget", code=2).err
    project.recall(f"forget 7.0 -8 {uuid.upper()}")
    recall.open(project.config).forget(9)
    assert project.column("select user_id from recall_dataset") == ["77"]


def test_a_misspelt_option_or_a_whole_frame_erases_nothing(project):
    site(project).run(4)
    for option in ("-dry-run", "-h"):
        assert "No such option" in project.recall(f"forget a {option}", code=2).err
    with pytest.raises(UsageError, match="column"):
        recall.open(project.config).forget(pd.DataFrame({"user_id": ["a"]}))
    assert project.rows("select count(*) from recall_forgotten") == [(0,)]
    assert "Forgot 1 id" in project.recall("forget -5").out


@pytest.mark.parametrize("spelt", ['{"user": "zo\\u00eb@x.com"', "/?user=zo%C3%AB%40x.com&"])
def test_a_rejected_row_loses_an_id_that_is_escaped(spelt, tmp_path):
    forgotten = Forgotten({})
    forgotten.add(["zoë@x.com"])
    pq.write_table(pa.table({"problem": ["malformed"] * 2, "value": [spelt, "other"]}), tmp_path / "rows")
    assert rid(forgotten, tmp_path / "rows", tmp_path / "cleaned") == 1
    assert pq.read_table(tmp_path / "cleaned")["value"].to_pylist() == ["(erased)", "other"]


def test_answers_from_single_matches_say_that_forgotten_users_are_left_out(project):
    site(project).set(requests={}).run(4)
    project.recall("forget a")
    own = recall.open(project.config)
    for said in (" ".join(own.summary(per="request").notes), own.report(format="markdown").text):
        assert "of forgotten users" in said


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_list_is_read_as_people_save_it(encoding):
    assert parse_ids('user_id\r\n 7 \r\n\r\n"a,""b"\ré'.encode(encoding), "ids") == ["7", 'a,"b', "é"]


@pytest.mark.parametrize("content", [b"secret,asked by mail", b"secret\tx", b'"secret', b"secr\xe9t"])
def test_a_list_that_is_unclear_is_refused_without_quoting_it(content):
    with pytest.raises(UsageError, match="on each line") as refusal:
        parse_ids(content, "ids")
    assert "secr" not in str(refusal.value)
