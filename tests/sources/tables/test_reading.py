"""A table gives its live rows, under the names and types that it has now."""

import json
import os
import sys
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from deltalake import convert_to_deltalake
from pyiceberg.manifest import DataFileContent, FileFormat
from pyiceberg.typedef import Record
from pyiceberg.types import LongType, StringType
from s3fs import S3FileSystem

from recall.core.days import instant_at
from recall.core.errors import UsageError
from recall.engines.duckdb.events import events_of
from recall.engines.duckdb.reader import Reader
from recall.engines.duckdb.session import DuckDB
from recall.sources import UNDATED, open_source
from recall.sources.profile import Piece
from recall.workspace import open_workspace
from support.lakehouse import Delta, Iceberg, as_rows, on, write_world
from support.reference import Event
from support.s3 import S3
from support.worlds import assert_matches_reference, random_world

EVENTS = [Event(f"u{number}", f"i{number}", on(1 + number % 2, number), "p", number + 1) for number in range(6)]


def listed(project, table, **log):
    [source] = project.set(retrieved=getattr(table, "log", table) | log).settings.stage_logs["retrieved"].sources
    return source, open_source(source).listing([])[UNDATED]


def read(project, table, **log):
    """The profiles of its files, and its events."""
    source, listing = listed(project, table, **log)
    assert not listing.refusal
    (workspace := open_workspace(project.settings)).prepare()
    with closing(DuckDB(10**9, workspace.scratch)) as db:
        profiles = Reader(db, workspace).profiles(source, listing.parts(UNDATED))
        pieces = [Piece(source, profile, own, UNDATED) for profile in profiles for own in profile.slices]
        with events_of(db, workspace, pieces) as rows:
            found = db.rows(f"select user_id, item_id, happened_at, provider, rank from {rows}")
    events = [Event(u, i, instant_at(t, source.day_zone), p, r) for u, i, t, p, r in found]
    return profiles, sorted(events)


def events(project, table, **log):
    profiles, found = read(project, table, **log)
    assert [profile.error for profile in profiles if profile.error] == []
    return found


def test_every_table_equals_brute_force(project):
    world = random_world(1)
    write_world(world, project).run(20)
    assert_matches_reference(project, world)
    assert "Read " not in project.run(20)


def test_tables_on_s3_equal_brute_force(project, s3):
    world = random_world(2)
    write_world(world, project, s3.new_bucket()).run(20)
    assert_matches_reference(project, world)


def test_a_catalog_can_hold_the_credentials_of_its_storage(project, s3, monkeypatch):
    table = Iceberg(project, "r", root=s3.new_bucket()).append(EVENTS)
    table.log["catalog"]["s3.secret-access-key"] = os.environ["AWS_SECRET_ACCESS_KEY"]
    table.log["catalog"]["s3.access-key-id"] = os.environ["AWS_ACCESS_KEY_ID"]
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "another")
    assert events(project, table) == EVENTS


@pytest.mark.parametrize("kind", ["i", "u", "p", "parquet", "puffin"])
def test_deleted_rows_are_left_out_and_the_file_is_still_read_in_place(project, kind):
    table = (Delta(project.path("r"), ["dt"]) if len(kind) == 1 else Iceberg(project, "r")).append(EVENTS)
    table.delete_rows(lambda row: row["user_id"] == "u2", kind)
    table.delete_rows(lambda row: row["user_id"] in ("u2", "u3"), kind)
    profiles, found = read(project, table)
    assert found == EVENTS[:2] + EVENTS[4:]
    assert all(profile.in_place for profile in profiles)
    assert events(project, table, item_separator=";", columns={"rank": "none"}) == [e._replace(rank=1) for e in found]


def test_the_vector_in_the_delta_protocol_deletes_the_rows_that_it_says(project):
    table = Delta(project.path("r")).append([Event(f"{number:02}", "i", on(1), "p") for number in range(30)])
    [add], text = table.actions("add"), "^Bg9^0rr910000000000iXQKl0rr91000f55c8Xg0@@D72lkbi5=-{L"
    own = {"storageType": "i", "pathOrInlineDv": text, "sizeInBytes": 44, "cardinality": 6}
    removed = {"path": add["path"], "dataChange": True}
    table.commit(table.needs("deletionVectors"), {"remove": removed}, {"add": add | {"deletionVector": own}})
    assert set(range(30)) - {int(event.user) for event in events(project, table)} == {3, 4, 7, 11, 18, 29}


