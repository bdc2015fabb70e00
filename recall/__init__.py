"""Retrieval Recall: what share of relevant matches did each provider retrieve beforehand?"""

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from recall.core.errors import RecallError

if TYPE_CHECKING:
    from recall.project import Project

__all__ = ["RecallError", "open"]


def open(config: str | PathLike[str] = "recall.yaml") -> "Project":
    """The recommender that a settings file describes."""
    from recall.project import Project  # Airflow imports this package whenever it parses a DAG.
    from recall.settings import load_settings

    return Project(load_settings(Path(config).expanduser()))
