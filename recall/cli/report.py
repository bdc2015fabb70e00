"""`recall report`."""

from datetime import date
from pathlib import Path
from typing import Annotated, Literal

import typer

from recall.cli.options import DEFAULT_CONFIG, Config, End, day_option, project_from
from recall.cli.terminal import say, working

_DEFAULT_FILE = Path("report.html")


def report(
    config: Config = DEFAULT_CONFIG,
    start: Annotated[date | None, day_option("The first day. Default: a year before the last.")] = None,
    end: End = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to write it. Default: report.html, or print Markdown.")
    ] = None,
    style: Annotated[
        Literal["html", "markdown"], typer.Option("--format", help="The whole page, or its first screen as text.")
    ] = "html",
) -> None:
    """Write the report: one HTML file that needs no network, or its first screen in Markdown."""
    is_html = style == "html"
    file = out or (_DEFAULT_FILE if is_html else None)
    with working("Making the report"):
        made = project_from(config).report(file, start=start, end=end, format=style)
    if file:
        say(f"Wrote the report to {file}.")
    if is_html or not file:
        print(made.first_screen)
