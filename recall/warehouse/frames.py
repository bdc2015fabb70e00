"""Reads a query in `sql/` from the warehouse into pandas."""

from typing import Any

import pandas as pd

from recall.warehouse.database import Warehouse


def read_frame(warehouse: Warehouse, name: str, **parameters: Any) -> pd.DataFrame:
    """The columns `day` and `first_day` become timestamps at midnight."""
    result = warehouse.connection.execute(warehouse.statement(name, **parameters))
    # Plain tuples: pandas probes every SQLAlchemy row for attributes, which takes most of the time.
    frame = pd.DataFrame(list(map(tuple, result.all())), columns=list(result.keys()))
    for column in frame.columns.intersection(["day", "first_day"]):
        frame[column] = pd.to_datetime(frame[column]).dt.as_unit("s")
    return frame
