"""Keeps the catalog in the workspace: a file for each source, and an index of the sources."""

from dataclasses import dataclass, field, fields, replace
from datetime import date
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from recall.settings import Settings, SourceConfig
from recall.sources.base import UNDATED
from recall.sources.catalog import Catalog, Delivery, History, Kept, by_day, found_by_day
from recall.sources.profile import Profile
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
    return {source.id: read_history(workspace, source) or History() for source in settings.sources}


def read_history(workspace: Workspace, source: SourceConfig, earlier_id: str | None = None) -> History | None:
    """With `earlier_id`, the history of the path or the name that the log had before."""
    name = f"{earlier_id or source.id}.json"
    if stored := workspace.read_state(f"{_FOLDER}/{name}", _ANY_FORMAT) or _read_format_1(workspace, name):
        return stored.as_of_today(source)
    return None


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
        elif history := _read_format_1(workspace, name):
            workspace.write(f"{_FOLDER}/{name}", _ANY_FORMAT.dump_json(history, exclude_defaults=True))
    workspace.remove(stored)


@dataclass
class _Loss:
    parts: tuple[Profile, ...] = ()
    on_purpose: bool = False
    remnants: frozenset[str] = frozenset()
    """The live parts that did not count, being only what was left of the lost ones."""


@dataclass
class _AnyFormat(History):
    """Format 2 counted a date's lost parts beside its live ones. An undated log's losses were by day."""

    losses: dict[date, _Loss] = field(default_factory=dict)
    accepted: dict[date, int] = field(default_factory=dict)

    def as_of_today(self, source: SourceConfig) -> History:
        history = History(*(getattr(self, each.name) for each in fields(History)))
        dated, found = source.spec.dated, found_by_day(source, history) if self.losses else {}
        lost = ((each if dated else UNDATED, part) for each, loss in self.losses.items() for part in loss.parts)
        for day, parts in by_day(source, lost).items():
            losses = (self.losses.get(part.file_date if dated else day, _Loss()) for part in found.get(day, ()))
            live = [
                part
                for part, loss in zip(found.get(day, ()), losses, strict=True)
                if part.file.name not in loss.remnants
            ]
            has_expired = not self.losses.get(parts[0].file_date if dated else day, _Loss()).on_purpose
            history.kept[day] = Kept.of([*live, *parts], has_expired=has_expired)
        return replace(history, whole=history.whole.union(self.accepted))


@dataclass
class _BatchOfFormat1:
    live: tuple[dict[str, Any], ...] = ()
    expired: tuple[dict[str, Any], ...] = ()


_ANY_FORMAT = TypeAdapter(_AnyFormat)
_FORMAT_1 = TypeAdapter(dict[date, _BatchOfFormat1])
_PROFILE = TypeAdapter(Profile)


def _read_format_1(workspace: Workspace, name: str) -> _AnyFormat | None:
    """Refused files are left out, since they are read again."""

    def profile(stored: dict[str, Any]) -> Profile:
        said = stored.get("first_rejected") and "`recall logs --rejected` lists them."
        names = {"reader_hash": stored.get("reading"), "in_place": stored.get("tidy", False)}
        names |= {"name": stored.get("path"), "version": stored.get("signature"), "first_rejected": said}
        return _PROFILE.validate_python(stored | names)

    if (batches := workspace.read_state(f"{_FOLDER_OF_FORMAT_1}/{name}", _FORMAT_1)) is None:
        return None
    history = _AnyFormat()
    for part_date, batch in batches.items():
        live, expired = tuple(map(profile, batch.live)), tuple(map(profile, batch.expired))
        history.deliveries[part_date] = Delivery(live)
        history.losses |= {part_date: _Loss(expired)} if expired else {}
        # A day that a rolling file had shed hid whatever was left of it.
        for day in (day for part in expired if part.version == "shed" for day in part.days_seen):
            history.losses[day] = _Loss(remnants=frozenset(part.name for part in live))
    return history
