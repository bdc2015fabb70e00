"""Delta Lake and Iceberg tables, written by their libraries.

Neither writes row-level deletes, so those are committed here, as the formats' specifications lay them out.
"""

import base64
import io
import json
import os
import struct
import time
import uuid
import zlib
from datetime import UTC, datetime
from urllib.parse import unquote

import fsspec
import pyarrow as pa
import pyarrow.parquet as pq
from deltalake import DeltaTable, write_deltalake
from pyiceberg.avro.file import AvroOutputFile
from pyiceberg.catalog.sql import SqlCatalog
from pyiceberg.manifest import (
    DataFile,
    DataFileContent,
    FileFormat,
    ManifestContent,
    ManifestEntry,
    ManifestEntryStatus,
    ManifestWriterV2,
    write_manifest_list,
)
from pyiceberg.table.snapshots import Operation, Snapshot, Summary
from pyiceberg.table.update import AddSnapshotUpdate, SetSnapshotRefUpdate
from pyiceberg.typedef import Record
from pyroaring import BitMap64

from support import worlds

SCHEMA = pa.schema(
    {"user_id": pa.string(), "item_id": pa.string(), "timestamp": pa.timestamp("us", "UTC"), "provider": pa.string()}
    | {"rank": pa.int32(), "device": pa.string(), "dt": pa.date32(), "hour": pa.int32()}
)
_BASE85 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~"
_Z85 = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?&<>()[]{}@%$#"


def on(day, hour=12, minute=0):
    return datetime(2026, 3, day, hour, minute, tzinfo=UTC)


def as_rows(events):
    if isinstance(events, pa.Table):
        return events
    rows = [(e.user, e.item, e.time, e.provider, e.rank, e.device, e.time.date(), e.time.hour) for e in events]
    return pa.Table.from_pylist([dict(zip(SCHEMA.names, row, strict=True)) for row in rows], SCHEMA)


def read(address):
    with fsspec.open(address, expand=False) as file:
        return file.read()


def write(address, content):
    with fsspec.open(address, "wb", expand=False) as file:
        file.write(content)


def positions(address, is_deleted):
    return [place for place, row in enumerate(pq.read_table(io.BytesIO(read(address))).to_pylist()) if is_deleted(row)]


def vector(places):
    return struct.pack("<i", 1681511377) + BitMap64(places).serialize()


def framed(data):
    return struct.pack(">i", len(data)) + data + struct.pack(">I", zlib.crc32(data))


def z85(data):
    return base64.b85encode(data, pad=True).decode().translate(str.maketrans(_BASE85, _Z85))


class Delta:
    def __init__(self, path, partition_by=None, **configuration):
        self.path, self.log = str(path), {"path": str(path)}
        self._options = {"AWS_ALLOW_HTTP": "true"} if self.path.startswith("s3:") else None
        self._creation = {"partition_by": partition_by, "configuration": configuration}

    @property
    def table(self):
        return DeltaTable(self.path, storage_options=self._options)

    def append(self, events, mode="append", **options):
        write_deltalake(
            self.path, as_rows(events), mode=mode, storage_options=self._options, **self._creation | options
        )
        self._creation = {}
        return self

    def overwrite(self, events, where):
        self.append(events, "overwrite", predicate=where)

    def delete(self, where):
        self.table.delete(where)

    def compact(self):
        self.table.optimize.z_order(["user_id"])
        self.table.vacuum(0, dry_run=False, enforce_retention_duration=False)

    def files(self):
        return [f"{self.path}/{unquote(path)}" for path in self.table.get_add_actions()["path"].to_pylist()]

    def actions(self, kind):
        commits = (read(f"{self.path}/_delta_log/{each:020}.json") for each in range(self.table.version() + 1))
        actions = (json.loads(line) for commit in commits for line in commit.splitlines())
        return [action[kind] for action in actions if kind in action]

    def commit(self, *actions):
        lines = map(json.dumps, [{"commitInfo": {"timestamp": int(1000 * time.time())}}, *actions])
        write(f"{self.path}/_delta_log/{self.table.version() + 1:020}.json", "\n".join(lines).encode())

    def needs(self, *features):
        return {
            "protocol": {"minReaderVersion": 3, "minWriterVersion": 7}
            | {"readerFeatures": features, "writerFeatures": features}
        }

    def alter(self, change, *actions):
        """`change` takes the schema's fields by name."""
        metadata = self.actions("metaData")[-1]
        fields = {each["name"]: each for each in json.loads(metadata["schemaString"])["fields"]}
        change(fields)
        schema = json.dumps({"type": "struct", "fields": list(fields.values())})
        self.commit(*actions, {"metaData": metadata | {"schemaString": schema}})

    def delete_rows(self, is_deleted, storage="u"):
        """By deletion vectors, which replace any that the files have. Those on disk share a file."""
        name, content, actions, live = uuid.uuid4(), b"\1", [self.needs("deletionVectors")], self.files()
        stored = f"{self.path}/ab/deletion_vector_{name}.bin"
        for add in {each["path"]: each for each in self.actions("add")}.values():
            if (file := f"{self.path}/{unquote(add['path'])}") in live and (places := positions(file, is_deleted)):
                data = vector(places)
                text = {"i": z85(data), "u": f"ab{z85(name.bytes)}", "p": f"file://{stored}"}[storage]
                own = {"storageType": storage, "pathOrInlineDv": text, "sizeInBytes": len(data)}
                own |= {"cardinality": len(places)} | ({} if storage == "i" else {"offset": len(content)})
                content += framed(data)
                removed = {key: add[key] for key in ("path", "dataChange", "deletionVector") if key in add}
                if own != add.get("deletionVector"):
                    actions += [{"remove": removed}, {"add": add | {"deletionVector": own}}]
        write(stored, content)
        self.commit(*actions)


