"""Runs one day of the same retrievals in each form that recommenders write, and compares it with flat Parquet.

Run it with `python -m benchmarks.forms FOLDER [FORM ...]`. Every form must give the counts that flat Parquet gives.
"""

import argparse
import shutil
import sys
from pathlib import Path
from typing import Any, NamedTuple

import duckdb

from benchmarks.backfill import published_counts
from benchmarks.logs import Shape, write_logs, write_settings
from benchmarks.timing import RECALL, Timing, timed
from recall.core.days import shift
from recall.core.queries import literal

_BY_REQUEST = "from flat group by user_id, timestamp, number // 500"
_CANDIDATE = "{'id': item_id, 'source': provider, 'position': rank, 'score': round(1 / rank, 4)}"
_LISTS = f"select user_id, timestamp, min(provider) as provider, list(item_id order by rank) as item_id {_BY_REQUEST}"
_STRUCTS = f"select user_id, timestamp, list({_CANDIDATE} order by rank) as items {_BY_REQUEST}"
_FLAT = "select * exclude (number) from flat"
_FIELDS = {"columns": {"item": "items.id", "provider": "items.source", "rank": "items.position"}}


class Form(NamedTuple):
    label: str
    rows: str
    ending: str = "parquet"
    log: dict[str, Any] | None = None
    folders: int = 0


FORMS = {
    "flat": Form("flat Parquet", _FLAT),
    "no_user": Form("with one row that has no user", f"{_FLAT} union all by name select 'i' as item_id"),
    "padded": Form(
        "with one id in 1,000 padded",
        "select * exclude (number) replace (if(number % 1000 = 0, item_id || ' ', item_id) as item_id) from flat",
    ),
    "folders": Form("in 500 folders named `part=N`", _FLAT, folders=500),
    "lists": Form("a list of ids for each request", _LISTS),
    "structs": Form("a list of structs, with id, source, position and score", _STRUCTS, log=_FIELDS),
    "json_structs": Form("those structs as gzipped JSON Lines", _STRUCTS, "jsonl.gz", _FIELDS),
    "csv_lists": Form("those lists as CSV", _LISTS, "csv"),
    "csv": Form("flat CSV", _FLAT, "csv"),
    "json": Form("flat JSON Lines", _FLAT, "jsonl"),
}


def write_form(folder: Path, shape: Shape, name: str) -> Path:
    """Unless it is there already."""
    form, own = FORMS[name], folder / name / str(shape.day(0))
    file, flat = own / f"0.{form.ending}", literal(str(folder / "retrieved" / f"{shape.day(0)}.parquet"))
    if not own.exists():
        own.mkdir(parents=True)
        with duckdb.connect() as db:
            db.execute("set timezone = 'UTC'; set enable_progress_bar = false")
            db.execute(f"create view flat as select *, file_row_number as number from read_parquet({flat})")
            if form.folders:
                parts = f"select * exclude (number), number * {form.folders} // {shape.retrievals} as part from flat"
                db.execute(f"copy ({parts}) to {literal(str(own))} (format parquet, partition_by part)")
            else:
                db.execute(f"copy ({form.rows}) to {literal(str(file))}")
    return file


def run_form(folder: Path, shape: Shape, name: str, **settings: Any) -> Timing:
    shutil.rmtree(folder / ".recall", ignore_errors=True)
    log = {"path": f"{name}/{{day}}"} | (FORMS[name].log or {})
    config = write_settings(folder, lookback_days=0, retrieved=log, **settings)
    return timed(None, RECALL, "run", "--config", config, "--as-of", shift(shape.day(0), 1))


def conversion_seconds(file: Path) -> float:
    """Of DuckDB's own conversion to Parquet."""
    sql = f"copy (from {literal(str(file))}) to {literal(str(converted := file.parents[2] / 'converted.parquet'))}"
    timing = timed(None, sys.executable, "-c", "import duckdb, sys; duckdb.execute(sys.argv[1])", sql)
    converted.unlink()
    return timing.processor_seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="keeps the logs for the next time: 2 GB for 10,000 requests")
    parser.add_argument("forms", nargs="*", metavar="FORM", help=", ".join(FORMS))
    parser.add_argument("--requests", type=int, default=10_000, help="of 500 candidates each")
    parser.add_argument("--memory-limit", default="1GB")
    given = parser.parse_args()
    shape = Shape(1, 500 * given.requests, 10_000, providers=1, items=5_000_000, slate=500)
    folder = given.folder.absolute() / f"forms-{given.requests}"
    if not (folder / "recall.yaml").exists():
        write_logs(folder, shape)
    print("| form | processor seconds | against flat Parquet | DuckDB's conversion | peak memory |")
    print("| --- | ---: | ---: | ---: | ---: |")
    results = []
    for name in dict.fromkeys(["flat", *(given.forms or FORMS)]):
        file = write_form(folder, shape, name)
        timing = run_form(folder, shape, name, memory_limit=given.memory_limit)
        results.append((seconds := timing.processor_seconds, published_counts(folder / "recall.yaml", "bench")))
        if results[-1][1] != results[0][1]:
            sys.exit(f"{name} gives other counts than flat Parquet.")
        own = "" if file.suffix == ".parquet" else f"{conversion_seconds(file):.1f}"
        cells = FORMS[name].label, f"{seconds:.1f}", f"{seconds / results[0][0]:.1f}", own, f"{timing.gigabytes:.2f} GB"
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
