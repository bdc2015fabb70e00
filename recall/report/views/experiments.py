"""Experiments, and how far recall itself can be trusted."""

import heapq
from collections.abc import Iterator

import pandas as pd

from recall.analysis import correlation
from recall.analysis.correlation import Correlation
from recall.analysis.experiment import segment_sentences
from recall.analysis.experiment_summary import ExperimentSummary, metric_of
from recall.core.names import ALL
from recall.core.wording import counted, percent
from recall.metrics.experiments.measures import CLICK_THROUGH, CONVERSION, PER_USER, Metric
from recall.metrics.experiments.results import INVALID
from recall.report.caveats import uncovered_slates
from recall.report.data import EXPERIMENTS_SHOWN, WHOLE, ReportData
from recall.report.diagnosis import Diagnosis
from recall.report.findings import verdicts
from recall.report.layout import BLUE, GREY, ORANGE, Bar, Bars, Cell, Section, Table, share_cell
from recall.report.views.forest import forest, forests
from recall.report.views.providers import NO_ATTRIBUTION, own_days

_SEGMENTS_SHOWN = 12


def others(data: ReportData) -> Section | None:
    """Of the experiments that have no section of their own."""
    if not data.experiments:
        note = "No experiment had begun by these days."
        unset = "To judge an A/B test by recall, set assignments and experiments."
        return Section("Experiments", notes=[note if data.settings.experiments else unset])
    if len(data.experiments) > EXPERIMENTS_SHOWN:
        note = f"The latest {EXPERIMENTS_SHOWN} are shown. recall experiment NAME shows any."
        return Section("Earlier experiments", notes=[note])
    return None


def experiment(outcome: ExperimentSummary, diagnosis: Diagnosis) -> Section:
    section = Section(f"Experiment {outcome.name}")
    if not outcome.rows:
        section.notes = outcome.notes or ["No run has analysed it yet."]
        return section
    section.footnote = (
        "The thick bar is the plain 95% interval, for one look at one metric. The numbers and the verdict follow the "
        "thin one, which allows for looking every day and at many metrics."
    )
    section.days, section.verdicts = outcome.span, list(verdicts(outcome, "", outcome.span))
    section.caveats = [*_overrun(outcome, diagnosis.data), *outcome.notes]
    section.notes = [outcome.size]
    for row in outcome.primaries:
        section.notes += filter(None, [" ".join([*outcome.outlook(row), *outcome.adjustment(row)])])
    for variant in dict.fromkeys(row["variant"] for row in outcome.rows):
        if variant != outcome.experiment.holdout:
            section.charts += forests(outcome, variant, diagnosis.signal)
    return section


def by_segment(outcome: ExperimentSummary, data: ReportData) -> Section | None:
    if not (groups := data.experiment_segments.get(outcome.name)):
        return None
    section = Section(
        f"Experiment {outcome.name}, by segment",
        "The primary metric, by users' attributes as they were at entry. Verdicts allow for the number of segments.",
        outcome.span_of(outcome.primaries[0]) if outcome.primaries else outcome.span,
    )
    for (dimension, variant), rows in groups.items():
        section.notes.append(" ".join(segment_sentences(outcome.name, dimension, rows)))
        measured = [row for row in rows if row["difference"] is not None]
        largest = {row["segment"] for row in heapq.nlargest(_SEGMENTS_SHOWN, measured, key=lambda row: row["users"])}
        if drawn := {row["segment"]: row for row in measured if row["segment"] in largest}:
            title = f"{variant} against {outcome.experiment.control} in {outcome.name}, by {dimension}"
            title += f": the {_SEGMENTS_SHOWN} largest segments" if len(drawn) < len(measured) else ""
            section.charts.append(forest(title, dimension, drawn, shares_scale=True))
    return section


def _overrun(outcome: ExperimentSummary, data: ReportData) -> Iterator[str]:
    if outcome.status["last_day"] > data.days.last:
        yield (
            f"Only the latest result of {outcome.name} is stored. It runs to {outcome.status['last_day']}, past this "
            f"report's last day, {data.days.last}, so it is left out of the findings."
        )


