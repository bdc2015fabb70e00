"""`recall alerts`."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, Annotated

import typer

from recall.cli.options import DEFAULT_CONFIG, Config, End, Style, day_option, settings_from
from recall.cli.output import Format, print_records
from recall.cli.terminal import say, working
from recall.core.errors import UsageError

if TYPE_CHECKING:
    from recall.alerts.incidents import Incident

app = typer.Typer(help="Incidents, and the channels that announce them.", no_args_is_help=True, rich_markup_mode=None)
_IN_A_TABLE = ("id", "cause_id", "kind", "opened_on", "resolved_on", "explanation")


@app.command("list")
def list_incidents(
    config: Config = DEFAULT_CONFIG,
    only_open: Annotated[bool, typer.Option("--open", help="Leave out those that are resolved.")] = False,
    style: Style = Format.TABLE,
) -> None:
    """The incidents so far."""
    from recall.alerts.store import read_incidents
    from recall.warehouse.database import reading

    with reading(settings_from(config)) as warehouse:
        incidents = [each for each in read_incidents(warehouse) if not (only_open and each.resolved_on)]
    _print(incidents, style)
    if not incidents:
        say("No incidents.")


@app.command()
def backtest(
    config: Config = DEFAULT_CONFIG,
    start: Annotated[date | None, day_option("The first day. Earlier days still supply the baselines.")] = None,
    end: End = None,
    style: Style = Format.TABLE,
) -> None:
    """The drops that would have fired in a past range, with today's settings. Nothing is written or sent."""
    from recall.alerts import service

    with working("Replaying the days"):
        incidents, summary = service.backtest(settings_from(config), start, end)
    _print(incidents, style)
    say(summary)


@app.command()
def test(config: Config = DEFAULT_CONFIG) -> None:
    """Send a test message to every channel, as an incident is sent. It pages, and is then closed."""
    from recall.alerts import service
    from recall.alerts.channels import check_channels, open_channels

    settings = settings_from(config)
    if not settings.alerts.notify:
        raise UsageError("There is no channel to test. List Apprise URLs under alerts.notify.")
    if channels := open_channels(settings):
        service.send_test(settings, channels)
        say(f"Sent a test message to {', '.join(channel.name for channel in channels)}.")
    check_channels(settings)


@app.command()
def accept(
    incident: Annotated[
        int | None, typer.Argument(help="Its id. It can be left out if only one cause is open.")
    ] = None,
    config: Config = DEFAULT_CONFIG,
) -> None:
    """Take a lower level as normal, for an incident and all that share its cause."""
    from recall.alerts import service

    for each in service.accept(settings_from(config), incident):
        say(f"Accepted the new level of {each.series.label}.")
    say("Channels that heard of it are told by the next run.")


def _print(incidents: Sequence["Incident"], style: Format) -> None:
    from recall.alerts.store import as_row

    rows = [as_row(incident) for incident in incidents]
    print_records([{name: row[name] for name in _IN_A_TABLE} for row in rows] if style is Format.TABLE else rows, style)
