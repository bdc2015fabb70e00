"""The commands that say where recall is lost, and why."""

from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from recall.cli.options import DEFAULT_CONFIG, Config, End, Style, day_option, settings_from
from recall.cli.output import Format, print_records, write_csv
from recall.cli.terminal import say
from recall.core.errors import RecallError
from recall.core.names import ALL, MISS_REASONS

_MAX_MATCHES = 1_000_000


def explain(user: str, item: str, config: Config = DEFAULT_CONFIG, style: Style = Format.TABLE) -> None:
    """One pair's timeline, and why each provider and stage was or wasn't credited."""
    from recall.analysis import explain

    settings = settings_from(config)
    timeline, verdicts = explain.explain(settings, user, item)
    events = [
        {"time": each.time, "log": each.log, "provider": each.provider or None, "rank": each.rank or None}
        for each in timeline
    ]
    judged = [verdict._asdict() for verdict in verdicts]
    if style is Format.TABLE:
        local = [event | {"time": f"{event['time']:%Y-%m-%d %H:%M:%S}"} for event in events]
        print_records(local, style, f"Timeline, in {settings.timezone}")
        print_records(judged, style, "Credit")
    else:
        blank = dict.fromkeys([*judged[0], "time", "log", "provider", "rank"])
        print_records(
            [blank | {"subject": "event"} | event for event in events] + [blank | row for row in judged], style
        )


def misses(
    config: Config = DEFAULT_CONFIG,
    start: Annotated[date | None, day_option("The first day. Default: 28 days before the last.")] = None,
    end: End = None,
    signal: Annotated[str, typer.Option(help="Only matches that got this signal.")] = ALL,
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
    from recall.analysis.misses import read_matches, sample_misses
    from recall.analysis.patterns import find_patterns
    from recall.warehouse.database import reading
    from recall.warehouse.ranges import published_range

    settings = settings_from(config)
    with reading(settings) as warehouse:
        days = published_range(settings, warehouse, start, end, length=28, signal=signal)
        if kept := settings.dataset_retention_days:
            say(f"Only the matches of the last {kept} days are kept, by dataset_retention_days.")
        if sample:
            rows = sample_misses(warehouse, days, signal, sample, seed)
            say(f"Sampled {len(rows):,} of the missed matches of {days.first}..{days.last}.")
        else:
            matches, days = read_matches(warehouse, days, signal, _MAX_MATCHES)
            rows = [asdict(pattern) for pattern in find_patterns(matches)]
            counts = matches["miss_reason"].value_counts()
            say(f"{counts.sum():,} of {len(matches):,} matches on {days.first}..{days.last} were missed.")
            if not rows:
                say("No pattern stands out beyond chance.")
            if not out and style in (None, Format.TABLE):
                by_reason = [
                    {"reason": name, "missed": n, "share": n / counts.sum(), "meaning": MISS_REASONS[str(name)]}
                    for name, n in counts.items()
                ]
                print_records(by_reason, Format.TABLE, "By reason")
    if not out:
        print_records(
            rows, style or (Format.CSV if sample else Format.TABLE), None if sample else "Patterns, by excess misses"
        )
        return
    try:
        with out.open("w", encoding="utf-8-sig", newline="") as file:
            write_csv(file, list(rows[0]) if rows else [], [list(row.values()) for row in rows])
    except OSError as error:
        raise RecallError(f"Cannot write {out}: {error.strerror}.") from None
