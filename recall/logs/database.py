"""A log in a database. Each date's rows are streamed as JSON lines, so they are understood exactly as a file's are."""

import json
from collections.abc import Iterator
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from recall.days import shift
from recall.errors import UnreadableFile, UsageError, first_line
from recall.settings import Source

_ROWS_AT_A_TIME = 10_000


def query_lines(source: Source, day: date) -> Iterator[str]:
    """`:start` and `:end` bound the day in the log's zone. In Postgres they fit columns with and without a zone."""
    url = _url(source)
    bounds = {name: datetime.combine(shift(day, days), time()) for name, days in (("start", 0), ("end", 1))}
    try:
        with sa.create_engine(url, poolclass=sa.NullPool, hide_parameters=True).connect() as connection:
            if connection.dialect.name == "postgresql":
                connection.execution_options(postgresql_readonly=True)
                connection.execute(sa.select(sa.func.set_config("timezone", source.zone.key, False)))
            # SQLite compares times as text, where a bare date sorts before every spelling of a time on it.
            values = (
                {name: str(at.date()) for name, at in bounds.items()} if connection.dialect.name == "sqlite" else bounds
            )
            streaming = connection.execution_options(yield_per=_ROWS_AT_A_TIME)
            for row in streaming.execute(sa.text(str(source.spec.query)), values).mappings():
                yield json.dumps(dict(row), default=_as_text)
    except (ImportError, sa.exc.NoSuchModuleError):
        raise UsageError(f"The log {source.log} needs SQLAlchemy's driver for {url.drivername}. Install it.") from None
    except sa.exc.SQLAlchemyError as error:
        cause = first_line(getattr(error, "orig", None) or error)
        cause = cause.replace(url.password, "***") if url.password else cause
        raise UnreadableFile(
            f"of the log {source.log} failed: {cause.rstrip('.')}. Check the log's url and query."
        ) from None


def _url(source: Source) -> sa.URL:
    assert source.spec.url
    try:
        url = sa.make_url(source.spec.url.get_secret_value().strip())
    except (sa.exc.ArgumentError, ValueError):
        url = None
    if url is None or "@" in (url.host or ""):
        raise UsageError(f"The url of the log {source.log} is not an SQLAlchemy URL. Spell @ in a password as %40.")
    if url.drivername in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg2", query={"connect_timeout": "10", **url.query})
    if url.drivername == "sqlite" and url.database:
        return url.set(database=(source.folder / url.database).as_uri(), query={"mode": "ro", "uri": "true"})
    return url


def _as_text(value: Any) -> str:
    if isinstance(value, Decimal):
        return str(int(value)) if value.is_finite() and value == int(value) else str(value)
    return bytes(value).hex() if isinstance(value, bytes | memoryview) else str(value)
