"""The commands that need no logs of the user's own."""

import os
import subprocess
import sys
from collections.abc import Callable
from datetime import UTC, date, datetime
from functools import partial
from importlib import resources
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from recall.analysis.answer import Answer
from recall.cli.options import DEFAULT_CONFIG, day_option, project_from
from recall.cli.output import Format, print_answer
from recall.cli.report import report
from recall.cli.terminal import say, track, working
from recall.core.days import shift
from recall.core.errors import NoResult, RecallError, UsageError
from recall.core.steps import Step

if TYPE_CHECKING:
    from recall.project import Project

_BUDGET = 15

Folder = Annotated[Path, typer.Argument(help="Where to write the logs and recall.yaml.")]
Target = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", help="Write the settings here instead, with the logs beside them."),
]
Seed = Annotated[int, typer.Option(min=0, help="The same seed and last day give the same logs.")]
Days = Annotated[
    int, typer.Option(min=9, max=1000, help="Days of logs, the first seven of which are only looked back on.")
]
Seekers = Annotated[int, typer.Option(min=200, max=200_000)]


def simulate(
    folder: Folder = Path("demo"),
    config: Target = None,
    seed: Seed = 1,
    days: Days = 63,
    seekers: Seekers = 4000,
    end: Annotated[date | None, day_option("The last day. Default: yesterday.")] = None,
    sample_users: Annotated[int, typer.Option(min=1, max=100, help="The percentage of users that is logged.")] = 100,
    sample_requests: Annotated[int, typer.Option(min=1, max=100, help="The same for requests.")] = 100,
    aliases: Annotated[bool, typer.Option("--aliases", help="Give users and jobs a second id.")] = False,
) -> None:
    """Write the logs and settings of a seeded, simulated job board."""
    from recall.simulate import board
    from recall.simulate.world import Logging, Scenario

    file, logging = config or folder / DEFAULT_CONFIG, Logging(sample_users, sample_requests, aliases)
    try:
        board.simulate(Scenario(end or _yesterday(), days, seekers, seed, logging=logging), file, track)
    except OSError as error:
        raise UsageError(f"Cannot write {error.filename or file}: {error.strerror}.") from None
    say(f"Simulated {days} days of a job board with {seekers:,} seekers. Its settings are {file}.")


def demo(
    folder: Folder = Path("demo"), config: Target = None, seed: Seed = 1, days: Days = 63, seekers: Seekers = 4000
) -> None:
    """Simulate a job board, backfill it, run its last day through the daily DAG, and report. No server is needed."""
    from recall.alerts import service
    from recall.planning.scope import Scope

    file, last = config or folder / DEFAULT_CONFIG, _yesterday()
    simulate(folder, config, seed, days, seekers, last)
    project = project_from(file)
    settings = project.settings
    home = Path(settings.workspace, "airflow")
    home.mkdir(parents=True)
    log = home / "demo.log"
    with working("Backfilling"), _airflow(file, home, log, "db", "migrate") as preparing:
        project.run_through(Step.LOAD, Scope(last, settings.start, shift(last, -1)))
    say(f"Running {last} through the Airflow DAG recall_daily_{settings.name}. Its output goes to {log}.")
    with working("Running the DAG"):
        arguments = "dags", "test", f"recall_daily_{settings.name}", str(shift(last, 1))
        if preparing.returncode or _airflow(file, home, log, *arguments).wait():
            raise RecallError(f"Airflow failed. {log} says why.")
    print_answer(project.recall_by_provider(None, last), Format.TABLE)
    say("\nChecking for drops. With alerts.notify set, this would also go to Slack, email or PagerDuty.")
    if not service.detect(settings, announce=True, after_run=True):
        say("There is nothing to announce.")
    service.notify(settings, [])
    _show_questions(project)
    print()
    report(file, out=file.with_name("report.html"))
    say(f"The data is simulated. Next, try: recall misses --config {file}")


def _show_questions(project: "Project") -> None:
    offline = project.settings.folder / "logs/offline"
    questions: dict[str, Callable[[], Answer]] = {
        "summary": project.summary,
        "summary --weight value": partial(project.summary, weight="value"),
        "compare": project.compare,
        "compare --at embedding_v2": partial(project.compare, at="embedding_v2"),
        f"evaluate {offline}": partial(project.evaluate, offline),
        f"budget {_BUDGET}": partial(project.budget, _BUDGET),
    }
    for command, ask in questions.items():
        print(f"\n$ recall {command}")
        try:
            with working("Answering"):
                answer = ask()
            print_answer(answer, Format.TABLE)
        except NoResult as error:  # A short simulation has nothing to compare with.
            print(error)


def _yesterday() -> date:
    return shift(datetime.now(UTC).date(), -1)


def _airflow(settings_file: Path, home: Path, log: Path, *arguments: str) -> "subprocess.Popen[bytes]":
    """Airflow in a home of its own: the user's variables could point it at a real deployment's database."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("AIRFLOW")} | {
        "AIRFLOW_HOME": str(home),
        "AIRFLOW__CORE__DAGS_FOLDER": str(resources.files("recall.dags")),
        "AIRFLOW__CORE__LOAD_EXAMPLES": "false",
        "RECALL_CONFIG_DIR": str(settings_file.absolute().parent),
    }
    with log.open("ab") as output:
        return subprocess.Popen(
            [sys.executable, "-m", "airflow", *arguments], env=environment, stdout=output, stderr=output
        )
