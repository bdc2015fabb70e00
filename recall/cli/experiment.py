"""`recall experiment`."""

from typing import Annotated

import typer

from recall.cli.options import DEFAULT_CONFIG, Config, Style, project_from
from recall.cli.output import Format, print_answer
from recall.cli.terminal import working


def experiment(
    name: str,
    config: Config = DEFAULT_CONFIG,
    by: Annotated[
        str | None, typer.Option(metavar="DIMENSION", help="Split users by this attribute, as it was at their entry.")
    ] = None,
    against: Annotated[str | None, typer.Option(metavar="ARM", help="Compare with this arm, not the control.")] = None,
    lift: Annotated[
        float, typer.Option(min=0.0001, max=100, help="Say how many more days this lift would need; 0.02 is 2%.")
    ] = 0.02,
    style: Style = Format.TABLE,
) -> None:
    """One experiment's results, as the last run or backfill left them."""
    with working("Reading the experiment"):
        answer = project_from(config).experiment(name, by=by, against=against, lift=lift)
    print_answer(answer, style)
