"""The settings of one log."""

import codecs
import re
from datetime import date
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, SecretStr, field_validator, model_validator

from recall.days import between
from recall.settings.fields import Day, Name, Names, Section, Text, Zone, as_list, location

_DAY_SLOT = re.compile(r"\{day(?::([^{}]+))?\}")
QUERY_PATH = "the query for {day}"
"""A log in a database is a dated log whose files are the answers to its query."""
Days = Annotated[frozenset[Day], BeforeValidator(as_list)]


def path_on(template: str, day: date) -> str:
    return _DAY_SLOT.sub(lambda slot: day.strftime(slot[1] or "%Y-%m-%d"), template)


class Columns(Section):
    """Which column plays each role."""

    user: Text = "user_id"
    item: Text = "item_id"
    time: Text = "timestamp"
    provider: Text = "provider"
    rank: Text = "rank"
    attributed_to: Text = "attributed_to"
    created_at: Text = "created_at"
    title: Text = "title"
    experiment: Text = "experiment"
    variant: Text = "variant"


class LogSettings(Section):
    path: Text = QUERY_PATH
    url: SecretStr | None = None
    query: Text | None = None
    refresh_days: Annotated[int, Field(ge=0, le=366)] = 7
    format: Literal["parquet", "csv", "tsv", "jsonl"] | None = None
    columns: Columns = Columns()
    provider: Name | None = None
    keep: Names = ()
    where: Text | None = None
    timezone: Zone | None = None
    time_format: Text | None = None
    encoding: Text = "utf-8"
    item_separator: Annotated[str, Field(min_length=1)] | None = None
    first_rank: int = 1
    start: Day | None = None
    end: Day | None = None
    empty_days: Literal["any"] | Days = frozenset()
    lost_days: Days = frozenset()
    success_marker: Text | None = None
    complete: bool = False

    @property
    def dated(self) -> bool:
        return bool(_DAY_SLOT.search(self.path))

    @property
    def database(self) -> str | None:
        """The URL without its credentials and options, which can change without changing the log."""
        return re.sub(r"(?<=//).*@|\?.*", "", self.url.get_secret_value()) if self.url else None

    def exists_on(self, day: date) -> bool:
        return (self.start or day) <= day <= (self.end or day)

    def may_be_empty(self, day: date) -> bool:
        return self.empty_days == "any" or day in self.empty_days

    @field_validator("path")
    @classmethod
    def _usable_path(cls, path: str) -> str:
        if slot := re.search(r"\{(date|ds|dt|today|year|month)\b[^{}]*\}", path, re.IGNORECASE):
            raise ValueError(
                f"{slot[0]} is not a placeholder. Write {{day}}, or {{day:%Y/%m/%d}} for another spelling."
            )
        days = between(date(2024, 1, 1), date(2025, 2, 1))
        if _DAY_SLOT.search(path) and len({path_on(path, day) for day in days}) < len(days):
            raise ValueError("the path must differ for every day. For weekly or monthly files, use * instead of {day}.")
        return location(path)

    @field_validator("time_format")
    @classmethod
    def _strptime_format(cls, time_format: str) -> str:
        if "%" not in time_format:
            raise ValueError(f"{time_format!r} is not a strptime format, such as '%d.%m.%Y %H:%M'")
        return time_format

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str) -> str:
        try:
            "".encode(name)
        except LookupError:
            raise ValueError(f"{name!r} is not an encoding. Use a name such as utf-8, utf-16 or cp1252.") from None
        return codecs.lookup(name).name

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.model_fields_set & {"path", "url", "query"} not in ({"path"}, {"url", "query"}):
            raise ValueError("a log needs either a path, or both a url and a query")
        if self.query and not all(re.search(rf"(?<![:\w]):{bound}\b(?!:)", self.query) for bound in ("start", "end")):
            raise ValueError("a query must select one day by :start and :end. To cast one, write cast(:start as date)")
        if self.start and self.end and self.end < self.start:
            raise ValueError(f"end {self.end} is before start {self.start}")
        return self


Logs = Annotated[tuple[LogSettings, ...], BeforeValidator(as_list), Field(min_length=1)]
