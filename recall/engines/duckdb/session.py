"""An in-process DuckDB, with the macros that the queries share."""

import glob
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import duckdb

from recall.limits import MAX_ID_BYTES
from recall.queries import literal, query

if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa


def parquet_scan(files: Iterable[Path]) -> str:
    """A table expression for exactly these files: DuckDB would read `[` as a glob and `a=b/` as a column."""
    names = ", ".join(literal(glob.escape(str(file))) for file in files)
    return f"read_parquet([{names}], hive_partitioning = false)"


# DuckDB cannot spill what each thread holds, so many cores under a small limit run out of memory.
_BYTES_A_THREAD = 200_000_000
# Larger batches are mapped afresh by the allocator, which costs more than filling them.
_BATCH_ROWS = 16_384


class Duck:
    def __init__(self, memory_limit: int, spill_folder: Path, threads: int | None = None) -> None:
        self.memory_limit, self.spill_folder = memory_limit, spill_folder
        self.connection = duckdb.connect(
            config={
                "memory_limit": f"{memory_limit}B",
                "temp_directory": str(spill_folder),
                "autoinstall_known_extensions": False,
                "enable_external_file_cache": False,
            }
        )
        [(cores,)] = self.rows("select current_setting('threads')")
        self.threads: int = threads or max(1, min(cores, memory_limit // _BYTES_A_THREAD))
        self.run(f"set threads = {self.threads}")
        self.connection.execute(query("session") + query("extract/macros", max_id_bytes=str(MAX_ID_BYTES)))

    def close(self) -> None:
        self.connection.close()

    def run(self, sql: str, **parameters: Any) -> duckdb.DuckDBPyConnection:
        return self.connection.execute(sql, parameters)

    def rows(self, sql: str, **parameters: Any) -> list[tuple[Any, ...]]:
        return self.run(sql, **parameters).fetchall()

    def frame(self, sql: str, **parameters: Any) -> "pd.DataFrame":
        return self.run(sql, **parameters).df()

    def arrow(self, sql: str, **parameters: Any) -> "pa.Table":
        return self.connection.sql(sql, params=parameters or None).to_arrow_table()

    def batches(self, sql: str, **parameters: Any) -> "pa.RecordBatchReader":
        return self.connection.sql(sql, params=parameters or None).to_arrow_reader(_BATCH_ROWS)

    @contextmanager
    def naming(self, **tables: "pa.Table | pd.DataFrame") -> Iterator[None]:
        for name, rows in tables.items():
            self.connection.register(name, rows)
        yield
        for name in tables:
            self.connection.unregister(name)

    def insert(self, table: str, rows: "pa.Table") -> None:
        with self.naming(inserted=rows):
            self.run(f"insert into {table} by name from inserted")

    def view(self, name: str, sql: str) -> None:
        self.run(f"create or replace temp view {name} as {sql}")

    def table(self, name: str, sql: str, **parameters: Any) -> None:
        self.run(f"create or replace temp table {name} as {sql}", **parameters)

    def files(self, name: str, files: Sequence[Path], *, like: str) -> None:
        """Name Parquet files as a view. With no files, it is the empty table `no_<like>` of `sql/session.sql`."""
        self.view(name, f"from {parquet_scan(files)}" if files else f"from no_{like}")

    def values(self, name: str, columns: dict[str, str], rows: Sequence[Sequence[Any]]) -> None:
        """Name a few rows as a table. `columns` maps each name to its type."""
        listed = ", ".join(f"unnest(${column}::{kind}[]) as {column}" for column, kind in columns.items())
        self.table(name, f"select {listed}", **{column: [row[i] for row in rows] for i, column in enumerate(columns)})

    def write(self, file: Path, sql: str, **parameters: Any) -> None:
        self.run(f"copy ({sql}\n) to {literal(str(file))} (format parquet)", **parameters)
