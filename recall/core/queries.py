"""Loads the queries in `sql/`, and quotes what must be spliced into them.

A query names the tables that it reads in a comment, `-- Inputs: matches, signals`, and the caller says what each is.
A `{{slot}}` takes a fragment of SQL. Values are bound as parameters.
"""

import glob
import re
from collections.abc import Callable, Iterable
from functools import cache
from importlib import resources
from pathlib import Path


@cache
def _text(name: str) -> str:
    return resources.files("recall.sql").joinpath(f"{name}.sql").read_text(encoding="utf-8")


def inputs_of(name: str) -> list[str]:
    return [each for line in re.findall(r"^-- Inputs: (.*)", _text(name), re.MULTILINE) for each in line.split(", ")]


def query(name: str, look_up: Callable[[str], str] | None = None, /, **given: str) -> str:
    """The text of `sql/<name>.sql`. Its slots and inputs are those given, or else those that `look_up` finds.

    An input is given as anything that can follow `from`. One that is not given is the database's table of that name.
    """
    if look_up:
        wanted = [*inputs_of(name), *re.findall(r"\{\{(\w+)\}\}", _text(name))]
        given |= {each: look_up(each) for each in wanted if each not in given}
    sql = re.sub(r"\{\{(\w+)\}\}", lambda slot: given[slot[1]], _text(name))
    bound = ", ".join(f"{each} as not materialized (from {given[each]})" for each in inputs_of(name) if each in given)
    if not bound:
        return sql
    body = re.sub(r"\A(--.*\n|\s)*", "", sql)
    return f"with {bound},\n{body.removeprefix('with ')}" if body.startswith("with ") else f"with {bound}\n{body}"


def subquery(name: str, look_up: Callable[[str], str] | None = None, /, **given: str) -> str:
    """A query as another's input."""
    return f"({query(name, look_up, **given)}\n)"


def union_of(inputs: Iterable[str]) -> str:
    """An input with the rows of them all. A column that one lacks is null there."""
    return "(" + "\nunion all by name\n".join(f"from {each}" for each in inputs) + ")"


def parquet_scan(files: Iterable[Path]) -> str:
    """An input of exactly these files: DuckDB would read `[` as a glob and `a=b/` as a column."""
    names = ", ".join(literal(glob.escape(str(file))) for file in files)
    return f"read_parquet([{names}], hive_partitioning = false)"


def literal(text: str | None) -> str:
    return "null::varchar" if text is None else "'" + text.replace("'", "''") + "'"


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
