"""An experiment's result, for `recall experiment` and the report. Words tell only of the leading variant."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from recall.analysis.answer import Answer, Listing
from recall.analysis.caveats import notes_on
from recall.analysis.experiment import Outcome, metric_of
from recall.analysis.selection import Selection
from recall.analysis.wording import charts
from recall.core.names import ALL, RETRIEVED
from recall.core.rows import Row
from recall.core.wording import about, counted, listed, percent, sentence
from recall.metrics.experiments.forecast import MAX_DAYS_AHEAD, days_to_detect
from recall.metrics.experiments.inference import ALPHA, MIN_USERS, is_heterogeneous
from recall.metrics.experiments.measures import PER_USER, RECALL, Metric
from recall.metrics.experiments.results import BETTER, DIFFERS, INCONCLUSIVE, INVALID, TOO_FEW_USERS, WORSE
from recall.metrics.experiments.sequential import boundary
from recall.settings import Settings

_MOST_NAMED = 2


def spell(row: Row, column: str) -> str:
    """A value in its metric's unit, or a difference with its sign."""
    if (value := row[column]) is None:
        return "n/a"
    if column.endswith("_value"):
        return f"{value:.3g}" if row["metric"] == PER_USER else percent(value)
    return f"{value:+.3g}" if row["metric"] == PER_USER else f"{value * 100:+.2f}"


def ends(row: Row, kind: str) -> str:
    return "n/a" if row[f"{kind}_low"] is None else f"{spell(row, f'{kind}_low')} to {spell(row, f'{kind}_high')}"


def difference(row: Row) -> str:
    return spell(row, "difference") + ("" if row["metric"] == PER_USER else " points")


def span_of(outcome: Outcome, row: Row | None = None) -> str:
    days = outcome.days_of(row) if row else [outcome.status["first_day"], outcome.status["last_day"]]
    span = str(days[0]) if days[0] == days[-1] else f"{days[0]}..{days[-1]}"
    return f"{row['days']} of the days {span}" if row and len(days) != row["days"] else span


def label(outcome: Outcome, row: Row, *, is_marked: bool = True) -> str:
    text, span = metric_of(row).label + (" (primary)" if row["is_primary"] and is_marked else ""), span_of(outcome, row)
    return text if span == span_of(outcome) else f"{text}, on {span}"


def experiment_answer(
    settings: Settings, outcome: Outcome, groups: list[list[Row]], days: Selection, lift: float
) -> Answer:
    """By segment, it shows the primary metric, and any other whose effect differs between segments."""
    tables, against = [arms(outcome)], f"against {outcome.experiment.control}"
    notes, in_points = [*notes_on(days), size(outcome), *outcome.notes], "differences of shares are in points"
    if not groups:
        for variant, own in groupby(outcome.rows, lambda row: row["variant"]):
            rows = [{"metric": label(outcome, row)} | _shown(row) for row in own]
            tables.append(Listing(f"{variant} {against}; {in_points}", rows))
        said = " ".join([*any_difference(outcome), *verdict(outcome)]) if outcome.primaries else ""
        drawn = sorted(outcome.rows, key=lambda row: not row["is_primary"])
        chart = _chart({f"{row['variant']}: {metric_of(row).label}": row for row in drawn})
        return Answer(outcome.rows, said, [*notes, *precision(outcome, lift)], tables, chart)
    primaries, by = [each for each in groups if each[0]["is_primary"]], groups[0][0]["dimension"]
    for each in (*primaries, *(own for own in groups if own not in primaries and own[0]["heterogeneity"] == DIFFERS)):
        title = f"{each[0]['variant']} {against} on {label(outcome, each[0])}, by {by} at entry; {in_points}"
        rows = [{"segment": row["segment"], "users": row["users"] + row["control_users"]} | _shown(row) for row in each]
        tables.append(Listing(title, rows))
    notes.append("Verdicts and sequential intervals are corrected for the number of segments.")
    if any(by in each.keep and not each.spec.dated for log in settings.attribute_logs for each in log.sources):
        notes.append(f"The file with {by} is undated, so it is as it was when each day of entry was first published.")
    if len(tables) <= len(groups):
        notes.append("The other metrics are in --format json and csv, and in recall_experiment_segments.")
    said = " ".join(segment_sentences(outcome.name, primaries)) if primaries else ""
    chart = _chart({f"{row['variant']}: {row['segment']}": row for each in primaries for row in each})
    return Answer([row for each in groups for row in each], said, notes, tables, chart)


