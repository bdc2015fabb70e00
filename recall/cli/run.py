"""The commands that publish."""

from datetime import date
from typing import TYPE_CHECKING, Annotated

import typer

from recall.cli.options import DEFAULT_CONFIG, AsOf, Config, Style, day_option, settings_from
from recall.cli.output import Format, print_records
from recall.cli.terminal import say, track

if TYPE_CHECKING:
    from recall.pipeline import RunResult
    from recall.planning.scope import Scope
    from recall.settings import Settings

_DAYS_SHOWN = 7


def run(
    config: Config = DEFAULT_CONFIG,
    as_of: AsOf = None,
    take_over: Annotated[
        bool, typer.Option("--take-over", help="Let this settings file replace another of the same name.")
    ] = False,
    style: Style = Format.TABLE,
) -> None:
    """Publish all that is due or out of date, then alert. Run it daily."""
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
    from recall import pipeline
    from recall.pipeline import summary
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
    from recall import project

    def show(result: "RunResult") -> None:
        print_recall(settings, scope.start and result.plan.first_day, result.plan.last_day, style)

    return project.publish(settings, scope, show, track)


def print_recall(settings: "Settings", first: date | None, last: date, style: Format) -> None:
    """Recall by provider from `first`, or else over the last week."""
    from recall.core.days import shift
    from recall.warehouse.reads import recall_by_provider

    rows = recall_by_provider(settings, first or shift(last, 1 - _DAYS_SHOWN), last)
    title = None
    if style is Format.TABLE:
        for row in rows:
            title = f"Backward recall of {settings.name}, {row.pop('first_day')} to {row.pop('last_day')}"
            title += "" if first else " (the last week)"
    print_records(rows, style, title)
