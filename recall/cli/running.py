"""The commands that publish."""

from datetime import date
from typing import TYPE_CHECKING, Annotated

import typer

from recall.cli.options import DEFAULT_CONFIG, AsOf, Config, Style, day_option, settings_from
from recall.cli.output import Format, print_records
from recall.cli.terminal import say, track
from recall.errors import RecallError

if TYPE_CHECKING:
    from recall.planning.scope import Scope
    from recall.settings import Settings

_DAYS_SHOWN = 7


def run(
    config: Config = DEFAULT_CONFIG,
    as_of: AsOf = None,
    take_over: Annotated[
        bool, typer.Option("--take-over", help="Replace the settings file that has this name.")
    ] = False,
    style: Style = Format.TABLE,
) -> None:
    """The daily job: publish all that is due or stale, then alert."""
    from recall.planning.scope import Scope

    raise typer.Exit(publish(settings_from(config), Scope(as_of, take_over=take_over), style))


def backfill(
    start: Annotated[date, day_option("The first day.")],
    end: Annotated[date, day_option("The last day, included.")],
    config: Config = DEFAULT_CONFIG,
    as_of: AsOf = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would be done, and write nothing.")] = False,
    force: Annotated[
        bool,
        typer.Option("--force", help="Accept short days, halved counts and expired files; reread undated attributes."),
    ] = False,
    style: Style = Format.TABLE,
) -> None:
    """Bring a range of days up to date, with the earlier forward rows that depend on them. It never notifies."""
    from recall import pipeline, summary
    from recall.planning.scope import Scope

    settings, scope = settings_from(config), Scope(as_of, start, end, force)
    if not dry_run:
        raise typer.Exit(publish(settings, scope, style))
    preview = pipeline.preview(settings, scope, track=track)
    rows = summary.dry_run_rows(preview)
    print_records(rows, style)
    say("This was a dry run: nothing was written." if rows else "Nothing to do.")
    raise typer.Exit(preview.plan.exit_code)


def publish(settings: "Settings", scope: "Scope", style: Format) -> int:
    from recall import pipeline, summary
    from recall.alerts import service
    from recall.alerts.channels import open_channels

    channels, is_daily = open_channels(settings), not scope.start
    outcome = pipeline.run(settings, scope, track=track)
    summary.log_outcome(outcome)
    print_recall(settings, None if is_daily else outcome.plan.first_day, outcome.plan.last_day, style)
    service.detect(settings, scope.as_of, announce=is_daily)
    try:
        if is_daily:
            service.notify(settings, channels)
    except RecallError as error:
        say(str(error))
        return outcome.plan.exit_code or error.exit_code
    return outcome.plan.exit_code


def print_recall(settings: "Settings", first: date | None, last: date, style: Format) -> None:
    """Recall by provider from `first`, or else over the last week."""
    from recall.days import shift
    from recall.warehouse.reads import recall_by_provider

    rows = recall_by_provider(settings, first or shift(last, 1 - _DAYS_SHOWN), last)
    title = None
    if style is Format.TABLE:
        for row in rows:
            title = f"Backward recall of {settings.name}, {row.pop('first_day')} to {row.pop('last_day')}"
            title += "" if first else " (the last week)"
    print_records(rows, style, title)
