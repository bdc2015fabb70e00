"""Brings a warehouse's tables up to today's format, and refuses one from a newer release."""

from functools import partial
from importlib import resources

import sqlalchemy as sa

from recall.core.errors import RecallError
from recall.core.queries import literal, query
from recall.warehouse import tables
from recall.warehouse.dialects import Dialect

FORMAT_VERSION = "0002"
"""The newest revision in `migrations/versions`, repeated here because Alembic is slow to import."""
OLDEST_READABLE = "0001"
"""Since this revision the tables are the same, so they can be read before a run has migrated them."""
VERSION_TABLE = "recall_schema_version"
"""Not `alembic_version`, which Airflow owns in a shared database."""


def stored_version(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table(VERSION_TABLE):
        return None
    version: str | None = connection.scalar(sa.select(sa.column("version_num")).select_from(sa.table(VERSION_TABLE)))
    if version and version > FORMAT_VERSION:
        raise RecallError(f"The warehouse has format {version}, from a newer release. Upgrade retrieval-recall.")
    return version


def migrate(connection: sa.Connection, dialect: Dialect) -> None:
    """Call inside a transaction."""
    if stored_version(connection) == FORMAT_VERSION:
        return
    dialect.lock_schema(connection)
    if stored_version(connection) == FORMAT_VERSION:
        return

    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(resources.files("recall.warehouse.migrations")).replace("%", "%%"))
    command.upgrade(config, "head")
    _define_views(connection)


def _define_views(connection: sa.Connection) -> None:
    """Postgres replaces views in place, which keeps the grants on them and the views that users built on them."""
    commented = connection.dialect.supports_comments
    run = partial(connection.exec_driver_sql, execution_options={"no_parameters": True})
    # Where tables share a column's name, the later one's comment is taken.
    names = ("recall_precision", "recall_funnel", "recall_dataset", "recall_units", "recall_metrics")
    inspected = (column for name in names for column in sa.inspect(connection).get_columns(name))
    meanings = {column["name"]: column.get("comment") for column in inspected}
    for name, comment in tables.VIEWS.items():
        if not commented:
            run(f"drop view if exists {name}")
        run(f"create {'or replace ' if commented else ''}view {name} as {query(f'views/{name}')}")
        if commented:
            run(f"comment on view {name} is {literal(comment)}")
            for column in sa.inspect(connection).get_columns(name):
                run(f"comment on column {name}.{column['name']} is {literal(meanings[column['name']])}")
