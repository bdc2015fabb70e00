"""The built-in suites. Each checks the rows of a query in `sql/validate/`, and every such row names its unit."""

from typing import NamedTuple

from recall.checks.library import Expectation, gxe
from recall.planning.units import Kind


class Check(NamedTuple):
    name: str
    expectation: Expectation
    advice: str = "The tables would break an invariant, which is a fault in Retrieval Recall. Please report it."
    """Formatted with each row at fault."""
    severity: str = "block"


class Suite(NamedTuple):
    table: str
    query: str
    checks: list[Check]
    directions: tuple[Kind, ...] = (Kind.BACKWARD,)


def _equal(a: str, b: str) -> Expectation:
    return gxe.ExpectColumnPairValuesToBeEqual(column_A=a, column_B=b)


def _at_most(smaller: str, larger: str) -> Expectation:
    return gxe.ExpectColumnPairValuesAToBeGreaterThanB(column_A=larger, column_B=smaller, or_equal=True)


def _between(column: str, low: float | None, high: float | None) -> Expectation:
    return gxe.ExpectColumnValuesToBeBetween(column=column, min_value=low, max_value=high)


def _unique(*columns: str) -> Expectation:
    return gxe.ExpectCompoundColumnsToBeUnique(column_list=["day", *columns])


def _ids_correspond(role: str) -> Check:
    advice = (
        f"Not one match has a {role} that occurs in the retrieved log, so the ids don't correspond. "
        f"Check columns: {{{{{role}: ...}}}} in both logs, and how each spells its ids."
    )
    return Check(f"{role} ids correspond between the logs", _between(f"{role}s_found", 1, None), advice)


def _not_halved(count: str) -> Check:
    advice = (
        f"Changed files would take its {count} count from {{published_{count}}} to {{{count}}}, which halves it. "
        "Restore the files, or accept the change with recall backfill --force."
    )
    return Check(f"changed files do not halve {count}", _at_most(f"least_{count}", count), advice)


_BOTH = (Kind.BACKWARD, Kind.FORWARD)
_STRANGERS = (
    "No match has a user, or none an item, that occurs in the retrieved log. Check how both logs spell their ids."
)
_TIES = (
    "Many matches only tie with a retrieval at the same instant, so they are not covered. "
    "If the logs' clocks are too coarse to order them, set min_lead_seconds: 0."
)
_LATE = (
    "The provider {provider} retrieved many matches only after they happened, so it does not cover them. "
    "Unless it reacts to clicks, its clock runs late: check each log's timezone."
)
_HEAVY_USER = (
    "One user has over a fifth of the day's matches, so recall says much about that user alone. "
    "If it is a bot or a stand-in for unknown users, leave it out with the log's where or null_values."
)

SUITES = [
    Suite("inputs", "logs", [Check("every profiled event is counted", _equal("profiled", "event_count"))]),
    Suite(
        "inputs",
        "spellings",
        [
            Check("ids are spelt alike in every log", _between("misspelt", 0, 0), "{advice}"),
            Check("every provider and log shares ids with the matches", _between("unshared", 0, 0), "{advice}", "warn"),
        ],
    ),
    Suite(
        "inputs",
        "ids",
        [
            _ids_correspond("user"),
            _ids_correspond("item"),
            Check("ids correspond on a small day", _between("few_found", 1, None), _STRANGERS, "warn"),
            Check("few matches only tie with a retrieval", _between("tied_share", None, 0.02), _TIES, "warn"),
            Check("no user has a fifth of the matches", _between("heaviest_share", None, 0.2), _HEAVY_USER, "warn"),
        ],
    ),
    Suite(
        "inputs",
        "clocks",
        [Check("most retrievals of a match come before it", _between("late_share", None, 0.4), _LATE, "warn")],
    ),
    Suite(
        "recall_dataset",
        "dataset_rows",
        [
            Check("a pair has one row a day", _unique("user_id", "item_id")),
            Check("every row has its ids, time and event type", _between("missing_parts", 0, 0)),
        ],
    ),
    Suite(
        "recall_dataset",
        "dataset_days",
        [
            Check("there is a row for each match", _equal("row_count", "matches")),
            Check("covered rows agree with recall_metrics", _equal("covered_rows", "covered")),
        ],
    ),
    Suite(
        "recall_metrics",
        "metric_rows",
        [
            Check("keys are unique", _unique("signal", "stage", "provider", "dimension", "segment")),
            Check("covered is at most matches", _at_most("covered", "matches")),
            Check("recall is between 0 and 1", _between("recall", 0, 1)),
            Check("recall lies within its interval", _between("outside_interval", 0, 0)),
            Check("no provider is above (all)", _at_most("covered", "covered_by_any")),
            Check("segments' matches sum to the total", _equal("segments_matches", "total_matches")),
            Check("segments' covered sum to the total", _equal("segments_covered", "total_covered")),
        ],
        _BOTH,
    ),
    Suite(
        "recall_metrics",
        "metric_units",
        [
            Check("every match is counted once", _equal("matches", "expected_matches")),
            _not_halved("matches"),
            _not_halved("covered"),
        ],
        _BOTH,
    ),
    Suite(
        "recall_funnel",
        "funnel",
        [
            Check("passed is at most seen", _at_most("passed", "seen")),
            Check("seen is at most matches", _at_most("seen", "matches")),
            Check("survival is between 0 and 1", _between("survival", 0, 1)),
        ],
    ),
    Suite(
        "recall_precision",
        "precision",
        [Check("hits are at most candidates", _at_most("hits", "candidates"))],
        (Kind.FORWARD,),
    ),
    Suite(
        "recall_providers",
        "credit",
        [
            Check("Shapley credit sums to the overall covered", _equal("shapley", "covered")),
            Check("credit lies between sole and covered", _between("credit_out_of_bounds", 0, 0)),
        ],
    ),
    Suite("recall_misses", "misses", [Check("every miss has one reason", _equal("missed", "uncovered"))]),
    Suite(
        "recall_curves", "curves", [Check("a curve rises, and ends at most at recall", _at_most("covered", "ceiling"))]
    ),
    Suite("recall_overlap", "overlap", [Check("shared is at most covered", _at_most("shared", "covered"))]),
]
