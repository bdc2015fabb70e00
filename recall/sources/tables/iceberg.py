"""The current snapshot of an Iceberg table, through `pyiceberg`."""

import struct
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Any, cast

from pyiceberg import manifest
from pyiceberg.avro.file import AvroFile
from pyiceberg.conversions import from_bytes
from pyiceberg.manifest import DataFile, DataFileContent, ManifestEntry
from pyiceberg.serializers import FromInputFile
from pyiceberg.table.delete_file_index import DeleteFileIndex
from pyiceberg.table.metadata import TableMetadata
from pyiceberg.table.name_mapping import MappedField
from pyiceberg.types import ListType, MapType, NestedField, PrimitiveType, StructType

from recall.core import storage
from recall.settings.log import LogSettings
from recall.sources.data_file import CLOCK_TIME, INSTANT, LIST, MAP, STRUCT, Deletes, Field
from recall.sources.tables.iceberg_catalog import StorageIO, explained_failures, load_metadata, properties_for
from recall.sources.tables.snapshot import ICEBERG, LiveFile, RefusedTable, Snapshot, as_path, as_text, decimal_type

_TYPES = {"string": "VARCHAR", "long": "BIGINT", "int": "INTEGER", "float": "FLOAT", "double": "DOUBLE"}
_TYPES |= {"boolean": "BOOLEAN", "date": "DATE", "timestamp": CLOCK_TIME, "timestamp_ns": CLOCK_TIME}
_TYPES |= {"timestamptz": INSTANT, "timestamptz_ns": INSTANT}
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_REFERENCED_FILE, _CONTENT_OFFSET = (
    [each.name for each in manifest.DATA_FILE_TYPE[3].fields].index(name)
    for name in ("referenced_data_file", "content_offset")
)


@dataclass
class IcebergSnapshot(Snapshot):
    metadata: TableMetadata
    entries: list[ManifestEntry]

    def files(self, bounded: Sequence[Field]) -> Iterator[LiveFile]:
        schema, specs, index = self.metadata.schema(), self.metadata.specs(), DeleteFileIndex()
        columns = {each.field_id: each for each in schema.fields}
        time = schema.find_field(bounded[-1].id) if bounded and bounded[-1].id is not None else None
        vectors: dict[str, DataFile] = {}
        for entry in self.entries:
            if entry.data_file[_CONTENT_OFFSET] is not None:
                vectors[entry.data_file[_REFERENCED_FILE]] = entry.data_file
            elif entry.data_file.content == DataFileContent.POSITION_DELETES:
                index.add_delete_file(entry, partition_key=entry.data_file.partition)
        for entry in self.entries:
            file = entry.data_file
            if file.content != DataFileContent.DATA or not file.record_count:
                continue
            keys = {
                (each.source_id, str(each.transform)): file.partition[place]
                for place, each in enumerate(specs[file.spec_id].fields)
            }
            partition = {
                columns[column].name: _value(columns[column], value)
                for (column, transform), value in keys.items()
                if transform == "identity" and column in columns
            }
            deletes = index.for_data_file(entry.sequence_number or 0, file, partition_key=file.partition)
            # A vector holds all the earlier deletes of its file.
            deletes = {vectors[file.file_path]} if file.file_path in vectors else deletes
            yield LiveFile(
                as_path(file.file_path),
                file.file_size_in_bytes,
                entry.sequence_number,
                partition,
                _bounds(time, file, keys) if time else (None, None),
                tuple(_deletes(each, file) for each in sorted(deletes, key=lambda each: each.file_path)),
                _refusal(file, deletes),
            )


def iceberg_snapshot(folder: Path, spec: LogSettings, metadata_file: str | None) -> Snapshot:
    """Of a metadata file, or else of the table that the settings name in their catalog."""
    with explained_failures(spec):
        files = StorageIO(properties_for(folder, spec))
        if metadata_file:
            metadata = FromInputFile.table_metadata(files.new_input(metadata_file))
        else:
            metadata = load_metadata(folder, spec)
        current = metadata.current_snapshot()
        manifests = current.manifests(files) if current else []
        with ThreadPoolExecutor(storage.THREADS if storage.is_url(as_path(metadata.location)) else 1) as pool:
            entries = [each for own in pool.map(lambda one: _live_entries(one, files), manifests) for each in own]
        mapping = metadata.name_mapping()
    if _has_equality_deletes(metadata, entries):
        raise RefusedTable(
            "has equality deletes, which cannot be applied. Compact them away, or read the table by a query."
        )
    names = dict(_mapped_names(mapping.root)) if mapping else None
    fields = tuple(_field(each, names) for each in metadata.schema().fields)
    version = f"snapshot {current.snapshot_id}" if current else "no snapshot yet"
    committed = current.timestamp_ms if current else None
    return IcebergSnapshot(ICEBERG, version, committed, fields, not mapping, metadata, entries)