def organic(diagnosis: Diagnosis) -> Section:
    section = Section(
        "Does the recommender inflate its own recall?",
        "A match that the recommender caused should be covered by construction, which inflates recall where it causes "
        "many. Organic matches read a little low, since the recommender has taken some of those that it retrieved. "
        "A holdout that gets no recommendations has neither bias.",
        own_days(diagnosis),
        findings=diagnosis.findings_in("organic"),
    )
    matches, attributed = diagnosis.matches, diagnosis.attributed
    bars = [
        bar
        for name, own in diagnosis.credit.reindex(diagnosis.providers, fill_value=0).iterrows()
        for bar in (
            Bar(str(name), "all matches", own["covered"], matches, GREY),
            Bar(str(name), "organic matches", own["covered_organic"], matches - attributed, BLUE),
        )
    ]
    section.notes.append(
        f"{percent(attributed / matches)} of matches came from a recommendation." if attributed else NO_ATTRIBUTION
    )
    covered = diagnosis.figures().rows[0]["covered"]
    section.caveats += filter(None, [uncovered_slates(covered, diagnosis.attributed_in())])
    if attributed and bars:
        section.charts.append(Bars("Recall on all matches and on organic ones", "provider", bars))
    if outcome := next((each for each in diagnosis.data.experiments if ALL in each.holdout_recall), None):
        users = outcome.status["arms"][outcome.experiment.holdout]["users_with_matches"]
        section.caveats += _overrun(outcome, diagnosis.data)
        section.notes.append(
            f"In the holdout of {outcome.name}, recall on all matches was {percent(outcome.holdout_recall[ALL])} on "
            f"{outcome.span}, over {counted(users, 'user')} with matches."
        )
        section.charts.append(_holdout(outcome, [ALL, *diagnosis.data.providers]))
    else:
        section.notes.append(
            "For an unbiased reading, set an experiment's holdout: a variant that is retrieved for but shown nothing."
        )
    return section


def _holdout(outcome: ExperimentSummary, providers: list[str]) -> Bars:
    rows = [row for row in outcome.holdout_rows if row["provider"] in providers]
    control, holdout = outcome.experiment.control, str(outcome.experiment.holdout)
    arms = ((control, "control_value", GREY), (holdout, "variant_value", ORANGE))
    bars = [
        Bar(row["provider"], arm, row[column], 1, colour)
        for row in rows
        for arm, column, colour in arms
        if row[column] is not None
    ]
    title = f"The holdout of {outcome.name}, {outcome.span}"
    numbers: list[list[Cell | str]] = [
        [row["provider"], share_cell(row["control_value"]), share_cell(row["variant_value"])] for row in rows
    ]
    return Bars(title, "provider", bars, Table(title, ["provider", control, holdout], numbers))


def predicts(data: ReportData) -> Section:
    section = Section(
        "Does recall predict business results?",
        "Correlations of overall recall with each business metric, with 95% intervals. Across days, they are of daily "
        "changes with weekdays removed, and show no cause: a delivered match raises recall and the metric alike.",
        f"{data.days.first}..{data.days.last}",
    )
    overall = _overall(data, ALL)
    recall = overall["covered"] / overall["matches"]
    lifts = [
        {metric_of(row): row["lift"] for row in outcome.rows if row["variant"] == outcome.primaries[0]["variant"]}
        for outcome in data.experiments
        if outcome.primaries and outcome.primaries[0]["verdict"] != INVALID and not any(_overrun(outcome, data))
    ]
    rows = []
    for metric, daily in _business_metrics(data):
        pairs = [
            (own[Metric()], own[metric])
            for own in lifts
            if own.get(Metric()) is not None and own.get(metric) is not None
        ]
        by_day = _told(correlation.across_days(recall, daily), "days", f"needs {correlation.MIN_DAYS} varying days")
        by_experiment = _told(
            correlation.across_experiments(pairs), "experiments", f"needs {correlation.MIN_EXPERIMENTS} experiments"
        )
        rows.append([Cell(metric.label), by_day, by_experiment])
    columns = ["business metric", "across days", "across experiments' lifts"]
    section.tables.append(Table("Correlations with recall", columns, rows))
    return section


def _overall(data: ReportData, signal: str) -> pd.DataFrame:
    rows = data.daily["backward", signal, WHOLE]
    return (
        rows[(rows["provider"] == ALL) & (rows["day"] >= pd.Timestamp(data.days.first))].set_index("day").sort_index()
    )


def _business_metrics(data: ReportData) -> Iterator[tuple[Metric, "pd.Series[float]"]]:
    """By day. Outside an experiment, "per user" is over the users that anything was retrieved for."""
    last, volumes = list(data.settings.stage_logs)[-1], data.volumes.set_index("day")
    served, delivered = volumes[volumes["log"] == "retrieved"]["users"], volumes[volumes["log"] == last]["pairs"]
    for signal in data.signals:
        yield Metric(PER_USER, signal), _overall(data, signal)["matches"] / served
    for signal in data.signals if data.settings.stages else ():
        seen = data.stages[(data.stages["signal"] == signal) & (data.stages["stage"] == last)].set_index("day")["seen"]
        yield Metric(CLICK_THROUGH if signal == ALL else CONVERSION, signal, last), seen / delivered


def _told(found: Correlation | None, points: str, otherwise: str) -> Cell:
    if not found:
        return Cell(otherwise)
    detail = f"{found.low:+.2f} to {found.high:+.2f}, over {found.points} {points}"
    return Cell(
        f"{found.value:+.2f}{'' if found.is_clear else ', unclear'}", found.value, found.low, found.high, detail
    )
