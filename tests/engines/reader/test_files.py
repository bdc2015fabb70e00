"""Files as people really save them."""

import gzip
import json
import os

import pyarrow as pa
import pytest

from recall.sources.profile import refusal
from support.project import CLICKS, RETRIEVED, at, filler
from support.reading import read, rejected

CLEAN = f"{RETRIEVED}\nzoë,a,p,{at(2)}\n李,b,p,{at(2)}\n"
EVENTS = [("zoë", "a", "2026-03-02 12:00:00", "p", None), ("李", "b", "2026-03-02 12:00:00", "p", None)]
SAVED_AS = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "mixed line ends": CLEAN.replace("\n", "\r\n", 1).rstrip(),
    "blank rows": "\n" + CLEAN.replace("\n", "\n\n  \n,,,\n,\n"),
    "title": 'Export of "retrievals", March; by hand\nsep=,\n\n' + CLEAN,
    "header case": CLEAN.replace(RETRIEVED, " User_ID ,ITEM_ID,Provider , Timestamp"),
    "quoted after spaces": "\n".join(", ".join(f'"{cell}"' for cell in line.split(",")) for line in CLEAN.splitlines()),
    "quoted after two spaces": CLEAN.replace(",a,", ',  "a",'),
    "trailing separators": CLEAN.replace("00\n", "00,\n"),
    "quoted newlines": CLEAN.replace("timestamp", "timestamp,note").replace("00\n", '00,"one\n""two"",\nthree"\n'),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_delimited_file_in_any_usual_form(project, form):
    project.path("r.CSV").write_bytes(SAVED_AS[form].encode())
    profile, events = read(project, "r.CSV")
    assert (events, profile.rejected) == (EVENTS, 0)


@pytest.mark.parametrize(("suffix", "codec"), [("gz", "gzip"), ("zst", "zstd"), ("bz2", "bz2"), ("lz4", "lz4")])
def test_compressed_files(project, suffix, codec):
    with pa.output_stream(project.path(f"r.csv.{suffix}"), compression=codec) as stream:
        stream.write(CLEAN.encode())
    assert read(project, f"r.csv.{suffix}")[1] == EVENTS
    project.path(f"r.csv.{suffix}").rename(project.path("000"))
    assert f"compression: {codec}" in read(project, "000", format="csv")[0].error
    assert read(project, "000", format="csv", compression=codec)[1] == EVENTS


