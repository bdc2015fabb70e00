"""Brings a warehouse's tables up to today's format, and refuses one from a newer release."""

from functools import partial
from importlib import resources

import sqlalchemy as sa

from recall.core.errors import RecallError
from recall.core.queries import literal, query
from recall.warehouse import tables
from recall.warehouse.dialects import Dialect

FORMAT_VERSION = "0003"
"""The newest revision in `migrations/versions`, repeated here because Alembic is slow to import."""
VERSION_TABLE = "recall_schema_version"
"""Not `alembic_version`, which Airflow owns in a shared database."""
_VERSION = sa.Table(
    VERSION_TABLE,
    sa.MetaData(),
    sa.Column("version_num", sa.String(32)),
    sa.PrimaryKeyConstraint("version_num", name=f"{VERSION_TABLE}_pkc"),
)


def stored_version(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table(VERSION_TABLE):
        return None
    version: str | None = connection.scalar(_VERSION.select())
    if version and version > FORMAT_VERSION:
        raise RecallError(f"The warehouse has format {version}, from a newer release. Upgrade retrieval-recall.")
    return version


def migrate(connection: sa.Connection, dialect: Dialect, metadata: sa.MetaData) -> None:
    """Call inside a transaction. Tables that are missing are created, so only a change to one needs a migration."""

    def is_current() -> bool:
        has_tables = metadata.tables.keys() <= set(sa.inspect(connection).get_table_names())
        return stored_version(connection) == FORMAT_VERSION and has_tables

    if is_current():
        return
    dialect.lock_schema(connection)
    if is_current():
        return
    if stored_version(connection):
        from alembic import command  # It is slow to import, and seldom needed.
        from alembic.config import Config

        config, scripts = Config(attributes={"connection": connection}), resources.files("recall.warehouse.migrations")
        config.set_main_option("script_location", str(scripts).replace("%", "%%"))
        command.upgrade(config, "head")
        _update_comments(connection, metadata)
    else:
        _VERSION.create(connection, checkfirst=True)
        connection.execute(_VERSION.insert().values(version_num=FORMAT_VERSION))
    metadata.create_all(connection)
    _define_views(connection, metadata)


def _update_comments(connection: sa.Connection, metadata: sa.MetaData) -> None:
    inspector = sa.inspect(connection)
    existing = inspector.get_table_names() if connection.dialect.supports_comments else []
    for table in (table for name, table in metadata.tables.items() if name in existing):
        connection.execute(sa.schema.SetTableComment(table))
        for column in table.columns:
            connection.execute(sa.schema.SetColumnComment(column))


def _define_views(connection: sa.Connection, metadata: sa.MetaData) -> None:
    """Postgres replaces views in place, which keeps the grants on them and the views that users built on them."""
    commented = connection.dialect.supports_comments
    run = partial(connection.exec_driver_sql, execution_options={"no_parameters": True})
    sources = (metadata.tables["recall_metrics"], tables.units, *metadata.tables.values())
    meanings = {column.name: column.comment for table in reversed(sources) for column in table.columns}
    for name, comment in tables.VIEWS.items():
        if not commented:
            run(f"drop view if exists {name}")
        run(f"create {'or replace ' if commented else ''}view {name} as {query(f'views/{name}')}")
        if commented:
            run(f"comment on view {name} is {literal(comment)}")
            for column in sa.inspect(connection).get_columns(name):
                run(f"comment on column {name}.{column['name']} is {literal(meanings[column['name']])}")
