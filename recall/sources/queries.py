"""A log in a database. Each date's rows are saved as JSON lines, so they are understood exactly as a file's are."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime, time
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TextIO

import sqlalchemy as sa

from recall.core.days import shift
from recall.core.errors import Unreachable, UnreadableFile, UsageError, first_line
from recall.settings.log import with_bounds_alone
from recall.sources.base import Content, Listing, Part, Source

_ROWS_AT_A_TIME = 10_000
_DATA_EXCEPTION = "22"
"""The class of SQLSTATE codes whose messages quote a value."""


class QuerySource(Source):
    has_versions = False

    def listing(self, dates: Sequence[date], attempt: str = "") -> dict[date, Listing]:
        return {day: Listing({f"the query for {day}": attempt}) for day in dates if self.config.spec.exists_on(day)}

    def version_of(self, part: Part) -> str:
        return part.version

    def size_of(self, part: Part) -> None:
        return None

    @contextmanager
    def fetch(self, parts: Sequence[Part]) -> Iterator[list[Content]]:
        with TemporaryDirectory(prefix="recall-") as folder:
            contents = []
            for part in parts:
                file = Path(folder, str(part.date))
                with file.open("w", encoding="utf-8") as lines:
                    contents.append(Content(file, "", "jsonl", self._save_answer(part.date, lines)))
            yield contents

    def nothing_for(self, day: date) -> str:
        return f"The query of the log {self.config.log} gives no rows for {day}."

    def _save_answer(self, day: date, lines: TextIO) -> frozenset[str]:
        """Returns the names that differing columns share, as `select *` on a join gives."""
        engine = self._engine()
        failure: type[UnreadableFile] = Unreachable
        try:
            with engine.connect() as connection:
                failure = UnreadableFile
                result = self._execute(connection, day)
                names = list(result.keys())
                spelt = [name.strip().casefold() for name in names]
                twins = [(spelt.index(name), i) for i, name in enumerate(spelt) if spelt.index(name) < i]
                ambiguous: set[str] = set()
                for row in result:
                    ambiguous.update(names[one] for one, other in twins if row[one] != row[other])
                    lines.write(json.dumps(dict(zip(names, row, strict=True)), default=_as_text) + "\n")
                return frozenset(ambiguous)
        except sa.exc.SQLAlchemyError as error:
            cause = _cause(getattr(error, "orig", None) or error)
            cause = cause.replace(engine.url.password, "***") if engine.url.password else cause
            raise failure(f"of the log {self.config.log} failed: {cause}. Check the log's url and query.") from None

    def _execute(self, connection: sa.Connection, day: date) -> sa.CursorResult[Any]:
        """`:start` and `:end` bound the day in the log's zone. In Postgres they fit columns with and without a zone."""
        bounds: dict[str, object] = {
            "start": datetime.combine(day, time()),
            "end": datetime.combine(shift(day, 1), time()),
        }
        if connection.dialect.name == "postgresql":
            connection.execution_options(postgresql_readonly=True)
            connection.execute(sa.select(sa.func.set_config("timezone", self.config.zone.key, False)))
        elif connection.dialect.name == "sqlite":
            # SQLite compares times as text, where a bare date sorts before every spelling of a time on it.
            bounds = {"start": str(day), "end": str(shift(day, 1))}
        statement = sa.text(with_bounds_alone(str(self.config.spec.query)))
        return connection.execution_options(yield_per=_ROWS_AT_A_TIME).execute(statement, bounds)

    def _engine(self) -> sa.Engine:
        config = self.config
        assert config.spec.url
        try:
            url = sa.make_url(config.spec.url.get_secret_value().strip())
            if "@" in (url.host or ""):
                raise ValueError
            if url.drivername in ("postgresql", "postgres"):
                url = url.set(drivername="postgresql+psycopg2", query={"connect_timeout": "10", **url.query})
            elif url.get_backend_name() == "sqlite" and url.database:
                url = url.set(database=(config.folder / url.database).as_uri(), query={"mode": "ro", "uri": "true"})
            return sa.create_engine(url, poolclass=sa.NullPool, hide_parameters=True)
        except (ImportError, sa.exc.NoSuchModuleError):
            raise UsageError(
                f"The url of the log {config.log} needs an SQLAlchemy driver that is not installed."
            ) from None
        except (sa.exc.ArgumentError, ValueError, TypeError):
            raise UsageError(
                f"The url of the log {config.log} is not an SQLAlchemy URL. Spell @ in a password as %40."
            ) from None


def _cause(error: BaseException) -> str:
    """A database quotes the value that it could not use, and that may be an id."""
    said = first_line(error).rstrip(".")
    state = getattr(error, "pgcode", None) or getattr(error, "sqlstate", None) or ""
    about_a_value = state.startswith(_DATA_EXCEPTION) or type(error).__name__ == "DataError" or " with text " in said
    return re.sub(r"""["'].*""", "a value", said) if about_a_value else said


def _as_text(value: Any) -> str:
    if isinstance(value, Decimal):
        return str(int(value)) if value.is_finite() and value == int(value) else str(value)
    # As Postgres spells bytes, which the reader understands in any text.
    return f"\\x{bytes(value).hex()}" if isinstance(value, bytes | memoryview) else str(value)
