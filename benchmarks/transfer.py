"""The bytes that are fetched from S3, for each byte of the retrieved log's files that a run needs.

Run it with `python -m benchmarks.transfer FOLDER BUCKET`. `AWS_ENDPOINT_URL` names a server that takes plain HTTP,
such as a local MinIO. It writes under the prefix `bench/` of the bucket.
"""

import argparse
import os
import shutil
from contextlib import closing
from pathlib import Path

import duckdb
import fsspec

from benchmarks.logs import Shape, write_logs, write_settings
from benchmarks.proxy import Proxy
from benchmarks.timing import RECALL, timed
from recall.core.days import shift
from recall.core.queries import literal

_SHAPE = Shape(16, 1_000_000, 2000, items=5_000_000, slate=100, is_daily_feed=True)
_CASES = {"every column is used": "", "with a column of features that is not": ", md5(item_id || rank) as features"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="keeps the logs as files too")
    parser.add_argument("bucket")
    given = parser.parse_args()
    folder, files, prefix = given.folder.absolute() / "transfer", fsspec.filesystem("s3"), f"s3://{given.bucket}/bench"
    if not (folder / "recall.yaml").exists():
        write_logs(folder, _SHAPE)
    config, days = write_settings(folder, retrieved={"path": f"{prefix}/{{day}}.parquet"}), range(_SHAPE.days)

    def uploaded(number: int, more_columns: str) -> int:
        own, file = folder / "retrieved" / f"{_SHAPE.day(number)}.parquet", folder / "upload.parquet"
        duckdb.execute(f"copy (select * {more_columns} from {literal(str(own))}) to {literal(str(file))}")
        files.put_file(str(file), f"{prefix}/{own.name}")
        return int(file.stat().st_size)

    def fetched(as_of: int) -> int:
        with closing(Proxy(endpoint := os.environ["AWS_ENDPOINT_URL"])) as proxy:
            os.environ["AWS_ENDPOINT_URL"] = proxy.url
            timed(None, RECALL, "run", "--config", config, "--as-of", shift(_SHAPE.day(0), as_of))
            os.environ["AWS_ENDPOINT_URL"] = endpoint
        return proxy.received

    print("| files | a backfill | one more day, of the 8 days that it reads |\n| --- | ---: | ---: |")
    for label, more_columns in _CASES.items():
        shutil.rmtree(folder / ".recall", ignore_errors=True)
        sizes = [uploaded(number, more_columns) for number in days[:-1]]
        backfill = fetched(len(sizes)) / sum(sizes)
        sizes.append(uploaded(days[-1], more_columns))
        print(f"| {label} | {backfill:.2f} | {fetched(len(sizes)) / sum(sizes[-8:]):.2f} |", flush=True)
        files.rm([f"{prefix}/{_SHAPE.day(number)}.parquet" for number in days])


if __name__ == "__main__":
    main()
