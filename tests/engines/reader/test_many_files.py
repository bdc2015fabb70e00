"""Files that are read together give what each gives alone."""

import gzip
import json
import random
from contextlib import closing
from datetime import date, datetime

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from recall.engines import batching
from recall.engines.duckdb import session, sums
from recall.engines.duckdb.events import events_of
from recall.engines.duckdb.reader import Reader
from recall.engines.duckdb.session import DuckDB
from recall.sources import UNDATED, Part, open_source
from recall.sources.profile import Piece
from recall.workspace import Workspace
from support.project import at
from support.reading import read

pytestmark = pytest.mark.slow

ODDITIES = {
    "padded": {"user_id": " u "},
    "no item": {"item_id": None},
    "a slate": {"item_id": "[1, 2]"},
    "left out": {"kind": "test"},
    "next day": {"timestamp": at(2)},
    "no rank": {"rank": None},
}


def rows_of(dice, **changes):
    usual = {"user_id": "u", "provider": "p", "rank": 3, "timestamp": at(1), "kind": "real"}
    return [usual | {"item_id": str(dice.random())[2:]} | changes for _ in range(dice.randint(1, 4))]


def write(file, rows):
    if file.suffix == ".parquet":
        typed = [row | {"timestamp": datetime.fromisoformat(row["timestamp"])} for row in rows]
        kinds = {"rank": pa.int32(), "timestamp": pa.timestamp("us")}
        schema = pa.schema({name: kinds.get(name, pa.string()) for name in rows[0]})
        pq.write_table(pa.Table.from_pylist(typed, schema), file)
    elif file.suffix == ".csv":
        lines = [list(rows[0]), *([f'"{value}"' if value else "" for value in row.values()] for row in rows)]
        file.write_text("".join(",".join(line) + "\n" for line in lines))
    else:
        lines = (json.dumps({name: value for name, value in row.items() if value}) + "\n" for row in rows)
        file.write_bytes(gzip.compress("".join(lines).encode()))


def read_both_ways(project, role, monkeypatch):
    log = {"path": "logs", "where": "kind = 'real'"}
    settings = project.set(**{role: log if role == "retrieved" else {"click": log}}).settings
    [source] = (settings.stage_logs["retrieved"] if role == "retrieved" else settings.relevant_logs[0]).sources
    parts = [Part(*file, UNDATED) for file in open_source(source).listing([UNDATED])[UNDATED].versions.items()]
    alone, found, read_alone = Reader.profile, [], []
    monkeypatch.setattr(Reader, "profile", lambda *given: read_alone.append(given[2].name) or alone(*given))
    for batches in ([[part] for part in parts], [parts]):
        read_alone.clear()
        workspace = Workspace(str(project.path(f"workspace-{len(batches)}")))
        with closing(DuckDB(settings.memory_limit, workspace.scratch)) as db:
            profiles = [each for batch in batches for each in Reader(db, workspace).profiles(source, batch)]
            pieces = [Piece(source, each, own, UNDATED) for each in profiles for own in each.slices]
            with events_of(db, workspace, pieces) as events:
                found.append((profiles, sorted(db.rows(f"from {events}"), key=repr)))
    assert found[0] == found[1]
    return found[1][0], read_alone


