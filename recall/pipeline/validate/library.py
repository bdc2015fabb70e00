"""Great Expectations, imported so that it logs nothing and leaves the caller's warnings as they were."""

from recall.core.process import collector_paused, silenced, warnings_restored

LOGGER = "great_expectations"
"""Silence it around each use: its import alone logs hundreds of lines, and some of its modules set their own level."""

# Collecting while its classes are built takes a third of the import.
with collector_paused(), silenced(LOGGER), warnings_restored():
    import great_expectations as gx
    import great_expectations.expectations as gxe
    from great_expectations.data_context.types import base as configs
    from great_expectations.expectations import expectation as kinds
    from great_expectations.expectations.expectation import Expectation
    from great_expectations.expectations.expectation_configuration import ExpectationConfiguration

__all__ = ["LOGGER", "Expectation", "ExpectationConfiguration", "configs", "gx", "gxe", "kinds"]