class _DeletesWriter(ManifestWriterV2):
    def content(self):
        return ManifestContent.DELETES

    @property
    def _meta(self):
        return super()._meta | {"content": "deletes"}

    def new_writer(self):
        """With the fields of version 3, which the library cannot write yet."""
        schema = self._with_partition(3)
        return AvroOutputFile[ManifestEntry](self._output_file, schema, "manifest_entry", schema, self._meta)


class Iceberg:
    def __init__(self, project, name, partition_by=(), *, schema=SCHEMA, root=None, uri=None, **properties):
        """`partition_by` has columns, or pairs of a column and a transform."""
        self.log = {"catalog": {"type": "sql", "uri": uri or f"sqlite:///{project.path('catalog.db')}"}}
        self.log["table"] = f"logs.{name}"
        files = {"py-io-impl": "pyiceberg.io.fsspec.FsspecFileIO", "s3.endpoint": os.environ.get("AWS_ENDPOINT_URL")}
        self.catalog = SqlCatalog(
            "lake", uri=self.log["catalog"]["uri"], warehouse=root or f"file://{project.folder}/lake", **files
        )
        self.catalog.create_namespace_if_not_exists("logs")
        self.table = self.catalog.create_table(self.log["table"], schema, properties=properties)
        self.partition(*partition_by)

    def partition(self, *keys):
        with self.table.update_spec() as spec:
            for key in keys:
                spec.add_field(*(key, "identity") if isinstance(key, str) else key)

    def append(self, events):
        self.table.append(as_rows(events))
        return self

    def overwrite(self, events, where):
        self.table.overwrite(as_rows(events), where)

    def delete(self, where):
        self.table.delete(where)

    def compact(self):
        old = self.files()
        self.table.overwrite(self.table.scan().to_arrow().cast(SCHEMA))
        for file in old:
            self.table.io.delete(file)

    def files(self):
        return [task.file.file_path.removeprefix("file://") for task in self.table.scan().plan_files()]

    def delete_rows(self, is_deleted, kind="parquet"):
        """By a file of position deletes, or a Puffin file of vectors, for each partition."""
        by_partition, added = {}, []
        for file in (task.file for task in self.table.scan().plan_files()):
            if places := positions(file.file_path, is_deleted):
                by_partition.setdefault(file.partition, {})[file.file_path] = places
        for partition, deleted in by_partition.items():
            content = _puffin(deleted) if kind == "puffin" else _position_deletes(deleted)
            write(path := f"{self.table.location()}/data/{uuid.uuid4()}-deletes.{kind}", content)
            added.append(self.file(path, DataFileContent.POSITION_DELETES, FileFormat[kind.upper()], partition))
        self.commit_deletes(added)

    def file(self, path, content, file_format, partition=(), **own):
        own |= {"file_path": path, "file_format": file_format, "partition": partition, "content": content}
        file = DataFile.from_args(3 if content else 2, **own, record_count=1, file_size_in_bytes=len(read(path)))
        file.spec_id = self.table.spec().spec_id
        return file

    def add_vector(self, data_file, places):
        """Only the manifest says where it is: the Puffin file also has one for the same file that no longer counts."""
        unused = b"PFA1" + framed(vector(range(100)))
        write(path := f"{self.table.location()}/data/{uuid.uuid4()}.puffin", unused + framed(vector(places)))
        own = {"referenced_data_file": f"file://{data_file}", "content_offset": len(unused)}
        self.commit_deletes([self.file(path, DataFileContent.POSITION_DELETES, FileFormat.PUFFIN, Record(), **own)])

    def commit_deletes(self, files):
        table, parent = self.table, self.table.current_snapshot()
        number, own_id = table.metadata.next_sequence_number(), table.metadata.new_snapshot_id()
        manifest, listed = (table.io.new_output(f"{table.location()}/metadata/{uuid.uuid4()}.avro") for _ in range(2))
        with _DeletesWriter(table.spec(), table.schema(), manifest, own_id, "deflate") as deletes:
            for file in files:
                deletes.add(
                    ManifestEntry.from_args(status=ManifestEntryStatus.ADDED, snapshot_id=own_id, data_file=file)
                )
        with write_manifest_list(2, listed, own_id, parent.snapshot_id, number, "deflate") as manifests:
            manifests.add_manifests([deletes.to_manifest_file(), *parent.manifests(table.io)])
        snapshot = Snapshot(
            snapshot_id=own_id,
            parent_snapshot_id=parent.snapshot_id,
            sequence_number=number,
            manifest_list=listed.location,
            summary=Summary(Operation.DELETE, **parent.summary.additional_properties),
            schema_id=table.schema().schema_id,
        )
        head = SetSnapshotRefUpdate(ref_name="main", type="branch", snapshot_id=own_id)
        self.catalog.commit_table(table, (), (AddSnapshotUpdate(snapshot=snapshot), head))
        table.refresh()


