"""Where the warehouse is. Nothing here ever quotes the URL, which may hold a password."""

import os
from pathlib import Path

import sqlalchemy as sa

from recall.core.errors import UsageError
from recall.settings import Settings
from recall.settings.sections import AirflowConnection

_EXAMPLE = "Write it as postgresql://user:password@host:5432/database, with @ in a password spelt %40."


def warehouse_url(settings: Settings) -> sa.URL:
    named = settings.warehouse
    if named is None:
        assert isinstance(settings.workspace, Path)
        return sa.URL.create("sqlite", database=str(settings.workspace / "warehouse.sqlite"))
    if isinstance(named, AirflowConnection):
        variable = f"AIRFLOW_CONN_{named.connection.upper()}"
        if variable not in os.environ:
            raise UsageError(f"The connection {named.connection} is not defined. Add it to Airflow, or set {variable}.")
        text = os.environ[variable]
    else:
        text = named.get_secret_value()
    try:
        url = sa.make_url(text.strip())
    except (sa.exc.ArgumentError, ValueError):
        raise UsageError(f"The warehouse setting is not a URL. {_EXAMPLE}") from None
    backend = url.get_backend_name()
    if backend == "sqlite" and url.database and url.database != ":memory:":
        return sa.URL.create("sqlite", database=str(settings.folder / url.database))
    if backend not in ("postgresql", "postgres") or "@" in f"{url.host}{url.database}":
        raise UsageError(f"The warehouse setting is not the URL of a Postgres database or an SQLite file. {_EXAMPLE}")
    if unknown := [key for key in url.query if not _is_libpq_parameter(key)]:
        raise UsageError(
            f"The warehouse's URL, or its connection's extras, set what libpq has no parameter for: "
            f"{', '.join(sorted(unknown))}. Remove that, or give the warehouse a connection of its own."
        )
    # SQLAlchemy 2.1 takes a bare postgresql:// for psycopg 3.
    return url.set(drivername="postgresql+psycopg2")


def _is_libpq_parameter(key: str) -> bool:
    import psycopg2.extensions  # Parsing a DAG needs no driver.

    try:
        return key in psycopg2.extensions.parse_dsn(f"{key}=1")
    except (psycopg2.Error, ValueError):
        return False


def describe(url: sa.URL) -> str:
    if url.get_backend_name() == "sqlite":
        return str(url.database)
    host = url.host or url.query.get("host") or "localhost"
    return f"{url.database or 'the default database'} on {host}:{url.port or 5432}"
