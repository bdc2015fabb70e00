"""The user's own suites. Each sees one day's rows at a time, so a validation never depends on how days were batched."""

from collections.abc import Iterator, Sequence
from datetime import date

import pandas as pd

from recall.core.errors import UsageError
from recall.core.process import silenced
from recall.pipeline.validate.expectations import Observation, run_expectations
from recall.pipeline.validate.library import LOGGER, ExpectationConfiguration, kinds
from recall.pipeline.validate.suite_files import SuiteFile

_ROW_BY_ROW = (kinds.ColumnMapExpectation, kinds.ColumnPairMapExpectation, kinds.MulticolumnMapExpectation)


@silenced(LOGGER)
def parse_suite(suite: SuiteFile) -> list[kinds.Expectation]:
    parsed = []
    for each in suite.expectations:
        try:
            parsed.append(ExpectationConfiguration(type=each["type"], kwargs=each.get("kwargs", {})).to_domain_obj())
        except Exception as error:  # Great Expectations raises its own, Pydantic's and built-in errors here.
            problem = " ".join(str(error).split())[:300]
            raise UsageError(f"{suite.setting.suite}: {each['type']} is not a valid expectation: {problem}") from None
    return parsed


def name_of(expectation: kinds.Expectation) -> str:
    arguments = expectation.configuration.kwargs
    return f"{expectation.expectation_type}({', '.join(f'{key}={value}' for key, value in arguments.items())})"[:500]


def without_ids(table: str, expectation: kinds.Expectation, outcome: Observation) -> Observation:
    """What is observed of a column of ids, such as its commonest value, is an id, and results are kept for good."""
    kwargs = expectation.configuration.kwargs
    is_about_ids = table == "recall_dataset" and any(name in str(kwargs) for name in ("user_id", "item_id"))
    counts = "count" in expectation.expectation_type or "proportion" in expectation.expectation_type
    if not is_about_ids or outcome.observed.endswith("rows unexpected") or (counts and _is_number(outcome.observed)):
        return outcome
    return outcome._replace(observed="held" if outcome.success else "did not hold")


def _is_number(text: str) -> bool:
    return text.replace(".", "", 1).isdigit()


def check_days(
    rows: pd.DataFrame, days: Sequence[date], expectations: list[kinds.Expectation]
) -> Iterator[tuple[Sequence[date], kinds.Expectation, Observation]]:
    """Each expectation's outcome on each day, or on all days at once where no row at all is unexpected."""
    together: list[kinds.Expectation] = [
        each for each in expectations if isinstance(each, _ROW_BY_ROW) and getattr(each, "mostly", 1) == 1
    ]
    apart = [each for each in expectations if not any(each is other for other in together)]
    for expectation, outcome in zip(together, run_expectations(rows, together) if together else [], strict=True):
        if outcome.success:
            yield days, expectation, outcome
        else:
            apart.append(expectation)
    for day in days if apart else ():
        for expectation, outcome in zip(
            apart, run_expectations(rows[rows["day"] == pd.Timestamp(day)], apart), strict=True
        ):
            yield [day], expectation, outcome
