"""What the commands read from the reporting tables."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from typing import Any

from recall.alerts.incidents import Series
from recall.errors import UsageError
from recall.settings import Settings
from recall.warehouse import tables
from recall.warehouse.database import DATABASE_ERRORS, cause_of, reading
from recall.warehouse.dialects import NothingPublished, Rows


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


def watched_series(settings: Settings) -> list[dict[str, Any]]:
    """As the last run or backfill left them."""
    limits, series = settings.alerts, tables.series
    with suppress(NothingPublished), reading(settings) as warehouse:
        rows = warehouse.connection.execute(warehouse.select(series).order_by(series.c.position)).mappings().all()
        return [
            {
                "series": Series(*(row[name] for name in Series._fields)).label,
                "state": "armed"
                if row["detectable_in_a_day"] is not None
                else f"unarmed: {row['history_days']} of {limits.min_history_days} days of history"
                if row["history_days"] < limits.min_history_days
                else f"unarmed: under {limits.min_matches:g} a day",
                "typical_size": row["typical_size"] and round(row["typical_size"]),
                **{name: row[name] for name in ("detectable_in_a_day", "detectable_in_a_week")},
            }
            for row in rows
        ]
    return []
