"""An experiment's rows as forest plots."""

from collections.abc import Iterable, Iterator, Mapping

from recall.analysis.experiment import Outcome
from recall.analysis.wording.experiments import difference, ends, label, spell
from recall.core.rows import Row
from recall.metrics.experiments.measures import RECALL
from recall.metrics.experiments.results import BETTER, WORSE
from recall.report.layout import BAD, GOOD, GREY, Cell, Effect, Forest, Table, place

_ENDS = ("difference", "ci_low", "ci_high", "sequential_low", "sequential_high")


def forests(outcome: Outcome, variant: str, signal: str) -> Iterator[Forest]:
    """The primary metric is shown once. They draw differences: a provider that the control lacks has no lift."""
    rows = [row for row in outcome.rows if row["variant"] == variant and row["difference"] is not None]
    recall = [row for row in rows if row["metric"] == RECALL and row["signal"] == signal]
    groups = {
        "the primary metric": [row for row in rows if row["is_primary"] and row not in recall],
        "recall": recall,
        "guardrails, each on its own scale": [row for row in rows if row["metric"] != RECALL and not row["is_primary"]],
    }
    for subject, own in groups.items():
        if own:
            title = f"{variant} against {outcome.experiment.control} in {outcome.name}: {subject}"
            yield forest(
                title,
                "metric",
                {label(outcome, row, is_marked=subject == "recall"): row for row in own},
                shares_scale=subject == "recall",
            )


def forest(title: str, subject: str, rows: Mapping[str, Row], *, shares_scale: bool) -> Forest:
    """`rows` are by label."""
    shared = _extent(rows.values())
    effects = [_effect(label, row, shared if shares_scale else _around_zero(row)) for label, row in rows.items()]
    columns = [subject, "control", "variant", "difference", "difference for one look", "lift", "verdict"]
    return Forest(title, effects, Table(title, columns, [[label, *_numbers(row)] for label, row in rows.items()]))


def _extent(rows: Iterable[Row]) -> tuple[float, float]:
    values = [0.0, *(row[name] for row in rows for name in _ENDS if row[name] is not None)]
    return min(values), max(values)


def _around_zero(row: Row) -> tuple[float, float]:
    reach = max(map(abs, _extent([row])))
    return -reach, reach


def _effect(name: str, row: Row, extent: tuple[float, float]) -> Effect:
    at = {column: place(row[column], *extent) for column in _ENDS if row[column] is not None}
    thick, thin = ((at[f"{k}_low"], at[f"{k}_high"]) if f"{k}_low" in at else None for k in ("ci", "sequential"))
    said = f"({ends(row, 'sequential')}) {row['verdict']}" if thin else row["verdict"]
    colour = {BETTER: GOOD, WORSE: BAD}.get(row["verdict"], GREY)
    return Effect(name, difference(row), said, colour, place(0, *extent), at["difference"], thick, thin)


def _numbers(row: Row) -> list[Cell | str]:
    differences = (
        Cell(spell(row, "difference"), row["difference"], row[f"{kind}_low"], row[f"{kind}_high"], ends(row, kind))
        for kind in ("sequential", "ci")
    )
    lift = Cell("n/a" if row["lift"] is None else f"{row['lift']:+.1%}", row["lift"])
    values = (Cell(spell(row, name), row[name]) for name in ("control_value", "variant_value"))
    return [*values, *differences, lift, row["verdict"]]
