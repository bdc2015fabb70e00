"""Great Expectations, imported so that it logs nothing and leaves the caller's warnings as they were."""

import sys

from recall.core.process import collector_paused, silenced, warnings_restored

LOGGER = "great_expectations"
"""Silence it around each use: its import alone logs hundreds of lines, and some of its modules set their own level."""

# Where pyspark is installed, the import probes it, and pyspark then ends a process that was started by `python -c`.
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
    for _name, _module in _hidden.items():
        if _module:
            sys.modules[_name] = _module
        else:
            del sys.modules[_name]

__all__ = ["LOGGER", "Expectation", "ExpectationConfiguration", "configs", "gx", "gxe", "kinds"]