def arms(outcome: Outcome) -> Listing:
    sizes, variants = outcome.status["arms"], [outcome.experiment.control, *(row["variant"] for row in outcome.rows)]
    rows = [
        {"variant": name, "users": sizes[name]["users"], "with matches": sizes[name]["users_with_matches"]}
        for name in dict.fromkeys(variants)
    ]
    if not outcome.primaries[1:]:
        return Listing(f"The arms of {outcome.name}, {span_of(outcome)}", rows)
    lead = outcome.primaries[0]
    own = {row["variant"]: row for row in outcome.rows if metric_of(row) == metric_of(lead)}
    own[variants[0]] = lead | {"variant_value": lead["control_value"], "verdict": ""}
    rows.sort(
        key=lambda row: (row["variant"] == outcome.experiment.holdout, -(own[row["variant"]]["variant_value"] or 0))
    )
    for row in rows:
        found = own[row["variant"]]
        row |= {metric_of(lead).label: spell(found, "variant_value"), f"against {variants[0]}": found["verdict"]}
    return Listing(" ".join([*any_difference(outcome), f"The arms in order, {span_of(outcome, lead)}"]), rows)


def any_difference(outcome: Outcome) -> Iterator[str]:
    """With three arms or more, they may differ although none stands out against the control."""
    rows, p_value = outcome.primaries, outcome.status.get("any_difference_p_value")
    if p_value is None or not rows[1:] or rows[0]["verdict"] == INVALID:
        return
    some = any(row["verdict"] == TOO_FEW_USERS for row in rows)
    which = f"the arms of {outcome.name}" + (" that have enough users" if some else "")
    differ = f"{which} differ on {metric_of(rows[0]).label}"
    p = "p < 0.0001" if p_value < 1e-4 else f"p = {p_value:.2g}"
    if is_heterogeneous(p_value, boundary(rows[0]["days"], rows[0]["planned_days"], ALPHA)):
        yield f"{sentence(differ)} ({p})."
    elif p_value < ALPHA:
        yield f"At a single look, {differ} ({p}), but that is not enough once daily looks are allowed for."
    else:
        yield f"There is no clear evidence that {differ} ({p})."


def size(outcome: Outcome) -> str:
    in_two, p_value = counted(outcome.status["users_in_two_variants"], "user"), outcome.status["split_p_value"]
    return f"Left out: {in_two} seen in two variants." + (
        "" if p_value is None else f" Sample-ratio p = {p_value:.2g}."
    )


def verdict(outcome: Outcome) -> tuple[str, str]:
    """A headline and its detail. There must be a primary metric."""
    lead, *rest = outcome.primaries
    found = f"has {TOO_FEW_USERS} for a verdict" if lead["verdict"] == TOO_FEW_USERS else f"is {lead['verdict']}"
    headline = f"In {outcome.name}, {lead['variant']} {found} on {metric_of(lead).label}"
    if worse := outcome.others(lead, WORSE):
        headline += f", {'and' if lead['verdict'] == WORSE else 'but'} worse on {_named(worse)}"
    detail = f"It has {spell(lead, 'variant_value')} against {spell(lead, 'control_value')}"
    detail += f" for {outcome.experiment.control}"
    if lead["verdict"] not in (INVALID, TOO_FEW_USERS) and lead["sequential_low"] is not None:
        detail += f": {difference(lead)} (sequential interval {ends(lead, 'sequential')})"
    groups: dict[str, list[str]] = {}
    for row in rest:
        is_mixed = row["verdict"] != WORSE and outcome.others(row, WORSE)
        groups.setdefault(row["verdict"] + (" but worse on another metric" if is_mixed else ""), []).append(
            row["variant"]
        )
    others = "; ".join(f"{said} for {listed(names, _MOST_NAMED)}" for said, names in groups.items())
    more = [f"The other verdicts: {others}."] if rest else []
    return f"{headline}.", " ".join([f"{detail}.", *_other_metrics(outcome, lead), *more])


def _named(rows: Sequence[Row]) -> str:
    names = [metric_of(row).label for row in rows]
    return listed([*names[:_MOST_NAMED], counted(len(names) - _MOST_NAMED, "more metric")] if names[3:] else names)


def _other_metrics(outcome: Outcome, lead: Row) -> Iterator[str]:
    own = {metric_of(row): row["verdict"] for row in outcome.rows if row["variant"] == lead["variant"]}
    recall = {metric: said for metric, said in own.items() if metric[:2] == (RECALL, lead["signal"])}
    if lead["verdict"] == BETTER:
        if names := [own.provider for own, said in recall.items() if own.provider != ALL and said == BETTER]:
            yield f"Recall is higher for the {'providers' if names[1:] else 'provider'} {listed(names, _MOST_NAMED)}."
        stages = [own.stage for own, said in recall.items() if own.stage != RETRIEVED and said in (INCONCLUSIVE, WORSE)]
        if stages and recall.get(Metric(signal=lead["signal"])) == BETTER:
            yield f"The gain no longer shows at stage {stages[0]}."
    if better := [row for row in outcome.others(lead, BETTER) if row["metric"] != RECALL]:
        yield f"{sentence(_named(better))} {'are' if better[1:] else 'is'} better."
    elif {said for metric, said in own.items() if metric.metric != RECALL} == {INCONCLUSIVE}:
        yield "Every metric other than recall is inconclusive."


