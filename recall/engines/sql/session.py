"""Runs the queries of `sql/pushdown/` in a database. They are written in DuckDB's dialect, which sqlglot translates."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

import sqlalchemy as sa
import sqlglot
from sqlglot import exp

from recall.engines.sql.adapters import Adapter
from recall.settings import SourceConfig
from recall.sources.database import Database

Verbatim = Mapping[str, str]
"""SQL that is already in the database's dialect, by the name of the `$placeholder` that it takes the place of."""


class Session:
    def __init__(self, adapter: Adapter, connection: sa.Connection) -> None:
        self.adapter, self.connection = adapter, connection

    def execute(self, sql: str, verbatim: Verbatim, **options: Any) -> sa.CursorResult[Any]:
        statement = translated(self.adapter, sql, verbatim)
        return self.connection.exec_driver_sql(statement, execution_options={"no_parameters": True, **options})


class Sessions:
    """Those of one source, which several threads may open at once."""

    def __init__(self, source: SourceConfig, adapter: Adapter) -> None:
        self._adapter, self._database = adapter, Database(source)
        self._cursors: dict[sa.Connection, Any] = {}

    @contextmanager
    def open(self) -> Iterator[Session]:
        with self._database.session() as connection:
            self._adapter.prepare(connection)
            sa.event.listen(connection, "before_cursor_execute", self._note_cursor)
            try:
                yield Session(self._adapter, connection)
            finally:
                self._cursors.pop(connection, None)

    def cancel(self) -> None:
        """So that a run that ends early neither waits nor pays for the statements that are still running."""
        for cursor in list(self._cursors.values()):
            with suppress(Exception):  # The statement may just have ended, or its connection been lost.
                self._adapter.cancel(cursor)

    def _note_cursor(self, connection: sa.Connection, cursor: Any, *_: Any) -> None:
        self._cursors[connection] = cursor


def translated(adapter: Adapter, sql: str, verbatim: Verbatim) -> str:
    """The log's own query and the ids are put in last, so sqlglot neither changes them nor spends time on them."""
    tree = sqlglot.parse_one(sql, dialect="duckdb")
    for named in () if adapter.knows_not_materialized else tree.find_all(exp.CTE):
        named.set("materialized", None)
    for node in reversed(list(tree.find_all(exp.Anonymous, exp.Placeholder, bfs=False))):
        if isinstance(node, exp.Placeholder):
            node.replace(exp.var(verbatim[node.name]))
        elif template := adapter.functions.get(node.name.lower()):
            node.replace(exp.var(template.format(*(_sql(adapter, each) for each in node.expressions))))
    return _sql(adapter, tree)


def _sql(adapter: Adapter, node: exp.Expr) -> str:
    return node.sql(dialect=adapter.dialect, comments=False, unsupported_level=sqlglot.ErrorLevel.IGNORE)
