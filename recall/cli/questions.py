"""The commands that answer what retrieval should do next. They publish nothing."""

from datetime import date
from typing import Annotated, Literal

import typer

from recall.cli.options import DEFAULT_CONFIG, Config, End, Style, day_option, project_from
from recall.cli.output import Format, print_answer
from recall.cli.terminal import working
from recall.core.names import ALL

Start = Annotated[date | None, day_option("The first day.")]
Last = Annotated[int | None, typer.Option(min=1, metavar="N", help="The last N published days. Default: 28.")]
Signal = Annotated[str, typer.Option(metavar="NAME", help="Only matches that got this signal.")]
Weight = Annotated[Literal["count", "value"], typer.Option(help="Count each match once, or by its value.")]
Lookback = Annotated[int | None, typer.Option(min=0, metavar="N", help="Look back N days. 0 is the same day.")]
Per = Annotated[Literal["match", "request"], typer.Option(help="request gives recall for each request.")]
By = Annotated[str | None, typer.Option(metavar="DIMENSION", help="Give the rows for each segment.")]


def summary(
    by: By = None,
    start: Start = None,
    end: End = None,
    last: Last = None,
    signal: Signal = ALL,
    weight: Weight = "count",
    per: Per = "match",
    style: Style = Format.TABLE,
    config: Config = DEFAULT_CONFIG,
) -> None:
    """Each provider's recall and sole credit over a range, with their intervals."""
    with working("Summing up"):
        answer = project_from(config).summary(
            by=by, start=start, end=end, last=last, signal=signal, weight=weight, per=per
        )
    print_answer(answer, style)


def compare(
    by: By = None,
    against: Annotated[
        tuple[str, str] | None, typer.Option(metavar="START END", help="Default: as many days, just before the range.")
    ] = None,
    at: Annotated[
        str | None, typer.Option(metavar="NAME_OR_DATE", help="Compare the whole weeks on each side of a release.")
    ] = None,
    start: Start = None,
    end: End = None,
    last: Last = None,
    signal: Signal = ALL,
    weight: Weight = "count",
    per: Per = "match",
    style: Style = Format.TABLE,
    config: Config = DEFAULT_CONFIG,
) -> None:
    """Did recall change, and why?"""
    with working("Comparing"):
        answer = project_from(config).compare(
            by=by, against=against, at=at, start=start, end=end, last=last, signal=signal, weight=weight, per=per
        )
    print_answer(answer, style)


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
    start: Start = None,
    end: End = None,
    last: Last = None,
    signal: Signal = ALL,
    weight: Weight = "count",
    style: Style = Format.TABLE,
    config: Config = DEFAULT_CONFIG,
) -> None:
    """What would this change have done to the same matches?"""
    with working("Evaluating the change"):
        answer = project_from(config).evaluate(
            paths or None,
            without=without or (),
            depth=depth,
            lookback=lookback,
            by=by,
            start=start,
            end=end,
            last=last,
            signal=signal,
            weight=weight,
        )
    print_answer(answer, style)


def budget(
    size: Annotated[int, typer.Argument(metavar="N", help="The candidates that one request may have.")],
    lookback: Lookback = None,
    start: Start = None,
    end: End = None,
    last: Last = None,
    signal: Signal = ALL,
    weight: Weight = "count",
    per: Per = "match",
    style: Style = Format.TABLE,
    config: Config = DEFAULT_CONFIG,
) -> None:
    """How should N candidates a request be split among the providers?"""
    with working("Searching for the best split"):
        answer = project_from(config).budget(
            size, lookback=lookback, start=start, end=end, last=last, signal=signal, weight=weight, per=per
        )
    print_answer(answer, style)
