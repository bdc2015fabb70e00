"""`recall experiment`."""

from typing import Annotated

import typer

from recall.cli.options import DEFAULT_CONFIG, Config, Style, settings_from
from recall.cli.output import Format, print_records, printable
from recall.cli.terminal import say
from recall.core.errors import NoResult, UsageError


def experiment(
    name: str,
    config: Config = DEFAULT_CONFIG,
    lift: Annotated[
        float, typer.Option(min=0.0001, max=100, help="Say how many more days this lift would need; 0.02 is 2%.")
    ] = 0.02,
    style: Style = Format.TABLE,
) -> None:
    """One experiment's results, as the last run or backfill left them."""
    from recall.analysis.experiment_summary import metric_of, read_summaries, spell
    from recall.settings.fields import suggestion
    from recall.warehouse.database import reading

    settings = settings_from(config)
    if name not in settings.experiments:
        known = suggestion(name, settings.experiments) if settings.experiments else "The settings have no experiments."
        raise UsageError(f"There is no experiment {name!r}. {known}")
    with reading(settings) as warehouse:
        outcome = next(each for each in read_summaries(settings, warehouse) if each.name == name)
    if not outcome.rows:
        raise NoResult(f"The experiment {name} has no result. {' '.join(outcome.notes) or '`recall run` analyses it.'}")

    lines = [
        line for row in outcome.primaries for line in (" ".join(outcome.verdict(row)), *outcome.outlook(row, lift))
    ]
    lines += [outcome.size, *outcome.notes]
    if style is not Format.TABLE:
        print_records(outcome.rows, style)
        for line in lines:
            say(line)
        return
    for variant in dict.fromkeys(row["variant"] for row in outcome.rows):
        rows = [
            {
                "metric": metric_of(row).label + (" (primary)" if row["is_primary"] else ""),
                "control": spell(row, "control_value"),
                "variant": spell(row, "variant_value"),
                "difference": spell(row, "difference"),
                "95% interval": f"{spell(row, 'ci_low')} to {spell(row, 'ci_high')}",
                "sequential": f"{spell(row, 'sequential_low')} to {spell(row, 'sequential_high')}",
                "verdict": row["verdict"],
            }
            for row in outcome.rows
            if row["variant"] == variant
        ]
        print_records(
            rows, style, f"{variant} against {outcome.experiment.control}; differences of shares are in points"
        )
    print("", *map(printable, lines), sep="\n")
