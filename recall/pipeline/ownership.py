"""A name belongs to one settings file. Two files that shared it would take turns restating each other's rows."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from recall.core.errors import UsageError
from recall.core.names import RETRIEVED
from recall.core.storage import locate
from recall.settings import Settings, load_settings
from recall.warehouse import tables
from recall.warehouse.address import warehouse_url
from recall.warehouse.database import Warehouse
from recall.workspace import Workspace, open_workspace

_OWNER = "owner.json"
_CHANGE_NO_ROW = {"warehouse", "workspace", "engine", "memory_limit", "restate_days", "alerts", "airflow"}


class Claim(NamedTuple):
    settings_file: str
    logs: list[str]
    """The ids of the relevant and retrieved logs, which tell a file that has moved from a stranger."""


def claim_name(settings: Settings, warehouse: Warehouse, workspace: Workspace, *, take_over: bool = False) -> None:
    """Call while holding the lock, outside a transaction."""
    own = _claim_of(settings)
    with warehouse.connection.begin():
        in_warehouse, in_workspace = _in_warehouse(warehouse), _in_workspace(workspace)
        if not take_over:
            _refuse_rivals(settings, in_warehouse, in_workspace, is_newcomer=not in_workspace)
        if in_warehouse != own:
            warehouse.put(tables.recommenders, [own._asdict()])
    if in_workspace != own:
        workspace.write(_OWNER, json.dumps(own._asdict()).encode())


def check_name(settings: Settings, warehouse: Warehouse | None, workspace: Workspace | None = None) -> None:
    in_warehouse = _in_warehouse(warehouse) if warehouse else None
    in_workspace = _in_workspace(workspace) if workspace else None
    _refuse_rivals(settings, in_warehouse, in_workspace, is_newcomer=bool(workspace and not in_workspace))


def last_run_by(settings: Settings) -> str | None:
    """The settings file that last wrote to this workspace."""
    claim = _in_workspace(open_workspace(settings))
    return claim.settings_file if claim else None


def _claim_of(settings: Settings) -> Claim:
    logs = (*settings.relevant_logs, settings.stage_logs[RETRIEVED])
    return Claim(str(settings.file), sorted(source.id for log in logs for source in log.sources))


def _in_warehouse(warehouse: Warehouse) -> Claim | None:
    row = warehouse.connection.execute(warehouse.select(tables.recommenders, *Claim._fields)).first()
    return Claim(*row) if row else None


def _in_workspace(workspace: Workspace) -> Claim | None:
    return workspace.read_state(_OWNER, TypeAdapter(Claim))


def _refuse_rivals(
    settings: Settings, in_warehouse: Claim | None, in_workspace: Claim | None, *, is_newcomer: bool
) -> None:
    for place, claim, address in (("warehouse", in_warehouse, _database), ("workspace", in_workspace, _folder)):
        if claim and _is_rival(settings, claim, address, is_newcomer):
            raise UsageError(
                f"{settings.file}: the name {settings.name!r} belongs to {claim.settings_file} in this {place}. "
                "Give one of them another name. If this file replaces that one, run `recall run --take-over` once."
            )


def _is_rival(settings: Settings, claim: Claim, address: Callable[[Settings], object], is_newcomer: bool) -> bool:
    file = Path(claim.settings_file)
    try:
        if file == settings.file or file.samefile(settings.file):
            return False
    except OSError:
        # It has moved, or is on another machine. Either way, its workspace would have come along.
        return is_newcomer or not set(claim.logs) & set(_claim_of(settings).logs)
    try:
        other = load_settings(file)
        return (other.name, address(other)) == (settings.name, address(settings)) and _rules(other) != _rules(settings)
    except UsageError:
        return True


def _database(settings: Settings) -> object:
    """The host is left out, since one server has many names."""
    url = warehouse_url(settings)
    return Path(str(url.database)).resolve() if url.get_backend_name() == "sqlite" else url.database


def _folder(settings: Settings) -> object:
    return settings.workspace.resolve() if isinstance(settings.workspace, Path) else settings.workspace


def _rules(settings: Settings) -> object:
    addresses = [
        source.spec.database or locate(settings.folder.resolve(), source.spec.path) for source in settings.sources
    ]
    return addresses, {name: value for name, value in settings if name in Settings.model_fields.keys() - _CHANGE_NO_ROW}
