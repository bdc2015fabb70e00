"""Lets a command's arguments be ids that start with a minus."""

import re
from typing import Any

from typer.core import TyperCommand


class TakesIds(TyperCommand):
    """Every option starts with two minuses, so a word that starts with one is an id, if there is room for it."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # Without such words, the parser refuses a misspelt option as it does for any command.
        _, surplus, _ = self.make_parser(ctx).parse_args([re.sub(r"^-[^-].*", "id", word) for word in args])
        ctx.ignore_unknown_options = not surplus
        return super().parse_args(ctx, args)
