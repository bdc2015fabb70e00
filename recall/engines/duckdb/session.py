"""An in-process DuckDB, with the macros that the queries share."""

import itertools
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

import duckdb

from recall.core.errors import explained
from recall.core.limits import MAX_ID_BYTES
from recall.core.queries import literal, query
from recall.core.temporary import temporary_folder

if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa


# DuckDB cannot spill what each thread holds, so many cores under a small limit run out of memory.
_BYTES_A_THREAD = 200_000_000
# Enough that workers seldom wait for each other's turn in Python, and few enough to stay in the processor's cache.
_BATCH_ROWS = 262_144
_ERRORS = {"Out of Memory": duckdb.OutOfMemoryException, "INTERRUPT": duckdb.InterruptException}
_ERRORS |= {"IO": duckdb.IOException, "Conversion": duckdb.ConversionException}
_ERRORS |= {"Out of Range": duckdb.OutOfRangeException}


class DuckDB:
    def __init__(self, memory_limit: int, spill_folder: Path, threads: int | None = None) -> None:
        self.memory_limit, self.spill_folder = memory_limit, spill_folder
        self._numbers, self._drops = itertools.count(), list[Callable[[], object]]()
        self.connection = duckdb.connect(
            config={
                "memory_limit": f"{memory_limit}B",
                "temp_directory": str(spill_folder),
                "autoinstall_known_extensions": False,
                "python_enable_replacements": False,
                "enable_external_file_cache": False,
            }
        )
        [(cores,)] = self.rows("select current_setting('threads')")
        self.threads: int = threads or max(1, min(cores, memory_limit // _BYTES_A_THREAD))
        # With room for a batch, other threads make the next while the caller works on one.
        self.run(f"set threads = {self.threads}; set streaming_buffer_size = '{min(memory_limit // 20, 50_000_000)}B'")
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

    @contextmanager
    def batches(self, sql: str, **parameters: Any) -> Iterator[Iterator["pa.RecordBatch"]]:
        """None of them is empty."""
        with self.connection.sql(sql, params=parameters or None).to_arrow_reader(_BATCH_ROWS) as reader:
            yield filter(len, _with_duckdbs_errors(reader))

    def column_of(self, rows: "pa.RecordBatch", expression: str) -> "pa.Array":
        """Its value for each row. Unlike any other query, it leaves `batches` running."""
        with closing(self.connection.cursor()) as other:
            return other.from_arrow(rows).select(expression).to_arrow_table().column(0).combine_chunks()

    @contextmanager
    def scope(self) -> Iterator[None]:
        """The temporary tables that are made inside it are dropped at its end."""
        outer, self._drops = self._drops, []
        try:
            yield
            for drop in self._drops:
                drop()
        finally:
            self._drops = outer

    @contextmanager
    def folder(self) -> Iterator[Path]:
        """For files with ids in them. It is in the run's scratch folder, which the next run empties after a kill."""
        self.spill_folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=self.spill_folder) as folder:
            yield Path(folder)

    def temporary(self, sql: str, **parameters: Any) -> str:
        """Keep a query's rows, as an input for others."""
        self.table(name := self._new_name(), sql, **parameters)
        self._drops.append(partial(self.run, f"drop table {name}"))
        return name

    def register(self, rows: "pa.Table | pd.DataFrame") -> str:
        self.connection.register(name := self._new_name(), rows)
        self._drops.append(partial(self.connection.unregister, name))
        return name

    def values(self, columns: str, rows: Collection[Sequence[Any]]) -> str:
        """A few rows as an input. `columns` reads as in `day date, stage varchar`."""
        kinds = dict(column.split() for column in columns.split(", "))
        listed = ", ".join(f"unnest(${name}::{kind}[]) as {name}" for name, kind in kinds.items())
        return self.temporary(f"select {listed}", **{name: [row[i] for row in rows] for i, name in enumerate(kinds)})

    def table(self, name: str, sql: str, **parameters: Any) -> None:
        """A table of the reader's, which it changes in place."""
        self.run(f"create or replace temp table {name} as {sql}", **parameters)

    def _new_name(self) -> str:
        return f"temporary_{next(self._numbers)}"

    def write(self, file: Path, sql: str, **parameters: Any) -> None:
        self.run(f"copy ({sql}\n) to {literal(str(file))} (format parquet)", **parameters)


def _with_duckdbs_errors(reader: "pa.RecordBatchReader") -> Iterator["pa.RecordBatch"]:
    """Arrow raises them all as OSError, whose text is trusted to hold no id."""
    try:
        yield from reader
    except OSError as error:
        raise _ERRORS.get(str(error).partition(" Error")[0], duckdb.InvalidInputException)(str(error)) from None


@contextmanager
def scratch_session(memory_limit: int) -> Iterator[DuckDB]:
    """For work that needs no workspace."""
    with explained(), temporary_folder() as folder, closing(DuckDB(memory_limit, folder)) as db:
        yield db
