"""Drafts a commented `recall.yaml` from the user's files."""

import os
from collections.abc import Sequence
from contextlib import closing
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from recall.core.errors import UsageError
from recall.core.storage import is_url
from recall.engines.duckdb.formats import format_named
from recall.engines.duckdb.session import DuckDB
from recall.onboarding.grouping import group_files
from recall.onboarding.guessing import find_days, guess_logs
from recall.onboarding.sorting import sort_out
from recall.onboarding.writing import Writer
from recall.settings import SCHEMA_FILE, Settings
from recall.settings.fields import location
from recall.sources.globbing import find_files

_MAX_LOGS = 50
_MEMORY = Settings.model_fields["memory_limit"].default


class Draft(NamedTuple):
    text: str
    doubts: list[str]


def draft_settings(paths: Sequence[str], folder: Path, today: date) -> Draft:
    """`folder` is where the settings will be."""
    groups = group_files(_files(paths, folder))
    if len(groups) > _MAX_LOGS:
        raise UsageError(
            f"These files look like {len(groups)} different logs. Name only the folders or files of the logs."
        )
    with TemporaryDirectory(prefix="recall-") as spill, closing(DuckDB(_MEMORY, Path(spill))) as db:
        kinds = sort_out([guess for files in groups for guess in guess_logs(db, folder, files)])
        for guess in (*kinds["relevant"], *kinds["retrieved"]):
            find_days(db, folder, guess, today)
    writer = Writer()
    lines = [*writer.head(folder, kinds, today), *writer.logs(kinds), *writer.suggestions(kinds)]
    return Draft("\n".join(lines) + "\n", writer.doubts)


def _files(paths: Sequence[str], folder: Path) -> list[str]:
    found: set[str] = set()
    for given in paths:
        try:
            path = location(given).rstrip("/") or "/"
        except ValueError as error:
            raise UsageError(str(error).capitalize()) from None
        if not is_url(path):
            absolute = Path(os.path.normpath(Path(path).expanduser().absolute()))
            path = str(absolute.relative_to(folder)) if absolute.is_relative_to(folder) else str(absolute)
        [listed] = find_files(folder, path)
        if listed.table_format:
            raise UsageError(
                f"{given} holds a table in the format {listed.table_format}, in which not every file counts, "
                "so it cannot be read as files. Export its rows as plain Parquet, or read it by a query."
            )
        own = [name for name in listed.versions if format_named(name) and name != SCHEMA_FILE.name]
        if not own:
            what = "has no file named as Parquet, CSV, TSV or JSON" if listed.versions else "is empty or does not exist"
            raise UsageError(f"{given} {what}.")
        found.update(own)
    return sorted(found)
