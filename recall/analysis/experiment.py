"""Did a variant win, and for whom? It reads what the last run or backfill stored."""

from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import Any

import sqlalchemy as sa

from recall.analysis.selection import Period, Selection, published_days
from recall.core.days import between
from recall.core.errors import NoResult, UsageError
from recall.core.names import ALL, segment_order
from recall.core.rows import Row
from recall.core.units import Kind
from recall.metrics.experiments.measures import RECALL, Metric
from recall.metrics.experiments.results import BETTER, WORSE
from recall.metrics.tables import method_version
from recall.pipeline.context import read_only_context
from recall.pipeline.experiments import analyse_experiment
from recall.pipeline.retrievals import last_arrivals
from recall.planning.entry_attributes import user_dimensions
from recall.planning.experiments import experiment_inputs
from recall.settings import Settings
from recall.settings.experiment import Experiment
from recall.settings.fields import composed, suggestion
from recall.warehouse import tables
from recall.warehouse.database import Warehouse, reading
from recall.warehouse.ledger import read_ledger


def metric_of(row: Row) -> Metric:
    return Metric(*(row[name] for name in Metric._fields))


@dataclass(frozen=True)
class Outcome:
    name: str
    experiment: Experiment
    status: Row
    rows: list[Row]
    """In reading order."""
    published: dict[tuple[str, str], list[date]]
    """The days of its result on which each stage and signal is published."""

    @property
    def has_ended(self) -> bool:
        return bool(self.experiment.end) and self.status.get("last_day") == self.experiment.end

    @property
    def notes(self) -> list[str]:
        return list(filter(None, (self.status.get("notes") or "").split("\n")))

    @property
    def primaries(self) -> list[Row]:
        """One for each variant but the holdout, by what is at stake."""
        return [row for row in self.rows if row["is_primary"]]

    def days_of(self, row: Row) -> list[date]:
        """A signal matures late, and a stage may lag, so a row may have fewer days than the experiment."""
        days = self.published.get((row["stage"], row["signal"]), [])
        return days if len(days) >= row["days"] else between(self.status["first_day"], self.status["last_day"])

    def others(self, primary: Row, verdict: str) -> list[Row]:
        """The variant's other metrics that have this verdict: recall last, and the largest lifts first."""
        own = [row for row in self.rows if (row["variant"], row["verdict"]) == (primary["variant"], verdict)]
        own.sort(key=lambda row: (row["metric"] == RECALL, -abs(row["lift"] or 0)))
        return [row for row in own if not row["is_primary"]]


def experiment(
    settings: Settings, name: str, by: str | None, against: str | None = None
) -> tuple[Outcome, list[list[Row]], Selection]:
    """Also returns its rows by segment for each variant and metric, and its days."""
    if name not in settings.experiments:
        known = suggestion(name, settings.experiments) if settings.experiments else "The settings have no experiments."
        raise UsageError(f"There is no experiment {name!r}. {known}")
    with reading(settings) as warehouse:
        outcome = read_outcome(settings, warehouse, name)
        groups = [] if by is None else read_segments(settings, warehouse, outcome, by)
        if outcome.rows and against is not None and composed(against) != outcome.experiment.control:
            outcome, groups = _against(settings, warehouse, outcome, composed(against), by)
        if outcome.rows and (groups or by is None):
            period = Period(outcome.status["first_day"], outcome.status["last_day"])
            return outcome, groups, published_days(settings, warehouse).within(period)
    if by is not None and by not in (allowed := user_dimensions(settings)):
        choices = suggestion(by, allowed) if allowed else "List user_activity, or an attribute of users, in segments."
        if by not in settings.segments:
            raise UsageError(f"{by!r} is not in segments. {choices}")
        raise UsageError(
            f"An experiment cannot be split by {by}, which describes a match and not a user. A treatment can change "
            f"what users choose, so its segments would not hold like users in both arms. {choices}"
        )
    why, what = " ".join(outcome.notes), "no result" if by is None else f"no result by {by}"
    is_told = why and (not outcome.rows or str(by) in why or "frozen" in why)
    raise NoResult(f"The experiment {name} has {what}. {why if is_told else '`recall run` analyses it.'}")


