"""All that differs between Postgres and SQLite."""

import itertools
import json
import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

import psycopg2.extensions
import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from recall.core import storage
from recall.core.errors import RecallError, UsageError
from recall.core.queries import identifier, literal
from recall.warehouse.columns import INSTANT, NAMES, OBJECT

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection as DuckDB

Rows = tuple[list[str], Iterator[Any]]


class Dialect(Protocol):
    def engine(self, url: sa.URL, *, read_only: bool) -> sa.Engine: ...

    def one_moment(self, url: sa.URL) -> AbstractContextManager[None]:
        """Around a reader's connection. It fails if the queries may have seen parts of two states."""

    def try_lock(self, connection: sa.Connection, name: str, *, wait: bool) -> bool:
        """Take a lock until the connection closes."""

    def lock_schema(self, connection: sa.Connection) -> None:
        """Keep other migrations out until the transaction ends."""

    def insert(self, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
        """An insert that can be given `on_conflict_do_update`."""

    def copy(self, connection: sa.Connection, table: sa.Table, db: "DuckDB", rows: str, scratch: Path) -> None:
        """Add the rows of a DuckDB input that has the table's columns."""

    def select(self, connection: sa.Connection, sql: str) -> Rows:
        """Run a user's one statement such that it cannot write."""

    def names(self, connection: sa.Connection, text: str) -> list[str]:
        """Reads a list of names that was cast to text."""

    def vacuum(self, connection: sa.Connection, table: sa.Table) -> None:
        """Drop what is left of deleted rows. Call outside a transaction."""


def dialect_of(url: sa.URL) -> Dialect:
    return SQLite() if url.get_backend_name() == "sqlite" else Postgres()


def _in_key_order(table: sa.Table, rows: str) -> str:
    """An index takes rows in its own order several times as fast."""
    return f"{rows} order by {', '.join(identifier(column.name) for column in table.primary_key)}"


class Postgres:
    _LOCK_SPACE = 0x52454341
    _IDLE_TIMEOUTS = ("idle_session_timeout", "idle_in_transaction_session_timeout")
    _WAIT_TIMEOUTS = ("statement_timeout", "lock_timeout", "transaction_timeout")

    def engine(self, url: sa.URL, *, read_only: bool) -> sa.Engine:
        defaults = {"connect_timeout": "10", "application_name": "retrieval-recall", "keepalives_idle": "60"}
        url = url.update_query_dict({**defaults, **url.query, "client_encoding": "utf8"})
        engine = sa.create_engine(url, poolclass=sa.NullPool, hide_parameters=True)
        # A reader's queries all see one moment, so a load cannot land between two of them.
        return (
            engine.execution_options(postgresql_readonly=True, isolation_level="REPEATABLE READ")
            if read_only
            else engine
        )

    def one_moment(self, url: sa.URL) -> AbstractContextManager[None]:
        return nullcontext()

    def try_lock(self, connection: sa.Connection, name: str, *, wait: bool) -> bool:
        # The session that holds the lock is idle while the logs are read, and must not be ended for that.
        self._switch_off(connection, self._IDLE_TIMEOUTS, for_session=True)
        self._switch_off(connection, self._WAIT_TIMEOUTS, for_session=False)
        take = sa.func.pg_advisory_lock if wait else sa.func.pg_try_advisory_lock
        return connection.scalar(sa.select(take(self._LOCK_SPACE, zlib.crc32(name.encode()) >> 1))) is not False

    def lock_schema(self, connection: sa.Connection) -> None:
        self._switch_off(connection, self._WAIT_TIMEOUTS, for_session=False)
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(self._LOCK_SPACE, -1)))

    def _switch_off(self, connection: sa.Connection, timeouts: tuple[str, ...], *, for_session: bool) -> None:
        """Through `pg_settings`, because older servers lack some of them."""
        name = sa.table("pg_settings", sa.column("name")).c.name
        connection.execute(sa.select(sa.func.set_config(name, "0", not for_session)).where(name.in_(timeouts)))

    def insert(self, table: sa.Table) -> postgresql.Insert:
        return postgresql.insert(table)

    def copy(self, connection: sa.Connection, table: sa.Table, db: "DuckDB", rows: str, scratch: Path) -> None:
        def text(column: sa.Column[Any]) -> str:
            name = identifier(column.name)
            if column.type is NAMES:
                quoted = r"""'"' || replace(replace(one, '\', '\\'), '"', '\"') || '"'"""
                return (
                    f"'{{' || coalesce(array_to_string(list_transform({name}, lambda one: {quoted}), ','), '') || '}}'"
                )
            if column.type is INSTANT:
                return f"{name}::varchar || '+00'"
            return f"to_json({name})" if column.type is OBJECT else name

        file = scratch / "copy.csv"
        select = f"select {', '.join(map(text, table.columns))} from {_in_key_order(table, rows)}"
        db.execute(f"copy ({select}) to {literal(str(file))} (format csv, header false)")
        names = ", ".join(identifier(column.name) for column in table.columns)
        with file.open("rb") as data:
            connection.connection.cursor().copy_expert(f"copy {table.name} ({names}) from stdin (format csv)", data)
        file.unlink()

    def select(self, connection: sa.Connection, sql: str) -> Rows:
        # A cursor can only be declared for a query, and the transaction is read-only. That leaves `; commit; ...`.
        from sqlglot import Dialect as Grammar
        from sqlglot.errors import TokenError
        from sqlglot.tokens import TokenType

        try:
            kinds = [token.token_type for token in Grammar.get_or_raise("postgres").tokenize(sql)]
        except TokenError:
            raise UsageError("The query has a quote or a comment that is not closed.") from None
        if TokenType.SEMICOLON in kinds and set(kinds[kinds.index(TokenType.SEMICOLON) :]) != {TokenType.SEMICOLON}:
            raise UsageError("Give one query at a time.")
        connection.exec_driver_sql("set local standard_conforming_strings = on")
        cursor = connection.connection.cursor("user_query")
        cursor.execute(sql)
        first = cursor.fetchmany(1000)
        rest = itertools.chain.from_iterable(iter(lambda: cursor.fetchmany(1000), []))
        return [column[0] for column in cursor.description], itertools.chain(first, rest)

    def names(self, connection: sa.Connection, text: str) -> list[str]:
        cursor: Any = connection.connection.cursor()
        return list(psycopg2.extensions.STRINGARRAY(text, cursor))

    def vacuum(self, connection: sa.Connection, table: sa.Table) -> None:
        """The planner's statistics quote ids too."""
        own: Any = connection.connection.dbapi_connection
        own.autocommit = True
        try:
            own.cursor().execute(f"vacuum analyze {table.name}")
        finally:
            own.autocommit = False


