"""An irregular row is cleaned by itself, and leaves the rest of its file to be read as it would have been."""

import json
import random
from datetime import datetime

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from recall.engines.duckdb import long_rows, reader, session
from recall.engines.duckdb.reader import Reader
from support.project import at
from support.reading import read, rejected, stored

NOON = datetime.fromisoformat(at(2))
ODD = {
    "user_id": [None, " u ", "NULL", "7.0", "ü", '{"id": 1}'],
    "item_id": [None, "", "[deleted]", "1.23457E+11", "b\t"],
    "provider": [None, " p", "(all)", "als(k=50)", "日本"],
    "timestamp": [None, datetime(1969, 12, 31), datetime(9999, 1, 1)],
    "kind": ["test", None],
}


def row(number, **changes):
    usual = {"user_id": f"u{number % 3}", "item_id": f"i{number}", "provider": "p", "timestamp": NOON, "kind": "real"}
    return usual | changes


def write(project, name, rows):
    if name.endswith("parquet"):
        pq.write_table(pa.Table.from_pylist(rows), project.path(name))
    else:
        project.write(name, *(json.dumps(each, default=str) for each in rows))


@pytest.fixture
def loaded(monkeypatch):
    """The text files that could not be streamed."""
    names, load = [], Reader._loaded

    def noting(self, source, part, content, cleans_all=False):
        names.extend([] if cleans_all else [part.name])
        return load(self, source, part, content, cleans_all=cleans_all)

    monkeypatch.setattr(Reader, "_loaded", noting)
    return names


def test_only_the_cleaned_rows_of_parquet_are_copied(project):
    write(project, "r.parquet", [row(0), row(1, user_id=None), row(2, user_id=" v "), row(3)])
    profile, events = read(project, "r.parquet")
    assert [event[:2] for event in events] == [("u0", "i0"), ("u0", "i3"), ("v", "i2")]
    stays, copy = profile.slices
    assert (stays.partition, [each["user_id"] for each in stored(project, copy.partition)]) == (None, ["v"])
    assert profile.failed_tests == ("has_ids", "user_id")
    assert rejected(project, profile) == [(2, "user", "user_id", None)]


@pytest.mark.parametrize("name", ["r.parquet", "r.jsonl"])
@pytest.mark.parametrize("seed", range(4))
def test_random_rows_give_what_cleaning_them_all_gives(project, monkeypatch, loaded, name, seed):
    monkeypatch.setattr(session, "_BATCH_ROWS", 16)
    dice, has_slates = random.Random(seed), seed % 2

    def odd():
        return {key: dice.choice(values) for key, values in ODD.items() if dice.random() < 0.08}

    rows = [row(number, **odd()) for number in range(60)]
    for each in rows if has_slates else ():
        items = [row(dice.random(), **odd()) for _ in range(dice.randrange(5))]
        each["items"] = [{"id": own["item_id"], "source": own["provider"], "score": 0.5} for own in items]
    write(project, name, rows)
    columns = {"item": "items.id", "provider": "items.source"} if has_slates else {}
    profile, events = read(project, name, where="kind = 'real'", columns=columns)
    assert (len(events) > 25, profile.rejected > 0) == (True, True)
    assert any(not each.partition for each in profile.slices) if name == "r.parquet" else not loaded


@pytest.mark.parametrize(
    ("last", "user", "is_loaded"),
    [({"user_id": None}, None, False), ({}, None, False), ({"USER_ID": "late"}, "late", True)],
)
def test_json_is_streamed_unless_a_later_line_may_spell_a_key_otherwise(project, loaded, last, user, is_loaded):
    without_user = {key: value for key, value in row(0, item_id="last").items() if key != "user_id"}
    write(project, "r.jsonl", [*map(row, range(1000)), without_user | last])
    _, events = read(project, "r.jsonl")
    assert ({event[1]: event[0] for event in events}.get("last"), bool(loaded)) == (user, is_loaded)


def test_long_slates_are_read_a_few_rows_at_a_time(project, monkeypatch):
    monkeypatch.setattr(long_rows, "_MOST_BYTES_AT_ONCE", 2000)
    rows = [row(n, item_id=[{"id": f"{n}-{m}", "score": 0.5} for m in range(20)], other=[n]) for n in range(30)]
    rows[17]["user_id"] = None
    pq.write_table(pa.Table.from_pylist(rows), project.path("r.parquet"), use_deprecated_int96_timestamps=True)
    profile, events = read(project.set(timezone="Asia/Tokyo"), "r.parquet", columns={"item": "item_id.id"})
    assert (len(events), events[0], bool(profile.slices[0].partition)) == (580, ("u0", "0-0", str(NOON), "p", 1), True)
    assert rejected(project, profile) == [(18, "user", "user_id", None)]


def test_a_bad_line_among_long_ones_costs_only_its_own_row(project):
    lines = [json.dumps(row(n, item_id=list(range(1000))), default=str) for n in range(3)]
    project.write("r.jsonl", *lines[:2], '{"cut', lines[2])
    profile, events = read(project, "r.jsonl")
    assert (len(events), rejected(project, profile)) == (3000, [(3, "malformed", None, '{"cut')])


def test_an_error_far_into_a_file_names_no_id(project):
    users = pa.array([*map(str, range(600_000)), "secret"])
    others = {name: pa.repeat(value, len(users)) for name, value in row(0).items() if name != "user_id"}
    pq.write_table(pa.table({"user_id": users} | others), project.path("r.parquet"))
    error = read(project, "r.parquet", where="cast(user_id as integer) >= 0")[0].error
    assert ("Check the log's where" in error, "secret" in error) == (True, False)


def test_slates_in_text_are_found_even_if_the_first_rows_have_none(project):
    write(project, "r.parquet", [*map(row, range(1100)), *[row(0, item_id="[1, 2]")] * 1200])
    assert len(read(project, "r.parquet")[1]) == 1100 + 2 * 1200


@pytest.mark.parametrize("ending", ["parquet", "jsonl"])
def test_folders_with_other_values_are_read_together(project, monkeypatch, ending):
    for part in range(4):
        rows = [{key: value for key, value in row(part).items() if key != "provider"}]
        write(project, f"r/{at(2)[:10]}/part={part}/provider=p{part % 2}/0.{ending}", rows)
    project.clicks(*(f"u{part % 3},i{part},{at(2, '13:00')}" for part in range(4)))
    opened, together = [], reader.open_together
    monkeypatch.setattr(reader, "open_together", lambda *given: opened.append(len(given[2])) or together(*given))
    log = {"path": "r/{day}/*/*/*", "where": "cast(part as integer) > 0"}
    project.set(retrieved=log, start="2026-03-02", lookback_days=0).run(3)
    covered = "select provider, covered from recall_metrics where direction = 'backward' and dimension = '(all)'"
    assert (dict(project.rows(covered)), opened) == ({"(all)": 3, "p0": 1, "p1": 2}, [4])
