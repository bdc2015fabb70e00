"""An experiment's stored result, and what it says in words. The command and the report share it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any

import sqlalchemy as sa

from recall.analysis.spelling import listed
from recall.core.days import between
from recall.core.names import ALL, RETRIEVED, segment_order
from recall.core.units import Kind
from recall.core.wording import counted, percent, sentence
from recall.metrics.experiments.forecast import MAX_DAYS_AHEAD, days_to_detect
from recall.metrics.experiments.inference import MIN_USERS
from recall.metrics.experiments.measures import CLICK_THROUGH, CONVERSION, PER_USER, RECALL, Metric
from recall.metrics.experiments.results import BETTER, INCONCLUSIVE, INVALID, TOO_FEW_USERS, WORSE, Row
from recall.settings import Settings
from recall.settings.experiment import Experiment
from recall.warehouse import tables
from recall.warehouse.database import Warehouse

DEFAULT_LIFT = 0.02


def metric_of(row: Row) -> Metric:
    return Metric(*(row[name] for name in Metric._fields))


def spell(row: Row, column: str) -> str:
    """A value in its metric's unit, or a difference with its sign."""
    value, is_level = row[column], column.endswith("_value")
    if value is None:
        return "n/a"
    if row["metric"] == PER_USER:
        return f"{value:.3g}" if is_level else f"{value:+.3g}"
    return percent(value) if is_level else f"{value * 100:+.2f}"


