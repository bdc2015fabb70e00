"""The pipeline's steps."""

from enum import IntEnum, auto


class Step(IntEnum):
    """In order. Each is also an Airflow task, named in lower case."""

    EXTRACT = auto()
    BUILD_DATASET = auto()
    ATTACH_SIGNALS = auto()
    COMPUTE_METRICS = auto()
    VALIDATE = auto()
    LOAD = auto()

    @property
    def task_id(self) -> str:
        return self.name.lower()
