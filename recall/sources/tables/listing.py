"""Tells whether a log is a table, and lists the files of its snapshot."""

import re
from collections.abc import Hashable, Sequence
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path

from recall.core import storage
from recall.core.errors import UsageError
from recall.core.fingerprint import fingerprint
from recall.settings import SourceConfig
from recall.settings.fields import normal
from recall.settings.log import LogSettings
from recall.sources.base import Listing
from recall.sources.data_file import INSTANT, STRUCT, DataFile, Field
from recall.sources.tables.days import days_of
from recall.sources.tables.snapshot import DELTA, ICEBERG, RefusedTable, Snapshot, as_text, require

_METADATA_ENDING = ".metadata.json"
Snapshots = dict[Hashable, Snapshot | None]
"""Those that one command has taken, so that logs which share a table see the same state of it."""


def list_table(source: SourceConfig, snapshots: Snapshots) -> Listing | None:
    """None if the log is no table."""
    spec = source.spec
    key = spec.catalog, storage.locate(source.folder, spec.path).rstrip("/")
    try:
        if key not in snapshots:
            snapshots[key] = _take_snapshot(source.folder, spec)
        return _listing(source, snapshot) if (snapshot := snapshots[key]) else None
    except RefusedTable as refused:
        return Listing({}, refusal=f"{f'The table {spec.table}' if spec.table else spec.path} {refused}")


def table_at(folder: Path, path: str) -> str | None:
    """The format of the table whose own folder, or whose metadata file, a path is."""
    if path.endswith(_METADATA_ENDING):
        return ICEBERG
    with suppress(storage.Denied):  # A role may be allowed only the files that a glob matches.
        if storage.signature(storage.locate(folder, path)) != storage.FOLDER:
            return None
        if storage.signature(storage.locate(folder, f"{path}/_delta_log")) == storage.FOLDER:
            return DELTA
        return ICEBERG if metadata_files(folder, path) else None
    return None


def _take_snapshot(folder: Path, spec: LogSettings) -> Snapshot | None:
    path = spec.path.rstrip("/") or "/"
    table_format = ICEBERG if spec.table else None if spec.dated else table_at(folder, path)
    if table_format == DELTA:
        require("delta", f"The {DELTA} table {path}", "deltalake", "pyroaring")
        from recall.sources.tables.delta import delta_snapshot

        return delta_snapshot(folder, path)
    if table_format == ICEBERG:
        metadata_file = None if spec.table else committed_metadata(folder, path)
        if not (spec.table or metadata_file):
            raise RefusedTable(
                f"is an {ICEBERG} table, and only its catalog knows which snapshot is committed. "
                "Give the log a catalog and a table instead of a path."
            )
        require("iceberg", f"The {ICEBERG} table {spec.table or path}", "pyiceberg")
        try:
            from recall.sources.tables.iceberg import iceberg_snapshot
        except Exception as error:  # pyiceberg parses its own settings on import, and would quote their secrets.
            raise UsageError(
                f"pyiceberg cannot be imported ({type(error).__name__}). Is a .pyiceberg.yaml malformed?"
            ) from None
        return iceberg_snapshot(folder, spec, metadata_file)
    return None


def metadata_files(folder: Path, path: str) -> list[str]:
    """Those in an Iceberg table's folder, the newest last."""
    names = storage.names_in(storage.locate(folder, f"{path}/metadata/"))
    numbers = {name: int(found[1]) for name in names if (found := re.fullmatch(r"v?(\d+).*\.metadata\.json", name))}
    return [f"{path}/metadata/{name}" for name in sorted(numbers, key=lambda name: (numbers[name], name))]


def committed_metadata(folder: Path, path: str) -> str | None:
    """The metadata file that a path is, or that its folder's hint leads to. The newest may be of a failed commit."""
    if path.endswith(_METADATA_ENDING):
        return path
    written = storage.read(storage.locate(folder, f"{path}/metadata/version-hint.text")) or b""
    hint = written.decode(errors="replace").strip()
    for file in reversed(metadata_files(folder, path)):
        name = file.rpartition("/")[2]
        # A table whose files are numbered so commits by creating the next, and updates the hint afterwards.
        number = re.match(r"v(\d+)\.", name) if hint.isdecimal() else None
        if (number and int(number[1]) >= int(hint)) or hint in (name, name.removesuffix(_METADATA_ENDING)):
            return file
    return None


def _listing(source: SourceConfig, snapshot: Snapshot) -> Listing:
    """A version covers only the columns that the log may use, so that adding another has no file read again."""
    used = tuple(each for each in snapshot.fields if _may_use(source, each.name))
    others, names = tuple(each for each in snapshot.fields if each not in used), {each.name for each in used}
    meaning = fingerprint(_spelt(used))
    time = source.columns.time
    bounded = _find(snapshot.fields, time) if isinstance(time, str) else []
    shared = cache(lambda partition: partition)  # A table can have a million files, and far fewer partitions.
    versions, files, instants = {}, {}, {each.name for each in snapshot.fields if each.type == INSTANT}
    for file in snapshot.files(bounded):
        for name, value in file.partition.items():
            if name in instants and value and not value.tzinfo:  # It is on the clock of its writer.
                file.partition[name] = value.replace(tzinfo=source.zone, fold=1)
        partition = shared(tuple((name, as_text(value)) for name, value in file.partition.items()))
        days = days_of(file, source, bounded[0].name if len(bounded) == 1 else None)
        files[file.name] = DataFile(used, partition, file.deletes, snapshot.needs_ids, file.refusal, others, days)
        values = [list(each) for each in partition if each[0] in names]
        deletes = [[each.location, each.offset] for each in file.deletes]
        versions[file.name] = f"{file.size}-{fingerprint(meaning, file.added, values, deletes)}"
    in_order = sorted(files, key=lambda name: (files[name].days or (date.max,), name))
    return Listing({name: versions[name] for name in in_order}, snapshot=str(snapshot), data_files=files)


def _spelt(fields: Sequence[Field]) -> list[object]:
    return [
        [each.name, each.type, each.id, list(each.stored_names), each.default, _spelt(each.children)] for each in fields
    ]


def _may_use(source: SourceConfig, column: str) -> bool:
    """Whether the log's settings have the column's name as a word."""
    columns = (getattr(source.columns, role) for role in source.column_roles)
    texts = [*(each if isinstance(each, str) else each.sql for each in columns), *source.keep, source.spec.where or ""]
    word = re.escape(normal(column).replace('"', ""))
    return bool(re.search(rf"(?<!\w){word}(?!\w)", normal(" ".join(texts)).replace('"', "")))


def _find(fields: Sequence[Field], name: str) -> list[Field]:
    """The way to a column, or else to a nested field."""
    if own := [each for each in fields if normal(each.name) == normal(name)]:
        return own[:1]
    outer, _, rest = name.partition(".")
    for struct in (each for each in fields if each.type == STRUCT and normal(each.name) == normal(outer)):
        if inner := _find(struct.children, rest):
            return [struct, *inner]
    return []
