"""What the commands read from the reporting tables."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

import sqlalchemy as sa

from recall.errors import UsageError
from recall.queries import query
from recall.settings import Settings
from recall.warehouse.database import DATABASE_ERRORS, cause_of, reading
from recall.warehouse.dialects import Rows


@contextmanager
def users_query(settings: Settings, sql: str) -> Iterator[Rows]:
    if not sql.strip():
        raise UsageError("The query is empty.")
    with reading(settings) as warehouse:
        try:
            yield warehouse.dialect.select(warehouse.connection, sql)
        except DATABASE_ERRORS as error:
            raise UsageError(f"The query failed: {cause_of(error)}. Give one SELECT; nothing can be written.") from None


def recall_by_provider(settings: Settings, first: date, last: date) -> list[dict[str, Any]]:
    """Backward recall of all matches over the published days of a range."""
    sql = sa.text(query("cli/recall_by_provider")).columns(first_day=sa.Date, last_day=sa.Date)
    sql = sql.bindparams(recommender=settings.name, first=first, last=last)
    with reading(settings) as warehouse:
        return [dict(row) for row in warehouse.connection.execute(sql).mappings()]
