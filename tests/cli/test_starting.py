"""`recall init` and `recall check`."""

import gzip
import json
import uuid
from datetime import date, datetime

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import yaml

from recall.core.fingerprint import fingerprint
from recall.onboarding.grouping import group_files
from recall.onboarding.names import likely_columns
from support.project import at, filler, march

pytestmark = pytest.mark.slow


@pytest.fixture
def stranger(project, monkeypatch):
    project.config.unlink()
    monkeypatch.chdir(project.folder)
    return project


def drafted(project):
    return yaml.safe_load(project.config.read_text())


@pytest.mark.parametrize(
    ("spelling", "pattern"),
    [
        ("c/{d}.csv", "c/{day}.csv"),
        ("export 2026-04-01/clicks_{d:%Y%m%d}.csv.gz", "export 2026-04-01/clicks_{day:%Y%m%d}.csv.gz"),
        ("v2/{d:%Y/%m/%d}/{d:%d}7.jsonl", "v2/{day:%Y/%m/%d}/*.jsonl"),
        (
            "r/{d:year=%Y/month=%m/day=%d}/hour=00/part-0-c0.parquet",
            "r/year={day:%Y/month=%m/day=%d}/hour=*/part-*.parquet",
        ),
        ("dt={d}/export_2026-04-{d:%d}.csv", "dt={day}/export_*.csv"),
        ("c/{d}/{d:%a}.csv", "c/{day}/*.csv"),
        ("r/{d:year=%Y/month=%-m/day=%-d}/a.csv", "r/year={day:%Y/month=%-m/day=%-d}/a.csv"),
        ("dt={d}/event=click/{d}.csv", "dt={day}/event=click/{day}.csv"),
        ("r [old] {d:%d.%m.%Y}.csv", "r [[]old] {day:%d.%m.%Y}.csv"),
        ("r_{d:%m-%d-%Y}.csv", "r_{day:%m-%d-%Y}.csv"),
        ("r_{d:%Y%m%d}{d:%d}.csv", "r_{day:%Y%m%d}*.csv"),
    ],
)
def test_the_date_pattern_is_found(spelling, pattern):
    days = [date(2026, 3, day) for day in (1, 2, 13)]
    [group] = group_files([spelling.format(d=day) for day in days])
    assert (group.pattern, list(group.dates.values())) == (pattern, days)


def test_days_of_two_digits_follow_the_spelling_of_the_others():
    [group] = group_files([f"r/2026/12/{day}/a.csv" for day in (9, 10, 11)])
    assert group.pattern == "r/{day:%Y/%-m/%-d}/a.csv"


def test_slates_mixed_kinds_of_event_and_mixed_zones_are_seen(stranger):
    for day in (1, 2):
        slate = "|".join(f"b{i}" for i in range(20))
        stranger.write(f"recs/{march(day)}.tsv", "account\tproducts\tgenerated", *[f"ann\t{slate}\t{at(day)}"] * 3)
        events = (f"ann,b1,{at(day)}Z,{kind}" for kind in ("click", "impression"))
        stranger.write(f"clicks/{march(day)}.csv", "account,product,time,Event Name", *events)
    said = stranger.recall("init", ".").err
    assert drafted(stranger)["retrieved"]["columns"] == {"user": "account", "item": "products", "time": "generated"}
    assert "Event Name holds click, impression" in said
    assert "the times in recs/{day}.tsv have no offset" in said


def test_ids_are_told_from_what_describes_them():
    names = ["user_agent", "job_title", "JobSeekerId", "jobKey", "account.id", "userid"]
    assert likely_columns("user", names) == ["userid", "JobSeekerId", "account.id"]
    assert likely_columns("item", names) == ["jobKey"]


