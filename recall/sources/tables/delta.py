"""The latest version of a Delta Lake table, through `deltalake`."""

import json
import os
import re
import uuid
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import pyarrow as pa
import pyarrow.compute as pc
from deltalake import DeltaTable
from deltalake.exceptions import DeltaError, TableNotFoundError

from recall.core import storage
from recall.core.errors import StorageError, first_line
from recall.sources.data_file import CLOCK_TIME, INSTANT, LIST, MAP, STRUCT, Deletes, Field
from recall.sources.tables.deletes import from_z85
from recall.sources.tables.snapshot import DELTA, LiveFile, RefusedTable, Snapshot, as_path, decimal_type

# The library opens some tables whose rows it could not read, so its consent is not enough.
_READER_FEATURES = {
    *("columnMapping", "deletionVectors", "timestampNtz", "v2Checkpoint", "vacuumProtocolCheck"),
    *("typeWidening", "typeWidening-preview", "variantType", "variantType-preview"),
}
_TYPES = {"string": "VARCHAR", "long": "BIGINT", "integer": "INTEGER", "short": "SMALLINT", "byte": "TINYINT"}
_TYPES |= {"float": "FLOAT", "double": "DOUBLE", "boolean": "BOOLEAN", "date": "DATE"}
_TYPES |= {"timestamp": INSTANT, "timestamp_ntz": CLOCK_TIME}
_UUID_CHARACTERS = 20
_ZONELESS = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d(\.\d+)?")


@dataclass
class DeltaSnapshot(Snapshot):
    path: str
    actions: pa.Table
    zoneless: set[datetime]
    """The partition values that the log spells with no zone. The library takes them for UTC."""

    def files(self, bounded: Sequence[Field]) -> Iterator[LiveFile]:
        stored = [name for each in bounded for name in each.stored_names]
        bounds = zip(*(self._values(end, *stored) if stored else self._values() for end in ("min", "max")), strict=True)
        columns = ("path", "size_bytes", "modification_time", "partition", "deletion_vector")
        for (path, size, added, partition, vector), own in zip(
            zip(*map(self._values, columns), strict=True), bounds, strict=True
        ):
            deletes = (self._deletes(vector),) if vector else ()
            values = {name: self._as_written(value) for name, value in (partition or {}).items()}
            yield LiveFile(self._located(path), size, added, values, own, deletes)

    def _as_written(self, value: object) -> object:
        return bare if isinstance(value, datetime) and (bare := value.replace(tzinfo=None)) in self.zoneless else value

    def _values(self, *path: str) -> list[Any]:
        """One for each file. The library leaves out the columns that no file has."""
        try:
            values = self.actions[path[0]]
            for name in path[1:]:
                values = pc.struct_field(values, [name])
            return list(values.to_pylist())
        except (LookupError, pa.ArrowInvalid):
            return [None] * len(self.actions)
        except OverflowError:
            if path[0] == "partition":
                raise RefusedTable("has a partition whose date is not between the years 1 and 9999.") from None
            return [None] * len(self.actions)

    def _located(self, uri: str) -> str:
        is_absolute = re.match(r"/|[\w+.-]+:/", uri)
        return as_path(unquote(uri)) if is_absolute else f"{self.path}/{unquote(uri)}"

    def _deletes(self, vector: dict[str, Any]) -> Deletes:
        kind, text, offset = vector["storageType"], vector["pathOrInlineDv"], vector["offset"] or 1
        if kind == "i":
            return Deletes("inline vector", text)
        if kind == "p":
            return Deletes("vector", self._located(text), offset)
        if kind != "u":
            raise RefusedTable(f"has a deletion vector of the unknown storage type {kind!r}.")
        folder, name = text[:-_UUID_CHARACTERS], uuid.UUID(bytes=from_z85(text[-_UUID_CHARACTERS:]))
        return Deletes("vector", "/".join(filter(None, (self.path, folder, f"deletion_vector_{name}.bin"))), offset)


