"""The names of the pipeline's steps. They stand apart from it, so that parsing a DAG need not import it."""

from enum import IntEnum, auto


class Step(IntEnum):
    """Each is also an Airflow task, named in lower case."""

    EXTRACT = auto()
    BUILD_DATASET = auto()
    ATTACH_SIGNALS = auto()
    COMPUTE_METRICS = auto()
    VALIDATE = auto()
    LOAD = auto()

    @property
    def task_id(self) -> str:
        return self.name.lower()
