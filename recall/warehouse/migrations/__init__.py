"""Alembic's environment for the reporting tables."""
