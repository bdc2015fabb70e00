"""The database of a log that is a query: its sessions, and what may be said of its errors."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from recall.core.errors import Unreachable, UnreadableFile, UsageError, first_line, how_to_install
from recall.settings import SourceConfig

_DATA_EXCEPTION = "22"
"""The class of SQLSTATE codes whose messages quote a value."""
_TRINO_DATA_ERRORS = ("INVALID_CAST_ARGUMENT", "INVALID_FUNCTION_ARGUMENT", "NUMERIC_VALUE_OUT_OF_RANGE")
_SECRET_OPTIONS = re.compile("password|token|secret|credential|headers")


class Database:
    def __init__(self, config: SourceConfig) -> None:
        self._config, self._engine = config, _engine(config)

    @contextmanager
    def session(self) -> Iterator[sa.Connection]:
        """It is in the log's zone and, in Postgres, read-only. The database's errors become faults of the part."""
        is_connected = False
        try:
            with self._engine.connect() as connection:
                if connection.dialect.name == "postgresql":
                    connection.execution_options(postgresql_readonly=True)
                    settings = {"timezone": self._config.zone.key, "standard_conforming_strings": "on"}
                    connection.execute(sa.select(*(sa.func.set_config(*each, True) for each in settings.items())))
                if connection.dialect.driver == "psycopg2":
                    _parse_every_array(connection)
                is_connected = True
                yield connection
        except Exception as error:
            # Trino's client lets the errors of HTTP through as they are.
            if type(error).__module__.partition(".")[0] not in ("sqlalchemy", "trino", "requests"):
                raise
            cause = getattr(error, "orig", None) or error
            is_down = not is_connected or re.search("Connection|Http|Auth", type(cause).__name__)
            said = (
                f"of the log {self._config.log} failed: {self._masked(_cause(cause))}. Check the log's url and query."
            )
            raise (Unreachable if is_down else UnreadableFile)(said) from None

    def _masked(self, said: str) -> str:
        url = self._engine.url
        options = (each for name, own in url.normalized_query.items() if _SECRET_OPTIONS.search(name) for each in own)
        for secret in filter(None, (url.password, *options)):
            said = said.replace(secret, "***")
        return said


def for_reading(url: sa.URL, folder: Path) -> sa.URL:
    """A server that does not answer is given up on, and a mistyped SQLite file is not created."""
    if url.drivername in ("postgresql", "postgres"):
        defaults = {"connect_timeout": "10", "keepalives_idle": "60", "client_encoding": "utf8"}
        return url.set(drivername="postgresql+psycopg2", query={**defaults, **url.query})
    if url.get_backend_name() == "sqlite" and url.database and "uri" not in url.query:
        return url.set(database=(folder / url.database).as_uri(), query={"mode": "ro", "uri": "true"})
    return url


def _engine(config: SourceConfig) -> sa.Engine:
    assert config.spec.url
    try:
        url = sa.make_url(config.spec.url.get_secret_value().strip())
        if "@" in (url.host or ""):
            raise ValueError
        options = {"timezone": config.zone.key} if config.spec.backend == "trino" else {}
        url = for_reading(url, config.folder)
        engine = sa.create_engine(url, poolclass=sa.NullPool, hide_parameters=True, connect_args=options)
    except (ImportError, sa.exc.NoSuchModuleError):
        if config.spec.backend == "trino":
            raise UsageError(f"The log {config.log} needs the extra trino. {how_to_install('trino')}") from None
        raise UsageError(f"The url of the log {config.log} needs an SQLAlchemy driver that is not installed.") from None
    except (sa.exc.ArgumentError, ValueError, TypeError):
        raise UsageError(
            f"The url of the log {config.log} is not an SQLAlchemy URL. Spell @ in a password as %40."
        ) from None
    if engine.driver == "psycopg2":
        # SQLAlchemy fails on a server that speaks Postgres's protocol under another name, as CockroachDB does.
        vars(engine.dialect)["_get_server_version_info"] = lambda own: divmod(own.connection.server_version, 10_000)
    return engine


def _parse_every_array(connection: sa.Connection) -> None:
    """psycopg2 gives an array of a type that it does not know, such as an enum, as one text."""
    from psycopg2 import extensions

    types = sa.table("pg_type", sa.column("typarray"), sa.column("typrelid")).c
    # Every table has a type for its rows, and there may be very many.
    arrays = connection.scalar(sa.select(sa.func.array_agg(types.typarray.cast(sa.BIGINT))).where(types.typrelid == 0))
    unknown = tuple({each for each in arrays or () if each} - extensions.string_types.keys())
    driver: Any = connection.connection.driver_connection
    extensions.register_type(extensions.new_array_type(unknown, "TEXTS", extensions.UNICODE), driver)


def _cause(error: BaseException) -> str:
    """A database quotes the value that it could not use, and that may be an id."""
    said = first_line(Exception(message) if (message := getattr(error, "message", None)) else error).rstrip(".")
    if (name := getattr(error, "error_name", None)) in _TRINO_DATA_ERRORS:
        return f"{name}, on one of its values"
    state = getattr(error, "pgcode", None) or getattr(error, "sqlstate", None) or ""
    about_a_value = state.startswith(_DATA_EXCEPTION) or type(error).__name__ == "DataError" or " with text " in said
    return re.sub(r"""["'].*""", "a value", said) if about_a_value else said
