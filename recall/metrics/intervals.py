"""Adds recall and its interval to the sums of `sql/metrics/metrics.sql`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from recall.engines.duckdb.session import DuckDB


def with_intervals(db: "DuckDB", sums: str, size_name: str = "effective_matches") -> str:
    import numpy as np  # An idle run need not import these.
    import pyarrow as pa
    import pyarrow.compute as pc

    from recall.core.statistics import UserSums

    rows = db.arrow(sums)
    listed = rows["users"].combine_chunks()
    matches, covered, users = (each.to_numpy().astype(float) for each in listed.flatten().flatten())
    found = UserSums(covered, matches, matches, users, pc.list_parent_indices(listed).to_numpy())
    rows = rows.drop_columns("users")
    columns = ("recall", "ci_low", "ci_high", size_name)
    estimates = found.ratio()
    for name, values in zip(columns, (*estimates, found.effective_size), strict=True):
        rows = rows.append_column(name, pa.array(values, mask=np.isnan(estimates.value)))
    return f"from {db.register(rows)}"
