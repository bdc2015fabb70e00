"""A log in a database. Each date's rows are streamed as JSON lines, so they are understood exactly as a file's are."""

import json
from collections.abc import Iterator
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

import sqlalchemy as sa
from sqlglot import exp

from recall.days import shift
from recall.errors import UnreadableFile, UsageError, first_line
from recall.logs.table import normal
from recall.logs.where import dotted_name, parse_where
from recall.settings import Source

_ROWS_AT_A_TIME = 10_000


class Unreachable(UnreadableFile):
    """No other date would fare better."""


def query_lines(source: Source, day: date) -> Iterator[str]:
    """`:start` and `:end` bound the day in the log's zone. In Postgres they fit columns with and without a zone."""
    engine = _engine(source)
    bounds = {name: datetime.combine(shift(day, days), time()) for name, days in (("start", 0), ("end", 1))}
    failure: type[UnreadableFile] = Unreachable
    try:
        with engine.connect() as connection:
            failure = UnreadableFile
            if connection.dialect.name == "postgresql":
                connection.execution_options(postgresql_readonly=True)
                connection.execute(sa.select(sa.func.set_config("timezone", source.zone.key, False)))
            # SQLite compares times as text, where a bare date sorts before every spelling of a time on it.
            values = (
                {name: str(at.date()) for name, at in bounds.items()} if connection.dialect.name == "sqlite" else bounds
            )
            streaming = connection.execution_options(yield_per=_ROWS_AT_A_TIME)
            result = streaming.execute(sa.text(str(source.spec.query)), values)
            names = list(result.keys())
            twins = _twins(source, names)
            for row in result:
                if clash := next((names[one] for one, other in twins if row[one] != row[other]), None):
                    raise UnreadableFile(f"has two columns named {clash!r} that differ. Select only the right one.")
                yield json.dumps(dict(zip(names, row, strict=True)), default=_as_text)
    except sa.exc.SQLAlchemyError as error:
        cause = first_line(getattr(error, "orig", None) or error)
        cause = cause.replace(engine.url.password, "***") if engine.url.password else cause
        raise failure(f"of the log {source.log} failed: {cause.rstrip('.')}. Check the log's url and query.") from None


def _twins(source: Source, names: list[str]) -> list[tuple[int, int]]:
    """The positions of columns that the log uses and that share a name, as `select *` on a join gives."""
    tree = parse_where(source)
    used = [*(getattr(source.columns, role) for role in source.role.columns), *source.keep]
    used += map(dotted_name, tree.find_all(exp.Column)) if tree else ()
    spelt, wanted = list(map(normal, names)), set(map(normal, used))
    return [(spelt.index(name), i) for i, name in enumerate(spelt) if name in wanted and spelt.index(name) < i]


def _engine(source: Source) -> sa.Engine:
    assert source.spec.url
    try:
        url = sa.make_url(source.spec.url.get_secret_value().strip())
        if "@" in (url.host or ""):
            raise ValueError
        if url.drivername in ("postgresql", "postgres"):
            url = url.set(drivername="postgresql+psycopg2", query={"connect_timeout": "10", **url.query})
        elif url.get_backend_name() == "sqlite" and url.database:
            url = url.set(database=(source.folder / url.database).as_uri(), query={"mode": "ro", "uri": "true"})
        return sa.create_engine(url, poolclass=sa.NullPool, hide_parameters=True)
    except (ImportError, sa.exc.NoSuchModuleError):
        raise UsageError(f"The url of the log {source.log} needs an SQLAlchemy driver that is not installed.") from None
    except (sa.exc.ArgumentError, ValueError, TypeError):
        raise UsageError(
            f"The url of the log {source.log} is not an SQLAlchemy URL. Spell @ in a password as %40."
        ) from None


def _as_text(value: Any) -> str:
    if isinstance(value, Decimal):
        return str(int(value)) if value.is_finite() and value == int(value) else str(value)
    return bytes(value).hex() if isinstance(value, bytes | memoryview) else str(value)