def _against(
    settings: Settings, warehouse: Warehouse, stored: Outcome, arm: str, by: str | None
) -> tuple[Outcome, list[list[Row]]]:
    """Only comparisons with the control are stored, so these are worked out from the workspace."""
    if arm not in (arms := stored.status["arms"]):
        raise UsageError(f"The experiment {stored.name} has no arm {arm!r}. {suggestion(arm, arms)}")
    with read_only_context(settings) as context:
        partitions = context.workspace.partitions()
        arrivals = last_arrivals(context, partitions)
        wanted = experiment_inputs(
            settings, stored.name, read_ledger(warehouse), arrivals, partitions, method_version()
        )
        if wanted.problem or wanted.question != stored.status["question"]:
            why = wanted.problem or "Its settings have changed since `recall run` analysed it."
            raise NoResult(f"The experiment {stored.name} cannot be compared against {arm}. {why}")
        found, status = analyse_experiment(context, stored.name, wanted, arrivals, arm)
    keys = {"recommender": settings.name, "experiment": stored.name}
    rows, segment_rows = (
        [{column.name: (keys | row)[column.name] for column in table.c} for row in own]
        for table, own in zip((tables.experiments, tables.experiment_segments), found, strict=True)
    )
    status["notes"] += f"\nAs {arm} is not the control, the verdicts allow for every pair of arms."
    status["any_difference_p_value"] = stored.status["any_difference_p_value"]
    planned = stored.experiment.model_copy(update={"control": arm})
    outcome = Outcome(stored.name, planned, stored.status | status, _in_order(settings, rows, rows), stored.published)
    return outcome, _grouped(settings, outcome, [row for row in segment_rows if row["dimension"] == by])


def read_outcome(settings: Settings, warehouse: Warehouse, name: str) -> Outcome:
    """One that no run has seen has no status."""
    [status] = _read(warehouse, tables.experiment_status, experiment=name) or [{}]
    rows, published = _read(warehouse, tables.experiments, experiment=name), dict[tuple[str, str], list[date]]()
    if status.get("first_day"):
        units = tables.units.c
        selected = warehouse.select(tables.units, "stage", "signal", "day").filter_by(kind=Kind.BACKWARD.value)
        selected = selected.where(
            units.sources.is_not(None), units.day.between(status["first_day"], status["last_day"])
        )
        for stage, signal, day in warehouse.connection.execute(selected.order_by(units.day)):
            published.setdefault((stage, signal), []).append(day)
    return Outcome(name, settings.experiments[name], status, _in_order(settings, rows, rows), published)


def read_segments(settings: Settings, warehouse: Warehouse, outcome: Outcome, dimension: str) -> list[list[Row]]:
    """For each variant and metric, the rows of one dimension."""
    table = tables.experiment_segments
    rows = _read(warehouse, table, experiment=outcome.name, dimension=dimension) if warehouse.has(table) else []
    return _grouped(settings, outcome, rows)


def _grouped(settings: Settings, outcome: Outcome, rows: list[Row]) -> list[list[Row]]:
    rows = sorted(rows, key=lambda row: segment_order(row["dimension"], row["segment"]))
    groups = groupby(_in_order(settings, rows, outcome.rows), lambda row: (row["variant"], metric_of(row)))
    return [list(own) for _, own in groups]


def _read(warehouse: Warehouse, table: sa.Table, **values: str) -> list[Row]:
    return [dict(row) for row in warehouse.connection.execute(warehouse.select(table).filter_by(**values)).mappings()]


def _in_order(settings: Settings, rows: list[Row], overall: list[Row]) -> list[Row]:
    """The variants that are better on the primary metric, then the worse, then the rest, and last the holdout."""
    stakes = {
        row["variant"]: ({BETTER: 0, WORSE: 1}.get(row["verdict"], 2), -abs(row["difference"] or 0))
        for row in overall
        if row["is_primary"]
    }

    def place(row: Row) -> tuple[Any, ...]:
        is_holdout = row["variant"] == settings.experiments[row["experiment"]].holdout
        signal = [ALL, *settings.signals, row["signal"]].index(row["signal"])
        stage = [*settings.stage_logs, row["stage"]].index(row["stage"])
        metric = row["metric"] != RECALL, signal, stage, row["provider"] != ALL, row["provider"], row["metric"]
        return is_holdout, stakes.get(row["variant"], ()), row["variant"], metric

    return sorted(rows, key=place)
