"""Lists what the catalog remembers, for `recall logs`."""

from collections.abc import Iterator
from typing import Any

import pyarrow.parquet as pq

from recall.settings import Settings
from recall.sources.catalog import read_batches
from recall.sources.profile import Profile
from recall.workspace import open_workspace


def file_rows(settings: Settings) -> list[dict[str, Any]]:
    return [
        {"log": log, "file": file.name, "state": state, "events": sum(piece.events for piece in file.slices)}
        | {"anonymous": file.anonymous, "rejected": file.rejected}
        for log, state, file in _files(settings)
    ]


def rejected_rows(settings: Settings) -> list[dict[str, Any]]:
    workspace = open_workspace(settings)
    return [
        {"log": log, "file": file.name, "row": row["row_number"], "problem": row["problem"]}
        | {"column": row.get("column_name"), "value": row["value"]}
        for log, state, file in _files(settings)
        if state != "expired" and file.rejected_partition and workspace.has(file.rejected_partition)
        for row in pq.ParquetFile(*workspace.files([file.rejected_partition])).read().to_pylist()
    ]


def count_rejected(settings: Settings) -> int:
    return sum(file.rejected for _, state, file in _files(settings) if state != "expired")


def _files(settings: Settings) -> Iterator[tuple[str, str, Profile]]:
    workspace = open_workspace(settings)
    for log in settings.logs:
        for source in log.sources:
            for _, batch in sorted(read_batches(workspace, source.id).items()):
                yield from ((log.name, "expired", file) for file in batch.expired)
                yield from (
                    (log.name, "refused" if batch.refused else "read", file) for file in batch.refused or batch.live
                )