def test_a_damaged_vector_refuses_its_file(project):
    table = Delta(project.path("r")).append(EVENTS)
    table.delete_rows(lambda row: row["user_id"] == "u2")
    [file] = project.folder.rglob("*.bin")
    file.write_bytes(file.read_bytes()[:-5] + b"\1" + file.read_bytes()[-4:])
    [profile], found = read(project, table)
    assert (f"{file.name} cannot be read" in profile.error, found) == (True, [])


def test_partition_values_come_from_the_log_and_not_from_folders(project):
    own = [
        event._replace(provider=name)
        for event, name in zip(EVENTS, ["a b", "a/b", "50%", "é=1", "%41", "a b"], strict=True)
    ]
    table = Delta(project.path("a b/r"), ["provider", "device", "timestamp"]).append(own)
    assert events(project, table, where="device is null and hour < 5") == own[:5]


@pytest.mark.parametrize("mode", ["name", "id"])
def test_delta_columns_can_be_swapped_dropped_and_added_again(project, mode):
    table = Delta(project.path("r"), ["provider"], **{"delta.columnMapping.mode": mode}).append(EVENTS)
    before = listed(project, table)[1].versions

    def change(fields):
        fields["user_id"]["name"], fields["item_id"]["name"] = "item_id", "user_id"
        fields["rank"]["metadata"] = {"delta.columnMapping.id": 99, "delta.columnMapping.physicalName": "col-99"}
        if mode == "id":
            fields["timestamp"]["metadata"]["delta.columnMapping.physicalName"] = "found-by-id-alone"

    table.alter(change)
    assert events(project, table) == [e._replace(user=e.item, item=e.user, rank=None) for e in EVENTS]
    assert before.items().isdisjoint(listed(project, table)[1].versions.items())


def test_iceberg_columns_can_be_swapped_dropped_and_added_again(project):
    table = Iceberg(project, "r", ["device"]).append(EVENTS)
    for old, new in (("user_id", "spare"), ("item_id", "user_id"), ("spare", "item_id")):
        table.table.update_schema().rename_column(old, new).commit()
    table.table.update_schema().delete_column("rank").commit()
    table.table.update_schema().add_column("rank", LongType()).commit()
    assert events(project, table) == [e._replace(user=e.item, item=e.user, rank=None) for e in EVENTS]
    assert "no column 'who'; it has: item_id, timestamp" in read(project, table, columns={"user": "who"})[0][0].error


def test_nested_fields_are_found_by_id_in_structs_lists_and_maps(project):
    rows = pa.table(
        {
            "who": [{"id": "u", "old": "x"}],
            "items": [[{"job": 7, "pos": 2}, {"job": 8, "pos": 5}]],
            "timestamp": [on(1)],
        }
        | {"tags": pa.array([[("by", {"a": "p"})]], pa.map_(pa.string(), pa.struct({"a": pa.string()})))}
    )
    table = Iceberg(project, "r", schema=rows.schema).append(rows)
    with table.table.update_schema() as schema:
        schema.rename_column("who.id", "key").rename_column("items.element.job", "id")
        schema.rename_column("tags.value.a", "name").add_column(("who", "new"), StringType())
    columns = {"user": "who.key", "item": "items.id", "rank": "items.pos", "provider": {"sql": "tags['by']['name']"}}
    expected = [Event("u", "7", on(1), "p", 2), Event("u", "8", on(1), "p", 5)]
    assert events(project, table, columns=columns, where="who.new is null") == expected
    mapped = Delta(project.path("d"), **{"delta.columnMapping.mode": "name"}).append(rows)
    columns |= {"user": "who.id", "item": "items.job", "provider": {"sql": "tags['by']['a']"}}
    assert events(project, mapped, columns=columns) == expected


