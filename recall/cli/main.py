"""The commands. They import the pipeline only when they run, so that `--help` is instant."""

import io
import sys

import typer

from recall.cli import alerts, demo, forget, init, questions, report, run, status
from recall.cli.entry import was_interrupted
from recall.cli.options import TakesIds
from recall.cli.terminal import say, show_messages
from recall.core.errors import RecallError
from recall.core.process import claim_process

app = typer.Typer(
    help="Measure what the retrieval stage of a recommender finds.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    init.init,
    init.check,
    run.run,
    run.backfill,
    status.status,
    status.logs,
    status.query,
    questions.summary,
    questions.compare,
    questions.evaluate,
    questions.budget,
    report.report,
    questions.explain,
    questions.misses,
    questions.experiment,
    forget.forget,
    demo.simulate,
    demo.demo,
):
    app.command(cls=TakesIds if command in (questions.explain, forget.forget) else None)(command)
app.add_typer(alerts.app, name="alerts")


def main(arguments: list[str] | None = None) -> None:
    if arguments is None:
        claim_process()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    show_messages()
    try:
        app(arguments, prog_name="recall")
    except RecallError as error:
        if not was_interrupted():
            say(str(error))
        sys.exit(error.exit_code)