def precision(outcome: Outcome, lift: float = 0.02) -> Iterator[str]:
    """What the leading variant could show by now, how much longer it needs, and what CUPED gives."""
    for row in (each for each in outcome.primaries[:1] if each["verdict"] != INVALID):
        if said := " ".join(_outlook(outcome, row, lift)):
            yield said
        if (saved := row["variance_saved"]) is not None:
            yield (
                f"Adjusted by each user's pre-period (CUPED), the difference for {row['variant']} is "
                f"{spell(row, 'cuped_difference')} ({ends(row, 'cuped_ci')}, for one look). "
                f"That saves {f'{saved:.0%}' if saved >= 0.005 else 'none'} of the variance."
            )
        elif (users := outcome.status["users_with_pre_period"]) == 0:
            yield "There is no pre-period to adjust by (CUPED): no user has a published match from before entering."
        elif users and row["error"]:
            yield f"The pre-period says nothing of {metric_of(row).label}, so CUPED saves none of the variance."


def _outlook(outcome: Outcome, row: Row, lift: float) -> Iterator[str]:
    days, planned, control = row["days"], row["planned_days"], row["control_value"]
    ends_soon = planned and planned - days <= MAX_DAYS_AHEAD
    if row["verdict"] == TOO_FEW_USERS:
        who = {RECALL: "users with matches", PER_USER: "users"}.get(row["metric"], "users with deliveries")
        yield f"A verdict on {row['variant']} needs {MIN_USERS} {who} in each arm."
        if days == planned:
            yield "All its days are in, so there will not be enough."
        elif more := row["days_to_enough"]:
            yield f"As users have been arriving, there should be enough in about {counted(more, 'more day')}."
        else:
            limit = "by its planned end" if ends_soon else "within a year"
            yield f"As users have been arriving, there will not be enough {limit}."
    if row["detectable"] is None or not control:
        return
    state = f"It has ended, with {counted(days, 'day')} measured. A" if outcome.has_ended else "So far, a"
    shown = f"true lift of {percent(row['detectable'] / control)} in {row['variant']} would show four times in five."
    yield f"{'All its days are in. A' if days == planned else state} {shown}"
    # A frozen result from before alpha spending has an end but no planned days, and no days to come.
    if planned or not outcome.experiment.end:
        more = days_to_detect(lift * control, row["error"], row["error_decay"], days, planned, row["alpha"])
        never = "more users than it has by its planned end" if ends_soon else "over a year more, or more users"
        if more != 0:
            yield f"A lift of {percent(lift)} would need {about(more, 'more day') if more else never}."


def segment_sentences(name: str, groups: Sequence[Sequence[Row]]) -> Iterator[str]:
    """Each group has one variant's primary metric. The first whose effect differs is told of, or else the first."""
    differing = [each for each in groups if each[0]["heterogeneity"] == DIFFERS]
    first, *_ = rows = (differing or groups)[0]
    effect, by = f"the effect of {first['variant']} on {metric_of(first).label}", first["dimension"]
    if first["heterogeneity"] == INVALID:
        yield f"In {name}, {effect} is invalid in every segment."
    elif (p_value := first["heterogeneity_p_value"]) is None:
        needs = f"That needs two segments with an interval, and {MIN_USERS} users who count in each arm."
        yield f"In {name}, whether {effect} differs by {by} is not tested. {needs}"
    elif differing:
        yield f"In {name}, {effect} differs by {by} (p = {p_value:.1g})."
    else:
        yield (
            f"In {name}, there is no clear evidence that {effect} differs by {by} (p = {p_value:.2g}, before allowing "
            "for daily looks), which does not show that it is the same."
        )
    for said in (WORSE, BETTER):
        if found := [row["segment"] for row in rows if row["verdict"] == said]:
            yield f"It is {said} in the {'segments' if found[1:] else 'segment'} {listed(found)}."
    if small := sum(row["verdict"] == TOO_FEW_USERS for row in rows):
        yield f"There are {TOO_FEW_USERS} in {small:,} of {counted(len(rows), 'segment')}."
    if differing[1:]:
        yield f"The effect differs for {listed([each[0]['variant'] for each in differing[1:]])} too."


def _shown(row: Row) -> Row:
    shown = {name.removesuffix("_value"): spell(row, name) for name in ("control_value", "variant_value", "difference")}
    return shown | {"95% interval": ends(row, "ci"), "sequential": ends(row, "sequential"), "verdict": row["verdict"]}


def _chart(rows: dict[str, Row]) -> charts.Chart | None:
    lifts = [
        (name, row["lift"], row["sequential_low"] / row["control_value"], row["sequential_high"] / row["control_value"])
        for name, row in rows.items()
        if row["control_value"] and row["error"] and row["verdict"] != TOO_FEW_USERS
    ]
    return charts.intervals(lifts, "lift over the control, with its sequential interval") if lifts else None
