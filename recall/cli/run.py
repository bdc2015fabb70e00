"""The commands that publish."""

from dataclasses import replace
from datetime import date
from typing import Annotated

import typer

from recall.cli.options import DEFAULT_CONFIG, AsOf, Config, Style, day_option, project_from
from recall.cli.output import Format, print_answer
from recall.cli.terminal import say, working


def run(
    config: Config = DEFAULT_CONFIG,
    as_of: AsOf = None,
    take_over: Annotated[
        bool, typer.Option("--take-over", help="Let this settings file replace another of the same name.")
    ] = False,
    style: Style = Format.TABLE,
) -> None:
    """Publish all that is due or out of date, then alert. Run it daily."""
    with working("Running"):
        result = project_from(config).run(as_of=as_of, take_over=take_over)
    print_answer(result, style)
    raise typer.Exit(result.exit_code)


def backfill(
    start: Annotated[date, day_option("The first day.")],
    end: Annotated[date, day_option("The last day, included.")],
    config: Config = DEFAULT_CONFIG,
    as_of: AsOf = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would be done, and write nothing.")] = False,
    force: Annotated[
        bool,
        typer.Option("--force", help="Accept short days, halved counts and losses; reread undated attributes."),
    ] = False,
    style: Style = Format.TABLE,
) -> None:
    """Bring a range of days up to date, with the earlier forward rows that depend on them. It never notifies."""
    with working("Backfilling"):
        result = project_from(config).backfill(start, end, as_of=as_of, force=force, dry_run=dry_run)
    print_answer(replace(result, sentence=""), style)
    if result.sentence:
        say(result.sentence)
    raise typer.Exit(result.exit_code)
