"""The commands that look at the pipeline and its tables without changing them."""

from typing import Annotated

import typer

from recall.cli.options import DEFAULT_CONFIG, AsOf, Config, Style, project_from, settings_from
from recall.cli.output import Format, print_records, print_rows
from recall.cli.terminal import say, working
from recall.core.wording import counted


def status(
    config: Config = DEFAULT_CONFIG,
    as_of: AsOf = None,
    only_series: Annotated[bool, typer.Option("--series", help="Only the series that alerts watch.")] = False,
    style: Style = Format.TABLE,
) -> None:
    """Each day's state, what it waits for or why it is blocked, when its signals mature, and what alerts can catch."""
    project = project_from(config)
    if not only_series:
        with working("Looking at the logs"):
            days = project.status(as_of=as_of)
        print_records(days.rows, style, "Days")
        if days.sentence:
            say(days.sentence)
    if only_series or style is Format.TABLE:
        print_records(project.series().rows, style, "Series that alerts watch, and the smallest drop that they catch")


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
    with project_from(config).stream(sql) as (names, rows):
        print_rows(names, rows, style)
