"""What the questions say in words, on logs whose story is known."""

import gzip
import json
import random
import shutil
from datetime import date

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

import recall
from support.project import Project, at, march

pytestmark = pytest.mark.slow

USERS = 120
HEADER = "user_id,item_id,provider,timestamp,rank"


@pytest.fixture(scope="module")
def board(tmp_path_factory):
    """From the 9th, `deep` is cut from 10 candidates to 2. `shuffle` brings only yesterday's, and `plain` has no ranks."""
    project, dice = Project(tmp_path_factory.mktemp("board")), random.Random(0)
    for day in range(1, 16):
        clicks, rows = [], []
        for user in range(USERS):
            rows += [f"u{user},{day}-{k},deep,{at(day, '08:00')},{k}" for k in range(1, 11 if day < 9 else 3)]
            rows += [f"u{user},{day + 1}-s{k},shuffle,{at(day, '08:00')},{k}" for k in range(1, 4)]
            rows += [f"u{user},{day}-p,plain,{at(day, '08:00')},"]
            item = dice.choice([*range(1, 11), "s1", "s1", "s1", "s2", "p", "new", "new", "other"])
            clicks.append(f"u{user},{day}-{item},{at(day)},{'fr' if user % 2 else 'de'}")
        project.write(f"r/{march(day)}.csv", HEADER, *rows)
        project.write(f"c/{march(day)}.csv", "user_id,item_id,timestamp,locale", *clicks)
    project.set(relevant={"click": {"path": "c/{day}.csv", "keep": ["locale"]}}, retrieved={"path": "r/{day}.csv"})
    project.set(segments=["locale"], end=march(15)).run(16)
    return project


@pytest.fixture
def copy(board, tmp_path):
    shutil.copytree(board.folder, tmp_path / "copy")
    return Project(tmp_path / "copy").set(**board.values)


def offline(days=range(1, 16), users=range(USERS), time="09:00"):
    rows = [(f"u{user}", f"{day}-new", at(day, time)) for day in days for user in users]
    return pd.DataFrame(rows, columns=["user_id", "item_id", "timestamp"])


def new_matches(board, condition="1 = 1"):
    return board.column(f"select count(*) from recall_dataset where item_id like '%new' and {condition}")[0]


def last_line(said):
    return said.out.splitlines()[-1]


def test_compare_names_the_provider_that_was_cut(board):
    said = last_line(board.recall("compare --last 7"))
    assert said.startswith("Recall fell from ")
    assert "The credit of deep accounts for -" in said
    assert "candidates a user and day went from 10 to 2" in said
    assert "deepest rank went from 10 to 2" in said
    assert "shuffle" not in said
    assert "too noisy to be sure" in last_line(board.recall("compare --last 3"))


def test_compare_blames_no_provider_for_a_change_of_mix(project):
    clicks, rows = [], []
    for day in range(1, 10):
        for user in range(200):
            easy = user < (160 if day < 6 else 40)
            clicks.append(f"u{user},{day},{at(day)},{'web' if easy else 'app'}")
            rows.append(f"u{user},{day if user % 10 < (8 if easy else 2) else 'x'},p,{at(day, '08:00')}")
    project.write("clicks.csv", "user_id,item_id,timestamp,device", *clicks)
    project.retrieved(*rows)
    project.set(relevant={"click": {"path": "clicks.csv", "keep": ["device"]}}, segments=["device"], end=march(9)).run(
        10
    )
    said = last_line(project.recall("compare --last 4"))
    assert "By device, -36.0 points are a change of mix and +0.0 a change of rate: app grew from 20.0% to 80.0%" in said
    assert "credit" not in said
    assert [row["change"] for row in project.records("compare --last 4 --by device")] == [0] * 4


def test_budget_says_what_limits_its_answer(board):
    said = board.recall("budget 12 --end", march(8)).out
    assert "The best split of 12 candidates is deep 10 and shuffle 2." in said
    assert "A quota sits at the deepest rank logged for deep (10)." in said
    assert "There are no ranks for plain" in said
    assert "No budget of ranked candidates keeps 95% of today's recall" in said
    said = board.recall("budget 1 --end", march(8)).out
    assert "The same-day answer differs. With --lookback 0 the best split is deep 1" in said
    assert "it does no better than shuffle alone, the simple plan `single`" in said
    assert "same-day answer" not in board.recall("budget 1 --lookback 0 --end", march(8)).out
    assert "It leaves 87 slots unused" in board.recall("budget 100").out


