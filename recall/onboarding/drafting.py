"""Drafts a commented `recall.yaml` from the user's files."""

import os
from collections.abc import Sequence
from contextlib import closing
from datetime import date
from pathlib import Path

from recall.core.errors import StorageError, UsageError
from recall.core.storage import is_url
from recall.core.temporary import temporary_folder
from recall.engines.duckdb.formats import format_named
from recall.engines.duckdb.session import DuckDB
from recall.onboarding.grouping import FileGroup, group_files
from recall.onboarding.guessing import find_days, guess_logs, table_files
from recall.onboarding.sorting import sort_out
from recall.onboarding.writing import Writer, left_out
from recall.settings import SCHEMA_FILE, Settings
from recall.settings.fields import location
from recall.sources.globbing import find_files, table_refusal
from recall.sources.tables.listing import committed_metadata, metadata_files, table_at
from recall.sources.tables.snapshot import HUDI, ICEBERG

_MAX_LOGS = 50
_MEMORY = Settings.model_fields["memory_limit"].default


def draft_settings(paths: Sequence[str], folder: Path, today: date) -> tuple[str, list[str]]:
    """The file's text, and its doubts. `folder` is where the settings will be."""
    groups = _groups(paths, folder)
    groups.sort(key=lambda files: not all(map(format_named, files.dates)))
    groups, unopened = groups[:_MAX_LOGS], groups[_MAX_LOGS:]
    if named := sum(all(map(format_named, files.dates)) for files in unopened):
        raise UsageError(
            f"These files look like {_MAX_LOGS + named} different logs. Name only the folders or files of the logs."
        )
    with temporary_folder() as spill, closing(DuckDB(_MEMORY, spill)) as db:
        kinds = sort_out([guess for files in groups for guess in guess_logs(db, folder, files)])
        if not any(guess.is_understood for own in kinds.values() for guess in own):
            raise UsageError(f"No file is a log in Parquet, CSV, TSV or JSON. {left_out(kinds['unknown'][0])}.")
        for guess in (*kinds["relevant"], *kinds["retrieved"]):
            find_days(db, folder, guess, today)
    writer = Writer()
    lines = [*writer.head(folder, kinds, today), *writer.logs(kinds), *writer.suggestions(kinds)]
    if unopened:
        lines += writer.doubt(
            f"too many files are not named as logs, so those from {unopened[0].pattern} on are left out"
        )
    return "\n".join(lines) + "\n", writer.doubts


def _groups(paths: Sequence[str], folder: Path) -> list[FileGroup]:
    files, tables = set[str](), dict[str, str]()
    for given in paths:
        try:
            path = _spelt(location(given).rstrip("/") or "/", folder)
        except ValueError as error:
            raise UsageError(str(error).capitalize()) from None
        # A table's own folder is not walked, since it may hold millions of files.
        if table_format := table_at(folder, path):
            tables[path] = table_format
            continue
        [listed] = find_files(folder, path)
        tables |= {_spelt(address, folder): table_format for address, table_format in listed.tables.items()}
        inside = tuple(f"{address}/" for address in listed.tables)
        named = (name for name in listed.versions if name != SCHEMA_FILE.name)
        own = [name for name in named if not (inside and _address(name, folder).startswith(inside))]
        if not own and not inside:
            raise UsageError(f"{given} is empty or does not exist.")
        files.update(own)
    return group_files(sorted(files)) + [_table(folder, *each) for each in sorted(tables.items())]


def _spelt(path: str, folder: Path) -> str:
    """As settings in this folder would."""
    if is_url(path):
        return path
    absolute = Path(os.path.normpath(Path(path).expanduser().absolute()))
    return str(absolute.relative_to(folder)) if absolute.is_relative_to(folder) else str(absolute)


def _address(name: str, folder: Path) -> str:
    return name if is_url(name) else str((folder / name).parent.resolve() / Path(name).name)


def _table(folder: Path, path: str, table_format: str) -> FileGroup:
    if table_format == HUDI:
        raise UsageError(table_refusal(path, table_format))
    metadata_file = None
    if table_format == ICEBERG and not committed_metadata(folder, path):
        metadata_file = next(reversed(metadata_files(folder, path)), None)
    try:
        listed = table_files(folder, metadata_file or path)
    except StorageError as error:
        raise UsageError(str(error)) from None
    if listed.refusal:
        raise UsageError(listed.refusal)
    return FileGroup(path, {}, False, listed, metadata_file)
