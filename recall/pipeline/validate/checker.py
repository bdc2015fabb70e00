"""Runs every suite on a batch's staged rows, and traces each failure to the units at fault."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

import pandas as pd

from recall.core.process import silenced
from recall.core.queries import query
from recall.core.units import Kind, Unit
from recall.engines.duckdb.session import DuckDB
from recall.metrics.input_checks import INPUT_CHECKS
from recall.metrics.spec import Check
from recall.metrics.tables import TABLES, metrics, tables_of
from recall.pipeline.inputs import BatchInputs
from recall.pipeline.validate import user_suites
from recall.pipeline.validate.expectations import Observation, run_invariants
from recall.pipeline.validate.library import LOGGER, gxe
from recall.pipeline.validate.results import CheckResult, Validation
from recall.pipeline.validate.suite_files import SuiteFile
from recall.planning.batches import Batch

_UNIT_COLUMNS = ["unit_kind", "unit_stage", "unit_signal"]
_MAX_ADVICE_RECORDED = 5
_ROWS_A_FRAME = 200_000


@silenced(LOGGER)
def check_batch(db: DuckDB, batch: Batch, inputs: BatchInputs, suites: Sequence[SuiteFile]) -> Validation:
    checker = _Checker(db, batch, inputs)
    built_in = {"inputs": INPUT_CHECKS} if batch.direction is Kind.BACKWARD else {}
    of_tables = {spec.name: spec.checks for spec in tables_of(batch.direction, inputs.settings)}
    for table, checks in (built_in | of_tables).items():
        for name, own in checks.items():
            rows = (
                query(f"validate/{name}", inputs)
                if name
                else f"select *, {TABLES[table].unit_columns} from {inputs(table)}"
            )
            for frame in _in_frames(db, rows):
                checker.run_built_in(table, frame, own)
    for suite_file in suites:
        checker.run_users(suite_file)
    return checker.validation


def _in_frames(db: DuckDB, rows: str) -> Iterator[pd.DataFrame]:
    """Whole days at a time. Many providers and segments make more rows than pandas should hold."""
    with db.scope():
        table, size, after = db.temporary(rows), 0, date.min
        days = db.rows(f"select day, count(*) from {table} group by day order by day")
        for day, count in days:
            if (size := size + count) >= _ROWS_A_FRAME or day == days[-1][0]:
                yield db.frame(f"from {table} where day > $after and day <= $day", after=after, day=day)
                size, after = 0, day


class _Checker:
    def __init__(self, db: DuckDB, batch: Batch, inputs: BatchInputs) -> None:
        self._db, self._batch, self._inputs = db, batch, inputs
        self.validation = Validation()

    def run_built_in(self, table: str, rows: pd.DataFrame, checks: Sequence[Check]) -> None:
        outcomes = run_invariants(rows, [getattr(gxe, each.rule.expectation)(**each.rule.arguments) for each in checks])
        for check, outcome in zip(checks, outcomes, strict=True):
            at_fault = rows.loc[outcome.unexpected] if outcome.unexpected or outcome.success else rows
            days = sorted({day.date() for day in (rows if outcome.success else at_fault)["day"].unique()})
            faults = [{str(name): value for name, value in row.items()} for row in at_fault.to_dict("records")]
            advice = dict.fromkeys((row["day"].date(), _unit_of(row), check.advice.format_map(row)) for row in faults)
            if advice and check.severity == "warn":
                said = " ".join(list(dict.fromkeys(text for *_, text in advice))[:_MAX_ADVICE_RECORDED])
                outcome = outcome._replace(observed=f"{outcome.observed}. {said}")
            self._record(days, table, check.name, check.severity, outcome)
            for day, unit, text in advice:
                if check.severity == "warn":
                    self.validation.warnings.append((day, text))
                else:
                    self._block(day, [unit] if unit else [], f"It failed the check '{check.name}'. {text}")

    def run_users(self, suite: SuiteFile) -> None:
        table, expectations = suite.setting.table, user_suites.parse_suite(suite)
        severities = dict(zip(map(id, expectations), suite.severities, strict=True))
        spec = replace(metrics, kind=Kind.BACKWARD, stage=None) if table == "recall_daily" else TABLES[table]
        days = sorted({decision.unit.day for decision in self._batch.of_kind(spec.kind or self._batch.direction)})
        if not days:
            return
        rows = self._db.frame(f"from {self._inputs(table)}")
        units = self._db.frame(f"select day, {spec.unit_columns} from {self._inputs(table)}")
        for checked, expectation, outcome in user_suites.check_days(rows, days, expectations):
            name, outcome = user_suites.name_of(expectation), user_suites.without_ids(table, expectation, outcome)
            severity = severities[id(expectation)]
            self._record(checked, table, name, severity, outcome)
            if outcome.success:
                continue
            reason = f"{name} in {suite.setting.suite.name} failed on {table}"
            if severity == "warn":
                self.validation.warnings.append((checked[0], f"{reason}. See recall_checks."))
            else:
                traced = units.loc[outcome.unexpected].drop_duplicates().itertuples(index=False)
                self._block(checked[0], [_unit(*row) for row in traced], f"{reason}: {outcome.observed}.")

    def _record(self, days: Sequence[date], table: str, name: str, severity: str, outcome: Observation) -> None:
        result = CheckResult(days[0], days[-1], table, name, severity, outcome.success, outcome.observed)
        self.validation.results.append(result)

    def _block(self, day: date, traced: list[Unit], reason: str) -> None:
        """Block the units of recall at fault. Where none can be singled out, nothing new is published for the day."""
        due = self._batch.due
        culprits = [unit for unit in traced if unit in due and unit.kind.is_recall]
        self.validation.blocked += [(unit, reason) for unit in culprits or due if unit.day == day]


def _unit_of(row: dict[str, Any]) -> Unit | None:
    return _unit(row["day"], *(row[name] for name in _UNIT_COLUMNS)) if "unit_kind" in row else None


def _unit(day: pd.Timestamp, kind: str, stage: str, signal: str) -> Unit:
    return Unit(day.date(), Kind(kind), stage, signal)
