"""What warehouses, notebooks and trackers write is read rightly, or refused by name."""

import gzip
import json
import logging
import re
from datetime import date

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from recall.core.errors import UnreadableFile
from recall.engines.duckdb.faults import faults_of_the_file
from recall.engines.duckdb.proposals import for_respelling
from recall.engines.duckdb.session import scratch_session
from recall.sources import UNDATED, Part
from recall.sources.globbing import find_files
from support.project import CLICKS, RETRIEVED, at, filler, march
from support.reading import read, rejected, stored

NOON = "2026-03-02 12:00:00"
NOBODY = "00000000-0000-0000-0000-000000000000"


def slates(project, *texts, **log):
    project.retrieved(*(f"u,{quoted(text)},p,{NOON}" for text in texts))
    return read(project, "retrieved.csv", **log)


def quoted(text):
    return '"' + text.replace('"', '""') + '"'


def ranked(events):
    return sorted((rank, item) for _, item, _, _, rank in events)


def proposed(said):
    return yaml.safe_load(re.search(r'columns: \{\w+: \{sql: ".*"\}\}', said)[0])


@pytest.mark.parametrize(
    "slate",
    [
        "[(10, 0.9), (20, 0.5)]",
        "[(0.9, '10'), (0.5, '20')]",
        "[{score=0.9, id=10}, {score=0.5, id=20}]",
        "[Row(item_id='10', score=0.9), Row(item_id='20', score=0.5)]",
        '[{"id": 10, "score": 0.9}, {"id": 20, "score": 0.5}]',
        "[(np.int64(10), np.float64(0.9)), (np.int64(20), np.float64(0.5))]",
        "[Decimal('10'), Decimal('20')]",
    ],
)
def test_compound_elements_are_rejected_with_an_expression_that_mends_them(project, slate):
    profile, events = slates(project, slate)
    assert (events, profile.rejected) == ([], 1)
    assert ranked(slates(project, slate, **proposed(profile.first_rejected))[1]) == [(1, "10"), (2, "20")]


def test_pairs_in_typed_lists_are_no_ids_either(project):
    row = {"user_id": "u", "item_id": [["a", "0.9"], ["b", "0.5"]], "provider": "p", "timestamp": NOON}
    project.write("r.jsonl", json.dumps(row))
    pq.write_table(pa.Table.from_pylist([row]), project.path("r.parquet"))
    for name in ("r.jsonl", "r.parquet"):
        profile, events = read(project, name)
        assert events == []
        assert ranked(read(project, name, **proposed(profile.first_rejected))[1]) == [(1, "a"), (2, "b")]


@pytest.mark.parametrize(
    ("separator", "read_as"),
    [
        (
            None,
            {
                "[np.int64(10), np.str_('a b')]": ["10", "a b"],
                "['Heat (1995)', 'so... on']": ["Heat (1995)", "so... on"],
            }
            | {'["\\u00e9"]': ["é"], "[red shoe, a:1, YQ==]": ["red shoe", "a:1", "YQ=="], "[1. 2.]": ["1", "2"]}
            | dict.fromkeys(["[a b]", "[10 -> 0.9]", "[b'a']", "[[1, 2], [3]]", "{10,20}", "(10, 20)", "array([1])"]),
        ),
        (",", {"(10, 20)": ["10", "20"]} | dict.fromkeys(['{"(10,0.9)"}', "{{10,0.9}}", "(10, 0.9),(20, 0.5)"])),
        ("|", {"Heat (1995)|Wait...": ["Heat (1995)", "Wait..."]} | dict.fromkeys(["(1, 0.9)|(2, 0.5)", "1|2|..."])),
    ],
)
def test_an_element_is_a_bare_or_a_quoted_id(project, separator, read_as):
    texts = [*read_as, *["[]"] * 5]
    project.retrieved(*(f"{number},{quoted(text)},p,{NOON}" for number, text in enumerate(texts)))
    profile, events = read(project, "retrieved.csv", item_separator=separator)
    found = {text: [item for _, item in ranked(e for e in events if e[0] == str(n))] for n, text in enumerate(read_as)}
    assert {text: items or None for text, items in found.items()} == read_as
    assert profile.rejected == list(read_as.values()).count(None)


