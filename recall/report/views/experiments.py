"""Experiments, and how far recall itself can be trusted."""

import heapq
from collections.abc import Iterator

import pandas as pd

from recall.analysis import correlation
from recall.analysis.caveats import Trouble
from recall.analysis.correlation import Correlation
from recall.analysis.experiment import Outcome, metric_of
from recall.analysis.wording import experiments as words
from recall.core.names import ALL
from recall.core.rows import Row
from recall.core.wording import counted, percent
from recall.metrics.experiments.measures import CLICK_THROUGH, CONVERSION, PER_USER, Metric
from recall.metrics.experiments.results import INVALID
from recall.report.data import EXPERIMENTS_SHOWN, WHOLE, ReportData
from recall.report.diagnosis import Diagnosis
from recall.report.figures import on_days
from recall.report.findings import experiment_verdict
from recall.report.layout import BLUE, GREY, ORANGE, Bar, Bars, Cell, Section, Table, count_cell, share_cell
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


def experiment(outcome: Outcome, diagnosis: Diagnosis) -> Section:
    section = Section(f"Experiment {outcome.name}")
    if not outcome.rows:
        section.notes = outcome.notes or ["No run has analysed it yet."]
        return section
    section.footnote = (
        "The thick bar is the plain 95% interval, for one look at one metric. The numbers and the verdict follow the "
        "thin one, which allows for looking every day and at many metrics."
    )
    section.days, (title, arms) = words.span_of(outcome), words.arms(outcome)
    section.verdicts = [experiment_verdict(outcome, "", section.days)] if outcome.primaries else []
    section.caveats = [*_overrun(outcome, diagnosis.data), *outcome.notes]
    section.notes = [" ".join([words.size(outcome), *words.precision(outcome)])]
    rows = [[each if isinstance(each, str) else count_cell(each) for each in row.values()] for row in arms]
    section.tables.append(Table(str(title), list(arms[0]), rows))
    for variant in dict.fromkeys(row["variant"] for row in outcome.rows):
        if variant != outcome.experiment.holdout:
            section.charts += forests(outcome, variant, diagnosis.signal)
    return section


def by_segment(outcome: Outcome, data: ReportData) -> Section | None:
    if not (found := {by: own for (name, by), own in data.experiment_segments.items() if name == outcome.name and own}):
        return None
    section = Section(
        f"Experiment {outcome.name}, by segment",
        "The primary metric, by users' attributes as they were at entry. Verdicts allow for the number of segments.",
        words.span_of(outcome, *outcome.primaries[:1]),
        notes=[" ".join(words.segment_sentences(outcome.name, groups)) for groups in found.values()],
    )
    for rows in (rows for groups in found.values() for rows in groups):
        dimension, variant = rows[0]["dimension"], rows[0]["variant"]
        measured = [row for row in rows if row["difference"] is not None]
        largest = {row["segment"] for row in heapq.nlargest(_SEGMENTS_SHOWN, measured, key=lambda row: row["users"])}
        if drawn := {row["segment"]: row for row in measured if row["segment"] in largest}:
            title = f"{variant} against {outcome.experiment.control} in {outcome.name}, by {dimension}"
            title += f": the {_SEGMENTS_SHOWN} largest segments" if len(drawn) < len(measured) else ""
            section.charts.append(forest(title, dimension, drawn, shares_scale=True))
    return section


def _overrun(outcome: Outcome, data: ReportData) -> Iterator[str]:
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
    section.caveats += [each.text for each in diagnosis.caveats if each.trouble is Trouble.LOGS_DISAGREE]
    if attributed and bars:
        section.notes += diagnosis.undrawn
        section.charts.append(Bars("Recall on all matches and on organic ones", "provider", bars))
    if outcome := next((each for each in diagnosis.data.experiments if _holdout_rows(each)), None):
        _add_holdout(section, outcome, diagnosis.data)
    else:
        section.notes.append("For an unbiased reading, set an experiment's holdout, which is shown nothing.")
    return section


def _holdout_rows(outcome: Outcome) -> list[Row]:
    own = (row for row in outcome.rows if row["variant"] == outcome.experiment.holdout and row["verdict"] != INVALID)
    return [row for row in own if metric_of(row) == Metric(provider=row["provider"]) and row["difference"] is not None]


def _add_holdout(section: Section, outcome: Outcome, data: ReportData) -> None:
    rows = [row for row in _holdout_rows(outcome) if row["provider"] in (ALL, *data.providers)]
    control, holdout, span = outcome.experiment.control, rows[0]["variant"], words.span_of(outcome)
    users = counted(outcome.status["arms"][holdout]["users_with_matches"], "user")
    recall = f"recall on all matches was {percent(rows[0]['variant_value'])} on {span}"
    section.caveats += _overrun(outcome, data)
    section.notes.append(f"In the holdout of {outcome.name}, {recall}, over {users} with matches.")
    arms = ((control, "control_value", GREY), (holdout, "variant_value", ORANGE))
    bars = [Bar(row["provider"], arm, row[column], 1, colour) for row in rows for arm, column, colour in arms]
    numbers = [[row["provider"], *(share_cell(row[column]) for _, column, _ in arms)] for row in rows]
    table = Table(f"The holdout of {outcome.name}, {span}", ["provider", control, holdout], numbers)
    section.charts.append(Bars(table.title, "provider", bars, table, is_fixed=True))


def predicts(data: ReportData) -> Section:
    section = Section(
        "Does recall predict business results?",
        "Correlations of overall recall with each business metric, with 95% intervals. Across days, they are of daily "
        "changes with weekdays removed, and show no cause: a delivered match raises recall and the metric alike.",
        data.days.span,
    )
    overall = _overall(data, ALL)
    recall = overall["covered"] / overall["matches"]
    lifts = []
    for outcome in data.experiments:
        if outcome.primaries and outcome.primaries[0]["verdict"] != INVALID and not any(_overrun(outcome, data)):
            first = min(row["variant"] for row in outcome.primaries)  # To take the winner would select on the outcome.
            rows_of = (row for row in outcome.rows if row["variant"] == first and row["lift"] is not None)
            lifts.append({metric_of(row): row["lift"] for row in rows_of})
    rows = []
    for metric, daily in _business_metrics(data):
        pairs = [(own[Metric()], own[metric]) for own in lifts if Metric() in own and metric in own]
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
    return on_days(rows[rows["provider"] == ALL], data.days.dates).set_index("day").sort_index()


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
