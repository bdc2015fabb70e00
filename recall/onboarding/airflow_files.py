"""Puts the files that lead to the DAGs into an Airflow home. The plugin needs none: it is an entry point."""

from importlib import resources
from pathlib import Path

from recall.core.errors import UsageError

_STUBS = ("recall_dags.py", "recall_settings_check.py")
_OF_EARLIER_RELEASES = {
    "dags": ("alerts", "backfill", "daily", "settings_alerts"),
    "plugins": ("alerting", "connections", "discovery", "failures", "operators", "report"),
}


def place_airflow_files(home: Path) -> list[Path]:
    """Returns the files that were written. If any would be overwritten, or define a DAG twice, none is."""
    if home.name in ("dags", "plugins"):
        raise UsageError(f"Name Airflow's home, {home.parent}, which holds dags/.")
    wanted = {home / "dags" / name: (resources.files("recall.dags") / name).read_bytes() for name in _STUBS}
    earlier = [home / kind / f"recall_{name}.py" for kind, names in _OF_EARLIER_RELEASES.items() for name in names]
    in_the_way = [str(file) for file in (*earlier, *wanted) if file.exists() and file.read_bytes() != wanted.get(file)]
    if in_the_way:
        raise UsageError(f"Nothing was written. Remove these, which are not this release's: {' '.join(in_the_way)}")
    missing = [file for file in wanted if not file.exists()]
    for file in missing:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(wanted[file])
    return missing