@dataclass(frozen=True)
class ExperimentSummary:
    name: str
    experiment: Experiment
    status: Row
    rows: list[Row]
    """In reading order."""
    published: dict[tuple[str, str], list[date]]
    """The days of its result on which each stage and signal is published."""

    @property
    def span(self) -> str:
        return _span(self.status["first_day"], self.status["last_day"])

    @property
    def has_ended(self) -> bool:
        return bool(self.experiment.end) and self.status.get("last_day") == self.experiment.end

    def days_of(self, row: Row) -> list[date]:
        """A signal matures late, and a stage may lag, so a row may have fewer days than the experiment."""
        days = self.published.get((row["stage"], row["signal"]), [])
        return days if len(days) >= row["days"] else list(between(self.status["first_day"], self.status["last_day"]))

    def span_of(self, row: Row) -> str:
        days = self.days_of(row)
        span = _span(days[0], days[-1])
        return span if len(days) == row["days"] else f"{row['days']} of the days {span}"

    @property
    def notes(self) -> list[str]:
        return list(filter(None, (self.status.get("notes") or "").split("\n")))

    @property
    def size(self) -> str:
        status = self.status
        arms = ", ".join(
            f"{name} {arm['users']:,} ({arm['users_with_matches']:,} with matches)"
            for name, arm in sorted(status["arms"].items())
        )
        split = "" if status["split_p_value"] is None else f" Sample-ratio p = {status['split_p_value']:.2g}."
        left_out = f"{counted(status['users_in_two_variants'], 'user')} seen in two variants and left out"
        return f"{status['first_day']} to {status['last_day']}. Users: {arms}; {left_out}.{split}"

    @property
    def primaries(self) -> list[Row]:
        return [row for row in self.rows if row["is_primary"]]

    def verdict(self, primary: Row) -> tuple[str, str]:
        """A headline and its detail."""
        own = {metric_of(row): row for row in self.rows if row["variant"] == primary["variant"]}
        found = (
            f"has {TOO_FEW_USERS} for a verdict" if primary["verdict"] == TOO_FEW_USERS else f"is {primary['verdict']}"
        )
        headline = f"In {self.name}, {primary['variant']} {found} on {metric_of(primary).label}."
        values = f"{spell(primary, 'variant_value')} against {spell(primary, 'control_value')}"
        detail = [f"It has {values} for {self.experiment.control}{_difference(primary)}."]
        if primary["verdict"] in (BETTER, WORSE):
            detail += _where_recall_moved(own, primary)
        return headline, " ".join([*detail, *_guardrails(own)])

    def outlook(self, primary: Row, lift: float = DEFAULT_LIFT) -> Iterator[str]:
        """What it could show by now, and how much longer it needs."""
        days, planned = primary["days"], primary["planned_days"]
        if primary["verdict"] == TOO_FEW_USERS:
            yield _when_enough(primary)
        if primary["detectable"] is None or not primary["control_value"] or primary["verdict"] == INVALID:
            return
        smallest = percent(primary["detectable"] / primary["control_value"])
        shown = f"lift of {smallest} in {primary['variant']} would show four times in five."
        if days == planned:
            yield f"All its days are in. A true {shown}"
        elif self.has_ended:
            yield f"It has ended, with {counted(days, 'day')} measured. A true {shown}"
        else:
            yield f"So far, a true {shown}"
        # A frozen result from before alpha spending has an end but no planned days, and no days to come.
        if self.experiment.end and not planned:
            return
        wanted = lift * primary["control_value"]
        more = days_to_detect(wanted, primary["error"], primary["error_decay"], days, planned, primary["alpha"])
        if more:
            yield f"A lift of {percent(lift)} would need about {counted(more, 'more day')}."
        elif more is None and _ends_within_a_year(primary):
            yield f"A lift of {percent(lift)} would need more users than it has by its planned end."
        elif more is None:
            yield f"A lift of {percent(lift)} would need over a year more, or more users."

    def adjustment(self, primary: Row) -> Iterator[str]:
        """What CUPED gives. It says nothing of a frozen result from before there was any."""
        users, saved = self.status["users_with_pre_period"], primary["variance_saved"]
        if primary["verdict"] == INVALID:
            return
        if saved is not None:
            ends = f"{spell(primary, 'cuped_ci_low')} to {spell(primary, 'cuped_ci_high')}"
            yield (
                f"Adjusted by each user's pre-period (CUPED), the difference for {primary['variant']} is "
                f"{spell(primary, 'cuped_difference')} ({ends}, for one look). "
                f"That saves {f'{saved:.0%}' if saved >= 0.005 else 'none'} of the variance."
            )
        elif users == 0:
            yield "There is no pre-period to adjust by (CUPED): no user has a published match from before entering."
        elif users and primary["error"]:
            yield f"The pre-period says nothing of {metric_of(primary).label}, so CUPED saves none of the variance."

    @property
    def holdout_rows(self) -> list[Row]:
        """The holdout's recall of all matches at stage `retrieved`, for each provider."""
        return [
            row
            for row in self.rows
            if row["variant"] == self.experiment.holdout and metric_of(row) == Metric(provider=row["provider"])
        ]

    @property
    def holdout_recall(self) -> dict[str, float]:
        """By provider, over all matches."""
        return {
            row["provider"]: row["variant_value"]
            for row in self.holdout_rows
            if row["variant_value"] is not None and row["verdict"] != INVALID
        }


def _span(first: date, last: date) -> str:
    return str(first) if first == last else f"{first}..{last}"


def _difference(row: Row) -> str:
    if row["verdict"] in (INVALID, TOO_FEW_USERS) or row["sequential_low"] is None:
        return ""
    unit = "" if row["metric"] == PER_USER else " points"
    ends = f"{spell(row, 'sequential_low')} to {spell(row, 'sequential_high')}"
    return f": {spell(row, 'difference')}{unit} (sequential interval {ends})"


def _where_recall_moved(rows: dict[Metric, Row], primary: Row) -> Iterator[str]:
    """Among the matches with the primary metric's signal."""
    recall = {metric: row["verdict"] for metric, row in rows.items() if metric[:2] == (RECALL, primary["signal"])}
    moved = [
        metric.provider
        for metric, verdict in recall.items()
        if metric.stage == RETRIEVED and metric.provider != ALL and verdict == primary["verdict"]
    ]
    if moved:
        way = "higher" if primary["verdict"] == BETTER else "lower"
        yield f"Recall is {way} for the {'providers' if moved[1:] else 'provider'} {listed(moved)}."
    stages = [
        metric.stage
        for metric, verdict in recall.items()
        if metric.provider == ALL and verdict in (INCONCLUSIVE, WORSE)
    ]
    if stages and recall.get(Metric(signal=primary["signal"])) == BETTER:
        yield f"The gain no longer shows at stage {stages[0]}."