def test_old_files_have_the_tables_wider_type_and_lack_its_new_columns(project):
    delta, iceberg = Delta(project.path("r")).append(EVENTS), Iceberg(project, "r").append(EVENTS)
    new = {"name": "new", "type": "string", "nullable": True, "metadata": {}}
    delta.alter(
        lambda fields: fields.update(rank=fields["rank"] | {"type": "long"}, new=new), delta.needs("typeWidening")
    )
    iceberg.table.update_schema().update_column("rank", LongType()).add_column("new", StringType()).commit()
    for table in (delta, iceberg):
        assert events(project, table, where="rank * 2000000000 > 5000000000 and new is null") == EVENTS[2:]


def test_a_column_that_the_log_does_not_use_changes_no_version(project):
    table = Iceberg(project, "r", ["dt"]).append(EVENTS)
    before = listed(project, table)[1].versions
    table.table.update_schema().add_column("id", StringType()).rename_column("hour", "h").commit()
    assert listed(project, table)[1].versions == before


def test_a_default_stands_in_files_that_are_older_than_its_column(project):
    rows = as_rows(EVENTS).drop_columns("provider")
    table = Iceberg(project, "r", schema=rows.schema).append(rows)
    table.table.update_schema().add_column("provider", StringType(), default_value="p").commit()
    assert events(project, table) == EVENTS


def test_added_files_are_read_by_the_name_mapping(project):
    table = Iceberg(project, "r")
    pq.write_table(as_rows(EVENTS), file := project.path("provider=other/no-ending"))
    table.table.add_files([str(file)])
    table.table.update_schema().rename_column("user_id", "visitor").commit()
    assert events(project, table, columns={"user": "visitor"}) == EVENTS
    table.table.transaction().remove_properties("schema.name-mapping.default").commit_transaction()
    assert "no name mapping" in read(project, table, columns={"user": "visitor"})[0][0].error


def test_the_tables_type_says_whether_a_time_is_an_instant(project):
    pq.write_table(as_rows(EVENTS), project.path("r/0.parquet"))
    convert_to_deltalake(project.path("r"))
    pq.write_table(as_rows(EVENTS), project.path("r/0.parquet"), use_deprecated_int96_timestamps=True)
    assert events(project, {"path": "r/"}, timezone="Asia/Tokyo") == EVENTS
    rows = pa.table({"user_id": ["u"], "item_id": ["i"], "timestamp": [datetime(2026, 3, 2, 3)]})
    for table in (Delta(project.path("ntz")), Iceberg(project, "ntz", schema=rows.schema)):
        assert events(project, table.append(rows), provider="p", timezone="Asia/Tokyo") == [
            Event("u", "i", on(1, 18), "p")
        ]
        assert [file.days for file in listed(project, table, timezone="Asia/Tokyo")[1].data_files.values()] == [
            (date(2026, 3, 1),) * 2
        ]


def test_a_checkpoint_stands_for_the_commits_that_were_cleaned_up(project):
    table = Delta(project.path("r"), ["dt"]).append(EVENTS[:3]).append(EVENTS[3:])
    before = listed(project, table)[1]
    table.table.create_checkpoint()
    Path(table.path, "_delta_log", f"{0:020}.json").unlink()
    assert listed(project, table)[1] == before
    assert events(project, table) == EVENTS


@pytest.mark.parametrize(
    ("time", "days"),
    [
        (on(2).timestamp(), (2, 2)),
        (int(on(2).timestamp()) * 1000, (2, 2)),
        (date(2026, 3, 2), (2, 2)),
        ("2026-03-02T12:00+09", (1, 3)),
        ("2 Mar 2026", None),
    ],
)
def test_statistics_bound_the_days_of_every_kind_of_time(project, time, days):
    rows = pa.table({"at": [time], "context": [{"at": time}]})
    for table, name in ((Delta(project.path("r")), "context.at"), (Iceberg(project, "r", schema=rows.schema), "AT")):
        [file] = listed(project, table.append(rows), columns={"time": name})[1].data_files.values()
        assert (file.days and tuple(day.day for day in file.days)) == days