def test_from_odd_files_to_recall_with_no_edit(stranger):
    for day in range(1, 11):
        rows = f"Clicks, by hand;;;\nWho;;What;\n\nMember ID;Job Key;Clicked At;Device\n7;j{day};{day:02d}/03/2026 12:00;app\n8;j{day};{day:02d}/03/2026 12:00;web\n"
        stranger.path(f"my logs/clicks/{day:02d}-03-2026.csv").write_text(rows)
        slate = {"context": {"memberId": 7}, "job_ids": [f"j{day + 1}", "x"], "ts": (1772280000 + day * 86400) * 1000}
        stranger.path(f"my logs/candidates/dt={march(day)}/algo=ann/part-0.json.gz").write_bytes(
            gzip.compress(json.dumps(slate).encode())
        )
    pq.write_table(pa.table({"job_id": ["j1"], "category": ["x"]}), stranger.path("my logs/jobs.parquet"))
    stranger.write("my logs/readme.md", "Not a log.")
    said = stranger.recall("init", "my logs").err
    assert "day first" in said
    assert "#   items:" in stranger.config.read_text()
    stranger.recall("check")
    stranger.recall("run")
    assert stranger.rows("select day, covered, matches from recall_daily where provider = 'ann' order by day") == [
        (march(day), 1, 2) for day in (8, 9, 10)
    ]


def test_what_cannot_be_told_is_marked_and_never_guessed(stranger):
    stranger.write("a.csv", "who,what,when", "1,2,01/03/2026", "1,2,02/03/2026")
    stranger.write("b.csv", "user_id,items,pos,model,day", "1,2|3,0,p,2026-03-01", "1,2|4,1,p,2026-03-02")
    stranger.write("c.csv", "total", "1")
    stranger.recall("init a.csv b.csv c.csv")
    text, values = " ".join(stranger.config.read_text().replace("#", "").split()), drafted(stranger)
    for doubt in (
        '"%d/%m/%Y" or "%m/%d/%Y"',
        "add user: ..., item: ... to columns. It has who, what, when",
        "c.csv is left out",
    ):
        assert doubt in text
    assert values["relevant"] == {"a": {"path": "a.csv", "columns": {"time": "when"}}}
    assert values["retrieved"] == {
        "path": "b.csv",
        "columns": {"item": "items", "time": "day", "provider": "model", "rank": "pos"},
        "item_separator": "|",
        "first_rank": 0,
    }
    assert values["start"] == date(2026, 3, 1)
    assert "no column 'user_id'" in stranger.recall("check", code=4).err


@pytest.mark.parametrize("name", ["behaviors.parquet", "behaviors.csv", "behaviors.jsonl"])
def test_one_table_of_impressions_gives_both_logs(stranger, name):
    rows = [
        {"impression_id": 100 * day + hour, "article_id": 5 if hour == 3 else None}
        | {"impression_time": datetime(2026, 3, day, hour, 59), "read_time": 12.5, "user_id": hour}
        | {"article_ids_inview": [day, 70, 80], "article_ids_clicked": [day] if hour % 2 else None}
        for day in range(1, 5)
        for hour in range(24 if day < 4 else 7)
    ]
    if name.endswith("parquet"):
        pq.write_table(pa.Table.from_pylist(rows), stranger.path(name))
    elif name.endswith("csv"):
        stranger.write(
            name, ";".join(rows[0]), *(";".join(str(v or "") if v != 0 else "0" for v in row.values()) for row in rows)
        )
    else:
        stranger.write(name, *(json.dumps(row, default=str) for row in rows))
    assert "partway through 2026-03-04" in stranger.recall("init", name).err
    values = drafted(stranger)
    assert (values["relevant"]["click"]["columns"], values["retrieved"]["columns"], values["end"]) == (
        {"item": "article_ids_clicked", "time": "impression_time"},
        {"item": "article_ids_inview", "time": "impression_time"},
        date(2026, 3, 3),
    )
    assert "Rejected" not in stranger.recall("run").err
    assert stranger.daily() == {2: (12, 12), 3: (12, 12)}


