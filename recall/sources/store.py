"""Keeps the catalog in the workspace: a file for each source, and an index of the sources."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from recall.settings import Settings
from recall.sources.base import UNDATED
from recall.sources.catalog import Catalog, Delivery, History, Loss, split_by_day
from recall.sources.profile import SNAPSHOT_DAY, Profile
from recall.workspace import Workspace

_FOLDER, _FOLDER_OF_FORMAT_1 = "sources", "catalog"
_HISTORY = TypeAdapter(History)


class Indexed(NamedTuple):
    log: str
    dated: bool


Index = dict[str, Indexed]
"""The sources that have had parts, by id."""
_INDEX = TypeAdapter(Index)


def read_catalog(workspace: Workspace, settings: Settings) -> Catalog:
    sources = (source for log in settings.logs for source in log.sources)
    return {source.id: read_history(workspace, source.id) or History() for source in sources}


def read_history(workspace: Workspace, source_id: str) -> History | None:
    if history := workspace.read_state(f"{_FOLDER}/{source_id}.json", _HISTORY):
        return history
    batches = workspace.read_state(f"{_FOLDER_OF_FORMAT_1}/{source_id}.json", _FORMAT_1)
    return None if batches is None else _from_format_1(batches)


def write_history(workspace: Workspace, source_id: str, history: History) -> None:
    workspace.write(f"{_FOLDER}/{source_id}.json", _HISTORY.dump_json(history, exclude_defaults=True))


def read_index(workspace: Workspace) -> Index:
    index = workspace.read_state(f"{_FOLDER}/index.json", _INDEX)
    return index or workspace.read_state(f"{_FOLDER_OF_FORMAT_1}/paths.json", _INDEX) or {}


def write_index(workspace: Workspace, index: Index) -> None:
    workspace.write(f"{_FOLDER}/index.json", _INDEX.dump_json(index))


def convert_format_1(workspace: Workspace) -> None:
    """Its reasons quote values, so no file of it may stay."""
    stored = workspace.partitions([_FOLDER_OF_FORMAT_1])
    for name in (each.partition("/")[2] for each in stored):
        if name == "paths.json":
            write_index(workspace, read_index(workspace))
        elif history := read_history(workspace, name.removesuffix(".json")):
            write_history(workspace, name.removesuffix(".json"), history)
    workspace.remove(stored)


@dataclass
class _BatchOfFormat1:
    live: tuple[dict[str, Any], ...] = ()
    expired: tuple[dict[str, Any], ...] = ()


_FORMAT_1 = TypeAdapter(dict[date, _BatchOfFormat1])
_PROFILE = TypeAdapter(Profile)


def _from_format_1(batches: dict[date, _BatchOfFormat1]) -> History:
    """Refused files are left out, since they are read again."""

    def profile(stored: dict[str, Any]) -> Profile:
        said = stored.get("first_rejected") and "`recall logs --rejected` lists them."
        names = {"reader_hash": stored.get("reading"), "in_place": stored.get("tidy", False)}
        names |= {"name": stored.get("path"), "version": stored.get("signature"), "first_rejected": said}
        return _PROFILE.validate_python(stored | names)

    history = History()
    for part_date, batch in batches.items():
        live, expired = tuple(map(profile, batch.live)), tuple(map(profile, batch.expired))
        history.deliveries[part_date] = Delivery(live)
        is_of_events = part_date == UNDATED and any(part.days_seen != (SNAPSHOT_DAY,) for part in expired)
        for day, parts in (split_by_day(expired) if is_of_events else {part_date: list(expired)}).items():
            if parts:
                history.losses[day] = Loss(tuple(parts))
            # A day that a rolling file had shed hid whatever was left of it.
            if any(part.version == "shed" for part in parts):
                remnants = frozenset(part.name for part in live if day in part.days_seen)
                history.losses[day] = replace(history.losses[day], remnants=remnants)
    return history