def test_without_statistics_partitions_bound_the_days(project):
    def days(table):
        return sorted(
            (str(a), str(b)) for a, b in (file.days for file in listed(project, table)[1].data_files.values())
        )

    table = Iceberg(project, "r", [("timestamp", "month")], **{"write.metadata.metrics.default": "none"}).append(EVENTS)
    table.table.update_spec().remove_field("timestamp_month").commit()
    table.partition(("timestamp", "day"), ("user_id", "bucket[1]"))
    assert days(table.append(EVENTS[:1])) == [("2026-03-01", "2026-03-01"), ("2026-03-01", "2026-03-31")]
    assert events(project, table) == EVENTS[:1] + EVENTS
    rows = as_rows(EVENTS[:1]).append_column("ds", [["20260301"]])
    bare = {"delta.dataSkippingNumIndexedCols": "0"}
    assert days(Delta(project.path("d"), ["ds"], **bare).append(rows)) == [("2026-02-22", "2026-03-02")]
    other = Delta(project.path("o"), ["joined"], **bare).append(rows.rename_columns({"dt": "joined"}))
    assert [file.days for file in listed(project, other)[1].data_files.values()] == [None]


@pytest.mark.parametrize("feature", ["timeTravelling", "variantShredding-preview"])
def test_an_unknown_reader_feature_is_refused_by_name(project, feature):
    table = Delta(project.path("r")).append(EVENTS)
    table.commit(table.needs(feature))
    assert feature.partition("-")[0].lower() in listed(project, table)[1].refusal.lower()


def test_equality_deletes_and_other_formats_are_refused_by_name(project):
    table = Iceberg(project, "r").append(EVENTS)
    project.write("0.orc", "")
    with table.table.transaction() as change, change.update_snapshot().fast_append() as append:
        append.append_data_file(table.file(str(project.path("0.orc")), DataFileContent.DATA, FileFormat.ORC, Record()))
    assert "ORC" in read(project, table)[0][-1].error
    table.commit_deletes([table.file(table.files()[0], DataFileContent.EQUALITY_DELETES, FileFormat.PARQUET, Record())])
    project.clicks()
    assert "The table logs.r has equality deletes" in project.run(code=4)


def test_an_encrypted_file_is_refused_by_name(project):
    table = Iceberg(project, "r")
    pq.write_table(as_rows(EVENTS), path := project.path("0.parquet"))
    file = table.file(str(path), DataFileContent.DATA, FileFormat.PARQUET, Record(), key_metadata=b"key")
    with table.table.transaction() as change, change.update_snapshot().fast_append() as append:
        append.append_data_file(file)
    [profile], found = read(project, table)
    assert ("is encrypted by Iceberg" in profile.error, found) == (True, [])


def test_an_iceberg_folder_is_read_only_by_its_hint(project):
    table = Iceberg(project, "r").append(EVENTS[:2])
    committed, folder = Path(table.table.metadata_location).name, {"path": "lake/logs/r"}
    newest = Path(table.append(EVENTS[2:]).table.metadata_location.removeprefix("file://"))
    assert "a catalog and a table" in listed(project, folder)[1].refusal
    assert events(project, {"path": f"lake/logs/r/metadata/{committed}"}) == EVENTS[:2]
    project.write("lake/logs/r/metadata/version-hint.text", committed)
    assert events(project, folder) == EVENTS[:2]
    newest.with_name(committed).rename(newest.with_name("v9.metadata.json"))
    newest.rename(newest.with_name("v10.metadata.json"))
    project.write("lake/logs/r/metadata/version-hint.text", 9)
    assert events(project, folder) == EVENTS


def test_a_glob_inside_a_table_says_how_to_point_at_it(project):
    table = Delta(project.path("r"), ["dt"]).append(EVENTS)
    assert f"path to the table's own folder, {table.path}," in listed(project, {"path": "r/*/*.parquet"})[1].refusal


@pytest.mark.parametrize(("extra", "package"), [("delta", "deltalake"), ("iceberg", "pyiceberg")])
def test_a_missing_extra_names_its_install_command(project, monkeypatch, extra, package):
    table = Delta(project.path("r")).append(EVENTS) if extra == "delta" else Iceberg(project, "r")
    monkeypatch.setitem(sys.modules, package, None)
    with pytest.raises(UsageError, match=rf'pip install "\.\[{extra}\]"'):
        listed(project, table)


