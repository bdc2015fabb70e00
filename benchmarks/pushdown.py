"""A backfill of 7 days whose retrievals are in a Postgres table, beside plain SQL there. Their counts must agree.

`WAREHOUSE_URL` names the database. The simulated logs take 8 GB of it, in the schema `bench_logs`, and are kept.
"""

import argparse
import json
import os
import shutil
import sys
from contextlib import closing
from pathlib import Path

import duckdb
import psycopg2
import sqlalchemy as sa

from benchmarks.backfill import check_counts, published_counts
from benchmarks.baselines import WINDOW
from benchmarks.logs import Shape, own_warehouse, write_logs, write_settings
from benchmarks.proxy import Proxy
from benchmarks.timing import RECALL, timed
from recall.core.days import shift
from recall.core.queries import literal

_COLUMNS = {
    "retrieved": "user_id text, item_id text, provider text, rank integer, timestamp timestamptz",
    "clicks": "user_id text, item_id text, locale text, timestamp timestamptz",
}


def load(url: str, folder: Path, shape: Shape) -> None:
    """Each table has an index on its time, and no other. It is left in the cache, so that all runs start alike."""
    with closing(psycopg2.connect(url)) as connection:
        connection.autocommit, cursor, spool = True, connection.cursor(), folder / "rows.csv"
        cursor.execute("create schema if not exists bench_logs; select to_regclass('clicks_by_time')")
        for table, columns in _COLUMNS.items() if cursor.fetchall() == [(None,)] else ():
            cursor.execute(f"drop table if exists {table}; create unlogged table {table} ({columns})")
            for day in map(shape.day, range(shape.days)):
                duckdb.execute(f"copy (from {literal(f'{folder}/{table}/{day}.parquet')}) to {literal(str(spool))}")
                with spool.open("rb") as rows:
                    cursor.copy_expert(f"copy {table} from stdin (format csv, header)", rows, 1 << 20)
            cursor.execute(f"vacuum analyze {table}")
            cursor.execute(f"create index {table}_by_time on {table} using brin (timestamp)")
            spool.unlink()
        cursor.execute("select count(*) from retrieved")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="keeps the logs as files too, about 1 GB")
    shape = Shape(2 * WINDOW, 5_000_000, 10_000, items=5_000_000)
    folder = parser.parse_args().folder.absolute() / "pushdown"
    if not (folder / "recall.yaml").exists():
        write_logs(folder, shape)
    own_schema = {"options": "-csearch_path=bench_logs"}
    url = sa.make_url(os.environ["WAREHOUSE_URL"]).update_query_dict(own_schema).render_as_string(False)
    load(url, folder, shape)
    shutil.rmtree(folder / ".recall", ignore_errors=True)

    first, last, own = shape.day(WINDOW), shape.day(-1), own_warehouse()
    with closing(Proxy(url)) as proxy:
        log = {"url": proxy.url, "query": "select * from retrieved where timestamp >= :start and timestamp < :end"}
        config = write_settings(folder, retrieved=log, **own)
        print("| work | time | peak memory |\n| --- | ---: | ---: |")
        days = ["--start", first, "--end", last, "--as-of", shift(last, 1)]
        ours = timed("`recall backfill` of 7 days", RECALL, "backfill", "--config", config, *days)
        received = proxy.received
        timed("`recall run` with nothing changed", RECALL, "run", "--config", config, *days[-2:])
    os.environ["LOGS_URL"] = url
    ratios = []
    for label, name in (("plain", "with_postgres"), ("tuned", "with_tuned_postgres")):
        baseline = [sys.executable, "-m", "benchmarks.baselines", name, folder, first, last, shift(first, -1)]
        theirs = timed(f"{label} SQL for each day", *baseline)
        check_counts(name, json.loads(theirs.output), published_counts(config, own["name"]))
        ratios.append(f"{theirs.seconds / ours.seconds:.2f} times as fast as the {label} SQL")
    print(f"\nAll give the same counts. The backfill is {' and '.join(ratios)}.")
    print(f"{received / 1e6:.0f} MB left the server: {received / shape.days / shape.retrievals:.2f} bytes a row.")


if __name__ == "__main__":
    main()
