"""Great Expectations, imported so that it logs nothing, and leaves Spark and the caller's process alone."""

import importlib
import sys
from typing import Any

import scipy

from recall.core.process import collector_paused, silenced, warnings_restored

LOGGER = "great_expectations"
"""Silence it around each use: its import alone logs hundreds of lines, and some of its modules set their own level."""


class _StatsOnDemand:
    """Stands for `scipy.stats`, which is a third of the import, and which only three rare expectations use."""

    def __getattr__(self, name: str) -> Any:
        return getattr(importlib.import_module("scipy.stats"), name)


vars(scipy).setdefault("stats", _StatsOnDemand())
# It only checks pandas frames here. Probing pyspark takes half a second, and in some interpreters exits the process.
_hidden = {name: sys.modules.get(name) for name in ("pyspark", *sys.modules) if name.partition(".")[0] == "pyspark"}
sys.modules.update(dict.fromkeys(_hidden))  # type: ignore[arg-type]
try:
    # Collecting while its classes are built takes a third of the import.
    with collector_paused(), silenced(LOGGER), warnings_restored():
        import great_expectations as gx
        import great_expectations.expectations as gxe
        from great_expectations.data_context.types import base as configs
        from great_expectations.expectations import expectation as kinds
        from great_expectations.expectations.expectation import Expectation
        from great_expectations.expectations.expectation_configuration import ExpectationConfiguration
finally:
    if isinstance(vars(scipy)["stats"], _StatsOnDemand):
        del scipy.stats
    for _name, _module in _hidden.items():
        if _module:
            sys.modules[_name] = _module
        else:
            del sys.modules[_name]

__all__ = ["LOGGER", "Expectation", "ExpectationConfiguration", "configs", "gx", "gxe", "kinds"]
