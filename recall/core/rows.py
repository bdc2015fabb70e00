"""The form in which results pass from calculators to tables, sentences and JSON."""

from typing import Any

Row = dict[str, Any]
