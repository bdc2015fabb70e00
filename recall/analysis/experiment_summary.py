"""An experiment's stored result, and what it says in words. The command and the report share it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from recall.core.names import ALL, segment_order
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
                if metric[:2] == (RECALL, ALL) and metric.provider == ALL and row["verdict"] in (INCONCLUSIVE, WORSE)
            ]
            detail += (
                [f"The gain no longer shows at stage {stages[0]}."]
                if stages and own[Metric()]["verdict"] == BETTER
                else []
            )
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
    status = {row["experiment"]: row for row in _read(warehouse, tables.experiment_status)}
    rows = sorted(_read(warehouse, tables.experiments), key=lambda row: _reading_order(settings, row))
    return [
        ExperimentSummary(name, experiment, status.get(name, {}), [row for row in rows if row["experiment"] == name])
        for name, experiment in sorted(settings.experiments.items(), key=lambda item: item[1].start, reverse=True)
    ]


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
