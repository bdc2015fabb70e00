"""Loads the queries in `sql/`, and quotes what must be spliced into them."""

import re
from functools import cache
from importlib import resources


@cache
def _text(name: str) -> str:
    return resources.files("recall.sql").joinpath(f"{name}.sql").read_text(encoding="utf-8")


def query(name: str, /, **fragments: str) -> str:
    """The text of `sql/<name>.sql`. Each `{{slot}}` takes a fragment of SQL; values are bound as parameters."""
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: fragments[slot[1]], _text(name))


def literal(text: str | None) -> str:
    return "null::varchar" if text is None else "'" + text.replace("'", "''") + "'"


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
