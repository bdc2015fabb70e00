"""Brings a workspace of format 1 up to date: its catalog, and the spelling of the ids in its partitions.

Format 1 kept UUIDs in capitals, bytes as hexadecimal and names in any Unicode form. Files that are still there are
read again, but what has expired exists only here, and must join the new events. So its partitions are rewritten under
their old names, the one exception to their never changing.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pydantic import TypeAdapter

from recall.queries import query
from recall.sources.catalog import Catalog, partitions_of
from recall.sources.profile import READING_RULES
from recall.sources.store import convert_format_1
from recall.workspace import FORMAT_VERSION, Workspace

if TYPE_CHECKING:
    from recall.steps.bench import Bench

_PROGRESS = "respelling.json"
_WITH_IDS = ("events/", "matches/", "touches/", "signals/", "deliveries/")
_IDS = ("user_id", "item_id")


@dataclass
class _Progress:
    partitions: list[str]
    """Those still in the old spelling."""
    hexadecimal: dict[str, str | None] | None = None
    """For each kind of id that was bytes, the pattern of its old spelling. None until new events have shown it."""
    collisions: list[tuple[str, str, str]] | None = None


_STORED = TypeAdapter(_Progress)


def upgrade_workspace(workspace: Workspace) -> None:
    """Call while holding the lock, before anything is read."""
    if workspace.version < FORMAT_VERSION:
        partitions = workspace.partitions()
        old = sorted(name for name in partitions if name.startswith(_WITH_IDS))
        workspace.write(_PROGRESS, _STORED.dump_json(_Progress(old)))
        workspace.remove(name for name in partitions if name.startswith("staged/"))
        convert_format_1(workspace)
        workspace.record_format()


def respell_stored_ids(workspace: Workspace, catalog: Catalog, get_bench: Callable[[], "Bench"]) -> None:
    """Call once the logs are read. Hexadecimal text was bytes if the logs no longer give such text."""
    progress = workspace.read_state(_PROGRESS, _STORED)
    if not progress:
        return
    from recall.engines.duckdb.session import parquet_scan

    bench, stored = get_bench(), workspace.partitions()
    parts = [part for history in catalog.values() for part in history.parts]
    new = partitions_of(part for part in parts if part.rules == READING_RULES) & stored
    old = [name for name in progress.partitions if name in stored and name not in new]
    bench.open("matches", [name for name in old if name.startswith("matches/")])
    if progress.hexadecimal is None:
        of_narrow_logs = partitions_of(part for part in parts if not part.hashed_by)
        for view, names in (("old_events", old), ("new_events", new)):
            bench.open(view, [name for name in names if name in of_narrow_logs and "events/" in name], like="events")
        found = {name: bench.duck.rows(query("upgrade/hexadecimal", id=name)) for name in _IDS}
        if all(is_known for rows in found.values() for _, is_known, _ in rows):
            progress.hexadecimal = {name: rows[0][0] if rows and rows[0][2] else None for name, rows in found.items()}
    patterns = progress.hexadecimal or {}
    bench.duck.run(query("upgrade/macros"))
    for name in _IDS:
        bench.duck.run(f"set variable {name}_pattern = $pattern::varchar", pattern=patterns.get(name))
    if progress.collisions is None or progress.hexadecimal is None:
        progress.collisions = bench.duck.rows(query("upgrade/collisions"))
    bench.duck.values("collisions", dict.fromkeys(("day", *_IDS), "varchar"), progress.collisions)

    for name in bench.track(old, "Respelling ids"):
        rows = parquet_scan(workspace.files([name]))
        columns = bench.duck.connection.sql(f"from {rows}").columns
        is_match = not name.startswith(("events/", "deliveries/"))
        respelt = query("upgrade/respelt", rows=rows, changes=_changes(columns, is_match=is_match))
        if bench.duck.rows(f"({respelt}) except from {rows} limit 1"):
            bench.save(name, respelt)
            # Respelling bytes twice could change them again.
            if progress.hexadecimal is not None:
                progress.partitions.remove(name)
            workspace.write(_PROGRESS, _STORED.dump_json(progress))
    if progress.hexadecimal is not None:
        workspace.remove([_PROGRESS])


def _changes(columns: list[str], *, is_match: bool) -> str:
    """Two matches of one day that would become the same pair keep their ids, so that no count changes."""
    stays = (
        "(day::varchar, user_id, item_id) in (select (day, user_id, item_id) from collisions)" if is_match else "false"
    )
    ids = [
        f"if({stays}, {each}, respelt({each}, getvariable('{each}_pattern'))) as {each}"
        for each in _IDS
        if each in columns
    ]
    attributes = ["with_normal_values(attributes) as attributes"] if "attributes" in columns else []
    return ", ".join([*ids, *attributes])
