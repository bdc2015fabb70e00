"""`recall report`."""

from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from recall.cli.options import DEFAULT_CONFIG, Config, End, day_option, settings_from
from recall.cli.terminal import say
from recall.core.errors import RecallError

_DEFAULT_FILE = Path("report.html")


class ReportFormat(StrEnum):
    HTML = "html"
    MARKDOWN = "markdown"


def report(
    config: Config = DEFAULT_CONFIG,
    start: Annotated[date | None, day_option("The first day. Default: a year before the last.")] = None,
    end: End = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to write it. Default: report.html, or print Markdown.")
    ] = None,
    style: Annotated[
        ReportFormat, typer.Option("--format", help="The whole page, or its first screen as text.")
    ] = ReportFormat.HTML,
) -> None:
    """Write the report: one HTML file that needs no network, or its first screen in Markdown."""
    from recall.report.digest import digest_of, render_digest
    from recall.report.page import render_report

    settings = settings_from(config)
    if style is ReportFormat.HTML:
        page = render_report(settings, start, end)
        _write(out or _DEFAULT_FILE, page.html)
        print(digest_of(page.opening, markdown=False))
    elif out:
        _write(out, render_digest(settings, start, end, markdown=True) + "\n")
    else:
        print(render_digest(settings, start, end, markdown=True))


def _write(file: Path, text: str) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    except OSError as error:
        raise RecallError(f"Cannot write {file}: {error.strerror}.") from None
    say(f"Wrote the report to {file}.")
