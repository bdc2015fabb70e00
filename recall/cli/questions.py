"""The commands that answer what retrieval should do next. They publish nothing."""

from datetime import date
from typing import Annotated

import typer

from recall.cli.options import DEFAULT_CONFIG, Config, End, Style, day_option, project_from
from recall.cli.output import Format, print_answer
from recall.core.names import ALL

Start = Annotated[date | None, day_option("The first day.")]
Last = Annotated[int | None, typer.Option(min=1, metavar="N", help="The last N published days. Default: 28.")]
Signal = Annotated[str, typer.Option(metavar="NAME", help="Only matches that got this signal.")]
By = Annotated[str | None, typer.Option(metavar="DIMENSION", help="Give the rows for each segment.")]


def summary(
    by: By = None,
    start: Start = None,
    end: End = None,
    last: Last = None,
    signal: Signal = ALL,
    style: Style = Format.TABLE,
    config: Config = DEFAULT_CONFIG,
) -> None:
    """Each provider's recall and sole credit over a range, with their intervals."""
    print_answer(project_from(config).summary(by=by, start=start, end=end, last=last, signal=signal), style)


def compare(
    by: By = None,
    against: Annotated[
        tuple[str, str] | None, typer.Option(metavar="START END", help="Default: as many days, just before the range.")
    ] = None,
    start: Start = None,
    end: End = None,
    last: Last = None,
    signal: Signal = ALL,
    style: Style = Format.TABLE,
    config: Config = DEFAULT_CONFIG,
) -> None:
    """Did recall change, and why?"""
    answer = project_from(config).compare(by=by, against=against, start=start, end=end, last=last, signal=signal)
    print_answer(answer, style)
