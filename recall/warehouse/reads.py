"""What the commands read from the reporting tables."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

from recall.core.errors import UsageError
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
            raise UsageError(
                f"The query failed: {cause_of(error)}. Give one SELECT, on tables such as recall_daily."
            ) from None


def recall_by_provider(settings: Settings, first: date, last: date) -> list[dict[str, Any]]:
    """Backward recall of all matches over the published days of a range."""
    with reading(settings) as warehouse:
        return [row._asdict() for row in warehouse.rows("cli/recall_by_provider", first=first, last=last)]
