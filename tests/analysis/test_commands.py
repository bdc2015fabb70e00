import csv
import io

import pytest

from support.project import CLICKS, at, filler


@pytest.fixture
def clicked(on_both):
    on_both.set(min_lead_seconds=60, stages={"sent": {"path": "sent.csv", "empty_days": "any"}})
    on_both.set(signals={"reply": {"maturity_days": 1, "log": {"path": "replies.csv"}}})
    on_both.clicks(f"7,a,{at(3)}", f"7,a,{at(4)}", f"7,b,{at(3)}", f"8,a,{at(1)}")
    times = {"good": at(2), "stale": at(1), "late": at(3, "15:00"), "hasty": at(3, "11:59:30")}
    on_both.retrieved(
        *filler(1, 2, 3, 4), *(f"7,a,{name},{time}" for name, time in times.items()), f"9,z,stale,{at(2)}"
    )
    on_both.clicks(f"7,a,{at(2, '13:00')}", file="sent.csv")
    on_both.clicks(f"7,b,{at(4)}", file="replies.csv")
    on_both.run(5)
    return on_both


def test_explain_says_why_each_provider_and_stage_was_or_was_not_credited(clicked):
    rows = clicked.records("explain 7.0 a")
    verdicts = {row["name"] or row["day"]: (row["credited"], row["why"]) for row in rows if row["subject"] != "event"}
    for name, (credited, words) in {
        "2026-03-03": (True, "Covered by good"),
        "good": (True, "24 hours before"),
        "stale": (False, "before the lookback"),
        "late": (False, "3 hours after"),
        "hasty": (False, "min_lead_seconds"),
        "p": (False, "Did not log"),
        "sent": (True, "23 hours before"),
        "reply": (False, "2026-03-04"),
        "2026-03-04": (None, "repeat_days"),
    }.items():
        assert (verdicts[name][0], words in verdicts[name][1]) == (credited, True), verdicts[name]
    assert [row["provider"] or row["log"] for row in rows if row["subject"] == "event"] == [
        "stale",
        "good",
        "sent",
        "hasty",
        "click",
        "late",
        "click",
    ]


def test_explain_outlives_the_logs_and_is_plain_about_pairs_that_are_no_match(clicked):
    clicked.delete("retrieved.csv")
    assert "24 hours before" in clicked.recall("explain 7 a").out
    assert "only supply the lookback" in clicked.recall("explain 8 a").out
    assert "No relevant event" in clicked.recall("explain 7 nothing", code=1).err


def test_misses_can_be_limited_to_a_signal_and_bad_ranges_get_plain_messages(clicked):
    assert [row["item_id"] for row in clicked.records("misses --sample 5 --signal reply")] == ["b"]
    assert clicked.records("misses") == []
    assert "'reply'" in clicked.recall("misses --signal replies", code=2).err
    assert "2026-03-02..2026-03-04" in clicked.recall("misses --start 2026-03-20", code=1).err


@pytest.mark.parametrize("command", ["misses", "report", "explain u a"])
def test_an_empty_warehouse_gets_a_plain_message(project, command):
    assert "recall run" in project.recall(command, code=1).err


def test_a_sample_is_seeded_nested_and_safe_in_a_spreadsheet(on_both):
    on_both.set(relevant={"click": {"path": "clicks.csv", "keep": ["note"]}}).retrieved(*filler(1, 2))
    on_both.write("clicks.csv", f"{CLICKS},note", *(f"u,{i},{at(2)},=SUM(A1)" for i in range(50)))
    on_both.run()

    def sample(*options):
        return list(csv.DictReader(io.StringIO(on_both.recall("misses --sample", *options).out)))

    assert sample(5) == sample(20)[:5] != sample(5, "--seed", 2)
    assert {row["note"] for row in sample(735)} == {"'=SUM(A1)"}
    on_both.recall("misses --sample 735 --out", on_both.path("sample.csv"))
    assert len(on_both.path("sample.csv").read_text("utf-8-sig").splitlines()) == 51
