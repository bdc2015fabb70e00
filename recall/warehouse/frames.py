"""Reads a query in `sql/` from the warehouse into pandas."""

from typing import Any

import pandas as pd
import sqlalchemy as sa

from recall.queries import query
from recall.warehouse import tables
from recall.warehouse.database import Warehouse

# SQLite hands back text for these, unless it is told what they are.
_TYPES = {column.name: column.type for column in tables.dataset.c if column.type in (tables.NAMES, tables.OBJECT)}


def statement(warehouse: Warehouse, name: str, **parameters: Any) -> sa.TextualSelect:
    """`:recommender` is always bound. A list binds to `in :name`."""
    bound = [sa.bindparam(key, value, expanding=isinstance(value, list)) for key, value in parameters.items()]
    return sa.text(query(name)).bindparams(*bound, recommender=warehouse.recommender).columns(**_TYPES)


def read_frame(warehouse: Warehouse, name: str, **parameters: Any) -> pd.DataFrame:
    """Columns named `day`, `..._day` or `..._on` become timestamps at midnight, from either warehouse."""
    result = warehouse.connection.execute(statement(warehouse, name, **parameters))
    frame = pd.DataFrame(result.all(), columns=list(result.keys()))
    for column in frame.columns:
        if column == "day" or column.endswith(("_day", "_on")):
            frame[column] = pd.to_datetime(frame[column]).dt.as_unit("s")
    return frame
