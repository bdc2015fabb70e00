"""The folder of settings files that Airflow makes DAGs from."""

import os
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from recall.core.errors import RecallError, UsageError
from recall.settings.loading import load_settings
from recall.settings.model import Settings


class Folder(NamedTuple):
    recommenders: dict[Path, Settings]
    problems: list[str]


def load_folder() -> Folder:
    """One broken file does not hide the others."""
    folder = Path(os.environ.get("RECALL_CONFIG_DIR", "")).expanduser().absolute()
    if not os.environ.get("RECALL_CONFIG_DIR") or not folder.is_dir():
        return Folder({}, ["Set RECALL_CONFIG_DIR to the folder that holds a .yaml file for each recommender."])
    loaded, problems = {}, []
    for file in sorted(folder.glob("[!.]*.yaml")):
        try:
            loaded[file] = load_settings(file)
        except UsageError as error:
            problems.append(str(error))
    names = Counter(settings.name for settings in loaded.values())
    owners = {each.name: file for file, each in loaded.items() if names[each.name] == 1 or _owns_its_name(each)}
    refused = [file for file in loaded if file not in owners.values()]
    problems += [f"{file}: another file is also named {loaded[file].name!r}." for file in refused]
    return Folder({file: each for file, each in loaded.items() if file not in refused}, problems)


def _owns_its_name(settings: Settings) -> bool:
    """A stray copy must not stop a recommender that is running. Parsing opens no connection, so no URL is asked."""
    from recall.pipeline.ownership import last_run_by  # Parsing a DAG is quick without the pipeline.

    with suppress(RecallError, OSError):
        return isinstance(settings.workspace, Path) and settings.file.samefile(last_run_by(settings) or "")
    return False