def test_candidates_count_only_before_the_match(board):
    project, new = recall.open(board.config), new_matches(board)
    [row] = project.evaluate(offline()).rows
    assert (row["alone"], row["covered_after"] - row["covered_before"], row["spanned_matches"]) == (
        new,
        new,
        14 * USERS,
    )
    for too_late in (offline(time="12:00"), offline(time="13:00"), offline(time="")):
        answer = project.evaluate(too_late)
        assert (answer.rows[0]["alone"], answer.rows[0]["ci_low"]) == (0, 0)
        assert "would have left recall at" in answer.sentence


def test_candidates_for_some_users_and_days_are_also_judged_among_those(board):
    answer = recall.open(board.config).evaluate(offline(range(5, 8), range(40)))
    [row] = answer.rows
    assert [row[name] for name in ("spanned_users", "users", "spanned_days", "days")] == [40, USERS, 3, 14]
    assert (row["matches"], row["spanned_matches"], row["spanned_gained"]) == (14 * USERS, 3 * 40, row["gained"])
    assert row["spanned_gain"] == pytest.approx(14 * row["gain"])


def test_candidates_come_in_any_form_of_the_retrieved_log(board, tmp_path, monkeypatch):
    frame = offline()
    monkeypatch.chdir(tmp_path)
    frame.to_parquet("one[1].parquet")
    frame.rename(columns=str.upper).to_csv("semicolons.csv", sep=";", index=False)
    slates = [{"user_id": user, "item_id": ["x", item], "timestamp": time} for user, item, time in frame.to_numpy()]
    (tmp_path / "slates.jsonl.gz").write_bytes(gzip.compress("\n".join(map(json.dumps, slates)).encode()))
    (tmp_path / "days").mkdir()
    for day, own in frame.groupby(frame["timestamp"].str[:10]):
        own.assign(provider="mine").to_csv(f"days/{day}.csv", index=False)
    (tmp_path / "days/_SUCCESS").touch()
    paths = ["one[1].parquet", "semicolons.csv", "slates.jsonl.gz", "days", "days/{day}.csv", "days/*.csv"]
    found = [board.records("evaluate", path)[0]["alone"] for path in paths]
    found.append(board.records("evaluate", *tmp_path.glob("days/*.csv"))[0]["alone"])
    found.append(recall.open(board.config).evaluate(pa.table(frame)).rows[0]["alone"])
    assert found == [new_matches(board)] * 8


def test_candidates_may_have_the_retrieved_logs_own_columns_or_the_default_ones(project):
    own = {"columns": {"user": "who", "time": "at"}, "where": "kind = 'real'", "time_format": "%d/%m/%Y %H:%M"}
    project.set(retrieved={"path": "r.csv", "provider": "p", **own}).clicks(f"u,a,{at(2)}")
    project.write("r.csv", "who,item_id,at,kind", *(f"u,x,0{day}/03/2026 08:00,real" for day in (1, 2)))
    project.run(3)
    forms = {
        ("who,item_id,at,kind", "u,a,02/03/2026 08:00,real"): 1,
        ("who,item_id,at,kind", "u,a,02/03/2026 08:00,test", "u,b,02/03/2026 08:00,real"): 0,
        ("who,item_id,at", "u,a,02/03/2026 08:00"): 1,
        ("user_id,item_id,timestamp", f"u,a,{at(2, '08:00')}"): 1,
    }
    for lines, alone in forms.items():
        project.write("new.csv", *lines)
        assert project.records("evaluate", project.path("new.csv"))[0]["alone"] == alone, lines