def _ends_within_a_year(row: Row) -> bool:
    return bool(row["planned_days"] and row["planned_days"] - row["days"] <= MAX_DAYS_AHEAD)


def _when_enough(primary: Row) -> str:
    who = {RECALL: "users with matches", PER_USER: "users"}.get(primary["metric"], "users with deliveries")
    needs = f"A verdict on {primary['variant']} needs {MIN_USERS} {who} in each arm."
    if primary["days"] == primary["planned_days"]:
        return f"{needs} All its days are in, so there will not be enough."
    if more := primary["days_to_enough"]:
        return f"{needs} As users have been arriving, there should be enough in about {counted(more, 'more day')}."
    limit = "by its planned end" if _ends_within_a_year(primary) else "within a year"
    return f"{needs} As users have been arriving, there will not be enough {limit}."


def _guardrails(rows: dict[Metric, Row]) -> Iterator[str]:
    groups: dict[str, set[str]] = {}
    for metric, row in rows.items():
        if metric.metric == RECALL or row["is_primary"]:
            continue
        if row["verdict"] in (BETTER, WORSE):
            yield f"{sentence(metric.label)} is {row['verdict']}."
        per_user = "matches per user" if metric.signal == ALL else "signals per user"
        name = {CLICK_THROUGH: "click-through", CONVERSION: "conversion"}.get(metric.metric, per_user)
        groups.setdefault(name, set()).add(row["verdict"])
    if quiet := [name for name, verdicts in groups.items() if verdicts == {INCONCLUSIVE}]:
        yield f"The effect on {listed(quiet)} is inconclusive."


def read_summaries(settings: Settings, warehouse: Warehouse) -> list[ExperimentSummary]:
    """One for each experiment in the settings, the latest first. One that no run has seen has no status."""
    status = {row["experiment"]: row for row in _read(warehouse, tables.experiment_status)}
    rows = sorted(_read(warehouse, tables.experiments), key=lambda row: _reading_order(settings, row))
    return [
        ExperimentSummary(
            name,
            experiment,
            status.get(name, {}),
            [row for row in rows if row["experiment"] == name],
            _published_days(warehouse, status.get(name, {})),
        )
        for name, experiment in sorted(settings.experiments.items(), key=lambda item: item[1].start, reverse=True)
    ]


def _published_days(warehouse: Warehouse, status: Row) -> dict[tuple[str, str], list[date]]:
    found: dict[tuple[str, str], list[date]] = {}
    if status.get("first_day"):
        units = tables.units.c
        selected = warehouse.select(tables.units, "stage", "signal", "day").where(
            units.kind == Kind.BACKWARD.value,
            units.sources.is_not(None),
            units.day.between(status["first_day"], status["last_day"]),
        )
        for stage, signal, day in warehouse.connection.execute(selected.order_by(units.day)):
            found.setdefault((stage, signal), []).append(day)
    return found


def read_segments(settings: Settings, warehouse: Warehouse, name: str, dimension: str) -> list[Row]:
    """An experiment's rows for one dimension, in reading order."""
    table = tables.experiment_segments
    rows = _read(warehouse, table, experiment=name, dimension=dimension) if warehouse.has(table) else []
    return sorted(rows, key=lambda row: (_reading_order(settings, row), segment_order(dimension, row["segment"])))


def _read(warehouse: Warehouse, table: sa.Table, **values: str) -> list[Row]:
    selected = warehouse.select(table).where(*(table.c[name] == value for name, value in values.items()))
    return [dict(row) for row in warehouse.connection.execute(selected).mappings()]


def _reading_order(settings: Settings, row: Row) -> tuple[Any, ...]:
    signal, stage = (
        names.index(row[key]) if row[key] in names else len(names)
        for names, key in (([ALL, *settings.signals], "signal"), (list(settings.stage_logs), "stage"))
    )
    return (
        row["variant"],
        row["metric"] != RECALL,
        signal,
        stage,
        row["provider"] != ALL,
        row["provider"],
        row["metric"],
    )
