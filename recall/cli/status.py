"""The commands that look at the pipeline and its tables without changing them."""

from typing import Annotated

import typer

from recall.cli.options import DEFAULT_CONFIG, AsOf, Config, Style, settings_from
from recall.cli.output import Format, print_records, print_rows
from recall.cli.terminal import say, track
from recall.core.wording import counted


def status(
    config: Config = DEFAULT_CONFIG,
    as_of: AsOf = None,
    only_series: Annotated[bool, typer.Option("--series", help="Only the series that alerts watch.")] = False,
    style: Style = Format.TABLE,
) -> None:
    """Each day's state, what it waits for or why it is blocked, when its signals mature, and what alerts can catch."""
    from recall import pipeline
    from recall.alerts.store import watched_series
    from recall.pipeline import summary
    from recall.planning.scope import Scope

    settings = settings_from(config)
    if not only_series:
        rows = summary.status_rows(settings, pipeline.preview(settings, Scope(as_of), track=track))
        print_records(rows, style, "Days")
        if not rows:
            say(f"The first reported day, {settings.first_reported_day}, is not over yet.")
    if only_series or style is Format.TABLE:
        print_records(
            watched_series(settings), style, "Series that alerts watch, and the smallest drop that they catch"
        )


def logs(
    config: Config = DEFAULT_CONFIG,
    rejected: Annotated[
        bool, typer.Option("--rejected", help="List the rejected rows and their values instead.")
    ] = False,
    style: Style = Format.TABLE,
) -> None:
    """The files that runs have read, with their counts of events, anonymous rows and rejected rows."""
    from recall.sources import inventory

    settings = settings_from(config)
    rows = inventory.rejected_rows(settings) if rejected else inventory.file_rows(settings)
    print_records(rows, style)
    listed = sum(row.get("problem") != "header" for row in rows)
    if rejected and (unlisted := inventory.count_rejected(settings) - listed):
        say(f"Not kept: {counted(unlisted, 'rejected row')}, by dataset_retention_days.")
    elif not rows:
        say("No row has been rejected." if rejected else "No run has read a file yet.")


def query(
    sql: Annotated[str, typer.Argument(help="One SELECT statement.")],
    config: Config = DEFAULT_CONFIG,
    style: Style = Format.TABLE,
) -> None:
    """Run a read-only query on the reporting tables."""
    from recall.warehouse.reads import users_query

    with users_query(settings_from(config), sql) as (names, rows):
        print_rows(names, rows, style)
