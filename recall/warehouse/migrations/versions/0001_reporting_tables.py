"""The first format. Nothing is older, and a new warehouse is made from the tables' descriptions."""

revision = "0001"
down_revision = None


def upgrade() -> None:
    pass
