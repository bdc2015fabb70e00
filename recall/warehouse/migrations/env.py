"""Runs migrations inside the transaction that `recall.warehouse.schema.migrate` has opened."""

from alembic import context

from recall.warehouse.schema import VERSION_TABLE
from recall.warehouse.columns import metadata

context.configure(
    connection=context.config.attributes["connection"], target_metadata=metadata, version_table=VERSION_TABLE
)
context.run_migrations()