def test_equality_deletes_that_reach_no_live_file_refuse_nothing(project):
    table = Iceberg(project, "r", ["provider"]).append(EVENTS)

    def delete_in(provider):
        kind = DataFileContent.EQUALITY_DELETES
        table.commit_deletes([table.file(table.table.metadata_location, kind, FileFormat.PARQUET, Record(provider))])

    delete_in("q")
    table.append([EVENTS[0]._replace(provider="q")])
    assert len(events(project, table)) == 7
    delete_in("q")
    assert "equality deletes" in listed(project, table)[1].refusal


def test_a_vector_is_where_its_manifest_says_and_concerns_only_its_file(project):
    table = Iceberg(project, "r").append(EVENTS[:3])
    [first] = table.files()
    before = listed(project, table.append(EVENTS[3:]))[1].versions
    table.add_vector(first, [1])
    assert events(project, table) == EVENTS[:1] + EVENTS[2:]
    assert [name for name, version in listed(project, table)[1].versions.items() if version != before[name]] == [first]


def test_bounds_in_milliseconds_skip_no_file(project):
    table, rows = Iceberg(project, "r"), as_rows(EVENTS)
    table.table.transaction().set_properties(
        {"schema.name-mapping.default": table.table.schema().name_mapping.model_dump_json()}
    ).commit_transaction()
    pq.write_table(rows, path := project.path("0.parquet"), coerce_timestamps="ms")
    bounds = {3: int(on(1).timestamp() * 1000).to_bytes(8, "little")}
    own = {"lower_bounds": bounds, "upper_bounds": bounds}
    with table.table.transaction() as change, change.update_snapshot().fast_append() as append:
        append.append_data_file(table.file(str(path), DataFileContent.DATA, FileFormat.PARQUET, Record(), **own))
    assert listed(project, table)[1].within(date(2026, 3, 1), date(2026, 3, 2)).versions
    assert events(project, table) == EVENTS


def test_a_variant_column_does_no_harm(project):
    table = Iceberg(project, "r", schema=as_rows(EVENTS).append_column("extra", [["x"] * 6]).schema).append(EVENTS)
    [file], rows = table.files(), as_rows(EVENTS)
    ids = {each.name: each.field_id for each in table.table.schema().fields}
    duckdb.from_arrow(rows).query("own", f"copy (select *, 7::variant as extra from own) to '{file}' (field_ids {ids})")
    metadata = Path(table.table.metadata_location.removeprefix("file://"))
    spelt = json.loads(metadata.read_text())
    spelt["schemas"][0]["fields"][-1]["type"] = "variant"
    metadata.write_text(json.dumps(spelt))
    assert events(project, table) == EVENTS


def test_a_partitions_time_with_no_zone_is_on_the_logs_clock(project):
    table = Delta(project.path("r"), ["timestamp"]).append([Event("u", "i", on(2, 20), "p"), EVENTS[0]])
    commit = Path(table.path, "_delta_log", f"{0:020}.json")
    commit.write_text(commit.read_text().replace('"2026-03-02T20:00:00.000000Z"', '"2026-03-03 05:00:00"'))
    assert [event.time for event in events(project, table, timezone="Asia/Tokyo")] == [on(2, 20), EVENTS[0].time]
    files = listed(project, table, timezone="Asia/Tokyo")[1].data_files.values()
    assert sorted(file.days[0].day for file in files) == [1, 2]


def test_a_missing_data_file_is_the_tables_fault(project):
    table = Delta(project.path("r")).append(EVENTS)
    Path(table.files()[0]).unlink()
    assert "is in the table's snapshot, but" in read(project, table)[0][0].error


def test_a_delta_table_is_opened_in_the_region_of_its_bucket(project, s3, monkeypatch, tmp_path):
    elsewhere = S3(tmp_path, region="eu-west-2")
    try:
        for name, value in elsewhere.environment.items():
            monkeypatch.setenv(name, value)
        S3FileSystem.clear_instance_cache()
        table = Delta(f"{elsewhere.new_bucket()}/r").append(EVENTS)
        monkeypatch.delenv("AWS_DEFAULT_REGION")
        assert len(listed(project, table)[1].versions) == 1
    finally:
        elsewhere.stop()
