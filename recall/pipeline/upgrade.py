"""Brings a workspace of format 1 up to date: its catalog, and the spelling of the ids in its partitions.

Format 1 kept UUIDs in capitals, bytes as hexadecimal and names in any Unicode form. Files that are still there are
read again, but what has expired exists only here, and must join the new events. So its partitions are rewritten under
their old names, the one exception to their never changing.
"""

from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from recall.core.queries import literal, parquet_scan, query
from recall.pipeline.context import StepContext
from recall.sources.catalog import Catalog, partitions_of
from recall.sources.store import convert_format_1
from recall.workspace import FORMAT_VERSION, Workspace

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
    if workspace.version == 1:
        partitions = workspace.partitions()
        old = sorted(name for name in partitions if name.startswith(_WITH_IDS))
        workspace.write(_PROGRESS, _STORED.dump_json(_Progress(old)))
        workspace.remove(name for name in partitions if name.startswith("staged/"))
        convert_format_1(workspace)
    # The catalog of format 2 is converted as it is read.
    if workspace.version != FORMAT_VERSION:
        workspace.record_format()


def respell_stored_ids(context: StepContext, catalog: Catalog) -> None:
    """Call once the logs are read. Hexadecimal text was bytes if the logs no longer give such text."""
    workspace = context.workspace
    progress = workspace.read_state(_PROGRESS, _STORED)
    if not progress:
        return
    db, stored = context.db, workspace.partitions()
    parts = [part for history in catalog.values() for part in history.parts]
    kept = (part for history in catalog.values() for each in history.kept.values() for part in each.parts)
    parts += [replace(part.file, slices=part.slices) for part in kept]
    new = partitions_of(part for part in parts if part.rules > 1) & stored
    old = [name for name in progress.partitions if name in stored and name not in new]
    if progress.hexadecimal is None:
        narrow = {name for name in partitions_of(part for part in parts if not part.hashed_by) if "events/" in name}
        before, after = (context.partitions("events", narrow.intersection(names)) for names in (old, new))
        found = {
            id_: db.rows(query("upgrade/hexadecimal", id=id_, old_events=before, new_events=after)) for id_ in _IDS
        }
        if all(is_known for rows in found.values() for _, is_known, _ in rows):
            progress.hexadecimal = {name: rows[0][0] if rows and rows[0][2] else None for name, rows in found.items()}
    patterns = {f"{name}_pattern": literal((progress.hexadecimal or {}).get(name)) for name in _IDS}
    db.run(query("upgrade/macros"))
    if progress.collisions is None or progress.hexadecimal is None:
        matches = context.partitions("matches", (name for name in old if name.startswith("matches/")))
        progress.collisions = db.rows(query("upgrade/collisions", matches=matches, **patterns))
    collisions = db.values("day varchar, user_id varchar, item_id varchar", progress.collisions)

    for name in context.track(old, "Respelling ids"):
        rows = parquet_scan(workspace.files([name]))
        # Two matches of one day that would become the same pair keep their ids, so that no count changes.
        stays = f"(day::varchar, user_id, item_id) in (select (day, user_id, item_id) from {collisions})"
        stays = "false" if name.startswith(("events/", "deliveries/")) else stays
        changes = {id_: f"if({stays}, {id_}, respelt({id_}, {patterns[f'{id_}_pattern']}))" for id_ in _IDS}
        changes["attributes"] = "with_normal_values(attributes)"
        own = (f"{changes[each]} as {each}" for each in db.connection.sql(f"from {rows}").columns if each in changes)
        respelt = query("upgrade/respelt", stored=rows, changes=", ".join(own))
        if db.rows(f"from ({respelt}) except from {rows} limit 1"):
            context.save(name, respelt)
            # Respelling bytes twice could change them again.
            if progress.hexadecimal is not None:
                progress.partitions.remove(name)
            workspace.write(_PROGRESS, _STORED.dump_json(progress))
    if progress.hexadecimal is not None:
        workspace.remove([_PROGRESS])