class SQLite:
    _READS = frozenset({sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE})

    def engine(self, url: sa.URL, *, read_only: bool) -> sa.Engine:
        file = Path(str(url.database)).absolute()
        if read_only and not file.exists():
            raise NothingPublished
        file.parent.mkdir(parents=True, exist_ok=True)

        def connect() -> sqlite3.Connection:
            connection = sqlite3.connect(self._uri(file, read_only), uri=True, timeout=3600, isolation_level=None)
            # With a write-ahead log, readers neither wait for a load nor see part of one.
            connection.execute("pragma query_only = on" if read_only else "pragma journal_mode = wal")
            connection.execute("pragma secure_delete = on")  # Else deleted user ids linger in free pages.
            return connection

        engine = sa.create_engine(url, creator=connect, poolclass=sa.NullPool, hide_parameters=True)
        begin = "begin" if read_only else "begin immediate"
        sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(begin))
        if not read_only:
            sa.event.listen(engine, "close", self._empty_the_log)
        return engine

    def _uri(self, file: Path, read_only: bool) -> str:
        return f"{file.as_uri()}?immutable={int(read_only and self._is_read_without_locks(file))}"

    @staticmethod
    def _is_read_without_locks(file: Path) -> bool:
        """Locks are in files beside it. One who may not write cannot make those, or would leave them unwritable."""
        log, locks = (Path(f"{file.resolve()}-{ending}") for ending in ("wal", "shm"))
        may_write = os.access(file, os.W_OK) and os.access(log.parent, os.W_OK)
        return not (may_write or (log.exists() and (locks.exists() or log.stat().st_size)))

    @contextmanager
    def one_moment(self, url: sa.URL) -> Iterator[None]:
        file = Path(str(url.database)).absolute()
        before = self._is_read_without_locks(file) and storage.signature(str(file))
        try:
            yield
        finally:
            if before and before != storage.signature(str(file)):
                raise RecallError(f"A run changed {file} while it was being read. Try again.")

    @staticmethod
    def _empty_the_log(connection: sqlite3.Connection, _: object) -> None:
        """SQLite does so only when its last connection closes. Until then, deleted user ids stay in the file."""
        with suppress(sqlite3.Error):  # It is only put off, as it is by a query that is running.
            connection.execute("pragma busy_timeout = 0")
            connection.execute("pragma wal_checkpoint(truncate)")

    def try_lock(self, connection: sa.Connection, name: str, *, wait: bool) -> bool:
        """The file is local, so the workspace's own lock is enough."""
        return True

    def lock_schema(self, connection: sa.Connection) -> None:
        """`begin immediate` has done it."""

    def insert(self, table: sa.Table) -> sqlite.Insert:
        return sqlite.insert(table)

    def copy(self, connection: sa.Connection, table: sa.Table, db: "DuckDB", rows: str, scratch: Path) -> None:
        def stored(column: sa.Column[Any]) -> str:
            name = identifier(column.name)
            if column.type is NAMES or column.type is OBJECT:
                return f"to_json({name})::varchar"
            if column.type is INSTANT:
                return f"strftime({name}, '%Y-%m-%d %H:%M:%S.%f')"
            return f"{name}::varchar" if isinstance(column.type, sa.Date) else name

        names = ", ".join(identifier(column.name) for column in table.columns)
        insert = f"insert into {table.name} ({names}) values ({', '.join('?' * len(table.columns))})"
        result = db.execute(f"select {', '.join(map(stored, table.columns))} from {_in_key_order(table, rows)}")
        while chunk := result.fetchmany(20_000):
            connection.exec_driver_sql(insert, chunk)

    def select(self, connection: sa.Connection, sql: str) -> Rows:
        # SQLite has no arrays, booleans or times, but reports each result column's declared type.
        sqlite3.register_converter("JSON", json.loads)
        sqlite3.register_converter("BOOLEAN", lambda stored: stored != b"0")
        sqlite3.register_converter(
            "DATETIME", lambda stored: datetime.fromisoformat(stored.decode()).replace(tzinfo=UTC)
        )
        file = Path(str(connection.engine.url.database)).absolute()
        typed = sqlite3.connect(f"{self._uri(file, True)}&mode=ro", uri=True, detect_types=sqlite3.PARSE_DECLTYPES)
        typed.execute("select * from json_each('[]'), json_tree('[]')")  # Their first use looks like a write.
        typed.set_authorizer(lambda action, *_: sqlite3.SQLITE_OK if action in self._READS else sqlite3.SQLITE_DENY)
        cursor = typed.execute(sql)
        return [column[0] for column in cursor.description or ()], cursor

    def names(self, connection: sa.Connection, text: str) -> list[str]:
        return list(json.loads(text))

    def vacuum(self, connection: sa.Connection, table: sa.Table) -> None:
        """`secure_delete` misses the copies that rows left behind when they moved between pages."""
        connection.connection.cursor().execute("vacuum")


class NothingPublished(RecallError):
    def __init__(self) -> None:
        super().__init__("The warehouse has no reporting tables yet. `recall run` or `recall backfill` makes them.")
