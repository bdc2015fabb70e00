"""Add columns, and clear the values of log rows, which may be ids, from the reasons and messages that quoted them."""

import re
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_NEW_COLUMNS: dict[str, dict[str, sa.types.TypeEngine[Any]]] = {
    "recall_volumes": {"items": sa.BigInteger(), "deepest_rank": sa.Integer()},
    "recall_experiments": {
        **dict.fromkeys(("planned_days", "days_to_enough"), sa.Integer()),
        **dict.fromkeys(("cuped_difference", "cuped_ci_low", "cuped_ci_high", "variance_saved"), sa.Double()),
    },
    "recall_experiment_status": {"users_with_pre_period": sa.BigInteger()},
}
_TEXTS = {
    "recall_units": ["reason"],
    "recall_days": ["reason"],
    "recall_incidents": ["explanation"],
    "recall_messages": ["headline", "body"],
    "recall_experiment_status": ["notes"],
}
_QUOTING = [
    (r"; it has: .*?(?=\. Name the right one|\. Correct the log's where|\Z)", ""),
    (r"(Row \d+ has the time) ['\"].*?(?=, which is (?:unreadable or|no date in)|\Z)", r"\1 (cleared)"),
    (r"(Row \d+ has) ['\"].*?(?=, which is not of the type|\Z)", r"\1 a value"),
    (r"(cannot be read) \(.*?(?:\)(?=\. (?:Export it again|Check the log's where))|\Z)", r"\1"),
    (r"(of the log .+? failed): .*?(?=\. Check the log's url|\Z)", r"\1"),
    (r"(Cannot read the log .+? from [\d-]{10}): [^\n]*", r"\1."),
    (r"(failed on recall_dataset): (?!\d+ of \d+ rows unexpected)[^\n]*", r"\1."),
]


def _cleared(text: str) -> str:
    for pattern, replacement in _QUOTING:
        text = re.sub(pattern, replacement, text, flags=re.DOTALL)
    return text


def upgrade() -> None:
    for table, columns in _NEW_COLUMNS.items():
        for name, kind in columns.items():
            op.add_column(table, sa.Column(name, kind))
    _clear_quoted_values()


def _clear_quoted_values() -> None:
    connection = op.get_bind()
    for name, columns in _TEXTS.items():
        for column in (sa.column(each, sa.Text) for each in columns):
            table = sa.table(name, column)
            for text in connection.scalars(sa.select(column).where(column.is_not(None)).distinct()).all():
                if _cleared(text) != text:
                    connection.execute(table.update().where(column == text).values({column: _cleared(text)}))
    checks = sa.table("recall_checks", *map(sa.column, ("table_name", "name", "observed_value")))
    of_ids = checks.c.name.contains("user_id") | checks.c.name.contains("item_id")
    connection.execute(
        checks.update()
        .where(checks.c.table_name == "recall_dataset", of_ids, ~checks.c.observed_value.endswith("rows unexpected"))
        .values(observed_value="(cleared)")
    )