@pytest.mark.parametrize(
    ("lines", "code", "expected"),
    [
        (None, 2, "There is no file at"),
        ([], 2, "is empty"),
        (["user_id,item_id", "u1,a"], 2, "timestamp"),
        (["user_id,item_id,timestamp", "u1,a,soon"], 2, "1 of 1 rows are rejected"),
        (["user_id,item_id,timestamp"], 1, "The candidates have no rows"),
        (["user_id,item_id,timestamp", "u1,a,2026-04-01 08:00"], 1, "are of 2026-04-01..2026-04-01"),
        (["user_id,item_id,timestamp", f"U1,a,{at(5)}"], 1, "Check how their ids are spelt"),
    ],
)
def test_candidates_that_cannot_be_used_get_a_message(board, tmp_path, lines, code, expected):
    if lines is not None:
        (tmp_path / "new.csv").write_text("".join(f"{line}\n" for line in lines))
    assert expected in board.recall("evaluate", tmp_path / "new.csv", code=code).err


@pytest.mark.parametrize(
    ("command", "code", "expected"),
    [
        ("compare", 1, "The history is too short: 2026-03-02..2026-03-15 has 0 published days before it"),
        ("compare --last 1", 1, "is too short"),
        ("compare --last 5 --against 2026-03-08 2026-03-12", 2, "Both ranges hold 2026-03-11..2026-03-12"),
        ("compare --last 5 --against 2026-03-08 soon", 2, "'soon' is not a date"),
        ("summary --start 2026-03-03 --last 2", 2, "not both"),
        ("summary --start 2026-03-05 --end 2026-03-04", 2, "before it starts"),
        ("summary --start 2026-04-01", 1, "2026-03-02..2026-03-15"),
        ("summary --by local", 2, "locale"),
        ("summary --signal reply", 2, "There is no signal"),
        ("budget 0", 2, "from 1 to 100,000"),
        ("budget 5 --lookback 400", 2, "from 0 to 366"),
        ("evaluate", 2, "Name a change"),
        ("evaluate --without dep", 2, "deep"),
        ("evaluate --lookback 30", 1, "reaches before the logs' start"),
    ],
)
def test_a_question_that_has_no_answer_gets_a_message(board, command, code, expected):
    assert expected in board.recall(command, code=code).err


def test_a_longer_lookback_leaves_out_the_days_whose_logs_have_expired(copy):
    copy.delete(*(f"r/{march(day)}.csv" for day in range(1, 6)))
    copy.run(16)
    said = copy.recall("evaluate --lookback 3 --format json")
    assert "Left out 2026-03-04..2026-03-08: a lookback of 3 days needs retrieved logs that have expired" in said.err
    assert json.loads(said.out)[0]["matches"] == 7 * USERS
    assert copy.records("evaluate --lookback 0")[0]["matches"] == 14 * USERS


@pytest.mark.parametrize("command", ["summary", "budget 3", "evaluate --depth 1", "misses"])
def test_days_past_retention_are_named(copy, command):
    copy.set(dataset_retention_days=5).run(16)
    said = copy.recall(command, "--format", "json")
    assert "Left out 2026-03-02..2026-03-10: the rows of single matches have passed dataset_retention_days" in said.err
    assert f"{5 * USERS} matches" in said.err or json.loads(said.out)[0]["matches"] == 5 * USERS
    assert "passed dataset_retention_days" in copy.recall(command, "--end", march(6), code=1).err
    assert "passed dataset_retention_days" in copy.recall("compare --last 5", code=1).err


def test_summary_and_compare_need_only_the_warehouse(copy):
    shutil.rmtree(copy.path(".recall/recommenders"))
    assert copy.records("summary --by locale") and copy.records("compare --last 7")
    assert "does not have their matches and retrievals" in copy.recall("budget 3", code=1).err


