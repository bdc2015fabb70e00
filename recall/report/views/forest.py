"""An experiment's rows as forest plots."""

from collections.abc import Iterable, Iterator, Mapping

from recall.analysis.experiment_summary import ExperimentSummary, metric_of, spell
from recall.metrics.experiments.measures import PER_USER, RECALL
from recall.metrics.experiments.results import BETTER, WORSE, Row
from recall.report.layout import BAD, GOOD, GREY, Cell, Effect, Forest, Table, place

_ENDS = ("difference", "ci_low", "ci_high", "sequential_low", "sequential_high")


def forests(outcome: ExperimentSummary, variant: str, signal: str) -> Iterator[Forest]:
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
            labelled = {_label(outcome, row, is_marked=subject == "recall"): row for row in own}
            yield forest(title, "metric", labelled, shares_scale=subject == "recall")


def _label(outcome: ExperimentSummary, row: Row, *, is_marked: bool) -> str:
    label, span = metric_of(row).label + (" (primary)" if row["is_primary"] and is_marked else ""), outcome.span_of(row)
    return label if span == outcome.span else f"{label}, on {span}"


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


def _effect(label: str, row: Row, extent: tuple[float, float]) -> Effect:
    def ends(kind: str) -> tuple[float, float] | None:
        low, high = row[f"{kind}_low"], row[f"{kind}_high"]
        return None if low is None else (place(low, *extent), place(high, *extent))

    interval = _interval(row, "sequential")
    return Effect(
        label,
        spell(row, "difference") + ("" if row["metric"] == PER_USER else " points"),
        f"({interval}) {row['verdict']}" if interval else row["verdict"],
        {BETTER: GOOD, WORSE: BAD}.get(row["verdict"], GREY),
        place(0, *extent),
        place(row["difference"], *extent),
        ends("ci"),
        ends("sequential"),
    )


def _interval(row: Row, kind: str) -> str:
    return "" if row[f"{kind}_low"] is None else f"{spell(row, f'{kind}_low')} to {spell(row, f'{kind}_high')}"


def _numbers(row: Row) -> list[Cell | str]:
    differences = (
        Cell(spell(row, "difference"), row["difference"], row[f"{kind}_low"], row[f"{kind}_high"], _interval(row, kind))
        for kind in ("sequential", "ci")
    )
    return [
        *(Cell(spell(row, name), row[name]) for name in ("control_value", "variant_value")),
        *differences,
        Cell("n/a" if row["lift"] is None else f"{row['lift']:+.1%}", row["lift"]),
        row["verdict"],
    ]
