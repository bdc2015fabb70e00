"""Puts the DAGs and the plugin into an Airflow home."""

from importlib import resources
from pathlib import Path

from recall.core.errors import UsageError


def place_airflow_files(home: Path) -> list[Path]:
    """Returns the files that were written. If any would be overwritten, none is."""
    if home.name in ("dags", "plugins"):
        raise UsageError(f"Name Airflow's home, {home.parent}, which holds both dags/ and plugins/.")
    wanted = {
        home / kind / file.name: file.read_bytes()
        for kind in ("dags", "plugins")
        for file in resources.files(f"recall.{kind}").iterdir()
        if file.name.startswith("recall_") and file.name.endswith(".py")
    }
    if differing := sorted(
        str(file) for file, content in wanted.items() if file.exists() and file.read_bytes() != content
    ):
        raise UsageError(f"Nothing was written. Remove these, which differ from this release's: {', '.join(differing)}")
    missing = sorted(file for file in wanted if not file.exists())
    for file in missing:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(wanted[file])
    return missing
