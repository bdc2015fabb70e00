"""Did a variant win, and for whom? It reads what the last run or backfill stored."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from recall.analysis import charts
from recall.analysis.answer import Answer, Row, Table
from recall.analysis.experiment_summary import (
    DEFAULT_LIFT,
    ExperimentSummary,
    metric_of,
    read_segments,
    read_summaries,
    spell,
)
from recall.analysis.spelling import listed
from recall.core.errors import NoResult, RecallError, UsageError
from recall.core.names import ALL
from recall.core.wording import counted
from recall.metrics.experiments.inference import MIN_USERS
from recall.metrics.experiments.results import BETTER, DIFFERS, INVALID, TOO_FEW_USERS, WORSE
from recall.planning.entry_attributes import user_dimensions
from recall.settings import Settings
from recall.settings.fields import suggestion
from recall.warehouse.database import reading


def experiment_answer(settings: Settings, name: str, *, by: str | None = None, lift: float = DEFAULT_LIFT) -> Answer:
    if name not in settings.experiments:
        known = suggestion(name, settings.experiments) if settings.experiments else "The settings have no experiments."
        raise UsageError(f"There is no experiment {name!r}. {known}")
    if not lift > 0:
        raise UsageError("lift must be above 0: 0.02 is 2%.")
    with reading(settings) as warehouse:
        outcome = next(each for each in read_summaries(settings, warehouse) if each.name == name)
        segments = [] if by is None else read_segments(settings, warehouse, name, by)
    if by is not None and not segments:
        raise _why_no_segments(settings, outcome, by)
    if not outcome.rows:
        raise NoResult(f"The experiment {name} has no result. {' '.join(outcome.notes) or '`recall run` analyses it.'}")
    return _overall(outcome, lift) if by is None else _by_segment(settings, outcome, by, segments)


def _why_no_segments(settings: Settings, outcome: ExperimentSummary, by: str) -> RecallError:
    allowed = user_dimensions(settings)
    if by in allowed:
        why = " ".join(outcome.notes)
        hint = "" if by in why or "frozen" in why or (why and not outcome.rows) else "`recall run` analyses it."
        return NoResult(f"The experiment {outcome.name} has no result by {by}. {hint or why}")
    choices = suggestion(by, allowed) if allowed else "List user_activity, or an attribute of users, in segments."
    if by in settings.segments:
        return UsageError(
            f"An experiment cannot be split by {by}, which describes a match and not a user. A treatment can change "
            f"what users choose, so its segments would not hold like users in both arms. {choices}"
        )
    return UsageError(f"{by!r} is not in segments. {choices}")


def _overall(outcome: ExperimentSummary, lift: float) -> Answer:
    primaries = outcome.primaries
    tables = [
        Table(
            f"{variant} against {outcome.experiment.control}; differences of shares are in points",
            [
                {"metric": metric_of(row).label + (" (primary)" if row["is_primary"] else "")} | _shown(row)
                for row in own
            ],
        )
        for variant, own in groupby(outcome.rows, lambda row: row["variant"])
    ]
    notes = [
        outcome.size,
        *_shorter_spans(outcome),
        *outcome.notes,
        *dict.fromkeys(line for row in primaries for line in outcome.adjustment(row)),
    ]
    said = [line for row in primaries for line in (*outcome.verdict(row), *outcome.outlook(row, lift))]
    lines = [(f"{row['variant']}: {metric_of(row).label}", row) for row in outcome.rows]
    return Answer(
        outcome.rows, " ".join(said), notes, tables, _chart(sorted(lines, key=lambda own: not own[1]["is_primary"]))
    )


def _shorter_spans(outcome: ExperimentSummary) -> Iterator[str]:
    labels: dict[str, list[str]] = {}
    for row in outcome.rows:
        if (span := outcome.span_of(row)) != outcome.span and row["provider"] == ALL:
            labels.setdefault(span, []).append(metric_of(row).label)
    for span, own in labels.items():
        yield f"Measured only on {span}: {listed(list(dict.fromkeys(own)))}."


def _by_segment(settings: Settings, outcome: ExperimentSummary, by: str, rows: list[Row]) -> Answer:
    """It shows the primary metric, and any other whose effect differs between segments."""
    groups = [list(own) for _, own in groupby(rows, lambda row: (row["variant"], metric_of(row)))]
    shown = [own for own in groups if own[0]["is_primary"] or own[0]["heterogeneity"] == DIFFERS]
    shown.sort(key=lambda own: not own[0]["is_primary"])
    tables = [
        Table(
            f"{own[0]['variant']} against {outcome.experiment.control} on {metric_of(own[0]).label}, by {by} at entry; "
            "differences of shares are in points",
            [{"segment": row["segment"], "users": row["users"] + row["control_users"]} | _shown(row) for row in own],
        )
        for own in shown
    ]
    primaries = [own for own in shown if own[0]["is_primary"]]
    notes = [
        outcome.size,
        *_shorter_spans(outcome),
        *outcome.notes,
        "Verdicts and sequential intervals are corrected for the number of segments.",
    ]
    if any(by in each.keep and not each.spec.dated for log in settings.attribute_logs for each in log.sources):
        notes.append(f"The file with {by} is undated, so it is as it was when each day of entry was first published.")
    if len(shown) < len(groups):
        notes.append("The other metrics are in --format json and csv, and in recall_experiment_segments.")
    said = " ".join(line for own in primaries for line in segment_sentences(outcome.name, by, own))
    lines = [(f"{row['variant']}: {row['segment']}", row) for own in primaries for row in own]
    return Answer(rows, said, notes, tables, _chart(lines))


def segment_sentences(name: str, by: str, rows: Sequence[Row]) -> Iterator[str]:
    """Of one variant and metric."""
    first, small = rows[0], sum(row["verdict"] == TOO_FEW_USERS for row in rows)
    effect, p_value = f"the effect of {first['variant']} on {metric_of(first).label}", first["heterogeneity_p_value"]
    if first["heterogeneity"] == INVALID:
        yield f"In {name}, {effect} is invalid in every segment."
    elif first["heterogeneity"] == DIFFERS:
        yield f"In {name}, {effect} differs by {by} (p = {p_value:.1g})."
    elif p_value is None:
        yield (
            f"In {name}, whether {effect} differs by {by} is not tested. "
            f"That needs two segments with an interval, and {MIN_USERS} users who count in each arm."
        )
    else:
        yield (
            f"In {name}, there is no clear evidence that {effect} differs by {by} (p = {p_value:.2g}, before allowing "
            "for daily looks), which does not show that it is the same."
        )
    for verdict in (BETTER, WORSE):
        if found := [row["segment"] for row in rows if row["verdict"] == verdict]:
            yield f"It is {verdict} in the {'segments' if found[1:] else 'segment'} {listed(found)}."
    if small:
        yield f"There are {TOO_FEW_USERS} in {small:,} of {counted(len(rows), 'segment')}."


def _shown(row: Row) -> Row:
    return {
        "control": spell(row, "control_value"),
        "variant": spell(row, "variant_value"),
        "difference": spell(row, "difference"),
        "95% interval": f"{spell(row, 'ci_low')} to {spell(row, 'ci_high')}",
        "sequential": f"{spell(row, 'sequential_low')} to {spell(row, 'sequential_high')}",
        "verdict": row["verdict"],
    }


def _chart(lines: Sequence[tuple[str, Row]]) -> charts.Chart | None:
    lifts = [
        (
            label,
            row["lift"],
            row["sequential_low"] / row["control_value"],
            row["sequential_high"] / row["control_value"],
        )
        for label, row in lines
        if row["control_value"] and row["error"] and row["verdict"] != TOO_FEW_USERS
    ]
    return charts.intervals(lifts, "lift over the control, with its sequential interval") if lifts else None