def test_another_encoding_is_named_never_guessed(project):
    project.path("r.csv").write_bytes(CLEAN.encode("utf-16"))
    assert "encoding" in read(project, "r.csv")[0].error
    assert read(project, "r.csv", encoding="UTF-16")[1] == EVENTS


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("r.csv", CLEAN.replace("user_id", "seeker").encode(), "no column 'user_id'; it has: seeker, item_id"),
        ("r.csv", CLEAN.replace("timestamp", "timestamp,User_Id").encode(), "two columns named"),
        ("r.csv", gzip.compress(CLEAN.encode()), "Set the log's compression: gzip"),
        ("r.csv.gz", CLEAN.encode(), "Set the log's compression: none"),
        ("r.csv", CLEAN.partition("\n")[2].encode(), "header: [...]"),
        ("r.json", b'[{"user_id": "u"},\n{"user_id": "v"}', "array that is cut short"),
        ("r.json", b'{"user_id": "u"}{"user_id": "v', "no whole JSON object"),
        ("r.csv", CLEAN.replace("2026-03-02", "02/03/2026").encode(), "time_format"),
        ("r.csv", b"", "without even a header"),
        ("r.csv.gz", gzip.compress(CLEAN.encode() * 500)[:-40], "cannot be read"),
        ("r.parquet", b"PAR1 cut short", "cannot be read"),
        ("r.json", b'[\n"a"\n]', "one object to a line"),
        ("r.xlsx", b"PK", "format"),
        ("r.csv", b"x" * (17 << 20), "line of over 16 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(project, name, content, cause):
    project.path(name).write_bytes(content)
    reason = refusal([read(project, name)[0]], 0.01)
    assert name in reason
    assert cause in reason


@pytest.mark.parametrize(
    ("good", "bad", "anonymous", "refused"),
    [
        (1, 9, 0, False),
        (990, 10, 0, False),
        (989, 10, 0, True),
        (0, 1, 0, True),
        (0, 0, 9, False),
        (0, 0, 10, True),
        (0, 0, 0, False),
    ],
)
def test_the_thresholds_of_refusal(project, good, bad, anonymous, refused):
    project.clicks(*[f"u,a,{at(2)}"] * good, *["u,a"] * bad, *[f",a,{at(2)}"] * anonymous)
    assert bool(refusal([read(project, "clicks.csv", "relevant")[0]], 0.01)) == refused


def test_rejected_rows_are_counted_and_can_be_listed(project):
    project.clicks(f"u,a,{at(2)}", f"u,,{at(2)}", "", "u,b,soon", "u,c")
    project.retrieved(*filler(1, 2))
    assert "Rejected 3 rows" in project.run()
    assert [tuple(row.values())[1:] for row in project.records("logs --rejected")] == [
        ("clicks.csv", 3, "item", "item_id", None),
        ("clicks.csv", 5, "time", "timestamp", "soon"),
        ("clicks.csv", 6, "malformed", None, "u,c"),
    ]
    assert project.records("logs")[0] == {
        "log": "click",
        "file": "clicks.csv",
        "state": "read",
        "events": 1,
        "anonymous": 0,
        "rejected": 3,
    }


@pytest.mark.parametrize(
    ("where", "kept"),
    [
        ("score > 9", "b"),
        ("score between 1 and 9.5 or score is null", "ac"),
        ("coalesce(score, 0) * 2 < 1", "c"),
        ("score > floor", "b"),
        ("zip = '007'", "a"),
        ("zip = 7", "ab"),
        ("zip in (12345678901234567890)", ""),
        ("zip like '0%' -- a comment", "a"),
        ("not bot and Kind <> 'x'", "b"),
        ("timestamp >= date '2026-03-03'", "c"),
    ],
)
def test_where_compares_numbers_as_numbers_and_text_as_text(project, where, kept):
    rows = [
        f"u,a,{at(2)},2,10,007,true,y",
        f"u,b,{at(2)},10,9,7,false, y",
        f"u,c,{at(3)},,1,12345678901234567891,false,x",
    ]
    project.write("clicks.csv", f"{CLICKS},score,floor,zip,bot,kind", *rows)
    assert "".join(item for _, item, *_ in read(project, "clicks.csv", "relevant", where=where)[1]) == kept


def test_a_number_that_where_cannot_read_is_rejected_not_dropped(project):
    project.write("clicks.csv", "user_id;item_id;timestamp;score", f"u;a;{at(2)};0,7")
    profile, _ = read(project, "clicks.csv", "relevant", where="score > 0.5")
    assert "Row 2 has a value in 'score' that is not of the type" in refusal([profile], 0.01)
    assert rejected(project, profile) == [(2, "where", "score", "0,7")]


@pytest.mark.parametrize(
    "log", [{"where": "a = "}, {"where": "1; drop table x"}, {"where": "a in (select 1)"}, {"time_format": "%Q"}]
)
def test_a_wrong_where_or_time_format_is_a_settings_error(project, log):
    project.set(relevant={"click": {"path": "clicks.csv", **log}}).clicks(f"u,a,{at(2)}")
    assert next(iter(log)) in project.run(code=2)


def test_hive_folders_are_columns_and_odd_paths_are_plain_text(tmp_path):
    from support.project import Project

    project = Project(tmp_path / "it's [a] user_id=x*")
    project.set(retrieved={"path": "logs [old]/{day:%Y/%m/%d}/**/*.csv"}).clicks(f"u,a,{at(2)}")
    project.clicks(f"u,a,{at(1)}", file="logs [old]/2026/03/01/provider=geo%2Fnear/o'clock [1].csv")
    project.clicks(f"x,x,{at(2)}", file="logs [old]/2026/03/02/h=1/provider=p/0.csv")
    project.run()
    assert project.column("select providers from recall_dataset") == [["geo/near"]]


def test_a_kept_column_may_be_younger_than_some_files(project):
    project.set(relevant={"click": {"path": "clicks/*.csv", "keep": ["device"]}}).retrieved(*filler(1, 2))
    project.clicks(f"u,a,{at(2)}", file="clicks/old.csv")
    assert "no column 'device'" in project.run(code=4)
    project.write("clicks/new.csv", "device,timestamp,item_id,user_id", f"app,{at(2)},b,u")
    project.run()
    assert project.column("select attributes from recall_dataset order by item_id") == [
        {"device": None},
        {"device": "app"},
    ]


def test_a_listing_that_fails_is_not_taken_for_expiry(project, monkeypatch):
    project.set(retrieved={"path": "retrieved/*.csv"}).retrieved(*filler(1, 2), file="retrieved/0.csv")
    project.clicks(f"u,a,{at(2)}")
    project.run()
    scandir = os.scandir

    def denied(path):
        if str(path).endswith("retrieved"):
            raise PermissionError(13, "Permission denied", str(path))
        return scandir(path)

    monkeypatch.setattr(os, "scandir", denied)
    assert "Cannot list the log retrieved" in project.run(code=1)
    assert {row["state"] for row in project.records("logs")} == {"read"}


def test_what_is_odd_but_allowed_is_pointed_out(project):
    project.set(relevant={"click": {"path": "c/{day}.csv", "columns": {"attributed_to": "sorce"}}}).retrieved(
        *filler(1, 2)
    )
    project.clicks(f"u,a,{at(1)}", "u,b,2099-01-01 00:00", file="c/2026-03-01.csv")
    project.clicks(f"u,a,{at(1)}", file="c/2026-03-02.csv")
    said = project.run()
    for words in ("2026-03-02 have no event of their own day", "no column 'sorce'", "in the future"):
        assert words in said


@pytest.mark.slow
def test_json_lines_larger_than_the_memory_limit(project):
    line = f'{{"user_id": "u", "item_id": "a", "provider": "p", "timestamp": "{at(2)}", "note": "{"x" * 1000}"}}'
    project.set(memory_limit="200MB").write("r.jsonl", *[line] * 250_000)
    assert read(project, "r.jsonl")[0].rows == 250_000


@pytest.mark.parametrize("odd", ["[]", "{}", '"text"', "null", '{"a":' * 1500 + "1" + "}" * 1500], ids=range(5))
def test_one_odd_row_takes_no_nested_field_from_the_others(project, odd):
    row = '{"user_id": "u", "item_id": "%s", "provider": "p", "timestamp": "2026-03-02", "ctx": %s}'
    project.write("r.jsonl", row % ("a", '{"bot": false}'), row % ("b", '{"bot": true}'), row % ("c", odd))
    project.set(relevant={"click": {"path": "r.jsonl"}})
    assert [event[1] for event in read(project, "r.jsonl", "relevant", where="ctx.bot = false")[1]] == ["a"]


@pytest.mark.parametrize(("name", "cut"), [("csv", 0), ("csv", 9), ("csv", 19), ("jsonl", 0), ("jsonl", 5)])
def test_a_dated_file_that_stops_in_the_middle_of_a_row_is_refused(project, name, cut):
    row = dict(zip(RETRIEVED.split(","), ["u", "a", "p", at(2)], strict=True))
    lines = [json.dumps(row)] * 3 if name == "jsonl" else [RETRIEVED, *[",".join(row.values())] * 3]
    text = "\n".join(lines)
    project.path(f"r/2026-03-02.{name}").write_text(text[: len(text) - cut])
    project.set(retrieved={"path": "r/{day}.*"}, start="2026-03-02", lookback_days=0).clicks(f"u,a,{at(2)}")
    assert ("stops in the middle of a row" in project.run(code=4 if cut else 0)) == bool(cut)


def test_a_compressed_part_with_no_bytes_is_refused(project):
    project.write("r.jsonl.gz")
    assert "no bytes" in read(project, "r.jsonl.gz")[0].error


def test_a_folder_that_a_glob_matches_stands_for_its_files(project):
    project.retrieved(f"u,a,p,{at(1)}", *filler(2), file="r/p.csv")
    project.retrieved(f"u,b,q,{at(1)}", file="r/q.csv/part-0.csv")
    project.set(retrieved={"path": "r/*.csv"}).clicks(f"u,a,{at(2)}", f"u,b,{at(2)}")
    project.run()
    assert project.daily() == {2: (2, 2)}


def test_a_file_name_that_is_not_text_is_named(project):
    project.set(retrieved={"path": "r/*.csv"}).retrieved(*filler(1, 2), file="r/caf\udce9.csv")
    assert "r/caf?.csv is not UTF-8" in project.run(code=1)


def test_a_function_of_a_time_makes_its_column_a_time(project):
    project.clicks(f"u,a,{at(2, '02:00')}", f"u,b,{at(2)}")
    for where in ("hour(timestamp) > 3", "date_part('hour', timestamp) > 3", "strftime(timestamp, '%H') = '12'"):
        assert [event[1] for event in read(project, "clicks.csv", "relevant", where=where)[1]] == ["b"]
