"""Add new columns. Stored intervals are Wilson's at `effective_matches`, so that is worked out from their ends."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_Z_SQUARED = 1.959963984540054**2


def upgrade() -> None:
    for table in ("recall_incidents", "recall_series"):
        op.add_column(table, sa.Column("measure", sa.Text()))
    op.add_column("recall_experiment_status", sa.Column("any_difference_p_value", sa.Double()))
    op.add_column("recall_units", sa.Column("forgotten", sa.BigInteger()))
    op.add_column("recall_metrics", sa.Column("effective_matches", sa.Double()))
    names = ("recall", "ci_low", "ci_high", "effective_matches")
    metrics = sa.table("recall_metrics", *(sa.column(name, sa.Double) for name in names))
    end = sa.case((metrics.c.recall > 0.5, metrics.c.ci_low), else_=metrics.c.ci_high)
    distance = metrics.c.recall - end
    op.execute(metrics.update().values(effective_matches=end * (1 - end) * _Z_SQUARED / (distance * distance)))
