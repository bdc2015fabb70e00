"""The reporting tables, in Postgres or SQLite."""