def test_every_result_gives_a_frame_and_shows_itself(board):
    project = recall.open(board.config)
    charted = [project.summary(by="locale"), project.compare(last=7), project.evaluate(depth=1), project.budget(2)]
    others = [
        project.run(as_of=date(2026, 3, 16)),
        project.backfill(march(2), pd.Timestamp(march(3))),
        project.status(),
        project.query("select day, '<b>' as day from recall_days"),
        project.misses(sample=3),
        project.explain(*project.query("select user_id, item_id from recall_dataset limit 1").rows[0].values()),
    ]
    for answer in (*charted, *others):
        frame, html = answer.to_pandas(), answer._repr_html_()
        assert (list(frame.columns), len(frame)) == (list(answer.rows[0]), len(answer.rows))
        assert ("<svg" in html, "<table" in html, "<b></td>" in html) == (
            any(answer is each for each in charted),
            True,
            False,
        )
        assert answer.sentence in repr(answer)
    assert (others[0].exit_code, list(others[3].to_pandas())) == (0, ["day", "day_2"])
    assert list(project.query("select day from recall_days where 1 = 0").to_pandas()) == ["day"]
    with pytest.raises(recall.RecallError, match="one type in each column"):
        project.evaluate(pd.DataFrame({"user_id": [[1], "a"]}))


def test_a_cut_late_in_the_range_is_named_with_its_day(board):
    said = board.recall("compare --last 4 --end", march(9)).out
    assert said.splitlines()[-1].startswith("Recall fell beyond chance")
    assert board.records("compare --last 4 --end", march(9))[0]["step_day"] == march(9)
    assert "(2 on the last day)" in said
    assert board.records("compare --last 3 --end", march(8))[0]["step_day"] is None
    assert "the deepest rank of deep went from 10 to 2. The plans pool" in board.recall("budget 5").out


def test_a_later_range_to_compare_against_is_no_rise(board):
    said = last_line(board.recall("compare --last 7 --end", march(8), "--against", march(9), march(15)))
    assert said.startswith("Recall was ")
    assert "which is later: +" in said


def test_budget_and_summary_agree_on_sole_matches(board):
    project = recall.open(board.config)
    sole = {row["provider"]: row["sole"] for row in project.summary().rows}
    assert {row["provider"]: row["sole matches"] for row in project.budget(3).tables[1].rows}.items() < sole.items()


def test_candidates_on_another_day_for_each_user_span_only_those_days(board):
    answer = recall.open(board.config).evaluate(pd.concat(offline([2 + user % 14], [user]) for user in range(USERS)))
    assert USERS < answer.rows[0]["spanned_matches"] <= 2 * USERS


def test_candidates_keep_the_zone_of_the_retrieved_log_and_its_where_is_told(project):
    log = {
        "path": "r.csv",
        "provider": "p",
        "columns": {"user": "who"},
        "timezone": "America/Lima",
        "where": "score > 1",
    }
    project.set(retrieved=log).clicks(f"u,a,{at(2)}", f"u,b,{at(2)}")
    project.write("r.csv", "who,item_id,timestamp,score", *(f"u,x,{at(day, '08:00')},2" for day in (1, 2)))
    project.run(3)
    frame = pd.DataFrame({"user_id": "u", "item_id": ["a", "b"], "timestamp": [at(2, "06:00"), at(2, "08:00")]})
    assert recall.open(project.config).evaluate(frame.assign(unused=[1, "a"])).rows[0]["alone"] == 1
    answer = recall.open(project.config).evaluate(frame.assign(who="u", score=[0, 2]))
    assert "The retrieved log's where left out 1 row of the candidates." in answer.notes


def test_a_band_leaves_out_the_day_whose_lookback_has_passed_retention(copy):
    copy.set(dataset_retention_days=5).run(16)
    said = copy.recall("summary --by user_activity --format json")
    assert "Left out 2026-03-11: user_activity needs the relevant events" in said.err
    assert json.loads(said.out)[0]["matches"] == 4 * USERS


def test_arguments_are_converted_or_refused_with_a_message(board):
    project = recall.open(board.config)
    assert project.budget(3.0, lookback=np.int64(0), last="4").rows == project.budget(3, lookback=0, last=4).rows
    wrong = [
        lambda: project.budget(None),
        lambda: project.evaluate(depth=2.5),
        lambda: project.evaluate(without=[1]),
        lambda: project.evaluate([offline(), offline()]),
        lambda: project.evaluate(b"x"),
        lambda: project.summary(by=["locale"]),
        lambda: project.summary(signal=None),
        lambda: project.compare(against=march(3)),
        lambda: project.misses(sample=-1),
        lambda: project.query(None),
    ]
    for call in wrong:
        with pytest.raises(recall.RecallError):
            call()