def delta_snapshot(folder: Path, path: str) -> Snapshot:
    address = storage.locate(folder, path)
    try:
        table = DeltaTable(address, storage_options=_s3_options(address) if re.match("s3a?:", address) else None)
        if unknown := sorted(set(table.protocol().reader_features or ()) - _READER_FEATURES):
            raise RefusedTable(f"uses the {DELTA} feature {', '.join(unknown)}, which cannot be read.")
        actions, metadata = pa.table(table.get_add_actions(flatten=False)), table.metadata()
        committed = next(iter(table.history(1)), {})
    except TableNotFoundError:
        raise RefusedTable(f"has a _delta_log, but no {DELTA} commit that can be read.") from None
    except (DeltaError, OSError, ValueError) as error:
        if re.search("unsupported|not supported", said := first_line(error).rstrip("."), re.IGNORECASE):
            raise RefusedTable(f"uses a {DELTA} feature that cannot be read ({said}).") from None
        raise StorageError(f"Cannot read the {DELTA} table {path}: {said}.") from None
    mode = metadata.configuration.get("delta.columnMapping.mode", "none").lower()
    fields = tuple(
        _field(each, mode, is_stored=each["name"] not in metadata.partition_columns)
        for each in json.loads(table.schema().to_json())["fields"]
    )
    has_times = any(each.type == INSTANT and not each.stored_names for each in fields)
    spelt = (value or "" for partition in (table.partitions() if has_times else ()) for value in partition.values())
    zoneless = {datetime.fromisoformat(value) for value in spelt if _ZONELESS.fullmatch(value)}
    time = committed.get("timestamp") if committed.get("version") == table.version() else None
    return DeltaSnapshot(DELTA, f"version {table.version()}", time, fields, False, path, actions, zoneless)


def _field(spelt: dict[str, Any], mode: str, *, is_stored: bool = True) -> Field:
    name, kind, mapping = spelt["name"], spelt["type"], spelt.get("metadata", {}) if mode != "none" else {}
    children: list[dict[str, Any]] = []
    if isinstance(kind, str):
        own_type = _TYPES.get(kind) or decimal_type(kind)
    elif kind["type"] == "struct":
        own_type, children = STRUCT, kind["fields"]
    else:
        inner = ("element",) if kind["type"] == "array" else ("key", "value")
        children = [{"name": each, "type": kind[f"{each}Type"]} for each in inner]
        own_type = LIST if kind["type"] == "array" else MAP
    if not is_stored:
        return Field(name, own_type)
    own_id = mapping.get("delta.columnMapping.id") if mode == "id" else None
    stored = mapping.get("delta.columnMapping.physicalName", name)
    return Field(name, own_type, own_id, (stored,), tuple(_field(each, mode) for each in children))


def _s3_options(address: str) -> dict[str, str]:
    """The library has an S3 client of its own. It is given what the one that reads the files finds."""
    from botocore.exceptions import BotoCoreError, ClientError
    from botocore.session import Session

    try:
        session = Session()
        found, client = session.get_credentials(), session.create_client("s3")
        keys, endpoint = found.get_frozen_credentials() if found else None, client.meta.endpoint_url
        try:
            answer = client.head_bucket(Bucket=address.split("/")[2])
        except ClientError as refusal:  # It names the bucket's region too.
            answer = refusal.response
    except (BotoCoreError, ClientError) as error:
        raise OSError(first_line(error)) from None
    # Unlike that client, it does not follow a redirection to another region.
    region = answer["ResponseMetadata"]["HTTPHeaders"].get("x-amz-bucket-region") or os.environ.get("AWS_REGION")
    options = {"AWS_REGION": region or session.get_config_variable("region") or "us-east-1"}
    if keys:
        options |= {"AWS_ACCESS_KEY_ID": keys.access_key, "AWS_SECRET_ACCESS_KEY": keys.secret_key}
        options |= {"AWS_SESSION_TOKEN": keys.token} if keys.token else {}
    if not endpoint.endswith(".amazonaws.com"):
        options |= {"AWS_ENDPOINT_URL": endpoint, "AWS_ALLOW_HTTP": str(endpoint.startswith("http:")).lower()}
    return options
