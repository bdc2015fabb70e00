"""The folder of settings files that Airflow makes DAGs from."""

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import pendulum

from recall.core.errors import RecallError, UsageError
from recall.settings.loading import load_settings
from recall.settings.model import Settings


class Folder(NamedTuple):
    recommenders: dict[Path, Settings]
    problems: dict[Path, str]
    """By file, or for the folder itself. Each names its file."""


def load_folder() -> Folder:
    """Nothing in one file may harm another."""
    folder = Path(os.environ.get("RECALL_CONFIG_DIR", "")).expanduser().absolute()
    if not os.environ.get("RECALL_CONFIG_DIR") or not folder.is_dir():
        return Folder({}, {folder: "Set RECALL_CONFIG_DIR to the folder that holds a .yaml file for each recommender."})
    loaded, problems = dict[Path, Settings](), dict[Path, str]()
    for file in sorted(each for each in folder.glob("[!.]*") if each.suffix.lower() in (".yaml", ".yml")):
        with _noting_problem(file, problems):
            loaded[file] = _fit_for_airflow(load_settings(file))
    names = Counter(settings.name for settings in loaded.values())
    owners = {each.name: file for file, each in loaded.items() if names[each.name] == 1 or _owns_its_name(each)}
    for file, settings in loaded.items():
        with _noting_problem(file, problems):
            if owners.get(settings.name) != file:
                others = (str(other) for other, each in loaded.items() if other != file and each.name == settings.name)
                raise UsageError(f"{file}: the name {settings.name!r} is also that of {', '.join(others)}.")
    return Folder({file: each for file, each in loaded.items() if file not in problems}, problems)


def check_folder() -> None:
    """Raises every problem. Checking channels is slow, so the file that makes the DAGs leaves it out."""
    recommenders, problems = load_folder()
    for file, settings in recommenders.items():
        with _noting_problem(file, problems):
            if settings.alerts.notify:
                from recall.alerts.channels import check_channels

                check_channels(settings)
    if problems:
        raise UsageError("\n".join(problems.values()))


@contextmanager
def _noting_problem(file: Path, problems: dict[Path, str]) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Only our own messages are known to hold no secret.
        said = str(error) if isinstance(error, UsageError) else f"{file} cannot be used: {type(error).__name__}."
        # Airflow's database stores the message, and takes neither NUL nor bytes that are not UTF-8.
        problems[file] = said.replace("\0", "").encode(errors="backslashreplace").decode()


def _fit_for_airflow(settings: Settings) -> Settings:
    """Refuses what the command line accepts, but would fail when Airflow builds or stores the DAGs of every file."""
    if not settings.name.isascii():
        raise UsageError(f"{settings.file}: name: Airflow needs a name of ASCII letters, digits, _, - and . only.")
    if not str(settings.file).isprintable():
        raise UsageError(f"{settings.file}: Airflow cannot store this file's name. Rename it.")
    pendulum.timezone(settings.timezone)
    return settings


def _owns_its_name(settings: Settings) -> bool:
    """A stray copy must not stop a recommender that is running. Parsing opens no connection, so no URL is asked."""
    from recall.pipeline.ownership import last_run_by  # Parsing a DAG is quick without the pipeline.

    with suppress(RecallError, OSError):
        return isinstance(settings.workspace, Path) and settings.file.samefile(last_run_by(settings) or "")
    return False
