"""The sections about experiments, and about how far recall itself can be trusted."""

from collections.abc import Iterator

import pandas as pd

from recall.analysis import correlation
from recall.analysis.correlation import Correlation
from recall.analysis.experiment_summary import ExperimentSummary, metric_of, spell
from recall.core.names import ALL
from recall.core.wording import percent
from recall.metrics.experiments.measures import CLICK_THROUGH, CONVERSION, PER_USER, RECALL, Metric
from recall.metrics.experiments.results import BETTER, INCONCLUSIVE, INVALID, WORSE
from recall.report import charts
from recall.report.charts import Key
from recall.report.diagnosis import Diagnosis
from recall.report.layout import Chart, Row, Section, Table
from recall.report.loss_sections import bar

_VERDICTS = [
    Key(BETTER, charts.BLUE),
    Key(WORSE, charts.VERMILION),
    Key(INCONCLUSIVE, charts.GREY),
    Key(INVALID, charts.PURPLE),
]
_EXPERIMENTS_SHOWN = 6


def experiments(diagnosis: Diagnosis) -> Section:
    outcomes = diagnosis.data.experiments
    section = Section(
        "experiments",
        "Experiments",
        "Each variant's lift over its control. The thick bar is the plain 95% interval. The verdict follows the thin "
        "one, which allows for looking every day and at many metrics.",
        switches=("signal",) if any(outcome.rows for outcome in outcomes) else (),
    )
    if not outcomes:
        section.notes.append("To judge an A/B test by recall, set assignments and experiments.")
    if len(outcomes) > _EXPERIMENTS_SHOWN:
        section.notes.append(f"The latest {_EXPERIMENTS_SHOWN} are shown. recall experiment NAME shows any.")
    for outcome in outcomes[:_EXPERIMENTS_SHOWN]:
        facts = (
            [outcome.size, *(line for row in outcome.primaries for line in outcome.outlook(row))]
            if outcome.rows
            else []
        )
        section.notes.append(f"{outcome.name}: {' '.join([*facts, *outcome.notes]) or 'No run has analysed it yet.'}")
        for variant in dict.fromkeys(
            row["variant"] for row in outcome.rows if row["variant"] != outcome.experiment.holdout
        ):
            for title, is_recall in (("recall", True), ("guardrails", False)):
                rows = list(_forest_rows(outcome, variant, is_recall))
                keys = [key for key in _VERDICTS if any(row["series"] == key.name for row in rows)]
                section.charts.append(
                    Chart(f"{outcome.name}, {variant}: {title}", charts.forest(_VERDICTS), rows, keys)
                )
    return section


def _forest_rows(outcome: ExperimentSummary, variant: str, is_recall: bool) -> Iterator[Row]:
    for row in outcome.rows:
        if (
            row["variant"] == variant
            and (row["metric"] == RECALL) == is_recall
            and row["control_value"]
            and row["error"]
        ):
            metric = metric_of(row)
            label = (
                metric._replace(signal=ALL).label.replace("recall of ", "").replace("recall ", "")
                if is_recall
                else metric.label
            )
            ends = {
                name: row[name] / row["control_value"]
                for name in ("ci_low", "ci_high", "sequential_low", "sequential_high")
            }
            yield {
                **({"signal": row["signal"]} if is_recall else {}),
                "label": label + (" (primary)" if row["is_primary"] else ""),
                "series": row["verdict"],
                "value": row["lift"],
                "counts": f"{spell(row, 'variant_value')} against {spell(row, 'control_value')}",
                **ends,
            }


