"""Checks the arguments of the Python API, which no command line has parsed."""

from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from recall.core.errors import UsageError

T = TypeVar("T")
_adapter = cache(TypeAdapter[Any])


def checked(name: str, value: T, kind: Any) -> T:
    """The value as that type, so that NumPy's 7 and 7.0 are both Python's 7."""
    try:
        converted: T = _adapter(kind).validate_python(value)
    except ValidationError as error:
        raise UsageError(f"{name}: {error.errors()[0]['msg']}.") from None
    return converted
