"""Adds recall and its interval to the sums that a table's query gives."""

from typing import TYPE_CHECKING

from recall.core.queries import query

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


def with_value_intervals(db: "DuckDB", sums: str) -> str:
    """Users' values all differ, so they cannot be counted in groups. One series at a time keeps the arrays small."""
    import numpy as np
    import pyarrow as pa

    from recall.core.statistics import UserSums

    rows, found = db.temporary(sums), []
    users = db.run(f"select cell_no, value, squares from {rows} where stage is null order by place").fetchnumpy()
    cell, whole, squares = map(np.asarray, users.values())
    series = db.rows(f"select distinct stage, provider from {rows} where place is null")
    for stage, provider in series or [("", "")]:
        own = f"select place, covered_value from {rows} where stage = $stage and provider = $provider and place >= 0"
        covered, part = db.run(own, stage=stage, provider=provider).fetchnumpy(), np.zeros(len(cell))
        part[covered["place"]] = covered["covered_value"]
        ends = UserSums(part, whole, squares, 1, cell).ratio()
        columns = {name: pa.array(each, mask=np.isnan(each)) for name, each in ends._asdict().items()}
        keys = {"stage": pa.repeat(stage, len(ends.value)), "provider": pa.repeat(provider, len(ends.value))}
        found.append(pa.table(keys | {"cell_no": np.arange(len(ends.value))} | columns))
    return query("values/with_intervals", sums=rows, estimates=db.register(pa.concat_tables(found)))
