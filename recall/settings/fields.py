"""Field types shared by the settings models."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import Annotated, Any
from zoneinfo import ZoneInfo, available_timezones

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
    model_validator,
)


def suggestion(word: str, choices: Iterable[str]) -> str:
    choices = sorted(choices)
    nearest = difflib.get_close_matches(word.lower(), choices, n=1, cutoff=0.5)
    return f"Did you mean {nearest[0]!r}?" if nearest else f"Choose from: {', '.join(choices)}."


class Section(BaseModel):
    model_config = ConfigDict(
        frozen=True, use_attribute_docstrings=True, hide_input_in_errors=True, extra="forbid", allow_inf_nan=False
    )

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, values: Any) -> Any:
        if not isinstance(values, dict):
            raise ValueError(f"expected keys and values, such as {{{next(iter(cls.model_fields))}: ...}}")
        for key in values:
            if not re.fullmatch(r"[\w .-]*", str(key)):  # It may be a URL that holds a secret.
                raise ValueError(f"a key is not a name. Choose from: {', '.join(cls.model_fields)}.")
            if key not in cls.model_fields:
                raise ValueError(f"unknown key {key!r}. {suggestion(str(key), cls.model_fields)}")
        return {key: value for key, value in values.items() if value is not None}


def as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def location(path: str) -> str:
    """A local path or a URL. Paths appear in messages and tables, so they may hold no password."""
    if re.match(r"[\w+.-]+://([^/]*:[^/]*@|.*\?[\w.-]+=)", path):
        raise ValueError("a URL of files may not hold a password or a token. Give credentials in the environment.")
    return path.removeprefix("file://")


def _iso_day(value: Any) -> Any:
    # Pydantic alone would read 20260101 as seconds since 1970.
    if not isinstance(value, date) and not re.fullmatch(r"(19[7-9]|2[01]\d)\d-\d\d-\d\d", str(value)):
        raise ValueError(f"{value!r} is not a date spelt YYYY-MM-DD, from 1970 to 2199")
    return value


def _zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        nearest = difflib.get_close_matches(name, available_timezones(), n=1) or ["America/New_York"]
        raise ValueError(f"{name!r} is not a time zone. Use an IANA name such as {nearest[0]}.") from None
    return name


def normal(name: str) -> str:
    """As the names of columns are compared."""
    return composed(name.strip().casefold())


def composed(text: str) -> str:
    """In NFC, the Unicode form in which names are compared."""
    return unicodedata.normalize("NFC", text)


def _as_read(name: str) -> str:
    """As the reader spells a whole number or a UUID."""
    is_uuid = re.fullmatch(r"[0-9A-Fa-f]{8}(-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}", name)
    return name.lower() if is_uuid else re.sub(r"^(-?\d+)\.0+$", r"\1", name)


def beside_settings(path: Path, info: ValidationInfo) -> Path:
    folder: Path = info.context["file"].parent if info.context else Path.cwd()
    try:
        return folder / path.expanduser()
    except RuntimeError:
        raise ValueError(f"{path.parts[0]} is nobody's home folder") from None


LocalPath = Annotated[Path, AfterValidator(beside_settings)]
DayCount = Annotated[int, Field(ge=0, le=366)]
Day = Annotated[date, BeforeValidator(_iso_day)]
Zone = Annotated[str, AfterValidator(_zone)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100), AfterValidator(composed)]
Names = Annotated[tuple[Name, ...], BeforeValidator(as_list), AfterValidator(lambda names: tuple(dict.fromkeys(names)))]
LoggedName = Annotated[Name, AfterValidator(_as_read)]
"""A name that is compared with a log's values."""
LoggedNames = Annotated[Names, AfterValidator(lambda names: tuple(dict.fromkeys(map(_as_read, names))))]
