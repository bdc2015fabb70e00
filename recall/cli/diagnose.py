"""The commands that say where recall is lost, and why."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from recall.cli.options import DEFAULT_CONFIG, Config, End, Style, project_from
from recall.cli.output import Format, print_answer, write_csv
from recall.cli.questions import Last, Signal, Start, Weight
from recall.cli.terminal import say, working
from recall.core.errors import RecallError
from recall.core.names import ALL


def explain(user: str, item: str, config: Config = DEFAULT_CONFIG, style: Style = Format.TABLE) -> None:
    """One pair's timeline, and why each provider and stage was or wasn't credited."""
    with working("Tracing the pair"):
        answer = project_from(config).explain(user, item)
    print_answer(answer, style)


def misses(
    config: Config = DEFAULT_CONFIG,
    start: Start = None,
    end: End = None,
    last: Last = None,
    signal: Signal = ALL,
    weight: Weight = "count",
    sample: Annotated[
        int | None, typer.Option(min=1, max=1_000_000, help="Write this many missed matches instead, as CSV.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Which sample.")] = 1,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the CSV here, marked as UTF-8 for spreadsheets.")
    ] = None,
    style: Annotated[Format | None, typer.Option("--format", help="How to print rows.")] = None,
) -> None:
    """Rank the patterns that account for the most excess misses, or sample missed matches to review."""
    with working("Searching the misses"):
        answer = project_from(config).misses(
            start=start, end=end, last=last, signal=signal, weight=weight, sample=sample, seed=seed
        )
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
