from datetime import date, timedelta
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from recall.pipeline.pending import PendingRetrievals


def open_files():
    return len(list(Path("/dev/fd").iterdir()))


def test_the_longest_lookback_keeps_no_file_open(tmp_path):
    days = [date(2026, 3, 1) + timedelta(ahead) for ahead in range(367)]
    first, second = (pa.table({"day": days, "user_id": [user] * len(days)}) for user in "uv")
    pending, before = PendingRetrievals(tmp_path, first.schema), open_files()
    for found in ([first], [], [second]):
        pending.add(found)
    assert open_files() <= before
    assert pq.read_table(pending.finish(days[9])).to_pylist() == [{"day": days[9], "user_id": user} for user in "uv"]
    assert pending.finish(days[9]) == []
