"""An experiment's stored result, and what it says in words. The command and the report share it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from recall.core.names import ALL
from recall.core.wording import counted, percent, sentence
from recall.metrics.experiments.inference import days_to_detect
from recall.metrics.experiments.measures import CLICK_THROUGH, CONVERSION, PER_USER, RECALL, Metric
from recall.metrics.experiments.results import BETTER, INCONCLUSIVE, INVALID, WORSE, Row
from recall.settings import Settings
from recall.settings.experiment import Experiment
from recall.warehouse import tables
from recall.warehouse.database import Warehouse

_DEFAULT_LIFT = 0.02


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
        headline = f"In {self.name}, {primary['variant']} is {primary['verdict']} on {metric_of(primary).label}."
        values = f"{spell(primary, 'variant_value')} against {spell(primary, 'control_value')}"
        detail = [f"It has {values} for {self.experiment.control}."]
        if primary["verdict"] in (BETTER, WORSE):
            moved = [
                metric.provider
                for metric, row in own.items()
                if metric.signal == ALL and metric.provider != ALL and row["verdict"] == primary["verdict"]
            ]
            detail += [f"The change is in {', '.join(moved)}."] if moved else []
            stages = [
                metric.stage
                for metric, row in own.items()
                if metric[:2] == (RECALL, ALL) and metric.provider == ALL and row["verdict"] != BETTER
            ]
            detail += (
                [f"The gain no longer shows at stage {stages[0]}."]
                if stages and own[Metric()]["verdict"] == BETTER
                else []
            )
        return headline, " ".join([*detail, *_guardrails(own)])

    def outlook(self, primary: Row, lift: float = _DEFAULT_LIFT) -> Iterator[str]:
        if primary["detectable"] is None or not primary["control_value"]:
            return
        smallest = percent(primary["detectable"] / primary["control_value"])
        yield f"The smallest lift that {primary['variant']} could show so far is {smallest}."
        days = days_to_detect(
            lift * primary["control_value"],
            primary["error"],
            primary["error_decay"],
            primary["days"],
            self.experiment.planned_days,
            primary["alpha"],
        )
        if days != 0:
            more = f"about {counted(days, 'more day')}" if days else "over a year more, or more users"
            yield f"A lift of {percent(lift)} would need {more}."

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


def _guardrails(rows: dict[Metric, Row]) -> Iterator[str]:
    groups = {
        "matches and signals per user": (PER_USER,),
        "click-through and conversion of delivered matches": (CLICK_THROUGH, CONVERSION),
    }
    quiet = []
    for name, kinds in groups.items():
        own = {metric: row["verdict"] for metric, row in rows.items() if metric.metric in kinds}
        yield from (
            f"{sentence(metric.label)} is {verdict}." for metric, verdict in own.items() if verdict in (BETTER, WORSE)
        )
        quiet += [name] if set(own.values()) == {INCONCLUSIVE} else []
    if quiet:
        yield f"Inconclusive: {'; '.join(quiet)}."


def read_summaries(settings: Settings, warehouse: Warehouse) -> list[ExperimentSummary]:
    """One for each experiment in the settings, the latest first. One that no run has seen has no status."""

    def read(table: Any) -> list[Row]:
        return [dict(row) for row in warehouse.connection.execute(warehouse.select(table)).mappings()]

    signals, stages = [ALL, *settings.signals], list(settings.stage_logs)

    def reading_order(row: Row) -> tuple[Any, ...]:
        signal, stage = (
            names.index(row[key]) if row[key] in names else len(names)
            for names, key in ((signals, "signal"), (stages, "stage"))
        )
        return row["variant"], row["metric"] != RECALL, signal, stage, row["provider"] != ALL, row["provider"]

    status, rows = (
        {row["experiment"]: row for row in read(tables.experiment_status)},
        sorted(read(tables.experiments), key=reading_order),
    )
    return [
        ExperimentSummary(name, experiment, status.get(name, {}), [row for row in rows if row["experiment"] == name])
        for name, experiment in sorted(settings.experiments.items(), key=lambda item: item[1].start, reverse=True)
    ]
