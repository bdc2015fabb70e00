"""One more day through the command, the Python API, the DAG's six steps as processes, and a real scheduler.

Run it with `python -m benchmarks.dag FOLDER [WAY ...]`. The way `scheduler` needs the extra `airflow`.
"""

import argparse
import os
import shutil
import socket
import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import Any

import psutil

from benchmarks.logs import Shape, write_logs, write_settings
from benchmarks.timing import RECALL, timed
from recall.core.days import shift
from recall.core.steps import Step

_STEP = """
import datetime, sys, recall
from recall.core.steps import Step
from recall.planning.scope import Scope
recall.open(sys.argv[1]).run_through(Step[sys.argv[3]], Scope(datetime.date.fromisoformat(sys.argv[2]), run_id="run"))
"""
_FEATURES: dict[str, dict[str, Any]] = {
    "none": {},
    "value": {
        "relevant": {"click": {"path": "clicks/{day}.parquet", "columns": {"value": {"sql": "hash(item_id) % 99"}}}}
    },
    "stage": {"stages": {"sent": {"path": "retrieved/{day}.parquet", "where": "rank <= 10"}}},
}
_FEATURES["drops"] = _FEATURES["stage"] | {
    "drops": {"sent": {"path": "retrieved/{day}.parquet", "where": "rank > 10", "columns": {"reason": "provider"}}}
}


def command(config: Path, as_of: date) -> float:
    return timed(None, RECALL, "run", "--config", config, "--as-of", as_of).processor_seconds


def python(config: Path, as_of: date) -> float:
    script = "import recall, sys; recall.open(sys.argv[1]).run(as_of=sys.argv[2])"
    return timed(None, sys.executable, "-c", script, config, as_of).processor_seconds


def steps(config: Path, as_of: date) -> float:
    return sum(timed(None, sys.executable, "-c", _STEP, config, as_of, step.name).processor_seconds for step in Step)


def scheduler(config: Path, _: date) -> float:
    """The time of the tasks alone, with the sensor. Airflow's own services use more, and do so when idle too."""
    home = config.parent / "airflow"
    shutil.rmtree(home, ignore_errors=True)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        own = {
            "AIRFLOW_HOME": str(home),
            "RECALL_CONFIG_DIR": str(config.parent),
            "AIRFLOW_PORT": str(probe.getsockname()[1]),
        }
    own["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    script = Path(__file__).parents[1] / "scripts/local-airflow.sh"
    with subprocess.Popen([script], env=os.environ | own, stdout=subprocess.DEVNULL) as airflow:
        try:
            while (state := _state_of_load(home)) != "success":
                if airflow.poll() is not None or "failed" in state:
                    sys.exit(f"The DAG did not finish. Its logs are in {home}.")
                time.sleep(0.2)
            [own_scheduler] = [
                each for each in psutil.Process(airflow.pid).children() if "scheduler" in str(each.cmdline())
            ]
            workers = [each.cpu_times() for each in own_scheduler.children()]
            return float(sum(each.children_user + each.children_system for each in workers))
        finally:
            airflow.terminate()


def _state_of_load(home: Path) -> str:
    """It counts as ended once its run has, by when its process is gone."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(f"{(home / 'airflow.db').as_uri()}?mode=ro", uri=True)) as db:
        return "".join(state for (state,) in db.execute("select state from dag_run where dag_id like 'recall_daily%'"))
    return ""


WAYS: dict[str, Callable[[Path, date], float]] = {way.__name__: way for way in (command, python, steps, scheduler)}


def one_more_day(folder: Path, shape: Shape, ways: list[str], feature: str) -> list[float]:
    """Each way starts from the same earlier days."""
    if not (folder / "recall.yaml").exists():
        write_logs(folder, shape)
    config = write_settings(folder, end=str(shape.day(-1)), **_FEATURES[feature])
    workspace, earlier, seconds = folder / ".recall", folder / "earlier", []
    for each in (workspace, earlier):
        shutil.rmtree(each, ignore_errors=True)
    held = {file: file.with_name(f"_{file.name}") for file in folder.glob(f"*/{shape.day(-1)}.parquet")}
    try:
        for file, hidden in held.items():
            file.rename(hidden)
        command(config, shape.day(-1))
    finally:
        for file, hidden in held.items():
            hidden.rename(file)
    workspace.rename(earlier)
    for way in ways:
        shutil.rmtree(workspace, ignore_errors=True)
        shutil.copytree(earlier, workspace)
        seconds.append(WAYS[way](config, shift(shape.day(-1), 1)))
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="keeps the logs for the next time")
    parser.add_argument("ways", nargs="*", metavar="WAY", help=", ".join(WAYS))
    parser.add_argument("--retrievals", type=int, default=10_000_000, help="a day, in the big logs")
    parser.add_argument("--feature", choices=_FEATURES, default="none", help="drops are those of the stage")
    given = parser.parse_args()
    ways, folder = given.ways or list(WAYS), given.folder.absolute()
    tiny, big = (
        one_more_day(folder / f"dag-{shape.retrievals}", shape, ways, given.feature)
        for shape in (Shape(9, 2000, 200, items=2000), Shape(9, given.retrievals, 10_000, items=5_000_000))
    )
    print("| way | tiny logs | big logs | added | against the first way |\n| --- | ---: | ---: | ---: | ---: |")
    for way, small, large in zip(ways, tiny, big, strict=True):
        print(
            f"| {way} | {small:.1f} | {large:.1f} | {large - small:.1f} | {(large - small) / (big[0] - tiny[0]):.2f} |"
        )


if __name__ == "__main__":
    main()
