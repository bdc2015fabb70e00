"""`recall report`."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from recall.cli.options import DEFAULT_CONFIG, Config, End, day_option, settings_from
from recall.cli.output import printable
from recall.cli.terminal import say
from recall.core.errors import RecallError


def report(
    config: Config = DEFAULT_CONFIG,
    start: Annotated[date | None, day_option("The first day. Default: a year before the last.")] = None,
    end: End = None,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write it.")] = Path("report.html"),
) -> None:
    """Write the report: one HTML file that needs no network."""
    from recall.report.page import render_report

    page = render_report(settings_from(config), start, end)
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_text(page.html, encoding="utf-8")
    except OSError as error:
        raise RecallError(f"Cannot write {out}: {error.strerror}.") from None
    for finding in page.findings:
        print(printable(f"- {finding}"))
    say(f"Wrote the report to {out}.")
