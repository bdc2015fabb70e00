"""A log in a database, whose rows are streamed out of it a date at a time."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime, time
from pathlib import Path

import sqlalchemy as sa

from recall.core.days import shift
from recall.core.errors import UnreadableFile
from recall.core.temporary import temporary_folder
from recall.settings.log import with_bounds, with_bounds_alone
from recall.sources.answers import BATCH_ROWS, STREAMED, save_answer
from recall.sources.base import Content, Listing, Part, Source, UnusedChunks
from recall.sources.database import Database

TYPED_BY_THE_COLUMN = ("postgresql", "mysql", "mariadb")
"""Besides SQLite, the databases that give quoted text the type of the column that it is compared with."""


def bare_date(bound: str, day: date) -> str:
    """It stands for midnight. In a column of text, it sorts before every time on it, and is not after itself."""
    return f"'{shift(day, bound == ':end')}'"


class QuerySource(Source):
    has_versions = False

    def listing(self, dates: Sequence[date], attempt: str = "") -> dict[date, Listing]:
        return {day: Listing({f"the query for {day}": attempt}) for day in dates if self.config.spec.exists_on(day)}

    def version_of(self, part: Part) -> str:
        return part.version

    def size_of(self, part: Part) -> None:
        return None

    @contextmanager
    def fetch(self, parts: Sequence[Part], unused: UnusedChunks | None = None) -> Iterator[list[Content]]:
        with temporary_folder() as folder:
            yield [self._answer(part.date, Path(folder, str(part.date))) for part in parts]

    def nothing_for(self, day: date) -> str:
        return f"The query of the log {self.config.log} gives no rows for {day}."

    def _answer(self, day: date, file: Path) -> Content:
        midnights = {"start": datetime.combine(day, time()), "end": datetime.combine(shift(day, 1), time())}
        backend, sql = self.config.spec.backend, str(self.config.spec.query)
        bounds = {name: str(own.date()) if backend == "sqlite" else own for name, own in midnights.items()}
        if backend in TYPED_BY_THE_COLUMN:
            sql = with_bounds(sql, lambda name, is_compared: bare_date(name, day) if is_compared else name)
        statement = sa.text(with_bounds_alone(sql))
        with Database(self.config).session() as connection:
            try:
                result = connection.execute(statement, bounds, execution_options=STREAMED)
                return save_answer(list(result.keys()), result.partitions(BATCH_ROWS), file)
            except (ValueError, OverflowError):
                raise UnreadableFile(
                    f"of the log {self.config.log} gives a value that Python cannot hold, such as a time after the "
                    "year 9999. Cast its column to text in the query."
                ) from None
