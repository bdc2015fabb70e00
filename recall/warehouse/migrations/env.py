"""Runs migrations inside the transaction that `recall.warehouse.schema.migrate` has opened."""

from alembic import context

from recall.warehouse.schema import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
