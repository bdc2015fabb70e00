"""Reads a query in `sql/` from the warehouse into pandas."""

from typing import Any

import pandas as pd

from recall.warehouse.database import Warehouse


def read_frame(warehouse: Warehouse, name: str, **parameters: Any) -> pd.DataFrame:
    """The columns `day` and `first_day` become timestamps at midnight."""
    with warehouse.connection.execute(warehouse.statement(name, **parameters)) as result:
        # The driver's own tuples: SQLAlchemy's rows would double the time.
        frame = pd.DataFrame(result.cursor.fetchall(), columns=list(result.keys()))
    for column in frame.columns.intersection(["day", "first_day"]):
        frame[column] = pd.to_datetime(frame[column]).dt.as_unit("s")
    return frame