@pytest.mark.parametrize("role", ["retrieved", "relevant"])
@pytest.mark.parametrize("ending", ["parquet", "csv", "jsonl.gz"])
def test_a_bad_row_does_not_have_its_file_read_alone(project, monkeypatch, role, ending):
    dice = random.Random(0)
    for number, changes in enumerate(
        [{}, *(ODDITIES[name] for name in ("padded", "left out", "next day", "no item")), {}]
    ):
        write(project.path(f"logs/{number}.{ending}"), rows_of(dice) + rows_of(dice, **changes))
    profiles, read_alone = read_both_ways(project, role, monkeypatch)
    assert [bool(each.rejected) for each in profiles] == [False] * 4 + [True, False]
    assert read_alone == []


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("ending", ["parquet", "csv", "jsonl.gz"])
def test_files_that_differ_are_not_read_as_one(project, monkeypatch, ending, seed):
    dice = random.Random(seed)
    for number, changes in enumerate([{}, {}, *dice.sample(list(ODDITIES.values()), 3)]):
        rows = rows_of(dice, **changes)
        rows = [dict(reversed(row.items())) for row in rows] if dice.random() < 0.2 else rows
        write(project.path(f"logs/hour={number // 4}/{number}.{ending}"), rows)
    project.path(f"logs/hour=0/broken.{ending}").write_bytes([b"", b"PAR1", b'user_id\n"u'][seed])
    profiles, _ = read_both_ways(project, "retrieved", monkeypatch)
    assert sum(bool(each.slices) for each in profiles) >= 3


@pytest.mark.parametrize(
    ("ending", "files", "expected"),
    [
        ("parquet", [(1, 1), (2, 1), (3, 1)], [3]),
        ("parquet", [(1, 50), (1, 40), (2, 50), (3, 1)], [2, 1, 1]),
        ("parquet", [(1, 60), (1, 60), (1, 1)], [1, 2]),
        ("csv", [(1, 20), (1, 20), (1, 1)], [1, 2]),
        ("csv", [(1, 0)] * 1500, [1000, 500]),
        ("csv", [(1 + day // 2, 0) for day in range(62)], [60, 2]),
    ],
)
def test_batches(project, ending, files, expected):
    """Each file is its day and its megabytes."""
    [source] = project.settings.stage_logs["retrieved"].sources
    parts = [Part(f"{i}.{ending}", f"{size << 20}-1", date(2026, 3, day)) for i, (day, size) in enumerate(files)]
    batches = batching.batches_of(source, parts, 100 << 20)
    assert (list(map(len, batches)), [part for batch in batches for part in batch]) == (expected, parts)


@pytest.mark.parametrize("above", [["Retrieval export"], ["sep=,"], [""], []], ids=repr)
def test_each_file_is_read_by_its_own_header(project, monkeypatch, above):
    for number, ids in enumerate(["user_id,item_id", "item_id,user_id", "user_id,item_id"]):
        project.write(f"logs/{number}.csv", *above, f"{ids},provider,timestamp,kind", f"a,b{number},p,{at(1)},real")
    profiles, _ = read_both_ways(project, "retrieved", monkeypatch)
    assert [each.rows for each in profiles] == [1, 1, 1]


def test_summaries_that_are_merged_give_the_same_profiles(project, monkeypatch):
    monkeypatch.setattr(sums, "_MAX_ROWS", 1)
    monkeypatch.setattr(session, "_BATCH_ROWS", 2)
    dice = random.Random(0)
    for number in range(3):
        write(
            project.path(f"logs/{number}.parquet"),
            [
                row
                for own in ODDITIES.values()
                if "rank" in own or "kind" in own
                for row in rows_of(dice, **own) + rows_of(dice)
            ],
        )
    profiles, read_alone = read_both_ways(project, "retrieved", monkeypatch)
    assert read_alone == []
    assert read(project, "logs/0.parquet", where="kind = 'real'")[0].rows == profiles[0].rows


@pytest.mark.parametrize(
    "rows",
    [
        [f"u,a,p,{at(1)},7,real", *[f'u,"[1,2]",p,{at(1)},7,test'] * 3],
        ["u,a,p,1969-12-31 23:59:59,7,real", "u,a,p,1970-01-01 00:00:00,7,real"],
        [f"u,a,p,{at(day)},7,real" for day in range(1, 9)],
    ],
    ids=["slates that are left out", "around 1970", "many days"],
)
def test_one_scan_gives_what_reading_in_full_gives(project, rows):
    project.write("r.csv", "user_id,item_id,provider,timestamp,rank,kind", *rows)
    assert {event[-1] for event in read(project, "r.csv", where="kind = 'real'")[1]} == {7}
