import threading
from contextlib import closing

import duckdb
import pytest

from recall.engines.duckdb.pool import pooled
from recall.engines.duckdb.session import DuckDB


@pytest.fixture
def db(tmp_path):
    with closing(DuckDB(10**9, tmp_path, threads=2)) as own:
        yield own


@pytest.mark.parametrize("cause", [KeyboardInterrupt, ValueError])
def test_a_pool_that_ends_early_stops_its_queries_and_leaves_no_files(db, tmp_path, cause):
    started, stopped = threading.Event(), []

    def work(own, item):
        if item == "fails":
            started.wait(10)
            raise cause
        with own.folder() as folder:
            (folder / "ids").write_text("u1")
            started.set()
            # The reader tries another way when one query fails.
            for _ in range(2):
                try:
                    own.rows("select max(hash(range)) from range(2_000_000_000)")
                except duckdb.InterruptException:
                    stopped.append(item)

    with pytest.raises(cause):
        list(pooled(db, work, ["fails", "long"], 2))
    assert stopped == ["long", "long"]
    assert list(tmp_path.iterdir()) == []