def _position_deletes(deleted):
    rows = [{"file_path": path, "pos": place} for path, places in sorted(deleted.items()) for place in places]
    pq.write_table(pa.Table.from_pylist(rows), content := io.BytesIO())
    return content.getvalue()


def _puffin(deleted):
    content, blobs = b"PFA1", []
    for path, places in deleted.items():
        blob = {"type": "deletion-vector-v1", "fields": [], "snapshot-id": -1, "sequence-number": -1}
        blob |= {"offset": len(content), "length": len(data := framed(vector(places)))}
        blobs.append(blob | {"properties": {"referenced-data-file": path, "cardinality": str(len(places))}})
        content += data
    footer = json.dumps({"blobs": blobs}).encode()
    return content + b"PFA1" + footer + struct.pack("<ii", len(footer), 0) + b"PFA1"


def write_world(world, project, bucket=None):
    """Each log in a table of another layout, with rows that are deleted in every way that its format has."""
    worlds.write_world(world, project)
    root, sparse = bucket or project.folder, {"empty_days": "any"}

    def with_extras(table, events):
        extras = [event._replace(item="gone") for event in events[::7]]
        mixed = sorted([*events, *extras], key=lambda event: event.user)
        return table.append(mixed[: len(mixed) // 2]).append(mixed[len(mixed) // 2 :])

    def is_extra(row):
        return row["item_id"] == "gone"

    retrieved = with_extras(Delta(f"{root}/r", ["dt"]), world.stages["retrieved"])
    retrieved.delete_rows(is_extra)
    click = with_extras(Delta(f"{root}/c", ["device"], **{"delta.columnMapping.mode": "name"}), world.relevant["click"])
    click.delete("item_id = 'gone'")
    save = with_extras(Iceberg(project, "save", root=bucket), world.relevant["save"])
    save.delete_rows(is_extra, "puffin")
    later = [event._replace(device=stage) for stage in ("filtered", "sent") for event in world.stages[stage]]
    funnel = with_extras(Iceberg(project, "funnel", ["device"], root=bucket), later)
    funnel.delete_rows(is_extra)
    signals = {name: Delta(f"{root}/{name}").append(events) for name, (_, events) in world.signals.items()}
    users = Delta(f"{root}/u").append(pa.table({"user_id": [*world.locales], "locale": [*world.locales.values()]}))
    clicks = {"keep": ["device"], "columns": {"attributed_to": "provider"}}
    return project.set(
        relevant={"click": click.log | clicks, "save": save.log | clicks},
        retrieved=retrieved.log | sparse | {"timezone": "Asia/Tokyo"},
        stages={name: funnel.log | sparse | {"where": f"device = '{name}'"} for name in ("filtered", "sent")},
        signals={name: {"maturity_days": days, "log": signals[name].log} for name, (days, _) in world.signals.items()},
        attributes={"users": users.log | {"keep": ["locale"]}},
    )
