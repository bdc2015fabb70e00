"""The commands for a first contact with the user's own logs."""

from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from recall.cli.options import DEFAULT_CONFIG, Config, Style, project_from
from recall.cli.output import Format, print_answer
from recall.cli.terminal import say, working
from recall.core.errors import UsageError, explained
from recall.core.wording import counted


def init(
    paths: Annotated[list[str] | None, typer.Argument(metavar="PATH...", help="Files, folders, globs or URLs.")] = None,
    config: Config = DEFAULT_CONFIG,
    airflow: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Put the DAG files into this Airflow home.")
    ] = None,
) -> None:
    """Draft settings from your logs. No file is ever overwritten."""
    if not paths and not airflow:
        raise UsageError("Name the files or folders of your logs, as in `recall init logs/`, or give --airflow DIR.")
    with explained():
        if paths:
            _draft(paths, config)
        if airflow:
            from recall.onboarding.airflow_files import place_airflow_files

            written = place_airflow_files(airflow.expanduser())
            done = f"Wrote {counted(len(written), 'file')} to" if written else "This release's files are already in"
            say(f"{done} dags/ in {airflow}.")
            folder = config.absolute().parent if config.exists() else "the folder of your settings files"
            say(f"In Airflow's environment, set RECALL_CONFIG_DIR to {folder}, and restart it.")


def _draft(paths: list[str], config: Path) -> None:
    from recall.onboarding.drafting import draft_settings
    from recall.onboarding.writing import MARK

    if config.exists():
        raise UsageError(f"{config} exists, and is left as it is. Name another file with --config.")
    with working("Reading the logs"):
        text, doubts = draft_settings(paths, config.resolve().parent, datetime.now(UTC).date())
    config.parent.mkdir(parents=True, exist_ok=True)
    with config.open("x", encoding="utf-8") as file:
        file.write(text)
    say(f"Wrote {config}." + (f" It has {counted(len(doubts), 'doubt')}, marked {MARK}:" if doubts else ""))
    for doubt in doubts:
        say(f"- {doubt}")
    say("Next: recall check" + ("" if config == DEFAULT_CONFIG else f" --config {config}"))


def check(config: Config = DEFAULT_CONFIG, style: Style = Format.TABLE) -> None:
    """Try the settings, the last days of each log and the warehouse. Nothing is written."""
    with working("Checking"):
        found = project_from(config).check()
    print_answer(replace(found, sentence="", notes=()), style)
    if style is Format.TABLE:
        print()
    for note in found.notes:
        say(note)
    if found.exit_code:
        raise typer.Exit(found.exit_code)
    say(f"{found.sentence} Next: recall run" + ("" if config == DEFAULT_CONFIG else f" --config {config}"))
