"""Lists what the catalog remembers, for `recall logs`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import pyarrow.parquet as pq

from recall.settings import Settings
from recall.sources.profile import Profile
from recall.sources.store import read_catalog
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
        if state in ("read", "refused") and file.rejected_partition and workspace.has(file.rejected_partition)
        for row in pq.ParquetFile(*workspace.files([file.rejected_partition])).read().to_pylist()
    ]


def count_rejected(settings: Settings) -> int:
    return sum(file.rejected for _, state, file in _files(settings) if state in ("read", "refused"))


def _files(settings: Settings) -> Iterator[tuple[str, str, Profile]]:
    catalog = read_catalog(open_workspace(settings), settings)
    for source in settings.sources:
        history = catalog[source.id]
        there, gone = {(part.name, part.version) for part in history.parts}, dict[tuple[str, str], Profile]()
        for _, kept in sorted(history.kept.items()):
            for _, file, slices in (part for part in kept.parts if (part.file.name, part.file.version) not in there):
                key = "expired" if kept.has_expired else "removed", file.name
                gone[key] = replace(file, slices=gone.get(key, file).slices + slices)
        yield from ((source.log, state, part) for (state, _), part in gone.items())
        for _, delivery in sorted(history.deliveries.items()):
            state = "refused" if delivery.refused else "read"
            yield from ((source.log, state, part) for part in delivery.refused or delivery.live)
            if delivery.refused and not delivery.refusal:
                held = {part.name for part in delivery.refused}
                others = (part for part in delivery.live if part.name not in held)
                yield from ((source.log, "read", part) for part in others)
