"""Starts Spark, and turns its failures into messages."""

import os
import re
import shutil
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import resources
from typing import TYPE_CHECKING

from recall.core.errors import RecallError, StorageError, UnreadableFile, UsageError, first_line
from recall.core.process import environment_restored
from recall.core.queries import query
from recall.settings import Settings

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

_DEFAULTS = {
    "spark.ui.showConsoleProgress": "false",
    # Otherwise the JVM prints a stack trace for each failure that is explained here.
    "spark.driver.defaultJavaOptions": "-Dlog4j2.level=OFF -Dlog4j2.configurationFile={quiet}",
    "spark.driver.maxResultSize": "0",
    # A broadcast goes through the driver, and at run time Spark could choose the log's side for it.
    "spark.sql.adaptive.autoBroadcastJoinThreshold": "-1",
}
_ON_THIS_MACHINE = {
    "spark.driver.host": "127.0.0.1",
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.ui.enabled": "false",
}
_OUR_ERRORS = {kind.__name__: kind for kind in (RecallError, StorageError, UnreadableFile, UsageError)}
_SET_BY_PYSPARK = ("SPARK_AUTH_SOCKET_TIMEOUT", "SPARK_BUFFER_SIZE")
_variables: dict[str, str] = {}
"""PySpark sets them when it starts and reads them on later calls, so they are in the environment only during those."""


@environment_restored()
def start(settings: Settings) -> "SparkSession":
    """A session that is already running in this process is used again, since starting one takes seconds."""
    assert settings.spark
    try:
        from pyspark.sql import SparkSession
    except ImportError:
        raise UsageError(
            "engine: spark needs the extra retrieval-recall[spark], which `make install-all` adds."
        ) from None
    if not shutil.which("java", path=f"{home}/bin" if (home := os.environ.get("JAVA_HOME")) else None):
        raise UsageError("engine: spark needs Java 17 or later. Install it, or set JAVA_HOME.")

    master = settings.spark.master
    conf = {
        name: value.format(quiet=(resources.files(__package__) / "log4j2.properties"))
        for name, value in _DEFAULTS.items()
    }
    if master.startswith("local"):
        os.environ.setdefault("SPARK_LOCAL_IP", "127.0.0.1")
        os.environ.setdefault("PYSPARK_PYTHON", sys.executable)
        conf |= _ON_THIS_MACHINE | {
            "spark.driver.memory": f"{max(1024, settings.memory_limit >> 20)}m",
            "spark.sql.shuffle.partitions": str(4 * (os.cpu_count() or 1)),
        }
    conf |= {name: value.get_secret_value() for name, value in settings.spark.conf.items()}
    with explained_failures(settings):
        spark = (
            SparkSession.builder.appName(f"recall {settings.name}").master(master).config(map=dict(conf)).getOrCreate()
        )
        _variables.update((name, os.environ[name]) for name in _SET_BY_PYSPARK if name in os.environ)
        spark.sql(query("spark/session"))
    return spark


@contextmanager
def explained_failures(settings: Settings) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"), environment_restored():
            os.environ.update(_variables)
            yield
    except RecallError:
        raise
    except Exception as error:  # py4j, the JVM and the Python workers each fail in their own way.
        said = _text_of(error)
        for secret in (value.get_secret_value() for value in (settings.spark.conf.values() if settings.spark else ())):
            said = said.replace(secret, "***") if len(secret) >= 8 else said
        if ours := re.search(rf"recall\.core\.errors\.({'|'.join(_OUR_ERRORS)}): (.*)", said):
            raise _OUR_ERRORS[ours[1]](ours[2]) from None
        if "No module named 'recall'" in said:
            raise UsageError(
                "Spark's executors cannot import recall. Install retrieval-recall in their Python."
            ) from None
        causes = re.findall(r"(?:Exception|Error): (\S.*)", said)
        cause = causes[-1][:300] if causes else first_line(Exception(said or type(error).__name__))
        raise StorageError(f"Spark failed: {cause.rstrip('.')}.") from None


def _text_of(error: Exception) -> str:
    try:
        return str(error)
    except Exception:  # Describing a Java exception asks the JVM, which may be what has died.
        return "its JVM has stopped"
