"""What the tables are described with."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql
from sqlalchemy.types import TypeEngine

metadata = sa.MetaData()

# Byte order makes keys quicker to load, and sorts the same on both warehouses.
KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
NAMES = sa.JSON().with_variant(postgresql.ARRAY(sa.Text()), "postgresql")
OBJECT = sa.JSON().with_variant(postgresql.JSONB(), "postgresql")
INSTANT = sa.DateTime(timezone=True)
SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def key(name: str, comment: str, kind: TypeEngine[Any] = KEY) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, comment=comment)


def value(name: str, kind: Any, comment: str, *, null: bool = False) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=null, comment=comment)


def count(name: str, comment: str, *, null: bool = False) -> sa.Column[Any]:
    return value(name, sa.BigInteger, comment, null=null)


def ratio(name: str, comment: str) -> sa.Column[Any]:
    return value(name, sa.Double, f"{comment} Null where the denominator is zero.", null=True)


RECOMMENDER = "The name in the recommender's settings."
DAY = "A calendar day in the recommender's time zone."
SIGNAL = "Only matches that got this delayed signal; (all) is every match."
STAGE = "retrieved, or a later stage."
PROVIDER = "A match provider; (all) is any provider."
DIMENSION = "The attribute that matches are split by; (all) is no split."
SEGMENT = "The attribute's value; (unknown) where it is missing."


def daily(name: str, comment: str, *parts: sa.schema.SchemaItem) -> sa.Table:
    return sa.Table(
        name, metadata, key("recommender", RECOMMENDER), key("day", DAY, sa.Date()), *parts, comment=comment
    )
