"""The commands that answer a question from what is published."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from inspect import Signature, signature
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from recall.cli.options import DEFAULT_CONFIG, Config, End, Style, day_option, project_from
from recall.cli.output import Format, print_answer, write_csv
from recall.cli.terminal import say, working
from recall.core.errors import RecallError
from recall.core.names import ALL

Lookback = Annotated[int | None, typer.Option(min=0, metavar="N", help="Look back N days. 0 is the same day.")]
Per = Annotated[Literal["match", "request"], typer.Option(help="request gives recall for each request.")]
By = Annotated[str | None, typer.Option(metavar="DIMENSION", help="Give the rows for each segment.")]


def _selecting(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the options that choose and weigh the matches, in place of its `**selected`."""

    def options(
        start: Annotated[date | None, day_option("The first day.")] = None,
        end: End = None,
        last: Annotated[
            int | None, typer.Option(min=1, metavar="N", help="The last N published days. Default: 28.")
        ] = None,
        signal: Annotated[str, typer.Option(metavar="NAME", help="Only matches that got this signal.")] = ALL,
        weight: Annotated[
            Literal["count", "value"], typer.Option(help="Count each match once, or by value.")
        ] = "count",
    ) -> None: ...

    *own, _ = signature(command).parameters.values()
    vars(command)["__signature__"] = Signature([*own, *signature(options).parameters.values()])
    command.__annotations__ |= options.__annotations__
    return command


@_selecting
def summary(
    by: By = None, per: Per = "match", style: Style = Format.TABLE, config: Config = DEFAULT_CONFIG, **selected: Any
) -> None:
    """Each provider's recall and sole credit over a range, with their intervals."""
    with working("Summing up"):
        answer = project_from(config).summary(by=by, per=per, **selected)
    print_answer(answer, style)


@_selecting
def compare(
    by: By = None,
    against: Annotated[
        tuple[str, str] | None, typer.Option(metavar="START END", help="Default: as many days, just before the range.")
    ] = None,
    at: Annotated[
        str | None, typer.Option(metavar="NAME_OR_DATE", help="Compare the whole weeks on each side of a release.")
    ] = None,
    per: Per = "match",
    style: Style = Format.TABLE,
    config: Config = DEFAULT_CONFIG,
    **selected: Any,
) -> None:
    """Did recall change, and why?"""
    with working("Comparing"):
        answer = project_from(config).compare(by=by, against=against, at=at, per=per, **selected)
    print_answer(answer, style)


@_selecting
def evaluate(
    paths: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[PATH]...", help="An undeployed retriever's candidates: files, folders, globs or URLs."
        ),
    ] = None,
    without: Annotated[
        list[str] | None, typer.Option(metavar="PROVIDER", help="Switch this provider off. It may be repeated.")
    ] = None,
    depth: Annotated[int | None, typer.Option(min=1, metavar="K", help="Keep only each provider's top K.")] = None,
    lookback: Lookback = None,
    by: By = None,
    style: Style = Format.TABLE,
    config: Config = DEFAULT_CONFIG,
    **selected: Any,
) -> None:
    """What would this change have done to the same matches?"""
    with working("Evaluating the change"):
        answer = project_from(config).evaluate(
            paths or None, without=without or (), depth=depth, lookback=lookback, by=by, **selected
        )
    print_answer(answer, style)


@_selecting
def budget(
    size: Annotated[int, typer.Argument(metavar="N", help="The candidates that one request may have.")],
    lookback: Lookback = None,
    per: Per = "match",
    style: Style = Format.TABLE,
    config: Config = DEFAULT_CONFIG,
    **selected: Any,
) -> None:
    """How should N candidates a request be split among the providers?"""
    with working("Searching for the best split"):
        answer = project_from(config).budget(size, lookback=lookback, per=per, **selected)
    print_answer(answer, style)


def explain(user: str, item: str, config: Config = DEFAULT_CONFIG, style: Style = Format.TABLE) -> None:
    """One pair's timeline, and why each provider and stage was or wasn't credited."""
    with working("Tracing the pair"):
        answer = project_from(config).explain(user, item)
    print_answer(answer, style)


@_selecting
def misses(
    config: Config = DEFAULT_CONFIG,
    sample: Annotated[
        int | None, typer.Option(min=1, max=1_000_000, help="Write this many missed matches instead, as CSV.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Which sample.")] = 1,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the CSV here, marked as UTF-8 for spreadsheets.")
    ] = None,
    style: Annotated[Format | None, typer.Option("--format", help="How to print rows.")] = None,
    **selected: Any,
) -> None:
    """Rank the patterns that account for the most excess misses, or sample missed matches to review."""
    with working("Searching the misses"):
        answer = project_from(config).misses(sample=sample, seed=seed, **selected)
    for line in answer.lines:
        say(line)
    if not out:
        print_answer(replace(answer, sentence="", notes=()), style or (Format.CSV if sample else Format.TABLE))
        return
    rows = answer.rows
    try:
        with out.open("w", encoding="utf-8-sig", newline="") as file:
            write_csv(file, list(rows[0]) if rows else [], [list(row.values()) for row in rows])
    except OSError as error:
        raise RecallError(f"Cannot write {out}: {error.strerror}.") from None


def experiment(
    name: str,
    config: Config = DEFAULT_CONFIG,
    by: Annotated[
        str | None, typer.Option(metavar="DIMENSION", help="Split users by this attribute, as it was at their entry.")
    ] = None,
    against: Annotated[str | None, typer.Option(metavar="ARM", help="Compare with this arm, not the control.")] = None,
    lift: Annotated[
        float, typer.Option(min=0.0001, max=100, help="Say how many more days this lift would need; 0.02 is 2%.")
    ] = 0.02,
    style: Style = Format.TABLE,
) -> None:
    """One experiment's results, as the last run or backfill left them."""
    with working("Reading the experiment"):
        answer = project_from(config).experiment(name, by=by, against=against, lift=lift)
    print_answer(answer, style)
