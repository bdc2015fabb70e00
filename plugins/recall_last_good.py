"""The Airflow variable that says how to reach the channels of each settings file, should the file break."""

from collections.abc import Collection, Mapping
from pathlib import Path

from airflow.sdk import Variable

from recall.settings import Settings
from recall.settings.last_good import LastGood, last_good_of

_VARIABLE = "recall_last_good_settings"


def read_last_good() -> dict[Path, LastGood]:
    return {Path(file): LastGood(**last) for file, last in Variable.get(_VARIABLE, {}, deserialize_json=True).items()}


def note_last_good(good: Mapping[Path, Settings], gone: Collection[Path] = ()) -> None:
    """Of two tasks that write at once, one loses. Every task notes its file, so the next one mends that."""
    fresh, stored = {file: last_good_of(settings) for file, settings in good.items()}, read_last_good()
    if (noted := {file: last for file, last in stored.items() if file not in gone} | fresh) != stored:
        Variable.set(_VARIABLE, {str(file): last._asdict() for file, last in noted.items()}, serialize_json=True)