def test_a_mostly_null_column_is_no_id_and_a_partial_date_is_no_end(stranger):
    for day in (1, 2, 3):
        rows = (f"u,,a,{at(day, f'{hour:02}:30')}" for hour in range(24 if day < 3 else 7))
        stranger.write(f"clicks/{march(day)}.csv", "user_id,item_id,job_id,timestamp", *rows)
    stranger.recall("init clicks")
    assert (drafted(stranger)["relevant"]["clicks"]["columns"], drafted(stranger)["end"]) == (
        {"item": "job_id"},
        date(2026, 3, 2),
    )


def test_init_prints_no_id(stranger):
    stranger.write("clicks.csv", f"user_ann,item_1,{at(2)}", f"user_ann,item_2,{at(2)}")
    stranger.write("orders.csv", "user_id,item_id,timestamp", f"{at(2)},a,user_ann")
    rows = ({"user_id": "u", "item_id": "a", "timestamp": at(2), "seen": {key: 1}} for key in ("user_ann", "b", "c"))
    stranger.write("views.jsonl", *map(json.dumps, rows))
    said = stranger.recall("init .").err
    assert ("header: [...]" in said, "user_ann" in said + stranger.config.read_text()) == (True, False)


@pytest.mark.parametrize(
    ("marker", "named"),
    [("_delta_log/0.json", "Delta"), (".hoodie/hoodie.properties", "Hudi"), ("metadata/v1.metadata.json", "Iceberg")],
)
def test_init_refuses_the_files_of_a_table_format(stranger, marker, named):
    stranger.clicks(f"u,a,{at(2)}", file="logs/clicks/data/0.csv")
    stranger.write(f"logs/clicks/{marker}", "{}")
    assert named in stranger.recall("init logs", code=2).err
    assert not stranger.config.exists()


def test_init_overwrites_nothing(stranger):
    assert "does not exist" in stranger.recall("init nowhere", code=2).err
    stranger.recall("init --airflow home")
    written = {file.name: file.read_text() for file in stranger.path("home").rglob("*.py")}
    # Deployments keep their copies, so these two may never change.
    assert fingerprint(sorted(written.items())) == "0b32b743b1a62288cf3e365d"
    assert all("airflow" in text.lower() and "dag" in text.lower() for text in written.values())
    assert "already in" in stranger.recall("init --airflow home").err
    stranger.clicks()
    for file, command in (("home/dags/recall_daily.py", "init --airflow home"), ("recall.yaml", "init clicks.csv")):
        stranger.write(file, "mine")
        assert file in stranger.recall(command, code=2).err
        assert stranger.path(file).read_text() == "mine\n"


def test_check_shows_events_and_correspondence_and_writes_nothing(on_both):
    on_both.clicks(f"u,a,{at(2)}", f"u,b,{at(2)}", f"v,c,{at(2)}")
    on_both.retrieved(f"u,a,p,{at(1)}", f" u,b,p,{at(2, '13:00')}")
    files = sorted(on_both.folder.rglob("*"))
    rows = on_both.records("check")
    assert [(row["user_id"], row["time"]) for row in rows if row["provider"]] == [("u", "2026-03-02 13:00:00+00:00")]
    assert [(row["count"], row["of"]) for row in rows if row["subject"] == "correspondence"] == [
        (2, 3),
        (2, 3),
        (2, 3),
        (1, 2),
    ]
    assert sorted(on_both.folder.rglob("*")) == files
    assert "no reporting tables" in on_both.recall("query", "select 1", code=1).err


def test_check_names_what_does_not_correspond(project):
    project.clicks(*(f"{i},a,{at(2)}" for i in range(20)))
    project.retrieved(*(f"user-{i},a,p,{at(2, '08:00')}" for i in range(20)), *filler(1))
    assert "0 of 20 matches have their user" in project.recall("check", code=4).err
    project.retrieved(*(f"{i},a,p,{at(2, '17:00')}" for i in range(20)), *filler(1))
    assert "5.0 hours after it. If that is wrong, check each log's timezone" in project.recall("check").err
    project.retrieved("1,a,p,2026-02-03 12:00")
    assert "retrievals (2026-02-03..2026-02-03)" in project.recall("check", code=4).err
    project.set(retrieved={"path": "r/{day}.csv"})
    for day in (1, 2, 4):
        project.retrieved(f"1,a,p,{at(day, '08:00')}", file=f"r/{march(day)}.csv")
    assert "no file at r/{day}.csv for 2026-03-03" in project.recall("check", code=3).err


