"""Runs Great Expectations on a frame, offline and quietly."""

import warnings
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import pandas as pd

from recall.core.errors import first_line
from recall.pipeline.validate.library import Expectation, configs, gx


class Observation(NamedTuple):
    success: bool
    observed: str
    unexpected: list[int]
    """The index of each row at fault, if the expectation is about single rows."""


@cache
def _batch_definition() -> Any:
    # Release 1.25 has no code that sends usage data. Should that return, this setting outranks the environment's.
    config = configs.DataContextConfig(
        store_backend_defaults=configs.InMemoryStoreBackendDefaults(),
        analytics_enabled=False,
        progress_bars=configs.ProgressBarsConfig(globally=False),
    )
    context = gx.get_context(project_config=config, mode="ephemeral")
    return (
        context.data_sources.add_pandas("staged")
        .add_dataframe_asset("rows")
        .add_batch_definition_whole_dataframe("all")
    )


def run_expectations(rows: pd.DataFrame, expectations: Sequence[Expectation]) -> list[Observation]:
    """One outcome for each expectation, in order."""
    return list(map(_outcome, _results(rows, expectations, "COMPLETE")))


def run_invariants(rows: pd.DataFrame, expectations: Sequence[Expectation]) -> list[Observation]:
    """For expectations that every row must meet. They nearly always hold, and asking only that is quicker."""
    if all(result.success for result in _results(rows, expectations, "BOOLEAN_ONLY")):
        return [Observation(True, f"0 of {len(rows)} rows unexpected", [])] * len(expectations)
    return run_expectations(rows, expectations)


def _results(rows: pd.DataFrame, expectations: Sequence[Expectation], detail: str) -> list[Any]:
    batch = _batch_definition().get_batch({"dataframe": rows})
    numbered = [
        expectation.copy(update={"meta": {"position": i}, "id": None}) for i, expectation in enumerate(expectations)
    ]
    with warnings.catch_warnings(action="ignore"):
        suite = gx.ExpectationSuite("batch")
        suite.expectations = numbered
        results = batch.validate(suite, result_format=detail).results
    return sorted(results, key=lambda result: result.expectation_config.meta["position"])


def _outcome(result: Any) -> Observation:
    reports = [result.exception_info] if "raised_exception" in result.exception_info else result.exception_info.values()
    if error := next((report["exception_message"] for report in reports if report["raised_exception"]), None):
        return Observation(False, f"could not be evaluated: {first_line(Exception(error))}", [])
    found = result.result
    if "unexpected_count" in found and "element_count" in found:
        # Values are left out: they may be user ids, and results are kept for good.
        observed = f"{found['unexpected_count']} of {found['element_count']} rows unexpected"
    else:
        observed = str(found.get("observed_value", "held" if result.success else "did not hold"))[:500]
    return Observation(
        bool(result.success), observed, [] if result.success else found.get("unexpected_index_list") or []
    )
