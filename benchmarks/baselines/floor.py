"""The least that any method must do: read the id columns once."""

from datetime import date
from pathlib import Path

import duckdb

from benchmarks.baselines import Counts, files

_connection = duckdb.connect()


def count_day(folder: Path, day: date, forward: bool) -> Counts:
    sql = "select sum(strlen(user_id) + strlen(item_id)) from read_parquet($files)"
    _connection.execute(sql, {"files": files(folder, "retrieved", day)}).fetchall()
    return {}
