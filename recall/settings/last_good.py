"""What it takes to tell a recommender's channels that its settings file no longer loads.

It is noted while the file is good. A URL that is written out in the file is a secret, so it is never noted. It is
read again from the broken file, whose other keys need not parse.
"""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from recall.core.errors import UsageError
from recall.settings.fields import as_list
from recall.settings.loading import parse_yaml, read_file, settings_of
from recall.settings.model import Settings

# Settings must have logs, but announcing reads none.
_NO_LOGS = {"start": "2000-01-01", "relevant": {"none": {"path": "none"}}, "retrieved": {"path": "none"}}
_UNKNOWN_WAREHOUSE = {"connection": "unknown while the settings are broken"}


class LastGood(NamedTuple):
    name: str
    timezone: str
    workspace: str
    warehouse: Any
    """As it is written, unless that is a secret."""
    notify: list[Any]
    """The channels that are written without a secret."""
    withheld: list[str]
    """Which of `warehouse` and `notify` had a secret."""


def last_good_of(settings: Settings) -> LastGood:
    values = parse_yaml(read_file(settings.file), settings.file)
    written = {"warehouse": _warehouse_in(values), "notify": _channels_in(values)}
    withheld = [key for key, value in written.items() if not _holds_no_secret(value)]
    warehouse = None if "warehouse" in withheld else written["warehouse"]
    notify = list(filter(_holds_no_secret, _channels_in(values)))
    return LastGood(settings.name, settings.timezone, str(settings.workspace), warehouse, notify, withheld)


def stand_ins(file: Path, last: LastGood) -> tuple[Settings, list[Settings]]:
    """Settings that have no channel, and the same with each channel that can still be read."""

    def settings(warehouse: Any, *notify: Any) -> Settings:
        own = {"name": last.name, "timezone": last.timezone, "workspace": last.workspace, "warehouse": warehouse}
        return settings_of(_NO_LOGS | own | {"alerts": {"notify": list(notify)}}, file)

    present = _keys_that_parse(file)
    warehouse = (_warehouse_in(present) or _UNKNOWN_WAREHOUSE) if "warehouse" in last.withheld else last.warehouse
    try:
        settings(warehouse)
    except UsageError:
        warehouse = _UNKNOWN_WAREHOUSE
    with_a_channel = []
    for channel in [*last.notify, *(_channels_in(present) if "notify" in last.withheld else [])]:
        with suppress(UsageError):
            with_a_channel.append(settings(warehouse, channel))
    return settings(warehouse), with_a_channel


def _keys_that_parse(file: Path) -> dict[str, Any]:
    values: dict[str, Any] = {}
    with suppress(UsageError):
        text = read_file(file)
        for part in (*re.split(rb"(?m)^(?=\w+ *:)", text), text):
            with suppress(UsageError):
                values |= parsed if isinstance(parsed := parse_yaml(part, file), dict) else {}
    return values


def _warehouse_in(values: Any) -> Any:
    return values.get("warehouse") if isinstance(values, dict) else None


def _channels_in(values: Any) -> list[Any]:
    alerts = values.get("alerts") if isinstance(values, dict) else None
    return list(as_list(alerts.get("notify") or [])) if isinstance(alerts, dict) else []


def _holds_no_secret(value: Any) -> bool:
    """It has only variables, and words such as a connection's id or a kind of incident. A URL is neither."""
    if isinstance(value, dict | list):
        return all(map(_holds_no_secret, value.values() if isinstance(value, dict) else value))
    return value is None or bool(re.fullmatch(r"\$\{\w+\}|[\w.-]+", str(value)))
