"""Options that several commands share."""

import re
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from recall.cli.output import Format
from recall.cli.terminal import track
from recall.core.days import parse_day
from recall.core.errors import UsageError

if TYPE_CHECKING:
    from recall.project import Project
    from recall.settings import Settings

DEFAULT_CONFIG = Path("recall.yaml")


def _day(text: str) -> date:
    try:
        return parse_day(text)
    except UsageError as error:
        raise typer.BadParameter(str(error)) from None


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


def project_from(config: Path) -> "Project":
    from recall.project import Project

    return Project(settings_from(config), track)


class TakesIds(TyperCommand):
    """Every option starts with two minuses, so a word that starts with one is an id, if there is room for it."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # Without such words, the parser refuses a misspelt option as it does for any command.
        # `forget` has room for any number, and must not take -dry-run for one.
        an_id = r"^-\d+$" if self.name == "forget" else r"^-[^-].*"
        _, surplus, _ = self.make_parser(ctx).parse_args([re.sub(an_id, "id", word) for word in args])
        ctx.ignore_unknown_options = not surplus
        return super().parse_args(ctx, args)
