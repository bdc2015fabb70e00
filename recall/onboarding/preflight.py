"""Tries what a run needs besides the logs, and writes nothing."""

import os
from contextlib import suppress
from pathlib import Path

from recall.alerts.channels import check_channels
from recall.core.errors import RecallError
from recall.pipeline.ownership import check_name
from recall.pipeline.validate.suite_files import read_suites
from recall.settings import Settings
from recall.warehouse.address import describe, warehouse_url
from recall.warehouse.database import may_create_tables, reading
from recall.warehouse.dialects import NothingPublished
from recall.workspace import open_workspace


def try_settings(settings: Settings) -> None:
    """What loading the file leaves untried."""
    check_channels(settings)
    if suites := read_suites(settings):
        from recall.pipeline.validate.user_suites import parse_suite

        for suite in suites:
            parse_suite(suite)


def try_storage(settings: Settings) -> str:
    """Returns a sentence about the warehouse."""
    workspace, url = open_workspace(settings), warehouse_url(settings)
    check_name(settings, None, workspace)
    local = [Path(workspace.root)] if isinstance(settings.workspace, Path) else []
    for place in local + ([Path(str(url.database))] if url.get_backend_name() == "sqlite" else []):
        nearest = next(path for path in (place, *place.parents) if path.exists())
        if not os.access(nearest, os.W_OK) or (nearest != place and not nearest.is_dir()):
            raise RecallError(f"Cannot write to {nearest}, which the workspace or the warehouse needs.")
    with suppress(NothingPublished), reading(settings) as warehouse:
        check_name(settings, warehouse, workspace)
        return f"The warehouse {describe(url)} has the reporting tables."
    if not may_create_tables(settings):
        raise RecallError(
            f"The user of the warehouse {describe(url)} may not create tables. Grant it create on a schema."
        )
    return f"The warehouse {describe(url)} can be used. The first run makes its tables."
