"""Adds recall and its interval to the sums of `sql/metrics/metrics.sql`."""

from typing import TYPE_CHECKING

from recall.core.queries import query

if TYPE_CHECKING:
    from recall.engines.duckdb.session import DuckDB


def with_intervals(db: "DuckDB", sums: str) -> str:
    from recall.core.statistics import effective_size, wilson_interval  # An idle run need not import NumPy.

    rows = db.frame(sums)
    rows["recall"] = rows["covered"] / rows["matches"]
    size = effective_size(rows["covered"], rows["matches"], rows.pop("users"), rows.pop("spread"))
    rows["ci_low"], rows["ci_high"] = wilson_interval(rows["recall"], size)
    return query("metrics/typed_metrics", computed=db.register(rows))