@pytest.mark.parametrize("slate", ["[ 1  2 ... 98 99]", "[1, 2, ...]", "[1, 2, … 99]", "[10, 20, 3..."])
def test_a_shortened_list_says_so(project, slate):
    profile, events = slates(project, slate)
    assert (events, "shortened" in profile.first_rejected, "sql" in profile.first_rejected) == ([], True, False)


def test_any_quoted_ids_come_back_as_python_and_json_wrote_them():
    pieces = st.sampled_from([*"a1 ,'\"()[]{}=:\\é", "...", ": ", "np.int64(1)"])
    with scratch_session(10**9) as db:

        @given(st.lists(st.lists(pieces, min_size=1, max_size=4).map("".join), max_size=3))
        def check(ids):
            for text in (repr(ids), json.dumps(ids)):
                assert db.rows("select slate_values($text, null::varchar)", text=text) == [(ids,)]

        check()


def test_the_separator_splits_providers_and_ranks_too(project):
    rows = ["u,a|b,p|q,5|9", "v,c,q,7", "w,d|e,p,1|2", "x,f|g,p|q|r,1|2"]
    project.write("r.csv", "user_id,item_id,provider,rank,timestamp", *(f"{row},{NOON}" for row in rows))
    profile, events = read(project, "r.csv", item_separator="|")
    assert [f"{item}{provider}{rank}" for _, item, _, provider, rank in events] == ["ap5", "bq9", "cq7", "dp1", "ep2"]
    assert [row[:3] for row in rejected(project, profile)] == [(5, "slate", "provider")]


def test_a_list_of_providers_is_no_name(project):
    names = ["{geo,popular}", "['geo']", "als(k=50)"]
    columns = {"user_id": ["u"] * 3, "item_id": ["a"] * 3, "provider": names, "timestamp": [1772452800] * 3}
    pq.write_table(pa.table(columns), project.path("r.parquet"))
    profile, events = read(project, "r.parquet")
    assert ([event[3] for event in events], profile.rejected) == (["als(k=50)"], 2)


@pytest.mark.parametrize("user", ["\\N", "\\\\N", NOBODY, "0" * 32, bytes(16), "(7, 0.9)"])
def test_a_stand_in_is_no_user_in_a_file_that_is_otherwise_clean(project, user):
    columns = {"user_id": [user, "u"], "item_id": ["a"] * 2, "provider": ["p"] * 2, "timestamp": [1772452800] * 2}
    pq.write_table(pa.table(columns), project.path("r.parquet"))
    assert [event[0] for event in read(project, "r.parquet", null_values=["-"])[1]] == ["u"]


def test_a_creation_time_that_stands_for_none_is_unknown(project):
    unknown = ["0", "0.0", "-1", "1970-01-01", "1969-12-31 19:00", "0001-01-01T00:00:00Z", "0000-00-00 00:00:00"]
    times = [at(2, "06:00"), "1965-05-01", *unknown, "1900-01-01", "9999-12-31"]
    project.write("items.csv", "item_id,created_at", *(f"{n},{time}" for n, time in enumerate(times)))
    project.clicks(*(f"u,{n},{at(2)}" for n in range(len(times))))
    project.retrieved(*filler(1, 2))
    assert "Rejected" not in project.set(attributes={"items": {"path": "items.csv"}}, segments=["item_age"]).run()
    found = project.rows("select segment, matches from recall_segments where provider = '(all)' order by 1")
    assert found == [("(unknown)", 9), ("0", 1), ("31+", 1)]


def test_a_whole_number_has_one_spelling_in_logs_and_settings(project):
    project.write("c.csv", f"{CLICKS},tier", *(f"u,a,{NOON},{own}" for own in ("1", "1.0", "2.1", "2.10")))
    profile, _ = read(project, "c.csv", "relevant", keep="tier")
    assert [row["attributes"][0][1] for row in stored(project, profile.slices[0].partition)] == [
        "1",
        "1",
        "2.1",
        "2.10",
    ]
    experiment = {"control": "0.0", "start": march(2), "split": {"0.0": 1, "2.10": 1}}
    project.set(assignments={"path": "a.csv"}, experiments={"7.0": experiment}, providers=["3.0"])
    own = project.settings.experiments["7"]
    assert (own.control, list(own.split), project.settings.providers) == ("0", ["0", "2.10"], ("3",))


