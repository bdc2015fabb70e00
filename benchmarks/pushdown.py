"""A backfill of 7 days whose retrievals are in a Postgres table, beside plain SQL there. Their counts must agree.

`WAREHOUSE_URL` names the database. The simulated logs take 2 GB of it, in a schema `bench_logs_N`, and are kept.
"""

import argparse
import json
import os
import shutil
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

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

# pandas writes ranks as floats if any is null.
_COLUMNS = {
    "retrieved": "user_id text, item_id text, provider text, rank double precision, timestamp timestamptz",
    "clicks": "user_id text, item_id text, locale text, timestamp timestamptz",
}


def load(url: str, schema: str, folder: Path, shape: Shape) -> None:
    """Each table has an index on its time, and no other. It is left in the cache, so that all runs start alike."""
    with closing(psycopg2.connect(url)) as connection:
        connection.autocommit, cursor, spool = True, connection.cursor(), folder / "rows.csv"
        cursor.execute(f"create schema if not exists {schema}; select to_regclass('clicks_by_time')")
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


def questions(folder: Path, shape: Shape, config: Path, as_of: list[object], **settings: Any) -> None:
    """Those that read the log in the database again."""
    last, candidates = shape.day(-1), folder / "retrieved/{day}.parquet"
    timed("`recall evaluate` of a week of candidates in Parquet", RECALL, "evaluate", candidates, "--config", config)
    longer = ["--start", last, "--end", last, "--lookback", WINDOW + 1]
    timed("`recall evaluate` of a longer lookback, for one day", RECALL, "evaluate", "--config", config, *longer)
    arms = "select distinct user_id, 'test' as experiment, if(user_id < '8', 'a', 'b') as variant"
    users, file = literal(str(folder / "clicks/*.parquet")), literal(str(folder / "assignments.parquet"))
    duckdb.execute(f"copy ({arms}, timestamp '{last}' as timestamp from {users}) to {file}")
    test = {"control": "a", "start": str(last), "primary": {"metric": "click_through"}}
    settings["stages"] = {"sent": settings["retrieved"] | {"where": "rank <= 2", "start": str(shift(last, -WINDOW))}}
    write_settings(folder, **settings)
    timed(None, RECALL, "run", "--config", config, *as_of)
    write_settings(folder, assignments={"path": "assignments.parquet"}, experiments={"test": test}, **settings)
    timed("`recall run` with one day of an experiment on click-through", RECALL, "run", "--config", config, *as_of)
    if "click_through" not in timed(None, RECALL, "experiment", "test", "--config", config, "--format", "json").output:
        sys.exit("The experiment has no click-through.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="keeps the logs as files too")
    parser.add_argument("--retrievals", type=int, default=1_000_000, help="a day")
    given = parser.parse_args()
    shape = Shape(2 * WINDOW, given.retrievals, given.retrievals // 500, items=5_000_000)
    folder, schema = given.folder.absolute() / f"pushdown-{given.retrievals}", f"bench_logs_{given.retrievals}"
    if not (folder / "recall.yaml").exists():
        write_logs(folder, shape)
    own_schema = {"options": f"-csearch_path={schema}"}
    url = sa.make_url(os.environ["WAREHOUSE_URL"]).update_query_dict(own_schema).render_as_string(False)
    load(url, schema, folder, shape)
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
        questions(folder, shape, config, days[-2:], retrieved=log, **own)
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
