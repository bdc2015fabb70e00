"""Great Expectations, imported so that it sends no usage data, logs nothing and leaves Spark alone."""

import gc
import logging
import os
import sys

os.environ["GX_ANALYTICS_ENABLED"] = "false"
# Its import alone logs hundreds of lines, and some of its modules set their own level.
logging.getLogger("great_expectations").propagate = False
logging.getLogger("great_expectations").addHandler(logging.NullHandler())

# It only checks pandas frames here. Probing pyspark takes half a second, and in some interpreters exits the process.
_hidden = {name: sys.modules.get(name) for name in ("pyspark", *sys.modules) if name.partition(".")[0] == "pyspark"}
sys.modules.update(dict.fromkeys(_hidden))  # type: ignore[arg-type]
gc.disable()  # Collecting while its classes are built takes a third of the import.
try:
    import great_expectations as gx
    import great_expectations.expectations as gxe
    from great_expectations.data_context.types.base import ProgressBarsConfig
    from great_expectations.expectations import expectation as kinds
    from great_expectations.expectations.expectation import Expectation
    from great_expectations.expectations.expectation_configuration import ExpectationConfiguration
finally:
    gc.freeze()
    gc.enable()
    for _name, _module in _hidden.items():
        if _module:
            sys.modules[_name] = _module
        else:
            del sys.modules[_name]

__all__ = ["Expectation", "ExpectationConfiguration", "ProgressBarsConfig", "gx", "gxe", "kinds"]