def _live_entries(listed: manifest.ManifestFile, files: StorageIO) -> list[ManifestEntry]:
    """The library's own method leaves out the fields of version 3, which say where a deletion vector is."""
    enums: dict[int, Any] = {0: manifest.ManifestEntryStatus, 101: manifest.FileFormat, 134: DataFileContent}
    schema, file = manifest.MANIFEST_ENTRY_SCHEMAS[3], files.new_input(listed.manifest_path)
    with AvroFile[ManifestEntry](file, schema, {-1: ManifestEntry, 2: DataFile}, enums) as entries:
        live = (each for each in entries if each.status != manifest.ManifestEntryStatus.DELETED)
        return [manifest._inherit_from_manifest(each, listed) for each in live]


def _has_equality_deletes(metadata: TableMetadata, entries: Sequence[ManifestEntry]) -> bool:
    """Such a delete applies only to older data files: those of its partition, or all if it has none."""
    specs, newest = metadata.specs(), dict[object, int]()
    for entry in (each for each in entries if each.data_file.content == DataFileContent.EQUALITY_DELETES):
        file = entry.data_file
        scope = None if specs[file.spec_id].is_unpartitioned() else (file.spec_id, file.partition)
        newest[scope] = max(newest.get(scope, 0), entry.sequence_number or 0)
    return any(
        (entry.sequence_number or 0) < newest.get(scope, 0)
        for entry in (entries if newest else ())
        if entry.data_file.content == DataFileContent.DATA
        for scope in (None, (entry.data_file.spec_id, entry.data_file.partition))
    )


def _mapped_names(fields: Iterable[MappedField]) -> Iterator[tuple[int | None, tuple[str, ...]]]:
    for each in fields:
        yield each.field_id, tuple(each.names)
        yield from _mapped_names(each.fields)


def _field(field: NestedField, names: dict[int | None, tuple[str, ...]] | None) -> Field:
    kind, children = field.field_type, list[NestedField]()
    if isinstance(kind, StructType):
        spelt, children = STRUCT, list(kind.fields)
    elif isinstance(kind, ListType):
        spelt, children = LIST, [kind.element_field]
    elif isinstance(kind, MapType):
        spelt, children = MAP, [kind.key_field, kind.value_field]
    else:
        spelt = _TYPES.get(str(kind)) or decimal_type(str(kind))
    stored = (field.name,) if names is None else names.get(field.field_id, ())
    default = None if children else as_text(_value(field, field.initial_default))
    return Field(field.name, spelt, field.field_id, stored, tuple(_field(each, names) for each in children), default)


def _value(field: NestedField, stored: Any) -> Any:
    """Iceberg counts days, microseconds or nanoseconds from 1970."""
    kind = str(field.field_type)
    if not isinstance(stored, int) or not kind.startswith(("date", "timestamp")):
        return stored
    microseconds = stored * 86_400_000_000 if kind == "date" else stored // 1000 if kind.endswith("_ns") else stored
    try:
        return _in_type(field, _EPOCH + timedelta(microseconds=microseconds))
    except OverflowError:
        return None


def _in_type(field: NestedField, time: datetime) -> date:
    kind = str(field.field_type)
    return time.date() if kind == "date" else time if kind.startswith("timestamptz") else time.replace(tzinfo=None)


def _bounds(field: NestedField, file: DataFile, keys: dict[tuple[int, str], Any]) -> tuple[Any, Any]:
    """By the file's statistics, or else by a hidden partition."""
    with suppress(KeyError, ValueError, TypeError, struct.error):
        kind, stored = cast(PrimitiveType, field.field_type), (file.lower_bounds, file.upper_bounds)
        lowest, highest = (_value(field, from_bytes(kind, each[field.field_id])) for each in stored)
        return lowest, highest
    for unit in ("hour", "day", "month", "year"):
        with suppress(KeyError, ValueError, TypeError, OverflowError):
            first, end = (_start_of(unit, keys[field.field_id, unit] + step) for step in (0, 1))
            return _in_type(field, first), _in_type(field, end - timedelta(microseconds=1))
    return None, None


def _start_of(unit: str, number: int) -> datetime:
    if unit in ("hour", "day"):
        return _EPOCH + timedelta(**{f"{unit}s": number})
    years, months = divmod(number, 12) if unit == "month" else (number, 0)
    return _EPOCH.replace(year=1970 + years, month=1 + months)


def _deletes(deletes: DataFile, of: DataFile) -> Deletes:
    if (offset := deletes[_CONTENT_OFFSET]) is not None:
        return Deletes("vector", as_path(deletes.file_path), offset)
    is_vector = deletes.file_format.name == "PUFFIN"
    return Deletes("puffin" if is_vector else "parquet", as_path(deletes.file_path), data_file=of.file_path)


def _refusal(file: DataFile, deletes: set[DataFile]) -> str | None:
    others = {each.file_format.name for each in (file, *deletes)} - {"PARQUET", "PUFFIN"}
    if others:
        return (
            f"or its deletes are stored as {min(others)}. Only Parquet is read, so rewrite the table's files as that."
        )
    if any(each.key_metadata for each in (file, *deletes)):
        return "is encrypted by Iceberg, which cannot be read. Read the table by a query."
    return None
