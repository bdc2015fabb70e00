"""`recall forget`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from recall.cli.options import DEFAULT_CONFIG, Config, Style, project_from
from recall.cli.output import Format, print_answer
from recall.cli.terminal import working
from recall.core.errors import explained
from recall.core.id_lists import parse_ids, read_ids
from recall.core.storage import locate


def forget(
    users: Annotated[list[str] | None, typer.Argument(metavar="USER...", help="The users' ids.")] = None,
    file: Annotated[
        str | None, typer.Option("--from", metavar="FILE", help="A file or URL with one id on each line, or - .")
    ] = None,
    config: Config = DEFAULT_CONFIG,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would be removed, and write nothing.")] = False,
    style: Style = Format.TABLE,
) -> None:
    """Erase users from the warehouse and the workspace, and keep them out for good."""
    listed = parse_ids(sys.stdin.buffer.read(), "the input") if file == "-" else []
    with working("Forgetting"), explained():
        listed += read_ids(locate(Path.cwd(), file)) if file and file != "-" else []
        answer = project_from(config).forget([*(users or ()), *listed], dry_run=dry_run)
    print_answer(answer, style)