def test_check_tries_the_warehouse(project, postgres):
    project.clicks(f"x,x,{at(2)}")
    project.retrieved(*filler(1, 2))
    url = postgres.new_database()
    said = project.set(warehouse=url.replace(postgres.password, "wrong-pw")).recall("check", code=1).err
    assert ("password authentication failed" in said, "wrong-pw" in said) == (True, False)
    postgres.execute(f"create role guest login password '{postgres.password}'")
    postgres.execute("revoke create on schema public from public", url.rpartition("/")[2])
    assert (
        "may not create tables" in project.set(warehouse=url.replace("//recall", "//guest")).recall("check", code=1).err
    )


@pytest.mark.parametrize(
    ("files", "pattern"),
    [
        (["c/2026-03-01/c-000000000000.csv", "c/2026-03-02/c-000000000000.csv"], "c/{day}/c-*.csv"),
        (["v2/c_20260301_000000000000.csv", "v2/c_20260302_000000000000.csv"], "v2/c_{day:%Y%m%d}_*.csv"),
        ([f"c/2026/03/0{n}/s-2026-03-0{n}-05" for n in (1, 2)], "c/{day:%Y/%m/%d}/s-*"),
        (["c/data_0_0_0.csv.gz"], "c/data_*.csv.gz"),
        (["clicks_2026-03-10.csv"], "clicks_2026-03-10.csv"),
        (["train/behaviors.parquet", "validation/behaviors.parquet"], "*/behaviors.parquet"),
    ],
)
def test_no_shard_or_split_is_pinned(files, pattern):
    assert [group.pattern for group in group_files(files)] == [pattern]


def test_files_with_no_usual_ending_and_a_batch_with_no_times_publish_with_no_edit(stranger):
    for day in (1, 2, 3):
        for hour in (11, 12):
            click = json.dumps({"user_id": "u", "item_id": f"{day}-{hour}", "timestamp": at(day, f"{hour}:30")})
            own = uuid.uuid5(uuid.NAMESPACE_DNS, click)
            name = f"logs/clicks/2026/03/0{day}/{hour}/clicks-1-{march(day)}-{hour}-30-00-{own}"
            stranger.path(name).write_bytes(gzip.compress(click.encode()))
        output = {"recommendedItems": [f"{day + 1}-11", f"{day}-12"], "scores": [0.5, 0.1]}
        row = {"input": {"userId": "u"}, "output": output, "error": None}
        stranger.write(f"logs/batch/{march(day)}/users.json.out", json.dumps(row))
    stranger.write("logs/clicks.md", "How clicks are logged.")
    assert "logs/clicks.md is left out" in stranger.recall("init logs").err
    stranger.recall("run")
    assert stranger.daily() == {2: (1, 2), 3: (1, 2)}


@pytest.mark.parametrize(("names", "provider"), [(["train", "val"], "behaviors"), (["old", "new"], "behaviors_old")])
def test_one_table_of_impressions_in_two_files_is_one_log(stranger, names, provider):
    for name, days in zip(names, [(1, 2), (3, 4)], strict=True):
        rows = [
            {"user_id": 1, "impression_time": datetime(2026, 3, day, 12)}
            | {"article_ids_inview": [day, 70], "article_ids_clicked": [day]}
            for day in days
        ]
        pq.write_table(pa.Table.from_pylist(rows), stranger.path(f"behaviors_{name}.parquet"))
    stranger.recall("init .")
    stranger.recall("run")
    assert stranger.daily(provider=provider) == {3: (1, 1), 4: (1, 1)}