def own_clicks(diagnosis: Diagnosis) -> Section:
    section = Section(
        "organic",
        "Does the recommender inflate its own recall?",
        "A match that the recommender caused is covered by construction, so recall is inflated where it causes many. "
        "Organic matches read a little low, since the recommender has taken some of those that it retrieved. A holdout "
        "that gets no recommendations has neither bias.",
    )
    keys = [Key("all matches", charts.GREY), Key("organic matches", charts.BLUE), Key("holdout", charts.ORANGE)]
    rows = []
    if reading := diagnosis.organic:
        section.notes.append(f"{percent(1 - reading.organic / reading.matches)} of matches came from a recommendation.")
        for name, own in diagnosis.credit().iterrows():
            rows += [
                bar(str(name), keys[0].name, own["covered"], reading.matches),
                bar(str(name), keys[1].name, own["covered_organic"], reading.organic),
            ]
        section.charts.append(
            Chart("Recall of each provider", charts.bars(keys, "recall", grouped=True), rows, keys[:2])
        )
    else:
        section.notes.append(
            "No match is attributed to a provider. Set a relevant log's columns: {attributed_to: ...}."
        )

    outcome = next((each for each in diagnosis.data.experiments if each.holdout_recall), None)
    if not outcome:
        section.notes.append(
            "For an unbiased reading, set an experiment's holdout: a variant that is retrieved for but shown nothing."
        )
        return section
    control = Key(outcome.experiment.control, charts.GREY)
    shown = (ALL, *diagnosis.data.providers_shown)
    rows = [
        {
            "label": row["provider"],
            "series": series,
            "value": row[column],
            "text": percent(row[column]),
            "counts": f"{row[users]:,} users",
        }
        for row in outcome.holdout_rows
        if row["provider"] in shown
        for series, column, users in (
            (control.name, "control_value", "control_users"),
            (keys[2].name, "variant_value", "users"),
        )
    ]
    title = f"The holdout of {outcome.name}, {outcome.status['first_day']} to {outcome.status['last_day']}"
    section.charts.append(
        Chart(title, charts.bars([control, keys[2]], "recall", grouped=True), rows, [control, keys[2]])
    )
    return section


def predicts(diagnosis: Diagnosis) -> Section:
    section = Section(
        "predicts",
        "Does recall predict business results?",
        "Correlations of overall recall with each business metric, with 95% intervals. Across days, they are of daily "
        "changes with weekdays removed, and show no cause: a delivered match raises recall and the metric alike.",
    )
    matches, overall = diagnosis.matches_by_day(), diagnosis.data.recall()
    recall = overall[overall["provider"] == ALL].set_index("day")["covered"] / matches
    lifts = [
        {metric_of(row): row["lift"] for row in outcome.rows if row["variant"] == outcome.primaries[0]["variant"]}
        for outcome in diagnosis.data.experiments
        if outcome.primaries and outcome.primaries[0]["verdict"] != INVALID
    ]
    rows = []
    for metric, daily in _business_metrics(diagnosis):
        pairs = [
            (own[Metric()], own[metric])
            for own in lifts
            if own.get(Metric()) is not None and own.get(metric) is not None
        ]
        by_day = _told(correlation.across_days(recall, daily), "days", f"needs {correlation.MIN_DAYS} varying days")
        by_experiment = _told(
            correlation.across_experiments(pairs), "experiments", f"needs {correlation.MIN_EXPERIMENTS} experiments"
        )
        rows.append([metric.label, by_day, by_experiment])
    section.tables.append(Table("", ["business metric", "across days", "across experiments' lifts"], rows))
    return section


def _business_metrics(diagnosis: Diagnosis) -> Iterator[tuple[Metric, "pd.Series[float]"]]:
    """By day. Outside an experiment, "per user" is over the users that anything was retrieved for."""
    data, last = diagnosis.data, list(diagnosis.data.settings.stage_logs)[-1]
    volumes = data.volumes.set_index("day")
    served, delivered = volumes[volumes["log"] == "retrieved"]["users"], volumes[volumes["log"] == last]["pairs"]
    for signal in data.signals:
        yield Metric(PER_USER, signal), diagnosis.matches_by_day(signal) / served
    for signal in data.signals if data.settings.stages else ():
        seen = data.stages[(data.stages["signal"] == signal) & (data.stages["stage"] == last)].set_index("day")["seen"]
        yield Metric(CLICK_THROUGH if signal == ALL else CONVERSION, signal, last), seen / delivered


def _told(found: Correlation | None, points: str, otherwise: str) -> str:
    if not found:
        return otherwise
    told = f"{found.value:+.2f} ({found.low:+.2f} to {found.high:+.2f}) over {found.points} {points}"
    return told if found.is_clear else f"{told}: unclear"
