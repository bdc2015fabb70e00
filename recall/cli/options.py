"""Options that several commands share."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from recall.cli.output import Format

if TYPE_CHECKING:
    from recall.settings import Settings

DEFAULT_CONFIG = Path("recall.yaml")


def _day(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise typer.BadParameter(f"{text!r} is not a date spelt YYYY-MM-DD") from None
    if not 1970 <= day.year < 2200:
        raise typer.BadParameter(f"{text} is not between 1970 and 2199")
    return day


def day_option(help: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(parser=_day, metavar="DATE", help=help)
    return option


Config = Annotated[Path, typer.Option("--config", envvar="RECALL_CONFIG", metavar="FILE", help="The settings.")]
Style = Annotated[Format, typer.Option("--format", help="How to print rows.")]
End = Annotated[date | None, day_option("The last day. Default: the last that is published.")]
AsOf = Annotated[date | None, day_option("Act as if only the days before this one were over.")]


def settings_from(config: Path) -> "Settings":
    from recall.settings import load_settings

    return load_settings(config)