def test_only_what_databricks_has_committed_and_kept_is_listed(project):
    names = {own: f"part-00000-tid-{own[0]}-x-{own}.csv" for own in ("1a", "2a", "2b", "3a", "4a", "5a")}
    for name in (*names.values(), "other.csv", "_started_1", "_started_3", "_started_4", "_committed_4"):
        project.write(f"r/{name}")
    project.write("r/_committed_1", json.dumps({"added": [names["1a"]], "removed": []}))
    project.write("r/_committed_2", json.dumps({"added": [names["2a"]], "removed": [names["1a"]]}))
    for path in ("r", "r/*.csv"):
        [listed] = find_files(project.folder, path)
        # The markers of the fifth write have been vacuumed.
        assert list(listed.versions) == ["r/other.csv", f"r/{names['2a']}", f"r/{names['5a']}"]


def test_days_since_1970_are_named_and_mended(project):
    project.retrieved("u,a,p,20514")
    said = read(project, "retrieved.csv")[0].first_rejected
    assert ("since 1970" in said, "serial date" in said) == (True, True)
    assert read(project, "retrieved.csv", **proposed(said))[0].days_seen == (date(2026, 3, 2),)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("r.jsonl.gz", b"<!DOCTYPE html><html>503", "error page"),
        ("r.parquet", b'<?xml version="1.0"?><Error>', "error page"),
        ("r.parquet", b"", "is empty"),
        ("r.parquet", b"PAR1", "too small to be a Parquet file"),
    ],
)
def test_a_file_without_rows_is_called_what_it_is(project, name, content, cause):
    project.path(name).write_bytes(content)
    assert cause in read(project, name)[0].error


def test_a_setting_is_advised_only_if_it_fits_the_other_files(project):
    text = f"{RETRIEVED}\nu,a,p,{NOON}\n".encode()
    project.path("a.csv.gz").write_bytes(text)
    for other, is_advised in ((text, True), (gzip.compress(text), False)):
        project.path("b.csv.gz").write_bytes(other)
        assert ("compression: none" in read(project, "a.csv.gz", path="*.csv.gz")[0].error) == is_advised


def test_a_fault_of_sql_is_not_blamed_on_the_file(project, caplog):
    project.retrieved("", f"u,a,p,{NOON}")
    logging.getLogger("recall").addHandler(caplog.handler)
    with caplog.at_level(logging.DEBUG, "recall"):
        read(project, "retrieved.csv")
    assert "retrieved.csv: its lines are not one row each" in caplog.text
    assert "Check the log's where" in read(project, "retrieved.csv", where="nothing(user_id)")[0].error
    [source] = project.settings.stage_logs["retrieved"].sources
    with pytest.raises(UnreadableFile, match="own SQL"), scratch_session(10**9) as db, faults_of_the_file(source):
        db.rows("select nothing")


@pytest.mark.parametrize(
    ("items", "separator"), [("j-1", None), ("['j-1', 'j-2']", None), ("['j-1' 'j-2']", None), ("j-1|j-2", "|")]
)
def test_an_expression_for_a_prefix_suits_the_column(project, items, separator):
    slates(project, items, item_separator=separator)
    [source] = project.settings.stage_logs["retrieved"].sources
    with scratch_session(10**9) as db:
        part = Part("retrieved.csv", "", UNDATED)
        said = for_respelling(db, source, part, "item", "regexp_replace({}, '^j-', '')".format)
    events = slates(project, items, item_separator=separator, **proposed(said))[1]
    assert [event[1] for event in events] == re.findall(r"\d", items)


def test_a_batch_with_no_times_has_the_date_of_its_path(project):
    def batch(day, item, **more):
        project.write(f"r/{march(day)}.json", json.dumps({"input": {"user": "u"}, "output": {"items": [item]}} | more))

    batch(1, "a")
    batch(2, "b")
    project.clicks(f"u,a,{at(2)}", f"u,b,{at(2)}")
    log = {"path": "r/{day}.json", "provider": "p", "columns": {"user": "input.user", "item": "output.items"}}
    project.set(retrieved=log).run()
    assert project.daily() == {2: (1, 2)}
    batch(2, "b", made=NOON)
    assert "has no column 'timestamp'" in project.run(code=4)
    project.set(retrieved=log | {"columns": log["columns"] | {"time": "{day}"}}).run()
    batch(2, "b", timestamp=NOON)
    assert "which the log's other files have" in project.set(retrieved=log | {"provider": "q"}).run(code=4)
