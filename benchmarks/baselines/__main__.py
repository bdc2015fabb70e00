"""Runs one baseline as a process of its own, and prints its counts as JSON."""

import argparse
import importlib
import json
from datetime import date
from pathlib import Path

from benchmarks.baselines import Baseline
from recall.core.days import between

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument(
    "baseline", choices=["with_duckdb", "with_pandas", "with_polars", "with_postgres", "with_tuned_postgres", "floor"]
)
parser.add_argument("folder", type=Path)
for name in ("first", "last", "last_forward"):
    parser.add_argument(name, type=date.fromisoformat)
given = parser.parse_args()
count_day: Baseline = importlib.import_module(f"benchmarks.baselines.{given.baseline}").count_day
rows = [
    [str(day), *key, int(value)]
    for day in between(given.first, given.last)
    for key, value in count_day(given.folder, day, day <= given.last_forward).items()
]
print(json.dumps(rows))
