"""Runs every suite on a batch's staged rows, and traces each failure to the units at fault."""

from collections.abc import Sequence
from datetime import date
from typing import Any

import pandas as pd

from recall.checks import users
from recall.checks.built_in import SUITES, Suite
from recall.checks.results import CheckResult, Verdict
from recall.checks.runner import Outcome, run_invariants
from recall.checks.suite_files import SuiteFile
from recall.engines.duckdb.session import Duck
from recall.planning.batches import Batch
from recall.planning.units import Kind, Unit
from recall.queries import query
from recall.warehouse.ownership import OWNED

_UNIT_COLUMNS = ["unit_kind", "unit_stage", "unit_signal"]
_MAX_ADVICE_RECORDED = 5


def check_batch(duck: Duck, batch: Batch, suites: Sequence[SuiteFile]) -> Verdict:
    """The staged tables, and those that `sql/validate/` compares them with, must be open in `duck`."""
    checker = _Checker(duck, batch)
    for suite in SUITES:
        if batch.direction in suite.directions:
            checker.run_built_in(suite)
    for suite_file in suites:
        checker.run_users(suite_file)
    return checker.verdict


class _Checker:
    def __init__(self, duck: Duck, batch: Batch) -> None:
        self._duck, self._batch = duck, batch
        self.verdict = Verdict()

    def run_built_in(self, suite: Suite) -> None:
        rows = self._duck.frame(query(f"validate/{suite.query}"))
        if rows.empty:
            return
        outcomes = run_invariants(rows, [check.expectation for check in suite.checks])
        for check, outcome in zip(suite.checks, outcomes, strict=True):
            at_fault = rows.loc[outcome.unexpected] if outcome.unexpected or outcome.success else rows
            days = sorted({day.date() for day in (rows if outcome.success else at_fault)["day"].unique()})
            faults = [{str(name): value for name, value in row.items()} for row in at_fault.to_dict("records")]
            advice = dict.fromkeys((row["day"].date(), _unit_of(row), check.advice.format_map(row)) for row in faults)
            if advice and check.severity == "warn":
                said = " ".join(list(dict.fromkeys(text for *_, text in advice))[:_MAX_ADVICE_RECORDED])
                outcome = outcome._replace(observed=f"{outcome.observed}. {said}")
            self._record(days, suite.table, check.name, check.severity, outcome)
            for day, unit, text in advice:
                if check.severity == "warn":
                    self.verdict.warnings.append((day, text))
                else:
                    self._block(day, [unit] if unit else [], f"It failed the check '{check.name}'. {text}")

    def run_users(self, suite: SuiteFile) -> None:
        table, severity = suite.setting.table, suite.setting.severity
        expectations = users.parse_suite(suite)
        owned = OWNED["recall_metrics" if table == "recall_daily" else table]
        kind = Kind.BACKWARD if table == "recall_daily" else owned.kind or self._batch.direction
        days = sorted({decision.unit.day for decision in self._batch.of_kind(kind)})
        if not days:
            return
        rows = self._duck.frame(f"from {table}")
        owners = owned._replace(kind=kind, stage=None) if table == "recall_daily" else owned
        units = self._duck.frame(f"select day, {owners.unit_columns} from {table}")
        for checked, expectation, outcome in users.check_days(rows, days, expectations):
            name, outcome = users.name_of(expectation), users.without_ids(table, expectation, outcome)
            self._record(checked, table, name, severity, outcome)
            if outcome.success:
                continue
            reason = f"{name} in {suite.setting.suite.name} failed on {table}"
            if severity == "warn":
                self.verdict.warnings.append((checked[0], f"{reason}. See recall_checks."))
            else:
                traced = units.loc[outcome.unexpected].drop_duplicates().itertuples(index=False)
                self._block(checked[0], [_unit(*row) for row in traced], f"{reason}: {outcome.observed}.")

    def _record(self, days: Sequence[date], table: str, name: str, severity: str, outcome: Outcome) -> None:
        result = CheckResult(days[0], days[-1], table, name, severity, outcome.success, outcome.observed)
        self.verdict.results.append(result)

    def _block(self, day: date, traced: list[Unit], reason: str) -> None:
        """Block the units of recall at fault. Where none can be singled out, nothing new is published for the day."""
        due = self._batch.due
        culprits = [unit for unit in traced if unit in due and unit.kind.is_recall]
        self.verdict.blocked += [(unit, reason) for unit in culprits or due if unit.day == day]


def _unit_of(row: dict[str, Any]) -> Unit | None:
    return _unit(row["day"], *(row[name] for name in _UNIT_COLUMNS)) if "unit_kind" in row else None


def _unit(day: pd.Timestamp, kind: str, stage: str, signal: str) -> Unit:
    return Unit(day.date(), Kind(kind), stage, signal)
