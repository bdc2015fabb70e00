"""A connection to one recommender's rows in the warehouse."""

import logging
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import psycopg2
import sqlalchemy as sa
from filelock import FileLock, Timeout

from recall.core.errors import RecallError, UsageError, first_line
from recall.core.queries import query
from recall.settings import Settings
from recall.warehouse.address import describe, warehouse_url
from recall.warehouse.columns import OBJECT
from recall.warehouse.dialects import Dialect, NothingPublished, Rows, dialect_of
from recall.warehouse.schema import FORMAT_VERSION, migrate, stored_version
from recall.workspace import open_workspace

if TYPE_CHECKING:
    import pandas as pd

logger = logging.getLogger(__name__)

DATABASE_ERRORS = (sa.exc.DBAPIError, psycopg2.Error, sqlite3.Error)
# SQLite hands back text for these, unless it is told what they are.
_RESULT_TYPES = {"attributes": OBJECT} | dict.fromkeys(("day", "first_day", "last_day", "held_on"), sa.Date())


@dataclass(frozen=True)
class Warehouse:
    connection: sa.Connection
    dialect: Dialect
    recommender: str
    is_migrated: bool = True
    """Reading never migrates, so a reader may find an older format."""

    def has(self, table: sa.Table) -> bool:
        return sa.inspect(self.connection).has_table(table.name)

    def select(self, table: sa.Table, *columns: str) -> sa.Select[*tuple[Any, ...]]:
        """A column that an older format lacks is null."""
        chosen: list[sa.ColumnElement[Any]] = [table.c[name] for name in columns] or list(table.c)
        if not self.is_migrated:
            stored = {column["name"] for column in sa.inspect(self.connection).get_columns(table.name)}
            chosen = [each if each.key in stored else sa.null().label(each.key) for each in chosen]
        return sa.select(*chosen).select_from(table).where(table.c.recommender == self.recommender)

    def statement(self, name: str, **parameters: Any) -> sa.TextualSelect:
        """A query in `sql/`. `:recommender` is always bound, and a list binds to `in :name`."""
        bound: list[sa.BindParameter[Any]] = [
            sa.bindparam(key, value, expanding=isinstance(value, list)) for key, value in parameters.items()
        ]
        return sa.text(query(name)).bindparams(*bound, recommender=self.recommender).columns(**_RESULT_TYPES)

    def rows(self, name: str, **parameters: Any) -> Sequence[sa.Row[*tuple[Any, ...]]]:
        return self.connection.execute(self.statement(name, **parameters)).all()

    def frame(self, name: str, **parameters: Any) -> "pd.DataFrame":
        """The columns `day` and `first_day` become timestamps at midnight."""
        import pandas as pd  # A run with nothing to do need not import it.

        with self.connection.execute(self.statement(name, **parameters)) as result:
            # The driver's own tuples: SQLAlchemy's rows would double the time.
            frame = pd.DataFrame(result.cursor.fetchall(), columns=list(result.keys()))
        for column in frame.columns.intersection(["day", "first_day"]):
            frame[column] = pd.to_datetime(frame[column]).dt.as_unit("s")
        return frame

    def add(self, table: sa.Table, rows: Sequence[dict[str, Any]]) -> None:
        if rows:
            self.connection.execute(table.insert(), self._own(rows))

    def put(self, table: sa.Table, rows: Sequence[dict[str, Any]]) -> None:
        """Add rows, replacing those with the same key."""
        if rows:
            insert = self.dialect.insert(table)
            values = {column.name: insert.excluded[column.name] for column in table.c if not column.primary_key}
            upsert = insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=values)
            self.connection.execute(upsert, self._own(rows))

    def delete(self, table: sa.Table, keys: Sequence[dict[str, Any]]) -> None:
        """Delete the rows that have any one of these sets of values."""
        if keys:
            own = self._own(keys)
            self.connection.execute(
                table.delete().where(*(table.c[name] == sa.bindparam(name) for name in own[0])), own
            )

    def _own(self, rows: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
        return [{"recommender": self.recommender, **row} for row in rows]


@contextmanager
def writing(settings: Settings, metadata: sa.MetaData, job: str = "run") -> Iterator[Warehouse]:
    """With the tables of `metadata`, and locked against others doing the same job for this recommender.

    The workspace is locked too. The warehouse's lock lives and dies with the connection, so no load outlasts it.
    """
    waiting = f"Waiting for another {job} of {settings.name} to finish."
    with _file_lock(settings, job, waiting), _connected(settings, read_only=False) as warehouse:
        connection, dialect = warehouse.connection, warehouse.dialect
        with connection.begin():
            migrate(connection, dialect, metadata)
        with connection.begin():
            if not dialect.try_lock(connection, f"{settings.name}/{job}", wait=False):
                logger.info("%s", waiting)
                dialect.try_lock(connection, f"{settings.name}/{job}", wait=True)
        yield warehouse


def _file_lock(settings: Settings, job: str, waiting: str) -> AbstractContextManager[object]:
    """A workspace at a URL cannot be locked, so there the warehouse's lock stands for both."""
    url = warehouse_url(settings)
    if isinstance(settings.workspace, Path):
        file = Path(open_workspace(settings).root, f"{job}.lock")
    elif url.get_backend_name() == "sqlite":
        file = Path(f"{url.database}.{settings.name}.{job}.lock")
    else:
        return nullcontext()
    file.parent.mkdir(parents=True, exist_ok=True)
    try:
        return FileLock(file).acquire(blocking=False)
    except Timeout:
        logger.info("%s", waiting)
        return FileLock(file).acquire()


@contextmanager
def reading(settings: Settings) -> Iterator[Warehouse]:
    with _connected(settings, read_only=True) as warehouse:
        version = stored_version(warehouse.connection)
        if version is None:
            raise NothingPublished
        yield replace(warehouse, is_migrated=version == FORMAT_VERSION)


@contextmanager
def users_query(settings: Settings, sql: str) -> Iterator[Rows]:
    if not sql.strip():
        raise UsageError("The query is empty.")
    with reading(settings) as warehouse:
        try:
            yield warehouse.dialect.select(warehouse.connection, sql)
        except DATABASE_ERRORS as error:
            fix = "Give one SELECT, on tables such as recall_daily."
            raise UsageError(f"The query failed: {cause_of(error)}. {fix}") from None


def may_create_tables(settings: Settings) -> bool:
    if warehouse_url(settings).get_backend_name() == "sqlite":
        return True
    with _connected(settings, read_only=True) as warehouse:
        return bool(
            warehouse.connection.scalar(sa.select(sa.func.has_schema_privilege(sa.func.current_schema(), "create")))
        )


@contextmanager
def _connected(settings: Settings, *, read_only: bool) -> Iterator[Warehouse]:
    url = warehouse_url(settings)
    dialect = dialect_of(url)
    advice = "Check that it is running, and the warehouse setting."
    try:
        engine = dialect.engine(url, read_only=read_only)
        with dialect.one_moment(url) if read_only else nullcontext(), engine.connect() as connection:
            advice = "No partial rows were published; the next run carries on."
            yield Warehouse(connection, dialect, settings.name)
    except DATABASE_ERRORS as error:
        raise RecallError(f"Cannot use the warehouse {describe(url)}: {cause_of(error)}. {advice}") from None


def cause_of(error: BaseException) -> str:
    return first_line(getattr(error, "orig", None) or error).rstrip(".")
